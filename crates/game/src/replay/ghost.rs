//! A run from a replay, seated as an opponent.

use decant_protocol::{Player, PlayerId, Seat};

use super::Replay;
use crate::challenge::KeyedChallenge;
use crate::games::Deal;
use crate::race::SeatEvent;
use crate::room::{Driver, Member, Mode};

/// A ghost's id is its player's with this in front, so that one can race one's own.
const PREFIX: &str = "ghost-";

/// The player whose seat it is, or whose ghost.
pub fn ghost_owner(id: &PlayerId) -> &str {
    id.as_str().trim_start_matches(PREFIX)
}

/// All that a race against a run needs.
#[derive(Debug)]
pub struct Ghost {
    pub mode: Mode,
    pub dealt: Deal,
    pub member: Member,
}

impl Replay {
    /// The ghost of a seat, or of the winner. `None` if there is no such seat, or no solution.
    pub fn ghost(&self, seat: Option<Seat>) -> Option<Ghost> {
        let seat = seat.or(self.standings.first().map(|winner| winner.seat))?;
        let ran = self.players.get(seat.index())?;
        let (mut dealt, mut script) = (self.dealt()?, Vec::new());
        for (ms, seat_event) in self.script(seat) {
            // Both must play one puzzle, so it is the one that the run ended on.
            if let SeatEvent::Shuffle(shuffled) = seat_event {
                dealt = *shuffled;
                script.retain(|(_, seat_event)| *seat_event == SeatEvent::ExtraTube);
            } else {
                script.push((ms, seat_event));
            }
        }
        let id = format!("{PREFIX}{}", ghost_owner(&ran.id));
        let player = Player::builder().id(id.as_str().into()).name(&ran.name).bot(ran.bot).build();
        let challenge =
            self.challenge.clone().map(KeyedChallenge::try_from).transpose().ok()?.map(Box::new);
        Some(Ghost {
            mode: Mode::Ghost { of: self.race.clone(), challenge },
            dealt,
            member: Member { driver: Driver::Ghost(script), ..Member::client(player) },
        })
    }
}
