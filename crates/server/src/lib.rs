//! The inside of the `decant` program.
//!
//! This library is internal: it exists for the binary and its tests, and may change in any release.

pub mod cli;
pub mod puzzles;
