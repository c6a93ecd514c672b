//! The two directions of a client's connection, as sessions, rooms and sockets all see them.

use std::fmt::Debug;

use decant_game::live_room::{Notice, ViewerId};
use decant_game::room::RoomId;
use decant_protocol::CloseCode;
use serde::{Deserialize, Serialize};

/// What carries a client's messages.
pub trait Transport: Send {
    /// The next thing from the client, or `None` once it has gone. Safe to cancel.
    fn next(&mut self) -> impl Future<Output = Option<Incoming>> + Send;
    /// Asks the client for a sign of life.
    fn probe(&mut self);
}

/// Something from a client.
#[derive(Debug)]
pub enum Incoming {
    Text(tokio_tungstenite::tungstenite::Utf8Bytes),
    Binary,
    /// A sign of life, and no more.
    Alive,
}

/// Why the server ends a connection: a close code and its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goodbye(pub u16, pub &'static str);

impl Goodbye {
    /// The standard "service restart": the client should reconnect at once.
    pub const RECONNECT: Self = Self(1012, "the game is moving to another server: reconnect");
    /// The standard "try again later".
    pub const TRY_LATER: Self = Self(1013, "your game can't be reached just now: try again");
    pub const REPLACED: Self = Self(CloseCode::Replaced as u16, "you have connected elsewhere");
    pub const DELETED: Self = Self(CloseCode::Replaced as u16, "deleted");
    pub const SIGNED_OUT: Self = Self(CloseCode::Replaced as u16, "signed_out");
    pub const BANNED: Self = Self(CloseCode::Banned as u16, "the operator has banned you");
    pub const NO_HELLO: Self = Self(CloseCode::NoHello as u16, "no hello came in time");
}

/// Where messages for one client go. None of its methods may block.
pub trait Sink: Debug + Send + Sync {
    /// Queues a message from a link. Once a later link has sent one, an earlier link's are dropped,
    /// so that the last events of a room can't land among those of the next.
    fn send_on(&self, link: ViewerId, json: &str);
    /// Queues a message from the session itself.
    fn send(&self, json: &str);
    fn flush(&self);
    /// Whether earlier writes are still waiting for the client to read.
    fn is_congested(&self) -> bool;
    /// See [`ViewerSink::warm`](decant_game::table::ViewerSink::warm).
    fn warm(&self) {}
    /// Passes on an event at once, if this is the near end of a relay. Gives it back otherwise.
    fn relay(&self, event: OwnerEvent) -> Option<OwnerEvent> {
        Some(event)
    }
}

/// What comes down a link for the session.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum OwnerEvent {
    Room(Notice),
    /// The ticket is in the queue.
    Queued,
    /// The ticket has a seat in this room.
    Matched(RoomId),
    /// An event has taken the call, and stored what came of it.
    Accepted,
    /// The heat that an entrant should now be in, if any.
    Seated(Option<RoomId>),
    /// An event has sent the last that it has for this link.
    Over,
}
