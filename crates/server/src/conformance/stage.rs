//! The steps that cases are made of. Each fails with what the client did wrong.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use decant_game::games::{GameKind, Move};
use decant_protocol::{ClientMessage, Hello, PROTOCOL, RaceId, Seq};
use serde_json::{Value, json};
use tokio::time::timeout;

use super::race::{Race, Round, TOKEN, refusal, welcome};
use super::wire::{Heard, Wire};

/// The standard "service restart".
pub(super) const RESTARTING: u16 = 1012;
/// Fifty times par, so that a client that pours at random is stopped.
const MOST_COMMANDS: usize = 200;

pub(super) struct Stage<'a> {
    pub(super) wire: Wire<'a>,
    pub(super) race: Race,
    /// Turns each message into those that are sent in its place.
    pub(super) disguise: fn(Value) -> Vec<Value>,
    /// The `queued` that answered its ticket.
    pub(super) queued: Value,
    /// What its last `hello` listed.
    games: Vec<GameKind>,
    patience: Duration,
}

impl<'a> Stage<'a> {
    pub(super) fn new(wire: Wire<'a>, patience: Duration) -> Self {
        let race = Race::new(GameKind::Tubes, Round::First);
        Self {
            wire,
            race,
            disguise: |message| vec![message],
            queued: Value::Null,
            games: vec![],
            patience,
        }
    }

    pub(super) async fn say(&mut self, message: Value) {
        for message in (self.disguise)(message) {
            self.wire.send(&message).await;
        }
    }

    /// Runs a step that the client must complete in time.
    pub(super) async fn awaiting<T>(
        &mut self,
        what: &str,
        step: impl AsyncFnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let patience = self.patience;
        let outcome = timeout(patience, step(self)).await;
        let outcome = outcome.unwrap_or_else(|_| Err(anyhow!("nothing came in {patience:?}")));
        outcome.with_context(|| format!("waiting for {what}"))
    }

    /// The next message that bears on the case, or `None` if the connection ends.
    pub(super) async fn hear(&mut self) -> Result<Option<ClientMessage>> {
        loop {
            match self.wire.read().await? {
                Heard::Gone => return Ok(None),
                Heard::Message(ClientMessage::Ping) => self.say(json!({"type": "pong"})).await,
                Heard::Message(
                    ClientMessage::Ready
                    | ClientMessage::WatchLeaderboard(_)
                    | ClientMessage::UnwatchLeaderboard,
                )
                | Heard::Pong => {}
                Heard::Message(message) => return Ok(Some(message)),
            }
        }
    }

    /// The next `hello`, on this connection if it lasts, or else on a new one.
    pub(super) async fn hello(&mut self) -> Result<Hello> {
        loop {
            match self.hear().await? {
                None => self.wire.accept().await?,
                Some(ClientMessage::Hello(hello)) => {
                    ensure!(hello.protocol == PROTOCOL, "its `protocol` is {}", hello.protocol);
                    self.games = hello.games.clone().unwrap_or(vec![GameKind::Tubes]);
                    return Ok(hello);
                }
                other => return Err(unexpected(other)),
            }
        }
    }

    /// The `hello` of a client that has been here before.
    pub(super) async fn return_visit(&mut self) -> Result<()> {
        let hello = self.awaiting("a new `hello`", async |stage| stage.hello().await).await?;
        ensure!(hello.token == Some(TOKEN.into()), "its `hello` lacks the token from `welcome`");
        self.require_listed(self.race.game.game())
    }

    fn require_listed(&self, game: GameKind) -> Result<()> {
        ensure!(self.games.contains(&game), "it plays {game}, which its `hello` lacks in `games`");
        Ok(())
    }

    /// Takes the client back, into its race.
    pub(super) async fn resume(&mut self) -> Result<()> {
        self.return_visit().await?;
        self.say(welcome(true)).await;
        self.show("racing").await;
        Ok(())
    }

    /// Takes a client as far as the queue. It may be left over from the case before.
    pub(super) async fn admit(&mut self) -> Result<()> {
        if !self.wire.is_manual() {
            self.awaiting("`hello`", async |stage| stage.hello().await).await?;
            return self.welcome_to_queue().await;
        }
        loop {
            self.hello().await.context("waiting for `hello`")?;
            self.say(welcome(false)).await;
            if self.ticket().await.context("waiting for `queue`")? {
                return Ok(());
            }
        }
    }

    /// Welcomes the client as one with no room, and takes its ticket.
    pub(super) async fn welcome_to_queue(&mut self) -> Result<()> {
        self.say(welcome(false)).await;
        let ticket =
            async |stage: &mut Self| stage.ticket().await?.then_some(()).ok_or(unexpected(None));
        self.awaiting("`queue`", ticket).await
    }

    /// False if the connection ends first.
    async fn ticket(&mut self) -> Result<bool> {
        loop {
            match self.hear().await? {
                None => return Ok(false),
                Some(ClientMessage::Queue(ticket)) => {
                    let (players, difficulty) = (ticket.players, ticket.difficulty);
                    self.require_listed(ticket.game)?;
                    self.race = Race::new(ticket.game, Round::First);
                    let queued =
                        json!({"type": "queued", "players": players, "difficulty": difficulty});
                    self.queued = self.race.naming_the_game(queued);
                    self.say(self.queued.clone()).await;
                    return Ok(true);
                }
                Some(ClientMessage::Leave) => {
                    self.say(json!({"type": "left", "reason": "asked", "message": "you left"}))
                        .await;
                }
                other => return Err(unexpected(other)),
            }
        }
    }

    pub(super) async fn show(&mut self, phase: &str) {
        self.say(self.race.room(phase)).await;
    }

    /// The next command that hasn't been judged, checked for its race and its number.
    pub(super) async fn command(&mut self) -> Result<Move> {
        let what = format!("command {}", self.race.last_seq().next().0);
        self.awaiting(&what, async |stage| {
            loop {
                let message = stage.hear().await?;
                if let Some((race, seq, action)) = message.as_ref().and_then(ClientMessage::command)
                {
                    if stage.is_new(race, seq, action)? {
                        return Ok(action);
                    }
                    stage.say(stage.race.ack()).await;
                } else if let Some(ClientMessage::Queue(_)) = message {
                    // It may have crossed with `room`.
                    stage.say(refusal("queue", "busy", "you are in a room: leave it first")).await;
                } else {
                    return Err(unexpected(message));
                }
            }
        })
        .await
    }

    fn is_new(&self, race: Option<&RaceId>, seq: Seq, action: Move) -> Result<bool> {
        let race = race.context("the command has no `race`")?;
        ensure!(race.as_str() == self.race.id, "it is for race {race}, not {}", self.race.id);
        if seq == self.race.last_seq().next() {
            return Ok(true);
        }
        let index = usize::try_from(seq.0).ok().and_then(|seq| seq.checked_sub(1));
        match index.and_then(|index| self.race.commands.get(index)) {
            Some(judged) if *judged == action => Ok(false),
            Some(_) => bail!("`seq` {} was used again, for another command", seq.0),
            None => bail!("its `seq` is {}", seq.0),
        }
    }

    /// Applies a command or rejects it, as the real server would, but sends no `ack`.
    pub(super) async fn judge(&mut self, action: Move) {
        self.race.commands.push(action);
        if let Err(why) = self.race.game.play(action) {
            self.say(self.race.reject(json!(why), &why.to_string())).await;
        }
    }

    pub(super) async fn take(&mut self, action: Move) {
        self.judge(action).await;
        self.say(self.race.ack()).await;
    }

    /// Judges commands until the puzzle is solved, and gives the results.
    pub(super) async fn finish(&mut self) -> Result<()> {
        while !self.race.game.is_won() {
            let shown = json!(self.race.game.revealed());
            let board = shown.get("tubes").unwrap_or(&shown);
            ensure!(self.race.commands.len() < MOST_COMMANDS, "it doesn't solve {board}");
            let action = self.command().await.with_context(|| format!("with {board} to solve"))?;
            self.take(action).await;
        }
        self.show("finished").await;
        self.say(self.race.results()).await;
        Ok(())
    }

    /// Fails if a command comes in this time.
    pub(super) async fn forbid_commands(&mut self, time: Duration, when: &str) -> Result<()> {
        let listen = async {
            while let Some(message) = self.hear().await? {
                ensure!(message.command().is_none(), "it sent {} {when}", message.to_json());
            }
            Ok(())
        };
        timeout(time, listen).await.unwrap_or(Ok(()))
    }
}

pub(super) fn unexpected(message: Option<ClientMessage>) -> anyhow::Error {
    match message {
        None => anyhow!("the client hung up"),
        Some(ClientMessage::Unknown) => anyhow!("the client sent a `type` that doesn't exist"),
        Some(message) => anyhow!("the client sent {}", message.to_json()),
    }
}
