//! Who sits in a room: joining, being ready, leaving, and staying on for the next race.

use decant_protocol::{ErrorCode, LeftReason, Player, PlayerId, Refusal, Seat};

use super::command::{Decision, refuse};
use super::{Context, Event, Lobby, Member, Mode, Room, Stage};
use crate::Time;
use crate::race::Deed;
use crate::rating::{Rating, rate};

impl Room {
    pub(super) fn join(&self, player: &Player, context: &mut Context) -> Decision {
        if self.lobby.seat_of(&player.id).is_some() {
            return Ok(vec![]);
        }
        if self.lobby.mode != Mode::Private {
            return refuse(ErrorCode::NotAdmitted, "that room was matched: you can only watch it");
        }
        self.admits(&player.id)?;
        let lobby = self.next_lobby(context)?.with(Member::client(player.clone()))?;
        Ok(vec![Event::Lobby(Box::new(lobby))])
    }

    /// Refuses a player whom the host removed.
    pub fn admits(&self, player: &PlayerId) -> Result<(), Refusal> {
        if self.lobby.removed.contains(player) {
            return refuse(ErrorCode::NotAdmitted, "the host removed you from that room");
        }
        Ok(())
    }

    pub(super) fn ready(&self, player: &PlayerId) -> Decision {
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
            Stage::Racing | Stage::Settling => refuse(
                ErrorCode::WrongPhase,
                "a race is under way: ask for a rematch once it is over",
            ),
            // A client may answer any lobby with it, and the countdown may have begun since.
            _ => Ok(vec![]),
        }
    }

    pub(super) fn leave(&self, now: Time, player: &PlayerId) -> Vec<Event> {
        let seat = self.lobby.seat_of(player);
        let mut others = self.lobby.clients().map(|(_, member)| &member.player.id);
        let heir = self.lobby.is_host(player).then(|| others.find(|id| *id != player).cloned());
        if self.run.is_none() {
            if seat.is_some() && self.lobby.mode.is_first_match() {
                return vec![Event::Closed { reason: LeftReason::Cancelled }];
            }
            let host = heir.clone().unwrap_or_else(|| self.lobby.host.clone());
            let lobby = Lobby { host, ..self.lobby.clone() }.without(player);
            return Vec::from_iter((lobby != self.lobby).then(|| Event::Lobby(Box::new(lobby))));
        }
        let forfeit = seat.and_then(|seat| {
            let (ms, racer) = self.racing(now, seat).ok()?;
            (!racer.is_done()).then_some(Event::Did { seat, ms, deed: Deed::Forfeit })
        });
        let left = seat.map(|seat| Event::Left { seat });
        [forfeit, left, heir.map(|id| Event::Host { id })].into_iter().flatten().collect()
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
        Ok(Lobby { race: context.entropy.race_id(), starts_at: None, ..lobby.renamed(context) })
    }

    /// Each seat's rating after a rated race. Empty for any other.
    pub fn ratings_after(&self) -> Vec<Rating> {
        if !self.lobby.is_rated() {
            return vec![];
        }
        let mut standings = self.standings();
        standings.sort_by_key(|standing| standing.seat);
        let ratings = self.lobby.members.iter().filter_map(|member| member.rating);
        rate(&ratings.zip(standings.iter().map(|standing| standing.place)).collect::<Vec<_>>())
    }
}

impl Lobby {
    pub(super) fn with(mut self, member: Member) -> Result<Self, Refusal> {
        let seats = self.setup.seats();
        if self.members.len() >= seats {
            return refuse(
                ErrorCode::RoomFull,
                format!("all {seats} seats are taken: you can watch"),
            );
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
