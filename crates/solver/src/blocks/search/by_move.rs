//! Any rules: try every move.
//!
//! Two moves in a row that set off no wave lead to one state in either order. So the search follows
//! only the order that it meets first.

use super::{Search, State};
use crate::Limit;

impl Search<'_> {
    /// Whether some move starts a win of at most `moves` moves.
    ///
    /// If the last move set off no wave, `spent` holds the pieces that failed everywhere in its stead.
    pub(super) fn by_move(&mut self, state: &State, moves: u32, spent: u32) -> Result<bool, Limit> {
        let model = self.model;
        // Moves come piece by piece.
        let (mut earlier, mut current) = (0, 0);
        self.any(model.moves(state), |search, step| {
            let piece = 1 << step.piece;
            if piece != current {
                (earlier, current) = (earlier | current, piece);
            }
            let Some((next, lines)) = model.play(state, step) else { return Ok(false) };
            match lines {
                0 if spent & piece != 0 => Ok(false),
                0 => search.goes_on_to_win(&next, moves - 1, earlier),
                _ => search.goes_on_to_win(&next, moves - 1, 0),
            }
        })
    }
}
