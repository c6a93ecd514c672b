//! The end of a link that opened it.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, Semaphore};
use tokio_util::sync::CancellationToken;

use super::batch::{Down, Kind, Up};
use super::trunk::{ByNumber, Trunk};

/// The requests that one link may have on their way: a burst that the protocol allows a client.
pub(super) const WINDOW: usize = 128;
/// How many more one credit allows.
pub(super) const CREDIT: usize = WINDOW / 2;
/// How often a link whose client isn't reading is looked at again.
const PAUSE: Duration = Duration::from_millis(100);

/// Takes what comes down a link, and is dropped when that breaks. None of its methods may block.
pub trait Receiver: Debug + Send {
    fn text(&mut self, text: &str);
    /// Gives whether it made sense.
    fn event(&mut self, bytes: &[u8]) -> bool;
    /// Whether its client has yet to read what it was sent.
    fn is_congested(&self) -> bool;
}

/// Sends requests up a link. Dropping it hangs up, after any that it has sent.
#[derive(Debug)]
pub struct Caller {
    trunk: Arc<Trunk>,
    link: u32,
    window: Arc<Semaphore>,
}

impl Caller {
    /// Waits while the far end is behind, which slows this link alone. If the link is broken the
    /// request is lost.
    pub async fn request(&self, request: &[u8]) {
        let permit = match self.window.try_acquire() {
            Ok(permit) => Ok(permit),
            Err(_) => Box::pin(self.window.acquire()).await,
        };
        if let Ok(permit) = permit {
            permit.forget();
            self.trunk.send(Kind::Up(Up::Request), self.link, request);
        }
    }
}

impl Drop for Caller {
    fn drop(&mut self) {
        self.trunk.hang_up(self.link);
    }
}

/// The links that this node has opened on one trunk.
#[derive(Debug, Default)]
pub(super) struct Calls {
    open: Mutex<ByNumber<Open>>,
    opened: AtomicU32,
    /// Those whose owners have been told that their clients aren't reading.
    paused: Mutex<BTreeSet<u32>>,
    any_paused: Notify,
    /// Whether a task is waiting for the end of the other node's lease.
    watched: AtomicBool,
}

#[derive(Debug)]
struct Open {
    receiver: Box<dyn Receiver>,
    window: Arc<Semaphore>,
}

impl Drop for Open {
    fn drop(&mut self) {
        self.window.close();
    }
}

impl Calls {
    pub(super) fn is_empty(&self) -> bool {
        self.open.lock().is_empty()
    }
}

impl Trunk {
    pub(super) fn call(self: &Arc<Self>, opening: &[u8], receiver: Box<dyn Receiver>) -> Caller {
        let (link, window) = (self.calls.opened.fetch_add(1, Relaxed), Semaphore::new(WINDOW));
        let caller = Caller { trunk: self.clone(), link, window: Arc::new(window) };
        let open = Open { receiver, window: caller.window.clone() };
        // A number is never used twice, so that no late frame can reach the wrong client.
        if link == u32::MAX {
            self.closed.cancel();
        }
        let mut all = self.calls.open.lock();
        if self.is_open() {
            all.insert(link, open);
            self.send(Kind::Up(Up::Open), link, opening);
        }
        caller
    }

    /// A task that breaks this node's links on a signal, unless there is one. The other node's links
    /// stay: one that has only lost the store can still relay.
    pub(super) fn break_calls_when(
        self: Arc<Self>,
        gone: CancellationToken,
    ) -> Option<impl Future<Output = ()>> {
        (!self.calls.watched.swap(true, Relaxed)).then_some(async move {
            self.closed.run_until_cancelled(gone.cancelled()).await;
            self.calls.watched.store(false, Relaxed);
            self.break_calls();
        })
    }

    pub(super) fn break_calls(&self) {
        let broken = std::mem::take(&mut *self.calls.open.lock());
        broken.into_keys().for_each(|link| self.send(Kind::Up(Up::Close), link, &[]));
    }

    fn hang_up(&self, link: u32) {
        if self.calls.open.lock().remove(&link).is_some() {
            self.send(Kind::Up(Up::Close), link, &[]);
        }
    }

    pub(super) fn hear_owner(&self, kind: Down, link: u32, payload: &[u8]) {
        let mut all = self.calls.open.lock();
        let Some(Open { receiver, window }) = all.get_mut(&link) else { return };
        let understood = match kind {
            Down::Text | Down::Repeat => {
                str::from_utf8(payload).map(|text| receiver.text(text)).is_ok()
            }
            Down::Event => receiver.event(payload),
            Down::Credit => return window.add_permits(CREDIT),
            Down::End => return drop(all.remove(&link)),
        };
        if !understood {
            drop(all);
            self.hang_up(link);
        } else if receiver.is_congested() && self.calls.paused.lock().insert(link) {
            self.send(Kind::Up(Up::Pause), link, &[]);
            self.calls.any_paused.notify_one();
        }
    }

    pub(super) async fn resume_forever(&self) {
        loop {
            self.calls.any_paused.notified().await;
            loop {
                tokio::time::sleep(PAUSE).await;
                if self.resume_those_reading() {
                    break;
                }
            }
        }
    }

    /// Gives whether that was all of them.
    fn resume_those_reading(&self) -> bool {
        let (all, mut paused) = (self.calls.open.lock(), self.calls.paused.lock());
        paused.retain(|link| {
            let congested = all.get(link).is_some_and(|open| open.receiver.is_congested());
            if !congested {
                self.send(Kind::Up(Up::Resume), *link, &[]);
            }
            congested
        });
        paused.is_empty()
    }
}
