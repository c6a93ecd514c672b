//! What a search knows of one tube.

use std::fmt::Debug;

use decant_engine::{Color, Puzzle, Tube};

use super::bound::Weigher;

/// Gives a number to each content that each kind of tube can have.
///
/// Giving must lower a tube's number and taking must raise it, which keeps states cheap to sort.
pub(crate) trait Stacks {
    type Id: Copy + Debug + Default + Ord;

    fn get(&self, id: Self::Id) -> Stack;

    /// What is left once some units of the top run are gone.
    fn give(&self, id: Self::Id, units: u8) -> Self::Id;

    /// What a tube holds once it has taken some units of a colour that may land there.
    fn take(&self, id: Self::Id, color: u8, units: u8) -> Self::Id;

    /// The tubes on which a colour may land, given those that have each colour on top.
    fn takers(&self, by_top: &[u32; Color::COUNT], color: u8) -> u32;

    /// With every unit in sight.
    fn tube(&self, id: Self::Id) -> Option<Tube>;
}

/// One possible content of one kind of tube.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stack {
    /// Its share of a state's hash, which is the sum over the tubes and so ignores their order.
    pub hash: u32,
    /// The colours that the tube's rule lets in, one bit each.
    pub accepts: u16,
    /// The colour and length of the top run. The length is 0 in an empty tube.
    pub color: u8,
    pub run: u8,
    pub space: u8,
    pub opens_after: u8,
    pub complete: bool,
    /// How many borders lie under the top run, and for the border test, the tube that they are in.
    pub borders: u8,
    pub origin: u8,
    /// How many of its units are hidden.
    pub covered: u8,
    /// The colour at the bottom, and the two terms of the lower bound: see [`super::bound`].
    pub bottom: u8,
    pub weight: u8,
    pub credit: u8,
}

impl Stack {
    pub(super) fn empty(Kind { capacity: space, accepts, opens_after }: Kind) -> Self {
        Self { space, accepts, opens_after, ..Self::default() }
    }

    /// A tube that holds `len` units of `color` on top of `below`.
    #[inline]
    pub(super) fn new(weigher: &Weigher, kind: Kind, below: &[Run], color: Color, len: u8) -> Self {
        let (weight, credit) = weigher.weigh(kind, below, color, len);
        Self {
            color: color.index() as u8,
            run: len,
            space: kind.capacity - len - below.iter().map(|run| run.len).sum::<u8>(),
            complete: len == weigher.capacity,
            borders: below.len() as u8,
            covered: below.iter().filter(|run| run.covered).count() as u8,
            bottom: below.first().map_or(color, |run| run.color).index() as u8,
            weight,
            credit,
            ..Self::empty(kind)
        }
    }
}

/// Two rounds of multiplying, so that sums of different stacks' hashes rarely agree.
#[inline]
pub(super) fn hash(number: u64) -> u32 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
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
    pub(super) fn of(puzzle: &Puzzle, tube: usize) -> Self {
        let rule = puzzle.rules().tube(tube);
        let mask = |colors: &Vec<Color>| colors.iter().fold(0, |mask, c| mask | 1 << c.index());
        Self {
            capacity: puzzle.capacity_of(tube) as u8,
            accepts: rule.and_then(|rule| rule.accepts.as_ref()).map_or(u16::MAX, mask),
            opens_after: rule.and_then(|rule| rule.opens_after).unwrap_or(0) as u8,
        }
    }
}
