//! Fenced logs: append-only entries that only their present owner can add to.

use async_trait::async_trait;

use crate::{Fence, Result};

/// Who has a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogHead {
    pub fence: Fence,
    pub owner: Vec<u8>,
}

/// A whole log, from one instant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    pub head: LogHead,
    /// The position of the first of `entries`: 0 unless the log has been truncated.
    pub start: u64,
    pub entries: Vec<Vec<u8>>,
}

/// The outcome of a claim.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Claimed {
    /// The log is the claimer's, now or since an earlier try.
    Won,
    /// The log isn't as the claimer saw it; this is who has it, if it exists.
    Lost(Option<LogHead>),
}

/// Entries for one log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Append {
    pub log: String,
    pub fence: Fence,
    /// The position of the first of `entries`, counting from 0.
    pub position: u64,
    pub entries: Vec<Vec<u8>>,
}

/// The outcome of one [`Append`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Appended {
    /// Every position is filled. One that was filled already keeps the entry that it had.
    Stored,
    /// The log has another fence, or doesn't exist. Nothing was stored.
    Fenced,
    /// The log ends before the position: its next entry belongs at `end`. Nothing was stored.
    Gap { end: u64 },
}

/// Whether a change that needs the fence was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum FencedWrite {
    /// Applied, now or by an earlier try.
    Done,
    /// The fence isn't the log's. Nothing changed.
    Fenced,
}

/// Picks some of the numbered parts into which a store divides its logs.
pub type Parts<'a> = dyn Fn(u32) -> bool + Sync + 'a;

/// Fenced logs, by name.
#[async_trait]
pub trait Logs: Sync {
    /// Creates a log (`seen` is `None`) or takes one over with its entries (`seen` is its present
    /// fence). From then on only `head.fence` can write to it. Read it after claiming it.
    async fn log_claim(&self, log: &str, seen: Option<Fence>, head: &LogHead) -> Result<Claimed>;

    /// Who has a log, if it exists.
    async fn log_head(&self, log: &str) -> Result<Option<LogHead>>;

    /// Every log's name and head, in bytewise order of name.
    async fn log_heads(&self) -> Result<Vec<(String, LogHead)>>;

    /// The same for the logs that name an owner, and for all those in some parts. Nodes that
    /// divide the parts among them see every log, and each reads only its share.
    async fn log_share(&self, owner: &[u8], parts: &Parts<'_>) -> Result<Vec<(String, LogHead)>> {
        let mut heads = self.log_heads().await?;
        heads.retain(|(log, head)| {
            head.owner == owner || parts(log.bytes().fold(0, u8::wrapping_add).into())
        });
        Ok(heads)
    }

    /// Appends to many logs at once, in order, with one answer for each. After an error any of
    /// them may have been stored, each wholly or not at all.
    async fn log_append(&self, batch: &[Append]) -> Result<Vec<Appended>>;

    /// A log's head and entries, if it exists.
    async fn log_read(&self, log: &str) -> Result<Option<Log>>;

    /// Discards the entries before position `start`, or all of them if the log ends sooner.
    /// Positions go on counting as before.
    async fn log_truncate(&self, log: &str, fence: Fence, start: u64) -> Result<FencedWrite>;

    /// Removes a log. One that is absent counts as removed. Only a claim can make it again.
    async fn log_remove(&self, log: &str, fence: Fence) -> Result<FencedWrite>;
}
