//! Working out a hint or a power-up.

use decant_protocol::{Cause, ErrorCode, PlayerId, PowerUp, RaceId, Refusal, Seat};
use decant_solver::Limits;

use crate::games::Deal;
use crate::race::{Racer, SeatEvent};
use crate::room::Mode;

/// A hint or a power-up that a room has allowed, to work out and charge for.
#[derive(Clone, Debug)]
pub struct HelpJob {
    pub race: RaceId,
    pub mode: Mode,
    pub player: PlayerId,
    pub seat: Seat,
    pub dealt: Deal,
    pub racer: Racer,
    pub power_up: PowerUp,
}

impl HelpJob {
    /// What the room is to record. It may take a search, or a deal from `seed`.
    pub fn work_out(&self, limits: &Limits, seed: &str) -> Result<SeatEvent, Refusal> {
        let unavailable = |why| Refusal::new(ErrorCode::HelpUnavailable, why);
        match self.power_up {
            PowerUp::ExtraTube => match self.racer.state.clone().add_tube() {
                Ok(()) => Ok(SeatEvent::ExtraTube),
                Err(_) => Err(unavailable("the board has no room for another tube")
                    .because(Cause::NoRoomForTube)),
            },
            PowerUp::Shuffle => {
                let deal = self.mode.level().and_then(|level| Deal::shuffle(level, seed));
                deal.map(Box::new)
                    .map(SeatEvent::Shuffle)
                    .ok_or_else(|| unavailable("it can't be dealt"))
            }
            _ => self.racer.state.advise(&self.dealt, limits).map(Box::new).map(SeatEvent::Hint),
        }
    }
}
