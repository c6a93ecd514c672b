//! The limit on guesses at a secret. Only wrong ones count, but past the limit the right one is
//! refused too, or the answers would still tell them apart.

use dashmap::DashMap;
use decant_game::{Time, millis};
use decant_protocol::Refusal;

use super::meter::too_many;
use super::{Address, Visitor};

/// Each has its own allowance, so that players' slips can't lock the operator out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Guess {
    Password,
    AdminToken,
}

/// When each address's allowance will be whole again. Loopback is limited too, as one address:
/// it may be a proxy that the operator hasn't listed.
#[derive(Debug, Default)]
pub(super) struct Guesses(DashMap<(Guess, Option<Address>), Time>);

impl Guesses {
    pub(super) fn forget_idle(&self, now: Time) {
        self.0.retain(|_, whole_at| *whole_at > now);
        self.0.shrink_to_fit();
    }
}

impl Visitor {
    /// Counts a guess, unless it is one too many to be answered.
    pub fn guess(&self, at: Guess, right: bool) -> Result<(), Refusal> {
        let (rate, now) = (self.guard.config.limits.guesses_per_address, self.guard.clock.now());
        let cost = millis(*rate.per / rate.count.get());
        let mut whole_at = self.guard.guesses.0.entry((at, self.address)).or_insert(now);
        let after = now.max(*whole_at).plus(cost);
        if after.since(now) > millis(*rate.per) {
            return Err(too_many("guesses_per_address", rate, "wait a little"));
        }
        if !right {
            *whole_at = after;
        }
        Ok(())
    }
}
