//! One wait that many callers share.

use std::sync::atomic::{AtomicU64, Ordering};

use redis::RedisResult;
use tokio::sync::Mutex;

/// Runs one wait at a time. Each caller gets the outcome of one that began after it arrived.
pub(super) struct Barrier {
    arrived: AtomicU64,
    /// How many had arrived when the last wait began, and its outcome.
    last: Mutex<(u64, RedisResult<()>)>,
}

impl Barrier {
    pub(super) fn new() -> Self {
        Self { arrived: AtomicU64::new(0), last: Mutex::new((0, Ok(()))) }
    }

    pub(super) async fn pass(
        &self,
        wait: impl Future<Output = RedisResult<()>>,
    ) -> RedisResult<()> {
        let earlier = self.arrived.fetch_add(1, Ordering::SeqCst);
        let mut last = self.last.lock().await;
        if last.0 <= earlier {
            let covered = self.arrived.load(Ordering::SeqCst);
            *last = (covered, wait.await);
        }
        last.1.clone()
    }
}
