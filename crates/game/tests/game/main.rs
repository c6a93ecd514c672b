//! The state machines, on virtual time.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod brackets;
mod events;
mod hosts;
mod library;
mod matchmaking;
mod outages;
mod places;
mod profiles;
mod promises;
mod ratings;
mod rig;
mod rooms;
mod shortcuts;
