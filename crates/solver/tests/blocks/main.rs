//! The Blocks solver, generator, hints and bots, checked against the engine.
#![allow(clippy::unwrap_used, reason = "a test may panic")]

mod bots;
mod dealing;
mod exactness;
mod golden;
mod hints;
mod limits;
mod oracle;
mod puzzles;
mod tight;
mod vectors;
