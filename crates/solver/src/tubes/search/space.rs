//! The states that a search moves among: where it starts, and what it is looking for.

use decant_engine::{Board, Position, PourRule, Puzzle};

use super::stack::{Stack, Stacks};
use super::{Borders, State};

/// What a search is looking for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    Win,
    /// Any position with fewer hidden units.
    Uncover,
}

pub(crate) struct Space<S: Stacks> {
    pub(super) puzzle: Puzzle,
    pub(super) pour: PourRule,
    pub(super) colors: u32,
    aim: Aim,
    pub(super) stacks: S,
    /// The tubes in the puzzle's own order.
    start: State<S::Id>,
    /// Fresh tables of the quick test for lost positions, where the rules allow that test.
    pub(super) borders: Option<Borders>,
}

impl<S: Stacks> Space<S> {
    pub(super) fn new(
        puzzle: &Puzzle,
        aim: Aim,
        stacks: S,
        start: State<S::Id>,
        borders: Option<Borders>,
    ) -> Self {
        let (pour, colors) = (puzzle.rules().pour, puzzle.colors() as u32);
        Self { puzzle: puzzle.clone(), pour, colors, aim, stacks, start, borders }
    }

    pub(crate) fn start(&self) -> State<S::Id> {
        self.start
    }

    #[inline]
    pub(super) fn stack(&self, id: S::Id) -> Stack {
        self.stacks.get(id)
    }

    /// Whether a state is what the search is looking for. Only ask if its lower bound is 0.
    pub(crate) fn is_goal(&self, state: &State<S::Id>) -> bool {
        let covered = |state: &State<S::Id>| -> u32 {
            state.tubes().iter().map(|&id| u32::from(self.stack(id).covered)).sum()
        };
        if self.aim == Aim::Uncover {
            return covered(state) < covered(&self.start);
        }
        // The engine has the last word. With a bound of 0, no hidden unit bears on the goal.
        let board: Option<Board> = state.tubes().iter().map(|&id| self.stacks.tube(id)).collect();
        board.is_some_and(|board| {
            let mut position = Position::new(board);
            position.combo.best = state.combo.into();
            self.puzzle.is_won(&position)
        })
    }

    /// What [`Borders`] needs to know of a state.
    pub(super) fn border_key(&self, state: &State<S::Id>) -> u128 {
        let stacks = state.tubes().iter().map(|&id| self.stack(id));
        stacks.map(|stack| Borders::key(stack.origin.into(), stack.borders)).sum()
    }
}
