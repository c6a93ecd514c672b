//! Pages of puzzles, and the board of creators.

use decant_game::api::{CreatorRank, LibraryPage, LibraryPaging, PuzzleEntry, PuzzleFilter};
use decant_game::library::{LibraryPuzzle, Position, Query, Shelf};
use decant_protocol::{ErrorCode, PlayerId};

use super::catalogue;
use crate::challenges;
use crate::context::Progress;
use crate::error::{Error, Result};

/// No title or name is as long.
const LONGEST_SEARCH: usize = 200;

/// The caller has made sure that the viewer may look at the shelf.
pub async fn entries(
    cx: &Progress,
    shelf: Shelf,
    filter: PuzzleFilter,
    paging: &LibraryPaging,
    viewer: Option<&PlayerId>,
) -> Result<LibraryPage<PuzzleEntry>> {
    let LibraryPage { items, next } = puzzles(cx, shelf, filter, paging).await?;
    Ok(LibraryPage { items: super::entries(cx, &items, viewer).await?, next })
}

pub async fn puzzles(
    cx: &Progress,
    shelf: Shelf,
    filter: PuzzleFilter,
    paging: &LibraryPaging,
) -> Result<LibraryPage<LibraryPuzzle>> {
    if filter.search.as_ref().is_some_and(|text| text.chars().count() > LONGEST_SEARCH) {
        let why = format!("`search` has at most {LONGEST_SEARCH} characters");
        return Err(Error::refused(ErrorCode::BadMessage, why));
    }
    let after = paging.after.as_deref().map(|text| Position::parse(text).ok_or_else(no_cursor));
    let query = Query { shelf, filter, after: after.transpose()?, limit: paging.limit() + 1 };
    let is_open = |daily| challenges::is_open(cx, daily);
    let mut found = catalogue::read(cx, |catalogue| catalogue.find(&query, is_open)).await?;
    let has_more = found.len() == query.limit;
    found.truncate(paging.limit());
    let ids: Vec<_> = found.iter().map(|place| place.id.as_str()).collect();
    let stored = cx.records.get_readable::<LibraryPuzzle>(&ids).await?.into_iter().flatten();
    // A puzzle is hidden the moment that its record says so, even if its row is yet to follow.
    let is_listed =
        |own: &LibraryPuzzle| own.row().is_some_and(|row| row.is_on(&query.shelf, is_open));
    let next = found.last().filter(|_| has_more).map(Position::to_string);
    Ok(LibraryPage { items: stored.filter(is_listed).collect(), next })
}

pub async fn creators(cx: &Progress, paging: &LibraryPaging) -> Result<LibraryPage<CreatorRank>> {
    let (offset, limit) = (offset(paging)?, paging.limit());
    let mut found: Vec<_> = catalogue::read(cx, |catalogue| {
        let page = catalogue.creators().skip(offset as usize).take(limit + 1);
        page.map(|(id, totals)| (id.clone(), totals)).collect()
    })
    .await?;
    let known = offset + found.len() as u64;
    found.truncate(limit);
    let ids: Vec<_> = found.iter().map(|(id, _)| id.as_str()).collect();
    let names = cx.records.names(&ids).await?;
    let next = next(offset, found.len(), known);
    let rows = found.into_iter().zip(names).zip(offset + 1..);
    let items = rows.map(|(((id, totals), name), rank)| CreatorRank { rank, id, name, totals });
    Ok(LibraryPage { items: items.collect(), next })
}

/// For a list whose `next` counts the rows so far.
pub(super) fn offset(paging: &LibraryPaging) -> Result<u64> {
    let offset = paging.after.as_deref().map_or(Ok(0), str::parse::<u32>);
    offset.map(u64::from).map_err(|_| no_cursor())
}

pub(super) fn next(offset: u64, shown: usize, total: u64) -> Option<String> {
    Some(offset + shown as u64).filter(|next| *next < total).map(|next| next.to_string())
}

fn no_cursor() -> Error {
    Error::refused(ErrorCode::BadMessage, "`after` is no `next` of this list")
}
