//! The state machines, on virtual time.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]
