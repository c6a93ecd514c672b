//! The messages between a Decant server and its clients: one JSON object per WebSocket text frame.
//!
//! These types are the one source of the JSON Schemas and of the browser's TypeScript types.
//! Messages gain fields over time, so structs are made with builders.
//!
//! ```
//! use decant_protocol::{ClientMessage, Hello, ServerMessage};
//!
//! let hello = ClientMessage::Hello(Hello::builder().name("Ada").build());
//! assert_eq!(hello.to_json(), r#"{"type":"hello","protocol":1,"name":"Ada"}"#);
//!
//! // A newer server may send what this version doesn't know.
//! assert_eq!(ServerMessage::from_json(r#"{"type":"confetti"}"#)?, ServerMessage::Unknown);
//! # Ok::<(), decant_protocol::DecodeError>(())
//! ```
#![warn(missing_docs)]

mod cause;
mod challenge;
mod client;
mod close;
mod code;
mod decode;
mod error;
mod event;
mod games;
mod help;
mod host;
mod id;
mod leaderboard;
mod outcome;
mod play;
mod player;
mod puzzle;
mod results;
mod room;
mod schema;
mod server;
mod solo;
mod task;

pub use cause::Cause;
pub use challenge::{Challenge, ChallengeKind};
pub use client::{ChangeSettings, ClientMessage, CreateRoom, EnterRoom, Hello, Queue, Settings};
pub use close::CloseCode;
pub use code::{InvalidRoomCode, RoomCode};
pub use decode::{DecodeError, decode};
pub use error::{ErrorCode, Refusal};
pub use event::{
    EntrantStatus, EventPhase, EventRound, EventStage, EventStanding, EventUpdate, Format,
    JoinEvent, WhichEvent, YourEntry,
};
pub use games::{GameKind, LineMove, Move, UnknownGame};
pub use help::{Hint, PowerUp, PowerUps};
pub use host::{AddBot, HandOver, LockRoom, ReadmitPlayer, RemovePlayer, RenamePlayer};
pub use id::{
    Assertion, ChallengeId, EventId, GroupId, Password, PlayerId, PuzzleId, RaceId, Seat, Seq,
    Token,
};
pub use leaderboard::{BoardKind, Leaderboard, LeaderboardEntry, Tier, WatchLeaderboard};
pub use outcome::{Badge, Outcome, RatingChange, Unranked};
pub use play::{
    Ack, Boards, OwnBoard, PlaceCommand, PourCommand, Reject, RejectCode, SeatBoard, Step,
};
pub use player::Player;
pub use puzzle::{PuzzleData, PuzzleError};
pub use results::{Results, Standing};
pub use room::{
    Left, LeftReason, OwnPuzzle, Phase, RacerStatus, RoomKind, RoomPlayer, RoomSettings, Snapshot,
};
pub use schema::schemas;
pub use server::{Announcement, InboxChanged, Queued, ServerMessage, Welcome};
pub use solo::{StartChallenge, StartGhost, StartLevel, StartPuzzle, UsePowerUp};
pub use task::{Task, TaskGoal, TaskNote};

/// The version of the protocol that these types speak.
pub const PROTOCOL: u32 = 1;

/// No message from the server is longer than this many bytes.
pub const MAX_SERVER_MESSAGE: usize = 60 * 1024;

/// For `skip_serializing_if`.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
