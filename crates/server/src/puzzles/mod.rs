//! The commands that work on puzzles with no server running.

mod draw;
pub mod file;
pub mod generate;
mod output;
pub mod solve;
