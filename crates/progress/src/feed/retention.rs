//! Dropping the items that have outlasted `retention.results`, in the store and in the archive.

use decant_game::Time;
use decant_store::{Archive, Entry};

use super::{INDEX, MOST_READ, NOTES, Numbered, remove, stored};
use crate::archive::pages::{self, Extent, PER_PAGE};
use crate::archive::{self, Problem};
use crate::context::Progress;
use crate::error::Result;

/// How many pages are read or deleted between two writes of the extent.
const PAGES: u64 = 64;

/// Removes the store's oldest items for as long as they are due. The latest stays, for the numbers
/// to go on from.
pub(crate) async fn trim(cx: &Progress, has_passed: impl Fn(Time) -> bool) -> Result<()> {
    let store = &*cx.records.store;
    let is_due = |at: Time| has_passed(at + cx.records.retention.results);
    loop {
        let mut entries = stored(store, 0, MOST_READ).await?;
        entries.pop();
        let times = entries.iter().map(|entry| Ok(Numbered::decode(entry)?.item.at));
        let count = count_due(&times.collect::<Result<Vec<_>>>()?, is_due, cx.clock.now());
        let Some(last) = entries[..count].last() else { break };
        // The archive's are older still, and a reader who got those would then skip these.
        let pass = |extent: &mut Option<Extent>| {
            if extent.is_some() || cx.archiving.is_some() {
                let extent = extent.get_or_insert_default();
                extent.first = extent.first.max(last.number() + 1);
            }
            Ok(())
        };
        cx.records.update(pages::ID, pass).await?;
        remove(store, INDEX, &entries[..count]).await?;
    }
    loop {
        let notes = store.index_range(NOTES, 0, MOST_READ as u32).await?.entries;
        let notes = notes.into_iter().map(|ranked| ranked.entry);
        let due: Vec<Entry> = notes.take_while(|note| has_passed(Time(note.number()))).collect();
        if due.is_empty() {
            return Ok(());
        }
        remove(store, NOTES, &due).await?;
    }
}

/// Drops some of the archive's items that are due, and deletes some pages that hold no others.
/// Gives whether there may be more.
pub async fn expire(cx: &Progress, archive: &Archive) -> Result<bool, Problem> {
    let Some(mut extent) = Extent::read(&cx.records).await? else { return Ok(false) };
    let (now, retention, mut has_more) = (cx.clock.now(), cx.records.retention.results, false);
    if !extent.is_empty() && (extent.oldest + retention < now || extent.oldest > now) {
        let confirmed = archive::confirmed(&cx.records, now).await?;
        let (first, oldest) =
            first_kept(cx, archive, &extent, |at| at + retention < confirmed).await?;
        has_more = first >= extent.first + PAGES * PER_PAGE / 2;
        let pass = |extent: &mut Option<Extent>| {
            if let Some(extent) = extent.as_mut().filter(|extent| extent.first <= first) {
                (extent.first, extent.oldest) = (first, oldest);
            }
            Ok(extent.clone().unwrap_or_default())
        };
        extent = cx.records.update(pages::ID, pass).await?;
    }
    let spent = extent.swept..extent.pages().start.min(extent.swept + PAGES);
    if spent.is_empty() {
        return Ok(has_more);
    }
    archive::require(cx).await?;
    pages::delete_all(archive, spent.clone()).await?;
    // Deleting from a disk that isn't mounted succeeds too.
    archive::require(cx).await?;
    let sweep = |extent: &mut Option<Extent>| {
        extent.iter_mut().for_each(|extent| extent.swept = extent.swept.max(spent.end));
        Ok(())
    };
    cx.records.update(pages::ID, sweep).await?;
    Ok(has_more || spent.end < extent.pages().start)
}

/// The number and the time of the first item that stays. A page that is lost goes with the one before it.
async fn first_kept(
    cx: &Progress,
    archive: &Archive,
    extent: &Extent,
    is_due: impl Fn(Time) -> bool,
) -> Result<(u64, Time), Problem> {
    let (all, mut kept) = (extent.pages(), (extent.first, extent.oldest));
    archive::require(cx).await?;
    // Often only part of the first page is due.
    for count in [1, PAGES] {
        let end = all.end.min(all.start + count);
        let read = pages::read_surviving(archive, all.start..end).await?;
        let rows: Vec<_> = read
            .iter()
            .flat_map(|page| &page.rows)
            .filter(|row| row.number >= extent.first)
            .collect();
        let times: Vec<_> = rows.iter().map(|row| row.at).collect();
        if let Some(row) = rows.get(count_due(&times, &is_due, cx.clock.now())) {
            kept = (row.number, row.at);
            break;
        }
        kept.0 = end * PER_PAGE;
    }
    archive::require(cx).await?;
    Ok(kept)
}

/// How many go, from the first. One from a clock that was far ahead goes with those around it.
fn count_due(times: &[Time], is_due: impl Fn(Time) -> bool, now: Time) -> usize {
    let passed = times.iter().take_while(|at| is_due(**at) || **at > now).count();
    times[..passed].iter().rposition(|at| is_due(*at)).map_or(0, |last| last + 1)
}
