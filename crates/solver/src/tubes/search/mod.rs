//! The searches, and the compact form of a puzzle that they work on.
//!
//! A position is a short list of numbers, one for each tube. [`Numbered`](numbered::Numbered) gives
//! those numbers where liquid lands only on its own colour, and [`Packed`](packed::Packed) under a
//! match table. The moves, the bound and the searches are the same for both.

mod any;
mod borders;
mod bound;
mod model;
mod moves;
mod numbered;
mod packed;
mod shortest;
mod space;
mod stack;
mod state;
mod visited;

pub(crate) use borders::Borders;
pub(crate) use model::Model;
pub(crate) use space::{Aim, Space};
pub(crate) use stack::{Run, Stacks};
pub(crate) use state::{Move, State};
