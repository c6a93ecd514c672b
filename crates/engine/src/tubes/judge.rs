//! The one interpreter of the rules: which pours are legal, what they do, and what wins.
//!
//! It looks only at what the player can see, so no verdict gives a hidden colour away.

use crate::{Board, Color, Combo, Goal, Illegal, Pour, PourRule, Puzzle, Transfer, Tube};

/// All that the rules need to know of a game in progress, limits aside.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Position {
    /// The tubes.
    pub board: Board,
    /// The combo on the way here.
    pub combo: Combo,
}

impl Position {
    /// A board with no combo behind it.
    pub fn new(board: Board) -> Self {
        Self { board, combo: Combo::default() }
    }
}

impl Puzzle {
    /// How many units a tube holds.
    #[inline]
    pub fn capacity_of(&self, tube: usize) -> usize {
        self.rules().tube(tube).and_then(|rule| rule.capacity).unwrap_or(self.capacity())
    }

    /// Whether a tube holds all of one colour, in plain sight, and nothing else.
    #[inline]
    pub fn is_complete(&self, tube: &Tube) -> bool {
        tube.len() == self.capacity() && tube.top_run() == tube.len()
    }

    /// The colours whose tubes are complete.
    pub fn completed(&self, board: &Board) -> impl Iterator<Item = Color> {
        board.tubes().iter().filter(|tube| self.is_complete(tube)).filter_map(Tube::top)
    }

    /// Whether a tube is still waiting for others to be completed.
    pub fn is_locked(&self, board: &Board, tube: usize) -> bool {
        let needed = self.rules().tube(tube).and_then(|rule| rule.opens_after);
        needed.is_some_and(|needed| self.completed(board).count() < needed)
    }

    /// What a pour would do on a board, or why it can't be made.
    pub fn judge(&self, board: &Board, pour: Pour) -> Result<Transfer, Illegal> {
        let rules = self.rules();
        let source = board.tubes().get(pour.from).ok_or(Illegal::NoSuchTube)?;
        let target = board.tubes().get(pour.to).ok_or(Illegal::NoSuchTube)?;
        refuse_if(pour.from == pour.to, Illegal::SameTube)?;
        let locked = self.is_locked(board, pour.from) || self.is_locked(board, pour.to);
        refuse_if(locked, Illegal::TubeLocked)?;
        refuse_if(source.is_empty(), Illegal::SourceEmpty)?;
        refuse_if(self.is_complete(source), Illegal::SourceComplete)?;
        let space = self.capacity_of(pour.to).saturating_sub(target.len());
        refuse_if(space == 0, Illegal::TargetFull)?;

        let color = source.top().ok_or(Illegal::TopUnknown)?;
        if !target.is_empty() {
            let top = target.top().ok_or(Illegal::TopUnknown)?;
            refuse_if(!rules.matches(color, top), Illegal::ColorMismatch)?;
        }
        let accepts = rules.tube(pour.to).and_then(|rule| rule.accepts.as_ref());
        refuse_if(accepts.is_some_and(|all| !all.contains(&color)), Illegal::ColorNotAccepted)?;

        let run = source.top_run();
        let units = match rules.pour {
            PourRule::Run => run.min(space),
            PourRule::Unit => 1,
            PourRule::WholeRun if run <= space => run,
            PourRule::WholeRun => return Err(Illegal::RunDoesNotFit),
        };
        let kept = &source.units()[..source.len() - units];
        let completes = target.len() + units == self.capacity()
            && target.units().iter().all(|unit| unit.visible() == Some(color));
        if completes && let Some(first) = rules.first {
            let allowed = color == first || self.completed(board).any(|done| done == first);
            refuse_if(!allowed, Illegal::WrongColorFirst)?;
        }
        let uncovers = kept.last().is_some_and(|unit| unit.visible().is_none());
        Ok(Transfer { pour, color, units, completes, uncovers })
    }

    /// Makes a pour, if it is legal.
    pub fn play(&self, position: &mut Position, pour: Pour) -> Result<Transfer, Illegal> {
        let transfer = self.judge(&position.board, pour)?;
        position.board.shift(pour.from, pour.to, transfer.units);
        position.combo = position.combo.after(transfer.completes);
        Ok(transfer)
    }

    /// Every legal pour, in order of source and then target.
    pub fn legal_pours(&self, position: &Position) -> impl Iterator<Item = Transfer> {
        let tubes = position.board.tubes().len();
        (0..tubes)
            .flat_map(move |from| (0..tubes).map(move |to| Pour::new(from, to)))
            .filter_map(|pour| self.judge(&position.board, pour).ok())
    }

    /// Whether a position meets the goal.
    pub fn is_won(&self, position: &Position) -> bool {
        let board = &position.board;
        let reached = match &self.rules().goal {
            Goal::Sort => board.tubes().iter().all(|t| t.is_empty() || self.is_complete(t)),
            Goal::Complete(color) => self.completed(board).any(|done| done == *color),
            Goal::Pattern(pattern) => in_any_order(pattern) == in_any_order(board),
        };
        reached && self.rules().combo.is_none_or(|needed| position.combo.best >= needed)
    }
}

fn refuse_if(wrong: bool, why: Illegal) -> Result<(), Illegal> {
    if wrong { Err(why) } else { Ok(()) }
}

fn in_any_order(board: &Board) -> Vec<&Tube> {
    let mut tubes: Vec<&Tube> = board.tubes().iter().filter(|tube| !tube.is_empty()).collect();
    tubes.sort_unstable();
    tubes
}
