//! Chooses moves on another thread, so that a long search never holds up the socket.

use std::future::pending;
use std::time::Duration;

use anyhow::Context;
use decant_engine::{Action, Game};
use decant_solver::{Bot, Skill, Turn};
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::{Instant, sleep_until};

/// The wait before looking again at a game in which no way on was found.
const SECOND_THOUGHT: Duration = Duration::from_secs(2);

pub(super) struct Brain {
    bot: Bot,
    /// The game that `thought` is about.
    game: Option<Game>,
    thought: Thought,
}

enum Thought {
    None,
    Searching(Instant, JoinHandle<(Bot, Option<Turn>)>),
    Pausing(Instant, Option<Action>),
}

impl Brain {
    pub(super) fn new(skill: Skill) -> Self {
        Self { bot: Bot::new(skill, fastrand::u64(..)), game: None, thought: Thought::None }
    }

    /// Shows it the game as it stands. A thought about any other game is dropped.
    pub(super) fn consider(&mut self, game: Option<&Game>) {
        if game != self.game.as_ref() {
            (self.game, self.thought) = (game.cloned(), Thought::None);
        }
    }

    /// The next action, once its pause is over. It is safe to cancel.
    pub(super) async fn decision(&mut self) -> anyhow::Result<Action> {
        loop {
            self.thought = match &mut self.thought {
                Thought::None => {
                    let open = |game: &Game| !game.is_won() && !game.is_out_of_moves();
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
