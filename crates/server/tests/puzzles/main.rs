//! `decant solve`, `decant generate` and the puzzle file reader.
#![allow(clippy::unwrap_used, reason = "a test's helpers may panic as the test may")]

mod blocks;
mod generate;
mod program;
mod reader;
mod solve;
