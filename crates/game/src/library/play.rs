//! All that one player has done with one published puzzle.

use decant_protocol::{ErrorCode, Outcome, PlayerId, RaceId, Refusal, Unranked};
use serde::{Deserialize, Serialize};

use crate::Time;
use crate::api::{BestRun, Creator, PuzzleReport, YourPuzzle};
use crate::profile::Played;

const LONGEST_REASON: usize = 500;

/// One player's part in one puzzle. Its counts and its leaderboard are derived from these.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Play {
    pub author: bool,
    pub played: bool,
    /// The race in which they first solved it.
    pub solved: Option<RaceId>,
    pub gave_up: bool,
    /// Their fastest run that ranks.
    pub best: Option<LibraryRun>,
    pub vote: Option<bool>,
    pub report: Option<Report>,
}

/// A solve, as a puzzle's leaderboard takes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LibraryRun {
    pub run: BestRun,
    pub finished_at: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub reason: String,
    pub at: Time,
}

impl Report {
    /// The reason becomes one line.
    pub fn new(typed: &str, at: Time) -> Result<Self, Refusal> {
        let reason = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        let fits = (1..=LONGEST_REASON).contains(&reason.chars().count());
        if !fits || reason.contains(char::is_control) {
            let why = format!("a reason is plain text of 1 to {LONGEST_REASON} characters");
            return Err(Refusal::new(ErrorCode::BadMessage, why));
        }
        Ok(Self { reason, at })
    }

    /// `reviewed` is when its puzzle was last ruled on.
    pub fn view(self, player: Creator, reviewed: Time) -> PuzzleReport {
        PuzzleReport { player, reason: self.reason, at_ms: self.at.0, open: self.at > reviewed }
    }
}

impl Play {
    /// What it is kept under. The player comes first, so that a store lists all of one player's.
    pub fn id(player: &PlayerId, puzzle: &str) -> String {
        format!("{player}/{puzzle}")
    }

    /// Whether they may see how it is solved.
    pub fn may_see_solutions(&self) -> bool {
        self.author || self.gave_up || self.solved.is_some()
    }

    /// A rank that was earned before stands, and can be bettered.
    pub fn give_up_ranking(&mut self) {
        self.gave_up |= !self.may_see_solutions();
    }

    pub fn vote(&mut self, up: bool) -> Result<(), Refusal> {
        let refuse = |why| Err(Refusal::new(ErrorCode::NotAllowed, why));
        if self.author {
            return refuse("you can't vote on your own puzzle");
        }
        if !self.played {
            return refuse("play the puzzle before you vote on it");
        }
        self.vote = Some(up);
        Ok(())
    }

    /// Applies a race on the puzzle. Applying it again changes nothing, and gives the same outcome.
    pub fn settle(&mut self, played: &Played, outcome: &mut Outcome) {
        let standing = &played.standing;
        self.played |= !standing.absent;
        let Some(time_ms) = standing.time_ms else { return };
        self.solved.get_or_insert_with(|| played.race.clone());
        if !played.mode.rules().ranks_on_puzzle {
            return;
        }
        outcome.unranked = match (self.author, self.gave_up) {
            (true, _) => Some(Unranked::Seen),
            (_, true) => Some(Unranked::GaveUp),
            _ => played.implausible.then_some(Unranked::TooFast),
        };
        let (moves, stars, replay) = (standing.moves, standing.stars, played.race.clone());
        let is_beaten = |LibraryRun { run, .. }: &LibraryRun| {
            run.replay == replay || (time_ms, moves) < (run.time_ms, run.moves)
        };
        outcome.new_best = outcome.unranked.is_none() && self.best.as_ref().is_none_or(is_beaten);
        if outcome.new_best {
            let run = BestRun { time_ms, moves, stars, replay };
            self.best = Some(LibraryRun { run, finished_at: played.started_at.plus(time_ms) });
        }
    }

    pub fn view(&self) -> YourPuzzle {
        YourPuzzle {
            author: self.author,
            played: self.played,
            solved: self.solved.is_some(),
            gave_up_ranking: self.gave_up,
            vote: self.vote,
            reported: self.report.is_some(),
            best: self.best.as_ref().map(|best| best.run.clone()),
        }
    }
}
