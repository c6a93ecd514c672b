//! A few storage primitives over opaque bytes, on SQLite and on Redis.
//!
//! This crate is internal to Decant: its API may change in any release.
//!
//! [`Store`] joins five small traits: [`Records`], [`Indexes`], [`Logs`], [`Leases`] and
//! [`Notices`]. Their methods can all be called on a `dyn Store` without importing them.
//!
//! Every call but [`Store::sync`] ends within [`DEADLINE`]. One that fails with [`Error::Unavailable`] may have been
//! applied all the same, so every write can be repeated with the same arguments.
//!
//! Beside the store there may be an [`Archive`], of objects in a folder or a bucket.

mod archive;
mod clock;
mod error;
mod index;
mod lease;
mod log;
mod notice;
mod record;
mod redis;
mod retry;
mod sqlite;
#[cfg(feature = "testing")]
pub mod testing;
mod token;
pub mod value;

use std::{fmt::Debug, time::Duration};

use async_trait::async_trait;

pub use self::redis::{RedisStore, RedisUrl};
pub use archive::{Archive, ArchiveError};
pub use clock::Clocks;
pub use error::{Error, OpenError, Result};
pub use index::{Entry, Indexes, Ranked, Slice, Totals, Window};
pub use lease::{Lease, Leases};
pub use log::{Append, Appended, Claimed, FencedWrite, Log, LogHead, Logs, Parts};
pub use notice::{Notices, Subscription};
pub use record::{Cursor, Page, Put, Record, Records, Versioned, Written};
pub use retry::Retry;
pub use sqlite::SqliteStore;
pub use token::{Fence, Version};

/// The longest that a call waits: beyond a busy disk's hiccup, and well within a lease.
pub const DEADLINE: Duration = Duration::from_secs(2);

/// The version of the tables and keys that this build reads and writes.
pub const LAYOUT: u32 = 1;

/// What a write waits for before it is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// The disk on SQLite, and every replica on Redis.
    Synced,
    /// Only the operating system or Redis's master, so a power cut or a failover can lose it.
    Unsynced,
}

/// Everything that the server keeps, behind one handle: use it as `Arc<dyn Store>`.
#[async_trait]
pub trait Store: Records + Indexes + Logs + Leases + Notices + Debug + Send + Sync {
    /// Succeeds if the store is answering, and isn't full.
    async fn ping(&self) -> Result<()>;

    /// The store's own settings that would lose acknowledged writes, each with its fix.
    async fn warnings(&self) -> Result<Vec<String>>;

    /// Waits until every write that has been answered is on the disk, if the store answers sooner
    /// than that and can tell. It can take twice [`DEADLINE`].
    async fn sync(&self) -> Result<()> {
        Ok(())
    }

    /// How this process's clock compares with the store's.
    async fn clocks(&self) -> Result<Clocks> {
        Ok(Clocks::default())
    }

    /// Lets go of files and connections and ends every subscription. Later calls fail with
    /// [`Error::Closed`].
    async fn close(&self);
}
