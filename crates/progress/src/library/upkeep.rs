//! Bringing what is derived from a puzzle in line with it.

use decant_game::library::{LibraryPuzzle, not_found};
use decant_protocol::{PlayerId, PuzzleId};
use decant_store::Cursor;

use super::catalogue::Change;
use super::{claims, rows};
use crate::accounts::Account;
use crate::context::Progress;
use crate::error::Result;
use crate::outbox::{self, Task};
use crate::records::Kind;

/// After this many, whoever keeps changing it is doing the same.
pub(super) const MOST_ROUNDS: usize = 5;
/// How many puzzles the janitor looks at in a round.
const PAGE: usize = 25;

/// Changes a puzzle and all that follows from it, which the outbox sees through. Gives the puzzle.
pub(crate) async fn change(
    cx: &Progress,
    id: &PuzzleId,
    mut change: impl FnMut(&mut LibraryPuzzle),
) -> Result<LibraryPuzzle> {
    let change = |puzzle: &mut Option<LibraryPuzzle>| {
        change(puzzle.as_mut().ok_or_else(not_found)?);
        Ok(())
    };
    seen_through(cx, id, cx.records.update(id.as_str(), change)).await?;
    super::get(cx, id).await
}

pub(super) async fn delete(cx: &Progress, puzzle: &LibraryPuzzle) -> Result<()> {
    let remove = async {
        claims::release(cx, puzzle).await?;
        cx.records.remove::<LibraryPuzzle>(puzzle.id.as_str()).await
    };
    seen_through(cx, &puzzle.id, remove).await
}

/// Makes a write to a puzzle, and refreshes it even if this node dies in between.
pub(super) async fn seen_through(
    cx: &Progress,
    id: &PuzzleId,
    write: impl Future<Output = Result<()>>,
) -> Result<()> {
    let task = format!("puzzle/{id}/{}", cx.random(|entropy| entropy.text(6)));
    outbox::note_in_case(cx, &task, Task::RefreshPuzzle(id.clone())).await?;
    write.await?;
    refresh(cx, id).await?;
    outbox::remove(cx, &task).await
}

/// Settles whether a new puzzle is a duplicate, counts it, and stores its row. A round that wrote
/// anything is followed by another, since what it wrote may have been out of date.
pub(crate) async fn refresh(cx: &Progress, id: &PuzzleId) -> Result<()> {
    let _turn = cx.library.turn(id).await;
    for _ in 0..MOST_ROUNDS {
        let (mut row, mut wrote) = (None, false);
        if let Some(puzzle) = cx.records.get::<LibraryPuzzle>(id.as_str()).await? {
            let unique = puzzle.status.unique || claims::make(cx, &puzzle).await?;
            let (tally, creator) = tokio::try_join!(
                rows::count(cx, &puzzle),
                cx.records.get_undamaged::<Account>(puzzle.creator.as_str())
            )?;
            let apply = |stored: &mut Option<LibraryPuzzle>| {
                stored.take_if(|own| !unique && !own.status.unique);
                if let Some(LibraryPuzzle { status, tally: counted, .. }) = stored {
                    (status.unique, *counted) = (true, tally);
                    // A ban outlasts the account of a guest who has expired.
                    status.creator_banned =
                        creator.as_ref().map_or(status.creator_banned, |account| account.banned);
                }
                Ok(stored.as_ref().and_then(LibraryPuzzle::row))
            };
            let mut trial = Some(puzzle.clone());
            row = apply(&mut trial)?;
            if trial != Some(puzzle) {
                (row, wrote) = (cx.records.update(id.as_str(), apply).await?, true);
            }
        }
        if !Change::Puzzle(id.clone(), row.map(Box::new)).write(cx).await? && !wrote {
            break;
        }
    }
    Ok(())
}

/// Stores the name that a creator's puzzles are found by.
pub(super) async fn refresh_name(cx: &Progress, creator: &PlayerId) -> Result<()> {
    for _ in 0..MOST_ROUNDS {
        let account = cx.records.get_undamaged::<Account>(creator.as_str()).await?;
        let name = account.filter(Account::is_active).map(|account| account.player.name);
        if !Change::Creator(creator.clone(), name).write(cx).await? {
            break;
        }
    }
    Ok(())
}

/// Refreshes a page of puzzles. That mends what a failed vote or a backup of a running server left
/// behind, and takes the names of expired guests out of searches.
pub(crate) async fn mend(cx: &Progress, from: &mut Option<Cursor>) -> Result<()> {
    let page = cx.records.store.ids(LibraryPuzzle::KIND, from.as_ref(), PAGE).await?;
    *from = page.next;
    let ids: Vec<_> = page.items.iter().map(String::as_str).collect();
    for puzzle in cx.records.get_readable::<LibraryPuzzle>(&ids).await?.into_iter().flatten() {
        refresh(cx, &puzzle.id).await?;
        refresh_name(cx, &puzzle.creator).await?;
    }
    Ok(())
}
