//! The commands that work on puzzles with no server running.

mod blocks;
mod draw;
pub mod generate;
mod output;
pub mod solve;
