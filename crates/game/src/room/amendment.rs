//! Changes to who may be in a room and what they are called, which can come in any phase.

use std::collections::BTreeSet;

use decant_protocol::PlayerId;
use serde::{Deserialize, Serialize};

use super::{Lobby, MAX_SEATS};

/// How many removed players a room remembers: enough for any class, and still a small event.
const MAX_REMOVED: usize = 2 * MAX_SEATS;

/// A change to a lobby that leaves its seats as they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Amendment {
    Barred(PlayerId),
    Readmitted(PlayerId),
    /// With who may still come in, or `None` to unlock.
    Locked(Option<BTreeSet<PlayerId>>),
    /// With the player's name in this room, or `None` for their own.
    Named(PlayerId, Option<String>),
}

impl Lobby {
    pub(super) fn amend(&mut self, amendment: &Amendment) {
        match amendment {
            Amendment::Barred(id) => {
                self.removed.drain(..self.removed.len().saturating_sub(MAX_REMOVED - 1));
                self.removed.push(id.clone());
            }
            Amendment::Readmitted(id) => {
                self.removed.retain(|removed| removed != id);
                self.locked.iter_mut().for_each(|admitted| admitted.extend([id.clone()]));
            }
            Amendment::Locked(admitted) => self.locked.clone_from(admitted),
            Amendment::Named(id, Some(name)) => {
                // A name outlasts its player's stay, or leaving and joining would shed it.
                if self.room_names.len() >= MAX_REMOVED {
                    let members = &self.members;
                    self.room_names.retain(|id, _| members.iter().any(|m| m.player.id == *id));
                }
                self.room_names.insert(id.clone(), name.clone());
            }
            Amendment::Named(id, None) => drop(self.room_names.remove(id)),
        }
    }
}
