//! Chooses moves on another thread, so that a long search never holds up the socket.

use std::future::pending;
use std::time::Duration;

use anyhow::Context;
use decant_bot::AnyGame;
use decant_protocol::Move;
use decant_solver::{Skill, blocks};
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::{Instant, sleep_until};

/// The wait before looking again at a game in which no way on was found.
const SECOND_THOUGHT: Duration = Duration::from_secs(2);

pub(super) struct Brain {
    bot: Bot,
    /// The game that `thought` is about.
    game: Option<AnyGame>,
    thought: Thought,
}

/// A player for each game.
#[derive(Clone)]
struct Bot {
    tubes: decant_solver::Bot,
    blocks: blocks::Bot,
}

#[derive(Clone, Copy)]
struct Turn {
    action: Move,
    think: Duration,
}

impl Bot {
    fn new(skill: Skill, seed: u64) -> Self {
        Self { tubes: decant_solver::Bot::new(skill, seed), blocks: blocks::Bot::new(skill, seed) }
    }

    fn turn(&mut self, game: &AnyGame) -> Option<Turn> {
        let (action, think) = match game {
            AnyGame::Tubes(game) => self.tubes.turn(game).map(|t| (t.action.into(), t.think)),
            AnyGame::Blocks(game) => self.blocks.turn(game).map(|t| (t.action.into(), t.think)),
        }?;
        Some(Turn { action, think })
    }
}

enum Thought {
    None,
    Searching(Instant, JoinHandle<(Bot, Option<Turn>)>),
    Pausing(Instant, Option<Move>),
}

impl Brain {
    pub(super) fn new(skill: Skill) -> Self {
        Self { bot: Bot::new(skill, fastrand::u64(..)), game: None, thought: Thought::None }
    }

    /// Shows it the game as it stands. A thought about any other game is dropped.
    pub(super) fn consider(&mut self, game: Option<&AnyGame>) {
        if game != self.game.as_ref() {
            (self.game, self.thought) = (game.cloned(), Thought::None);
        }
    }

    /// The next action, once its pause is over. It is safe to cancel.
    pub(super) async fn decision(&mut self) -> anyhow::Result<Move> {
        loop {
            self.thought = match &mut self.thought {
                Thought::None => {
                    let open = |game: &AnyGame| !game.is_won() && !game.is_out_of_moves();
                    let Some(game) = self.game.clone().filter(open) else { return pending().await };
                    let mut bot = self.bot.clone();
                    let search = spawn_blocking(move || {
                        let turn = bot.turn(&game);
                        (bot, turn)
                    });
                    Thought::Searching(Instant::now(), search)
                }
                Thought::Searching(since, search) => {
                    let (bot, turn) = search.await.context("choosing a move failed")?;
                    self.bot = bot;
                    let pause = turn.map_or(SECOND_THOUGHT, |turn| turn.think);
                    Thought::Pausing(*since + pause, turn.map(|turn| turn.action))
                }
                &mut Thought::Pausing(until, action) => {
                    sleep_until(until).await;
                    self.thought = Thought::None;
                    match action {
                        Some(action) => return Ok(action),
                        None => continue,
                    }
                }
            };
        }
    }
}
