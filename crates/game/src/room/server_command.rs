//! What is done to a room from outside it.

use decant_protocol::{ErrorCode, GroupId, LeftReason, Player, PlayerId};
use serde::{Deserialize, Serialize};

use super::command::{Decision, refuse};
use super::{Amendment, Context, Event, Room, Stage};
use crate::Time;
use crate::name::FORMER_PLAYER;

/// Something that the server itself wants of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerCommand {
    /// A race that is under way is void: it is never settled, so it changes nobody's rating.
    Close,
    /// A race that is under way ends as it stands, and one that hasn't started is called off.
    EndRace,
    /// The same, but for one that hasn't started.
    EndIfRacing,
    /// The player goes by this name in this room.
    NameHere(PlayerId, String),
    /// Nothing, but for being taken up by the node in whose name it was made.
    Wake,
    /// The player has left this group, and so leaves the room if it is the group's.
    OutOfGroup(PlayerId, GroupId),
    /// The player has gone to another game, from a client that couldn't come here to say so.
    StepOut(PlayerId),
    /// The player is banned or deleted. It is as if they had left, and their name goes too.
    Expel(PlayerId),
    /// The player has taken this name.
    Rename(Player),
    /// The operator has given the player this name, which also replaces one that the host gave.
    ImposeName(Player),
}

impl ServerCommand {
    /// The player whose own name it changes, and to what.
    pub fn new_name(&self) -> Option<(&PlayerId, &str)> {
        match self {
            Self::Close
            | Self::EndRace
            | Self::EndIfRacing
            | Self::NameHere(..)
            | Self::Wake
            | Self::StepOut(_)
            | Self::OutOfGroup(..) => None,
            Self::Expel(id) => Some((id, FORMER_PLAYER)),
            Self::Rename(player) | Self::ImposeName(player) => Some((&player.id, &player.name)),
        }
    }
}

impl Room {
    pub(super) fn server_command(
        &self,
        now: Time,
        server_command: &ServerCommand,
        context: &Context,
    ) -> Decision {
        let unnamed = |id: &PlayerId| {
            let named = self.lobby.room_names.contains_key(id);
            named.then(|| Event::Amended(Box::new(Amendment::Named(id.clone(), None))))
        };
        match server_command {
            ServerCommand::Close if self.stage() == Stage::Settling => {
                refuse(ErrorCode::TryAgain, "the room is storing a result: try again")
            }
            ServerCommand::Close => Ok(vec![Event::Closed { reason: LeftReason::Closed }]),
            ServerCommand::Expel(id) => {
                Ok(self.leave(now, id, context).into_iter().chain(unnamed(id)).collect())
            }
            ServerCommand::StepOut(id) => Ok(self.step_out(now, id, context)),
            ServerCommand::EndIfRacing if self.run.is_none() => Ok(vec![]),
            ServerCommand::EndRace | ServerCommand::EndIfRacing => {
                Ok(match (self.stage(), &self.run) {
                    (Stage::Racing, Some(run)) => vec![run.ended(now)],
                    (_, Some(_)) => vec![],
                    (_, None) => vec![Event::Closed { reason: LeftReason::Closed }],
                })
            }
            ServerCommand::NameHere(id, name) if self.lobby.room_names.get(id) != Some(name) => {
                Ok(self.amended(Amendment::Named(id.clone(), Some(name.clone()))))
            }
            ServerCommand::OutOfGroup(id, group) if self.lobby.group.as_ref() == Some(group) => {
                Ok(self.leave(now, id, context))
            }
            ServerCommand::Rename(_)
            | ServerCommand::NameHere(..)
            | ServerCommand::Wake
            | ServerCommand::OutOfGroup(..) => Ok(vec![]),
            ServerCommand::ImposeName(player) => Ok(Vec::from_iter(unnamed(&player.id))),
        }
    }
}
