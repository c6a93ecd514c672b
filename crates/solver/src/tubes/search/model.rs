//! A position and its rules, compiled into a table of everything that a tube can come to hold.

use decant_engine::{Board, Color, Position, PourRule, Puzzle, Tube, Unit};

use super::bound::Weigher;
use super::{Borders, State};

/// The number of a [`Stack`] in its model. The largest puzzle has under 12,000.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct StackId(pub(super) u16);

/// One possible content of one kind of tube.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stack {
    /// Its share of a state's hash, which is the sum over the tubes and so ignores their order.
    pub hash: u32,
    /// What is left once the top run is gone.
    pub base: StackId,
    /// The colours that the tube's rule lets in, one bit each.
    pub accepts: u16,
    /// The colour and length of the top run. The length is 0 in an empty tube.
    pub color: u8,
    pub run: u8,
    pub space: u8,
    pub opens_after: u8,
    pub complete: bool,
    /// How many borders lie under the top run, and which tube they were dealt in.
    pub borders: u8,
    pub origin: u8,
    /// How many of its units are hidden.
    pub covered: u8,
    /// The colour at the bottom, and the two terms of the lower bound: see [`Weigher`].
    pub bottom: u8,
    pub weight: u8,
    pub credit: u8,
}

/// Units that pour together. A hidden unit is a run of its own, whatever lies next to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub color: Color,
    pub len: u8,
    pub covered: bool,
}

impl Run {
    /// Adds a unit to the top of a tube's runs.
    pub(crate) fn stack(runs: &mut Vec<Self>, color: Color, covered: bool) {
        match runs.last_mut() {
            Some(top) if top.color == color && !top.covered && !covered => top.len += 1,
            _ => runs.push(Self { color, len: 1, covered }),
        }
    }
}

/// What a tube's rule comes to. Tubes of one kind share their stacks, so they are interchangeable.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Kind {
    pub capacity: u8,
    pub accepts: u16,
    pub opens_after: u8,
}

impl Kind {
    fn of(puzzle: &Puzzle, tube: usize) -> Self {
        let rule = puzzle.rules().tube(tube);
        let mask = |colors: &Vec<Color>| colors.iter().fold(0, |mask, c| mask | 1 << c.index());
        Self {
            capacity: puzzle.capacity_of(tube) as u8,
            accepts: rule.and_then(|rule| rule.accepts.as_ref()).map_or(u16::MAX, mask),
            opens_after: rule.and_then(|rule| rule.opens_after).unwrap_or(0) as u8,
        }
    }
}

/// What a search is looking for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    Win,
    /// Any position with fewer hidden units.
    Uncover,
}

pub(crate) struct Model {
    pub(super) puzzle: Puzzle,
    pub(super) pour: PourRule,
    pub(super) colors: u32,
    aim: Aim,
    stacks: Vec<Stack>,
    /// The tubes in the puzzle's own order.
    start: State,
    /// Fresh tables of the quick test for lost positions, where the goal allows that test.
    pub(super) borders: Option<Borders>,
}

impl Model {
    /// `None` if the colour of some unit is absent.
    pub(crate) fn of(puzzle: &Puzzle, position: &Position) -> Option<Self> {
        Self::new(puzzle, position, Aim::Win, Unit::color)
    }

    /// Asks `color_of` for the colour of each unit, tube by tube from the bottom up.
    pub(crate) fn new(
        puzzle: &Puzzle,
        position: &Position,
        aim: Aim,
        mut color_of: impl FnMut(Unit) -> Option<Color>,
    ) -> Option<Self> {
        let mut table = Table {
            capacity: puzzle.capacity() as u8,
            weigher: Weigher::new(puzzle, aim),
            stacks: Vec::new(),
            empties: Vec::new(),
        };
        let mut borders = table.weigher.sorts().then(Borders::default);
        let mut start = State::new(puzzle, position);
        let mut runs = Vec::new();
        for (index, tube) in position.board.tubes().iter().enumerate() {
            runs.clear();
            for &unit in tube.units() {
                Run::stack(&mut runs, color_of(unit)?, unit.visible().is_none());
            }
            let kind = Kind::of(puzzle, index);
            start.tubes_mut()[index] = table.add_tube(kind, index, &runs);
            if let Some(borders) = &mut borders {
                borders.add_tube(kind.capacity, kind.opens_after, &runs);
            }
        }
        let (pour, colors) = (puzzle.rules().pour, puzzle.colors() as u32);
        Some(Self {
            puzzle: puzzle.clone(),
            pour,
            colors,
            aim,
            stacks: table.stacks,
            start,
            borders,
        })
    }

    pub(crate) fn start(&self) -> State {
        self.start
    }

    #[inline]
    pub(super) fn stack(&self, id: StackId) -> &Stack {
        &self.stacks[usize::from(id.0)]
    }

    /// Whether a state is what the search is looking for. Only ask if its lower bound is 0.
    pub(crate) fn is_goal(&self, state: &State) -> bool {
        let covered = |state: &State| -> u32 {
            state.tubes().iter().map(|&id| u32::from(self.stack(id).covered)).sum()
        };
        if self.aim == Aim::Uncover {
            return covered(state) < covered(&self.start);
        }
        // The engine has the last word. With a bound of 0, no hidden unit bears on the goal.
        let board: Option<Board> = state.tubes().iter().map(|&id| self.tube(id)).collect();
        board.is_some_and(|board| {
            let mut position = Position::new(board);
            position.combo.best = state.combo.into();
            self.puzzle.is_won(&position)
        })
    }

    /// What [`Borders`] needs to know of a state.
    pub(super) fn border_key(&self, state: &State) -> u128 {
        let stacks = state.tubes().iter().map(|&id| self.stack(id));
        stacks.map(|stack| Borders::key(stack.origin.into(), stack.borders)).sum()
    }

    fn tube(&self, id: StackId) -> Option<Tube> {
        let mut colors = Vec::new();
        let mut stack = self.stack(id);
        while stack.run > 0 {
            colors.resize(colors.len() + usize::from(stack.run), Color::try_from(stack.color).ok());
            stack = self.stack(stack.base);
        }
        Tube::new(colors.into_iter().rev()).ok()
    }
}

/// Numbers stacks so that pouring is arithmetic. Those that differ only in the length of the top
/// run are consecutive, and an empty tube is followed by such a chain for each colour in turn.
struct Table<'a> {
    capacity: u8,
    weigher: Weigher<'a>,
    stacks: Vec<Stack>,
    empties: Vec<(Kind, StackId)>,
}

impl Table<'_> {
    fn add_tube(&mut self, kind: Kind, origin: usize, runs: &[Run]) -> StackId {
        let mut id = self.empty(kind);
        for (depth, run) in runs.iter().enumerate() {
            id = if depth == 0 {
                id.filled(kind.capacity, run.color.index() as u8, run.len)
            } else {
                let chain = self.add_chain(kind, origin, id, &runs[..depth], run.color);
                StackId(chain.0 + u16::from(run.len) - 1)
            };
        }
        id
    }

    fn empty(&mut self, kind: Kind) -> StackId {
        if let Some(&(_, id)) = self.empties.iter().find(|(known, _)| *known == kind) {
            return id;
        }
        let Kind { capacity: space, accepts, opens_after } = kind;
        let id = self.push(Stack { space, accepts, opens_after, ..Stack::default() });
        for color in Color::all() {
            self.add_chain(kind, 0, id, &[], color);
        }
        self.empties.push((kind, id));
        id
    }

    /// Adds a stack for each length of a run of `color` on `below`, and gives the first.
    fn add_chain(
        &mut self,
        kind: Kind,
        origin: usize,
        base: StackId,
        below: &[Run],
        color: Color,
    ) -> StackId {
        let first = StackId(self.stacks.len() as u16);
        let room = self.stacks[usize::from(base.0)].space;
        for len in 1..=room {
            let (weight, credit) = self.weigher.weigh(kind, below, color, len);
            self.push(Stack {
                hash: 0,
                base,
                accepts: kind.accepts,
                color: color.index() as u8,
                run: len,
                space: room - len,
                opens_after: kind.opens_after,
                complete: len == self.capacity,
                borders: below.len() as u8,
                origin: origin as u8,
                covered: below.iter().filter(|run| run.covered).count() as u8,
                bottom: below.first().map_or(color, |run| run.color).index() as u8,
                weight,
                credit,
            });
        }
        first
    }

    fn push(&mut self, stack: Stack) -> StackId {
        let id = self.stacks.len() as u16;
        // Two rounds of multiplying, so that sums of different stacks' hashes rarely agree.
        let mixed = (u64::from(id) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        self.stacks.push(Stack { hash: (mixed >> 32) as u32, ..stack });
        StackId(id)
    }
}

impl StackId {
    /// This empty tube, once it has taken some units of a colour.
    #[inline]
    pub(super) fn filled(self, capacity: u8, color: u8, units: u8) -> Self {
        Self(self.0 + u16::from(color) * u16::from(capacity) + u16::from(units))
    }
}
