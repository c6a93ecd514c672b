//! Real servers on loopback, and clients that know nothing of the server's own types.
//!
//! Everything here panics when it can't do its job, and cleans up on drop.
#![allow(clippy::unwrap_used, missing_debug_implementations, reason = "only tests use it")]

mod admin;
mod client;
mod conformance;
mod http;
pub mod ledger;
mod play;
pub mod player;
mod port;
mod process;
mod server;

use std::path::PathBuf;
use std::time::Duration;

pub use admin::Admin;
pub use client::{Client, matches};
pub use decant_store::testing::{RedisServer, eventually};
pub use http::{Response, get, request};
pub use play::{blocks_solution, lobby, solution, tiny_puzzle};
pub use port::Port;
pub use process::Process;
pub use rustix::process::Signal;
pub use server::{Builder, TestServer};

/// How long anything may take. Only a failing test waits it out, so it allows for a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The `decant` that cargo built for the running test or benchmark, which is in `deps` beside it.
pub fn program() -> PathBuf {
    let test = std::env::current_exe().unwrap();
    test.ancestors().nth(2).unwrap().join("decant")
}
