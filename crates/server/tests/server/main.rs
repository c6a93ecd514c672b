//! The server as its clients meet it: over real sockets, in raw JSON.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod access;
mod admin;
mod bad_input;
mod conformance;
mod connection;
mod conversations;
mod host;
mod hostile;
mod largest_room;
mod layers;
mod limits;
mod long_replays;
mod metrics;
mod nodes;
mod operation;
mod progress;
mod queue;
mod racing;
mod random;
mod roles;
mod rooms;
mod spec;
mod variations;
