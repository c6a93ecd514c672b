//! A knock-out's bracket.

use super::scores::Outcome;
use crate::race::Merit;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Bracket {
    /// The wins that decide a pair.
    needed: u32,
    /// The last is the one being played. The winners of two neighbours meet in the next.
    pub rounds: Vec<Vec<Pair>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Pair {
    /// `None` for a bye.
    pub sides: [Option<Side>; 2],
    /// Once it is decided: who goes on, if anyone does.
    pub winner: Option<Option<Side>>,
    /// Whether its last race was level, and is being run again.
    was_level: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Side {
    pub entrant: usize,
    /// From 0.
    pub seed: usize,
    pub wins: u32,
}

impl Pair {
    fn new(sides: [Option<Side>; 2]) -> Self {
        let winner = match sides {
            [Some(_), Some(_)] => None,
            [side, None] | [None, side] => Some(side),
        };
        Self {
            sides: sides.map(|side| side.map(|side| Side { wins: 0, ..side })),
            winner,
            was_level: false,
        }
    }

    /// Its two entrants, while it is undecided.
    pub(super) fn to_race(&self) -> Option<[usize; 2]> {
        let [first, second] = self.sides;
        self.winner.is_none().then_some([first?.entrant, second?.entrant])
    }

    /// Decides it without a race, unless both are there.
    pub(super) fn walk_over(&mut self, is_there: impl Fn(usize) -> bool) {
        if self.winner.is_none() {
            self.winner =
                Self::new(self.sides.map(|side| side.filter(|side| is_there(side.entrant)))).winner;
        }
    }
}

impl Bracket {
    /// Seeds are best first. The two best can meet only in the final, the four best only in the round
    /// before, and so on. Byes go to the best.
    pub(super) fn new(seeds: &[usize], best_of: u32) -> Self {
        let mut order = vec![0];
        while order.len() < seeds.len().max(2) {
            let last = 2 * order.len() - 1;
            order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
        }
        let side = |seed: usize| Some(Side { entrant: *seeds.get(seed)?, seed, wins: 0 });
        let first = order.chunks(2).map(|pair| Pair::new([side(pair[0]), side(pair[1])])).collect();
        let mut bracket = Self { needed: best_of / 2 + 1, rounds: vec![first] };
        bracket.advance();
        bracket
    }

    pub(super) fn pairs(&self) -> &[Pair] {
        self.rounds.last().map_or(&[], Vec::as_slice)
    }

    pub(super) fn pairs_mut(&mut self) -> &mut [Pair] {
        self.rounds.last_mut().map_or(&mut [], Vec::as_mut_slice)
    }

    pub(super) fn is_over(&self) -> bool {
        self.pairs().iter().all(|pair| pair.winner.is_some())
    }

    /// Takes a race of the pair at this place, with its outcomes in the order of its sides.
    pub(super) fn add_race(&mut self, place: usize, [(first, a), (_, b)]: [Outcome; 2]) {
        let needed = self.needed;
        let pair = &mut self.pairs_mut()[place];
        pair.walk_over(|entrant| (if entrant == first { a } else { b }) != Merit::Absent);
        let ([Some(left), Some(right)], None) = (&mut pair.sides, pair.winner) else { return };
        let is_rerun = std::mem::replace(&mut pair.was_level, a == b);
        if a == b && !is_rerun {
            return;
        }
        pair.was_level = false;
        let winner = if (a, left.seed) < (b, right.seed) { left } else { right };
        winner.wins += 1;
        pair.winner = (winner.wins >= needed).then_some(Some(*winner));
    }

    /// Goes on to the next round that has a race in it, once every pair of this one is decided.
    pub(super) fn advance(&mut self) {
        while self.is_over() && self.pairs().len() > 1 {
            let meet = |two: &[Pair]| Pair::new([two[0].winner.flatten(), two[1].winner.flatten()]);
            self.rounds.push(self.pairs().chunks(2).map(meet).collect());
        }
    }

    /// Each entrant with a round that they reached, from 1, in rising order. A winner has reached the next.
    pub(super) fn reached(&self) -> impl Iterator<Item = (usize, u32)> {
        (1..).zip(&self.rounds).flat_map(|(round, pairs)| {
            pairs.iter().flat_map(move |pair| {
                let sides = pair.sides.into_iter().flatten().map(move |side| (side.entrant, round));
                sides.chain(pair.winner.flatten().map(|winner| (winner.entrant, round + 1)))
            })
        })
    }
}
