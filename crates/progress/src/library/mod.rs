//! The puzzles that players publish.
//!
//! Two kinds of record are the truth: a puzzle, and one player's part in it. All else is derived
//! from them, by steps that compare and write until nothing differs: a part's rows, the puzzle's
//! counts from those, and its place in the catalogue. So any step can be repeated, on any node.

pub mod catalogue;
mod claims;
pub mod featured;
pub mod lists;
pub mod moderation;
pub mod people;
pub mod plays;
pub mod publishing;
mod rows;
pub(crate) mod upkeep;

use std::time::Duration;

use decant_game::api::{PuzzleEntry, PuzzleState, Role};
use decant_game::groups::Group;
use decant_game::library::{LibraryPuzzle, Play, not_found};
use decant_protocol::{PlayerId, PuzzleId};

pub(crate) use self::claims::{Claim, fingerprint};
use crate::context::Progress;
use crate::error::Result;
use crate::records::{Kind, Retention};
use crate::{challenges, groups};

impl Kind for LibraryPuzzle {
    const KIND: &'static str = "puzzle";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        None
    }
}

impl Kind for Play {
    const KIND: &'static str = "puzzle_play";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        None
    }
}

/// What a player has done with a puzzle, if anything.
pub async fn play_of(cx: &Progress, player: &PlayerId, id: &PuzzleId) -> Result<Option<Play>> {
    cx.records.get(&Play::id(player, id.as_str())).await
}

/// Any puzzle, whoever is asking.
pub async fn get(cx: &Progress, id: &PuzzleId) -> Result<LibraryPuzzle> {
    find(cx, id).await?.ok_or_else(|| not_found().into())
}

async fn find(cx: &Progress, id: &PuzzleId) -> Result<Option<LibraryPuzzle>> {
    let found = cx.records.get::<LibraryPuzzle>(id.as_str()).await?;
    Ok(found.filter(|puzzle| puzzle.status.unique))
}

pub fn state(cx: &Progress, puzzle: &LibraryPuzzle) -> PuzzleState {
    puzzle.state(|daily| challenges::is_open(cx, daily))
}

/// A puzzle that a viewer may know of.
pub async fn shown(
    cx: &Progress,
    id: &PuzzleId,
    viewer: Option<&PlayerId>,
) -> Result<LibraryPuzzle> {
    let puzzle = get(cx, id).await?;
    if !puzzle.is_shown(state(cx, &puzzle), viewer) {
        return Err(not_found().into());
    }
    require_audience(cx, &puzzle, viewer).await.map(|()| puzzle)
}

/// A puzzle that a player may play alone.
pub async fn playable(cx: &Progress, id: &PuzzleId, player: &PlayerId) -> Result<LibraryPuzzle> {
    let puzzle = shown(cx, id, Some(player)).await?;
    if puzzle.is_playable(state(cx, &puzzle), player) {
        Ok(puzzle)
    } else {
        Err(not_found().into())
    }
}

/// A puzzle for a room or an event. If it is a group's, the caller must keep it to that group.
pub async fn raceable(cx: &Progress, id: &PuzzleId) -> Result<LibraryPuzzle> {
    let puzzle = get(cx, id).await?;
    if state(cx, &puzzle) == PuzzleState::Published { Ok(puzzle) } else { Err(not_found().into()) }
}

/// Whether a viewer must not yet see how a puzzle is solved. One that is deleted has no ranks to
/// guard, and one that is to be a daily is refused outright.
pub async fn keeps_back(cx: &Progress, id: &PuzzleId, viewer: Option<&PlayerId>) -> Result<bool> {
    let Some(puzzle) = find(cx, id).await? else { return Ok(false) };
    if puzzle.status.daily.is_some_and(|daily| challenges::is_open(cx, daily)) {
        return Err(not_found().into());
    }
    let Some(viewer) = viewer else { return Ok(true) };
    Ok(!play_of(cx, viewer, id).await?.is_some_and(|play| play.may_see_solutions()))
}

/// A puzzle as a viewer may see it, or without one, as a stranger may.
pub async fn entry(cx: &Progress, id: &PuzzleId, viewer: Option<&PlayerId>) -> Result<PuzzleEntry> {
    let puzzle = shown(cx, id, viewer).await?;
    Ok(entries(cx, &[puzzle], viewer).await?.swap_remove(0))
}

/// One for each puzzle, in order.
pub async fn entries(
    cx: &Progress,
    puzzles: &[LibraryPuzzle],
    viewer: Option<&PlayerId>,
) -> Result<Vec<PuzzleEntry>> {
    let creators: Vec<_> = puzzles.iter().map(|puzzle| puzzle.creator.as_str()).collect();
    let ids =
        viewer.iter().flat_map(|viewer| puzzles.iter().map(|p| Play::id(viewer, p.id.as_str())));
    let ids: Vec<_> = ids.collect();
    let ids: Vec<_> = ids.iter().map(String::as_str).collect();
    let (names, plays) =
        tokio::try_join!(cx.records.names(&creators), cx.records.get_readable::<Play>(&ids))?;
    let (mut plays, mut group, mut entries) = (plays.into_iter(), None::<Group>, Vec::new());
    for (puzzle, name) in puzzles.iter().zip(names) {
        let wanted = puzzle.audience.group();
        if let Some(id) = wanted.filter(|id| group.as_ref().is_none_or(|known| known.id != **id)) {
            group = cx.records.get_undamaged(id.as_str()).await?;
        }
        let made_up = wanted.and(group.as_ref()).and_then(|own| own.made_up_name(&puzzle.creator));
        let (name, play) = (made_up.map_or(name, String::from), plays.next());
        entries.push(puzzle.entry(
            state(cx, puzzle),
            name,
            play.map(Option::unwrap_or_default).as_ref(),
        ));
    }
    Ok(entries)
}

async fn require_audience(
    cx: &Progress,
    puzzle: &LibraryPuzzle,
    viewer: Option<&PlayerId>,
) -> Result<()> {
    match (puzzle.audience.group(), viewer) {
        (Some(_), None) => Err(not_found().into()),
        (Some(group), Some(viewer)) if *viewer != puzzle.creator => {
            groups::get_as(cx, group, viewer, Role::Member).await.map(drop)
        }
        _ => Ok(()),
    }
}
