//! A position and its rules, compiled into the form that suits those rules.

use decant_engine::{Color, Goal, Position, Pour, Puzzle, Unit};

use super::any::any;
use super::bound::Weigher;
use super::numbered::Numbered;
use super::packed::Packed;
use super::shortest::shortest;
use super::stack::Kind;
use super::{Aim, Borders, Run, Space, State};
use crate::Limit;
use crate::limits::Budget;

#[allow(clippy::large_enum_variant, reason = "a search has one, on its stack")]
pub(crate) enum Model {
    /// The colours on the board each land only on themselves.
    Numbered(Space<Numbered>),
    /// They land as a match table says.
    Packed(Space<Packed>),
    /// It takes no search to see that the aim is out of reach.
    Lost,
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
        let mut tubes = Vec::with_capacity(position.board.tubes().len());
        for (index, tube) in position.board.tubes().iter().enumerate() {
            let mut runs = Vec::with_capacity(tube.len());
            for &unit in tube.units() {
                Run::stack(&mut runs, color_of(unit)?, unit.visible().is_none());
            }
            tubes.push((Kind::of(puzzle, index), runs));
        }
        let runs = || tubes.iter().flat_map(|(_, runs)| runs);
        let pairs = || runs().flat_map(|item| runs().map(|top| (item.color, top.color)));
        let table = puzzle.rules().match_table.as_ref();
        let table = table
            .filter(|table| pairs().any(|(item, top)| table.allows(item, top) != (item == top)));
        let weigher = Weigher::new(puzzle, aim);

        let Some(table) = table else {
            let mut borders = weigher.sorts().then(Borders::default);
            let mut stacks = Numbered::new();
            let ids = tubes.iter().enumerate().map(|(index, (kind, runs))| {
                if let Some(borders) = &mut borders {
                    borders.add_tube(kind.capacity, kind.opens_after, runs);
                }
                stacks.add_tube(&weigher, *kind, index, runs)
            });
            let start = State::new(puzzle, position, ids);
            return Some(Self::Numbered(Space::new(puzzle, aim, stacks, start, borders)));
        };
        // Runs join only when one is poured onto the other.
        let stays_apart = |run: &&Run| {
            usize::from(run.len) < puzzle.capacity() && !table.allows(run.color, run.color)
        };
        let must_join = |run: &Run| match puzzle.rules().goal {
            Goal::Sort => true,
            Goal::Complete(color) => run.color == color,
            _ => false,
        };
        if aim == Aim::Win && runs().filter(stays_apart).any(must_join) {
            return Some(Self::Lost);
        }
        let mut stacks = Packed::new(weigher, table);
        let ids = tubes.iter().map(|(kind, runs)| stacks.add_tube(*kind, runs));
        let start = State::new(puzzle, position, ids);
        Some(Self::Packed(Space::new(puzzle, aim, stacks, start, None)))
    }

    /// A shortest line to the aim, or `None` if there is none of at most `max_pours`.
    pub(crate) fn shortest(
        &self,
        max_pours: Option<u32>,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Pour>>, Limit> {
        budget.begin()?;
        match self {
            Self::Numbered(space) => shortest(space, max_pours, budget),
            Self::Packed(space) => shortest(space, max_pours, budget),
            Self::Lost => Ok(None),
        }
    }

    /// Some line to the aim, or `None` if there is none.
    pub(crate) fn any(&self, budget: &mut Budget) -> Result<Option<Vec<Pour>>, Limit> {
        budget.begin()?;
        match self {
            Self::Numbered(space) => any(space, budget),
            Self::Packed(space) => any(space, budget),
            Self::Lost => Ok(None),
        }
    }
}
