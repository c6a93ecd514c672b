//! The rows that players' parts in a puzzle come to: its plays, votes, runs and reports.
//!
//! Puzzles share 32 indexes, since the store's indexes are listed by name. A row's key is its
//! puzzle, its kind and its place, so that each count and each leaderboard is one range of keys.

use decant_game::Time;
use decant_game::api::BestRun;
use decant_game::library::{LibraryPuzzle, LibraryRun, Play, Tally};
use decant_protocol::{PlayerId, PuzzleId};
use decant_store::{Entry, Slice, value};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::context::Progress;
use crate::error::{Error, Result};

const VERSION: u32 = 1;

/// Each is one byte of a key.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub(super) enum RowKind {
    Played = b'p',
    Solved = b's',
    Up = b'u',
    Down = b'd',
    Run = b'r',
    BotRun = b'b',
    Report = b'x',
}

impl RowKind {
    pub(super) fn run(bot: bool) -> Self {
        if bot { Self::BotRun } else { Self::Run }
    }
}

fn index(id: &PuzzleId) -> String {
    format!("library/{}", id.as_str().chars().next().unwrap_or('0'))
}

fn key(id: &PuzzleId, kind: u8, place: &[u8]) -> Vec<u8> {
    [id.as_str().as_bytes(), &[kind], place].concat()
}

fn member(id: &PuzzleId, kind: RowKind, player: &PlayerId) -> String {
    format!("{id}/{}/{player}", char::from(kind as u8))
}

/// It ends with the player, so that no two share a rank.
fn place_of_run(LibraryRun { run, finished_at }: &LibraryRun, player: &PlayerId) -> Vec<u8> {
    let numbers = [run.time_ms, run.moves.into(), finished_at.0].map(u64::to_be_bytes);
    [numbers.as_flattened(), player.as_str().as_bytes()].concat()
}

/// The latest comes first.
fn place_of_report(at: Time) -> Vec<u8> {
    (u64::MAX - at.0).to_be_bytes().into()
}

/// Makes a player's rows those of this part. Gives whether it wrote anything.
pub(super) async fn write(
    cx: &Progress,
    id: &PuzzleId,
    player: &PlayerId,
    bot: bool,
    play: &Play,
) -> Result<bool> {
    let bare = |is_there: bool| (is_there && !play.author).then(|| (vec![], Value::Null));
    let run = |is_there: bool| {
        let best = play.best.as_ref().filter(|_| is_there);
        best.map(|best| (place_of_run(best, player), json!((player, &best.run))))
    };
    let report = play.report.as_ref().map(|own| (place_of_report(own.at), json!((player, own))));
    let wanted = [
        (RowKind::Played, bare(play.played)),
        (RowKind::Solved, bare(play.solved.is_some())),
        (RowKind::Up, bare(play.vote == Some(true))),
        (RowKind::Down, bare(play.vote == Some(false))),
        (RowKind::Run, run(!bot)),
        (RowKind::BotRun, run(bot)),
        (RowKind::Report, report),
    ];
    let members: Vec<_> = wanted.iter().map(|(kind, _)| member(id, *kind, player)).collect();
    let members: Vec<_> = members.iter().map(String::as_str).collect();
    let (store, index) = (&cx.records.store, index(id));
    let stored = store.index_get_many(&index, &members).await?;
    let (mut fresh, mut gone) = (Vec::new(), Vec::new());
    for (((kind, row), member), stored) in wanted.into_iter().zip(members).zip(stored) {
        let entry = row.map(|(place, payload)| {
            let (key, payload) = (key(id, kind as u8, &place), value::encode(VERSION, &payload));
            Entry { member: member.into(), key, weight: 0, payload }
        });
        match entry {
            entry if entry == stored.map(|ranked| ranked.entry) => {}
            Some(entry) => fresh.push(entry),
            None => gone.push(member),
        }
    }
    for member in &gone {
        store.index_remove(&index, member).await?;
    }
    if !fresh.is_empty() {
        store.index_replace(&index, &fresh).await?;
    }
    Ok(!gone.is_empty() || !fresh.is_empty())
}

pub(super) async fn count(cx: &Progress, puzzle: &LibraryPuzzle) -> Result<Tally> {
    let (id, reviewed) = (&puzzle.id, place_of_report(puzzle.status.reviewed));
    let (plays, solvers, up, down, reports) = tokio::try_join!(
        count_of(cx, id, RowKind::Played),
        count_of(cx, id, RowKind::Solved),
        count_of(cx, id, RowKind::Up),
        count_of(cx, id, RowKind::Down),
        count_before(cx, id, RowKind::Report, &reviewed),
    )?;
    Ok(Tally { plays, solvers, up, down, reports })
}

pub(super) async fn count_of(cx: &Progress, id: &PuzzleId, kind: RowKind) -> Result<u64> {
    Ok(slice(cx, id, kind, 0, 0).await?.len)
}

/// Some runs or reports, each with its player, and how many there are in all.
pub(super) async fn page<T: DeserializeOwned>(
    cx: &Progress,
    id: &PuzzleId,
    kind: RowKind,
    offset: u64,
    limit: usize,
) -> Result<(Vec<(PlayerId, T)>, u64)> {
    let Slice { entries, len } = slice(cx, id, kind, offset, limit as u32).await?;
    Ok((entries.iter().map(decode).collect::<Result<_>>()?, len))
}

/// A player's rank, from 1, and their run.
pub(super) async fn rank(
    cx: &Progress,
    id: &PuzzleId,
    kind: RowKind,
    player: &PlayerId,
) -> Result<Option<(u64, BestRun)>> {
    let found = cx.records.store.index_get(&index(id), &member(id, kind, player)).await?;
    let Some(found) = found else { return Ok(None) };
    let place = found.entry.key.get(key(id, 0, &[]).len()..).unwrap_or_default();
    Ok(Some((count_before(cx, id, kind, place).await? + 1, decode(&found.entry)?.1)))
}

async fn slice(
    cx: &Progress,
    id: &PuzzleId,
    kind: RowKind,
    offset: u64,
    limit: u32,
) -> Result<Slice> {
    let (from, to) = (key(id, kind as u8, &[]), key(id, kind as u8 + 1, &[]));
    Ok(cx.records.store.index_between(&index(id), &from[..]..&to[..], offset, limit).await?)
}

async fn count_before(cx: &Progress, id: &PuzzleId, kind: RowKind, place: &[u8]) -> Result<u64> {
    let (from, to) = (key(id, kind as u8, &[]), key(id, kind as u8, place));
    Ok(cx.records.store.index_between(&index(id), &from[..]..&to[..], 0, 0).await?.len)
}

fn decode<T: DeserializeOwned>(entry: &Entry) -> Result<(PlayerId, T)> {
    value::decode(VERSION, &entry.payload).map_err(|cause| Error::unreadable("a row", &cause))
}
