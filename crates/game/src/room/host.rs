//! What the host of a private room may do. Each power turns a lobby into the next.

use decant_protocol::{ErrorCode, PlayerId, Refusal};
use decant_solver::Skill;

use super::command::refuse;
use super::{Context, Lobby, MAX_SEATS, Member, Room, Setup};
use crate::Time;
use crate::entropy::Entropy;

/// How many removed players a room remembers: enough for any class, and still a small event.
const MAX_REMOVED: usize = 2 * MAX_SEATS;

impl Room {
    /// The lobby that a player may change, if they are the host.
    pub(super) fn hosted(
        &self,
        player: &PlayerId,
        context: &mut Context,
    ) -> Result<Lobby, Refusal> {
        if !self.lobby.is_host(player) {
            return refuse(ErrorCode::NotHost, "only the host of a private room may do that");
        }
        self.next_lobby(context)
    }
}

impl Lobby {
    pub(super) fn start(self, at: Time) -> Result<Self, Refusal> {
        if self.members.len() < 2 {
            return refuse(ErrorCode::TooFewPlayers, "a race needs at least two players");
        }
        Ok(Self { starts_at: self.starts_at.or(Some(at)), ..self })
    }

    pub(super) fn change(mut self, setup: Setup) -> Result<Self, Refusal> {
        let seated = self.members.len();
        if setup.seats() < seated {
            let why = format!("{seated} players are seated: remove some first");
            return refuse(ErrorCode::InvalidSettings, why);
        }
        self.members.iter_mut().for_each(|member| member.ready = member.is_driven());
        Ok(Self { setup, starts_at: None, ..self })
    }

    pub(super) fn add_bot(
        self,
        skill: Option<String>,
        entropy: &mut Entropy,
    ) -> Result<Self, Refusal> {
        match skill.map_or(Ok(Skill::Casual), |name| name.parse()) {
            Ok(skill) => self.with(Member::bot(skill, entropy)),
            Err(error) => refuse(ErrorCode::InvalidSettings, format!("skill: {error}")),
        }
    }

    pub(super) fn remove(mut self, id: PlayerId) -> Result<Self, Refusal> {
        if self.is_host(&id) || self.members.iter().all(|member| member.player.id != id) {
            return refuse(ErrorCode::PlayerNotFound, "no other player here has that id");
        }
        self.removed.drain(..self.removed.len().saturating_sub(MAX_REMOVED - 1));
        self.removed.push(id.clone());
        Ok(self.without(&id))
    }
}
