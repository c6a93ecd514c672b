//! Proofs that a state can't be won in so many moves. `docs/blocks.md` argues each.
//!
//! Nearly all compare the cells that must still be placed with those of the largest pieces left.

use decant_engine::blocks::{Clear, Goal, MAX_SIDE};

use super::bits::{self, Bits, cells};
use super::model::{Model, State};

impl Model {
    /// False only if `moves` more, 1 or more, can't win a state that isn't won.
    ///
    /// The lines in `promised` are taken to hit. Only a search by waves promises any.
    pub(super) fn might_win(&self, state: &State, moves: u32, promised: Bits) -> bool {
        let supply = self.supply(state.tray, moves);
        let (empty, unwanted) = (self.empty(state), self.unwanted(state));
        let missing = match self.gravity {
            _ if !self.builds() => 0,
            true => self.target.count_ones().saturating_sub(state.filled.count_ones()),
            false => (self.target & empty).count_ones(),
        };
        let Some(spare) = supply.checked_sub(missing) else { return false };
        if unwanted & self.locked != 0 {
            return false;
        }
        match (self.clear, self.goal) {
            (Clear::None, _) => self.builds() && unwanted == 0,
            (_, Goal::Waves(2..)) if !self.gravity => false,
            (Clear::Match(run), _) => self.might_match(state, moves, run.len as u32),
            // The move that fills the grid completes a line, which takes its own blocks away.
            (Clear::Lines, Goal::Fill) => false,
            (Clear::Lines, Goal::Pattern(_)) if self.gravity => true,
            (Clear::Lines, Goal::Lines(count)) if !self.gravity => {
                self.cost_of_lines(state, count.saturating_sub(state.tally), supply) <= supply
            }
            (Clear::Lines, goal) if self.gravity || matches!(goal, Goal::Waves(_)) => {
                self.lines.iter().any(|line| *line != 0 && (line & empty).count_ones() <= supply)
            }
            (Clear::Lines, goal) => {
                self.might_cover(state, unwanted, promised, spare)
                    && (goal != Goal::Stars || self.might_free_stars(state, supply))
            }
        }
    }

    /// The most cells that `moves` moves can place.
    pub(super) fn supply(&self, tray: u32, moves: u32) -> u32 {
        let pieces = self.reach(tray, moves);
        let held = self.sizes.iter().filter(|&&(piece, _)| pieces & piece != 0);
        held.take(moves as usize).map(|&(_, size)| size).sum()
    }

    /// Each colour that must go needs enough blocks for a run, and without gravity a piece.
    fn might_match(&self, state: &State, moves: u32, len: u32) -> bool {
        let mut unwanted = self.unwanted(state);
        // A run holds only blocks, but what is out of place in a pattern may yet fall into place.
        if self.gravity && self.builds() {
            return unwanted & state.walls == 0;
        }
        if unwanted & (state.walls | state.stars | self.kept(state)) != 0 {
            return false;
        }
        let (pieces, mut colors) = (self.reach(state.tray, moves), 0);
        while unwanted != 0 {
            let tint = self.tint_at(state, unwanted.trailing_zeros());
            let same = self.tinted(state, tint);
            let own = self.kinds.iter().filter(|kind| kind.tint == tint);
            let more: u32 = own.map(|kind| kind.size * (kind.pieces & pieces).count_ones()).sum();
            if same.count_ones() + more < len || more == 0 && !self.gravity {
                return false;
            }
            (unwanted, colors) = (unwanted & !same, colors + 1);
        }
        self.gravity || colors <= moves
    }

    /// The fewest cells to place for `count` more lines to hit, or any number over `supply`.
    fn cost_of_lines(&self, state: &State, count: u32, supply: u32) -> u32 {
        let (rows, cols) = self.lines.split_at(MAX_SIDE);
        let (rows, cols) = (self.hit_costs(state, rows), self.hit_costs(state, cols));
        let affordable = |&row_hits: &u32| rows.total(row_hits) <= supply;
        let splits = (0..=count).take_while(affordable).filter_map(|row_hits| {
            let col_hits = count - row_hits;
            let (across, down) = (rows.total(row_hits), cols.total(col_hits));
            (down <= supply).then_some(())?;
            // A row's hit and a column's share at most one placed cell.
            let apart = u32::saturating_sub(across + down, row_hits * col_hits);
            Some(apart.max(across).max(down))
        });
        splits.min().unwrap_or(u32::MAX)
    }

    /// What hits of some parallel lines cost.
    fn hit_costs(&self, state: &State, lines: &[Bits]) -> HitCosts {
        let (empty, kept) = (self.empty(state), self.kept(state));
        let (mut firsts, mut again) = ([0u8; MAX_SIDE + 1], u32::MAX);
        for &line in lines.iter().filter(|&&line| line != 0 && line & kept == 0) {
            firsts[(line & empty).count_ones() as usize] += 1;
            again = again.min(self.refill(state, line).max(1));
        }
        let mut costs = HitCosts { totals: [0; MAX_SIDE + 1], firsts: 0, again };
        for (cost, lines) in (0..again).zip(firsts) {
            for _ in 0..lines {
                costs.totals[costs.firsts + 1] = costs.totals[costs.firsts] + cost;
                costs.firsts += 1;
            }
        }
        costs
    }

    /// The cells of a line that any hit of it is sure to leave empty.
    fn refill(&self, state: &State, line: Bits) -> u32 {
        (line & !self.obstacles(state)).count_ones()
    }

    /// Each star needs its row or its column to lose every wall, and then to hit.
    fn might_free_stars(&self, state: &State, supply: u32) -> bool {
        let empty = self.empty(state);
        let cost = |line: Bits, hits: u32| match hits {
            0 => 0,
            _ => (line & empty).count_ones() + (hits - 1) * self.refill(state, line),
        };
        let freed_along = |star: u32, side: usize| {
            let line = self.lines_through(star)[side];
            let with_own_hits = |own: u32| {
                let breaking = cells(line & state.walls).map(|wall| {
                    let hits = 1 + (state.uncracked >> wall & 1) as u32;
                    1 + cost(self.lines_through(wall)[1 - side], hits.saturating_sub(own))
                });
                cost(line, own + 1) + breaking.sum::<u32>()
            };
            (0..=2).any(|own| with_own_hits(own) <= supply)
        };
        state.walls == 0
            || cells(state.stars).all(|star| freed_along(star, 0) || freed_along(star, 1))
    }

    /// A cell's row and its column.
    pub(super) fn lines_through(&self, cell: u32) -> [Bits; 2] {
        let (row, col) = bits::cell(cell);
        [self.lines[row], self.lines[MAX_SIDE + col]]
    }
}

/// Without gravity a move hits at most every row, or every column, once.
const MOST_HITS: u32 = (decant_engine::blocks::MAX_PIECES * MAX_SIDE) as u32;

struct HitCosts {
    /// What the cheapest 0, 1, 2 and more first hits cost, for those that beat a repeated hit.
    totals: [u32; MAX_SIDE + 1],
    firsts: usize,
    /// The cheapest repeated hit.
    again: u32,
}

impl HitCosts {
    /// The least that so many hits cost.
    fn total(&self, hits: u32) -> u32 {
        if hits > MOST_HITS {
            return u32::MAX;
        }
        let firsts = self.firsts.min(hits as usize);
        self.totals[firsts].saturating_add(self.again.saturating_mul(hits - firsts as u32))
    }
}
