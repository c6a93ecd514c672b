//! Doing the outbox's tasks. The nodes look in turn, and whichever takes a task has it to itself for a while.

use std::sync::Arc;
use std::time::Duration;

use decant_game::millis;
use decant_progress::outbox::{self, Entry, Task};
use decant_progress::{Result, deletion, settlement};
use decant_protocol::PlayerId;
use futures::future::join_all;

use super::Node;
use crate::connection::Goodbye;

/// The outbox is nearly always empty, and nobody is waiting for what is in it.
const LOOK: Duration = Duration::from_secs(15);

impl Node {
    /// Deletes a player's data. Once it has begun, the outbox sees it through.
    pub async fn delete_player(self: &Arc<Self>, player: &PlayerId) -> Result<()> {
        deletion::begin(&self.progress, player).await?;
        self.perform(&Task::Delete(player.clone())).await
    }

    /// Does the tasks that are due.
    pub async fn empty_outbox(self: &Arc<Self>) -> Result<()> {
        let attempt = async |entry: Entry| {
            outbox::report(&self.progress, &entry.id, self.perform(&entry.task).await).await
        };
        loop {
            let due = outbox::take_due(&self.progress).await?;
            let is_last = due.len() < outbox::BATCH;
            join_all(due.into_iter().map(attempt)).await.into_iter().collect::<Result<()>>()?;
            if is_last {
                return Ok(());
            }
        }
    }

    pub(super) async fn empty_outbox_forever(self: Arc<Self>) {
        loop {
            self.progress.clock.sleep(LOOK).await;
            if self.has_turn()
                && let Err(error) = self.empty_outbox().await
            {
                tracing::debug!(%error, "the outbox is left for later");
            }
        }
    }

    /// A look asks every shard, so a larger cluster must not make more of them.
    fn has_turn(&self) -> bool {
        let share = self.share_among(&self.cluster.members.others());
        let turn = self.progress.clock.now().0 / millis(LOOK);
        turn % share.of as u64 == share.nth as u64
    }

    async fn perform(self: &Arc<Self>, task: &Task) -> Result<()> {
        if let Task::Delete(player) = task {
            self.sessions.end(player, Goodbye::DELETED);
            self.expel(player).await?;
            self.forget_in_groups(player).await?;
        }
        settlement::perform(&self.progress, task).await
    }
}
