//! Group commit: the events of all rooms go to the store together.
//!
//! Each room has at most one append out, which bounds the queue. An append is never given up on:
//! it is repeated until the store answers, which is safe because it names its position.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use decant_game::room::Event;
use decant_store::{Append, Appended, Error, Fence, Store};
use futures::FutureExt;
use smallvec::SmallVec;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use super::room::{Handle, Input};
use super::{Node, RoomId, lock};
use crate::data::codec;

/// The pause before a failed commit is tried again.
const RETRY: Duration = Duration::from_millis(200);
/// The most rooms in one commit, so that a backlog can't make a call too large to finish in time.
const MOST_ROOMS: usize = 2_048;
/// Fewer rooms than this in a commit make a quiet server, which gains nothing by a long window.
const CROWD: usize = 32;
/// The largest encoded event whose buffer is kept for the next: more than a pour's.
const SPARE_BYTES: usize = 128;

/// A room's events. They are encoded with the rest of their group, which is quicker than one by one.
#[derive(Debug)]
pub(super) struct Entry {
    pub room: Arc<Handle>,
    pub id: RoomId,
    pub fence: Fence,
    pub position: u64,
    pub events: Events,
}

pub(super) type Events = SmallVec<[Event; 2]>;

impl Entry {
    fn encode_over(&self, append: &mut Append) {
        self.id.log_over(&mut append.log);
        (append.fence, append.position) = (self.fence, self.position);
        append.entries.resize_with(self.events.len(), || Vec::with_capacity(SPARE_BYTES));
        for (bytes, event) in append.entries.iter_mut().zip(&self.events) {
            codec::encode_event(bytes, event);
        }
    }
}

/// Where an entry waits for its window to close.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place(usize);

#[derive(Debug)]
pub(super) struct Journal {
    window: Duration,
    waiting: Mutex<Waiting>,
    wake: Notify,
}

#[derive(Debug, Default)]
struct Waiting {
    urgent: Vec<Entry>,
    /// These never go before `due`, so their rooms know how long they can sleep. One that is
    /// hurried leaves a gap.
    routine: Vec<Option<Entry>>,
    due: Option<Instant>,
    /// Whether the last window gathered a crowd.
    crowded: bool,
}

impl Waiting {
    fn find(&mut self, place: Place, room: &Arc<Handle>) -> Option<&mut Option<Entry>> {
        let found = self.routine.get_mut(place.0)?;
        Arc::ptr_eq(&found.as_ref()?.room, room).then_some(found)
    }
}

impl Journal {
    pub(super) fn new(window: Duration) -> Self {
        Self { window, waiting: Mutex::default(), wake: Notify::new() }
    }

    /// Commits an entry as soon as it can. Its room gets a receipt.
    pub(super) fn submit_urgent(&self, entry: Entry) {
        lock(&self.waiting).urgent.push(entry);
        self.wake.notify_one();
    }

    /// Has an entry wait for others to share its commit. Gives the least that it will wait.
    pub(super) fn submit(&self, entry: Entry) -> (Place, Duration) {
        let now = Instant::now();
        let Waiting { routine, due, crowded, .. } = &mut *lock(&self.waiting);
        let due = due.get_or_insert_with(|| {
            self.wake.notify_one();
            now + if *crowded { self.window } else { self.window / 4 }
        });
        routine.push(Some(entry));
        (Place(routine.len() - 1), due.saturating_duration_since(now))
    }

    /// Adds to a room's entry, if it is still waiting. Gives whether it was.
    pub(super) fn amend(
        &self,
        place: Place,
        room: &Arc<Handle>,
        add: impl FnOnce(&mut Events),
    ) -> bool {
        let mut waiting = lock(&self.waiting);
        waiting
            .find(place, room)
            .and_then(Option::as_mut)
            .map(|entry| add(&mut entry.events))
            .is_some()
    }

    /// Makes a room's entry urgent, if it is still waiting.
    pub(super) fn hurry(&self, place: Place, room: &Arc<Handle>) {
        let entry = lock(&self.waiting).find(place, room).and_then(Option::take);
        entry.into_iter().for_each(|entry| self.submit_urgent(entry));
    }

    async fn gather(&self, group: &mut Vec<Entry>) {
        loop {
            let due = {
                let Waiting { urgent, routine, due, crowded } = &mut *lock(&self.waiting);
                group.append(urgent);
                if due.take_if(|due| *due <= Instant::now()).is_some() {
                    *crowded = routine.len() >= CROWD;
                    group.extend(routine.drain(..).flatten());
                }
                *due
            };
            match due {
                _ if !group.is_empty() => return,
                Some(due) => drop(timeout_at(due, self.wake.notified()).await),
                None => self.wake.notified().await,
            }
        }
    }

    fn tell_stalled(&self, committing: &[Entry]) {
        let Waiting { urgent, routine, .. } = &*lock(&self.waiting);
        let all = committing.iter().chain(urgent).chain(routine.iter().flatten());
        all.for_each(|entry| entry.room.offer(Input::Stalled));
    }
}

pub(super) async fn commit_forever(node: Arc<Node>) {
    // Allocating these afresh cost more than encoding.
    let (mut group, mut appends) = (Vec::new(), Vec::new());
    loop {
        node.journal.gather(&mut group).await;
        for entries in group.chunks(MOST_ROOMS) {
            let blank = || Append {
                log: String::new(),
                fence: entries[0].fence,
                position: 0,
                entries: vec![],
            };
            appends.resize_with(appends.len().max(entries.len()), blank);
            let batch = &mut appends[..entries.len()];
            entries.iter().zip(&mut *batch).for_each(|(entry, append)| entry.encode_over(append));
            for (outcome, entry) in commit(&node, batch, entries).await.into_iter().zip(entries) {
                give_receipt(&node, entry, outcome);
            }
            for Append { entries, .. } in batch {
                entries.truncate(2);
                entries.retain(|bytes| bytes.capacity() <= SPARE_BYTES);
                entries.shrink_to(4);
            }
        }
        group.clear();
    }
}

/// A room sends `results` once its settlement is stored, so that receipt also waits for the store's
/// disk. Other rooms' commits go on meanwhile.
fn give_receipt(node: &Node, entry: &Entry, outcome: Appended) {
    let settles = entry.events.iter().any(|event| matches!(event, Event::Settled { .. }));
    if !settles || outcome != Appended::Stored {
        return entry.room.receipt.give(outcome);
    }
    let (store, room) = (node.data.store.clone(), entry.room.clone());
    let position = entry.position + entry.events.len() as u64;
    let end = Append { log: entry.id.log(), fence: entry.fence, position, entries: vec![] };
    let mut give = Box::pin(async move {
        let mut failed = false;
        while let Err(error) = store.sync().await {
            tracing::debug!(%error, "a sync failed");
            failed = true;
            tokio::time::sleep(RETRY).await;
        }
        let kept = !failed || is_still_stored(&*store, end).await;
        room.receipt.give(if kept { outcome } else { Appended::Fenced });
    });
    // Most stores have nothing to wait for.
    if (&mut give).now_or_never().is_none() {
        node.spawn(give);
    }
}

/// Whether a log reaches `end.position`, which it may not if the store restarted before it synced.
async fn is_still_stored(store: &dyn Store, end: Append) -> bool {
    loop {
        match store.log_append(std::slice::from_ref(&end)).await {
            Err(Error::Unavailable(_)) => tokio::time::sleep(RETRY).await,
            outcomes => return outcomes.is_ok_and(|outcomes| outcomes == [Appended::Stored]),
        }
    }
}

async fn commit(node: &Node, batch: &[Append], entries: &[Entry]) -> Vec<Appended> {
    loop {
        match node.data.store.log_append(batch).await {
            Ok(outcomes) => return outcomes,
            // One damaged journal must not hold up the others, so each half goes by itself.
            Err(Error::Damaged(_)) if batch.len() > 1 => {
                let half = batch.len() / 2;
                let first = Box::pin(commit(node, &batch[..half], &entries[..half])).await;
                return [first, Box::pin(commit(node, &batch[half..], &entries[half..])).await]
                    .concat();
            }
            Err(error @ Error::Damaged(_)) => {
                tracing::error!(%error, "a journal can't be written");
                return vec![Appended::Fenced];
            }
            Err(error) => tracing::debug!(%error, "a commit failed"),
        }
        node.journal.tell_stalled(entries);
        tokio::time::sleep(RETRY).await;
    }
}

#[cfg(test)]
mod tests;
