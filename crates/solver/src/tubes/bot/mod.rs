//! A player that follows a plan, with the pauses and slips of its skill.

mod plan;

use std::time::Duration;

use decant_engine::{Action, Game, Position, Pour};

use crate::Skill;
use crate::dice::Dice;

/// From this many pours on, a bot pauses half as long, so that long games end in time.
const POURS_TO_WARM_UP: u32 = 30;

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
/// use decant_engine::Game;
/// use decant_solver::{Bot, Skill, deal_level};
///
/// let deal = deal_level(20)?;
/// let mut game = Game::new(deal.puzzle);
/// let mut bot = Bot::new(Skill::Perfect, 7);
/// while let Some(turn) = bot.turn(&game) {
///     game.act(turn.action)?;
/// }
/// assert!(game.is_won());
/// assert_eq!(game.moves(), deal.par);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    skill: Skill,
    dice: Dice,
    plan: plan::Plan,
    /// Where its last slip led, if it will notice and take it back.
    regret: Option<Position>,
}

impl Bot {
    /// A bot whose choices follow from its seed and the games that it is shown.
    pub fn new(skill: Skill, seed: u64) -> Self {
        let dice = Dice::new("bot", &seed.to_le_bytes());
        Self { skill, dice, plan: plan::Plan::default(), regret: None }
    }

    /// Its next turn, or `None` if the game is over or it finds no way on.
    ///
    /// The game may be any, whatever the bot was shown before. It never looks at a hidden colour,
    /// even if the game holds it. After a pour that uncovers a unit, wait for that unit's colour
    /// before asking again.
    ///
    /// Most turns follow a kept plan and cost microseconds. Making a plan is a bounded search.
    pub fn turn(&mut self, game: &Game) -> Option<Turn> {
        if game.is_won() || game.is_out_of_moves() {
            return None;
        }
        let game = &game.seen_by_player();
        let regrets = self.regret.take().is_some_and(|slip| slip == *game.position());
        let planned = if regrets { None } else { self.plan.next(game, self.skill, &mut self.dice) };
        let action = match planned {
            Some(pour) => Action::Pour(self.slip(game, pour).unwrap_or(pour)),
            None => Action::Undo,
        };
        game.check(action).ok()?;
        Some(Turn { action, think: self.pause(game, action) })
    }

    /// Now and then, some other pour than the one planned.
    fn slip(&mut self, game: &Game, planned: Pour) -> Option<Pour> {
        // A move limit makes everyone take care, and the better players take enough.
        let percent = match game.puzzle().rules().move_limit {
            Some(_) if self.skill >= Skill::Skilled => 0,
            Some(_) => self.skill.slip_percent() / 2,
            None => self.skill.slip_percent(),
        };
        if !self.dice.chance(percent) {
            return None;
        }
        let legal = game.puzzle().legal_pours(game.position()).map(|legal| legal.pour);
        let others: Vec<Pour> = legal.filter(|pour| pour.from != planned.from).collect();
        let pour = self.dice.pick(&others)?;
        // Half are noticed at once. The rest stand, unless the next plan finds them fatal.
        if self.dice.chance(50) {
            let mut position = game.position().clone();
            game.puzzle().play(&mut position, pour).ok()?;
            self.regret = Some(position);
        }
        Some(pour)
    }

    fn pause(&mut self, game: &Game, action: Action) -> Duration {
        let mut ms = self.skill.pause_ms();
        if self.skill != Skill::Perfect {
            let hurried = game.puzzle().rules().time_limit_ms.is_some();
            if hurried || game.pours() >= POURS_TO_WARM_UP || action == Action::Undo {
                ms /= 2;
            }
            ms = self.dice.within(ms / 2..=ms * 3 / 2);
        }
        Duration::from_millis(ms as u64)
    }
}
