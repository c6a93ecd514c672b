//! Group commit: the events of all rooms go to the store together.
//!
//! Each room has at most one append out, which bounds the queue. An append is never given up on:
//! it is repeated until the store answers, which is safe because it names its position.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use decant_store::{Append, Appended, Error};
use tokio::sync::{Notify, oneshot};

use super::room::Input;
use super::{Node, RoomId, lock};

/// The pause before a failed commit is tried again.
const RETRY: Duration = Duration::from_millis(200);
/// The most rooms in one commit, so that a backlog can't make a call too large to finish in time.
const MOST_ROOMS: usize = 2_048;

/// What became of an append. It comes back too, so that the next can use its buffers.
pub(super) type Receipt = (Appended, Append);

#[derive(Debug, Default)]
pub(super) struct Journal {
    waiting: Mutex<Waiting>,
    wake: Notify,
}

#[derive(Debug, Default)]
struct Waiting {
    appends: Vec<Append>,
    replies: Vec<oneshot::Sender<Receipt>>,
    urgent: bool,
}

impl Journal {
    pub(super) fn submit(&self, append: Append, urgent: bool) -> oneshot::Receiver<Receipt> {
        let (reply, answer) = oneshot::channel();
        let mut waiting = lock(&self.waiting);
        if waiting.appends.is_empty() || (urgent && !waiting.urgent) {
            self.wake.notify_one();
        }
        waiting.appends.push(append);
        waiting.replies.push(reply);
        waiting.urgent |= urgent;
        answer
    }

    /// Commits what is waiting without filling the window.
    pub(super) fn hurry(&self) {
        let mut waiting = lock(&self.waiting);
        if !waiting.appends.is_empty() && !std::mem::replace(&mut waiting.urgent, true) {
            self.wake.notify_one();
        }
    }

    async fn until(&self, holds: impl Fn(&Waiting) -> bool) {
        while !holds(&lock(&self.waiting)) {
            self.wake.notified().await;
        }
    }
}

pub(super) async fn commit_forever(node: Arc<Node>) {
    let journal = &node.journal;
    loop {
        journal.until(|waiting| !waiting.appends.is_empty()).await;
        let window = *node.config.store.commit_window;
        let _ = tokio::time::timeout(window, journal.until(|waiting| waiting.urgent)).await;
        let Waiting { appends, replies, .. } = std::mem::take(&mut *lock(&journal.waiting));
        let (mut appends, mut replies) = (appends.into_iter(), replies.into_iter());
        while let Some(batch) = appends.as_slice().chunks(MOST_ROOMS).next() {
            let receipts = commit(&node, batch).await.into_iter().zip(appends.by_ref());
            for (receipt, reply) in receipts.zip(replies.by_ref()) {
                let _ = reply.send(receipt);
            }
        }
    }
}

async fn commit(node: &Node, batch: &[Append]) -> Vec<Appended> {
    loop {
        match node.data.store.log_append(batch).await {
            Ok(outcomes) => return outcomes,
            // One damaged journal must not hold up the others, so each half goes by itself.
            Err(Error::Damaged(_)) if batch.len() > 1 => {
                let (first, second) = batch.split_at(batch.len() / 2);
                let first = Box::pin(commit(node, first)).await;
                return [first, Box::pin(commit(node, second)).await].concat();
            }
            Err(error @ Error::Damaged(_)) => {
                tracing::error!(%error, "a journal can't be written");
                return vec![Appended::Fenced];
            }
            Err(error) => tracing::debug!(%error, "a commit failed"),
        }
        let waiting: Vec<_> =
            lock(&node.journal.waiting).appends.iter().map(|a| a.log.clone()).collect();
        for log in batch.iter().map(|append| &append.log).chain(&waiting) {
            if let Some(room) = RoomId::of_log(log).and_then(|id| node.rooms.get(&id)) {
                let _ = room.try_send(Input::Stalled);
            }
        }
        tokio::time::sleep(RETRY).await;
    }
}
