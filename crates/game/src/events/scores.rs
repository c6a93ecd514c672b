//! What entrants have earned, and how far the stages have got: all that voiding a round takes back.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::bracket::Bracket;
use crate::Time;
use crate::games::GameKind;
use crate::groups::Tally;
use crate::race::Merit;

/// An entrant, by their index, and how they did in a race.
pub(super) type Outcome = (usize, Merit);

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Scores {
    pub of: Vec<Score>,
    /// The time limits of all series' rounds, which every entrant owes until they finish sooner. So
    /// one who enters late has missed the earlier ones.
    series_ms: u64,
    /// How many stages have begun.
    pub begun: usize,
    pub stage: Stage,
    /// The knock-outs of earlier stages.
    pub brackets: Vec<(usize, Bracket)>,
    /// How many rounds of each game count, which says whose turn it is among the organiser's puzzles.
    pub rounds: BTreeMap<GameKind, usize>,
}

/// How far the present stage has got.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Stage {
    #[default]
    NotBegun,
    Series {
        planned: u32,
        races: u32,
    },
    Knockout(Bracket),
    Arena {
        ends_at: Time,
        planned: u32,
        paired_at: Time,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Score {
    pub points: u32,
    pub reached: u32,
    /// For a group's table.
    pub tally: Tally,
    /// By finishing series' rounds before their limits.
    saved_ms: u64,
    /// In the races of other stages.
    spent_ms: u64,
    /// Races missed in a row.
    pub misses: u32,
    /// In an arena: wins in a row, the last opponent, and how often they were the odd one out.
    streak: u32,
    pub opponent: Option<usize>,
    pub byes: u32,
}

impl Scores {
    pub(super) fn grow_to(&mut self, entrants: usize) {
        self.of.resize_with(entrants, Score::default);
    }

    pub(super) fn total_ms(&self, index: usize) -> u64 {
        (self.series_ms + self.of[index].spent_ms).saturating_sub(self.of[index].saved_ms)
    }

    /// The standings' order: lower is better, and no two are equal.
    pub(super) fn key(&self, index: usize) -> impl Ord + use<> {
        let Score { points, reached, tally, .. } = self.of[index];
        (Reverse(reached), Reverse(points), tally.races == 0, self.total_ms(index), index)
    }

    /// Scores a series's round, whose heats are all one field.
    pub(super) fn add_series_round(&mut self, field: &[Outcome], limit_ms: u64, at: Time) {
        self.series_ms += limit_ms;
        for (&(index, merit), points) in field.iter().zip(self.add_field(field, at)) {
            self.of[index].points += points;
            self.of[index].saved_ms += merit.time_ms().map_or(0, |ms| limit_ms.saturating_sub(ms));
        }
    }

    /// Notes a race of two, without the points that an arena gives for it.
    pub(super) fn add_pair(&mut self, pair: &[Outcome], limit_ms: u64, at: Time) {
        self.add_field(pair, at);
        for (index, merit) in pair {
            self.of[*index].spent_ms += merit.time_ms().map_or(limit_ms, |ms| ms.min(limit_ms));
        }
    }

    pub(super) fn add_arena_points(&mut self, [first, second]: [Outcome; 2]) {
        for ((index, own), (opponent, theirs)) in [(first, second), (second, first)] {
            let score = &mut self.of[index];
            score.points += match own.cmp(&theirs) {
                std::cmp::Ordering::Less if score.streak >= 2 => 4,
                std::cmp::Ordering::Less => 2,
                std::cmp::Ordering::Equal => own.time_ms().is_some().into(),
                std::cmp::Ordering::Greater => 0,
            };
            score.streak = if own < theirs { score.streak + 1 } else { 0 };
            score.opponent = Some(opponent);
        }
    }

    /// Notes who took part. Gives each a point for each racer whom they beat, and one for finishing.
    fn add_field(&mut self, field: &[Outcome], at: Time) -> Vec<u32> {
        let mut merits: Vec<_> =
            field.iter().map(|(_, merit)| *merit).filter(|merit| *merit != Merit::Absent).collect();
        merits.sort_unstable();
        let add = |&(index, merit): &Outcome| {
            let score = &mut self.of[index];
            if merit == Merit::Absent {
                score.misses += 1;
                return 0;
            }
            let beaten = merits.len() - merits.partition_point(|other| *other <= merit);
            let points = beaten as u32 + u32::from(merit.time_ms().is_some());
            score.misses = 0;
            score.tally.add(&Tally::of(points, merit.time_ms(), at));
            points
        };
        field.iter().map(add).collect()
    }
}
