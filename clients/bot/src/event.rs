//! What a client tells its caller.

use std::time::Duration;

use decant_protocol::{DecodeError, ServerMessage};

use crate::LinkError;

/// Something that happened to a [`Client`](crate::Client).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A message, which the session has already taken in. `welcome` ends a reconnection.
    Message(ServerMessage),
    /// The client is not connected, and will try again. Actions and requests wait until it is.
    #[non_exhaustive]
    Reconnecting {
        /// What went wrong.
        cause: LinkError,
        /// The wait before the next attempt.
        delay: Duration,
    },
    /// A frame that is not a message of the protocol. It was skipped.
    Unreadable(DecodeError),
}
