//! What a room does by itself, and when.
//!
//! One list of what is due, and at what time, serves both [`Room::next_deadline`] and the tick,
//! so that a room can't sleep through something that it would have done.

use std::time::Duration;

use decant_protocol::{LeftReason, Seat};

use super::clock::Clock;
use super::outage::RECONNECT;
use super::{Booking, Context, Driver, Event, Lobby, Member, Mode, Room, Run, Stage};
use crate::race::{SeatEvent, Terms};
use crate::{Time, millis};

/// How long matched players have to show that they are there. A live one needs a round trip.
const CONFIRM: Duration = Duration::from_secs(4);
/// How long a rematch waits for a player whose connection is down: longer than a reload.
const REMATCH_PATIENCE: Duration = Duration::from_secs(15);
/// How long a finished room outlives its last connection. The results outlive the room.
const ABANDONED: Duration = Duration::from_secs(60);
/// Stands for "at once".
const NOW: Time = Time(0);

#[derive(Clone, Copy, PartialEq)]
enum Due {
    Countdown,
    Start,
    /// A hostless room goes to the first player who is here.
    Host,
    /// Saying when a held clock will go on.
    Announce,
    Resume,
    Postpone,
    /// With the time at which its player went.
    Park(Time),
    GhostMove(Seat),
    End,
    Rematch,
    Close(LeftReason),
}

impl Room {
    /// When [`Command::Tick`](super::Command::Tick) will next have something to do.
    pub fn next_deadline(&self, context: &Context) -> Option<Time> {
        self.next_due(context).map(|(at, _)| at)
    }

    pub(super) fn tick(&self, now: Time, context: &mut Context) -> Option<Event> {
        let (_, due) = self.next_due(context).filter(|(at, _)| *at <= now)?;
        Some(match due {
            Due::Close(reason) => Event::Closed { reason },
            Due::Countdown => self.count_down(now, self.lobby.clone(), context),
            Due::Rematch => {
                let mut lobby = self.next_lobby(context).ok()?;
                lobby.members.retain(|member| wants_rematch(member, context));
                self.count_down(now, lobby, context)
            }
            Due::Host => self.hosted_by(self.present(context).next().cloned()),
            Due::Announce => self.announce_resumption(now, self.run.as_ref()?.elapsed_ms(now)),
            Due::Postpone => self.postpone_again(now, context)?,
            Due::Park(gone) => Event::Parked { ms: self.run.as_ref()?.elapsed_ms(gone) },
            Due::Start => {
                let dealt = Box::new(context.deal_for(&self.lobby.setup.source)?.clone());
                let terms = self.terms(dealt.time_limit_ms(), context);
                Event::Started { dealt, terms, at: now, keeper: context.node.clone() }
            }
            Due::Resume => {
                let ms = self.run.as_ref()?.elapsed_ms(now);
                Event::Resumed { ms, at: now, keeper: context.node.clone() }
            }
            Due::GhostMove(seat) => {
                let run = self.run.as_ref()?;
                let (ms, seat_event) = self.next_ghost_move(run, seat)?;
                Event::Did { seat, ms: *ms, seat_event: seat_event.clone() }
            }
            Due::End => {
                let run = self.run.as_ref()?;
                // At 0 ms, so that they are placed below everyone who left later.
                let sat_out = |seat| Event::Did { seat, ms: 0, seat_event: SeatEvent::SatOut };
                self.unexcused(run).map_or_else(|| run.ended(now), sat_out)
            }
        })
    }

    fn next_due(&self, context: &Context) -> Option<(Time, Due)> {
        let (at, due) = self.next_in_stage(context)?;
        if !context.outages.ongoing || at == NOW || !self.lobby.mode.rules().waits_out_outages {
            return Some((at, due));
        }
        // While the store is away nobody can come back, or be told of a start.
        match due {
            Due::GhostMove(_) | Due::Resume => Some((at, due)),
            Due::End => self.race()?.closes_ms().map(|_| (at, Due::Postpone)),
            _ => None,
        }
    }

    fn next_in_stage(&self, context: &Context) -> Option<(Time, Due)> {
        let (lobby, attendance) = (&self.lobby, &context.attendance);
        let idle = attendance.active_at + context.timing.idle;
        let expire = |at| Some((at, Due::Close(LeftReason::Expired)));
        let cancel = |at| Some((at, Due::Close(LeftReason::Cancelled)));
        let all_here = || lobby.clients().all(|(_, member)| attendance.is_here(&member.player.id));
        // Its event waits for a heat's result, so that is raced though everyone has left.
        let is_owed = lobby.mode.heat().is_some() && self.run.is_none();
        let deserted = lobby.host.is_none() && lobby.clients().next().is_none() && !is_owed;
        let hosted = lobby.mode.rules().hosted;
        match (self.stage(), &self.run) {
            (Stage::Closed(_), _) => None,
            _ if hosted && lobby.host.is_none() && self.present(context).next().is_some() => {
                Some((NOW, Due::Host))
            }
            (Stage::Lobby | Stage::Countdown | Stage::Finished, _) if deserted => expire(NOW),
            (Stage::Lobby, _) => match lobby.mode {
                _ if hosted => {
                    let full = lobby.members.len() == lobby.setup.seats();
                    let ready = lobby.members.iter().all(|member| member.ready);
                    // A host who seats only bots is still setting up.
                    let wanted = lobby.clients().next().is_some();
                    if full && ready && wanted { Some((NOW, Due::Countdown)) } else { expire(idle) }
                }
                Mode::Booked(Booking { starts_at: Some(at), .. }) => Some((
                    Time(at.0.saturating_sub(millis(context.timing.countdown))),
                    Due::Countdown,
                )),
                Mode::Booked(Booking { until, .. }) => {
                    let ready = all_here() && lobby.members.iter().all(|member| member.ready);
                    if ready { Some((NOW, Due::Countdown)) } else { expire(until) }
                }
                Mode::Matched { rematch: true } => expire(NOW),
                Mode::Matched { .. } if !all_here() => cancel(attendance.since + CONFIRM),
                _ => Some((NOW, Due::Countdown)),
            },
            (Stage::Countdown, _) if lobby.mode.is_first_match() && !all_here() => {
                cancel(lobby.starts_at?)
            }
            (Stage::Countdown, _) => match context.deal_for(&lobby.setup.source) {
                Some(_) => Some((lobby.starts_at?, Due::Start)),
                None => expire(idle),
            },
            (Stage::Racing, Some(run)) => self.next_in_race(run, idle, context),
            (Stage::Finished, _) => {
                let ids = lobby.clients().map(|(_, member)| &member.player.id).chain(&lobby.host);
                let last_gone = last_of(ids.map(|id| attendance.away_since(id)));
                let closes = last_gone.map_or(idle, |gone| idle.min(gone + ABANDONED));
                let rematch = self.rematch_at(context).filter(|at| *at <= closes);
                rematch.map(|at| (at, Due::Rematch)).or(expire(closes))
            }
            _ => None,
        }
    }

    fn next_in_race(&self, run: &Run, idle: Time, context: &Context) -> Option<(Time, Due)> {
        let seats = || self.lobby.seats().zip(run.race.racers());
        let playing =
            || seats().filter(|(_, racer)| !racer.is_done()).map(|((_, member), _)| member);
        let mut clients = playing().filter(|member| !member.is_driven()).peekable();
        // People don't wait for the server's bots, but a host may watch a race of bots alone.
        let bots_only = self.lobby.members.iter().all(|member| member.is_driven());
        let over = if bots_only { playing().next().is_none() } else { clients.peek().is_none() };
        let ghost_move = self
            .lobby
            .seats()
            .find_map(|(seat, _)| Some((seat, self.next_ghost_move(run, seat)?.0)));
        if over {
            // A ghost's run is played out at once, so that the results show its time.
            return Some((NOW, ghost_move.map_or(Due::End, |(seat, _)| Due::GhostMove(seat))));
        }
        if let Clock::Paused { until, .. } = run.clock {
            let back = clients.all(|member| context.attendance.is_here(&member.player.id));
            let given_up = if back { NOW } else { context.attendance.since + RECONNECT };
            return Some(until.map_or((given_up, Due::Announce), |at| (at, Due::Resume)));
        }
        if run.race.closes_ms().is_none() && self.lobby.mode.rules().kept_for_return {
            let gone = clients.map(|member| context.attendance.away_since(&member.player.id));
            return last_of(gone).map(|gone| (gone + context.timing.idle, Due::Park(gone)));
        }
        let ends = run.race.closes_ms().and_then(|ms| run.clock.when(ms)).unwrap_or(idle);
        let ends = self.gives_up_at(run, context).map_or(ends, |at| at.min(ends));
        let ghost_move =
            ghost_move.and_then(|(seat, ms)| Some((run.clock.when(ms)?, Due::GhostMove(seat))));
        ghost_move.filter(|(at, _)| *at < ends).or(Some((ends, Due::End)))
    }

    fn next_ghost_move<'a>(&'a self, run: &Run, seat: Seat) -> Option<&'a (u64, SeatEvent)> {
        let Driver::Ghost(script) = &self.lobby.members.get(seat.index())?.driver else {
            return None;
        };
        let next = script.get(run.race.racer(seat)?.seat_events)?;
        run.race.closes_ms().is_none_or(|closes| next.0 < closes).then_some(next)
    }

    /// Once all who are here have asked for it, and the others have been away for a while.
    fn rematch_at(&self, context: &Context) -> Option<Time> {
        let keen = || self.remaining().filter(|member| wants_rematch(member, context));
        if keen().count() < 2 || keen().all(Member::is_driven) {
            return None;
        }
        let others = self.remaining().filter(|member| !wants_rematch(member, context));
        let gone = others.map(|member| context.attendance.away_since(&member.player.id));
        last_of(gone.map(|since| since.map(|since| since + REMATCH_PATIENCE)))
    }

    fn count_down(&self, now: Time, lobby: Lobby, context: &Context) -> Event {
        let alone = lobby.members.len() == 1;
        let starts_at = Some(match lobby.mode.heat() {
            Some(heat) => heat.start(now, context),
            None if alone => now,
            None => now + context.timing.countdown,
        });
        Event::Lobby(Box::new(Lobby { starts_at, ..lobby }))
    }

    fn terms(&self, rules_limit_ms: Option<u64>, context: &Context) -> Terms {
        let mode = &self.lobby.mode;
        let booked_grace_ms = mode.booking().and_then(|booking| booking.grace_ms);
        Terms {
            limit_ms: self.limit_ms(rules_limit_ms, context),
            grace_ms: booked_grace_ms.or(mode.rules().grace.then(|| millis(context.timing.grace))),
            par_time_ms: mode.attempt().map(|attempt| attempt.challenge.par_time_ms),
        }
    }

    pub(super) fn limit_ms(&self, rules_limit_ms: Option<u64>, context: &Context) -> Option<u64> {
        let (mode, timing) = (&self.lobby.mode, &context.timing);
        if let Some(attempt) = mode.attempt() {
            return Some(attempt.challenge.limit_ms);
        }
        if let Some(heat) = mode.heat() {
            return Some(heat.limit_ms);
        }
        if let Some(Booking { limit_ms: Some(limit_ms), .. }) = mode.booking() {
            return Some(rules_limit_ms.map_or(limit_ms, |own| own.min(limit_ms)));
        }
        // A puzzle's own limit can't keep a deserted room for longer than an idle one lives.
        let own = rules_limit_ms.map(|ms| ms.min(millis(timing.limit.max(timing.idle))));
        own.or((!mode.is_solo()).then(|| millis(timing.limit)))
    }
}

/// One who asked and then closed the tab would be in a race that they never saw.
fn wants_rematch(member: &Member, context: &Context) -> bool {
    member.ready && (member.is_driven() || context.attendance.is_here(&member.player.id))
}

/// The latest of some times, or `None` if one of them never comes.
pub(super) fn last_of(mut times: impl Iterator<Item = Option<Time>>) -> Option<Time> {
    times.try_fold(NOW, |latest, time| Some(latest.max(time?)))
}
