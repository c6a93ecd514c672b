//! `decant-bot load --event`: the players are the entrants of one event, whose standings are checked.

mod audit;
mod course;
mod figures;
mod log;
mod organiser;
mod record;
mod rules;
mod stages;

pub(super) use self::course::{conclude, hold};
pub(super) use self::figures::Figures;
pub(super) use self::log::Log;
pub(super) use self::organiser::Organiser;
pub(super) use self::stages::Stages;
