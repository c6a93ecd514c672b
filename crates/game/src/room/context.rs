//! What a room's decisions depend on besides its journal.

use std::collections::BTreeMap;
use std::time::Duration;

use decant_protocol::PlayerId;

use super::{Names, Outages, Source};
use crate::Time;
use crate::entropy::Entropy;
use crate::games::Deal;

/// The operator's choice of times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub countdown: Duration,
    pub grace: Duration,
    /// For a shared race whose rules set no limit of their own.
    pub limit: Duration,
    /// A room in which nothing happens for this long is closed.
    pub idle: Duration,
}

/// What a room's decisions depend on besides its journal. None of it outlives the owner.
#[derive(Debug)]
pub struct Context {
    pub timing: Timing,
    /// The node that owns the room.
    pub node: String,
    pub entropy: Entropy,
    pub attendance: Attendance,
    /// The puzzle for the next race, with what it was dealt for.
    pub next_deal: Option<(Source, Deal)>,
    pub names: Names,
    pub outages: Outages,
    /// How far the race's deadlines have been put off for the outage that is going on.
    pub postponed_ms: u64,
}

/// Who is connected, and since when the others haven't been.
#[derive(Clone, Debug)]
pub struct Attendance {
    /// When this owner took the room.
    pub since: Time,
    /// When a player last changed anything.
    pub active_at: Time,
    /// `None` for those who are here.
    dropped: BTreeMap<PlayerId, Option<Time>>,
}

impl Context {
    pub fn new(now: Time, timing: Timing, node: String, entropy: Entropy) -> Self {
        let attendance = Attendance { since: now, active_at: now, dropped: BTreeMap::new() };
        let (next_deal, names, outages, postponed_ms) = Default::default();
        Self { timing, node, entropy, attendance, next_deal, names, outages, postponed_ms }
    }

    /// The puzzle that a source gives, if it is at hand.
    pub fn deal_for<'a>(&'a self, source: &'a Source) -> Option<&'a Deal> {
        match source {
            Source::Fixed(dealt) => Some(dealt),
            Source::Fresh(..) => {
                self.next_deal.as_ref().filter(|(from, _)| from == source).map(|(_, dealt)| dealt)
            }
        }
    }
}

impl Attendance {
    /// Since when a player has been away, or `None` if they are here.
    pub fn away_since(&self, player: &PlayerId) -> Option<Time> {
        self.dropped.get(player).copied().unwrap_or(Some(self.since))
    }

    pub fn is_here(&self, player: &PlayerId) -> bool {
        self.away_since(player).is_none()
    }

    /// Everyone who is here, spectators too.
    pub fn present(&self) -> impl Iterator<Item = &PlayerId> {
        self.dropped.iter().filter(|(_, dropped)| dropped.is_none()).map(|(player, _)| player)
    }

    /// Holds against nobody a time in which they couldn't have come back.
    pub fn excuse(&mut self, now: Time, ms: u64) {
        let times = self.dropped.values_mut().flatten();
        for time in times.chain([&mut self.since, &mut self.active_at]) {
            *time = time.plus(ms).min(now);
        }
    }

    pub fn arrive(&mut self, player: PlayerId) {
        self.dropped.insert(player, None);
    }

    pub fn drop_out(&mut self, player: &PlayerId, now: Time) {
        if let Some(dropped) = self.dropped.get_mut(player) {
            *dropped = Some(now);
        }
    }

    /// Forgets those who are away and no longer matter.
    pub fn retain(&mut self, matters: impl Fn(&PlayerId) -> bool) {
        self.dropped.retain(|player, dropped| dropped.is_none() || matters(player));
    }
}
