//! The solver, the generator and the bots, checked against the engine.
#![allow(clippy::unwrap_used, reason = "a test may panic")]

mod boards;
mod bots;
mod dealing;
mod exactness;
mod golden;
mod limits;
mod manual;
mod oracle;
mod vectors;
