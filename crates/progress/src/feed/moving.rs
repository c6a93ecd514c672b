//! Moving the feed's older items to the archive, whole pages at a time.
//!
//! A move is a [`Batch::copy`] and then a [`Batch::release`]. Either can be repeated, also by two
//! nodes at once.

use decant_game::Time;
use decant_store::{Archive, Entry};

use super::{INDEX, MOST_READ, NOTES, Numbered, is_far_ahead, remove, stored};
use crate::archive::Problem;
use crate::archive::pages::{self, Extent, PER_PAGE, Page, Row};
use crate::context::Progress;
use crate::context::archiving::Archiving;
use crate::error::{Error, Result};
use crate::records::Records;

/// How many items share one look at the other nodes.
const BATCH: u64 = 1_024;

/// The oldest entries of the index, on their way out of it.
#[derive(Debug)]
pub struct Batch {
    entries: Vec<Entry>,
    pages: Vec<Page>,
    notes: Vec<Entry>,
    /// That of these pages alone.
    extent: Extent,
}

/// An entry, with its item unless that is damaged.
struct Due {
    entry: Entry,
    found: Option<Numbered>,
}

impl Batch {
    /// `None` unless a whole page is due, or an earlier move has left something behind.
    pub async fn due(cx: &Progress, archiving: &Archiving) -> Result<Option<Self>> {
        let (due, end) = read_due(cx, archiving).await?;
        // Read second, it covers whatever another node has taken from the index meanwhile.
        let before = Extent::read(&cx.records).await?.unwrap_or_default();
        let first = due
            .iter()
            .map(|due| due.entry.number())
            .find(|number| *number >= before.next)
            .unwrap_or(end);
        // Nothing is left between one page and the next, even where a backup had a gap.
        let start = if before.is_empty() { first - first % PER_PAGE } else { before.next };
        let next = (end - end % PER_PAGE).min(start + BATCH).max(start);
        let due: Vec<_> = due.into_iter().take_while(|due| due.entry.number() < next).collect();
        if due.is_empty() && start == next {
            return Ok(None);
        }

        let now = cx.clock.now();
        // A time from a clock that was far ahead would make every race late, and never expire.
        let at = |due: &Due| {
            let at = due.found.as_ref().map(|found| found.item.ready_at());
            at.filter(|at| !is_far_ahead(*at, now)).unwrap_or(now)
        };
        let mut latest = if is_far_ahead(before.latest, now) { now } else { before.latest };
        let page = |number: u64| {
            let own = due.iter().filter(|due| due.entry.number() / PER_PAGE == number);
            let row = |due: &Due| Row {
                number: due.entry.number(),
                at: at(due),
                member: due.entry.member.clone(),
                value: String::from_utf8_lossy(&due.entry.payload).into(),
            };
            let rows: Vec<_> = own.map(row).collect();
            latest = rows.iter().map(|row| row.at).fold(latest, Time::max);
            Page::new(number, latest, rows)
        };
        let pages: Vec<_> = (start / PER_PAGE..next / PER_PAGE).map(page).collect();
        let note = |due: &Due| {
            let time = due.found.as_ref()?.item.topic.noted_for(cx.records.retention.results)?;
            let (member, key) = (due.entry.member.clone(), Entry::key_of((now + time).0));
            Some(Entry { member, key, weight: 0, payload: Vec::new() })
        };
        let notes = due.iter().filter_map(note).collect();
        let oldest = pages.iter().flat_map(|page| &page.rows).next().map_or(now, |row| row.at);
        let extent = Extent { first, next, oldest, latest, swept: start / PER_PAGE };
        let entries = due.into_iter().map(|due| due.entry).collect();
        Ok(Some(Self { entries, pages, notes, extent }))
    }

    /// Whether more are likely to be due already.
    pub fn is_full(&self) -> bool {
        self.pages.len() as u64 * PER_PAGE == BATCH
    }

    pub async fn copy(&self, archive: &Archive) -> Result<(), Problem> {
        pages::write_all(archive, &Vec::from_iter(&self.pages)).await
    }

    /// All that leads to the copies is stored before the entries go.
    pub async fn release(self, records: &Records) -> Result<()> {
        let (store, own) = (&*records.store, &self.extent);
        if !self.notes.is_empty() {
            store.index_replace(NOTES, &self.notes).await?;
        }
        let extend = |extent: &mut Option<Extent>| {
            let extent = extent.get_or_insert_default();
            if extent.next < own.next {
                if extent.is_empty() {
                    (extent.first, extent.oldest) = (extent.first.max(own.first), own.oldest);
                }
                if extent.swept == extent.next / PER_PAGE {
                    extent.swept = extent.swept.max(own.swept);
                }
                (extent.next, extent.latest) = (own.next, own.latest);
            }
            Ok(())
        };
        records.update(pages::ID, extend).await?;
        // In a cluster, the extent and the index may be on different servers.
        store.sync().await?;
        remove(store, INDEX, &self.entries).await
    }
}

/// Takes out of the index what is in the archive too, as a running server's backup may have it.
pub async fn drop_moved(records: &Records) -> Result<()> {
    let next = Extent::read(records).await?.unwrap_or_default().next;
    loop {
        let mut entries = stored(&*records.store, 0, MOST_READ).await?;
        entries.pop();
        entries.retain(|entry| entry.number() < next);
        if entries.is_empty() {
            return Ok(());
        }
        remove(&*records.store, INDEX, &entries).await?;
    }
}

/// The oldest entries for as long as they are due, and the number of one that stays.
async fn read_due(cx: &Progress, archiving: &Archiving) -> Result<(Vec<Due>, u64)> {
    let (now, mut due) = (cx.clock.now(), Vec::<Due>::new());
    // Often nothing is due, which a short read shows.
    let mut most = 2 * PER_PAGE as usize;
    while due.len() as u64 <= BATCH {
        let from = due.last().map_or(0, |last| last.entry.number() + 1);
        let entries = stored(&*cx.records.store, from, most).await?;
        let is_last = entries.len() < most;
        for entry in entries {
            let found = match Numbered::decode(&entry) {
                // It must not hold up the rest.
                Err(Error::Failed(_)) => None,
                found => Some(found?),
            };
            let at = found.as_ref().map_or(Time(0), |found| found.item.ready_at());
            if now < at + archiving.stay() && !is_far_ahead(at, now) {
                return Ok((due, entry.number()));
            }
            due.push(Due { entry, found });
        }
        if is_last {
            break;
        }
        most = MOST_READ;
    }
    // The latest stays, for the numbers to go on from.
    let end = due.pop().map_or(0, |last| last.entry.number());
    Ok((due, end))
}
