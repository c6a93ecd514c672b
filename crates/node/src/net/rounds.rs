//! Writes go out in rounds: a thread first serves every connection that is ready, then makes all
//! the writes that this has led to.
//!
//! Nothing waits for a timer. Writes that follow each other find the kernel's code in the
//! processor's cache, and under load several messages for one socket become one write.

use parking_lot::Mutex;
use std::cell::RefCell;
use std::sync::{Arc, Weak};

use tokio::runtime::{Handle, RuntimeFlavor};

use super::outbox::Outbox;

/// The writes of a round on a busy server.
pub(super) const USUAL: usize = 64;

/// `None` once its writes have begun. It has a lock because its task may move to another thread.
type Round = Mutex<Option<Vec<Arc<Outbox>>>>;

thread_local! {
    static LATEST: RefCell<Weak<Round>> = const { RefCell::new(Weak::new()) };
}

/// Has an outbox written in this thread's next round.
pub(super) fn join(outbox: Arc<Outbox>) {
    if let Some(round) = LATEST.with_borrow(Weak::upgrade)
        && let Some(outboxes) = &mut *round.lock()
    {
        return outboxes.push(outbox);
    }
    let mut outboxes = Vec::with_capacity(USUAL);
    outboxes.push(outbox);
    let round = Arc::new(Mutex::new(Some(outboxes)));
    LATEST.set(Arc::downgrade(&round));
    tokio::spawn(async move {
        // A lone thread takes its tasks in order. One of several runs the newest first.
        if Handle::current().runtime_flavor() != RuntimeFlavor::CurrentThread {
            tokio::task::yield_now().await;
        }
        let outboxes = round.lock().take();
        outboxes.into_iter().flatten().for_each(|outbox| outbox.write_now());
    });
}
