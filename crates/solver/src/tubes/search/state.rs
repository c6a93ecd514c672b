//! States, and the moves that lead from one to another.

use decant_engine::{MAX_TUBES, Position, Pour, Puzzle};

/// A position, as a search sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State<Id> {
    stacks: [Id; MAX_TUBES],
    len: u8,
    /// The current combo, until it is as long as the rules ask; from then on, that length.
    pub(super) combo: u8,
}

impl<Id: Copy + Default + Ord> State<Id> {
    pub(super) fn new(
        puzzle: &Puzzle,
        position: &Position,
        tubes: impl Iterator<Item = Id>,
    ) -> Self {
        let needed = puzzle.rules().combo.unwrap_or(0);
        let combo = if position.combo.best >= needed { needed } else { position.combo.current };
        let len = position.board.tubes().len() as u8;
        let mut stacks = [Id::default(); MAX_TUBES];
        stacks.iter_mut().zip(tubes).for_each(|(stack, id)| *stack = id);
        Self { stacks, len, combo: combo as u8 }
    }

    #[inline]
    pub(super) fn tubes(&self) -> &[Id] {
        &self.stacks[..self.len.into()]
    }

    #[inline]
    pub(super) fn tubes_mut(&mut self) -> &mut [Id] {
        &mut self.stacks[..self.len.into()]
    }

    /// The one form shared by all states that differ only in the order of their tubes.
    ///
    /// A stack's number includes the rule of its tube, and no goal depends on the order of tubes,
    /// so such states are equally far from a win. Colours are never exchanged: rules can name them.
    pub(super) fn sorted(mut self) -> Self {
        self.tubes_mut().sort_unstable();
        self
    }

    /// The state after a move, with every tube still in its place.
    #[inline]
    pub(crate) fn after(mut self, step: &Move<Id>) -> Self {
        self.stacks[usize::from(step.from)] = step.source;
        self.stacks[usize::from(step.to)] = step.target;
        self.combo = step.combo;
        self
    }

    /// `self.after(step).sorted()`, for a state that is sorted already.
    #[inline]
    pub(super) fn sorted_after(mut self, step: &Move<Id>) -> Self {
        let (from, mut to) = (usize::from(step.from), usize::from(step.to));
        let tubes = self.tubes_mut();
        // Giving lowers a stack's number and taking raises it, so each moves one way only.
        let mut at = from;
        while at > 0 && tubes[at - 1] > step.source {
            tubes[at] = tubes[at - 1];
            at -= 1;
        }
        tubes[at] = step.source;
        to += usize::from((at..from).contains(&to));
        while to + 1 < tubes.len() && tubes[to + 1] < step.target {
            tubes[to] = tubes[to + 1];
            to += 1;
        }
        tubes[to] = step.target;
        self.combo = step.combo;
        self
    }
}

/// A legal pour in some state, with what it leaves in the two tubes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move<Id> {
    pub(super) from: u8,
    pub(super) to: u8,
    pub(super) source: Id,
    pub(super) target: Id,
    pub(super) combo: u8,
    /// How much it adds to the pours made plus the lower bound: 0, 1 or 2.
    pub(crate) waste: u8,
}

impl<Id> Move<Id> {
    pub(crate) fn pour(&self) -> Pour {
        Pour::new(self.from.into(), self.to.into())
    }

    /// The lower bound after it, given the bound before.
    pub(crate) fn bound_after(&self, bound: u32) -> u32 {
        bound + u32::from(self.waste) - 1
    }
}
