//! The feed's older items, in numbered pages, and the one record that says which the archive has.
//!
//! A page is written only once the feed has gone past its end, and never changes. So two nodes that
//! write the same page at once, or one that is late, do no harm.

use std::ops::Range;
use std::time::Duration;

use decant_game::Time;
use decant_store::{Archive, Entry, value};
use futures::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};

use super::{AT_ONCE, Problem};
use crate::error::{Error, Result};
use crate::records::{Kind, Records, Retention};

pub const ID: &str = "feed";
/// Small, since the store holds the page that isn't full yet. It is part of the layout.
pub const PER_PAGE: u64 = 16;
pub(super) const FOLDER: &str = "results";
const VERSION: u32 = 1;

/// Which of the feed's numbers are in the archive.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Extent {
    /// The items before this one have expired.
    pub first: u64,
    /// The items before this one have moved. It starts a page.
    pub next: u64,
    /// No later than when the first finished.
    pub(crate) oldest: Time,
    /// No item that has moved finished later.
    pub(crate) latest: Time,
    /// The pages before this one have been deleted.
    pub(crate) swept: u64,
}

impl Kind for Extent {
    const KIND: &'static str = "feed_extent";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        None
    }
}

/// The items whose numbers give the same when divided by [`PER_PAGE`].
#[derive(Debug, Serialize, Deserialize)]
pub struct Page {
    number: u64,
    /// No item of this page or an earlier one finished later.
    pub(crate) latest: Time,
    pub(crate) rows: Vec<Row>,
}

/// An entry of the feed's index.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Row {
    pub number: u64,
    pub at: Time,
    pub member: String,
    /// As it was stored.
    pub value: String,
}

impl Extent {
    /// `None` until an item has moved.
    pub async fn read(records: &Records) -> Result<Option<Self>> {
        records.get(ID).await
    }

    pub fn is_empty(&self) -> bool {
        self.first >= self.next
    }

    /// The numbers of the pages that hold its items.
    pub fn pages(&self) -> Range<u64> {
        let end = self.next / PER_PAGE;
        if self.is_empty() { end..end } else { self.first / PER_PAGE..end }
    }
}

impl Page {
    pub(crate) fn new(number: u64, latest: Time, rows: Vec<Row>) -> Self {
        Self { number, latest, rows }
    }

    pub async fn read(archive: &Archive, number: u64) -> Result<Option<Self>, Problem> {
        /// Far more than sixteen races of fifty take. With a range, a reader doesn't wait as long.
        const MOST_BYTES: u64 = 16 << 20;
        let key = key(number);
        let Some(bytes) = archive.read(&key, Some(0..MOST_BYTES)).await? else { return Ok(None) };
        let page = value::decode(VERSION, &bytes);
        Ok(Some(
            page.map_err(|cause| Error::unreadable(format_args!("the archive's {key}"), &cause))?,
        ))
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.rows.iter().map(|row| Entry {
            member: row.member.clone(),
            key: Entry::key_of(row.number),
            weight: 0,
            payload: row.value.clone().into(),
        })
    }
}

pub async fn write_all(archive: &Archive, pages: &[&Page]) -> Result<(), Problem> {
    let objects: Vec<_> =
        pages.iter().map(|page| (key(page.number), value::encode(VERSION, page))).collect();
    let write = |(key, bytes): (String, Vec<u8>)| async move { archive.write(&key, bytes).await };
    Ok(stream::iter(objects).map(write).buffer_unordered(AT_ONCE).try_collect().await?)
}

/// Those that are there and undamaged, in order.
pub(crate) async fn read_surviving(
    archive: &Archive,
    numbers: Range<u64>,
) -> Result<Vec<Page>, Problem> {
    let read = |number| async move {
        match Page::read(archive, number).await {
            Err(Problem::Other(Error::Failed(_))) => Ok(None),
            read => read,
        }
    };
    let pages: Vec<_> = stream::iter(numbers).map(read).buffered(AT_ONCE).try_collect().await?;
    Ok(pages.into_iter().flatten().collect())
}

pub(crate) async fn delete_all(archive: &Archive, numbers: Range<u64>) -> Result<(), Problem> {
    let delete = |number| async move { archive.delete(&key(number)).await };
    Ok(stream::iter(numbers).map(delete).buffer_unordered(AT_ONCE).try_collect().await?)
}

pub fn missing(number: u64) -> Error {
    Error::failed(format_args!("the archive's {} is missing", key(number)))
}

/// A thousand to a folder.
fn key(number: u64) -> String {
    format!("{FOLDER}/{}/{number}", number / 1_000)
}
