//! A quick proof that a board can't be sorted, after Ito et al., *Sorting Balls and Water*.
//!
//! A *border* lies between two runs of a tube. No pour makes one, and sorting removes them all,
//! each tube's from the top down. Knowing only which are left fixes which units are *loose* (not
//! under a border) and how much *room* each colour has on the borders that it tops. A colour with
//! more loose units than room must have a *free* tube, one with no border, to itself. At the
//! moment when a border goes, the room above it holds nothing, and there must still be enough
//! free tubes to go round. If no order of removing the borders passes that test, the board is lost.
//!
//! One shortcut is safe. If a colour will need a free tube whatever comes to light, its room is of
//! no use, so removing a border under it spoils no order that would have worked: what that exposes
//! either brings at least as much room as it has units, or frees a tube.
//!
//! The argument counts units and nothing else, so it holds whatever a pour moves and whichever
//! pours the rules forbid. A short free tube is counted as a whole one, which only errs towards
//! "may be sorted". A locked tube keeps its borders until enough colours are wholly loose, as a
//! complete one is. The test says nothing of goals that leave borders standing, and is not used under
//! a match table, where a pour can make a border.

use decant_engine::{Color, MAX_CAPACITY, MAX_TUBES};
use hashbrown::HashSet;

use super::Run;
use super::moves::bits;
use crate::Limit;
use crate::limits::Budget;

/// An entry is 17 bytes, in a table that may be in the middle of being copied to a larger one.
const ENTRY_BYTES: u64 = 59;

#[derive(Clone, Copy, Default)]
struct Layer {
    color: u8,
    len: i16,
    /// The units that fit on the border under it. The bottom run has no border, and no room.
    room: i16,
}

impl Layer {
    #[inline]
    fn relief(self) -> i16 {
        (self.room - self.len).max(0)
    }
}

#[derive(Clone, Copy)]
struct Column {
    layers: [Layer; MAX_CAPACITY],
    opens_after: u8,
}

/// What follows from the borders that are left.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// How many borders each tube has, in four bits a tube.
    key: u128,
    /// By tube, the colour of its top run and the room on the border under that.
    tops: [(u8, u8); MAX_TUBES],
    /// By colour, loose units less room.
    excess: [i16; Color::COUNT],
    /// By colour, the most that its excess can still fall, as buried runs come up with their room.
    relief: [i16; Color::COUNT],
    /// By colour, the runs under a border.
    buried: [u16; Color::COUNT],
    /// The tubes with a border, one bit each.
    mixed: u32,
    /// Free tubes less the colours that need one.
    spare: i16,
    /// The colours on the board, one bit each.
    colors: u16,
}

#[derive(Clone, Default)]
pub(crate) struct Borders {
    columns: Vec<Column>,
    /// The tubes with a lock, one bit each.
    lockable: u32,
    start: Tally,
    /// Keys with a verdict. A map to `bool` would take twice the memory, and so more cache misses.
    lost: HashSet<u128>,
    sortable: HashSet<u128>,
}

impl Borders {
    /// One tube's share of a key.
    #[inline]
    pub(super) fn key(tube: usize, borders: u8) -> u128 {
        u128::from(borders) << (4 * tube)
    }

    /// Forgets the board, and keeps the memory for another.
    pub(crate) fn clear(&mut self) {
        self.columns.clear();
        self.lost.clear();
        self.sortable.clear();
        (self.lockable, self.start) = Default::default();
    }

    pub(crate) fn add_tube(&mut self, capacity: u8, opens_after: u8, runs: &[Run]) {
        let mut column = Column { layers: Default::default(), opens_after };
        let mut height = 0;
        for (layer, run) in column.layers.iter_mut().zip(runs) {
            let room = if height == 0 { 0 } else { capacity - height };
            *layer =
                Layer { color: run.color.index() as u8, len: run.len.into(), room: room.into() };
            height += run.len;
            self.start.relief[run.color.index()] += layer.relief();
            self.start.buried[run.color.index()] += 1;
            self.start.colors |= 1 << run.color.index();
        }
        let tube = self.columns.len();
        self.columns.push(column);
        self.lockable |= u32::from(opens_after > 0) << tube;
        let Some((_, below)) = runs.split_last() else {
            self.start.spare += 1;
            return;
        };
        self.start.key += Self::key(tube, below.len() as u8);
        self.start.mixed |= 1 << tube;
        self.start.expose(tube, column.layers[below.len()]);
    }

    /// False only if the board as it was added is proven lost.
    pub(crate) fn may_sort_start(&mut self, budget: &mut Budget) -> Result<bool, Limit> {
        self.may_sort(self.start.key, budget)
    }

    /// False only if every position with these borders is lost.
    #[inline]
    pub(super) fn may_sort(&mut self, key: u128, budget: &mut Budget) -> Result<bool, Limit> {
        if let Some(verdict) = self.recall(key) {
            return Ok(verdict);
        }
        let mut tally = self.start;
        for tube in bits(tally.mixed) {
            for _ in borders_of(key, tube)..borders_of(tally.key, tube) {
                self.remove(&mut tally, tube);
            }
        }
        self.explore(&tally, budget)
    }

    #[inline]
    fn recall(&self, key: u128) -> Option<bool> {
        if self.lost.contains(&key) {
            Some(false)
        } else {
            self.sortable.contains(&key).then_some(true)
        }
    }

    /// Tries each border that can go next: first those that take no free tube, then the rest.
    fn explore(&mut self, tally: &Tally, budget: &mut Budget) -> Result<bool, Limit> {
        budget.spend(ENTRY_BYTES)?;
        let (mut gratis, mut costly) = (0, 0);
        let mut open = tally.mixed;
        for tube in bits(tally.mixed & self.lockable) {
            open &= !(u32::from(self.columns[tube].opens_after > tally.loose_colors()) << tube);
        }
        for tube in bits(open) {
            let (color, room) = tally.tops[tube];
            let excess = tally.excess[usize::from(color & 15)];
            if excess > tally.relief[usize::from(color & 15)] {
                (gratis, costly) = (1 << tube, 0);
                break;
            }
            let is_gratis = (excess > 0) | (excess + i16::from(room) <= 0);
            gratis |= u32::from(is_gratis) << tube;
            costly |= u32::from(!is_gratis & (tally.spare > 0)) << tube;
        }
        let mut verdict = tally.mixed == 0;
        for tube in bits(gratis).chain(bits(costly)) {
            verdict = match self.recall(tally.key - Self::key(tube, 1)) {
                Some(known) => known,
                None => {
                    let mut next = *tally;
                    self.remove(&mut next, tube);
                    self.explore(&next, budget)?
                }
            };
            if verdict {
                break;
            }
        }
        let keys = if verdict { &mut self.sortable } else { &mut self.lost };
        keys.insert(tally.key);
        Ok(verdict)
    }

    #[inline]
    fn remove(&self, tally: &mut Tally, tube: usize) {
        let layers = &self.columns[tube].layers;
        let depth = borders_of(tally.key, tube);
        tally.key -= Self::key(tube, 1);
        tally.add_excess(layers[depth].color, layers[depth].room);
        tally.expose(tube, layers[depth - 1]);
    }
}

impl Tally {
    /// Counts a run that has come to the top of its tube.
    #[inline]
    fn expose(&mut self, tube: usize, layer: Layer) {
        self.tops[tube] = (layer.color, layer.room as u8);
        self.buried[usize::from(layer.color & 15)] -= 1;
        self.relief[usize::from(layer.color & 15)] -= layer.relief();
        self.add_excess(layer.color, layer.len - layer.room);
        if layer.room == 0 {
            self.mixed &= !(1 << tube);
            self.spare += 1;
        }
    }

    #[inline]
    fn add_excess(&mut self, color: u8, units: i16) {
        let excess = &mut self.excess[usize::from(color & 15)];
        self.spare += i16::from(*excess > 0) - i16::from(*excess + units > 0);
        *excess += units;
    }

    fn loose_colors(&self) -> u8 {
        bits(self.colors.into()).filter(|&color| self.buried[color] == 0).count() as u8
    }
}

#[inline]
fn borders_of(key: u128, tube: usize) -> usize {
    (key >> (4 * tube)) as usize & 15
}
