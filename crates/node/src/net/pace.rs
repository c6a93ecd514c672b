//! A thread that talks to other nodes often works in periods, and sleeps through what arrives between
//! them.
//!
//! Waking costs more than a pour does. This way many pours share one wake-up and one write to each
//! node, at both ends. On a quiet node nothing waits.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// A relayed pour seldom waits for more than two periods, and should reach an opponent within 10 ms.
const PERIOD: Duration = Duration::from_micros(3_600);

thread_local! {
    static HAS_WRITTEN: Cell<bool> = const { Cell::new(false) };
    static PERIOD_ENDS: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// This thread has written to another node.
pub(super) fn note_write() {
    HAS_WRITTEN.set(true);
}

/// For the runtime to call when a thread has run out of work.
pub(super) fn finish_period() {
    if HAS_WRITTEN.take() {
        let left = PERIOD_ENDS.get().map(|ends| ends.saturating_duration_since(Instant::now()));
        std::thread::sleep(left.unwrap_or_default());
        PERIOD_ENDS.set(Some(Instant::now() + PERIOD));
    }
}
