//! What an operator can do to a running server or cluster, and the command that asks for it.
//!
//! Any node can take any request: what concerns the others goes through the store, or down a link
//! to a room's owner. Every action can be repeated after a failure.

pub mod bodies;
pub mod bookings;
pub mod charts;
pub mod cluster;
pub mod command;
pub mod dailies;
pub mod events;
pub mod log;
pub mod outbox;
pub mod players;
pub mod puzzles;
pub mod results;
pub mod rooms;
pub mod runs;

/// Where the routes are.
pub const PREFIX: &str = "/admin/v1";
