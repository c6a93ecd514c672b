//! One player's game, and how each viewer sees it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use decant_engine::blocks as engine;
use decant_engine::{Board, Game, Illegal, Score};
use decant_protocol::{
    Hint, OwnBoard, PuzzleData, RaceId, Refusal, Reject, RejectCode, RoomPlayer, Seat, SeatBoard,
    Seq, Snapshot,
};
use decant_solver::Limits;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Advice, Deal, GameKind, LineMove, Move, Puzzle, blocks, objective, tubes};

/// One player's progress through a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum State {
    Tubes(Game),
    /// Boxed, so that a racer at tubes takes no more cache lines for it.
    Blocks(Box<engine::Game>),
}

/// A board, whatever led to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Position {
    Tubes(Board),
    Blocks { grid: engine::Board, placed: BTreeSet<usize> },
}

/// A board of either game, in the fields that messages and replays give it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct BoardView {
    /// In tubes, their board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tubes: Option<Board>,
    /// In Blocks, their grid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grid: Option<engine::Board>,
    /// In Blocks, the pieces on their line, in the order played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub placed: Option<Vec<usize>>,
}

/// All that the shortest way on depends on: the position and, under a move limit, the moves used.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum SearchKey {
    Tubes(decant_engine::Position, Option<u32>),
    Blocks(engine::Position, Option<u32>),
}

/// A shortest way to the goal, or `None` if there is none.
pub type Way = Option<Vec<LineMove>>;

/// How far an unfinished racer has got. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Tubes { complete: Reverse<usize>, runs: usize },
    Blocks(engine::Progress),
}

/// Gives the same call to whichever game it is.
macro_rules! each {
    ($state:expr, $game:ident => $answer:expr) => {
        match $state {
            State::Tubes($game) => $answer,
            State::Blocks($game) => $answer,
        }
    };
}

impl State {
    pub fn new(deal: &Deal) -> Self {
        Self::of(&deal.puzzle())
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Tubes(puzzle) => Self::Tubes(Game::new(puzzle.clone())),
            Puzzle::Blocks(puzzle) => Self::Blocks(Box::new(engine::Game::new(puzzle.clone()))),
        }
    }

    pub fn game(&self) -> GameKind {
        match self {
            Self::Tubes(_) => GameKind::Tubes,
            Self::Blocks(_) => GameKind::Blocks,
        }
    }

    pub fn check(&self, play: Move) -> Result<(), RejectCode> {
        match self {
            Self::Tubes(game) => game.check(ours(play.in_tubes())?).map_err(RejectCode::Illegal),
            Self::Blocks(game) => {
                game.check(ours(play.in_blocks())?).map_err(RejectCode::IllegalInBlocks)
            }
        }
    }

    pub fn play(&mut self, play: Move) -> Result<(), RejectCode> {
        match self {
            Self::Tubes(game) => game.act(ours(play.in_tubes())?).map_err(RejectCode::Illegal),
            Self::Blocks(game) => {
                game.act(ours(play.in_blocks())?).map_err(RejectCode::IllegalInBlocks)
            }
        }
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
        match self {
            Self::Tubes(game) => game.pours(),
            Self::Blocks(game) => game.moves_in_all(),
        }
    }

    pub fn restarts(&self) -> u32 {
        each!(self, game => game.restarts())
    }

    pub fn best_combo(&self) -> u32 {
        match self {
            Self::Tubes(game) => game.position().combo.best,
            Self::Blocks(game) => game.combo().best,
        }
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
            Self::Blocks(game) => Progress::Blocks(game.progress()),
        }
    }

    pub fn position(&self) -> Position {
        match self {
            Self::Tubes(game) => Position::Tubes(game.board().revealed()),
            Self::Blocks(game) => {
                Position::Blocks { grid: game.board().clone(), placed: game.placed().collect() }
            }
        }
    }

    pub fn revealed(&self) -> BoardView {
        self.view(Board::revealed)
    }

    /// Whether its rules hide things, so that a client can't always predict a move.
    pub fn hides(&self) -> bool {
        match self {
            Self::Tubes(game) => game.puzzle().rules().hidden,
            Self::Blocks(_) => false,
        }
    }

    /// How much is still hidden from its player.
    pub fn hidden(&self) -> usize {
        match self {
            Self::Tubes(game) => tubes::hidden_units(game),
            Self::Blocks(_) => 0,
        }
    }

    /// A copy without what is hidden from its player.
    #[must_use]
    pub fn seen_by_player(&self) -> Self {
        match self {
            Self::Tubes(game) => Self::Tubes(game.seen_by_player()),
            Self::Blocks(_) => self.clone(),
        }
    }

    pub fn add_tube(&mut self) -> Result<(), RejectCode> {
        let Self::Tubes(game) = self else { return Err(RejectCode::WrongGame) };
        game.add_tube().map_err(|_| RejectCode::Illegal(Illegal::NoSuchTube))
    }

    /// Starts on another puzzle, keeping what has been paid for. Only tubes can be shuffled.
    pub fn redeal(&mut self, deal: &Deal) -> Result<(), RejectCode> {
        let (Self::Tubes(game), Deal::Tubes(deal)) = (self, deal) else {
            return Err(RejectCode::WrongGame);
        };
        tubes::redeal(game, deal);
        Ok(())
    }

    /// Searches for the way on. `None` if the limits don't reach.
    pub fn way(&self, limits: &Limits) -> Option<Way> {
        Some(match self {
            Self::Tubes(game) => {
                let found = decant_solver::solve_from(game, limits).into_result().ok()?;
                found.map(|way| way.into_pours().into_iter().map(LineMove::Pour).collect())
            }
            Self::Blocks(game) => {
                let found = decant_solver::blocks::solve_from(game, limits).into_result().ok()?;
                found.map(|way| way.into_iter().map(LineMove::Place).collect())
            }
        })
    }

    pub fn search_key(&self) -> SearchKey {
        let used = each!(self, game => game.puzzle().rules().move_limit);
        let used = used.map(|_| self.moves_in_all());
        match self {
            Self::Tubes(game) => SearchKey::Tubes(game.position().clone(), used),
            Self::Blocks(game) => SearchKey::Blocks(game.position().clone(), used),
        }
    }

    /// Works out a hint, which can take a search. `dealt` is what the race began with.
    pub fn advise(&self, dealt: &Deal, limits: &Limits) -> Result<Advice, Refusal> {
        match (self, dealt) {
            (Self::Tubes(game), _) => tubes::advise(game.clone(), limits),
            (Self::Blocks(game), Deal::Blocks(dealt)) => blocks::advise(game, Some(dealt), limits),
            (Self::Blocks(game), Deal::Tubes(_)) => blocks::advise(game, None, limits),
        }
    }

    /// A hint for this board, as its player reads it.
    pub fn explain(&self, advice: &Advice, race: &RaceId, seq: Seq) -> Hint {
        let told = match self {
            Self::Tubes(game) => advice.pour.and_then(|pour| tubes::explain(game, pour)),
            Self::Blocks(game) => blocks::explain(game, advice),
        };
        let hint = Hint::builder()
            .race(race.clone())
            .seq(seq)
            .maybe_pour(advice.pour)
            .maybe_place(advice.place)
            .take_back(advice.take_back)
            .pours_left(advice.pours_left)
            .cost(advice.cost);
        match told {
            Some(told) => {
                let hint = hint.reason(told.reason).color(told.color).point(told.point);
                hint.completes(told.completes).build()
            }
            None => {
                let moves = objective::moves(self.game(), advice.take_back);
                let reason = format!("This board can't be won. Take back {moves}.");
                hint.reason(reason).completes(false).build()
            }
        }
    }

    /// Puts the board in a seat's entry, as its `own` player or anyone else may see it.
    pub fn show(&self, own: bool, entry: &mut RoomPlayer) {
        let mask = if own { Board::seen_by_player } else { Board::seen_by_others };
        BoardView { tubes: entry.tubes, grid: entry.grid, placed: entry.placed } = self.view(mask);
        (entry.moves, entry.progress) = (self.moves(), self.shown_progress());
    }

    /// Puts in a snapshot what only its player is told.
    pub fn show_own(&self, par: u32, snapshot: &mut Snapshot) {
        snapshot.pours = self.moves_in_all();
        match self {
            Self::Tubes(game) => {
                (snapshot.line, snapshot.line_units) = game.line().unzip();
                snapshot.puzzle = Some(PuzzleData::new(&game.puzzle().seen_by_player(), Some(par)));
            }
            Self::Blocks(game) => {
                snapshot.places = game.line().into();
                snapshot.puzzle = Some(PuzzleData::of_blocks(game.puzzle(), Some(par)));
            }
        }
    }

    /// The board as others see it.
    pub fn seat_board(&self, seat: Seat) -> SeatBoard {
        let BoardView { tubes, grid, placed } = self.view(Board::seen_by_others);
        let board = SeatBoard::builder().seat(seat).moves(self.moves()).maybe_tubes(tubes);
        board.maybe_grid(grid).maybe_placed(placed).maybe_progress(self.shown_progress()).build()
    }

    pub fn reject(&self, race: &RaceId, seq: Seq, code: &RejectCode) -> Reject {
        let BoardView { tubes, grid, placed } = self.view(Board::seen_by_player);
        let reject = Reject::builder().race(race.clone()).seq(seq).code(code.clone());
        let reject = reject.message(code.to_string()).moves(self.moves());
        reject.maybe_tubes(tubes).maybe_grid(grid).maybe_placed(placed).build()
    }

    /// For a game that [hides](State::hides) things.
    pub fn own_board(&self, race: &RaceId, seq: Seq) -> OwnBoard {
        let board = OwnBoard::builder().race(race.clone()).seq(seq).moves(self.moves());
        board.tubes(self.view(Board::seen_by_player).tubes.unwrap_or_default()).build()
    }

    /// `mask` takes out of tubes what the viewer may not see.
    fn view(&self, mask: fn(&Board) -> Board) -> BoardView {
        match self {
            Self::Tubes(game) => {
                BoardView { tubes: Some(mask(game.board())), ..BoardView::default() }
            }
            Self::Blocks(game) => BoardView {
                tubes: None,
                grid: Some(game.board().clone()),
                placed: Some(game.placed().collect()),
            },
        }
    }

    /// Where the board alone doesn't tell it.
    fn shown_progress(&self) -> Option<engine::Progress> {
        match self {
            Self::Tubes(_) => None,
            Self::Blocks(game) => Some(game.progress()),
        }
    }
}

fn ours<Action>(action: Option<Action>) -> Result<Action, RejectCode> {
    action.ok_or(RejectCode::WrongGame)
}
