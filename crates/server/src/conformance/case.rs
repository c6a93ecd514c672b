//! The cases: what each does to a client, and the section of the protocol that says what it must do.

use std::fmt;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use decant_protocol::CloseCode;
use serde_json::{Value, json};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use super::race::{self, Race, Round, refusal};
use super::stage::{RESTARTING, Stage, unexpected};
use super::wire::Heard;

/// How long a client is watched for something that it must not do at once.
const WATCH: Duration = Duration::from_secs(1);
/// The same for reconnecting, which comes after a pause.
const LONG_WATCH: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Case {
    FirstRace,
    Ping,
    CancelledMatch,
    RepeatedResults,
    Reject,
    LostCommand,
    LostAck,
    AnotherRace,
    LostTicket,
    TryAgain,
    UnknownToken,
    Replaced,
    UnknownFields,
    UnknownMessages,
    UnknownCodes,
    UnknownPhase,
}

impl Case {
    /// A heading of `protocol/README.md`.
    pub(super) fn section(self) -> &'static str {
        use Case::*;
        match self {
            FirstRace => "1. A first race",
            Ping | CancelledMatch => "2. States",
            Reject => "3. Sequence numbers",
            RepeatedResults | LostCommand | LostAck | AnotherRace | LostTicket | TryAgain
            | UnknownToken | Replaced => "4. Resuming",
            UnknownFields | UnknownMessages | UnknownCodes | UnknownPhase => {
                "6. How the protocol grows"
            }
        }
    }

    /// A client shows that it has come through by going on to solve the puzzle.
    pub(super) async fn play(self, stage: &mut Stage<'_>) -> Result<()> {
        match self {
            Self::UnknownFields => stage.disguise = with_unknown_fields,
            Self::UnknownMessages => stage.disguise = with_unknown_message,
            _ => {}
        }
        stage.admit().await?;
        self.in_queue(stage).await?;
        stage.show("countdown").await;
        if self == Self::UnknownPhase {
            stage.show("inspection").await;
            stage.forbid_commands(WATCH, "in a phase that it doesn't know").await?;
        }
        stage.show("racing").await;
        if self == Self::Replaced {
            return replace(stage).await;
        }
        self.in_race(stage).await?;
        stage.finish().await?;
        if self == Self::RepeatedResults { repeat_results(stage).await } else { Ok(()) }
    }

    async fn in_queue(self, stage: &mut Stage<'_>) -> Result<()> {
        match self {
            Self::Ping => ping(stage).await?,
            Self::CancelledMatch => {
                stage.show("countdown").await;
                let message = "a player went missing";
                stage.say(json!({"type": "left", "reason": "cancelled", "message": message})).await;
                stage.say(stage.queued.clone()).await;
                stage.race = Race::new(stage.race.game.game(), Round::Second);
            }
            Self::LostTicket => {
                ping(stage).await?;
                stage.wire.cut();
                stage.return_visit().await?;
                stage.welcome_to_queue().await?;
            }
            Self::UnknownToken => {
                ping(stage).await?;
                stage.wire.cut();
                stage.return_visit().await?;
                stage.say(refusal("hello", "unknown_token", "no player has that token")).await;
                let hello = stage.awaiting("a fresh `hello`", async |s| s.hello().await).await?;
                ensure!(hello.token.is_none(), "it sent a token again after `unknown_token`");
                stage.welcome_to_queue().await?;
            }
            Self::UnknownCodes => {
                stage.say(json!({"type": "error", "code": "weather", "message": "it rains"})).await;
            }
            _ => {}
        }
        Ok(())
    }

    async fn in_race(self, stage: &mut Stage<'_>) -> Result<()> {
        match self {
            Self::Reject => reject(stage, race::known_reject(stage.race.game.game())).await?,
            Self::UnknownCodes => reject(stage, "tube_frozen").await?,
            Self::LostCommand => {
                let first = stage.command().await?;
                stage.take(first).await;
                let lost = stage.command().await?;
                stage.wire.cut();
                stage.resume().await?;
                let again = stage.command().await?;
                ensure!(again == lost, "command 2 was lost, and another was sent in its place");
                stage.take(again).await;
            }
            Self::LostAck => {
                let first = stage.command().await?;
                stage.judge(first).await;
                stage.wire.cut();
                stage.resume().await?;
            }
            Self::AnotherRace => {
                stage.command().await?;
                stage.wire.close(RESTARTING).await;
                stage.race = Race::new(stage.race.game.game(), Round::Second);
                stage.resume().await?;
            }
            Self::TryAgain => {
                stage.command().await?;
                stage.wire.cut();
                stage.return_visit().await?;
                stage.say(refusal("hello", "try_again", "the store is slow")).await;
                stage.resume().await?;
            }
            _ => {}
        }
        Ok(())
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}

/// The answer also shows that everything sent before has reached the client.
async fn ping(stage: &mut Stage<'_>) -> Result<()> {
    stage.wire.send_frame(Message::Ping("there?".into())).await;
    let pong = async |stage: &mut Stage<'_>| loop {
        match stage.wire.read().await? {
            Heard::Pong => return Ok(()),
            Heard::Message(_) => {}
            Heard::Gone => return Err(unexpected(None)),
        }
    };
    stage.awaiting("the answer to a WebSocket ping", pong).await
}

/// Rejects the first command, though it is legal, as a rule that the client misjudged would.
async fn reject(stage: &mut Stage<'_>, code: &str) -> Result<()> {
    let action = stage.command().await?;
    stage.race.commands.push(action);
    stage.say(stage.race.reject(json!(code), "not just now")).await;
    stage.say(stage.race.ack()).await;
    Ok(())
}

async fn replace(stage: &mut Stage<'_>) -> Result<()> {
    stage.command().await?;
    stage.wire.close(CloseCode::Replaced.into()).await;
    match timeout(LONG_WATCH, stage.wire.accept()).await {
        Ok(Ok(())) => bail!("it reconnected after close code 4001"),
        _ => Ok(()),
    }
}

async fn repeat_results(stage: &mut Stage<'_>) -> Result<()> {
    stage.say(stage.race.results()).await;
    stage.forbid_commands(WATCH, "after `results`").await?;
    if let Ok(status) = timeout(WATCH, stage.wire.exit()).await {
        ensure!(status.success(), "the client ended ({status}) after `results` came twice");
    }
    Ok(())
}

/// Adds a field to every object. These races have no `rules`, where one would mean more.
fn with_unknown_fields(mut message: Value) -> Vec<Value> {
    fn add(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(add),
            Value::Object(fields) => {
                fields.values_mut().for_each(add);
                fields.insert("sparkle".into(), json!({"hue": [0.5, null]}));
            }
            _ => {}
        }
    }
    add(&mut message);
    vec![message]
}

/// Its fields have familiar names, and mean nothing.
fn with_unknown_message(message: Value) -> Vec<Value> {
    vec![message, json!({"type": "confetti", "race": "r1", "seq": 99, "tubes": "all"})]
}
