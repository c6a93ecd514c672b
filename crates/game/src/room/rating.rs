//! Whose ratings a race moves.

use decant_protocol::Seat;

use super::{Room, Run};
use crate::race::Racer;
use crate::rating::{Rating, rate};

impl Room {
    /// The new rating of each seat whose rating the race moves. It moves one only between two who
    /// both took part.
    pub fn ratings_after(&self) -> Vec<(Seat, Rating)> {
        if !self.lobby.is_rated() {
            return vec![];
        }
        let took_part = self.standings().into_iter().filter(|standing| !standing.absent);
        let (seats, field): (Vec<_>, Vec<_>) = took_part
            .filter_map(|standing| {
                let rating = self.lobby.members.get(standing.seat.index())?.rating?;
                Some((standing.seat, (rating, standing.place)))
            })
            .unzip();
        if field.len() < 2 { vec![] } else { seats.into_iter().zip(rate(&field)).collect() }
    }

    /// A seat that has never played, and whose player has sat out too many races to be excused.
    pub(super) fn unexcused(&self, run: &Run) -> Option<Seat> {
        let idle = |seat| run.race.racer(seat).is_some_and(|racer| !racer.took_part);
        let mut seats = self.lobby.clients().filter(|_| self.lobby.mode.rules().rated);
        seats.find_map(|(seat, member)| {
            (member.sit_outs.are_used_up() && idle(seat)).then_some(seat)
        })
    }
}

impl Racer {
    /// Whether they did nothing at all, excused or not.
    pub fn did_nothing(&self) -> bool {
        self.sat_out || !self.took_part
    }
}
