//! The inside of the `decant` program: a node behind its routes, and the commands.
//!
//! It holds no rule of play. This library is internal: it exists for the binary and its tests, and
//! may change in any release.

pub mod admin;
pub mod backup;
mod brand;
pub mod cli;
pub mod conformance;
mod health;
pub mod http;
pub mod listener;
mod output;
pub mod puzzles;
pub mod remote;
pub mod serve;
pub mod server;
mod show_config;
mod signals;
mod spreadsheet;
pub mod verify;
mod webhooks;
