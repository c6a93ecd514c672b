//! Pairing those who are free in an arena.

use std::cmp::Reverse;

use super::{Context, Tournament};
use crate::Time;

/// How long two who have just met wait for somebody else to come free.
const REMATCH_PATIENCE_MS: u64 = 1_500;
/// The least time between two pairings, so that a large arena isn't sorted at every result.
const PAIRING_MS: u64 = 250;

impl Tournament {
    /// When two will next be free to pair, as far as is known.
    pub(super) fn pairing_at(&self, paired_at: Time, context: &Context<'_>) -> Option<Time> {
        let mut free: Vec<_> =
            self.unseated(context).map(|index| (self.entrants[index].free_at, index)).collect();
        if free.len() > 3 {
            free.select_nth_unstable(2);
            free.truncate(3);
        }
        free.sort_unstable();
        let [(_, first), (at, second), ..] = free[..] else { return None };
        let third = free.get(2).map(|(at, _)| *at);
        let at =
            if self.have_just_met(first, second) && (third.is_some() || !self.pending.is_empty()) {
                third.into_iter().fold(at.plus(REMATCH_PATIENCE_MS), Time::min)
            } else {
                at
            };
        Some(at.max(paired_at.plus(PAIRING_MS)))
    }

    /// Pairs of neighbours in the standings, and the odd one out.
    pub(super) fn pair_free(
        &self,
        now: Time,
        context: &Context<'_>,
    ) -> (Vec<Vec<usize>>, Option<usize>) {
        let mut free: Vec<_> =
            self.unseated(context).filter(|index| self.entrants[*index].free_at <= now).collect();
        free.sort_by_cached_key(|index| self.scores.key(*index));
        let bye = self.odd_one_out(&free);
        free.retain(|index| Some(*index) != bye);
        for first in (0..free.len()).step_by(2) {
            self.avoid_rematch(&mut free, first);
        }
        (free.chunks(2).map(Vec::from).collect(), bye)
    }

    /// Those who are there, and have no race.
    fn unseated(&self, context: &Context<'_>) -> impl Iterator<Item = usize> {
        let is_free =
            |index: &usize| self.is_seatable(*index) && self.entrants[*index].race.is_none();
        (0..self.entrants.len())
            .filter(is_free)
            .filter(|index| (context.is_here)(&self.entrants[*index].id))
    }

    fn have_just_met(&self, a: usize, b: usize) -> bool {
        self.scores.of[a].opponent == Some(b) || self.scores.of[b].opponent == Some(a)
    }

    /// Whoever has had the fewest byes, and then has waited least, unless that forces a rematch.
    fn odd_one_out(&self, free: &[usize]) -> Option<usize> {
        let forces_rematch = |out: usize| {
            let mut rest = free.iter().filter(|index| **index != out);
            free.len() == 3
                && rest.next().zip(rest.next()).is_some_and(|(a, b)| self.have_just_met(*a, *b))
        };
        let claim = |index: &usize| {
            (
                forces_rematch(*index),
                self.scores.of[*index].byes,
                Reverse(self.entrants[*index].free_at),
            )
        };
        // From the bottom, so that among equals the lowest in the standings waits.
        free.iter().rev().copied().min_by_key(claim).filter(|_| free.len() % 2 == 1)
    }

    /// Swaps the second of a pair that has just met for the nearest with whom no pair has.
    fn avoid_rematch(&self, free: &mut [usize], first: usize) {
        if !self.have_just_met(free[first], free[first + 1]) {
            return;
        }
        let suits = |other: &usize| {
            !self.have_just_met(free[first], free[*other])
                && (*other > first || !self.have_just_met(free[first + 1], free[other ^ 1]))
        };
        if let Some(other) = (first + 2..free.len()).chain((0..first).rev()).find(suits) {
            free.swap(first + 1, other);
        }
    }
}
