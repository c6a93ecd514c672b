//! The pours that can be made in a state.
//!
//! This is the engine's `judge` over numbered stacks, and tests hold the two to the same answers.
//! It leaves out only these, none of which can shorten a solution:
//!
//! - a pour into an empty tube when the tube before it is empty and of the same kind;
//! - moving all of a tube into an empty one of the same kind, which at most breaks a combo;
//! - a pour after which too few colours are left to make the combo that the rules ask for.
//!
//! The first two lead to a state that differs from another only in the order of its tubes. The third
//! rests on a complete tube staying so. None asks which colour may land on which, so all three hold
//! under a match table.

use decant_engine::{Color, PourRule};

use super::stack::{Stack, Stacks};
use super::{Move, Space, State};

/// Sets of tubes, one bit each, found in one pass over a state.
#[derive(Default)]
struct Survey {
    /// By colour, the tubes that have it on top and room for more.
    takers: [u32; Color::COUNT],
    /// By colour, the tubes that have credit for it.
    homes: [u32; Color::COUNT],
    empty: u32,
    givers: u32,
    /// The colours that are complete.
    complete: u16,
}

impl<S: Stacks> Space<S> {
    /// A lower bound on the pours that a state needs: see [`super::bound`].
    pub(crate) fn bound(&self, state: &State<S::Id>) -> u32 {
        let mut credits = [0; Color::COUNT];
        let mut weight = 0;
        for &id in state.tubes() {
            let stack = self.stack(id);
            weight += u32::from(stack.weight);
            let best = &mut credits[usize::from(stack.bottom)];
            *best = u32::from(stack.credit).max(*best);
        }
        weight - credits.iter().sum::<u32>()
    }

    /// Replaces the contents of `moves` with the moves that can be made in a state.
    pub(crate) fn moves(&self, state: &State<S::Id>, moves: &mut Vec<Move<S::Id>>) {
        moves.clear();
        let tubes = state.tubes();
        let survey = self.survey(tubes);
        for from in bits(survey.givers) {
            let source = self.stack(tubes[from]);
            let takers = self.stacks.takers(&survey.takers, source.color) | survey.empty;
            for to in bits(takers & !(1 << from)) {
                moves.extend(self.judge(state, &survey, from, to));
            }
        }
    }

    #[inline]
    fn survey(&self, tubes: &[S::Id]) -> Survey {
        let mut survey = Survey::default();
        let mut lockable = 0;
        for (index, &id) in tubes.iter().enumerate() {
            let stack = self.stack(id);
            let bit_if = |holds: bool| u32::from(holds) << index;
            lockable |= bit_if(stack.opens_after > 0);
            if stack.run == 0 {
                survey.empty |= bit_if(index == 0 || tubes[index - 1] != id);
                continue;
            }
            survey.takers[usize::from(stack.color & 15)] |= bit_if(stack.space > 0);
            survey.homes[usize::from(stack.bottom & 15)] |= bit_if(stack.credit > 0);
            survey.givers |= bit_if(!stack.complete);
            survey.complete |= u16::from(stack.complete) << stack.color;
        }
        for index in bits(lockable) {
            let stack = self.stack(tubes[index]);
            if u32::from(stack.opens_after) > survey.complete.count_ones() {
                survey.takers[usize::from(stack.color)] &= !(1 << index);
                survey.empty &= !(1 << index);
                survey.givers &= !(1 << index);
            }
        }
        survey
    }

    /// The move between two open tubes whose colours match, unless a rule forbids it.
    #[inline]
    fn judge(
        &self,
        state: &State<S::Id>,
        survey: &Survey,
        from: usize,
        to: usize,
    ) -> Option<Move<S::Id>> {
        let tubes = state.tubes();
        let (giver, taker) = (self.stack(tubes[from]), self.stack(tubes[to]));
        let color = giver.color;
        if taker.accepts & 1 << color == 0 {
            return None;
        }
        let units = match self.pour {
            PourRule::Unit => 1,
            PourRule::WholeRun if giver.run > taker.space => return None,
            _ => giver.run.min(taker.space),
        };
        let source = self.stacks.give(tubes[from], units);
        if source == tubes[to] && taker.run == 0 {
            return None;
        }
        let target = self.stacks.take(tubes[to], color, units);
        let (given, taken) = (self.stack(source), self.stack(target));

        let rules = self.puzzle.rules();
        if taken.complete
            && let Some(first) = rules.first
            && (survey.complete | 1 << color) & 1 << first.index() == 0
        {
            return None;
        }
        let mut combo = state.combo;
        if let Some(needed) = rules.combo.filter(|&needed| needed > combo.into()) {
            combo = if taken.complete { combo + 1 } else { 0 };
            if combo == 0 && survey.complete.count_ones() + needed > self.colors {
                return None;
            }
        }

        // Credit changes only with a tube's bottom run, so only for the colour that moves.
        let (mut before, mut after) = (0, 0);
        if giver.credit != given.credit || taker.credit != taken.credit {
            let homes = survey.homes[usize::from(color & 15)];
            let others = bits(homes & !(1 << from | 1 << to));
            let others = others.map(|tube| self.stack(tubes[tube]).credit).max().unwrap_or(0);
            let credit = |stack: Stack| if stack.bottom == color { stack.credit } else { 0 };
            before = others.max(credit(giver)).max(credit(taker));
            after = others.max(credit(given)).max(credit(taken));
        }
        let waste = 1 + given.weight + taken.weight + before - giver.weight - taker.weight - after;
        Some(Move { from: from as u8, to: to as u8, source, target, combo, waste })
    }
}

/// The places of the bits that are set, lowest first.
#[inline]
pub(super) fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
