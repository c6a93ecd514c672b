//! Backups: `decant export` and `decant import`.
//!
//! A backup is a copy of the store's own primitives, whatever they hold, so a new kind of record is
//! in it without anyone having to remember. Only what is named as passing is left out.

mod archived;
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

use decant_store::{Error, Result, Retry};

pub use archived::ArchiveSource;
pub use format::{Contents, Header};
pub use import::check;
pub use lock::refuse_unfinished;
pub use reader::Fault;
pub use scan::stream;

/// Long enough to outlast a failover.
const PATIENCE: Retry = Retry::pausing(100, 2_000).for_at_most(Duration::from_secs(10));

/// One slow call shouldn't undo an hour's work. Every call to the store is safe to repeat.
async fn patiently<T, F: Future<Output = Result<T>>>(call: impl FnMut() -> F) -> Result<T> {
    PATIENCE.run(call, Error::is_unavailable).await
}
