//! A room as a state machine over a journal.
//!
//! [`Room::decide`] turns a command into events or a refusal, and changes nothing.
//! [`Room::apply`] is the only mutation, live and in recovery alike.

mod amendment;
mod clock;
mod command;
mod context;
mod event;
mod heat;
mod host;
mod id;
mod lobby;
mod mode;
mod names;
mod outage;
mod play;
mod rating;
mod seating;
mod server_command;
mod tick;
mod view;

use std::collections::BTreeMap;

use decant_protocol::{LeftReason, Outcome, PlayerId, Seat};

pub use amendment::Amendment;
pub use command::{Command, Request};
pub use context::{Attendance, Context, Timing};
pub use event::Event;
pub use host::HostRequest;
pub use id::{InvalidRoomId, RoomId};
pub use lobby::{Driver, Lobby, MAX_SEATS, Member, Setup, Source};
pub use mode::{Attempt, Booking, Heat, Mode, ModeRules};
pub use names::Names;
pub use outage::Outages;
pub use server_command::ServerCommand;

use self::clock::Clock;
use crate::Time;
use crate::race::Race;

/// A room's whole state: the fold of its journal.
#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    lobby: Lobby,
    run: Option<Run>,
    closed: Option<LeftReason>,
    parked: bool,
}

/// The lobby's race, once it has started.
#[derive(Clone, Debug, PartialEq)]
struct Run {
    race: Race,
    started_at: Time,
    clock: Clock,
    /// How often the host has changed the room since the start.
    changes: u32,
    ended_ms: Option<u64>,
    ended_at: Option<Time>,
    outcomes: Option<BTreeMap<PlayerId, Outcome>>,
}

/// How far a room has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Lobby,
    Countdown,
    Racing,
    /// The race is over, and its effects are being stored. Clients still see `racing`.
    Settling,
    Finished,
    Closed(LeftReason),
}

/// A journal that this version can't follow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the room's journal is damaged: {0}")]
pub struct Damaged(pub String);

impl Room {
    pub fn new(lobby: Lobby) -> Self {
        Self { lobby, run: None, closed: None, parked: false }
    }

    /// The room that a journal describes.
    pub fn replay(journal: &[Event]) -> Result<Self, Damaged> {
        let [Event::Lobby(lobby), rest @ ..] = Event::since_lobby(journal) else {
            return Err(Damaged("it has no lobby".into()));
        };
        let mut room = Self::new((**lobby).clone());
        rest.iter().try_for_each(|event| room.apply(event))?;
        Ok(room)
    }

    pub fn apply(&mut self, event: &Event) -> Result<(), Damaged> {
        match event {
            Event::Lobby(lobby) => *self = Self::new((**lobby).clone()),
            Event::Started { dealt, terms, at, keeper } => {
                self.lobby.members.iter_mut().for_each(|member| member.ready = member.is_driven());
                self.run = Some(Run {
                    race: Race::new((**dealt).clone(), *terms, self.lobby.members.len()),
                    started_at: *at,
                    clock: Clock::Running { since: *at, from_ms: 0, keeper: keeper.clone() },
                    changes: 0,
                    ended_ms: None,
                    ended_at: None,
                    outcomes: None,
                });
            }
            Event::Did { seat, ms, seat_event } => {
                let recorded = self.run_mut()?.race.record(*seat, *ms, seat_event);
                recorded.map_err(|why| Damaged(format!("seat {} at {ms} ms: {why}", seat.0)))?;
            }
            Event::Paused { ms, until } => {
                self.run_mut()?.clock = Clock::Paused { ms: *ms, until: *until }
            }
            Event::Resumed { ms, at, keeper } => {
                let keeper = keeper.clone();
                self.run_mut()?.clock = Clock::Running { since: *at, from_ms: *ms, keeper };
            }
            Event::Postponed { terms } => self.run_mut()?.race.terms = *terms,
            Event::Ended { ms, at } => {
                let run = self.run_mut()?;
                (run.ended_ms, run.ended_at) = (Some(*ms), *at);
            }
            Event::Settled { outcomes } => self.run_mut()?.outcomes = Some(outcomes.clone()),
            Event::Ready { seat } => self.member_mut(*seat)?.ready = true,
            Event::Left { seat } => self.member_mut(*seat)?.left = true,
            Event::Host { id } => {
                self.lobby.host.clone_from(id);
                self.run.iter_mut().for_each(|run| run.changes += 1);
            }
            Event::Amended(amendment) => {
                self.lobby.amend(amendment);
                self.run.iter_mut().for_each(|run| run.changes += 1);
            }
            Event::Parked { .. } => {
                (self.closed, self.parked) = (Some(LeftReason::Expired), true);
            }
            Event::Closed { reason } => self.closed = Some(*reason),
        }
        Ok(())
    }

    pub fn stage(&self) -> Stage {
        match (self.closed, &self.run) {
            (Some(reason), _) => Stage::Closed(reason),
            (None, None) if self.lobby.starts_at.is_none() => Stage::Lobby,
            (None, None) => Stage::Countdown,
            (None, Some(run)) if run.ended_ms.is_none() => Stage::Racing,
            (None, Some(run)) if run.outcomes.is_none() => Stage::Settling,
            (None, Some(_)) => Stage::Finished,
        }
    }

    /// Whether it has closed only until its player comes back.
    pub fn is_parked(&self) -> bool {
        self.parked
    }

    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    pub fn race(&self) -> Option<&Race> {
        self.run.as_ref().map(|run| &run.race)
    }

    /// When the race started, and how long it lasted, once it has ended.
    pub fn span(&self) -> Option<(Time, u64)> {
        self.run.as_ref().and_then(|run| Some((run.started_at, run.ended_ms?)))
    }

    /// When the race ended by the wall clock, if that is well past the end of its [span](Self::span).
    pub fn delayed_end(&self) -> Option<Time> {
        self.run.as_ref()?.ended_at
    }

    /// The node on whose wall clock the race is running, if it is.
    pub fn keeper(&self) -> Option<&str> {
        self.run.as_ref().filter(|run| run.ended_ms.is_none())?.clock.keeper()
    }

    /// Whether a player may start another game without giving anything up here.
    pub fn is_free(&self, player: &PlayerId) -> bool {
        let Some(seat) = self.lobby.seat_of(player) else { return true };
        let racer = self.race().and_then(|race| race.racer(seat));
        racer.is_some_and(|racer| racer.is_done() || self.stage() != Stage::Racing)
    }

    fn run_mut(&mut self) -> Result<&mut Run, Damaged> {
        self.run.as_mut().ok_or_else(|| Damaged("it has play before the start".into()))
    }

    fn member_mut(&mut self, seat: Seat) -> Result<&mut Member, Damaged> {
        let member = self.lobby.members.get_mut(seat.index());
        member.ok_or_else(|| Damaged(format!("it has no seat {}", seat.0)))
    }
}

impl Run {
    /// Never runs backwards, though the wall clock may.
    fn elapsed_ms(&self, now: Time) -> u64 {
        self.ended_ms.unwrap_or_else(|| self.clock.read(now).max(self.race.latest_ms()))
    }

    fn ended(&self, now: Time) -> Event {
        const WELL_PAST_MS: u64 = 2_000;
        let ms = self.elapsed_ms(now).min(self.race.closes_ms().unwrap_or(u64::MAX));
        Event::Ended { ms, at: (now > self.started_at.plus(ms + WELL_PAST_MS)).then_some(now) }
    }
}
