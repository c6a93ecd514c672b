//! A game of either kind, and the server's word on its board.

use decant_engine::{Board, Game, Pour, Puzzle, Score, blocks};
use decant_protocol::{GameKind, LineMove, Move, PuzzleData, PuzzleError, RoomPlayer, Snapshot};

use crate::ActError;

/// One player's progress through a puzzle of either game.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyGame {
    /// Water Sort.
    Tubes(Game),
    /// Pieces on a grid.
    Blocks(blocks::Game),
}

/// Gives the same call to whichever game it is.
macro_rules! each {
    ($any:expr, $game:ident => $answer:expr) => {
        match $any {
            AnyGame::Tubes($game) => $answer,
            AnyGame::Blocks($game) => $answer,
        }
    };
}

impl AnyGame {
    /// A game before its first move. It fails under rules that this version doesn't know.
    pub fn new(puzzle: &PuzzleData) -> Result<Self, PuzzleError> {
        Ok(match puzzle.game() {
            GameKind::Tubes => Self::Tubes(Game::new(puzzle.to_puzzle()?)),
            GameKind::Blocks => Self::Blocks(blocks::Game::new(puzzle.to_blocks()?)),
        })
    }

    /// The game, if it is of tubes.
    pub fn tubes(&self) -> Option<&Game> {
        if let Self::Tubes(game) = self { Some(game) } else { None }
    }

    /// The game, if it is of Blocks.
    pub fn blocks(&self) -> Option<&blocks::Game> {
        if let Self::Blocks(game) = self { Some(game) } else { None }
    }

    /// Whether [`AnyGame::play`] would succeed.
    pub fn check(&self, play: Move) -> Result<(), ActError> {
        match self {
            Self::Tubes(game) => Ok(game.check(play.in_tubes().ok_or(ActError::WrongGame)?)?),
            Self::Blocks(game) => Ok(game.check(play.in_blocks().ok_or(ActError::WrongGame)?)?),
        }
    }

    /// Moves, undoes or restarts. An illegal command changes nothing.
    pub fn play(&mut self, play: Move) -> Result<(), ActError> {
        match self {
            Self::Tubes(game) => Ok(game.act(play.in_tubes().ok_or(ActError::WrongGame)?)?),
            Self::Blocks(game) => Ok(game.act(play.in_blocks().ok_or(ActError::WrongGame)?)?),
        }
    }

    /// The moves that undo would take back, oldest first.
    pub fn line(&self) -> Vec<LineMove> {
        match self {
            Self::Tubes(game) => game.line().map(|(pour, _)| LineMove::Pour(pour)).collect(),
            Self::Blocks(game) => game.line().iter().copied().map(LineMove::Place).collect(),
        }
    }

    /// The length of the line.
    pub fn moves(&self) -> u32 {
        each!(self, game => game.moves())
    }

    /// How many more moves the move limit allows, if there is one.
    pub fn moves_left(&self) -> Option<u32> {
        match self {
            Self::Tubes(game) => {
                game.puzzle().rules().move_limit.map(|limit| limit.saturating_sub(game.pours()))
            }
            Self::Blocks(game) => game.moves_left(),
        }
    }

    /// Whether the goal is met.
    pub fn is_won(&self) -> bool {
        each!(self, game => game.is_won())
    }

    /// Whether the move limit was reached unsolved, which ends the game.
    pub fn is_out_of_moves(&self) -> bool {
        each!(self, game => game.is_out_of_moves())
    }

    /// The score and stars, given the par and the time taken. All zero unless the game is won.
    pub fn score(&self, par: u32, time_ms: u64) -> Score {
        each!(self, game => game.score(par, time_ms))
    }

    /// The player's game in a snapshot. `None` under rules that this version doesn't know.
    pub(crate) fn resume(room: &Snapshot, told: &Told) -> Option<Self> {
        let data = room.puzzle.as_ref()?;
        match told {
            Told::Tubes(board) => {
                let puzzle = data.to_puzzle().ok()?;
                let line = match room.line_units.len() == room.line.len() {
                    true => room.line.iter().copied().zip(room.line_units.clone()).collect(),
                    false => with_units(&puzzle, &room.line)?,
                };
                let pours = room.pours.max(line.len() as u32);
                Game::resume(puzzle, board.clone(), &line, pours).map(Self::Tubes)
            }
            Told::Blocks { .. } => {
                let game = blocks::Game::resume(data.to_blocks().ok()?, &room.places, room.pours);
                Self::Blocks(game.ok()?).corrected(told)
            }
        }
    }

    /// The same game with what the server has uncovered. `None` if its line can't lead there.
    pub(crate) fn corrected(self, told: &Told) -> Option<Self> {
        match (&self, told) {
            (Self::Tubes(game), Told::Tubes(board)) => {
                let line: Vec<_> = game.line().collect();
                Game::resume(game.puzzle().clone(), board.clone(), &line, game.pours())
                    .map(Self::Tubes)
            }
            _ => (Told::of(&self) == *told).then_some(self),
        }
    }

    /// Whether the server answers this command with `board`.
    pub(crate) fn needs_board(&self, play: Move) -> bool {
        let Self::Tubes(game) = self else { return false };
        let puzzle = game.puzzle();
        let uncovers = |pour| puzzle.judge(game.board(), pour).is_ok_and(|made| made.uncovers);
        puzzle.rules().hidden
            && self.check(play).is_ok()
            && play.forward().and_then(LineMove::pour).is_none_or(uncovers)
    }
}

/// Works out what each pour moved, for a server that doesn't say.
fn with_units(puzzle: &Puzzle, line: &[Pour]) -> Option<Vec<(Pour, usize)>> {
    let mut position = puzzle.start();
    line.iter().map(|&pour| Some((pour, puzzle.play(&mut position, pour).ok()?.units))).collect()
}

/// A board as the server tells it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Told {
    Tubes(Board),
    Blocks { grid: blocks::Board, placed: Vec<usize> },
}

impl Told {
    /// From a message's fields.
    pub(crate) fn new(
        tubes: Option<&Board>,
        grid: Option<&blocks::Board>,
        placed: Option<&[usize]>,
    ) -> Option<Self> {
        match grid {
            Some(grid) => Some(Self::Blocks { grid: grid.clone(), placed: placed?.into() }),
            None => tubes.cloned().map(Self::Tubes),
        }
    }

    pub(crate) fn of(game: &AnyGame) -> Self {
        match game {
            AnyGame::Tubes(game) => Self::Tubes(game.board().clone()),
            AnyGame::Blocks(game) => {
                Self::Blocks { grid: game.board().clone(), placed: game.placed().collect() }
            }
        }
    }

    pub(crate) fn show(self, player: &mut RoomPlayer) {
        match self {
            Self::Tubes(board) => player.tubes = Some(board),
            Self::Blocks { grid, placed } => {
                (player.grid, player.placed) = (Some(grid), Some(placed))
            }
        }
    }
}
