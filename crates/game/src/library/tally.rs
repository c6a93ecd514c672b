//! What players have made of a puzzle, and the ranks that follow from that.

use decant_engine::Difficulty;
use serde::{Deserialize, Serialize};

use crate::api::Sort;

/// From this many players on, their results say how hard a puzzle is.
const ENOUGH_PLAYERS: u64 = 10;
/// A puzzle with more plays than this is no longer hidden.
const MOST_GEM_PLAYS: u64 = 50;
/// A rating of 1, as a whole number, so that every node gives the same order.
const WHOLE: u64 = 1 << 30;
/// The fewest votes in favour with which a puzzle is featured unasked.
const VOTES_TO_FEATURE: u64 = 5;

/// Counts of players. A puzzle's creator is in none of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub plays: u64,
    pub solvers: u64,
    pub up: u64,
    pub down: u64,
    /// Those that the operator has yet to deal with.
    pub reports: u64,
}

impl Tally {
    pub fn difficulty(&self, estimate: Difficulty) -> Difficulty {
        if self.plays < ENOUGH_PLAYERS {
            return estimate;
        }
        match self.solvers * 100 / self.plays {
            80.. => Difficulty::Easy,
            50.. => Difficulty::Medium,
            20.. => Difficulty::Hard,
            _ => Difficulty::Expert,
        }
    }

    /// Higher comes first. `None` if it isn't in that list.
    pub fn score(&self, sort: Sort) -> Option<u64> {
        match sort {
            Sort::New => Some(0),
            Sort::Popular => Some(self.plays),
            Sort::Top => Some(self.rating()),
            Sort::Gems => (self.is_liked() && self.plays <= MOST_GEM_PLAYS)
                .then(|| self.rating() / (self.plays + 10)),
        }
    }

    /// Whether it may be featured in a week for which the operator has chosen none.
    pub fn deserves_featuring(&self) -> bool {
        self.is_liked() && self.up >= VOTES_TO_FEATURE && self.reports == 0
    }

    fn rating(&self) -> u64 {
        (self.up + 2) * WHOLE / (self.up + self.down + 3)
    }

    fn is_liked(&self) -> bool {
        self.rating() >= WHOLE / 4 * 3
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(plays: u64, up: u64, down: u64) -> Tally {
        Tally { plays, up, down, ..Tally::default() }
    }

    #[test]
    fn one_vote_doesnt_outrank_many_and_a_gem_is_liked_and_little_played() {
        let top = [tally(9, 9, 1), tally(1, 1, 0), tally(0, 0, 0), tally(2, 1, 1)];
        assert!(top.is_sorted_by(|a, b| a.score(Sort::Top) > b.score(Sort::Top)));
        let gems = [tally(1, 1, 0), tally(50, 40, 0), tally(51, 51, 0), tally(3, 2, 1)];
        let gems = gems.map(|tally| tally.score(Sort::Gems));
        assert!(gems[0] > gems[1] && gems[1].is_some() && gems[2..] == [None, None]);
    }

    #[test]
    fn ten_players_overrule_the_solver() {
        let of = |plays, solvers| {
            Tally { plays, solvers, ..Tally::default() }.difficulty(Difficulty::Hard)
        };
        assert_eq!(of(9, 9), Difficulty::Hard);
        assert_eq!([8, 5, 2, 1].map(|solvers| of(10, solvers)), Difficulty::ALL);
    }
}
