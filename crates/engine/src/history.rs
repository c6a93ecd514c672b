//! What both games remember of a player's moves, and the undos and restarts that take them back.

use crate::score::{self, Score};

/// Pours in a row that each completed a tube, or in Blocks, waves in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Combo {
    /// The length of the combo that the last pour belongs to, or 0.
    pub current: u32,
    /// The longest so far.
    pub best: u32,
}

impl Combo {
    pub(crate) fn after(self, completes: bool) -> Self {
        let current = if completes { self.current + 1 } else { 0 };
        Self { current, best: self.best.max(current) }
    }
}

/// A line of moves, with the counts that taking moves back doesn't lower.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History<Step> {
    /// The moves that undo would take back, oldest first.
    pub line: Vec<Step>,
    /// Every move made, those taken back too.
    pub made: u32,
    pub undos: u32,
    pub restarts: u32,
}

impl<Step> History<Step> {
    pub(crate) const EMPTY: Self = Self { line: Vec::new(), made: 0, undos: 0, restarts: 0 };

    pub(crate) fn push(&mut self, step: Step) {
        self.line.push(step);
        self.made = self.made.saturating_add(1);
    }

    /// Takes back the last move, if there is one, and gives it.
    pub(crate) fn undo(&mut self) -> Option<Step> {
        let step = self.line.pop()?;
        self.undos = self.undos.saturating_add(1);
        Some(step)
    }

    /// Takes back every move, and gives them latest first.
    pub(crate) fn restart(&mut self) -> impl Iterator<Item = Step> {
        self.restarts = self.restarts.saturating_add(1);
        self.line.drain(..).rev()
    }

    pub(crate) fn moves(&self) -> u32 {
        self.line.len() as u32
    }

    pub(crate) fn moves_left(&self, limit: Option<u32>) -> Option<u32> {
        limit.map(|limit| limit.saturating_sub(self.made))
    }

    /// The score of a line that wins, given the combo at each point of it.
    pub(crate) fn score(
        &self,
        par: u32,
        combos: impl Iterator<Item = Combo>,
        time_ms: u64,
        time_limit_ms: Option<u64>,
    ) -> Score {
        score::score(&score::Solve {
            par,
            moves: self.moves(),
            combo_steps: combos.map(|combo| combo.current.saturating_sub(1)).sum(),
            undone: self.undos > 0,
            restarted: self.restarts > 0,
            time_ms,
            time_limit_ms,
        })
    }
}
