//! Adding each item once, though it may have left the store since it was first added.
//!
//! The index refuses a member that it has. Of the races that have moved, the store knows only when
//! the latest finished, so a race that finished later is surely not among them. Any other is *late*,
//! as when it is settled again after a crash. It waits in an index of its own until [`admit_late`]
//! has looked for it in the archive, and so no settlement waits for that.

use std::collections::HashSet;

use decant_game::Time;
use decant_protocol::RaceId;
use decant_store::{Archive, Entry, value};

use super::{
    INDEX, INDEXES, Item, LATE, MOST_READ, NOTES, Numbered, RACE, Topic, VERSION, is_far_ahead,
    remove, stored,
};
use crate::archive::pages::{self, Extent};
use crate::archive::{self, AT_ONCE, Problem};
use crate::context::Progress;
use crate::context::archiving::FeedStart;
use crate::error::{Error, Result};
use crate::records::Records;

/// Items move every few seconds, so a second try nearly always gets through.
const MOST_TRIES: usize = 8;

/// Adding it again changes nothing.
pub async fn add(cx: &Progress, item: &Item) -> Result<()> {
    let (store, member, payload) =
        (&cx.records.store, item.topic.member(), value::encode(VERSION, item));
    let is_race = matches!(item.topic, Topic::Race(_));
    let is_late = |start: FeedStart| {
        let latest = start.latest_moved.filter(|latest| !is_far_ahead(*latest, cx.clock.now()));
        is_race && latest.is_some_and(|latest| item.ready_at() <= latest)
    };
    let mut start = known_start(cx).await?;
    if is_late(start) {
        // The archive may have been given up since.
        (start, _) = read_start(cx).await?;
    }
    for _ in 0..MOST_TRIES {
        if is_late(start) {
            return Ok(store.index_append(LATE, &member, &payload).await?);
        }
        let is_noted = !is_race
            && start.latest_moved.is_some()
            && store.index_get(NOTES, &member).await?.is_some();
        if is_noted || store.index_append_while(INDEX, start.oldest, &member, &payload).await? {
            return Ok(());
        }
        (start, _) = read_start(cx).await?;
    }
    Err(Error::Unavailable("the feed is moving to the archive"))
}

/// It never asks the archive, so it doesn't know an ordinary race that has moved there.
pub(crate) async fn has(cx: &Progress, topic: &Topic) -> Result<bool> {
    has_member(cx, &topic.member()).await
}

pub(crate) async fn has_race(cx: &Progress, race: &RaceId) -> Result<bool> {
    has_member(cx, &format!("{RACE}/{race}")).await
}

async fn has_member(cx: &Progress, member: &str) -> Result<bool> {
    let may_have_moved = cx.archiving.is_some() || known_start(cx).await?.latest_moved.is_some();
    for index in if may_have_moved { &INDEXES[..] } else { &[INDEX] } {
        if cx.records.store.index_get(index, member).await?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Numbers some of the late races, unless they have been numbered before.
pub async fn admit_late(cx: &Progress, archive: &Archive) -> Result<(), Problem> {
    let (store, late) = (&*cx.records.store, late(&cx.records).await?);
    let finished = |entry| Numbered::decode(entry).map_or(Time(0), |found| found.item.ready_at());
    let Some(earliest) = late.iter().map(finished).min() else { return Ok(()) };
    let (start, extent) = read_start(cx).await?;
    let mut unmoved: HashSet<_> = late.iter().map(|entry| entry.member.as_str()).collect();
    let mut unread = extent.unwrap_or_default().pages();
    // A page that is missing counts as empty, which those of an unmounted disk must not.
    archive::require(cx).await?;
    while !unread.is_empty() && !unmoved.is_empty() {
        let from = unread.end.saturating_sub(AT_ONCE as u64).max(unread.start);
        let read = pages::read_surviving(archive, from..unread.end).await?;
        for row in read.iter().flat_map(|page| &page.rows) {
            unmoved.remove(row.member.as_str());
        }
        unread.end = if read.iter().any(|page| page.latest < earliest) { 0 } else { from };
    }
    archive::require(cx).await?;
    for Entry { member, payload, .. } in
        late.iter().filter(|entry| unmoved.contains(entry.member.as_str()))
    {
        if !store.index_append_while(INDEX, start.oldest, member, payload).await? {
            // More have moved meanwhile, which the next search covers.
            return Ok(());
        }
    }
    // In a cluster, the two indexes may be on different servers.
    store.sync().await?;
    Ok(remove(store, LATE, &late).await?)
}

/// From now on the feed is what the store has of it.
pub async fn forget_archive(records: &Records) -> Result<()> {
    records.remove::<Extent>(pages::ID).await?;
    loop {
        let late = late(records).await?;
        if late.is_empty() {
            return Ok(());
        }
        for Entry { member, payload, .. } in &late {
            records.store.index_append(INDEX, member, payload).await?;
        }
        remove(&*records.store, LATE, &late).await?;
    }
}

async fn late(records: &Records) -> Result<Vec<Entry>> {
    let window = records.store.index_range(LATE, 0, MOST_READ as u32).await?;
    Ok(window.entries.into_iter().map(|ranked| ranked.entry).collect())
}

/// Spares a node's first race the calls that tell it where the index starts.
pub async fn look_at_start(cx: &Progress) -> Result<()> {
    known_start(cx).await.map(drop)
}

async fn known_start(cx: &Progress) -> Result<FeedStart> {
    let known = *cx.feed_start.lock();
    match known {
        Some(start) => Ok(start),
        None => Ok(read_start(cx).await?.0),
    }
}

/// A move writes the extent before it takes from the index. So the extent is read second, and then
/// covers all that the index lacked.
async fn read_start(cx: &Progress) -> Result<(FeedStart, Option<Extent>)> {
    let oldest = match cx.archiving {
        Some(_) => Some(stored(&*cx.records.store, 0, 1).await?.first().map_or(1, Entry::number)),
        // Nothing moves while a node without an archive runs.
        None => None,
    };
    let extent = Extent::read(&cx.records).await?;
    let start = FeedStart { oldest, latest_moved: extent.as_ref().map(|extent| extent.latest) };
    *cx.feed_start.lock() = Some(start);
    Ok((start, extent))
}
