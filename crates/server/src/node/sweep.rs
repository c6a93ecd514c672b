//! The sweep: a look at every journal's owner, so that no room has two and none has none.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use decant_protocol::Refusal;
use decant_store::LogHead;
use sha2::{Digest, Sha256};

use super::peers::AMNESTY;
use super::{Node, RoomId, lock, room};
use crate::data::failed;

/// A sweep follows every death and outage at once. This one is for what a failed call left behind.
const EVERY: Duration = Duration::from_secs(30);
/// The least time between two, because each lists every room of the cluster.
const PAUSE: Duration = Duration::from_millis(500);

pub(super) async fn sweep_forever(node: Arc<Node>) {
    while !node.draining.is_cancelled() {
        let rest = node.sweep_once().await.unwrap_or_default();
        tokio::time::sleep(PAUSE).await;
        let _ = tokio::time::timeout(rest, node.sweep.notified()).await;
    }
}

impl Node {
    /// Gives how long the next sweep can wait.
    async fn sweep_once(self: &Arc<Self>) -> Result<Duration, Refusal> {
        let heads = self.data.store.log_heads().await.map_err(failed)?;
        self.doubt_all_but(&heads);
        // Read second, so that no owner among the heads can be too new to be seen.
        self.read_leases().await?;
        // A store that has lost this node's lease would let others take whatever it adopted.
        let living: Option<Vec<String>> = Some(lock(&self.peers))
            .filter(|peers| peers.may_adopt() && peers.find(&self.id).is_some())
            .map(|peers| peers.iter().map(|(id, _)| id.clone()).collect());
        // The second look also catches a claim that was on its way when this node came back.
        let Some(living) = living else { return Ok(AMNESTY) };
        for (log, head) in heads {
            let Some(room) = RoomId::of_log(&log) else { continue };
            let owner = living.iter().find(|node| node.as_bytes() == head.owner);
            // Every node picks the same heir, and each gets an even share.
            let heir = || living.iter().max_by_key(|node| Sha256::digest(format!("{node}{log}")));
            if owner.or_else(heir) == Some(&self.id) {
                room::adopt(self, &room, head.fence);
            }
        }
        // Else a node that starts after the store has lost its data couldn't relay to this one.
        if !self.secret.restore(&self.data).await? {
            tracing::error!("the store now holds another installation's secret: restart this node");
        }
        Ok(EVERY)
    }

    /// A room that appends finds out that it has been taken over. An idle one has to be told.
    fn doubt_all_but(&self, heads: &[(String, LogHead)]) {
        let own = heads.iter().filter(|(_, head)| head.owner == self.id.as_bytes());
        let own: HashSet<_> = own.filter_map(|(log, _)| RoomId::of_log(log)).collect();
        let here = self.rooms.iter().map(|room| room.key().clone());
        let mut doubtful: Vec<_> = here.filter(|room| !own.contains(room)).collect();
        // In order, so that a simulation repeats exactly.
        doubtful.sort_unstable();
        doubtful.iter().for_each(|room| self.doubt(room));
    }
}
