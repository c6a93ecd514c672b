//! Records: values under a kind and an id, changed by compare-and-set.

use std::time::Duration;

use async_trait::async_trait;

use crate::{Result, Version};

/// How long a store remembers who took a record: far longer than anyone goes on retrying.
pub(crate) const TAKER_MILLIS: u64 = 10 * 60 * 1000;

/// A stored value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub version: Version,
    pub value: Vec<u8>,
    /// The time that it has left, if it expires.
    pub ttl: Option<Duration>,
}

/// A stored value, without the time that it has left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Versioned {
    pub version: Version,
    pub value: Vec<u8>,
}

impl From<Record> for Versioned {
    fn from(Record { version, value, .. }: Record) -> Self {
        Self { version, value }
    }
}

/// One write. To retry, send the same `Put` again rather than making a new one.
#[derive(Clone, Copy, Debug)]
pub struct Put<'a> {
    /// The version to replace, or `None` if the record must be absent.
    pub expected: Option<Version>,
    /// The version that the record will have.
    pub version: Version,
    pub value: &'a [u8],
    /// How long the record lives from now. `None` is for ever, whatever it had before. It can last
    /// longer after downtime or a wrong clock, so what must end on time holds its own deadline.
    pub ttl: Option<Duration>,
    /// Whether the version to replace was given this `ttl` so lately that its end may stand.
    pub is_ttl_fresh: bool,
}

impl<'a> Put<'a> {
    /// A write with a fresh version and no expiry.
    pub fn new(expected: Option<Version>, value: &'a [u8]) -> Self {
        Self { expected, version: Version::random(), value, ttl: None, is_ttl_fresh: false }
    }

    /// The same write, expiring after `ttl`.
    pub fn expiring(self, ttl: Duration) -> Self {
        Self { ttl: Some(ttl), ..self }
    }
}

/// The outcome of a compare-and-set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Written {
    /// Applied, now or by an earlier try.
    Done,
    /// The record isn't as expected; this is what is there. After a retry it can also mean that
    /// the first try was applied and another writer has built on it since.
    Conflict(Option<Record>),
}

/// Where a listing goes on. It means something only to the listing that gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor(pub(crate) String);

impl Cursor {
    /// Has a listing of records begin at this id, or where it would be.
    pub fn at_record(id: &str) -> Self {
        Self(id.into())
    }
}

/// Part of a listing. It can be short, even empty, before the end: go on until `next` is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page<T> {
    pub items: Vec<T>,
    pub next: Option<Cursor>,
}

/// Versioned records. Kinds and ids may hold any text.
#[async_trait]
pub trait Records: Sync {
    /// One record, unless it is absent or has expired.
    async fn get(&self, kind: &str, id: &str) -> Result<Option<Record>> {
        Ok(self.get_many(kind, &[id]).await?.pop().flatten())
    }

    /// One answer for each id, in order. They need not be from one instant.
    async fn get_many(&self, kind: &str, ids: &[&str]) -> Result<Vec<Option<Record>>>;

    /// As [`get`](Self::get), for a third of the commands on Redis.
    async fn value(&self, kind: &str, id: &str) -> Result<Option<Versioned>> {
        Ok(self.values(kind, &[id]).await?.pop().flatten())
    }

    /// The same for several.
    async fn values(&self, kind: &str, ids: &[&str]) -> Result<Vec<Option<Versioned>>> {
        Ok(self.get_many(kind, ids).await?.into_iter().map(|r| r.map(Into::into)).collect())
    }

    /// Writes a record if it is as the writer expects.
    async fn put(&self, kind: &str, id: &str, put: Put<'_>) -> Result<Written>;

    /// Deletes a record if it has the expected version. One that is absent counts as deleted, and one
    /// whose version is damaged is deleted whatever is expected.
    async fn delete(&self, kind: &str, id: &str, expected: Version) -> Result<Written>;

    /// Deletes a record if it has the expected version, and gives whether this caller removed it.
    /// Of any number of takers, at most one gets `true`.
    ///
    /// `taker` is a fresh [`Version`] that names the caller. A retry with the same one, within ten
    /// minutes, gets `true` again if the first try was applied.
    async fn take(&self, kind: &str, id: &str, expected: Version, taker: Version) -> Result<bool>;

    /// Up to `limit` records of a kind with their ids, in bytewise order of id. A record that
    /// exists throughout a listing appears exactly once.
    async fn list(
        &self,
        kind: &str,
        from: Option<&Cursor>,
        limit: usize,
    ) -> Result<Page<(String, Record)>>;

    /// The ids of a listing, for stepping round a record that can't be read. Some may have expired.
    async fn ids(&self, kind: &str, from: Option<&Cursor>, limit: usize) -> Result<Page<String>> {
        let Page { items, next } = self.list(kind, from, limit).await?;
        Ok(Page { items: items.into_iter().map(|(id, _)| id).collect(), next })
    }

    /// Every kind that has a record, in bytewise order. One whose records have all just expired
    /// may be among them.
    async fn kinds(&self) -> Result<Vec<String>>;

    /// About how many records there are: those that have just expired may be counted.
    async fn count(&self) -> Result<u64>;
}

/// A time to live in whole milliseconds, rounded up and at least 1.
pub(crate) fn ttl_millis(ttl: Duration) -> u64 {
    // A thousand years, so that any expiry time is exact as a Redis score (below 2^53).
    const LONGEST: u128 = 1000 * 365 * 86_400_000;
    ttl.as_nanos().div_ceil(1_000_000).clamp(1, LONGEST) as u64
}
