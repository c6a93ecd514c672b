//! Backups: `decant export` and `decant import`.
//!
//! A backup is a copy of the store's own primitives, whatever they hold, so a new kind of record is
//! in it without anyone having to remember. Only what is named as passing is left out.

pub mod export;
mod format;
pub mod import;
mod lock;
mod output;
mod progress;
mod reader;
mod restore;
mod scan;
mod unpack;
mod writer;

use std::time::Duration;

use decant_store::Result;

pub use format::{Contents, Header};
pub use import::check;
pub use lock::refuse_unfinished;
pub use reader::Fault;
pub use scan::stream;

/// The pauses before a call to the store is tried again. Together they outlast a failover.
const PAUSES_MS: [u64; 5] = [100, 400, 1_000, 2_500, 4_000];

/// One slow call shouldn't undo an hour's work. Every call to the store is safe to repeat.
async fn patiently<T, F: Future<Output = Result<T>>>(mut call: impl FnMut() -> F) -> Result<T> {
    for pause in PAUSES_MS {
        match call().await {
            Err(error) if error.is_unavailable() => {}
            answer => return answer,
        }
        tokio::time::sleep(Duration::from_millis(pause)).await;
    }
    call().await
}
