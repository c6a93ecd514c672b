//! The session against a model server, and the client and the program against scripted ones.
#![allow(clippy::unwrap_used, reason = "a test's helpers may panic as the test may")]

#[cfg(all(feature = "cli", unix))]
mod blocks;
mod client;
#[cfg(all(feature = "cli", unix))]
mod entrant;
#[cfg(all(feature = "cli", unix))]
mod faulty;
mod frames;
#[cfg(all(feature = "cli", unix))]
mod load;
mod model;
mod peer;
#[cfg(feature = "cli")]
mod play;
mod session;
