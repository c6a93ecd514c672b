//! Reading the feed from a number or a cursor, in the store and in the archive.

use std::ops::Range;

use decant_game::Time;
use decant_protocol::ErrorCode;
use decant_store::{Entry, Store};
use futures::future::try_join_all;

use super::{INDEX, MOST_READ, Numbered, Topic, stored};
use crate::archive;
use crate::archive::pages::{self, Extent, PER_PAGE, Page};
use crate::context::Progress;
use crate::error::{Error, Result};

/// The number of the latest item, or 0.
pub async fn latest(cx: &Progress) -> Result<u64> {
    Ok(last_entry(&*cx.records.store).await?.as_ref().map_or(0, Entry::number))
}

/// The latest item is always in the store, for the numbers to go on from.
pub async fn last_entry(store: &dyn Store) -> decant_store::Result<Option<Entry>> {
    let mut len = store.index_totals(INDEX).await?.len;
    while len > 0 {
        let mut window = store.index_range(INDEX, len - 1, 1).await?;
        match window.entries.pop() {
            Some(last) => return Ok(Some(last.entry)),
            // The oldest have gone meanwhile.
            None => len = window.totals.len,
        }
    }
    Ok(None)
}

/// When the oldest item finished. It doesn't ask the archive.
pub(crate) async fn oldest_time(cx: &Progress) -> Result<Option<Time>> {
    let first = stored(&*cx.records.store, 0, 1).await?.pop();
    match Extent::read(&cx.records).await?.filter(|extent| !extent.is_empty()) {
        Some(extent) => Ok(Some(extent.oldest)),
        None => first.map(|entry| Ok(Numbered::decode(&entry)?.item.at)).transpose(),
    }
}

/// Some items from this number on. None only at the end.
pub async fn from(cx: &Progress, number: u64, most: usize) -> Result<Vec<Numbered>> {
    let (mut number, most) = (number.max(1), most.min(MOST_READ));
    let entries = loop {
        // The store is asked first: an item reaches the archive before it leaves there.
        let entries = stored(&*cx.records.store, number, most).await?;
        if entries.first().is_none_or(|first| first.number() == number) {
            break entries;
        }
        let extent = Extent::read(&cx.records).await?.unwrap_or_default();
        let start = number.max(extent.first);
        if start >= extent.next {
            break entries;
        }
        let numbers = start..extent.next.min(start + most as u64);
        match archived(cx, numbers.clone()).await? {
            // A running server's backup can have gaps.
            Some(entries) if entries.is_empty() => number = numbers.end,
            Some(entries) => break entries,
            None => {}
        }
    };
    entries.iter().map(Numbered::decode).collect()
}

/// `None` if some have just expired.
async fn archived(cx: &Progress, numbers: Range<u64>) -> Result<Option<Vec<Entry>>> {
    // Another installation's archive would have pages with the same numbers.
    archive::require(cx).await?;
    let (own, wanted) =
        (archive::own(cx)?, numbers.start / PER_PAGE..numbers.end.div_ceil(PER_PAGE));
    let read = try_join_all(wanted.clone().map(|number| Page::read(own, number))).await?;
    if let Some((number, _)) = wanted.zip(&read).find(|(_, page)| page.is_none()) {
        archive::require(cx).await?;
        let extent = Extent::read(&cx.records).await?.unwrap_or_default();
        return if extent.pages().contains(&number) {
            Err(pages::missing(number))
        } else {
            Ok(None)
        };
    }
    let entries = read.iter().flatten().flat_map(Page::entries);
    Ok(Some(entries.filter(|entry| numbers.contains(&entry.number())).collect()))
}

/// Up to this many races that came after a cursor, or else from the oldest that is kept.
pub async fn races_after(
    cx: &Progress,
    cursor: Option<&str>,
    most: usize,
) -> Result<Vec<Numbered>> {
    let (mut races, mut next) = (Vec::new(), None);
    if let Some(cursor) = cursor {
        let number = cursor.split_once('-').and_then(|(number, _)| number.parse::<u64>().ok());
        let why = "`after` is no cursor of the feed";
        let number = number.ok_or_else(|| Error::refused(ErrorCode::BadMessage, why))?;
        match from(cx, number, 1).await?.pop() {
            Some(found) if found.number != number || found.cursor() == cursor => {}
            _ => {
                return Err(expired("that cursor is from another store, or from after its backup"));
            }
        }
        next = Some(number.saturating_add(1));
    }
    while races.len() < most {
        let page = from(cx, next.unwrap_or(0), most - races.len()).await?;
        let Some((first, last)) = page.first().zip(page.last()) else { break };
        if next.replace(last.number + 1).is_some_and(|next| next != first.number)
            && from(cx, 0, 1).await?.first().is_some_and(|oldest| oldest.number >= first.number)
        {
            return Err(expired("results after that cursor are older than retention.results"));
        }
        races.extend(page.into_iter().filter(|found| matches!(found.item.topic, Topic::Race(_))));
    }
    Ok(races)
}

fn expired(why: &str) -> Error {
    Error::refused(ErrorCode::CursorExpired, format!("{why}: start again without `after`"))
}
