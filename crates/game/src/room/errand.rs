//! What is done to a room from outside it.

use decant_protocol::{ErrorCode, LeftReason, Player, PlayerId};
use serde::{Deserialize, Serialize};

use super::command::{Decision, refuse};
use super::{Context, Event, Lobby, Room, Stage};
use crate::Time;

/// Something that the server itself wants of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    /// A race that is under way is void: it is never settled, so it changes nobody's rating.
    Close,
    /// As if the player had left.
    Expel(PlayerId),
    /// The player has this name now.
    Rename(Player),
}

impl Room {
    pub(super) fn errand(&self, now: Time, errand: &Errand, context: &mut Context) -> Decision {
        match errand {
            Errand::Close if self.stage() == Stage::Settling => {
                refuse(ErrorCode::TryAgain, "the room is storing a result: try again")
            }
            Errand::Close => Ok(vec![Event::Closed { reason: LeftReason::Closed }]),
            Errand::Expel(player) => Ok(self.leave(now, player)),
            Errand::Rename(player) => Ok(Vec::from_iter(self.rename(player, context))),
        }
    }

    /// Only a lobby's events can be trimmed from the journal, so after the start it has to wait.
    fn rename(&self, player: &Player, context: &mut Context) -> Option<Event> {
        self.lobby.seat_of(&player.id)?;
        context.new_names.insert(player.id.clone(), player.name.clone());
        if self.run.is_some() {
            return None;
        }
        let lobby = self.lobby.clone().renamed(context);
        context.new_names.clear();
        (lobby != self.lobby).then(|| Event::Lobby(Box::new(lobby)))
    }
}

impl Lobby {
    pub(super) fn renamed(mut self, context: &Context) -> Self {
        for member in &mut self.members {
            if let Some(name) = context.new_names.get(&member.player.id) {
                member.player.name.clone_from(name);
            }
        }
        self
    }
}
