//! Checking a draft, publishing it, and what its creator may do with it afterwards.

use decant_game::api::{
    FaultCode, Publishing, PuzzleCheck, PuzzleEntry, PuzzleState, Role, Verdict,
};
use decant_game::games::{Deal, NoDeal, Puzzle};
use decant_game::library::{Audience, LibraryPuzzle, Play, Status, Tally};
use decant_game::profile::Profile;
use decant_protocol::{Badge, Cause, ErrorCode, PlayerId, PuzzleId, Refusal};

use super::{claims, plays, upkeep};
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::solvers::Lane;
use crate::{feed, groups, own_puzzles};

/// A puzzle that its author has been seen to solve, under a title that has been checked.
#[derive(Debug)]
pub struct Submission {
    pub title: String,
    pub puzzle: Puzzle,
    pub audience: Audience,
}

/// Says what a search of so many states makes of a draft. All of the work is in the editors' lane.
pub async fn check(
    cx: &Progress,
    puzzle: Puzzle,
    states: u64,
    caller: Option<&PlayerId>,
) -> Result<PuzzleCheck> {
    let read = PuzzleCheck { puzzle: Some(puzzle.to_data(None)), ..PuzzleCheck::default() };
    match own_puzzles::refuse_open_challenge(cx, &puzzle, Lane::Edit).await {
        Err(Error::Refused(why)) => return Ok(read.faulted(FaultCode::OpenChallenge, why)),
        other => other?,
    }
    let limits = cx.settings().solver_limits();
    let limits = limits.clone().with_max_states(limits.max_states.min(states));
    let search = move || {
        let rated = |deal: Deal| (deal.par(), deal.estimate(), deal.category());
        (puzzle.deal(&limits).map(rated), claims::fingerprint(&puzzle))
    };
    let (found, fingerprint) = cx.solvers.run_soon(Lane::Edit, search).await?;
    let judged = |verdict| PuzzleCheck { verdict: Some(verdict), ..read.clone() };
    let check = match found {
        Ok((par, difficulty, category)) => PuzzleCheck {
            par: Some(par),
            difficulty: Some(difficulty),
            category,
            ..judged(Verdict::Solvable)
        },
        Err(NoDeal::TooHard(_)) => judged(Verdict::Limit),
        Err(why @ NoDeal::Unsolvable) => {
            return Ok(judged(Verdict::Unsolvable).faulted(FaultCode::Unsolvable, why));
        }
        Err(why @ NoDeal::AlreadySolved) => return Ok(read.faulted(FaultCode::AlreadySolved, why)),
        Err(why) => return Ok(read.faulted(FaultCode::Malformed, why)),
    };
    Ok(match claims::duplicate(cx, &fingerprint, caller).await? {
        Some(why) => PuzzleCheck { duplicate_of: why.puzzle.as_deref().cloned(), ..check }
            .faulted(FaultCode::Duplicate, why),
        None => check,
    })
}

/// `allow` is asked only for a puzzle that would otherwise be published.
pub async fn publish(
    cx: &Progress,
    creator: &PlayerId,
    Submission { title, puzzle, audience }: Submission,
    publishing: Publishing,
    allow: impl FnOnce() -> Result<(), Refusal>,
) -> Result<PuzzleEntry> {
    require_publishing(publishing)?;
    require_member(cx, &audience, creator).await?;
    let dealt = own_puzzles::deal(cx, puzzle).await?;
    let describe = move || (claims::fingerprint(&dealt.puzzle()), dealt.estimate(), dealt);
    let (fingerprint, estimate, dealt) = cx.solvers.run_soon(Lane::Edit, describe).await?;
    if let Some(refusal) = claims::duplicate(cx, &fingerprint, Some(creator)).await? {
        return Err(refusal.into());
    }
    allow()?;
    let puzzle = LibraryPuzzle {
        id: cx.random(|entropy| entropy.puzzle_id()),
        title,
        creator: creator.clone(),
        created: cx.clock.now(),
        dealt,
        fingerprint,
        estimate,
        audience,
        status: Status { pending: publishing == Publishing::Approval, ..Status::default() },
        tally: Tally::default(),
    };
    if !add(cx, &puzzle).await? {
        let refusal = claims::duplicate(cx, &puzzle.fingerprint, Some(creator)).await?;
        return Err(refusal.unwrap_or_else(claims::refusal).into());
    }
    let award = |profile: &mut Profile| Ok(profile.badges.insert(Badge::PuzzleCreator));
    cx.records.change_profile(creator, award).await?;
    submit(cx, &puzzle).await?;
    super::entry(cx, &puzzle.id, Some(creator)).await
}

/// Stores a new puzzle, and gives whether it is the only one of its description.
async fn add(cx: &Progress, puzzle: &LibraryPuzzle) -> Result<bool> {
    let (id, creator) = (&puzzle.id, &puzzle.creator);
    let part = Play::id(creator, id.as_str());
    // First, so that a ban or a deletion finds it.
    cx.records.create(&part, &Play { author: true, ..Play::default() }).await?;
    upkeep::refresh_name(cx, creator).await?;
    let create = async { cx.records.create(id.as_str(), puzzle).await.map(drop) };
    upkeep::seen_through(cx, id, create).await?;
    plays::refresh(cx, id, creator).await?;
    let is_unique = super::find(cx, id).await?.is_some();
    if !is_unique {
        cx.records.remove::<Play>(&part).await?;
    }
    Ok(is_unique)
}

/// Where approval is needed, it is needed again for a new title or a wider audience.
pub async fn change(
    cx: &Progress,
    id: &PuzzleId,
    creator: &PlayerId,
    title: Option<String>,
    audience: Option<Audience>,
    publishing: Publishing,
) -> Result<PuzzleEntry> {
    own(cx, id, creator).await?;
    if title.is_some() || audience == Some(Audience::Public) {
        require_publishing(publishing)?;
    }
    if let Some(audience) = &audience {
        require_member(cx, audience, creator).await?;
    }
    let apply = |puzzle: &mut LibraryPuzzle| {
        let title = title.clone().filter(|title| *title != puzzle.title);
        let audience = audience.clone().filter(|audience| *audience != puzzle.audience);
        let is_news = title.is_some() || audience == Some(Audience::Public);
        puzzle.status.pending |= is_news && publishing == Publishing::Approval;
        title.into_iter().for_each(|title| puzzle.title = title);
        audience.into_iter().for_each(|audience| puzzle.audience = audience);
    };
    submit(cx, &upkeep::change(cx, id, apply).await?).await?;
    super::entry(cx, id, Some(creator)).await
}

pub async fn delete(cx: &Progress, id: &PuzzleId, creator: &PlayerId) -> Result<()> {
    let puzzle = own(cx, id, creator).await?;
    let is_scheduled = super::state(cx, &puzzle) == PuzzleState::Scheduled;
    upkeep::delete(cx, &puzzle).await?;
    // Its daily goes ahead, and must still know who has seen it.
    if is_scheduled {
        Ok(())
    } else {
        cx.records.remove::<Play>(&Play::id(creator, id.as_str())).await
    }
}

/// Tells the operator's webhooks of a puzzle that waits for approval.
async fn submit(cx: &Progress, puzzle: &LibraryPuzzle) -> Result<()> {
    let topic = feed::Topic::Submitted(puzzle.id.clone(), puzzle.status.reviewed);
    if puzzle.status.pending && !puzzle.status.hidden {
        feed::add(cx, &feed::Item { at: cx.clock.now(), topic }).await?;
    }
    Ok(())
}

async fn own(cx: &Progress, id: &PuzzleId, player: &PlayerId) -> Result<LibraryPuzzle> {
    let puzzle = super::shown(cx, id, Some(player)).await?;
    if puzzle.creator != *player {
        return Err(Error::refused(ErrorCode::NotAllowed, "only a puzzle's creator may do that"));
    }
    Ok(puzzle)
}

fn require_publishing(publishing: Publishing) -> Result<()> {
    if publishing == Publishing::Closed {
        return Err(Error::refused(ErrorCode::NotAllowed, "this server takes no new puzzles")
            .because(Cause::PublishingClosed));
    }
    Ok(())
}

async fn require_member(cx: &Progress, audience: &Audience, player: &PlayerId) -> Result<()> {
    let Some(group) = audience.group() else { return Ok(()) };
    groups::get_as(cx, group, player, Role::Member).await.map(drop)
}
