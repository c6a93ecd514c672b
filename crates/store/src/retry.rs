//! The one loop in which work is tried again.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};

/// How work that failed is tried again: after pauses that double, up to a longest.
#[derive(Clone, Copy, Debug)]
pub struct Retry(ExponentialBuilder);

impl Retry {
    /// For as long as it takes.
    pub const fn pausing(first_ms: u64, longest_ms: u64) -> Self {
        let pauses = ExponentialBuilder::new().without_max_times();
        let pauses = pauses.with_min_delay(Duration::from_millis(first_ms));
        Self(pauses.with_max_delay(Duration::from_millis(longest_ms)))
    }

    /// The same, giving up once the pauses would add up to more than this.
    #[must_use]
    pub const fn for_at_most(self, total: Duration) -> Self {
        Self(self.0.with_total_delay(Some(total)))
    }

    /// Gives the first success, or the first failure that isn't `worth_it`, or the last.
    pub async fn run<T, E, F: Future<Output = Result<T, E>>>(
        self,
        work: impl FnMut() -> F,
        worth_it: impl FnMut(&E) -> bool,
    ) -> Result<T, E> {
        work.retry(self.0).when(worth_it).await
    }
}
