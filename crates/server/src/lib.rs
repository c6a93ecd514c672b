//! The inside of the `decant` program: sockets, sessions and routes, the rooms and the queue that run
//! on the cluster, and on top of those the settings and the commands.
//!
//! It holds no rule of play. This library is internal: it exists for the binary and its tests, and
//! may change in any release.

mod access;
pub mod admin;
pub mod backup;
mod brand;
pub mod cli;
pub mod config;
pub mod conformance;
pub mod connection;
pub mod guard;
mod health;
pub mod http;
pub mod issuer;
pub mod metrics;
pub mod net;
pub mod node;
mod output;
mod outside;
mod poll_when_woken;
pub mod puzzles;
mod refusals;
pub mod remote;
pub mod serve;
pub mod server;
pub mod session;
mod setups;
mod sign_in;
mod signals;
mod spreadsheet;
pub mod storage;
pub mod verify;
mod webhooks;
