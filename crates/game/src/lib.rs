//! Every rule of play, as plain values and state machines: rooms, modes, rewards and who may see what.
//!
//! It knows no store, socket or runtime. Time is an argument, and storage and solving are asked for as
//! effects. This crate is internal to Decant: its API may change in any release.

pub mod api;
pub mod calendar;
pub mod challenge;
pub mod entropy;
pub mod events;
pub mod games;
pub mod groups;
pub mod help;
pub mod history;
pub mod library;
pub mod likeness;
pub mod live_room;
pub mod matchmaker;
pub mod name;
pub mod own_levels;
pub mod pool;
pub mod profile;
pub mod race;
pub mod rating;
pub mod replay;
pub mod room;
mod schemas;
#[cfg(feature = "testing")]
pub mod testing;
mod time;
pub mod visibility;

pub use schemas::schemas;
pub use time::{Time, millis};
