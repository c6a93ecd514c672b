//! The sweep: a look at this node's share of the journals, so that no room or event has two and none has none.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use decant_cluster::Sweep;
use decant_game::room::RoomId;
use decant_progress::{Result, journals};

use super::{Node, event, room};

/// The least time between two, because each lists all of this node's rooms.
const PAUSE: Duration = Duration::from_millis(500);

impl Node {
    pub(super) async fn sweep_forever(self: Arc<Self>) {
        while !self.is_stopping() {
            let rest = self.sweep().await.unwrap_or_default();
            tokio::time::sleep(PAUSE).await;
            let _ = tokio::time::timeout(rest, self.cluster.members.departures.notified()).await;
        }
    }

    pub(super) fn sweep_soon(&self) {
        self.cluster.members.departures.notify_one();
    }

    /// In order of id, so that a simulation repeats exactly.
    pub(super) fn rooms_in_order(&self) -> Vec<(RoomId, Arc<room::Handle>)> {
        let mut rooms =
            Vec::from_iter(self.rooms.iter().map(|room| (room.key().clone(), room.clone())));
        rooms.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
        rooms
    }

    /// Gives how long the next sweep can wait.
    async fn sweep(self: &Arc<Self>) -> Result<Duration> {
        let Sweep { owned, due, rest } = self.cluster.ownership.sweep().await?;
        // A room that appends finds out that it has been taken over. An idle one has to be told.
        self.events.verify_all_but(&owned);
        let owned: HashSet<_> = owned.iter().filter_map(|log| journals::room_of(log)).collect();
        for (_, room) in self.rooms_in_order().iter().filter(|(id, _)| !owned.contains(id)) {
            room.offer(room::Input::Verify);
        }
        for (log, fence) in due {
            journals::room_of(&log).inspect(|room| room::adopt(self, room, fence));
            journals::event_of(&log).inspect(|id| drop(event::adopt(self, id, fence)));
        }
        // Else a node that starts after the store has lost its data couldn't relay to this one.
        if !self.progress.secret.restore(&self.progress.records).await? {
            tracing::error!("the store now holds another installation's secret: restart this node");
        }
        Ok(rest)
    }
}
