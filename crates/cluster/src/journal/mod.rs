//! Group commit: the events of all that a node owns go to the store together.
//!
//! Each writer has at most one append out, which bounds the queue. An append is never given up on:
//! it is repeated until the store answers, which is safe because it names its position.

mod commit;

use std::sync::Arc;
use std::time::Duration;

use decant_store::{Append, Appended, Fence};
use parking_lot::Mutex;
use smallvec::SmallVec;
use smol_str::SmolStr;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

/// A writer that has its commits to itself gains nothing by a long window.
const CROWD: usize = 2;
/// The largest encoded event whose buffer is kept for the next: more than a move's.
const SPARE_BYTES: usize = 128;

/// Something that keeps a journal. None of its methods may block.
pub trait Writer: Send + Sync + 'static {
    type Event: Send + Sync;

    /// Writes an event in place of what `bytes` held.
    fn encode(event: &Self::Event, bytes: &mut Vec<u8>);
    /// Whether an event must be on the store's disk before it counts as stored.
    fn needs_sync(event: &Self::Event) -> bool;
    /// Takes the outcome of its append.
    fn committed(&self, outcome: Appended);
    /// Its append has failed, and is being tried again.
    fn stalled(&self);
}

/// A writer's events. They are encoded with the rest of their group, which is quicker than one by one.
pub struct Entry<W: Writer> {
    pub writer: Arc<W>,
    pub log: SmolStr,
    pub fence: Fence,
    pub position: u64,
    pub events: Events<W>,
}

pub type Events<W> = SmallVec<[<W as Writer>::Event; 2]>;

impl<W: Writer> std::fmt::Debug for Entry<W> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Entry({} at {})", self.log, self.position)
    }
}

impl<W: Writer> Entry<W> {
    fn encode_over(&self, append: &mut Append) {
        self.log.as_str().clone_into(&mut append.log);
        (append.fence, append.position) = (self.fence, self.position);
        append.entries.resize_with(self.events.len(), || Vec::with_capacity(SPARE_BYTES));
        for (bytes, event) in append.entries.iter_mut().zip(&self.events) {
            W::encode(event, bytes);
        }
    }
}

/// Where an entry waits for its window to close.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(usize);

/// The appends that are waiting to be committed.
#[derive(Debug)]
pub struct Journal<W: Writer> {
    window: Duration,
    waiting: Mutex<Waiting<W>>,
    wake: Notify,
}

#[derive(Debug)]
struct Waiting<W: Writer> {
    urgent: Vec<Entry<W>>,
    /// These never go before `due`, so their writers know how long they can sleep. One that is
    /// hurried leaves a gap.
    routine: Vec<Option<Entry<W>>>,
    due: Option<Instant>,
    /// Whether the last window gathered a crowd.
    crowded: bool,
}

impl<W: Writer> Waiting<W> {
    fn find(&mut self, place: Place, writer: &Arc<W>) -> Option<&mut Option<Entry<W>>> {
        let found = self.routine.get_mut(place.0)?;
        Arc::ptr_eq(&found.as_ref()?.writer, writer).then_some(found)
    }
}

impl<W: Writer> Journal<W> {
    pub fn new(window: Duration) -> Self {
        let waiting = Waiting { urgent: vec![], routine: vec![], due: None, crowded: false };
        Self { window, waiting: Mutex::new(waiting), wake: Notify::new() }
    }

    /// Commits an entry as soon as it can. Its writer is told the outcome.
    pub fn submit_urgent(&self, entry: Entry<W>) {
        self.waiting.lock().urgent.push(entry);
        self.wake.notify_one();
    }

    /// Has an entry wait for others to share its commit. Gives the least that it will wait.
    pub fn submit(&self, entry: Entry<W>) -> (Place, Duration) {
        let now = Instant::now();
        let Waiting { routine, due, crowded, .. } = &mut *self.waiting.lock();
        let due = due.get_or_insert_with(|| {
            self.wake.notify_one();
            now + if *crowded { self.window } else { self.window / 8 }
        });
        routine.push(Some(entry));
        (Place(routine.len() - 1), due.saturating_duration_since(now))
    }

    /// Adds to a writer's entry, if it is still waiting. Gives whether it was.
    pub fn amend(&self, place: Place, writer: &Arc<W>, add: impl FnOnce(&mut Events<W>)) -> bool {
        let mut waiting = self.waiting.lock();
        waiting
            .find(place, writer)
            .and_then(Option::as_mut)
            .map(|entry| add(&mut entry.events))
            .is_some()
    }

    /// Makes a writer's entry urgent, if it is still waiting.
    pub fn hurry(&self, place: Place, writer: &Arc<W>) {
        let entry = self.waiting.lock().find(place, writer).and_then(Option::take);
        entry.into_iter().for_each(|entry| self.submit_urgent(entry));
    }

    async fn gather(&self, group: &mut Vec<Entry<W>>) {
        loop {
            let due = {
                let Waiting { urgent, routine, due, crowded } = &mut *self.waiting.lock();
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

    fn tell_stalled(&self, committing: &[Entry<W>]) {
        let Waiting { urgent, routine, .. } = &*self.waiting.lock();
        let all = committing.iter().chain(urgent).chain(routine.iter().flatten());
        all.for_each(|entry| entry.writer.stalled());
    }
}

#[cfg(test)]
mod tests;
