//! Fetching a room into the processor's cache.
//!
//! A room hears from someone a few times a second, and a busy server has lost it from the cache in
//! between. A pour follows some twenty pointers, each a wait for main memory. Followed here side by
//! side, with nothing depending on the answers, the waits overlap.

use std::hint::black_box;

use decant_protocol::Seat;

use super::{LiveRoom, ViewerId, ViewerSink};
use crate::games::State;
use crate::room::{Event, Room};

impl<P: ViewerSink> LiveRoom<P> {
    /// Reads what a pour from this viewer will need, and changes nothing.
    pub fn warm(&self, id: ViewerId) {
        black_box(self.transcript.ends_with_pour());
        for member in &self.live.lobby().members {
            black_box((member.is_driven(), member.left, member.player.id.as_str().len()));
        }
        let mut seat = None;
        for viewer in &self.viewers {
            viewer.sink.warm();
            seat = if viewer.id == id { viewer.seat } else { seat };
        }
        if let Some(Event::Did { seat, .. }) = self.unstored.front() {
            warm_racer(&self.stored, *seat);
        }
        seat.inspect(|seat| warm_racer(&self.live, *seat));
    }
}

fn warm_racer(room: &Room, seat: Seat) {
    let state = room.race().and_then(|race| Some(&race.racer(seat)?.state));
    let Some(State::Tubes(game)) = state else { return };
    let tubes = game.board().tubes();
    black_box((tubes.first().copied(), tubes.last().copied(), game.line().next_back()));
    black_box((game.puzzle().capacity(), game.puzzle().rules().hidden));
}
