//! What the server sends.

use bon::Builder;
use decant_engine::Difficulty;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::decode::decode_message;
use crate::{
    Ack, Boards, DecodeError, EventUpdate, GameKind, Hint, Leaderboard, Left, OwnBoard, PROTOCOL,
    Player, RacerStatus, Refusal, Reject, Results, Snapshot, Token, is_default,
};

/// A message from the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerMessage {
    /// Answers `hello`. `room` follows if the player holds a seat, and `results` if their race
    /// ended while they were away.
    Welcome(Welcome),
    /// Answers `ping`.
    Pong,
    /// The player holds a ticket. It lasts as long as the connection.
    Queued(Queued),
    /// A whole snapshot: on entering, on resuming, when the lobby changes, and at each new phase.
    Room(
        #[serde(with = "crate::room::one_line")]
        #[schemars(with = "Snapshot")]
        Box<Snapshot>,
    ),
    /// During a race, a racer has finished, left, dropped or come back.
    Racer(RacerStatus),
    /// The player is no longer in the queue or a room.
    Left(Left),
    /// Every command up to `seq` is judged and stored.
    Ack(Ack),
    /// That command was illegal and changed nothing. It used up its `seq`.
    Reject(Reject),
    /// Your own board, after a command whose effect you can't predict.
    Board(OwnBoard),
    /// The current boards of others who have moved. States in between may be skipped.
    Boards(Boards),
    /// Answers `hint`, and the hint power-up.
    Hint(Hint),
    /// The race is over and stored. It may arrive twice: match it by `race`.
    Results(Results),
    /// The top of the leaderboard being followed.
    Leaderboard(Box<Leaderboard>),
    /// An event that the player has entered or is watching. It replaces the last for that event.
    Event(Box<EventUpdate>),
    /// A word from the operator to everyone. It replaces any earlier one.
    Announcement(Announcement),
    /// The player's inbox has something new, which `/api/v1/me/inbox` gives.
    Inbox(InboxChanged),
    /// A request was refused.
    Error(Refusal),
    /// A type that this version doesn't know. Ignore it.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

impl ServerMessage {
    /// Reads a text frame.
    pub fn from_json(text: &str) -> Result<Self, DecodeError> {
        decode_message(text)
    }

    /// Writes a text frame.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("messages have only string keys")
    }
}

/// Who the client is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Welcome {
    /// The version that the server speaks.
    #[builder(default = PROTOCOL)]
    pub protocol: u32,
    /// The player.
    pub player: Player,
    /// Send it in the next `hello` to be this player again.
    pub token: Token,
    /// Whether the player was in a room. If so `room` follows, or `left` if it has closed.
    #[serde(default)]
    pub in_room: bool,
}

/// The ticket that the player holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Queued {
    /// Tubes if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub game: GameKind,
    /// The size of the race.
    pub players: u32,
    /// The size of the puzzle.
    pub difficulty: Difficulty,
}

/// A word from the operator.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Announcement {
    /// The same one comes again on each new connection while it lasts: match it by this.
    #[builder(into)]
    pub id: String,
    /// Plain text.
    #[builder(into)]
    pub message: String,
    /// How much longer to show it. 0 withdraws it.
    pub expires_in_ms: u64,
}

/// News of the player's inbox.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct InboxChanged {
    /// How many of its items are unread.
    pub unread: u32,
}
