//! What can go wrong, from one command to the whole client.

use std::time::Duration;

use decant_engine::{Illegal, blocks};
use decant_protocol::Refusal;

/// Why an action was not sent. It used no sequence number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActError {
    /// The player has no seat in a race that takes commands.
    #[error("there is no race to play in")]
    NotRacing,
    /// The server would reject it.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// As many commands await their `ack` as may be sent again in one burst.
    #[error("too many commands are waiting for the server")]
    TooFarAhead,
    /// The server would reject it, in Blocks.
    #[error(transparent)]
    IllegalInBlocks(#[from] blocks::Illegal),
    /// It is a move of another game than the room's.
    #[error("that move belongs to another game")]
    WrongGame,
}

/// Why one connection failed or ended.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// The network failed, or the other end broke the WebSocket protocol.
    #[error("{0}")]
    Network(String),
    /// The server's certificate isn't trusted, or TLS could not be agreed.
    #[error("TLS failed: {0}")]
    Tls(String),
    /// The address answered with this HTTP status, and not with a WebSocket.
    #[error("the answer was HTTP {0}, not a WebSocket (which is usually at /ws)")]
    Http(u16),
    /// The server closed it with this code.
    #[error("the server closed the connection with code {0}")]
    Closed(u16),
    /// No answer came in time.
    #[error("the server did not answer")]
    Silent,
    /// The server can't take a `hello` just now.
    #[error("{0}")]
    Busy(Refusal),
    /// The client dropped it, to get a fresh snapshot.
    #[error("the board is out of step with the server's")]
    OutOfStep,
}

/// Why a client has stopped for good.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ClientError {
    /// The address is not a WebSocket's.
    #[error("the URL must look like ws://HOST:PORT/ws or wss://HOST/ws")]
    InvalidUrl,
    /// The first connection failed in a way that trying again would not mend.
    #[error("can't connect: {0}")]
    Connect(LinkError),
    /// The server stayed out of reach.
    #[error("no connection after {} s: {cause}", .waited.as_secs())]
    #[non_exhaustive]
    Unreachable {
        /// How long the client tried.
        waited: Duration,
        /// Why the last attempt failed.
        cause: LinkError,
    },
    /// The server refused the `hello`.
    #[error("the server refused to let this player in: {0}")]
    Refused(Refusal),
    /// The same player connected elsewhere.
    #[error("this player has connected from somewhere else")]
    Replaced,
    /// The server's operator has banned the player.
    #[error("the server's operator has banned this player")]
    Banned,
}
