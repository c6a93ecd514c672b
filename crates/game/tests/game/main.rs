//! The state machines, on virtual time.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod matchmaking;
mod promises;
mod rig;
mod rooms;
mod shortcuts;
mod simulation;
