//! What the host of a private room may do, and who may start when they are away.

use std::time::Duration;

use decant_protocol::{Cause, ErrorCode, PlayerId, Refusal};
use decant_solver::Skill;
use serde::{Deserialize, Serialize};

use super::command::{Decision, refuse};
use super::{Amendment, Context, Event, Lobby, Member, Room, Setup, Stage};
use crate::Time;
use crate::entropy::Entropy;

/// How long a host can be away before the others may start: longer than a reload or a lift.
const HOST_PATIENCE: Duration = Duration::from_secs(30);
/// Only a new lobby lets the journal be trimmed, so a race takes only so many of a host's changes.
const MAX_CHANGES: u32 = 500;
/// How many spectators a locked room remembers, to let back in: every lobby repeats the list.
const MAX_ADMITTED: usize = 200;

/// What only the host may ask.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HostRequest {
    Change(Box<Setup>),
    /// Another number of seats, for the same puzzles.
    Resize(u32),
    AddBot(Option<String>),
    Remove(PlayerId),
    Readmit(PlayerId),
    /// With a name that has been checked.
    Rename(PlayerId, Option<String>),
    Lock(bool),
    HandOver(PlayerId),
    EndRace,
}

impl HostRequest {
    /// The `type` of the message that it came in.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Change(_) | Self::Resize(_) => "change_settings",
            Self::AddBot(_) => "add_bot",
            Self::Remove(_) => "remove_player",
            Self::Readmit(_) => "readmit_player",
            Self::Rename(..) => "rename_player",
            Self::Lock(_) => "lock_room",
            Self::HandOver(_) => "hand_over",
            Self::EndRace => "end_race",
        }
    }
}

fn not_host<T>() -> Result<T, Refusal> {
    refuse(ErrorCode::NotHost, "only the host of a private room may do that")
}

fn no_such_player<T>() -> Result<T, Refusal> {
    refuse(ErrorCode::PlayerNotFound, "no other player here has that id")
}

impl Room {
    /// From when any seated player may start, if the room has a host and they are away.
    pub(super) fn anyone_starts_at(&self, context: &Context) -> Option<Time> {
        Some(context.attendance.away_since(self.lobby.host.as_ref()?)? + HOST_PATIENCE)
    }

    pub(super) fn start(&self, now: Time, player: &PlayerId, context: &mut Context) -> Decision {
        let stands_in = self.lobby.seat_of(player).is_some()
            && self.anyone_starts_at(context).is_some_and(|at| at <= now);
        if !self.lobby.is_host(player) && !stands_in {
            return not_host();
        }
        let lobby = self.next_lobby(context)?;
        if lobby.members.len() < 2 {
            return refuse(ErrorCode::TooFewPlayers, "a race needs at least two players");
        }
        let starts_at = lobby.starts_at.or(Some(now + context.timing.countdown));
        Ok(Lobby { starts_at, ..lobby }.into())
    }

    pub(super) fn ask_as_host(
        &self,
        now: Time,
        player: &PlayerId,
        request: HostRequest,
        context: &mut Context,
    ) -> Decision {
        if !self.lobby.is_host(player) {
            return not_host();
        }
        match request {
            HostRequest::Change(setup) => Ok(self.next_lobby(context)?.change(*setup)?.into()),
            HostRequest::Resize(seats) => {
                let setup = self.lobby.setup.resized(seats)?;
                Ok(self.next_lobby(context)?.change(setup)?.into())
            }
            HostRequest::AddBot(skill) => {
                Ok(self.next_lobby(context)?.add_bot(skill, &mut context.entropy)?.into())
            }
            HostRequest::EndRace => self.end_race(now),
            HostRequest::Remove(id) => self.remove(now, id, context),
            _ if self.run.as_ref().is_some_and(|run| run.changes >= MAX_CHANGES) => {
                let why = format!("a race takes {MAX_CHANGES} such changes: wait for the next");
                refuse(ErrorCode::TooManyCommands, why)
            }
            HostRequest::Readmit(id) if self.lobby.removed.contains(&id) => {
                Ok(self.amended(Amendment::Readmitted(id)))
            }
            HostRequest::Readmit(_) => Ok(vec![]),
            HostRequest::Rename(id, name) if self.lobby.seat_of(&id).is_some() => {
                Ok(self.amended(Amendment::Named(id, name)))
            }
            HostRequest::Rename(..) => no_such_player(),
            HostRequest::Lock(locked) if locked == self.lobby.locked.is_some() => Ok(vec![]),
            HostRequest::Lock(locked) => {
                let seated = self.lobby.clients().map(|(_, member)| &member.player.id);
                let admitted = seated.chain(context.attendance.present().take(MAX_ADMITTED));
                Ok(self.amended(Amendment::Locked(locked.then(|| admitted.cloned().collect()))))
            }
            HostRequest::HandOver(id) => self.hand_over(id, context),
        }
    }

    /// Before a race it makes a whole new lobby, since only that lets the journal be trimmed.
    pub(super) fn amended(&self, amendment: Amendment) -> Vec<Event> {
        if self.run.is_some() {
            return vec![Event::Amended(Box::new(amendment))];
        }
        let mut lobby = self.lobby.clone();
        lobby.amend(&amendment);
        lobby.into()
    }

    /// The event that gives the room another host, or none.
    pub(super) fn hosted_by(&self, id: Option<PlayerId>) -> Event {
        match self.run {
            Some(_) => Event::Host { id },
            None => Event::Lobby(Box::new(Lobby { host: id, ..self.lobby.clone() })),
        }
    }

    fn hand_over(&self, id: PlayerId, context: &Context) -> Decision {
        if self.lobby.is_host(&id) || self.lobby.seat_of(&id).is_none() {
            return no_such_player();
        }
        if !context.attendance.is_here(&id) {
            return Err(Refusal::new(
                ErrorCode::PlayerNotFound,
                "that player is away: choose one who is here",
            )
            .because(Cause::PlayerAway));
        }
        Ok(vec![self.hosted_by(Some(id))])
    }

    fn remove(&self, now: Time, id: PlayerId, context: &mut Context) -> Decision {
        let found = self.lobby.seats().find(|(_, member)| member.player.id == id && !member.left);
        let Some((seat, member)) = found.filter(|_| !self.lobby.is_host(&id)) else {
            return no_such_player();
        };
        // A bot never comes back, and would only push people off the list.
        let barred = (!member.is_driven()).then(|| Amendment::Barred(id.clone()));
        if matches!(self.stage(), Stage::Racing | Stage::Settling) {
            let barred = barred.map(|barred| Event::Amended(Box::new(barred)));
            return Ok(barred.into_iter().chain(self.vacate(now, seat)).collect());
        }
        let mut lobby = self.next_lobby(context)?.without(&id);
        barred.inspect(|barred| lobby.amend(barred));
        Ok(lobby.into())
    }

    fn end_race(&self, now: Time) -> Decision {
        match (self.stage(), &self.run) {
            (Stage::Countdown, _) => Ok(self.lobby.clone().called_off().into()),
            (Stage::Racing, Some(run)) => Ok(vec![run.ended(now)]),
            (Stage::Lobby, _) => refuse(ErrorCode::WrongPhase, "no race is under way"),
            // It may have ended by itself as the host asked.
            _ => Ok(vec![]),
        }
    }
}

impl Lobby {
    /// With no countdown, and everyone to be ready again.
    fn called_off(mut self) -> Self {
        self.members.iter_mut().for_each(|member| member.ready = member.is_driven());
        Self { starts_at: None, ..self }
    }

    fn change(self, setup: Setup) -> Result<Self, Refusal> {
        setup.require_fit_for(self.group.as_ref())?;
        let seated = self.members.len();
        if setup.seats() < seated {
            let why = format!("{seated} players are seated: remove some first");
            return Err(Refusal::new(ErrorCode::InvalidSettings, why).because(Cause::TooManySeated));
        }
        Ok(Self { setup, ..self.called_off() })
    }

    fn add_bot(self, skill: Option<String>, entropy: &mut Entropy) -> Result<Self, Refusal> {
        match skill.map_or(Ok(Skill::Casual), |name| name.parse()) {
            Ok(skill) => self.with(Member::bot(skill, entropy)),
            Err(error) => refuse(ErrorCode::InvalidSettings, format!("skill: {error}")),
        }
    }
}
