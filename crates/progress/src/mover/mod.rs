//! Moving replays, and rooms' [histories], from the store to the archive.
//!
//! A node moves those that it stored itself, which costs the store nothing to keep track of. When
//! nodes come or go, each also [scans](Scan) a share of the store for what nobody remembers.
//!
//! A move is a [`copy`] and then a [`release`]. Either can be repeated, also by two nodes at once.

pub mod histories;

use std::time::Duration;

use decant_game::Time;
use decant_game::entropy::SYMBOLS;
use decant_game::history::History;
use decant_game::replay::Replay;
use decant_protocol::RaceId;
use decant_store::{Cursor, Record, Version, value};
use futures::{StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use tokio::sync::Mutex;

use crate::archive::expiry::{self, Share};
use crate::archive::{self, AT_ONCE, Outline, Problem, Shelf, Whole};
use crate::context::Progress;
use crate::context::archiving::{Archiving, Schedule};
use crate::error::{Error, Result};
use crate::parts::{self, Long};
use crate::records::{Kind, unreadable};

/// How many replays share one look at the other nodes, and one list of when they expire.
pub const BATCH: usize = 256;
/// How long a scan leaves a replay to the node that stored it, in case that one is still there.
const HEAD_START: Duration = Duration::from_secs(8);

/// All that a move needs to understand of a replay.
#[derive(Deserialize)]
struct Facts {
    started_ms: u64,
    duration_ms: u64,
    #[serde(default)]
    parts: usize,
}

/// A replay that is in the archive, and still in the store.
#[derive(Debug)]
pub struct Copied {
    race: RaceId,
    version: Version,
    parts: usize,
}

/// A walk through one node's share of the ids.
#[derive(Debug)]
pub struct Scan {
    shelf: Shelf,
    from: Option<Cursor>,
    until: Option<String>,
}

/// How many of this node's replays are due, and not yet moved.
pub fn waiting(cx: &Progress, archiving: &Archiving) -> usize {
    archiving.schedule.lock().due(cx.clock.now()).count()
}

/// The next batch.
pub fn due(cx: &Progress, archiving: &Archiving) -> Vec<RaceId> {
    archiving.schedule.lock().due(cx.clock.now()).take(BATCH).cloned().collect()
}

/// Whether this node has forgotten some for lack of room, which all must now scan for.
pub fn needs_scan(cx: &Progress, archiving: &Archiving) -> bool {
    let ask = |shelf| schedule(archiving, shelf).take_left_out(cx.clock.now());
    Shelf::ALL.map(ask).contains(&true)
}

/// Gives those that were copied, and why another wasn't. That one stays due.
pub async fn copy(
    cx: &Progress,
    archiving: &Archiving,
    races: Vec<RaceId>,
) -> Result<(Vec<Copied>, Option<Problem>), Problem> {
    let read = |race: RaceId| async move {
        let found = head(cx, &race).await?;
        if found.is_none() {
            archiving.schedule.lock().remove(&race);
        }
        Ok::<_, Error>(found.map(|(record, facts)| (race, record, facts.parts)))
    };
    let heads: Vec<_> = stream::iter(races).map(read).buffered(AT_ONCE).try_collect().await?;
    let heads: Vec<_> = heads.into_iter().flatten().collect();
    let now = archive::confirmed(&cx.records, cx.clock.now()).await?;
    let expires = |record: &Record| now + record.ttl.unwrap_or(cx.records.retention.replays);
    let notes = heads
        .iter()
        .map(|(race, record, _)| (Shelf::Replays, race.to_string(), expires(record)))
        .collect();
    expiry::note(&archiving.archive, notes).await?;

    let one_long_at_a_time = &Mutex::new(());
    let write = |(race, record, parts): (RaceId, Record, usize)| {
        let (expires, Record { version, value, .. }) = (expires(&record), record);
        async move {
            let _turn = if parts > 1 { Some(one_long_at_a_time.lock().await) } else { None };
            let whole =
                Whole { shelf: Shelf::Replays, id: race.to_string(), expires, values: vec![value] };
            match write_with_parts(cx, archiving, whole, parts).await {
                Err(Problem::Other(error)) if !error.is_transient() => {
                    tracing::error!(%race, %error, "a replay can't be archived");
                    archiving.schedule.lock().remove(&race);
                    Err(Problem::Other(error))
                }
                written => written.map(|()| Copied { race, version, parts }),
            }
        }
    };
    let outcomes: Vec<_> = stream::iter(heads).map(write).buffer_unordered(AT_ONCE).collect().await;
    let problem = outcomes.iter().find_map(|outcome| outcome.as_ref().err()).cloned();
    Ok((outcomes.into_iter().flatten().collect(), problem))
}

/// Takes replays out of the store. The parts go first, since only the record leads to them.
pub async fn release(cx: &Progress, archiving: &Archiving, copied: Vec<Copied>) -> Result<()> {
    let release = |Copied { race, version, parts }| async move {
        parts::delete_parts::<Replay>(cx, race.as_str(), parts).await?;
        // After a conflict, it has been stored again by a node that will move it again.
        let _ = cx.records.store.delete(Replay::KIND, race.as_str(), version).await?;
        archiving.schedule.lock().remove(&race);
        Ok::<_, Error>(())
    };
    stream::iter(copied).map(release).buffer_unordered(AT_ONCE).try_collect().await
}

impl Scan {
    pub fn of(shelf: Shelf, Share { nth, of }: Share) -> Self {
        let start = |nth: usize| {
            let (at, base) = (nth * SYMBOLS.len().pow(2) / of, SYMBOLS.len());
            let prefix = || [at / base, at % base].map(|digit| char::from(SYMBOLS[digit]));
            (nth > 0 && nth < of).then(|| String::from_iter(prefix()))
        };
        Self { shelf, from: start(nth).as_deref().map(Cursor::at_record), until: start(nth + 1) }
    }

    /// Whether it must wait for some to move, before there is room for more.
    pub fn is_held_up(&self, cx: &Progress, archiving: &Archiving) -> bool {
        schedule(archiving, self.shelf).is_jammed(cx.clock.now())
    }

    /// Schedules one more page of ids. Gives whether that was the last.
    pub async fn step(&mut self, cx: &Progress, archiving: &Archiving) -> Result<bool> {
        let (shelf, kind) = (self.shelf, kind(self.shelf));
        let page = cx.records.store.ids(kind, self.from.as_ref(), BATCH).await?;
        let is_ours = |id: &&String| self.until.as_ref().is_none_or(|until| *id < until);
        let is_last = page.next.is_none() || page.items.last().is_some_and(|id| !is_ours(&id));
        let ours = page.items.iter().filter(is_ours).filter(|id| archive::can_hold(id));
        let mut races: Vec<RaceId> = ours.map(|id| id.as_str().into()).collect();
        races.retain(|race| !schedule(archiving, shelf).has(race));
        let add = |race: RaceId| async move {
            let due = match shelf {
                Shelf::Replays => head(cx, &race).await?.map(|(_, facts)| {
                    Time(facts.started_ms).plus(facts.duration_ms) + archiving.after
                }),
                // Its move puts it off if it must.
                Shelf::Histories => Some(cx.clock.now()),
            };
            if let Some(due) = due {
                schedule(archiving, shelf).add(race, due + HEAD_START);
            }
            Ok::<_, Error>(())
        };
        stream::iter(races).map(add).buffer_unordered(AT_ONCE).try_collect::<()>().await?;
        self.from = page.next;
        Ok(is_last)
    }
}

/// The kind that a shelf's records have in the store.
pub fn kind(shelf: Shelf) -> &'static str {
    match shelf {
        Shelf::Replays => Replay::KIND,
        Shelf::Histories => History::KIND,
    }
}

fn schedule(archiving: &Archiving, shelf: Shelf) -> parking_lot::MutexGuard<'_, Schedule> {
    match shelf {
        Shelf::Replays => archiving.schedule.lock(),
        Shelf::Histories => archiving.histories.lock(),
    }
}

/// A replay's record, unless it has gone or this release can't read it. Then it stays in the store.
async fn head(cx: &Progress, race: &RaceId) -> Result<Option<(Record, Facts)>> {
    let read = async {
        let id = race.as_str();
        let Some(record) = parts::split_record::<Replay>(cx, id).await? else { return Ok(None) };
        let facts = value::decode(Replay::VERSION, &record.value);
        Ok::<_, Error>(Some((record, facts.map_err(|cause| unreadable::<Replay>(id, &cause))?)))
    };
    match read.await {
        Err(error) if !error.is_transient() => {
            tracing::warn!(%error, "a replay is not archived");
            Ok(None)
        }
        read => read,
    }
}

async fn write_with_parts(
    cx: &Progress,
    Archiving { archive, .. }: &Archiving,
    mut whole: Whole,
    parts: usize,
) -> Result<(), Problem> {
    for nth in 0..parts {
        match parts::stored_part::<Replay>(cx, &whole.id, nth).await? {
            Some(part) => whole.values.push(part),
            // An earlier move got as far as this.
            None if Outline::read(archive, whole.shelf, &whole.id).await?.is_some() => {
                return Ok(());
            }
            None => return Err(Error::failed(format_args!("it lacks a {}", Replay::PART)).into()),
        }
    }
    whole.write(archive).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shares_of_any_number_of_nodes_meet_and_have_no_ends() {
        for of in [1, 2, 3, 16, 1_000] {
            let scans: Vec<_> =
                (0..of).map(|nth| Scan::of(Shelf::Replays, Share { nth, of })).collect();
            assert!(scans[0].from.is_none() && scans[of - 1].until.is_none());
            for pair in scans.windows(2) {
                let border = pair[0].until.as_deref().unwrap();
                assert_eq!(pair[1].from, Some(Cursor::at_record(border)));
                assert!(pair[1].until.as_deref().is_none_or(|next| border < next));
            }
        }
    }
}
