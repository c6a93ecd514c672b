//! What a player makes of each message from the server.

use std::time::Duration;

use decant_protocol::{
    ClientMessage, ErrorCode, Left, LeftReason, Phase, RaceId, Refusal, Results, Seq,
    ServerMessage, Snapshot, Welcome,
};
use tokio::time::Instant;

use super::super::cast::Role;
use super::super::route::Route;
use super::super::tally::{Fault, Latency};
use super::super::view::View;
use super::{Exit, Place, Player, about};

/// About how long it waits after a refusal before asking again.
const SULK: Duration = Duration::from_secs(1);

impl Player {
    pub(in super::super) fn hear(&mut self, message: &ServerMessage, now: Instant) {
        if let Err(fault) = self.follow(message, now) {
            self.fault(fault);
        }
    }

    fn follow(&mut self, message: &ServerMessage, now: Instant) -> Result<(), Fault> {
        match (message, &mut self.view) {
            (ServerMessage::Boards(boards), Some(view)) => {
                let mut tally = self.stage.tally(now);
                let checks = boards.boards.iter().map(|board| view.board(board, &mut tally));
                checks.fold(Ok(()), Result::and)
            }
            (ServerMessage::Ack(ack), Some(view)) => view.ack(ack, &mut self.stage.tally(now)),
            (ServerMessage::Boards(_) | ServerMessage::Ack(_), None) => {
                Err(Fault::Lost("a race is under way, and its snapshot never came".into()))
            }
            (ServerMessage::Racer(racer), Some(view)) if view.is_of(&racer.race) => {
                view.status(racer)
            }
            (ServerMessage::Reject(reject), _) => Err(Fault::Wrong(format!(
                "legal pour {} was rejected: {}",
                reject.seq.0, reject.code
            ))),
            (ServerMessage::Welcome(welcome), _) => self.welcome(welcome, now),
            (ServerMessage::Room(room), _) => self.room(room, now),
            (ServerMessage::Results(results), _) => {
                self.note_results(results, now).and(self.results(results, now))
            }
            (ServerMessage::Event(update), _) => self.hear_event(update, now),
            (ServerMessage::Left(left), _) => self.left(left, now),
            (ServerMessage::Error(refusal), _) => Err(self.refused(refusal, now)),
            (ServerMessage::Queued(_), _) => {
                (self.place, self.awaited) = (Place::Queued, None);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn welcome(&mut self, welcome: &Welcome, now: Instant) -> Result<(), Fault> {
        (self.id, self.token) = (Some(welcome.player.id.clone()), Some(welcome.token.clone()));
        if let Some(dialled) = self.dialled.take() {
            self.stage.tally(now).time(Latency::Connect, dialled);
        }
        if !std::mem::replace(&mut self.welcomed, true) {
            self.stage.welcomed.update(|count| count + 1);
        }
        if self.role == Role::Idler && !std::mem::replace(&mut self.playing, true) {
            self.stage.playing.update(|count| count + 1);
        }
        self.drops_at = self.stage.args.reconnect_every.map(|every| now + about(every));
        if self.party.leaves_at.get().is_none() {
            self.party.leaves_at.set(self.stage.args.stay.map(|stay| now + about(stay)));
        }
        if welcome.in_room {
            self.enter(Place::Entering, "snapshot on resuming", now);
            return Ok(());
        }
        (self.place, self.awaited) = (Place::Idle(now), None);
        self.abandon_race("the seat was gone on resuming")
    }

    fn room(&mut self, room: &Snapshot, now: Instant) -> Result<(), Fault> {
        let seen = self.view.as_ref().filter(|view| view.is_of(&room.race));
        if seen.is_some_and(|view| view.has_results) {
            // Unless it has just resumed, this is news of a room that it has done with.
            if self.awaited.is_some_and(|(what, _)| what == "snapshot on resuming") {
                (self.place, self.awaited) = (Place::Room, None);
                self.move_on(&room.race, now);
            }
            return Ok(());
        }
        let (is_new, entering) = (seen.is_none(), self.place != Place::Room);
        (self.place, self.awaited) = (Place::Room, None);
        let was_away = self.present_since.is_none();
        let present_since = *self.present_since.get_or_insert(now);
        if matches!(self.role, Role::Host { .. }) && self.is_current() {
            self.party.code.replace(room.code.clone());
        }
        let mut missed = Ok(());
        if is_new && self.view.take_if(|view| !view.has_results).is_some() && !entering {
            missed = Err(Fault::Lost("the next race began, and no results had come".into()));
        }
        match room.phase {
            Phase::Lobby if room.seat.is_some() => self.ready(&room.race),
            Phase::Racing | Phase::Finished => {
                if is_new {
                    self.begin(room, present_since, now)?;
                } else if was_away {
                    self.fall_in(now);
                }
                return missed.and(self.watch(room, entering, present_since, now));
            }
            _ => {}
        }
        missed
    }

    fn begin(&mut self, room: &Snapshot, since: Instant, now: Instant) -> Result<(), Fault> {
        let race = self.stage.race(room, !self.playing, now)?;
        let spare = race.borrow().length.saturating_sub(race.borrow().par());
        // A detour or two more than the others, so that there is a winner.
        let detours = spare / 2 + if spare > 0 { fastrand::u32(..3) } else { 0 };
        self.route = room.seat.map(|_| Route::new(detours));
        self.view = Some(View::new(race, room.seat, since));
        self.fall_in(now);
        self.note_start(room, now);
        match (self.role, self.asked.take()) {
            (Role::Queuer, Some(at)) => self.stage.tally(now).time(Latency::QueueToStart, at),
            (Role::Challenger, Some(at)) => {
                self.stage.tally(now).time(Latency::ChallengeToBoard, at);
            }
            _ => {}
        }
        if !std::mem::replace(&mut self.playing, true) {
            self.stage.playing.update(|count| count + 1);
        }
        Ok(())
    }

    fn watch(
        &mut self,
        room: &Snapshot,
        entering: bool,
        present_since: Instant,
        now: Instant,
    ) -> Result<(), Fault> {
        let over = room.phase == Phase::Finished;
        if over {
            self.route = None;
            self.enter(Place::Room, "results", now);
        }
        let Some(view) = &mut self.view else { return Ok(()) };
        view.present_since = present_since;
        let moves = room.players.iter().map(|player| (player.seat, player.moves));
        let complete = if over && !entering { view.check_complete(moves) } else { Ok(()) };
        let checked = view.snapshot(room, &mut self.stage.tally(now));
        if let Some(seat) = view.seat.filter(|_| entering && !over) {
            let mut race = view.race.borrow_mut();
            let line = (1..).zip(race.track(seat)?.game.line());
            self.outbox.extend(
                line.skip(room.last_seq.0 as usize)
                    .map(|(seq, play)| ClientMessage::play(room.race.clone(), Seq(seq), play)),
            );
        }
        complete.and(checked)
    }

    fn results(&mut self, results: &Results, now: Instant) -> Result<(), Fault> {
        // Results may come twice.
        let awaits = |view: &&mut View| view.is_of(&results.race) && !view.has_results;
        let Some(view) = self.view.as_mut().filter(awaits) else { return Ok(()) };
        let mut tally = self.stage.tally(now);
        let checked = match view.results(results, &mut tally) {
            // The room closed while it was away, so nothing else could have reached it.
            Err(Fault::Lost(_)) if self.place != Place::Room => Ok(()),
            checked => checked,
        };
        view.has_results = true;
        let first =
            view.seat.is_some() && !std::mem::replace(&mut view.race.borrow_mut().decided, true);
        tally.count(|counts| counts.races += u64::from(first));
        drop(tally);
        // A room's members must agree on whether there is a rematch, so the first to hear decides.
        let decides = first || self.role == Role::Queuer;
        if decides && self.is_current() && self.party.leaves_at.get().is_some_and(|at| at <= now) {
            self.party.dissolve();
        }
        self.route = None;
        if self.place == Place::Room {
            self.awaited = None;
            self.move_on(&results.race, now);
        }
        checked
    }

    fn move_on(&mut self, race: &RaceId, now: Instant) {
        match self.role {
            Role::Host { .. } | Role::Guest => {
                self.readied = None;
                self.ready(race);
            }
            Role::Queuer | Role::Challenger => self.place = Place::Idle(now),
            Role::Spectator | Role::Entrant | Role::Idler => {}
        }
    }

    fn ready(&mut self, race: &RaceId) {
        if self.readied.as_ref() != Some(race) && self.is_current() && !self.stage.draining.get() {
            self.readied = Some(race.clone());
            self.outbox.push(ClientMessage::Ready);
        }
    }

    fn left(&mut self, left: &Left, now: Instant) -> Result<(), Fault> {
        (self.place, self.awaited) = (Place::Idle(now + about(SULK)), None);
        if matches!(self.role, Role::Host { .. } | Role::Guest) && left.reason != LeftReason::Asked
        {
            self.disband();
        }
        self.abandon_race(&left.message)
    }

    /// The player is out of its room. That is a loss if it was in the middle of a race.
    fn abandon_race(&mut self, why: &str) -> Result<(), Fault> {
        let Some(view) = self.view.take_if(|view| !view.has_results) else { return Ok(()) };
        self.route = None;
        self.disband();
        Err(Fault::Lost(format!("race {} has no results: {why}", view.race.borrow().id)))
    }

    fn refused(&mut self, refusal: &Refusal, now: Instant) -> Fault {
        use ErrorCode::*;
        let why = refusal.message.clone();
        match (refusal.request.as_deref(), refusal.code) {
            (_, SeqGap) => {
                self.exit = Some(Exit::Retry);
                return Fault::Lost(format!("a pour went missing: {why}"));
            }
            (_, UnknownToken) => {
                self.disband();
                self.exit = Some(Exit::Retire);
                return Fault::Lost(format!("a player was forgotten: {why}"));
            }
            // The grace period or the time limit has run out.
            (Some("pour" | "place"), WrongPhase | WrongRace) => self.route = None,
            // The server is only reading more slowly, or waiting for its store.
            (None, RateLimited | TryAgain) if self.place != Place::Greeting => {}
            (_, code) if self.place == Place::Greeting => {
                let passing = matches!(code, TryAgain | RateLimited | ServerFull | Internal);
                if !passing && self.stage.welcomed.get() == 0 {
                    self.stage.fatal.replace(Some(format!("the server refuses hello: {why}")));
                }
                self.exit = Some(Exit::Retry);
            }
            // A new connection's snapshot shows what got through.
            (Some("pour" | "place" | "ready"), _) | (_, Busy) => self.exit = Some(Exit::Retry),
            (_, code) if self.place == Place::Entering => {
                (self.place, self.awaited) = (Place::Idle(now + about(SULK)), None);
                if self.role != Role::Spectator
                    && matches!(code, RoomNotFound | RoomFull | WrongPhase)
                {
                    self.disband();
                }
            }
            _ => {}
        }
        let code = serde_json::to_value(refusal.code).unwrap_or_default();
        Fault::Refused { code: code.as_str().unwrap_or_default().into(), why }
    }

    /// Its party starts afresh with new guests, since its room can't go on.
    fn disband(&self) {
        if self.is_current() && !matches!(self.role, Role::Spectator | Role::Entrant) {
            self.party.dissolve();
        }
    }

    fn is_current(&self) -> bool {
        self.generation == self.party.generation.get()
    }
}
