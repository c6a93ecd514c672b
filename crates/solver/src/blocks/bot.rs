//! A player that follows a plan, with the pauses and slips of its skill.

use std::time::Duration;

use decant_engine::blocks::{Action, Game, Place, Puzzle};

use super::solve_from;
use crate::dice::Dice;
use crate::{Limits, Skill};

/// A search after a slip stops here, and the bot takes the slip back.
const STATES_TO_RECOVER: u64 = 200_000;

/// A puzzle has far fewer moves than one of tubes, and a person thinks longer over each.
const POURS_PER_MOVE: usize = 4;

/// What a bot does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// It is legal in the game that the bot was shown.
    pub action: Action,
    /// How long to wait before doing it.
    pub think: Duration,
}

/// Chooses moves. It has no clock and no connection: the caller waits, and then acts.
///
/// ```
/// use decant_engine::Difficulty;
/// use decant_engine::blocks::Game;
/// use decant_solver::Skill;
/// use decant_solver::blocks::{Bot, Recipe, deal};
///
/// let mut game = Game::new(deal(Recipe::Race(Difficulty::Easy), "spring")?.puzzle);
/// let mut bot = Bot::new(Skill::Casual, 7);
/// while let Some(turn) = bot.turn(&game) {
///     game.act(turn.action)?;
/// }
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    skill: Skill,
    dice: Dice,
    /// A winning line from the start of that puzzle.
    plan: Option<(Puzzle, Vec<Place>)>,
}

impl Bot {
    /// A bot whose choices follow from its seed and the games that it is shown.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, dice: Dice::new("blocks bot", &seed.to_le_bytes()), plan: None }
    }

    /// Its next turn, or `None` if the game is over or it finds no way on.
    ///
    /// The game may be any, whatever the bot was shown before. Most turns follow a kept plan and
    /// cost microseconds. Making a plan is a bounded search.
    pub fn turn(&mut self, game: &Game) -> Option<Turn> {
        if game.is_won() || game.is_out_of_moves() {
            return None;
        }
        let action = match self.planned(game).or_else(|| self.plan_again(game)) {
            Some(place) => Action::Place(self.slip(game, place).unwrap_or(place)),
            None => Action::Undo,
        };
        game.check(action).ok()?;
        Some(Turn { action, think: self.pause(game, action) })
    }

    fn planned(&self, game: &Game) -> Option<Place> {
        let (_, line) = self.plan.as_ref().filter(|(puzzle, _)| puzzle == game.puzzle())?;
        let rest = line.strip_prefix(game.line())?;
        let in_time = game.moves_left().is_none_or(|left| rest.len() <= left as usize);
        rest.first().copied().filter(|_| in_time)
    }

    fn plan_again(&mut self, game: &Game) -> Option<Place> {
        let mut limits = Limits::default();
        if game.moves() > 0 && self.skill != Skill::Perfect {
            limits.max_states = STATES_TO_RECOVER;
        }
        let rest = solve_from(game, &limits).into_result().ok()??;
        self.plan = Some((game.puzzle().clone(), [game.line(), &rest].concat()));
        rest.first().copied()
    }

    /// Now and then, some other move than the one planned.
    fn slip(&mut self, game: &Game, planned: Place) -> Option<Place> {
        // A move limit makes everyone take care, and the better players take enough.
        let percent = match game.moves_left() {
            Some(_) if self.skill >= Skill::Skilled => 0,
            Some(_) => self.skill.slip_percent() / 2,
            None => self.skill.slip_percent(),
        };
        if !self.dice.chance(percent) {
            return None;
        }
        let legal = game.puzzle().legal_moves(game.position());
        self.dice.pick(&legal.filter(|&place| place != planned).collect::<Vec<_>>())
    }

    fn pause(&mut self, game: &Game, action: Action) -> Duration {
        let mut ms = self.skill.pause_ms();
        if self.skill != Skill::Perfect {
            ms *= POURS_PER_MOVE;
            if game.puzzle().rules().time_limit_ms.is_some() || action == Action::Undo {
                ms /= 2;
            }
            ms = self.dice.within(ms / 2..=ms * 3 / 2);
        }
        Duration::from_millis(ms as u64)
    }
}
