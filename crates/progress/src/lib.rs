//! What outlasts a race: players, settlement, challenges, leaderboards, replays and friends.
//!
//! The rules are in `decant-game`. What is here reads and writes the store around them, in steps
//! that can each be repeated, because any of them may fail after taking effect. It knows nothing of
//! sockets or of other nodes. This crate is internal to Decant: its API may change in any release.

pub mod accounts;
pub mod archive;
pub mod bans;
pub mod boards;
pub mod campaign;
pub mod challenges;
pub mod clock;
mod codes;
mod context;
pub mod dailies;
pub mod deletion;
mod error;
pub mod events;
pub mod feed;
pub mod friends;
pub mod groups;
pub mod help;
pub mod histories;
mod holdings;
pub mod inbox;
pub mod janitor;
pub mod journals;
pub mod library;
pub mod mover;
pub mod notices;
pub mod outbox;
pub mod own_puzzles;
pub mod parts;
pub mod players;
mod profiles;
pub mod pupils;
pub mod ratings;
pub mod records;
pub mod replays;
pub mod rows;
pub mod secret;
pub mod settlement;
pub mod sign_in;
pub mod solvers;
pub mod tiers;
pub mod transfers;
pub mod webhooks;
pub mod whereabouts;

pub use context::archiving::Archiving;
pub use context::{Progress, Settings};
pub use error::{Error, Result};
