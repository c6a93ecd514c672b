//! A quick proof that a board can't be sorted, after Ito et al., *Sorting Balls and Water*.
//!
//! A *border* lies between two runs of a tube. No pour makes one, and sorting removes them all,
//! each tube's from the top down. Knowing only which are left fixes which units are *loose* (not
//! under a border) and how much *room* each colour has on the borders that it tops. A colour with
//! more loose units than room must have a *free* tube, one with no border, to itself. At the
//! moment when a border goes, the room above it holds nothing, and there must still be enough
//! free tubes to go round. If no order of removing the borders passes that test, the board is lost.
//!
//! The argument counts units and nothing else, so it holds whatever a pour moves and whichever
//! pours the rules forbid. A short free tube is counted as a whole one, which only errs towards
//! "may be sorted". A locked tube keeps its borders until enough colours are wholly loose, as a
//! complete one is. The test says nothing of goals that leave borders standing.

use decant_engine::{Color, MAX_CAPACITY};
use hashbrown::HashMap;

use super::Run;
use super::moves::bits;
use crate::Limit;
use crate::limits::Budget;

/// An entry is 33 bytes, in a table that may be in the middle of being copied to a larger one.
const ENTRY_BYTES: u64 = 114;

#[derive(Clone, Copy, Default)]
struct Layer {
    color: u8,
    len: i16,
    /// The units that fit on the border under it. The bottom run has no border, and no room.
    room: i16,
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
    /// By colour, loose units less room.
    excess: [i16; Color::COUNT],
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
    start: Tally,
    verdicts: HashMap<u128, bool>,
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
        self.verdicts.clear();
        self.start = Tally::default();
    }

    pub(crate) fn add_tube(&mut self, capacity: u8, opens_after: u8, runs: &[Run]) {
        let mut column = Column { layers: Default::default(), opens_after };
        let mut height = 0;
        for (layer, run) in column.layers.iter_mut().zip(runs) {
            let room = if height == 0 { 0 } else { capacity - height };
            *layer =
                Layer { color: run.color.index() as u8, len: run.len.into(), room: room.into() };
            height += run.len;
            self.start.colors |= 1 << run.color.index();
        }
        let tube = self.columns.len();
        self.columns.push(column);
        let Some((_, below)) = runs.split_last() else {
            self.start.spare += 1;
            return;
        };
        runs.iter().for_each(|run| self.start.buried[run.color.index()] += 1);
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
        if let Some(&verdict) = self.verdicts.get(&key) {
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

    fn explore(&mut self, tally: &Tally, budget: &mut Budget) -> Result<bool, Limit> {
        budget.spend(ENTRY_BYTES)?;
        let (mut gratis, mut costly) = (0, 0);
        for tube in bits(tally.mixed) {
            let column = &self.columns[tube];
            if column.opens_after > 0 && column.opens_after > tally.loose_colors() {
                continue;
            }
            let top = column.layers[borders_of(tally.key, tube)];
            let excess = tally.excess[usize::from(top.color & 15)];
            if excess > 0 || excess + top.room <= 0 {
                gratis |= 1 << tube;
            } else if tally.spare > 0 {
                costly |= 1 << tube;
            }
        }
        let mut verdict = tally.mixed == 0;
        for tube in bits(gratis).chain(bits(costly)) {
            verdict = match self.verdicts.get(&(tally.key - Self::key(tube, 1))) {
                Some(&known) => known,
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
        self.verdicts.insert(tally.key, verdict);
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
        self.buried[usize::from(layer.color & 15)] -= 1;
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
