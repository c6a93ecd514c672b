//! Decant's game as state machines: time is an argument, and storage and solving are asked for
//! as effects.
//!
//! This crate is internal to Decant: its API may change in any release.

pub mod api;
pub mod calendar;
pub mod challenge;
pub mod entropy;
pub mod history;
pub mod likeness;
pub mod matchmaker;
pub mod name;
pub mod profile;
pub mod race;
pub mod rating;
pub mod replay;
mod resemblance;
pub mod room;
pub mod table;
mod time;

pub use time::{Time, millis};
