//! The commands that work on puzzles with no server running.

mod blocks;
mod draw;
pub mod file;
pub mod generate;
pub mod levels;
mod output;
pub mod solve;
