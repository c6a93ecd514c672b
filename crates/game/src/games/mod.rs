//! The games, as closed enums. Rooms, replays and settlement see only these, and each `match` here
//! is a question that a new game must answer before anything compiles.

mod deal;
mod state;
pub mod tubes;

use decant_engine::Pour;
use decant_solver::Skill;
use serde::{Deserialize, Serialize};

pub use deal::{Deal, NoDeal, Puzzle};
pub use state::{Position, Progress, State};

/// Which game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameKind {
    #[default]
    Tubes,
}

/// A numbered command of a player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Pour(Pour),
    Undo,
    Restart,
}

impl Move {
    /// The `type` of its message.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pour(_) => "pour",
            Self::Undo => "undo",
            Self::Restart => "restart",
        }
    }

    /// Whether it lengthens the player's line, rather than taking some of it back.
    pub fn is_forward(self) -> bool {
        !matches!(self, Self::Undo | Self::Restart)
    }
}

/// The facts of a hint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub pour: Option<Pour>,
    pub take_back: u32,
    pub pours_left: u32,
    pub cost: u32,
}

/// One of the server's bots, with the plan that it keeps between turns.
#[derive(Clone, Debug)]
pub enum Bot {
    Tubes(decant_solver::Bot),
}

impl Bot {
    pub fn new(state: &State, skill: Skill, seed: u64) -> Self {
        match state {
            State::Tubes(_) => Self::Tubes(decant_solver::Bot::new(skill, seed)),
        }
    }

    /// Its next move, and how long it takes over it. `None` if it gives up.
    pub fn turn(&mut self, state: &State) -> Option<(Move, std::time::Duration)> {
        match (self, state) {
            (Self::Tubes(bot), State::Tubes(game)) => {
                bot.turn(game).map(|turn| (turn.action.into(), turn.think))
            }
        }
    }
}
