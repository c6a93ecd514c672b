//! The lower bound on the pours still needed, and why it holds under every rule.
//!
//! Each tube has a *weight*: the pours out of it that the goal calls for. A pour takes at most one
//! run, so that is a count of runs, or of units where a pour moves one unit. Each tube also has a
//! *credit*: the part of its weight that may stay after all, if the tube ends up as the home of
//! the colour at its bottom. A colour has one home, so
//!
//! ```text
//! bound = sum of weights - sum over colours of the largest credit
//! ```
//!
//! The search needs two facts: the bound is 0 in every won position, and no pour changes it by
//! more than 1 either way. The second holds because the source's weight falls by 0 or 1 while its
//! credit falls by no more than that, and the target's weight rises by 0 or 1 while its credit
//! rises by no more than that.
//!
//! | Rule | Why the bound holds |
//! | --- | --- |
//! | Goal: sort | Everything weighs. Won, each tube is one run, and all of it is credit. |
//! | Goal: one colour | Only that colour and what lies on it weigh, and only it has credit. |
//! | Goal: pattern | What lies above a tube's best match in the pattern weighs. No credit. |
//! | Whole runs, locks, `first` | They only forbid pours. |
//! | Short tubes | They can't be complete, so they have no credit. |
//! | `accepts` | It only forbids pours. A tube that refuses its own bottom colour can't be filled with it, so it has credit only if it is complete already. |
//! | Hidden units | Each is a run of its own: all above it must leave before it shows, and a tube is complete only in plain sight. |
//! | `combo` | It only takes positions away from those that are won. |
//! | A match table | A pour still takes from one run. Where it lands on another colour it adds one run, as it does in an empty tube, but no credit. No goal's weight falls when a tube takes, or counts on colours lying as they were dealt. |
//! | Any other goal | Nothing weighs, which leaves a breadth-first search. |

use std::iter;

use decant_engine::{Color, Goal, PourRule, Puzzle, Tube};

use super::stack::Kind;
use super::{Aim, Run};

pub(super) struct Weigher {
    goal: Option<Goal>,
    pub capacity: u8,
    by_unit: bool,
}

impl Weigher {
    pub(super) fn new(puzzle: &Puzzle, aim: Aim) -> Self {
        Self {
            goal: (aim == Aim::Win).then(|| puzzle.rules().goal.clone()),
            capacity: puzzle.capacity() as u8,
            by_unit: puzzle.rules().pour == PourRule::Unit,
        }
    }

    /// Whether the aim is to sort the whole board.
    pub(super) fn sorts(&self) -> bool {
        self.goal == Some(Goal::Sort)
    }

    /// The weight and credit of a tube that holds `len` units of `color` on top of `below`.
    pub(super) fn weigh(&self, kind: Kind, below: &[Run], color: Color, len: u8) -> (u8, u8) {
        let top = Run { color, len, covered: false };
        let runs = below.iter().copied().chain([top]);
        let bottom = below.first().copied().unwrap_or(top);
        let fillable = kind.accepts & 1 << bottom.color.index() != 0 || len == self.capacity;
        let home = kind.capacity == self.capacity && fillable;
        let credit = if home { self.pours([bottom]) } else { 0 };
        match &self.goal {
            Some(Goal::Sort) => (self.pours(runs), credit),
            &Some(Goal::Complete(star)) => (
                self.pours(runs.skip_while(|run| run.color != star)),
                if bottom.color == star { credit } else { 0 },
            ),
            Some(Goal::Pattern(pattern)) => {
                let surplus = |wanted| self.pours(above_match(runs.clone(), wanted));
                (pattern.tubes().iter().map(surplus).min().unwrap_or(0), 0)
            }
            _ => (0, 0),
        }
    }

    fn pours(&self, runs: impl IntoIterator<Item = Run>) -> u8 {
        runs.into_iter().map(|run| if self.by_unit { run.len } else { 1 }).sum()
    }
}

/// What is left of a tube's runs without the units, from the bottom up, that `wanted` has too.
fn above_match(
    runs: impl Iterator<Item = Run> + Clone,
    wanted: &Tube,
) -> impl Iterator<Item = Run> {
    let units = runs.clone().flat_map(|run| iter::repeat_n(run.color, run.len.into()));
    let agree = units.zip(wanted.units()).take_while(|(color, unit)| unit.color() == Some(*color));
    let mut matched = agree.count() as u8;
    runs.filter_map(move |run| {
        let len = run.len.saturating_sub(matched);
        matched = matched.saturating_sub(run.len);
        (len > 0).then_some(Run { len, ..run })
    })
}
