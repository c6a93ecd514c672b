//! Winning with no wave, which is exact cover: choose a missing cell, and try each way to fill it.

use decant_engine::blocks::Clear;

use super::bits::Bits;
use super::{Search, State};
use crate::Limit;

impl Search<'_> {
    /// Whether 1 to `moves` pieces fill exactly the missing cells, and set off no wave.
    pub(super) fn by_cell(&mut self, state: &State, moves: u32) -> Result<bool, Limit> {
        let model = self.model;
        let missing = model.target & !state.filled;
        let completed = |&line: &Bits| line & missing != 0 && line & !model.target == 0;
        if missing == 0
            || model.unwanted(state) != 0
            || model.clear == Clear::Lines && model.lines.iter().any(completed)
        {
            return Ok(false);
        }
        let from = self.line.len();
        let won = self.tile(state, moves)?;
        // In this order, each piece is in hand when its turn comes.
        self.line[from..].sort_unstable_by_key(|step| step.piece);
        Ok(won)
    }

    fn tile(&mut self, state: &State, moves: u32) -> Result<bool, Limit> {
        let model = self.model;
        let missing = model.target & !state.filled;
        if missing == 0 {
            return Ok(self.skipped(state.tray) < model.slots);
        }
        if moves == 0 || self.skipped(state.tray) >= model.slots + moves {
            return Ok(false);
        }
        let key = self.untileable.key(state, moves);
        if self.untileable.contains(&key) {
            return Ok(false);
        }
        let pieces = model.reach(state.tray, moves);
        let Some(cell) = self.next_cell(pieces, missing, moves) else { return Ok(false) };
        let won = self.any(model.covers(pieces, missing, cell), |search, step| {
            search.tile(&model.put(state, step), moves - 1)
        })?;
        if !won {
            self.untileable.insert(key, &mut self.budget)?;
        }
        Ok(won)
    }

    /// How many unplaced pieces come before the last placed one.
    fn skipped(&self, tray: u32) -> u32 {
        let last = (self.model.pieces & !tray).checked_ilog2();
        last.map_or(0, |last| (tray & ((1 << last) - 1)).count_ones())
    }

    /// A cell with only one way to be filled, or else the first. `None` if no tiling can exist.
    fn next_cell(&self, pieces: u32, missing: Bits, moves: u32) -> Option<u32> {
        let (mut once, mut twice, mut useful) = (0, 0, 0);
        // Bit `n` is set if some of the pieces that fit have `n` cells in all.
        let mut sums: u128 = 1;
        for kind in self.model.kinds.iter().filter(|kind| kind.pieces & pieces != 0) {
            let corners = kind.fits(missing);
            if corners == 0 {
                continue;
            }
            for offset in &kind.offsets {
                twice |= once & corners << offset;
                once |= corners << offset;
            }
            useful |= kind.pieces & pieces;
            (0..(kind.pieces & pieces).count_ones()).for_each(|_| sums |= sums << kind.size);
        }
        let area = missing.count_ones();
        let possible =
            once == missing && sums >> area & 1 == 1 && self.model.supply(useful, moves) >= area;
        let forced = missing & !twice;
        possible.then(|| if forced == 0 { missing } else { forced }.trailing_zeros())
    }
}
