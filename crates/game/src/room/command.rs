//! What can be asked of a room, and which part of it decides.

use decant_protocol::{Cause, ErrorCode, Player, PlayerId, PowerUp, RaceId, Refusal, Seat, Seq};
use serde::{Deserialize, Serialize};

use super::{Context, Event, HostRequest, Lobby, Room, ServerCommand, Stage};
use crate::Time;
use crate::games::Move;
use crate::race::SeatEvent;

/// What a player in a room may ask.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Play {
        race: Option<RaceId>,
        seq: Seq,
        action: Move,
    },
    Ready,
    Start,
    Host(HostRequest),
    Help(PowerUp),
    /// Gives up the seat and, on purpose, the host's role.
    Leave,
    /// Gives up the seat for another game. A host stays the host of those who remain.
    StepOut,
}

impl Request {
    /// The `type` of the message that it came in.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Play { action, .. } => action.name(),
            Self::Ready => "ready",
            Self::Start => "start",
            Self::Host(request) => request.name(),
            Self::Help(PowerUp::Hint) => "hint",
            Self::Help(_) => "power_up",
            Self::Leave | Self::StepOut => "leave",
        }
    }
}

/// Something for a room to decide.
#[derive(Clone, Debug)]
pub enum Command<'a> {
    Join(&'a Player),
    Ask(&'a PlayerId, Request),
    /// An event that the server worked out for a seat, if the seat is still at `seq`.
    Do {
        race: &'a RaceId,
        seat: Seat,
        seq: Seq,
        seat_event: SeatEvent,
    },
    /// This node has taken over from one that was last alive at that time, by its own clock.
    Adopt {
        last_alive: Option<Time>,
    },
    ServerCommand(&'a ServerCommand),
    /// The store is back, and the race's deadlines are owed this many milliseconds.
    Postpone(u64),
    /// Whatever is due.
    Tick,
}

pub(super) type Decision = Result<Vec<Event>, Refusal>;

impl From<Lobby> for Vec<Event> {
    fn from(lobby: Lobby) -> Self {
        vec![Event::Lobby(Box::new(lobby))]
    }
}

pub(super) fn refuse<T>(code: ErrorCode, why: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::new(code, why))
}

impl Room {
    /// The events that a command leads to. None, for one that is already so.
    pub fn decide(&self, now: Time, command: Command<'_>, context: &mut Context) -> Decision {
        if matches!(self.stage(), Stage::Closed(_)) {
            return Err(Refusal::new(ErrorCode::RoomNotFound, "that room has closed")
                .because(Cause::RoomClosed));
        }
        match command {
            Command::Join(player) => self.join(player, context),
            Command::Ask(player, request) => self.ask(now, player, request, context),
            Command::Do { race, seat, seq, seat_event } => {
                self.act_for(now, race, seat, seq, seat_event)
            }
            Command::Adopt { last_alive } => Ok(Vec::from_iter(self.adopt(now, last_alive))),
            Command::ServerCommand(server_command) => {
                self.server_command(now, server_command, context)
            }
            Command::Postpone(ms) => Ok(Vec::from_iter(self.postpone(now, ms))),
            Command::Tick => Ok(Vec::from_iter(self.tick(now, context))),
        }
    }

    fn ask(
        &self,
        now: Time,
        player: &PlayerId,
        request: Request,
        context: &mut Context,
    ) -> Decision {
        match request {
            Request::Play { race, seq, action } => self.play(now, player, race, seq, action),
            Request::Ready => self.ready(player),
            Request::Start => self.start(now, player, context),
            Request::Host(request) => self.ask_as_host(now, player, request, context),
            Request::Help(power_up) => self.may_help(player, power_up).map(|_| vec![]),
            // It was most likely meant for the game before, and crossed the seating.
            Request::Leave if self.run.is_none() && self.lobby.mode.heat().is_some() => Ok(vec![]),
            Request::Leave => Ok(self.leave(now, player, context)),
            Request::StepOut => Ok(self.step_out(now, player, context)),
        }
    }
}
