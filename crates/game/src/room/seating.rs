//! Who sits in a room: joining, being ready, leaving, and staying on for the next race.

use decant_protocol::{Cause, ErrorCode, LeftReason, Player, PlayerId, Refusal, Seat};

use super::command::{Decision, refuse};
use super::{Context, Event, Lobby, Member, Mode, Room, Stage};
use crate::Time;
use crate::race::SeatEvent;

impl Room {
    pub(super) fn join(&self, player: &Player, context: &mut Context) -> Decision {
        if self.lobby.seat_of(&player.id).is_some() {
            return Ok(vec![]);
        }
        if !self.lobby.mode.rules().hosted {
            return Err(Refusal::new(
                ErrorCode::NotAdmitted,
                "that room's seats are others': you can only watch it",
            )
            .because(Cause::WatchOnly));
        }
        self.admits(&player.id)?;
        let mut member = Member::client(player.clone());
        member.player.name.clear();
        Ok(self.next_lobby(context)?.with(member)?.into())
    }

    /// Refuses a player whom the host removed, or locked out.
    pub fn admits(&self, player: &PlayerId) -> Result<(), Refusal> {
        if self.lobby.removed.contains(player) {
            return Err(Refusal::new(
                ErrorCode::NotAdmitted,
                "the host removed you from that room",
            )
            .because(Cause::RemovedFromRoom));
        }
        let locked_out = self.lobby.locked.as_ref().is_some_and(|known| !known.contains(player));
        if locked_out && self.lobby.mode.heat().is_some() {
            return Err(Refusal::new(
                ErrorCode::NotAdmitted,
                "only an organiser who isn't racing may watch a heat",
            )
            .because(Cause::HeatPrivate));
        }
        if locked_out && !self.lobby.is_host(player) {
            return Err(Refusal::new(ErrorCode::NotAdmitted, "the host has locked that room")
                .because(Cause::RoomLocked));
        }
        Ok(())
    }

    pub(super) fn ready(&self, player: &PlayerId) -> Decision {
        let seat = self.seat(player)?;
        let member = &self.lobby.members[seat.index()];
        match self.stage() {
            Stage::Finished if !self.lobby.mode.rules().rematch => {
                refuse(ErrorCode::WrongPhase, "this game has no rematch")
            }
            Stage::Finished if self.lobby.host.is_none() && self.remaining().count() < 2 => {
                Err(Refusal::new(ErrorCode::TooFewPlayers, "everyone else has left")
                    .because(Cause::EveryoneLeft))
            }
            Stage::Finished if !member.ready => Ok(vec![Event::Ready { seat }]),
            Stage::Lobby if !member.ready && self.lobby.mode.rules().lobby => {
                let mut lobby = self.lobby.clone();
                lobby.members[seat.index()].ready = true;
                Ok(lobby.into())
            }
            Stage::Racing | Stage::Settling => Err(Refusal::new(
                ErrorCode::WrongPhase,
                "a race is under way: ask for a rematch once it is over",
            )
            .because(Cause::RaceUnderWay)),
            // A client may answer any lobby with it, and the countdown may have begun since.
            _ => Ok(vec![]),
        }
    }

    /// A host who leaves gives the room to the first player who is here, if anyone is.
    pub(super) fn leave(&self, now: Time, player: &PlayerId, context: &Context) -> Vec<Event> {
        let host = match self.lobby.is_host(player) {
            true => self.present(context).find(|id| *id != player).cloned(),
            false => self.lobby.host.clone(),
        };
        self.depart(now, player, host)
    }

    /// A room with nobody else in it isn't kept open for its host.
    pub(super) fn step_out(&self, now: Time, player: &PlayerId, context: &Context) -> Vec<Event> {
        if self.lobby.clients().all(|(_, member)| member.player.id == *player) {
            return self.leave(now, player, context);
        }
        self.depart(now, player, self.lobby.host.clone())
    }

    fn depart(&self, now: Time, player: &PlayerId, host: Option<PlayerId>) -> Vec<Event> {
        let seat = self.lobby.seat_of(player);
        // A heat keeps its seats from the moment that it is made.
        if self.run.is_some() || self.lobby.mode.heat().is_some() {
            let heir = (host != self.lobby.host).then_some(Event::Host { id: host });
            return seat.into_iter().flat_map(|seat| self.vacate(now, seat)).chain(heir).collect();
        }
        // A reserved seat waits for its player to come back.
        if self.lobby.mode.booking().is_some() {
            let mut lobby = self.lobby.clone();
            seat.inspect(|seat| lobby.members[seat.index()].ready = false);
            return if lobby == self.lobby { vec![] } else { lobby.into() };
        }
        if seat.is_some() && self.lobby.mode.is_first_match() {
            return vec![Event::Closed { reason: LeftReason::Cancelled }];
        }
        let lobby = Lobby { host, ..self.lobby.clone() }.without(player);
        if lobby == self.lobby { vec![] } else { lobby.into() }
    }

    /// Empties a seat after the start. An unfinished racer forfeits.
    pub(super) fn vacate(&self, now: Time, seat: Seat) -> impl Iterator<Item = Event> + use<> {
        let playing = self.racing(now, seat).ok().filter(|(_, racer)| !racer.is_done());
        let forfeit =
            playing.map(|(ms, _)| Event::Did { seat, ms, seat_event: SeatEvent::Forfeit });
        forfeit.into_iter().chain([Event::Left { seat }])
    }

    /// The seated players who are connected, in order of seat.
    pub(super) fn present(&self, context: &Context) -> impl Iterator<Item = &PlayerId> {
        let seated = self.lobby.clients().map(|(_, member)| &member.player.id);
        seated.filter(|id| context.attendance.is_here(id))
    }

    pub(super) fn seat(&self, player: &PlayerId) -> Result<Seat, Refusal> {
        let seat = self.lobby.seat_of(player);
        seat.ok_or_else(|| Refusal::new(ErrorCode::NotSeated, "you are watching, and have no seat"))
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
                return Err(Refusal::new(
                    ErrorCode::WrongPhase,
                    "a race is under way: watch, or wait for it",
                )
                .because(Cause::RaceUnderWay));
            }
        }
        if let Mode::Matched { rematch } = &mut lobby.mode {
            *rematch = true;
        }
        for (seat, rating) in self.ratings_after() {
            lobby.members[seat.index()].rating = Some(rating);
        }
        let racers = self.race().into_iter().flat_map(|race| race.racers());
        for (member, racer) in lobby.members.iter_mut().zip(racers) {
            member.sit_outs = member.sit_outs.then(racer.did_nothing());
        }
        lobby.members.retain(|member| !member.left);
        let (race, first_race) = (context.entropy.race_id(), lobby.history().cloned());
        Ok(Lobby { race, first_race, starts_at: None, ..lobby })
    }
}

impl Lobby {
    pub(super) fn with(mut self, member: Member) -> Result<Self, Refusal> {
        let seats = self.setup.seats();
        if self.members.len() >= seats {
            return Err(Refusal::new(
                ErrorCode::RoomFull,
                format!("all {seats} seats are taken: you can watch"),
            )
            .because(Cause::SeatsTaken { seats: seats as u64 }));
        }
        self.members.push(member);
        Ok(self)
    }

    /// A countdown goes on without a player, as long as there is still a race.
    pub(super) fn without(mut self, player: &PlayerId) -> Self {
        self.members.retain(|member| member.player.id != *player);
        self.starts_at = self.starts_at.filter(|_| self.members.len() >= 2);
        self
    }
}
