//! Who may see what would help with an open challenge or round, or with a puzzle of the library.

use decant_protocol::{ErrorCode, PlayerId, PuzzleId, Refusal};

use crate::challenge::{ChallengeKey, KeyedChallenge};
use crate::games::State;
use crate::profile::Profile;
use crate::replay::Replay;

/// How much of a replay a caller may see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Whole,
    /// It is their own, of an open challenge or round or of a puzzle that they haven't solved.
    WithoutSolution,
}

/// What is kept back of a replay, which its store must be asked for.
#[derive(Clone, Copy, Debug)]
pub struct Open<F> {
    /// Whether it is a heat whose puzzle somebody could still race.
    pub round: bool,
    /// Whether it is of a library puzzle on which the caller may yet rank, and hasn't solved.
    pub puzzle: bool,
    pub challenge: F,
}

/// Refuses what would help with an open challenge to anyone who may still rank on it.
pub fn require_unranked(
    challenge: ChallengeKey,
    is_open: bool,
    profile: Option<&Profile>,
) -> Result<(), Refusal> {
    if is_open && !profile.is_some_and(|profile| profile.progress(challenge).gave_up) {
        let why = "the challenge is still open: wait until it closes, or give up ranking on it";
        let mut refusal = Refusal::new(ErrorCode::StillRanked, why);
        refusal.challenge = Some(challenge.id());
        refusal.game = Some(challenge.game).filter(|game| !game.is_tubes());
        return Err(refusal);
    }
    Ok(())
}

/// The refusal for what would show how a puzzle of the library is solved.
pub fn unsolved(puzzle: &PuzzleId) -> Refusal {
    let why = "that shows how the puzzle is solved: solve it first, or give up ranking on it";
    let mut refusal = Refusal::new(ErrorCode::StillRanked, why);
    refusal.puzzle = Some(puzzle.clone().into());
    refusal
}

/// Refuses a replay's solution and its review. One whose challenge can't be told is kept back.
pub fn require_whole(
    replay: &Replay,
    profile: Option<&Profile>,
    open: Open<impl Fn(ChallengeKey) -> bool>,
) -> Result<(), Refusal> {
    if open.round {
        let why =
            "others could still race that puzzle: wait until its round or its event has ended";
        return Err(Refusal::new(ErrorCode::RoundOpen, why));
    }
    if let Some(puzzle) = replay.puzzle_id.as_ref().filter(|_| open.puzzle) {
        return Err(unsolved(puzzle));
    }
    let Some(challenge) = replay.challenge.clone() else { return Ok(()) };
    let unknown = |_| Refusal::new(ErrorCode::ReplayNotFound, "this server can't read that replay");
    let key = KeyedChallenge::try_from(challenge).map_err(unknown)?.key;
    require_unranked(key, (open.challenge)(key), profile)
}

pub fn replay_access(
    replay: &Replay,
    caller: Option<(&PlayerId, &Profile)>,
    open: Open<impl Fn(ChallengeKey) -> bool>,
) -> Result<Access, Refusal> {
    let own = caller.is_some_and(|(id, _)| replay.players.iter().any(|seat| seat.id == *id));
    // A replay has every colour, which would help with the next attempt.
    let hides = || replay.dealt().is_some_and(|dealt| State::new(&dealt).hides());
    match require_whole(replay, caller.map(|(_, profile)| profile), open) {
        Ok(()) => Ok(Access::Whole),
        Err(why) if own && !(why.code == ErrorCode::StillRanked && hides()) => {
            Ok(Access::WithoutSolution)
        }
        Err(refusal) => Err(refusal),
    }
}
