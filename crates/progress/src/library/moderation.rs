//! What the operator does with a puzzle, and the reports that lead to it.

use decant_game::api::{Creator, LibraryPage, LibraryPaging, News, PuzzleReport};
use decant_game::library::{LibraryPuzzle, Report};
use decant_protocol::PuzzleId;

use super::rows::{self, RowKind};
use super::{lists, upkeep};
use crate::context::Progress;
use crate::error::Result;
use crate::inbox;

/// What the operator makes of a puzzle. Each deals with its reports so far.
#[derive(Clone, Debug)]
pub enum Ruling {
    /// With a reason for its creator.
    Hide(Option<String>),
    Restore,
    Approve,
    /// Leaves it as it is.
    Dismiss,
}

/// Its creator hears of it, if it changes who can play the puzzle.
pub async fn rule(cx: &Progress, id: &PuzzleId, ruling: Ruling) -> Result<LibraryPuzzle> {
    let (before, now) = (super::get(cx, id).await?.status, cx.clock.now());
    let apply = |LibraryPuzzle { status, .. }: &mut LibraryPuzzle| {
        status.reviewed = now.max(status.reviewed.plus(1));
        match &ruling {
            Ruling::Hide(reason) => (status.hidden, status.hidden_reason) = (true, reason.clone()),
            Ruling::Restore => (status.hidden, status.hidden_reason) = (false, None),
            Ruling::Approve => status.pending = false,
            Ruling::Dismiss => {}
        }
    };
    let after = upkeep::change(cx, id, apply).await?;
    let (puzzle, title, status) = (id.clone(), after.title.clone(), &after.status);
    let news = if status.hidden && !before.hidden {
        News::PuzzleHidden { puzzle, title, reason: status.hidden_reason.clone() }
    } else if (before.hidden || before.pending) && !status.hidden && !status.pending {
        News::PuzzleApproved { puzzle, title }
    } else {
        return Ok(after);
    };
    inbox::deliver(cx, &after.creator, now, None, news).await.map(|()| after)
}

/// Latest first.
pub async fn reports(
    cx: &Progress,
    id: &PuzzleId,
    paging: &LibraryPaging,
) -> Result<LibraryPage<PuzzleReport>> {
    let (reviewed, offset) = (super::get(cx, id).await?.status.reviewed, lists::offset(paging)?);
    let (found, total) =
        rows::page::<Report>(cx, id, RowKind::Report, offset, paging.limit()).await?;
    let ids: Vec<_> = found.iter().map(|(player, _)| player.as_str()).collect();
    let (names, next) = (cx.records.names(&ids).await?, lists::next(offset, found.len(), total));
    let items = found.into_iter().zip(names);
    let items = items.map(|((id, report), name)| report.view(Creator { id, name }, reviewed));
    Ok(LibraryPage { items: items.collect(), next })
}
