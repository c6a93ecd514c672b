//! The exact search: depth first, with one more move allowed each time that it fails.
//!
//! How it branches depends on the rules. `docs/blocks.md` argues that no way misses a shortest win.

mod bits;
mod bound;
mod by_cell;
mod by_move;
mod by_wave;
mod cover;
mod failures;
mod model;
mod play;

use decant_engine::blocks::{Clear, Place, Position};

pub(super) use self::bits::Bits;
use self::failures::Failures;
use self::model::Move;
pub(super) use self::model::{Model, State};
use crate::Limit;
use crate::limits::Budget;

/// Searches of one puzzle, which share what they have proven.
pub(super) struct Search<'a> {
    model: &'a Model,
    budget: Budget<'a>,
    lost: Failures<'a>,
    /// States whose missing cells can't be tiled. One of them may still be won with a wave.
    untileable: Failures<'a>,
    /// The moves to the state in hand.
    line: Vec<Move>,
}

impl<'a> Search<'a> {
    pub(super) fn new(model: &'a Model, budget: Budget<'a>) -> Self {
        let (lost, untileable) = (Failures::new(model), Failures::new(model));
        Self { model, budget, lost, untileable, line: Vec::new() }
    }

    /// A shortest win from a position that isn't won, within `limit` moves if there is one.
    pub(super) fn shortest(
        &mut self,
        position: &Position,
        limit: Option<u32>,
    ) -> Result<Option<Vec<Place>>, Limit> {
        self.shortest_from(position, 1, limit)
    }

    /// The same, where it is known that no win takes under `fewest` moves, 1 or more.
    pub(super) fn shortest_from(
        &mut self,
        position: &Position,
        fewest: u32,
        limit: Option<u32>,
    ) -> Result<Option<Vec<Place>>, Limit> {
        let state = self.model.state(position);
        self.line.clear();
        self.budget.poll()?;
        for moves in fewest..=state.tray.count_ones().min(limit.unwrap_or(u32::MAX)) {
            self.budget.proved_at_least(moves);
            // A start that already meets the goal may be won by a move that changes nothing for it.
            let won = match moves == 1 && self.model.is_goal(&state) {
                true => self.by_move(&state, moves, 0)?,
                false => self.wins(&state, moves, 0)?,
            };
            if won {
                return Ok(Some(self.line.iter().map(Place::from).collect()));
            }
        }
        Ok(None)
    }

    /// Whether a state that a move has just led to is won, or can be in `moves` more.
    fn goes_on_to_win(&mut self, state: &State, moves: u32, spent: u32) -> Result<bool, Limit> {
        Ok(self.model.is_goal(state) || moves > 0 && self.wins(state, moves, spent)?)
    }

    /// Whether 1 to `moves` moves win. If so, they are added to the line. For `spent`, see
    /// [`Self::by_move`].
    fn wins(&mut self, state: &State, moves: u32, spent: u32) -> Result<bool, Limit> {
        let model = self.model;
        if !model.might_win(state, moves, 0) {
            return Ok(false);
        }
        if model.clear == Clear::None {
            return self.by_cell(state, moves);
        }
        let key = self.lost.key(state, moves);
        if self.lost.contains(&key) {
            return Ok(false);
        }
        let holds_all = model.slots >= state.tray.count_ones();
        let won = match model.clear == Clear::Lines && !model.gravity && holds_all {
            true => self.by_cell(state, moves)? || self.by_wave(state, moves)?,
            false => self.by_move(state, moves, spent)?,
        };
        if !won {
            self.lost.insert(key, &mut self.budget)?;
        }
        Ok(won)
    }

    /// Puts each move on the line in turn, and leaves there the first that `wins`.
    fn any(
        &mut self,
        steps: impl Iterator<Item = Move>,
        mut wins: impl FnMut(&mut Self, &Move) -> Result<bool, Limit>,
    ) -> Result<bool, Limit> {
        for step in steps {
            self.budget.spend(0)?;
            self.line.push(step);
            if wins(self, &step)? {
                return Ok(true);
            }
            self.line.pop();
        }
        Ok(false)
    }
}
