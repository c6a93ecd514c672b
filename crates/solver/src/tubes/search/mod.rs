//! The searches, and the compact form of a puzzle that they work on.
//!
//! A pour puts liquid only on its own colour or into an empty tube. So a tube can only ever hold
//! its first few runs, the last of them at any length, or a single colour. [`Model`] numbers
//! those few hundred contents once, and a position becomes a short list of numbers.

mod any;
mod borders;
mod bound;
mod model;
mod moves;
mod shortest;
mod visited;

pub(crate) use any::any;
pub(crate) use borders::Borders;
pub(crate) use model::{Aim, Model, Run};
pub(crate) use moves::{Move, State};
pub(crate) use shortest::shortest;
