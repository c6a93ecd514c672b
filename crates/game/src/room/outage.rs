//! How a race waits out the server's own outages, so that none decides it.

use std::time::Duration;

use super::{Context, Event, Lobby, Room, Run, Stage};
use crate::{Time, millis};

/// How long racers get to reconnect after an outage: twice a client's longest pause between tries.
pub(super) const RECONNECT: Duration = Duration::from_secs(10);
/// The warning before a held clock goes on. Without it, whoever was back first would be playing
/// while the last was still looking at their board.
const WARNING: Duration = Duration::from_secs(3);

/// The times when the room's owner couldn't reach the store, in which nobody can reconnect or be
/// told of a finish.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outages {
    /// The length of all that are over.
    pub total_ms: u64,
    /// Whether one is going on.
    pub ongoing: bool,
}

impl Room {
    /// What a new owner does first, so that the order of reconnecting can't decide the race.
    pub(super) fn adopt(&self, now: Time, last_alive: Option<Time>) -> Option<Event> {
        if self.stage() == Stage::Countdown {
            let lobby = Lobby { starts_at: Some(now + RECONNECT / 2), ..self.lobby.clone() };
            return Some(Event::Lobby(Box::new(lobby)));
        }
        let ms = self.waiting_run()?.elapsed_ms(last_alive.unwrap_or_default());
        Some(Event::Paused { ms, until: None })
    }

    /// Names the moment at which a held clock goes on.
    pub(super) fn announce_resumption(&self, now: Time, ms: u64) -> Event {
        let until = if self.lobby.mode.is_solo() { now } else { now + WARNING };
        Event::Paused { ms, until: Some(until) }
    }

    /// Puts a running race's deadlines off by `ms`, and far enough for racers to reconnect.
    pub(super) fn postpone(&self, now: Time, ms: u64) -> Option<Event> {
        let run = self.waiting_run().filter(|run| run.clock.keeper().is_some())?;
        let earliest = run.elapsed_ms(now) + millis(RECONNECT);
        let ms = ms.max(earliest.saturating_sub(run.race.closes_ms()?));
        (ms > 0).then(|| Event::Postponed { terms: run.race.terms_postponed(ms) })
    }

    /// Puts off a deadline that has come while the store is away. The steps grow, so that a long
    /// outage makes few events.
    pub(super) fn postpone_again(&self, now: Time, context: &mut Context) -> Option<Event> {
        let run = self.waiting_run()?;
        let overdue = run.elapsed_ms(now).saturating_sub(run.race.closes_ms()?);
        let ms = overdue + millis(RECONNECT).max(context.postponed_ms / 4);
        context.postponed_ms += ms;
        Some(Event::Postponed { terms: run.race.terms_postponed(ms) })
    }

    /// The race, if it is on and is of a kind that waits.
    fn waiting_run(&self) -> Option<&Run> {
        let waits = self.stage() == Stage::Racing && self.lobby.mode.rules().waits_out_outages;
        self.run.as_ref().filter(|_| waits)
    }
}
