//! Real servers on loopback, and clients that know nothing of the server's own types.
//!
//! Everything here panics when it can't do its job, and cleans up on drop.
#![allow(dead_code, unused_imports, reason = "it offers more than any one set of tests needs")]

mod admin;
mod client;
mod conformance;
mod http;
mod play;
mod port;
mod process;
mod server;

use std::time::Duration;

pub(crate) use admin::Admin;
pub(crate) use client::{Client, matches};
pub(crate) use decant_store::testing::{RedisServer, eventually};
pub(crate) use http::{Response, get, request};
pub(crate) use play::{lobby, solution, tiny_puzzle};
pub(crate) use port::Port;
pub(crate) use process::Process;
pub(crate) use rustix::process::Signal;
pub(crate) use server::{Builder, TestServer};

/// How long anything may take. Only a failing test waits it out, so it allows for a busy machine.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);
