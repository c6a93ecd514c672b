//! Checking a puzzle that a host has brought, and working out its par.

use decant_game::games::{Deal, NoDeal, Puzzle};
use decant_protocol::{Cause, ChallengeKind, ErrorCode};

use crate::challenges;
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::solvers::Lane;

/// Enough for nearly every puzzle, in a few milliseconds. One that needs more waits its turn among
/// the other slow ones, and holds up no ordinary host.
const QUICK_STATES: u64 = 20_000;

pub async fn deal(cx: &Progress, puzzle: Puzzle) -> Result<Deal> {
    refuse_open_challenge(cx, &puzzle, Lane::Check).await?;
    let limits = cx.settings().solver_limits();
    let quick = limits.clone().with_max_states(limits.max_states.min(QUICK_STATES));
    let search = |lane, limits| {
        let puzzle = puzzle.clone();
        cx.solvers.run(lane, move || puzzle.deal(&limits))
    };
    let dealt = match search(Lane::Check, quick).await? {
        Err(NoDeal::TooHard(_)) => search(Lane::Slow, limits).await?,
        decided => decided,
    };
    dealt.map_err(|why| Error::Refused(why.into()))
}

/// The race's replay, its review and its bots would all give the challenge's solution away.
pub(crate) async fn refuse_open_challenge(
    cx: &Progress,
    puzzle: &Puzzle,
    lane: Lane,
) -> Result<()> {
    let recent =
        challenges::current(cx, puzzle.game()).into_iter().flat_map(|key| [key, key.after(-1)]);
    let mut open = Vec::new();
    for key in recent.filter(|key| challenges::is_open(cx, *key)) {
        match challenges::dealt(cx, key).await {
            // Last week's was never dealt, so nobody is playing it.
            Err(error) if error.is(ErrorCode::ChallengeNotFound) => {}
            challenge => open.push(challenge?),
        }
    }
    let puzzle = puzzle.clone();
    let find = move || Some(open.iter().find(|open| open.dealt.resembles(&puzzle))?.challenge.kind);
    let Some(kind) = cx.solvers.run(lane, find).await? else { return Ok(()) };
    let which = if kind == ChallengeKind::Weekly { "weekly" } else { "daily" };
    let why = format!("that is the board of the open {which}: use it once that closes");
    Err(Error::refused(ErrorCode::InvalidPuzzle, why).because(Cause::OpenChallenge))
}
