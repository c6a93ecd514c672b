//! One player's progress through a puzzle: the line of moves, undo, restart and the move limit.

use super::{Action, Board, Effect, Illegal, Place, Position, Progress, Puzzle};
use crate::history::History;
use crate::{Combo, Score};

/// One player's progress through a puzzle.
///
/// It keeps no earlier boards. A line has at most 32 moves, so undo plays the rest of it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    position: Position,
    history: History<Place>,
}

impl Game {
    /// A game before its first move.
    pub fn new(puzzle: Puzzle) -> Self {
        let position = puzzle.start();
        Self { puzzle, position, history: History::EMPTY }
    }

    /// Takes up a game from its line, and the moves made in all.
    ///
    /// Earlier undos and restarts are not known, so the score may come out too high.
    pub fn resume(puzzle: Puzzle, line: &[Place], moves_in_all: u32) -> Result<Self, Illegal> {
        let mut game = Self::new(puzzle);
        line.iter().try_for_each(|&place| game.place(place).map(drop))?;
        game.history.made = game.history.made.max(moves_in_all);
        Ok(game)
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the game stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The grid as it stands.
    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// The moves that undo would take back, oldest first.
    pub fn line(&self) -> &[Place] {
        &self.history.line
    }

    /// The pieces that are placed, in the order played.
    pub fn placed(&self) -> impl ExactSizeIterator<Item = usize> {
        self.line().iter().map(|place| place.piece)
    }

    /// The length of the line.
    pub fn moves(&self) -> u32 {
        self.history.moves()
    }

    /// Every move made, those taken back too. This is what a move limit counts.
    pub fn moves_in_all(&self) -> u32 {
        self.history.made
    }

    /// How many more moves the move limit allows, if there is one.
    pub fn moves_left(&self) -> Option<u32> {
        self.history.moves_left(self.puzzle.rules().move_limit)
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
        self.moves_left() == Some(0) && !self.is_won()
    }

    /// Whether the game is unsolved and no piece can be placed. It says nothing of whether a board
    /// with legal moves can still be won.
    pub fn is_stuck(&self) -> bool {
        !self.is_won() && self.puzzle.legal_moves(&self.position).next().is_none()
    }

    /// Whether [`Game::act`] would succeed.
    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        self.check_open()?;
        match action {
            Action::Place(place) => self.puzzle.judge(&self.position, place).map(drop),
            Action::Undo if self.moves() == 0 => Err(Illegal::NothingToUndo),
            Action::Undo | Action::Restart => Ok(()),
        }
    }

    /// Places, undoes or restarts. An illegal action changes nothing.
    pub fn act(&mut self, action: Action) -> Result<(), Illegal> {
        match action {
            Action::Place(place) => self.place(place).map(drop),
            Action::Undo => self.undo(),
            Action::Restart => self.restart(),
        }
    }

    /// Places a piece. An illegal move changes nothing.
    pub fn place(&mut self, place: Place) -> Result<Effect, Illegal> {
        self.check_open()?;
        let effect = self.puzzle.play(&mut self.position, place)?;
        self.history.push(place);
        Ok(effect)
    }

    /// Takes back the last move, with its waves.
    pub fn undo(&mut self) -> Result<(), Illegal> {
        self.check_open()?;
        self.history.undo().ok_or(Illegal::NothingToUndo)?;
        let last = self.replay().last();
        self.position = last.map_or_else(|| self.puzzle.start(), |(position, _)| position);
        Ok(())
    }

    /// Takes back every move.
    pub fn restart(&mut self) -> Result<(), Illegal> {
        self.check_open()?;
        self.history.restart().for_each(drop);
        self.position = self.puzzle.start();
        Ok(())
    }

    /// How near the line has come to the goal, by which unfinished racers can be ranked.
    pub fn progress(&self) -> Progress {
        self.puzzle.progress(self.replay().map(|(position, _)| position))
    }

    /// The line's combo: waves in a row, with no move between them that sets off none.
    pub fn combo(&self) -> Combo {
        self.combos().last().unwrap_or_default()
    }

    /// The score and stars, given the par and the time taken. All zero unless the game is won.
    pub fn score(&self, par: u32, time_ms: u64) -> Score {
        if !self.is_won() {
            return Score::default();
        }
        self.history.score(par, self.combos(), time_ms, self.puzzle.rules().time_limit_ms)
    }

    fn check_open(&self) -> Result<(), Illegal> {
        if self.is_won() {
            Err(Illegal::AlreadySolved)
        } else if self.moves_left() == Some(0) {
            Err(Illegal::OutOfMoves)
        } else {
            Ok(())
        }
    }

    /// The position after each move of the line, and the waves that the move set off.
    fn replay(&self) -> impl Iterator<Item = (Position, usize)> {
        self.line().iter().scan(self.puzzle.start(), |position, &place| {
            let effect = self.puzzle.play(position, place).ok()?;
            Some((position.clone(), effect.waves.len()))
        })
    }

    /// The combo after each wave, and after each move that sets off none.
    fn combos(&self) -> impl Iterator<Item = Combo> {
        let steps = |(_, waves): (_, usize)| std::iter::repeat_n(waves > 0, waves.max(1));
        self.replay().flat_map(steps).scan(Combo::default(), |combo, is_wave| {
            *combo = combo.after(is_wave);
            Some(*combo)
        })
    }
}
