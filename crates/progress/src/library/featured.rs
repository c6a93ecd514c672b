//! Each week's featured puzzle: the operator's choice, or else the best liked that hasn't had a turn.

use std::time::Duration;

use decant_game::api::{LibraryPaging, News, PuzzleEntry, PuzzleFilter, Sort};
use decant_game::calendar::Period;
use decant_game::library::{LibraryPuzzle, Shelf};
use decant_game::profile::Profile;
use decant_protocol::{Badge, ChallengeKind, ErrorCode, PlayerId, PuzzleId};
use serde::{Deserialize, Serialize};

use super::{lists, upkeep};
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::records::{Kind, Retention};
use crate::{challenges, inbox};

const MOST_WEEKS_AHEAD: i64 = 52;

/// It is kept under its week's id.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Featured {
    puzzle: Option<PuzzleId>,
}

impl Kind for Featured {
    const KIND: &'static str = "featured_puzzle";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        Some(Duration::from_secs((MOST_WEEKS_AHEAD as u64 + 2) * 7 * 24 * 3600))
    }
}

fn this_week(cx: &Progress) -> Period {
    cx.calendar().current(ChallengeKind::Weekly, cx.clock.now())
}

fn is_public(cx: &Progress, puzzle: &LibraryPuzzle) -> bool {
    puzzle.row().is_some_and(|row| row.is_on(&Shelf::Public, |key| challenges::is_open(cx, key)))
}

/// This week's, if there is one.
pub async fn current(cx: &Progress, viewer: Option<&PlayerId>) -> Result<Option<PuzzleEntry>> {
    let chosen = cx.records.get(this_week(cx).id().as_str()).await?;
    let puzzle = shown(cx, chosen).await?;
    Ok(super::entries(cx, puzzle.as_slice(), viewer).await?.pop())
}

/// Picks this week's unless there is one, and honours its creator once.
pub(crate) async fn settle(cx: &Progress) -> Result<()> {
    let week = this_week(cx).id();
    let mut chosen = cx.records.get::<Featured>(week.as_str()).await?;
    if chosen.is_none()
        && let Some(best) = best_unfeatured(cx).await?
    {
        let own = Featured { puzzle: Some(best) };
        chosen = cx.records.create(week.as_str(), &own).await?.or(Some(own));
    }
    let puzzle = shown(cx, chosen).await?;
    if let Some(puzzle) = puzzle.filter(|own| own.status.featured.as_ref() != Some(&week)) {
        honour(cx, &puzzle).await?;
        upkeep::change(cx, &puzzle.id, |own| own.status.featured = Some(week.clone())).await?;
    }
    Ok(())
}

/// The chosen puzzle, unless it has left the public lists since.
async fn shown(cx: &Progress, chosen: Option<Featured>) -> Result<Option<LibraryPuzzle>> {
    let Some(id) = chosen.and_then(|chosen| chosen.puzzle) else { return Ok(None) };
    Ok(super::find(cx, &id).await?.filter(|puzzle| is_public(cx, puzzle)))
}

/// Features a puzzle, or none, in a week such as `2027-W02` or else in this one. Gives the week.
pub async fn choose(cx: &Progress, puzzle: Option<PuzzleId>, week: Option<&str>) -> Result<Period> {
    let now = this_week(cx);
    let week = week.map_or(Some(now), |week| Period::parse(&week.trim().to_uppercase()));
    let is_ahead = |week: &Period| (now..=now.after(MOST_WEEKS_AHEAD)).contains(week);
    let Some(week) = week.filter(|week| week.is_weekly() && is_ahead(week)) else {
        let why = format!("give a week from {} to a year ahead, written like that", now.id());
        return Err(Error::refused(ErrorCode::BadMessage, why));
    };
    if let Some(id) = &puzzle
        && !is_public(cx, &super::get(cx, id).await?)
    {
        let why = "only a puzzle that is in the public lists can be featured";
        return Err(Error::refused(ErrorCode::NotAllowed, why));
    }
    cx.records.set(week.id().as_str(), &Featured { puzzle }).await?;
    if week == now {
        settle(cx).await?;
    }
    Ok(week)
}

async fn best_unfeatured(cx: &Progress) -> Result<Option<PuzzleId>> {
    let top = PuzzleFilter { sort: Sort::Top, ..PuzzleFilter::default() };
    let paging = LibraryPaging { limit: Some(u64::MAX), after: None };
    let mut best = lists::puzzles(cx, Shelf::Public, top, &paging).await?.items.into_iter();
    let is_due =
        |own: &LibraryPuzzle| own.status.featured.is_none() && own.tally.deserves_featuring();
    Ok(best.find(is_due).map(|puzzle| puzzle.id))
}

async fn honour(cx: &Progress, puzzle: &LibraryPuzzle) -> Result<()> {
    let award = |profile: &mut Profile| Ok(profile.badges.insert(Badge::FeaturedCreator));
    match cx.records.change_profile(&puzzle.creator, award).await {
        // Its creator may have expired, and the puzzle is featured all the same.
        Err(error) if !error.is_transient() => return Ok(()),
        awarded => awarded?,
    };
    // Dated by the week, so that two nodes which do this at once tell them once.
    let began = cx.calendar().ends(this_week(cx).after(-1));
    let news = News::PuzzleFeatured { puzzle: puzzle.id.clone(), title: puzzle.title.clone() };
    inbox::deliver(cx, &puzzle.creator, began, None, news).await
}
