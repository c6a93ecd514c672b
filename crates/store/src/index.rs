//! Ranked indexes: members in order of a byte key, with their ranks.

use std::ops::Range;

use async_trait::async_trait;

use crate::{Cursor, Page, Result};

/// One member of an index. Entries are ordered by key, then by member, both bytewise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub member: String,
    pub key: Vec<u8>,
    /// Counts towards [`Totals::weight`].
    pub weight: u32,
    pub payload: Vec<u8>,
}

impl Entry {
    /// The number that it was [appended](Indexes::index_append) under, or 0 if it wasn't.
    pub fn number(&self) -> u64 {
        str::from_utf8(&self.key).ok().and_then(|digits| digits.parse().ok()).unwrap_or(0)
    }

    pub(crate) fn appended(number: u64, member: &str, payload: &[u8]) -> Self {
        Self {
            member: member.into(),
            key: Self::key_of(number),
            weight: 0,
            payload: payload.into(),
        }
    }

    /// The key of a [number](Self::number): 16 decimal digits, which Lua reads and writes exactly.
    pub fn key_of(number: u64) -> Vec<u8> {
        format!("{number:016}").into()
    }
}

/// An entry, and how many come before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranked {
    pub rank: u64,
    pub entry: Entry,
}

/// The size of a whole index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub len: u64,
    /// The exact sum of the entries' weights.
    pub weight: u64,
}

/// Consecutive entries and their index's totals, all from one instant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Window {
    pub entries: Vec<Ranked>,
    pub totals: Totals,
}

impl Window {
    pub(crate) fn new(first_rank: u64, entries: Vec<Entry>, totals: Totals) -> Self {
        let ranked = entries.into_iter().zip(first_rank..);
        Self { entries: ranked.map(|(entry, rank)| Ranked { rank, entry }).collect(), totals }
    }
}

/// Part of the entries whose keys lie in a range, all from one instant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slice {
    pub entries: Vec<Entry>,
    /// How many the whole range holds.
    pub len: u64,
}

/// Ranked indexes, by name. An index exists while it has a member.
#[async_trait]
pub trait Indexes: Sync {
    /// Stores the entry if its member is absent or has a higher key. Either way, returns the
    /// member's entry and rank afterwards.
    async fn index_offer(&self, index: &str, entry: &Entry) -> Result<Ranked>;

    /// Adds a member after all the others, unless it is there. Use it on an index that is filled in no
    /// other way: each key is one more than the last, from 1, as [`Entry::number`] reads it.
    async fn index_append(&self, index: &str, member: &str, payload: &[u8]) -> Result<()> {
        self.index_append_while(index, None, member, payload).await.map(drop)
    }

    /// The same, but it adds nothing once every entry up to the number `oldest` has been removed, since
    /// the member may have been among them. Gives whether the member is there.
    async fn index_append_while(
        &self,
        index: &str,
        oldest: Option<u64>,
        member: &str,
        payload: &[u8],
    ) -> Result<bool>;

    /// Appends too, but a member that is there is given the next number and the new payload. So reading
    /// on from a number gives every member that has been written since.
    async fn index_move_last(&self, index: &str, member: &str, payload: &[u8]) -> Result<()>;

    /// Stores the entries, whatever their members had. Send at most a few thousand at a time.
    async fn index_replace(&self, index: &str, entries: &[Entry]) -> Result<()>;

    /// Removes a member, if it is there.
    async fn index_remove(&self, index: &str, member: &str) -> Result<()> {
        self.index_remove_many(index, &[member]).await
    }

    /// Removes several at one instant. Send at most a few thousand at a time.
    async fn index_remove_many(&self, index: &str, members: &[&str]) -> Result<()>;

    /// One member's entry and rank.
    async fn index_get(&self, index: &str, member: &str) -> Result<Option<Ranked>> {
        Ok(self.index_get_many(index, &[member]).await?.pop().flatten())
    }

    /// One answer for each member, in order, all from one instant.
    async fn index_get_many(&self, index: &str, members: &[&str]) -> Result<Vec<Option<Ranked>>>;

    /// Up to `limit` entries from rank `offset`.
    async fn index_range(&self, index: &str, offset: u64, limit: u32) -> Result<Window>;

    /// Up to `limit` of the entries whose keys are in a range, after the first `offset` of those.
    async fn index_between(
        &self,
        index: &str,
        keys: Range<&[u8]>,
        offset: u64,
        limit: u32,
    ) -> Result<Slice>;

    /// A member with up to `reach` entries on each side, or `None` if it is absent.
    async fn index_around(&self, index: &str, member: &str, reach: u32) -> Result<Option<Window>>;

    /// The number of entries and the sum of their weights.
    async fn index_totals(&self, index: &str) -> Result<Totals> {
        Ok(self.index_range(index, 0, 0).await?.totals)
    }

    /// About `limit` entries in no set order, for a backup. Unlike paging by rank, it misses no
    /// member whose rank changes meanwhile. A member may appear more than once.
    async fn index_scan(
        &self,
        index: &str,
        from: Option<&Cursor>,
        limit: usize,
    ) -> Result<Page<Entry>>;

    /// The names of all indexes, in bytewise order.
    async fn index_names(&self) -> Result<Vec<String>>;

    /// Empties an index at once. Its space is freed in the background.
    async fn index_drop(&self, index: &str) -> Result<()>;
}
