//! Whether a node can reach its store, and for how long it couldn't.

use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::atomic::{AtomicBool, AtomicU64};

use tokio::time::Instant;

/// A lease is renewed every second. A gap this long is an outage though no call has failed, as
/// when the store hangs or this process was paused.
const GAP_MS: u64 = 3_000;

/// The times when the store couldn't be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outages {
    /// The length of all that are over.
    pub total_ms: u64,
    pub ongoing: bool,
}

/// What the renewals of a node's lease say of its store. Reading it takes no lock.
#[derive(Debug)]
pub struct StoreHealth {
    origin: Instant,
    failing: AtomicBool,
    /// When the lease was last renewed, from `origin`.
    renewed_ms: AtomicU64,
    total_ms: AtomicU64,
}

impl Default for StoreHealth {
    fn default() -> Self {
        let (failing, renewed_ms, total_ms) = Default::default();
        Self { origin: Instant::now(), failing, renewed_ms, total_ms }
    }
}

impl StoreHealth {
    /// Whether the last renewal got through.
    pub fn is_up(&self) -> bool {
        !self.failing.load(Acquire)
    }

    pub fn outages(&self) -> Outages {
        // In this order, an outage that is seen to be over is in the total.
        let ongoing = !self.is_up() || self.gap_ms() > GAP_MS;
        Outages { ongoing, total_ms: self.total_ms.load(Acquire) }
    }

    /// Notes a renewal that failed. Gives whether the one before had got through.
    pub fn failed(&self) -> bool {
        !self.failing.swap(true, Release)
    }

    /// Notes a renewal that got through. Gives whether it ends an outage.
    pub fn renewed(&self) -> bool {
        let gap_ms = self.gap_ms();
        let was_out = !self.is_up() || gap_ms > GAP_MS;
        if was_out {
            self.total_ms.fetch_add(gap_ms, Release);
        }
        self.renewed_ms.fetch_add(gap_ms, Release);
        self.failing.store(false, Release);
        was_out
    }

    fn gap_ms(&self) -> u64 {
        let renewed_ms = self.renewed_ms.load(Acquire);
        (self.origin.elapsed().as_millis() as u64).saturating_sub(renewed_ms)
    }
}
