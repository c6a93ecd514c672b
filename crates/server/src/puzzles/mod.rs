//! The commands that work on puzzles with no server running.

pub mod generate;
pub mod solve;
