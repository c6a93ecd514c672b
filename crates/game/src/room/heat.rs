//! How long a heat waits for racers who aren't there. The rest of their event waits with it.

use std::time::Duration;

use super::{Context, Heat, Member, Room, Run};
use crate::Time;
use crate::race::Racer;

/// For a racer whose connection has dropped after they moved: longer than a reload or a lift.
const DROPPED: Duration = Duration::from_secs(30);
/// For one who is connected and has yet to move: longer than anyone plans a first pour.
const IDLE_MS: u64 = 90_000;
/// More than the time that it takes to make a round's rooms. A start further off is a wrong clock.
const LONGEST_LEAD: Duration = Duration::from_secs(15);

impl Heat {
    pub(super) fn start(&self, now: Time, context: &Context) -> Time {
        self.starts_at.clamp(now, now + context.timing.countdown + LONGEST_LEAD)
    }
}

impl Room {
    /// When a heat stops waiting, if none of its unfinished racers is playing.
    pub(super) fn gives_up_at(&self, run: &Run, context: &Context) -> Option<Time> {
        let heat = self.lobby.mode.heat().filter(|_| !context.outages.ongoing)?;
        let waits_until = |(member, racer): (&Member, &Racer)| match (
            context.attendance.away_since(&member.player.id),
            racer.took_part,
        ) {
            _ if member.left || racer.is_done() => Some(Time::default()),
            (None, true) => None,
            (None, false) => run.clock.when(IDLE_MS),
            (Some(gone), true) => Some((gone + DROPPED).max(gone.plus(heat.patience_ms))),
            (Some(gone), false) => Some(gone.max(run.clock.when(0)?).plus(heat.patience_ms)),
        };
        super::tick::last_of(self.lobby.members.iter().zip(run.race.racers()).map(waits_until))
    }
}
