//! The way in to a room, from sessions, the journal and the node.
//!
//! Waking a room's task costs more than judging a pour. So a session serves its own request when
//! it finds the room free, and uses the inbox when it doesn't. No session waits for the lock.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

use decant_cluster::journal::Writer;
use decant_game::live_room::{Entrance, ViewerId};
use decant_game::room::{Event, Request};
use decant_progress::journals;
use decant_store::{Appended, Fence};
use tokio::sync::mpsc;

use super::{End, Owner};
use crate::node::Downstream;

/// Sessions wait when it is full.
const INBOX: usize = 256;

/// What a room's task is sent. It is kept small, because a channel always holds room for 32.
#[derive(Debug)]
pub(in crate::node) enum Input {
    /// With the fence that the journal had when the link was opened.
    Enter(Box<(Entrance, Downstream, Fence)>),
    Request(Box<(ViewerId, Request)>),
    Detach(ViewerId),
    /// Its last append has failed, and is being tried again.
    Stalled,
    /// The store is back, and its deadlines must be put off.
    Wake,
    /// It may have been taken over.
    Verify,
}

pub(in crate::node) struct Handle {
    pub inbox: mpsc::Sender<Input>,
    pub receipt: Receipt,
    /// The requests in the inbox. While there are any, no other may overtake them.
    queued: AtomicUsize,
    /// Here while the room takes requests.
    owner: Mutex<Option<Box<Owner>>>,
}

impl std::fmt::Debug for Handle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Handle").finish_non_exhaustive()
    }
}

impl Handle {
    pub(in crate::node) fn new() -> (Self, mpsc::Receiver<Input>) {
        let (inbox, inputs) = mpsc::channel(INBOX);
        let (receipt, queued, owner) = Default::default();
        (Self { inbox, receipt, queued, owner }, inputs)
    }

    /// Waits while the inbox is full. If the room has ended the request is lost.
    pub(in crate::node) async fn ask(&self, viewer: ViewerId, request: Request) {
        if let Ok(mut owner) = self.owner.try_lock()
            && let Some(owner) = owner.as_mut().filter(|owner| owner.is_open_to_visits())
            && self.queued.load(Ordering::Relaxed) == 0
        {
            return owner.visit(viewer, request);
        }
        if let Ok(slot) = Box::pin(self.inbox.reserve()).await {
            self.queued.fetch_add(1, Ordering::Relaxed);
            slot.send(Input::Request(Box::new((viewer, request))));
        }
    }

    /// Sends an input that a room with a full inbox can do without.
    pub(in crate::node) fn offer(&self, input: Input) {
        let _ = self.inbox.try_send(input);
    }

    /// The owner has taken a request from the inbox.
    pub(super) fn dequeued(&self) {
        self.queued.fetch_sub(1, Ordering::Relaxed);
    }

    pub(super) fn install(&self, owner: Box<Owner>) {
        *self.lock() = Some(owner);
    }

    /// Gives the room's task a turn with the owner.
    pub(super) fn poll(&self, poll: impl FnOnce(&mut Owner) -> Poll<End>) -> Poll<End> {
        match self.owner.lock().as_deref_mut() {
            Ok(Some(owner)) => poll(owner),
            _ => Poll::Ready(End::Lost),
        }
    }

    /// Takes the owner away. One that a panic interrupted can't be trusted, and is dropped.
    pub(super) fn vacate(&self) -> Option<Box<Owner>> {
        let owner = self.lock().take();
        owner.filter(|_| !self.owner.is_poisoned())
    }

    fn lock(&self) -> MutexGuard<'_, Option<Box<Owner>>> {
        self.owner.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Writer for Handle {
    type Event = Event;

    fn encode(event: &Event, bytes: &mut Vec<u8>) {
        journals::encode_over(bytes, event);
    }

    /// A room sends `results` once that event is stored.
    fn needs_sync(event: &Event) -> bool {
        matches!(event, Event::Settled { .. })
    }

    fn committed(&self, outcome: Appended) {
        self.receipt.give(outcome);
    }

    fn stalled(&self) {
        self.offer(Input::Stalled);
    }
}

/// Where the journal leaves the outcome of a room's append. It wakes nobody unless it is asked to.
#[derive(Debug, Default)]
pub(in crate::node) struct Receipt(parking_lot::Mutex<(Option<Appended>, Option<Waker>)>);

impl Receipt {
    fn give(&self, outcome: Appended) {
        let (_, waiter) = std::mem::replace(&mut *self.0.lock(), (Some(outcome), None));
        waiter.into_iter().for_each(Waker::wake);
    }

    pub(super) fn take(&self) -> Option<Appended> {
        self.0.lock().0.take()
    }

    /// Wakes a task when there is one to take, which may be at once.
    pub(super) fn wake_when_given(&self, task: &Waker) {
        match &mut *self.0.lock() {
            (Some(_), _) => task.wake_by_ref(),
            (None, waiter) => *waiter = Some(task.clone()),
        }
    }
}
