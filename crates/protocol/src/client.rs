//! What a client sends.

use bon::Builder;
use decant_engine::{Difficulty, Variation};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::decode::decode_message;
use crate::{
    AddBot, Assertion, DecodeError, GameKind, GroupId, HandOver, JoinEvent, LockRoom, Move,
    PROTOCOL, Password, PlaceCommand, PourCommand, PuzzleData, PuzzleId, RaceId, ReadmitPlayer,
    RemovePlayer, RenamePlayer, Seq, StartChallenge, StartGhost, StartLevel, StartPuzzle, Step,
    Token, UsePowerUp, WatchLeaderboard, WhichEvent, is_default,
};

/// A message from a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClientMessage {
    /// Always first. Gets `welcome`.
    Hello(Hello),
    /// Gets `pong`, for clients that can't see WebSocket pings.
    Ping,
    /// Joins matchmaking. Gets `queued`, and later `room`. Asking twice leaves one ticket.
    Queue(Queue),
    /// Makes a private room. Gets `room`.
    CreateRoom(CreateRoom),
    /// Takes a seat. Gets `room`.
    JoinRoom(EnterRoom),
    /// Watches a room, at any phase. Gets `room`.
    Spectate(EnterRoom),
    /// In a lobby, says that the player is ready. After a race, asks for a rematch.
    Ready,
    /// The host starts with those who are seated, ready or not. Once the host has been away for
    /// 30 s, any seated player may.
    Start,
    /// The host changes what will be played. Everyone must be ready again.
    ChangeSettings(ChangeSettings),
    /// The host seats one of the server's bots.
    AddBot(AddBot),
    /// The host removes a player, who can't come back unless readmitted. A racer forfeits.
    RemovePlayer(RemovePlayer),
    /// The host lets a removed player come back.
    ReadmitPlayer(ReadmitPlayer),
    /// The host gives a player a name for this room.
    RenamePlayer(RenamePlayer),
    /// The host keeps newcomers out, or lets them in again.
    LockRoom(LockRoom),
    /// The host gives the room to a seated player who is connected.
    HandOver(HandOver),
    /// The host ends the race as it stands, or calls off its countdown.
    EndRace,
    /// Leaves the queue or the room. An unfinished racer forfeits. Gets `left`.
    Leave,
    /// Starts an attempt at a challenge. Gets `room`. During an attempt it is Reset.
    StartChallenge(StartChallenge),
    /// Starts a campaign level. Gets `room`.
    StartLevel(StartLevel),
    /// Starts a puzzle of the library. Gets `room`. During an attempt it is Reset.
    StartPuzzle(StartPuzzle),
    /// Starts a race against a replay. Gets `room`.
    StartGhost(StartGhost),
    /// Buys a hint in a challenge, or spends one in a level. Gets `hint`.
    Hint,
    /// Spends a power-up in a level. Gets `hint`, or `room` with the changed puzzle.
    PowerUp(UsePowerUp),
    /// Gets `leaderboard` now, and whenever that board changes.
    WatchLeaderboard(WatchLeaderboard),
    /// Stops following a leaderboard.
    UnwatchLeaderboard,
    /// Enters an event, or comes back to it. Gets `event`, and later a `room` for each race.
    JoinEvent(JoinEvent),
    /// Stops being seated in an event. Points that were earned stay. Gets `event`.
    LeaveEvent(WhichEvent),
    /// Gets `event` now and when it changes, in place of any event watched before.
    WatchEvent(WhichEvent),
    /// Stops watching an event.
    UnwatchEvent,
    /// Pours one tube into another.
    Pour(PourCommand),
    /// Puts a piece on the grid.
    Place(PlaceCommand),
    /// Takes back the last move.
    Undo(Step),
    /// Takes back every move.
    Restart(Step),
    /// A type that this version doesn't know.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

impl ClientMessage {
    /// The `pour`, `place`, `undo` or `restart` for an action of either game.
    pub fn play(race: RaceId, seq: Seq, action: impl Into<Move>) -> Self {
        let race = Some(race);
        let number = |index: usize| i64::try_from(index).unwrap_or(i64::MAX);
        match action.into() {
            Move::Pour(pour) => {
                Self::Pour(PourCommand { seq, from: number(pour.from), to: number(pour.to), race })
            }
            Move::Place(place) => {
                let [piece, row, col] = <[usize; 3]>::from(place).map(number);
                Self::Place(PlaceCommand { seq, piece, row, col, race })
            }
            Move::Undo => Self::Undo(Step { seq, race }),
            Move::Restart => Self::Restart(Step { seq, race }),
        }
    }

    /// If it is a numbered command, the race that it names, its number and what it asks for.
    #[inline]
    pub fn command(&self) -> Option<(Option<&RaceId>, Seq, Move)> {
        Some(match self {
            Self::Pour(pour) => (pour.race.as_ref(), pour.seq, Move::Pour(pour.pour())),
            Self::Place(place) => (place.race.as_ref(), place.seq, Move::Place(place.place())),
            Self::Undo(step) => (step.race.as_ref(), step.seq, Move::Undo),
            Self::Restart(step) => (step.race.as_ref(), step.seq, Move::Restart),
            _ => return None,
        })
    }

    /// Reads a text frame.
    pub fn from_json(text: &str) -> Result<Self, DecodeError> {
        PourCommand::from_plain_json(text).map(Self::Pour).map_or_else(|| decode_message(text), Ok)
    }

    /// Writes a text frame.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("messages have only string keys")
    }
}

/// Without a token it makes a guest. With one it resumes that player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Hello {
    /// The version that the client speaks: 1.
    #[builder(default = PROTOCOL)]
    pub protocol: u32,
    /// A new guest's name, which need not be unique. Without one the server makes one up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[builder(into)]
    pub name: Option<String>,
    /// From an earlier `welcome`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<Token>,
    /// Declares the player a program, for good.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<bool>,
    /// Random text that one running client sends in every `hello`. Then a late `hello` from a
    /// connection that it gave up closes its live one with 1012, not 4001.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[builder(into)]
    pub instance: Option<String>,
    /// For a private server. Once it is accepted the token is enough, until the password changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub password: Option<Password>,
    /// Signs in as the player whom it names. If that player is new, a guest's `token` becomes theirs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assertion: Option<Assertion>,
    /// What the player's list of devices calls this one, such as "Firefox on Android".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[builder(into)]
    pub device: Option<String>,
    /// The games that this client can draw: only tubes if left out. It is never put into another.
    /// A name that the server doesn't know is ignored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "crate::decode::those_known")]
    pub games: Option<Vec<GameKind>>,
}

/// A ticket for a race under the classic rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Queue {
    /// Tubes if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub game: GameKind,
    /// The size of the race, 2 to 50.
    pub players: u32,
    /// The size of the puzzle.
    pub difficulty: Difficulty,
    /// After this wait, the server's bots may fill the room. Without it they never do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bots_after_ms: Option<u64>,
}

/// What a private room plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Settings {
    /// The number of seats, 2 to 50.
    pub players: u32,
    /// Tubes if left out. A puzzle of the host's says its own.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub game: GameKind,
    /// The size of the puzzle. Easy if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// Classic if left out. Only tubes have others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variation: Option<Variation>,
    /// The host's own puzzle, with its own rules. The server works out its par.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Box<PuzzleData>>,
    /// In place of `puzzle`, one puzzle as text, in any form that `decant solve` reads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[builder(into)]
    pub puzzle_text: Option<String>,
    /// In place of `puzzle`, one from the library.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle_id: Option<PuzzleId>,
    /// Whether each tube of `puzzle_text` is written from its top down.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub top_first: bool,
    /// The group whose room it is, from its owner or a moderator. Only members can enter, and its
    /// races count in the group's table. It is fixed when the room is made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<GroupId>,
}

/// A private room to make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct CreateRoom {
    /// What it plays.
    pub settings: Settings,
    /// The host watches, and doesn't take seat 0.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub spectate: bool,
}

/// A room to enter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct EnterRoom {
    /// Its code in any letter case, with or without spaces, or its whole invitation link.
    #[builder(into)]
    pub code: String,
}

/// New settings for the host's room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct ChangeSettings {
    /// They replace the old ones whole.
    pub settings: Settings,
    /// Takes only `players` from them, and goes on playing what the room plays.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub keep_puzzle: bool,
}
