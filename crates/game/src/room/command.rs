//! What players ask of a room, and what comes of it.

use decant_engine::Action;
use decant_protocol::{ErrorCode, Player, PlayerId, PowerUp, RaceId, Refusal, Seat, Seq};
use decant_solver::Skill;
use serde::{Deserialize, Serialize};

use super::{Context, Event, Lobby, MAX_SEATS, Member, Mode, Room, Setup, Stage};
use crate::Time;
use crate::race::{Deed, MAX_COMMANDS};
use crate::rating::rate;

/// How many removed players a room remembers: enough for any class, and still a small event.
const MAX_REMOVED: usize = 2 * MAX_SEATS;

/// What a player in a room may ask.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Play { race: Option<RaceId>, seq: Seq, action: Action },
    Ready,
    Start,
    Change(Box<Setup>),
    AddBot(Option<String>),
    Remove(PlayerId),
    Help(PowerUp),
    Leave,
}

impl Request {
    /// The `type` of the message that it came in.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Play { action: Action::Pour(_), .. } => "pour",
            Self::Play { action: Action::Undo, .. } => "undo",
            Self::Play { action: Action::Restart, .. } => "restart",
            Self::Ready => "ready",
            Self::Start => "start",
            Self::Change(_) => "change_settings",
            Self::AddBot(_) => "add_bot",
            Self::Remove(_) => "remove_player",
            Self::Help(PowerUp::Hint) => "hint",
            Self::Help(_) => "power_up",
            Self::Leave => "leave",
        }
    }
}

/// Something for a room to decide.
#[derive(Clone, Debug)]
pub enum Command<'a> {
    Join(&'a Player),
    Ask(&'a PlayerId, Request),
    /// A deed that the server worked out for a seat, if the seat is still at `seq`.
    Do {
        race: &'a RaceId,
        seat: Seat,
        seq: Seq,
        deed: Deed,
    },
    /// This node has taken over from one that was last alive at that time, by its own clock.
    Adopt {
        last_alive: Option<Time>,
    },
    /// Whatever is due.
    Tick,
}

type Decision = Result<Vec<Event>, Refusal>;

fn refuse<T>(code: ErrorCode, why: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::new(code, why))
}

impl Room {
    /// The events that a command leads to. None, for one that is already so.
    pub fn decide(&self, now: Time, command: Command<'_>, context: &mut Context) -> Decision {
        if matches!(self.stage(), Stage::Closed(_)) {
            return refuse(ErrorCode::RoomNotFound, "that room has closed");
        }
        match command {
            Command::Join(player) => self.join(player, context),
            Command::Ask(player, request) => self.ask(now, player, request, context),
            Command::Do { race, seat, seq, deed } => self.act_for(now, race, seat, seq, deed),
            Command::Adopt { last_alive } => Ok(Vec::from_iter(self.adopt(now, last_alive))),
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
        let lobby = match request {
            Request::Play { race, seq, action } => {
                return self.play(now, player, race, seq, action);
            }
            Request::Ready => return self.ready(player),
            Request::Leave => return Ok(self.leave(now, player)),
            Request::Help(power_up) => return self.may_help(player, power_up).map(|_| vec![]),
            Request::Start => {
                let lobby = self.hosted(player, context)?;
                if lobby.members.len() < 2 {
                    return refuse(ErrorCode::TooFewPlayers, "a race needs at least two players");
                }
                let starts_at = lobby.starts_at.or(Some(now + context.timing.countdown));
                Lobby { starts_at, ..lobby }
            }
            Request::Change(setup) => {
                let mut lobby = self.hosted(player, context)?;
                let seated = lobby.members.len();
                if setup.seats() < seated {
                    let why = format!("{seated} players are seated: remove some first");
                    return refuse(ErrorCode::InvalidSettings, why);
                }
                lobby.members.iter_mut().for_each(|member| member.ready = member.is_driven());
                Lobby { setup: *setup, starts_at: None, ..lobby }
            }
            Request::AddBot(skill) => {
                let lobby = self.hosted(player, context)?;
                let skill = skill.map_or(Ok(Skill::Casual), |name| name.parse());
                let skill =
                    skill.or_else(|e| refuse(ErrorCode::InvalidSettings, format!("skill: {e}")))?;
                seated(lobby, Member::bot(skill, &mut context.entropy))?
            }
            Request::Remove(id) => {
                let mut lobby = self.hosted(player, context)?;
                if id == *player || lobby.members.iter().all(|member| member.player.id != id) {
                    return refuse(ErrorCode::PlayerNotFound, "no other player here has that id");
                }
                lobby.removed.drain(..lobby.removed.len().saturating_sub(MAX_REMOVED - 1));
                lobby.removed.push(id.clone());
                without(lobby, &id)
            }
        };
        Ok(vec![Event::Lobby(Box::new(lobby))])
    }

    fn join(&self, player: &Player, context: &mut Context) -> Decision {
        if self.lobby.seat_of(&player.id).is_some() {
            return Ok(vec![]);
        }
        if self.lobby.mode != Mode::Private {
            return refuse(ErrorCode::NotAdmitted, "that room was matched: you can only watch it");
        }
        self.admits(&player.id)?;
        let lobby = seated(self.next_lobby(context)?, Member::client(player.clone()))?;
        Ok(vec![Event::Lobby(Box::new(lobby))])
    }

    /// Refuses a player whom the host removed.
    pub fn admits(&self, player: &PlayerId) -> Result<(), Refusal> {
        if self.lobby.removed.contains(player) {
            return refuse(ErrorCode::NotAdmitted, "the host removed you from that room");
        }
        Ok(())
    }

    fn play(
        &self,
        now: Time,
        player: &PlayerId,
        race: Option<RaceId>,
        seq: Seq,
        action: Action,
    ) -> Decision {
        let seat = self.seat(player)?;
        if race.is_some_and(|race| race != self.lobby.race) {
            return refuse(ErrorCode::WrongRace, "that command is for another race");
        }
        let (ms, racer) = self.racing(now, seat)?;
        let last = racer.last_seq;
        if seq == Seq(0) || seq > last.next() {
            let why = format!("seq is {}, and the next is {}", seq.0, last.next().0);
            let mut refusal = Refusal::new(ErrorCode::SeqGap, why);
            refusal.last_seq = Some(last);
            return Err(refusal);
        }
        if seq <= last {
            return Ok(vec![]);
        }
        if seq.0 > MAX_COMMANDS {
            let why = format!("a seat may send {MAX_COMMANDS} commands in one race");
            return refuse(ErrorCode::TooManyCommands, why);
        }
        let deed = racer.check(action).map_or_else(Deed::Rejected, |()| Deed::Play(action));
        Ok(vec![Event::Did { seat, ms, deed }])
    }

    fn act_for(&self, now: Time, race: &RaceId, seat: Seat, seq: Seq, deed: Deed) -> Decision {
        let (ms, racer) = self.racing(now, seat)?;
        let current = *race == self.lobby.race && racer.last_seq == seq && seq.0 < MAX_COMMANDS;
        let legal = if let Deed::Play(action) = deed { racer.check(action).is_ok() } else { true };
        if !current || !legal || racer.is_done() {
            return refuse(ErrorCode::HelpUnavailable, "the board changed meanwhile");
        }
        Ok(vec![Event::Did { seat, ms, deed }])
    }

    /// The seat for which a hint or a power-up may be worked out.
    pub fn may_help(&self, player: &PlayerId, power_up: PowerUp) -> Result<Seat, Refusal> {
        let seat = self.seat(player)?;
        match (&self.lobby.mode, power_up) {
            (Mode::Level(_), _) | (Mode::Challenge(_), PowerUp::Hint) => {}
            _ => return refuse(ErrorCode::HelpUnavailable, "this game doesn't allow that"),
        }
        self.racing(Time::default(), seat).map(|_| seat)
    }

    fn ready(&self, player: &PlayerId) -> Decision {
        let seat = self.seat(player)?;
        let member = &self.lobby.members[seat.index()];
        match self.stage() {
            Stage::Finished if self.lobby.mode.is_solo() => {
                refuse(ErrorCode::WrongPhase, "this game has no rematch: start it again")
            }
            Stage::Finished if self.lobby.host.is_none() && self.remaining().count() < 2 => {
                refuse(ErrorCode::TooFewPlayers, "everyone else has left")
            }
            Stage::Finished if !member.ready => Ok(vec![Event::Ready { seat }]),
            Stage::Lobby if !member.ready && self.lobby.mode == Mode::Private => {
                let mut lobby = self.lobby.clone();
                lobby.members[seat.index()].ready = true;
                Ok(vec![Event::Lobby(Box::new(lobby))])
            }
            // A client may send it on any snapshot, and the room may have moved on since.
            _ => Ok(vec![]),
        }
    }

    fn leave(&self, now: Time, player: &PlayerId) -> Vec<Event> {
        let seat = self.lobby.seat_of(player);
        let mut others = self.lobby.clients().map(|(_, member)| &member.player.id);
        let heir = self.lobby.is_host(player).then(|| others.find(|id| *id != player).cloned());
        if self.run.is_none() {
            if seat.is_some() && self.lobby.mode.is_first_match() {
                return vec![Event::Closed { reason: decant_protocol::LeftReason::Cancelled }];
            }
            let host = heir.clone().unwrap_or_else(|| self.lobby.host.clone());
            let lobby = without(Lobby { host, ..self.lobby.clone() }, player);
            return Vec::from_iter((lobby != self.lobby).then(|| Event::Lobby(Box::new(lobby))));
        }
        let forfeit = seat.and_then(|seat| {
            let (ms, racer) = self.racing(now, seat).ok()?;
            (!racer.is_done()).then_some(Event::Did { seat, ms, deed: Deed::Forfeit })
        });
        let left = seat.map(|seat| Event::Left { seat });
        [forfeit, left, heir.map(|id| Event::Host { id })].into_iter().flatten().collect()
    }

    fn seat(&self, player: &PlayerId) -> Result<Seat, Refusal> {
        let seat = self.lobby.seat_of(player);
        seat.ok_or_else(|| Refusal::new(ErrorCode::NotSeated, "you are watching, and have no seat"))
    }

    /// The race's time and a seat's racer, if the race is on.
    fn racing(&self, now: Time, seat: Seat) -> Result<(u64, &crate::race::Racer), Refusal> {
        let run = self.run.as_ref();
        let Some((run, racer)) = run.and_then(|run| Some((run, run.race.racer(seat)?))) else {
            return refuse(ErrorCode::WrongPhase, "the race hasn't started");
        };
        let ms = run.elapsed_ms(now);
        if run.ended_ms.is_some() || run.race.closes_ms().is_some_and(|closes| ms >= closes) {
            return refuse(ErrorCode::WrongPhase, "the race is over");
        }
        Ok((ms, racer))
    }

    fn hosted(&self, player: &PlayerId, context: &mut Context) -> Result<Lobby, Refusal> {
        if !self.lobby.is_host(player) {
            return refuse(ErrorCode::NotHost, "only the host of a private room may do that");
        }
        self.next_lobby(context)
    }

    pub(super) fn remaining(&self) -> impl Iterator<Item = &Member> {
        self.lobby.members.iter().filter(|member| !member.left)
    }

    /// The lobby to change: this one, or after a race, a new one with those who have stayed.
    pub(super) fn next_lobby(&self, context: &mut Context) -> Result<Lobby, Refusal> {
        let mut lobby = self.lobby.clone();
        match self.stage() {
            Stage::Lobby | Stage::Countdown => return Ok(lobby),
            Stage::Finished => {}
            _ => {
                return refuse(ErrorCode::WrongPhase, "a race is under way: watch, or wait for it");
            }
        }
        if let Mode::Matched { rematch } = &mut lobby.mode {
            *rematch = true;
        }
        for (member, rating) in lobby.members.iter_mut().zip(self.ratings_after()) {
            member.rating = Some(rating);
        }
        lobby.members.retain(|member| !member.left);
        Ok(Lobby { race: context.entropy.race_id(), starts_at: None, ..lobby })
    }

    /// Each seat's rating after a rated race. Empty for any other.
    pub fn ratings_after(&self) -> Vec<crate::rating::Rating> {
        if !self.lobby.is_rated() {
            return vec![];
        }
        let mut standings = self.standings();
        standings.sort_by_key(|standing| standing.seat);
        let ratings = self.lobby.members.iter().filter_map(|member| member.rating);
        rate(&ratings.zip(standings.iter().map(|standing| standing.place)).collect::<Vec<_>>())
    }
}

fn seated(mut lobby: Lobby, member: Member) -> Result<Lobby, Refusal> {
    let seats = lobby.setup.seats();
    if lobby.members.len() >= seats {
        return refuse(ErrorCode::RoomFull, format!("all {seats} seats are taken: you can watch"));
    }
    lobby.members.push(member);
    Ok(lobby)
}

/// A countdown goes on without a player, as long as there is still a race.
fn without(mut lobby: Lobby, player: &PlayerId) -> Lobby {
    lobby.members.retain(|member| member.player.id != *player);
    lobby.starts_at = lobby.starts_at.filter(|_| lobby.members.len() >= 2);
    lobby
}
