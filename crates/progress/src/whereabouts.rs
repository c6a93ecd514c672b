//! Which room a player is in, and which of their connections is the live one.

use std::time::Duration;

use decant_game::room::RoomId;
use decant_protocol::EventId;
use serde::{Deserialize, Serialize};

use crate::records::{Kind, Retention};

/// Where to look for a player. It is written before they enter a room, so it can name one that
/// refused them or has closed, but never misses one that holds their seat.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Whereabouts {
    pub room: Option<RoomId>,
    /// The shared rooms that they were in before, latest first. A race there may still show their
    /// name, and they may still be its host.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<RoomId>,
    /// How many of those are heats, from each of which they were taken straight to the next.
    #[serde(default)]
    pub heats_in_a_row: usize,
    /// The events that they have entered, and have yet to hear the end of.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<EventId>,
    /// Counts the player's connections. Only the latest may write here.
    pub connection: u64,
    /// The hash of the `instance` in that connection's `hello`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub instance: Option<String>,
}

impl Whereabouts {
    pub fn move_to(&mut self, room: Option<RoomId>) {
        const MOST_EARLIER: usize = 4;
        self.heats_in_a_row = match (&self.room, &room) {
            (Some(from @ RoomId::Heat(_)), Some(to @ RoomId::Heat(_))) => {
                // A player whom a heat refuses goes back to the one before.
                let is_new = from != to && self.earlier_heats().all(|heat| heat != to);
                self.heats_in_a_row + usize::from(is_new)
            }
            _ => 0,
        };
        let left = std::mem::replace(&mut self.room, room).filter(|left| !left.is_solo());
        self.earlier.retain(|room| Some(room) != left.as_ref());
        self.earlier.splice(..0, left);
        self.earlier.retain(|room| Some(room) != self.room.as_ref());
        self.earlier.truncate(MOST_EARLIER);
    }

    /// The heats that they left without asking to, and so perhaps without hearing the results.
    pub fn earlier_heats(&self) -> impl Iterator<Item = &RoomId> {
        self.earlier.iter().take(self.heats_in_a_row)
    }
}

impl Kind for Whereabouts {
    const KIND: &'static str = "whereabouts";
    const VERSION: u32 = 2;

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        if !self.events.is_empty() {
            return Some(retention.players);
        }
        // It leads to results that the player missed, which are of no use without their replay.
        Some(retention.replays.min(retention.players))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn going_back_from_a_heat_that_refused_reaches_no_older_room() {
        let heat = |race: &str| RoomId::Heat(race.into());
        let mut whereabouts = Whereabouts::default();
        for race in [Some("old"), None, Some("a"), Some("b"), Some("refused"), Some("b")] {
            whereabouts.move_to(race.map(heat));
        }
        assert_eq!(Vec::from_iter(whereabouts.earlier_heats()), [&heat("refused"), &heat("a")]);
    }
}
