//! The games, as closed enums. Rooms, replays and settlement see only these, and each `match` here
//! is a question that a new game must answer before anything compiles.

pub mod blocks;
mod canonical;
mod deal;
mod kind_of;
mod objective;
mod state;
pub mod tubes;

use decant_engine::blocks::Place;
use decant_engine::{Point, Pour};
use decant_protocol::{Cause, ErrorCode, Refusal};
use decant_solver::Skill;
use serde::{Deserialize, Serialize};

pub use deal::{Deal, NoDeal, Puzzle, Recipe};
pub use decant_protocol::{GameKind, LineMove, Move};
pub use state::{BoardView, Position, Progress, SearchKey, State, Way};

/// The games that a client can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Games(u8);

impl Games {
    pub const ALL: Self = Self(u8::MAX);

    /// Those that a `hello` lists. Without a list it is only tubes.
    pub fn listed(games: Option<&[GameKind]>) -> Self {
        let games = games.unwrap_or(&[GameKind::Tubes]);
        Self(games.iter().fold(0, |bits, game| bits | 1 << *game as u8))
    }

    pub fn contains(self, game: GameKind) -> bool {
        self.0 & 1 << game as u8 != 0
    }

    pub fn require(self, game: GameKind) -> Result<(), Refusal> {
        if self.contains(game) {
            return Ok(());
        }
        let why = format!("that is a game of {}, which this client can't draw", game.title());
        Err(unsupported(game, format!("{why}: its `hello` has no \"{game}\" in `games`")))
    }
}

pub(crate) fn unsupported(game: GameKind, why: String) -> Refusal {
    let mut refusal = Refusal::new(ErrorCode::UnsupportedGame, why);
    refusal.game = Some(game);
    refusal
}

/// The facts of a hint.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub pour: Option<Pour>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    /// Of a `place`, whose point depends on the moves after it. A pour's shows on its board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub point: Option<Point>,
    pub take_back: u32,
    pub pours_left: u32,
    pub cost: u32,
}

/// A hinted move, as its player reads it.
struct Explanation {
    reason: String,
    color: decant_engine::Color,
    point: Point,
    completes: bool,
}

fn no_hint(why: impl std::fmt::Display) -> Refusal {
    Refusal::new(ErrorCode::HelpUnavailable, format!("no hint can be given: {why}"))
}

fn hopeless() -> Refusal {
    let why = "this attempt can't be won within its move limit: start again";
    Refusal::new(ErrorCode::HelpUnavailable, why).because(Cause::Hopeless)
}

/// One of the server's bots, with the plan that it keeps between turns.
#[derive(Clone, Debug)]
pub enum Bot {
    Tubes(decant_solver::Bot),
    Blocks(decant_solver::blocks::Bot),
}

impl Bot {
    pub fn new(state: &State, skill: Skill, seed: u64) -> Self {
        match state {
            State::Tubes(_) => Self::Tubes(decant_solver::Bot::new(skill, seed)),
            State::Blocks(_) => Self::Blocks(decant_solver::blocks::Bot::new(skill, seed)),
        }
    }

    /// Its next move, and how long it takes over it. `None` if it gives up.
    pub fn turn(&mut self, state: &State) -> Option<(Move, std::time::Duration)> {
        match (self, state) {
            (Self::Tubes(bot), State::Tubes(game)) => {
                bot.turn(game).map(|turn| (turn.action.into(), turn.think))
            }
            (Self::Blocks(bot), State::Blocks(game)) => {
                bot.turn(game).map(|turn| (turn.action.into(), turn.think))
            }
            (Self::Tubes(_) | Self::Blocks(_), _) => None,
        }
    }
}
