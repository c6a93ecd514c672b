//! The bound for full lines without gravity: some rows and columns must hit every unwanted cell.

use decant_engine::blocks::MAX_SIDE;

use super::bits::{self, Bits};
use super::model::{Model, State};

/// Steps after which the search for such lines gives up and proves nothing. This keeps the work for
/// one state small, so that a limit on states bounds the time.
const MOST_STEPS: u32 = 200;

/// What is still to be chosen and paid for.
#[derive(Clone, Copy)]
struct Cover {
    /// Cells that no chosen line holds yet.
    unwanted: Bits,
    /// Cells that cost one placed cell if a line through them hits.
    costly: Bits,
    /// Cells that cost another if a line through them hits twice.
    costly_again: Bits,
    spare: u32,
}

struct CoverSearch<'a> {
    model: &'a Model,
    kept: Bits,
    steps: u32,
}

impl Model {
    /// False only if `spare` placed cells, besides those that the target lacks, can't make the
    /// `promised` lines hit and take every unwanted cell away.
    pub(super) fn might_cover(
        &self,
        state: &State,
        unwanted: Bits,
        promised: Bits,
        spare: u32,
    ) -> bool {
        // A block of the target that is hit must be placed again.
        let costly = self.empty(state) | self.target & self.blocks(state);
        let cover = Cover { unwanted, costly, costly_again: !self.obstacles(state), spare };
        let mut search = CoverSearch { model: self, kept: self.kept(state), steps: MOST_STEPS };
        search.with(cover, promised, 0, unwanted & state.uncracked)
    }
}

impl CoverSearch<'_> {
    /// Whether the cover can be finished if `lines` hit, and `twice` hit again. Each of `walls`
    /// still needs its two hits.
    #[inline(always)]
    fn with(&mut self, cover: Cover, lines: Bits, twice: Bits, walls: Bits) -> bool {
        let again = if twice == 0 { 0 } else { (twice & cover.costly_again).count_ones() };
        let cost = (lines & cover.costly).count_ones() + again;
        if cost > cover.spare || lines & self.kept != 0 {
            return false;
        }
        let cover = Cover {
            unwanted: cover.unwanted & !lines,
            costly: cover.costly & !lines,
            costly_again: cover.costly_again & !twice,
            spare: cover.spare - cost,
        };
        cover.unwanted | walls == 0 || self.steps == 0 || self.choose(cover, walls)
    }

    /// Tries each way to deal with the first wall, or else with the first unwanted cell's row.
    fn choose(&mut self, cover: Cover, walls: Bits) -> bool {
        self.steps -= 1;
        let model = self.model;
        if walls != 0 {
            let [row, column] = model.lines_through(walls.trailing_zeros());
            let ways = [(row | column, 0), (row, row), (column, column)];
            let rest = walls & (walls - 1);
            // A way that costs nothing can be added to any cover, so the others need no try.
            let is_free = |&(lines, twice): &(Bits, Bits)| {
                lines & (cover.costly | self.kept) | twice & cover.costly_again == 0
            };
            if let Some((lines, twice)) = ways.into_iter().find(is_free) {
                return self.with(cover, lines, twice, rest);
            }
            return ways.into_iter().any(|(lines, twice)| self.with(cover, lines, twice, rest));
        }
        let (row, _) = bits::cell(cover.unwanted.trailing_zeros());
        // If the row never hits, the column of each of its unwanted cells must.
        let in_row = (cover.unwanted & model.lines[row]) >> bits::index((row, 0));
        self.with(cover, model.lines[row], 0, 0)
            || self.with(cover, model.lines[MAX_SIDE] * Bits::from(in_row as u16), 0, 0)
    }
}
