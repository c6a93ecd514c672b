//! Full lines, no gravity and every piece in hand: choose the lines of the next wave, and fill them.
//!
//! A piece that lies in none of those lines can as well be placed after the wave. So the search
//! places only batches: pieces that each lie in one of the wave's lines, of which the last, the
//! trigger, lies in them all.

use super::bits::{LineSet, members};
use super::{Search, State};
use crate::Limit;

/// The pieces placed towards the next wave. They are on the grid, and nothing has cleared yet.
#[derive(Clone, Copy)]
struct Batch {
    /// Where they start on the search's line.
    from: usize,
    /// The lines that they have completed.
    full: LineSet,
}

impl Search<'_> {
    /// Whether some batch starts a win of at most `moves` moves.
    pub(super) fn by_wave(&mut self, state: &State, moves: u32) -> Result<bool, Limit> {
        let every_line = (1 << self.model.lines.len()) - 1;
        self.add_line(state, Batch { from: self.line.len(), full: 0 }, every_line, moves)
    }

    /// Tries each of `lines` as the next of the wave's.
    fn add_line(
        &mut self,
        state: &State,
        batch: Batch,
        lines: LineSet,
        moves: u32,
    ) -> Result<bool, Limit> {
        let kept = self.model.kept(state);
        for line in members(lines) {
            let cells = self.model.lines[line];
            if cells & !state.filled != 0
                && cells & kept == 0
                && self.fill(state, batch, line, moves)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Tries each way to fill the first gap of a line that has one.
    fn fill(
        &mut self,
        state: &State,
        batch: Batch,
        line: usize,
        moves: u32,
    ) -> Result<bool, Limit> {
        let model = self.model;
        if moves == 0 || !model.might_win(state, moves, model.lines[line]) {
            return Ok(false);
        }
        let empty = model.empty(state);
        let gap = (model.lines[line] & empty).trailing_zeros();
        self.any(model.covers(state.tray, empty, gap), |search, step| {
            let is_full = |&line: &usize| model.lines[line] & empty & !step.cells == 0;
            let completed = members(step.touches).filter(is_full).fold(0, |set, at| set | 1 << at);
            // A wave's lines are filled in order, so that each batch is met once.
            if completed & ((1 << line) - 1) != 0 {
                return Ok(false);
            }
            let batch = Batch { full: batch.full | completed, ..batch };
            let needed = batch.full | 1 << line;
            let triggers = (batch.from..search.line.len())
                .filter(|&at| search.line[at].touches & needed == needed);
            let Some(trigger) = triggers.clone().next_back() else { return Ok(false) };
            let next = model.put(state, step);
            if completed >> line & 1 == 0 {
                return search.fill(&next, batch, line, moves - 1);
            }
            let reachable = triggers.fold(0, |set, at| set | search.line[at].touches);
            if search.set_off(&next, trigger, moves - 1)? {
                return Ok(true);
            }
            // Asked once here, the bound often saves asking it for each further line.
            Ok(moves > 1
                && model.might_win(&next, moves - 1, 0)
                && search.add_line(&next, batch, reachable & !((2 << line) - 1), moves - 1)?)
        })
    }

    /// Ends the batch with the move at `trigger`, and goes on from after its wave.
    fn set_off(&mut self, state: &State, trigger: usize, moves: u32) -> Result<bool, Limit> {
        let Some((next, _)) = self.model.settle(*state, self.line[trigger].cells) else {
            return Ok(false);
        };
        let last = self.line.len() - 1;
        self.line.swap(trigger, last);
        let won = self.goes_on_to_win(&next, moves, 0)?;
        if !won {
            self.line.swap(trigger, last);
        }
        Ok(won)
    }
}
