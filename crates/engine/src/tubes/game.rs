//! One player's progress through a puzzle: the line of pours, undo, restart and the move limit.

use crate::history::History;
use crate::{
    Action, Board, Combo, Illegal, InvalidPuzzle, Position, Pour, Puzzle, Score, Transfer, Tube,
};

/// One player's progress through a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    position: Position,
    history: History<Step>,
}

/// A pour on the line, packed small because a server holds thousands of lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    from: u8,
    to: u8,
    units: u8,
    completes: bool,
}

impl Game {
    /// A game before its first pour.
    pub fn new(puzzle: Puzzle) -> Self {
        let position = puzzle.start();
        Self { puzzle, position, history: History::EMPTY }
    }

    /// Takes up a game from what a client is told: the board, each pour on the line with the
    /// units that it moved, and the pours made in all. `None` if these don't fit together.
    ///
    /// Earlier undos and restarts are not known, so the score may come out too high.
    pub fn resume(
        puzzle: Puzzle,
        board: Board,
        line: &[(Pour, usize)],
        pours: u32,
    ) -> Option<Self> {
        let sized = |(index, tube): (usize, &Tube)| tube.len() <= puzzle.capacity_of(index);
        if board.tubes().len() != puzzle.board().tubes().len()
            || !board.tubes().iter().enumerate().all(sized)
        {
            return None;
        }
        let mut earlier = board.clone();
        let mut steps = Vec::with_capacity(line.len());
        for &(Pour { from, to }, units) in line.iter().rev() {
            let (source, target) = (earlier.tubes().get(from)?, earlier.tubes().get(to)?);
            if from == to || units > target.len() || source.len() + units > puzzle.capacity_of(from)
            {
                return None;
            }
            steps.push(Step::new(Pour { from, to }, units, puzzle.is_complete(target)));
            earlier.shift(to, from, units);
        }
        steps.reverse();
        let position = Position { board, combo: combos(&steps).last().unwrap_or_default() };
        Some(Self {
            puzzle,
            position,
            history: History { line: steps, made: pours, ..History::EMPTY },
        })
    }

    /// A copy without the colours that its player hasn't uncovered.
    pub fn seen_by_player(&self) -> Self {
        let position = Position { board: self.board().seen_by_player(), ..self.position };
        Self { puzzle: self.puzzle.seen_by_player(), position, history: self.history.clone() }
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the game stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The tubes as they stand.
    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// The pours that undo would take back, oldest first, each with the units that it moved.
    pub fn line(&self) -> impl DoubleEndedIterator<Item = (Pour, usize)> + ExactSizeIterator {
        self.history.line.iter().map(|step| (step.pour(), usize::from(step.units)))
    }

    /// The length of the line.
    pub fn moves(&self) -> u32 {
        self.history.moves()
    }

    /// Every pour made, those taken back too. This is what a move limit counts.
    pub fn pours(&self) -> u32 {
        self.history.made
    }

    /// How many times undo was used.
    pub fn undos(&self) -> u32 {
        self.history.undos
    }

    /// How many times restart was used.
    pub fn restarts(&self) -> u32 {
        self.history.restarts
    }

    /// Whether the goal is met.
    pub fn is_won(&self) -> bool {
        self.puzzle.is_won(&self.position)
    }

    /// Whether the move limit was reached unsolved, which ends the game.
    pub fn is_out_of_moves(&self) -> bool {
        self.history.moves_left(self.puzzle.rules().move_limit) == Some(0) && !self.is_won()
    }

    /// Whether the game is unsolved and no legal pour exists. It says nothing of whether a board
    /// with legal pours can still be won.
    pub fn is_stuck(&self) -> bool {
        !self.is_won() && self.puzzle.legal_pours(&self.position).next().is_none()
    }

    /// Whether [`Game::act`] would succeed.
    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        self.check_open()?;
        match action {
            Action::Pour(pour) => self.puzzle.judge(self.board(), pour).map(drop),
            Action::Undo if self.moves() == 0 => Err(Illegal::NothingToUndo),
            Action::Undo | Action::Restart => Ok(()),
        }
    }

    /// Pours, undoes or restarts. An illegal action changes nothing.
    pub fn act(&mut self, action: Action) -> Result<(), Illegal> {
        match action {
            Action::Pour(pour) => self.pour(pour).map(drop),
            Action::Undo => self.undo(),
            Action::Restart => self.restart(),
        }
    }

    /// Makes a pour. An illegal one changes nothing.
    pub fn pour(&mut self, pour: Pour) -> Result<Transfer, Illegal> {
        self.check_open()?;
        let transfer = self.puzzle.play(&mut self.position, pour)?;
        self.history.push(Step::new(pour, transfer.units, transfer.completes));
        Ok(transfer)
    }

    /// Takes back the last pour, with its combo. Uncovered units stay in sight.
    pub fn undo(&mut self) -> Result<(), Illegal> {
        self.check_open()?;
        self.history.undo().ok_or(Illegal::NothingToUndo)?.take_back(&mut self.position.board);
        self.position.combo = combos(&self.history.line).last().unwrap_or_default();
        Ok(())
    }

    /// Takes back every pour. Uncovered units stay in sight.
    pub fn restart(&mut self) -> Result<(), Illegal> {
        self.check_open()?;
        self.history.restart().for_each(|step| step.take_back(&mut self.position.board));
        self.position.combo = Combo::default();
        Ok(())
    }

    /// Adds an empty tube to the end of the board. The line stays as it is.
    pub fn add_tube(&mut self) -> Result<(), InvalidPuzzle> {
        let longer = |board: &Board| board.tubes().iter().copied().chain([Tube::EMPTY]).collect();
        let Self { puzzle, position, .. } = self;
        *puzzle = Puzzle::new(puzzle.capacity(), longer(puzzle.board()), puzzle.rules().clone())?;
        position.board = longer(&position.board);
        Ok(())
    }

    /// Starts on another puzzle, still counting the pours, undos and restarts so far.
    pub fn redeal(&mut self, puzzle: Puzzle) {
        (self.position, self.puzzle) = (puzzle.start(), puzzle);
        self.history.line.clear();
    }

    /// The score and stars, given the par and the time taken. All zero unless the game is won.
    pub fn score(&self, par: u32, time_ms: u64) -> Score {
        if !self.is_won() {
            return Score::default();
        }
        self.history.score(
            par,
            combos(&self.history.line),
            time_ms,
            self.puzzle.rules().time_limit_ms,
        )
    }

    fn check_open(&self) -> Result<(), Illegal> {
        if self.is_won() {
            Err(Illegal::AlreadySolved)
        } else if self.is_out_of_moves() {
            Err(Illegal::OutOfMoves)
        } else {
            Ok(())
        }
    }
}

impl Step {
    fn new(pour: Pour, units: usize, completes: bool) -> Self {
        Self { from: pour.from as u8, to: pour.to as u8, units: units as u8, completes }
    }

    fn pour(self) -> Pour {
        Pour::new(self.from.into(), self.to.into())
    }

    fn take_back(self, board: &mut Board) {
        board.shift(self.to.into(), self.from.into(), self.units.into());
    }
}

/// The combo after each step of a line.
fn combos(line: &[Step]) -> impl Iterator<Item = Combo> {
    line.iter().scan(Combo::default(), |combo, step| {
        *combo = combo.after(step.completes);
        Some(*combo)
    })
}
