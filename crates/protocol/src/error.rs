//! Refusals.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Cause, ChallengeId, GameKind, PuzzleId, Seq};

/// A refused request. It changed nothing, and the connection stays open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, thiserror::Error)]
#[error("{message}")]
#[schemars(inline)]
#[non_exhaustive]
pub struct Refusal {
    /// Why, for a program.
    pub code: ErrorCode,
    /// Why, for a person.
    pub message: String,
    /// Which of its causes, where a `code` has several that a player would tell apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "crate::decode::if_known")]
    pub because: Option<Box<Cause>>,
    /// The `type` of the refused message.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request: Option<String>,
    /// With `seq_gap`, the last command judged.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_seq: Option<Seq>,
    /// With `still_ranked`, the challenge that is open.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<ChallengeId>,
    /// With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "crate::decode::if_known")]
    pub game: Option<GameKind>,
    /// With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Box<PuzzleId>>,
}

impl Refusal {
    /// A refusal with its cause.
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self {
            code,
            message: message.into(),
            because: None,
            request: None,
            last_seq: None,
            challenge: None,
            game: None,
            puzzle: None,
        }
    }

    /// The same refusal, with facts from which a client can word it.
    #[must_use]
    pub fn because(self, cause: Cause) -> Self {
        Self { because: Some(Box::new(cause)), ..self }
    }

    /// The same refusal, naming the `type` of the message that it answers.
    #[must_use]
    pub fn answering(self, request: &str) -> Self {
        Self { request: Some(request.into()), ..self }
    }
}

/// Why a request was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The frame is not a JSON object, or a field is missing or of the wrong type.
    BadMessage,
    /// The server has no message of that `type`.
    UnknownType,
    /// `hello` must come first.
    HelloFirst,
    /// This connection has already said `hello`.
    AlreadyGreeted,
    /// The server doesn't speak that protocol version.
    UnsupportedProtocol,
    /// That game is not among the `games` of your `hello`, or of a seated player's.
    UnsupportedGame,
    /// No player has that token. Say `hello` without one to start afresh.
    UnknownToken,
    /// The server is private: `hello` needs its password, and HTTP the token of one who gave it.
    PasswordRequired,
    /// That is not the server's password.
    WrongPassword,
    /// The operator has banned this player.
    Banned,
    /// The operator doesn't allow that name, or has locked this player's.
    NameRefused,
    /// The name is too long, or has control or direction characters.
    InvalidName,
    /// A setting is out of range.
    InvalidSettings,
    /// The host's puzzle is malformed, unsolvable, or too hard to solve within the budget.
    InvalidPuzzle,
    /// The player is in the queue or in a room, and must `leave` first.
    Busy,
    /// The player has no seat in a room.
    NotSeated,
    /// No room has that code.
    RoomNotFound,
    /// Every seat is taken, or no more spectators fit.
    RoomFull,
    /// The room's phase doesn't allow it.
    WrongPhase,
    /// Only the host may do that.
    NotHost,
    /// The host removed this player or locked the room, or the room was matched.
    NotAdmitted,
    /// A race needs two players.
    TooFewPlayers,
    /// There is no such player.
    PlayerNotFound,
    /// The command is for another race. It used no `seq`.
    WrongRace,
    /// The `seq` skips ahead. `last_seq` says where to go on from.
    SeqGap,
    /// The seat has sent as many commands as one race allows.
    TooManyCommands,
    /// There is no such challenge, or it can't be played now.
    ChallengeNotFound,
    /// The level is beyond those unlocked.
    LevelLocked,
    /// There is no such replay or seat, or it has expired.
    ReplayNotFound,
    /// While the challenge is open or the puzzle unsolved, this needs `give_up_ranking` first.
    StillRanked,
    /// The player lacks the coins or the power-up.
    CannotAfford,
    /// The cosmetic isn't unlocked, or doesn't exist.
    CosmeticLocked,
    /// No player has that friend code or transfer code, or it has been used.
    CodeNotFound,
    /// One of the two players has as many friends as a player may.
    TooManyFriends,
    /// The assertion is malformed, expired, or not the issuer's, or the provider refused.
    InvalidAssertion,
    /// The server takes no guests, or the token is too old: sign in.
    SignInRequired,
    /// The player has no device with that id.
    DeviceNotFound,
    /// The feed no longer holds all that came after that cursor.
    CursorExpired,
    /// No event has that id or code, or it has expired.
    EventNotFound,
    /// The event has as many entrants as it may.
    EventFull,
    /// It is too late to enter the event.
    EntryClosed,
    /// Only an organiser of the event may do that.
    NotOrganiser,
    /// Others could still race that puzzle in their event. Ask again when its round has ended.
    RoundOpen,
    /// No group has that id or code.
    GroupNotFound,
    /// The group has as many members as it may.
    GroupFull,
    /// Only the group's members may do that.
    NotMember,
    /// Only the group's owner, or for some things a moderator, may do that.
    NotModerator,
    /// The library has no such puzzle, or it has been taken down.
    PuzzleNotFound,
    /// The library has that puzzle already, perhaps in another order or other colours.
    DuplicatePuzzle,
    /// The library's rules don't let this player do that.
    NotAllowed,
    /// There is no such HTTP route.
    NoSuchRoute,
    /// This game allows no such help, or none can be given on this board. It cost nothing.
    HelpUnavailable,
    /// The store is slow or absent, or the server is busy. The same request may work shortly.
    TryAgain,
    /// The client has done too much of something. The message names the limit.
    RateLimited,
    /// The server is at capacity. The message names the limit.
    ServerFull,
    /// The server is about to stop. It lets running races finish, and starts no new ones.
    Draining,
    /// The request came from a page whose origin the operator hasn't allowed.
    OriginNotAllowed,
    /// The server failed. Its log has the cause.
    Internal,
    /// A code that this version doesn't know.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}
