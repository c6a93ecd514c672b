//! The inside of the `decant` program.
//!
//! This library is internal: it exists for the binary and its tests, and may change in any release.

pub mod admin;
pub mod backup;
pub mod cli;
pub mod clock;
pub mod config;
pub mod conformance;
pub mod data;
pub mod guard;
mod health;
pub mod http;
pub mod metrics;
pub mod net;
pub mod node;
pub mod progress;
pub mod puzzles;
mod seldom;
pub mod serve;
pub mod server;
pub mod session;
pub mod verify;
