//! One player's game, and how each viewer sees it.

use std::cmp::Reverse;

use decant_engine::{Board, Game, Illegal, Score};
use decant_protocol::{
    Hint, OwnBoard, PuzzleData, RaceId, Refusal, Reject, RejectCode, RoomPlayer, Seq, Snapshot,
};
use decant_solver::Limits;
use serde::{Deserialize, Serialize};

use super::{Advice, Deal, Move, tubes};

/// One player's progress through a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum State {
    Tubes(Game),
}

/// A board, whatever led to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Position {
    Tubes(Board),
}

/// How far an unfinished racer has got. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Tubes { complete: Reverse<usize>, runs: usize },
}

/// Gives the same call to whichever game it is.
macro_rules! each {
    ($state:expr, $game:ident => $answer:expr) => {
        match $state {
            State::Tubes($game) => $answer,
        }
    };
}

impl State {
    pub fn new(deal: &Deal) -> Self {
        match deal {
            Deal::Tubes(deal) => Self::Tubes(Game::new(deal.puzzle.clone())),
        }
    }

    pub fn check(&self, play: Move) -> Result<(), RejectCode> {
        each!(self, game => game.check(play.into()).map_err(RejectCode::Illegal))
    }

    pub fn play(&mut self, play: Move) -> Result<(), RejectCode> {
        each!(self, game => game.act(play.into()).map_err(RejectCode::Illegal))
    }

    pub fn is_won(&self) -> bool {
        each!(self, game => game.is_won())
    }

    pub fn is_out_of_moves(&self) -> bool {
        each!(self, game => game.is_out_of_moves())
    }

    /// The length of their line.
    pub fn moves(&self) -> u32 {
        each!(self, game => game.moves())
    }

    /// Those that they took back too.
    pub fn moves_in_all(&self) -> u32 {
        each!(self, game => game.pours())
    }

    pub fn restarts(&self) -> u32 {
        each!(self, game => game.restarts())
    }

    pub fn best_combo(&self) -> u32 {
        each!(self, game => game.position().combo.best)
    }

    pub fn score(&self, par: u32, time_ms: u64) -> Score {
        each!(self, game => game.score(par, time_ms))
    }

    pub fn progress(&self) -> Progress {
        match self {
            Self::Tubes(game) => Progress::Tubes {
                complete: Reverse(game.puzzle().completed(game.board()).count()),
                runs: game.board().runs(),
            },
        }
    }

    pub fn position(&self) -> Position {
        match self {
            Self::Tubes(game) => Position::Tubes(game.board().revealed()),
        }
    }

    /// Whether its rules hide things, so that a client can't always predict a move.
    pub fn hides(&self) -> bool {
        each!(self, game => game.puzzle().rules().hidden)
    }

    /// How much is still hidden from its player.
    pub fn hidden(&self) -> usize {
        each!(self, game => tubes::hidden_units(game))
    }

    /// A copy without what is hidden from its player.
    #[must_use]
    pub fn seen_by_player(&self) -> Self {
        match self {
            Self::Tubes(game) => Self::Tubes(game.seen_by_player()),
        }
    }

    pub fn add_tube(&mut self) -> Result<(), RejectCode> {
        each!(self, game => game.add_tube().map_err(|_| RejectCode::Illegal(Illegal::NoSuchTube)))
    }

    /// Starts on another puzzle, keeping what has been paid for.
    pub fn redeal(&mut self, deal: &Deal) {
        match (self, deal) {
            (Self::Tubes(game), Deal::Tubes(deal)) => tubes::redeal(game, deal),
        }
    }

    /// Works out a hint, which takes a search.
    pub fn advise(&self, limits: &Limits) -> Result<Advice, Refusal> {
        each!(self, game => tubes::advise(game.clone(), limits))
    }

    /// A hint for this board, as its player reads it.
    pub fn explain(&self, advice: &Advice, race: &RaceId, seq: Seq) -> Hint {
        each!(self, game => tubes::explain(game, advice, race, seq))
    }

    /// Puts the board in a seat's entry, as its `own` player or anyone else may see it.
    pub fn show(&self, own: bool, entry: &mut RoomPlayer) {
        entry.moves = self.moves();
        match self {
            Self::Tubes(game) if own => entry.tubes = Some(game.board().seen_by_player()),
            Self::Tubes(game) => entry.tubes = Some(game.board().seen_by_others()),
        }
    }

    /// Puts in a snapshot what only its player is told.
    pub fn show_own(&self, par: u32, snapshot: &mut Snapshot) {
        snapshot.pours = self.moves_in_all();
        match self {
            Self::Tubes(game) => {
                (snapshot.line, snapshot.line_units) = game.line().unzip();
                snapshot.puzzle = Some(PuzzleData::new(&game.puzzle().seen_by_player(), Some(par)));
            }
        }
    }

    pub fn reject(&self, race: &RaceId, seq: Seq, code: &RejectCode) -> Reject {
        let reject = Reject::builder().race(race.clone()).seq(seq).code(code.clone());
        let reject = reject.message(code.to_string()).moves(self.moves());
        each!(self, game => reject.tubes(game.board().seen_by_player()).build())
    }

    pub fn own_board(&self, race: &RaceId, seq: Seq) -> OwnBoard {
        let board = OwnBoard::builder().race(race.clone()).seq(seq).moves(self.moves());
        each!(self, game => board.tubes(game.board().seen_by_player()).build())
    }
}
