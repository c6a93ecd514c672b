//! The turns that large reads take, so that they never crowd the link to the store, which every
//! room's commits share.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use tokio::sync::{Mutex, MutexGuard, OwnedMutexGuard, Semaphore, SemaphorePermit};

/// How many parts of long records may be on their way at once.
pub(crate) const PARTS_AT_ONCE: usize = 4;

/// Each queue is served in order of arrival, and none is held while a client is written to.
#[derive(Debug)]
pub struct Bulk {
    reads: [Arc<Mutex<()>>; 8],
    parts: Semaphore,
    decoding: Mutex<()>,
}

impl Default for Bulk {
    fn default() -> Self {
        let (reads, decoding) = Default::default();
        Self { reads, parts: Semaphore::new(PARTS_AT_ONCE), decoding }
    }
}

impl Bulk {
    /// For a read that may be large. Those of one subject go one at a time, and a few in all.
    pub async fn read(&self, subject: &str) -> OwnedMutexGuard<()> {
        let mut hasher = DefaultHasher::new();
        subject.hash(&mut hasher);
        self.reads[hasher.finish() as usize % self.reads.len()].clone().lock_owned().await
    }

    pub(crate) async fn part(&self) -> Option<SemaphorePermit<'_>> {
        self.parts.acquire().await.ok()
    }

    /// For going through the whole of a long record, which one task does at a time.
    pub(crate) async fn decode(&self) -> MutexGuard<'_, ()> {
        self.decoding.lock().await
    }
}
