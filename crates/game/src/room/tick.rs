//! What a room does by itself, and when.
//!
//! One list of what is due, and at what time, serves both [`Room::next_deadline`] and the tick,
//! so that a room can't sleep through something that it would have done.

use std::time::Duration;

use decant_protocol::{LeftReason, Seat};

use super::clock::Clock;
use super::{Context, Driver, Event, Lobby, Mode, Room, Run, Stage};
use crate::race::{Deed, Terms};
use crate::{Time, millis};

/// How long matched players have to show that they are there. A live one needs a round trip.
const CONFIRM: Duration = Duration::from_secs(4);
/// The longest that a recovered race waits for its racers to reconnect.
const HOLD: Duration = Duration::from_secs(5);
/// How long a rematch waits for a player whose connection is down: longer than a reload.
const REMATCH_PATIENCE: Duration = Duration::from_secs(15);
/// How long a finished room outlives its last connection. The results outlive the room.
const ABANDONED: Duration = Duration::from_secs(60);
/// Stands for "at once".
const NOW: Time = Time(0);

#[derive(Clone, Copy)]
enum Due {
    Countdown,
    Start,
    Resume,
    Haunt(Seat),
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
        let keeper = || context.node.clone();
        Some(match due {
            Due::Close(reason) => Event::Closed { reason },
            Due::Countdown => self.count_down(now, self.lobby.clone(), context),
            Due::Rematch => {
                let mut lobby = self.next_lobby(context).ok()?;
                let host = lobby.host.clone();
                lobby.members.retain(|member| member.ready);
                // A host who is dropped with the others who are away hands the room on.
                let dropped =
                    |id: &_| self.lobby.seat_of(id).is_some() && lobby.seat_of(id).is_none();
                if host.as_ref().is_some_and(dropped) {
                    let heir = lobby.clients().next().map(|(_, member)| member.player.id.clone());
                    lobby.host = heir;
                }
                self.count_down(now, lobby, context)
            }
            Due::Start => {
                let dealt = Box::new(context.deal_for(&self.lobby.setup.source)?.clone());
                let terms = self.terms(dealt.puzzle.rules().time_limit_ms, context);
                Event::Started { dealt, terms, at: now, keeper: keeper() }
            }
            Due::Resume => {
                Event::Resumed { ms: self.run.as_ref()?.elapsed_ms(now), at: now, keeper: keeper() }
            }
            Due::Haunt(seat) => {
                let run = self.run.as_ref()?;
                let (ms, deed) = self.next_haunt(run, seat)?;
                Event::Did { seat, ms: *ms, deed: deed.clone() }
            }
            Due::End => {
                let run = self.run.as_ref()?;
                Event::Ended {
                    ms: run.elapsed_ms(now).min(run.race.closes_ms().unwrap_or(u64::MAX)),
                }
            }
        })
    }

    /// What a new owner does first, so that the order of reconnecting can't decide the race.
    pub(super) fn adopt(&self, now: Time, last_alive: Option<Time>) -> Option<Event> {
        match (self.stage(), &self.run) {
            (Stage::Countdown, _) => {
                let lobby = Lobby { starts_at: Some(now + HOLD), ..self.lobby.clone() };
                Some(Event::Lobby(Box::new(lobby)))
            }
            // Stopping a challenge's clock would give thinking time for free.
            (Stage::Racing, Some(run)) if !matches!(self.lobby.mode, Mode::Challenge(_)) => {
                Some(Event::Held {
                    ms: run.elapsed_ms(last_alive.unwrap_or(NOW)),
                    until: now + HOLD,
                })
            }
            _ => None,
        }
    }

    fn next_due(&self, context: &Context) -> Option<(Time, Due)> {
        let (lobby, attendance) = (&self.lobby, &context.attendance);
        let idle = attendance.active_at + context.timing.idle;
        let expire = |at| Some((at, Due::Close(LeftReason::Expired)));
        let cancel = |at| Some((at, Due::Close(LeftReason::Cancelled)));
        let all_here = || lobby.clients().all(|(_, member)| attendance.is_here(&member.player.id));
        let deserted = lobby.host.is_none() && lobby.clients().next().is_none();
        match (self.stage(), &self.run) {
            (Stage::Lobby | Stage::Countdown | Stage::Finished, _) if deserted => expire(NOW),
            (Stage::Lobby, _) => match lobby.mode {
                Mode::Private => {
                    let full = lobby.members.len() == lobby.setup.seats();
                    let ready = lobby.members.iter().all(|member| member.ready);
                    // A host who seats only bots is still setting up.
                    let wanted = lobby.clients().next().is_some();
                    if full && ready && wanted { Some((NOW, Due::Countdown)) } else { expire(idle) }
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
                let last_gone = ids.map(|id| attendance.away_since(id)).try_fold(NOW, latest);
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
        let haunt =
            self.lobby.seats().find_map(|(seat, _)| Some((seat, self.next_haunt(run, seat)?.0)));
        if over {
            // A ghost's run is played out at once, so that the results show its time.
            return Some((NOW, haunt.map_or(Due::End, |(seat, _)| Due::Haunt(seat))));
        }
        if let Clock::Held { until, .. } = run.clock {
            let back = clients.all(|member| context.attendance.is_here(&member.player.id));
            return Some((if back { NOW } else { until }, Due::Resume));
        }
        let ends = run.race.closes_ms().and_then(|ms| run.clock.when(ms)).unwrap_or(idle);
        let haunt = haunt.and_then(|(seat, ms)| Some((run.clock.when(ms)?, Due::Haunt(seat))));
        haunt.filter(|(at, _)| *at < ends).or(Some((ends, Due::End)))
    }

    fn next_haunt<'a>(&'a self, run: &Run, seat: Seat) -> Option<&'a (u64, Deed)> {
        let Driver::Ghost(script) = &self.lobby.members.get(seat.index())?.driver else {
            return None;
        };
        let next = script.get(run.race.racer(seat)?.deeds)?;
        run.race.closes_ms().is_none_or(|closes| next.0 < closes).then_some(next)
    }

    /// Once all have asked for it, but for any who have been away for a while.
    fn rematch_at(&self, context: &Context) -> Option<Time> {
        let asked = self.lobby.clients().any(|(_, member)| member.ready);
        if !asked || self.remaining().filter(|member| member.ready).count() < 2 {
            return None;
        }
        let silent = self.remaining().filter(|member| !member.ready);
        let gone = silent.map(|member| context.attendance.away_since(&member.player.id));
        gone.map(|since| since.map(|since| since + REMATCH_PATIENCE)).try_fold(NOW, latest)
    }

    fn count_down(&self, now: Time, lobby: Lobby, context: &Context) -> Event {
        let alone = lobby.members.len() == 1;
        let starts_at = Some(if alone { now } else { now + context.timing.countdown });
        Event::Lobby(Box::new(Lobby { starts_at, ..lobby }))
    }

    fn terms(&self, rules_limit_ms: Option<u64>, context: &Context) -> Terms {
        let limit_ms = self.limit_ms(rules_limit_ms, context);
        match &self.lobby.mode {
            Mode::Challenge(attempt) => {
                Terms { limit_ms, grace_ms: None, par_time_ms: Some(attempt.challenge.par_time_ms) }
            }
            Mode::Level(_) | Mode::Ghost { .. } => Terms { limit_ms, ..Terms::default() },
            _ => {
                Terms { limit_ms, grace_ms: Some(millis(context.timing.grace)), par_time_ms: None }
            }
        }
    }

    pub(super) fn limit_ms(&self, rules_limit_ms: Option<u64>, context: &Context) -> Option<u64> {
        let Context { timing, .. } = context;
        match &self.lobby.mode {
            Mode::Challenge(attempt) => Some(attempt.challenge.limit_ms),
            Mode::Level(_) | Mode::Ghost { .. } => rules_limit_ms,
            // A host's own limit can't keep a deserted room for longer than an idle one lives.
            _ => {
                Some(rules_limit_ms.map_or(millis(timing.limit), |ms| {
                    ms.min(millis(timing.limit.max(timing.idle)))
                }))
            }
        }
    }
}

/// For folding to the latest of some times, or to `None` if one of them never comes.
fn latest(so_far: Time, next: Option<Time>) -> Option<Time> {
    Some(so_far.max(next?))
}
