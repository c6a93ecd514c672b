//! What a seat does in a race: its numbered commands, and the events worked out for it.

use decant_protocol::{Cause, ErrorCode, PlayerId, PowerUp, RaceId, Refusal, Seat, Seq};

use super::command::{Decision, refuse};
use super::{Event, Room};
use crate::Time;
use crate::games::Move;
use crate::race::{MAX_COMMANDS, Racer, SeatEvent};

impl Room {
    pub(super) fn play(
        &self,
        now: Time,
        player: &PlayerId,
        race: Option<RaceId>,
        seq: Seq,
        action: Move,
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
        let seat_event =
            racer.check(action).map_or_else(SeatEvent::Rejected, |()| SeatEvent::Play(action));
        Ok(vec![Event::Did { seat, ms, seat_event }])
    }

    pub(super) fn act_for(
        &self,
        now: Time,
        race: &RaceId,
        seat: Seat,
        seq: Seq,
        seat_event: SeatEvent,
    ) -> Decision {
        let (ms, racer) = self.racing(now, seat)?;
        let current = *race == self.lobby.race && racer.last_seq == seq && seq.0 < MAX_COMMANDS;
        let legal = if let SeatEvent::Play(action) = seat_event {
            racer.check(action).is_ok()
        } else {
            true
        };
        if !current || !legal || racer.is_done() {
            return Err(Refusal::new(ErrorCode::HelpUnavailable, "the board changed meanwhile")
                .because(Cause::BoardChanged));
        }
        Ok(vec![Event::Did { seat, ms, seat_event }])
    }

    /// The seat for which a hint or a power-up may be worked out.
    pub fn may_help(&self, player: &PlayerId, power_up: PowerUp) -> Result<Seat, Refusal> {
        let seat = self.seat(player)?;
        if !self.lobby.mode.rules().help.contains(&power_up) {
            return refuse(ErrorCode::HelpUnavailable, "this game doesn't allow that");
        }
        self.racing(Time::default(), seat).map(|_| seat)
    }

    /// The race's time and a seat's racer, if the race is on.
    pub(super) fn racing(&self, now: Time, seat: Seat) -> Result<(u64, &Racer), Refusal> {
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
}
