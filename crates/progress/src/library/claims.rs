//! One puzzle of each description. A puzzle is stored before it claims its description, so a claim
//! by one that doesn't exist is always stale.

use std::time::Duration;

use decant_game::challenge::ChallengeKey;
use decant_game::games::Puzzle;
use decant_game::library::{Audience, LibraryPuzzle};
use decant_protocol::{ErrorCode, PlayerId, PuzzleId, Refusal};
use serde::{Deserialize, Serialize};

use crate::accounts::hash;
use crate::challenges;
use crate::context::Progress;
use crate::error::Result;
use crate::records::{Kind, Retention};

/// Who has a description. It is kept under the fingerprint.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Claim {
    pub puzzle: Option<PuzzleId>,
    /// The latest daily that it is scheduled as.
    pub daily: Option<ChallengeKey>,
    /// Its puzzle was deleted while hidden, and may not come back.
    barred: bool,
}

impl Kind for Claim {
    const KIND: &'static str = "puzzle_claim";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        None
    }
}

/// It takes up to some milliseconds, so it belongs on a solver's thread.
pub(crate) fn fingerprint(puzzle: &Puzzle) -> String {
    hash(&puzzle.canonical())
}

/// The refusal for a puzzle that somebody has. It names that one only if the caller could find it.
pub(super) async fn duplicate(
    cx: &Progress,
    fingerprint: &str,
    caller: Option<&PlayerId>,
) -> Result<Option<Refusal>> {
    let claim: Claim = cx.records.get(fingerprint).await?.unwrap_or_default();
    let holder = holder(cx, &claim).await?;
    if holder.is_none() && !is_reserved(cx, &claim) {
        return Ok(None);
    }
    let is_known = |puzzle: &LibraryPuzzle| {
        let is_found = puzzle.audience == Audience::Public || caller == Some(&puzzle.creator);
        is_found && puzzle.is_shown(super::state(cx, puzzle), caller)
    };
    let mut refusal = refusal();
    refusal.puzzle = holder.filter(is_known).map(|puzzle| puzzle.id.into());
    Ok(Some(refusal))
}

pub(super) fn refusal() -> Refusal {
    let why = "that puzzle has been published already, perhaps in another order or other colours";
    Refusal::new(ErrorCode::DuplicatePuzzle, why)
}

/// Gives whether the puzzle has its description, now or from before.
pub(super) async fn make(cx: &Progress, puzzle: &LibraryPuzzle) -> Result<bool> {
    let seen: Claim = cx.records.get(&puzzle.fingerprint).await?.unwrap_or_default();
    let is_free = !is_reserved(cx, &seen) && holder(cx, &seen).await?.is_none();
    let take = |claim: &mut Option<Claim>| {
        let claim = claim.get_or_insert_default();
        if is_free && *claim == seen {
            claim.puzzle = Some(puzzle.id.clone());
        }
        Ok(claim.puzzle.as_ref() == Some(&puzzle.id))
    };
    cx.records.update(&puzzle.fingerprint, take).await
}

/// For a puzzle that is being deleted.
pub(super) async fn release(cx: &Progress, puzzle: &LibraryPuzzle) -> Result<()> {
    let release = |claim: &mut Option<Claim>| {
        if let Some(own) = claim.as_mut().filter(|own| own.puzzle.as_ref() == Some(&puzzle.id)) {
            (own.puzzle, own.barred) = (None, puzzle.status.hidden);
        }
        claim.take_if(|claim| *claim == Claim::default());
        Ok(())
    };
    cx.records.update(&puzzle.fingerprint, release).await
}

fn is_reserved(cx: &Progress, claim: &Claim) -> bool {
    claim.barred || claim.daily.is_some_and(|daily| challenges::is_open(cx, daily))
}

async fn holder(cx: &Progress, claim: &Claim) -> Result<Option<LibraryPuzzle>> {
    let Some(id) = &claim.puzzle else { return Ok(None) };
    cx.records.get(id.as_str()).await
}
