//! The WebSocket close codes that Decant adds to the standard ones.

/// Why the server closed a connection, beyond the standard codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u16)]
#[non_exhaustive]
pub enum CloseCode {
    /// The player connected elsewhere, or with the reason `deleted`, is no more. The client
    /// must not reconnect by itself.
    Replaced = 4001,
    /// No accepted `hello` came in time.
    NoHello = 4002,
    /// Nothing came from the client, not even a pong, by the heartbeat deadline.
    Silent = 4003,
    /// The operator has banned the player. The client must not reconnect by itself.
    Banned = 4004,
}

impl From<CloseCode> for u16 {
    fn from(code: CloseCode) -> Self {
        code as Self
    }
}
