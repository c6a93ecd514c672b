//! The queue: tickets for one game, size and difficulty are grouped by rating, more loosely the longer
//! they have waited.
//!
//! A ticket looks only at its neighbours in order of rating, so the cost of a match grows with the
//! logarithm of the queue's length.

use std::collections::{BTreeMap, BTreeSet};

use decant_engine::Difficulty;
use decant_protocol::{Player, PlayerId};
use decant_solver::Skill;
use serde::{Deserialize, Serialize};

use crate::Time;
use crate::entropy::Entropy;
use crate::games::{GameKind, Recipe};
use crate::rating::{Rating, SitOuts};
use crate::room::{Lobby, Member, Mode, Setup, Source};

/// How often a waiting ticket looks again: too soon for its player to notice.
const RECHECK_MS: u64 = 500;

/// How far apart the ratings in one race may be, by the longest wait among its tickets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Widening {
    /// The spread that is matched at once.
    pub first_spread: u64,
    pub spread_per_second: u64,
    /// After this wait, any opponent is better than none.
    pub anyone_after_ms: u64,
}

impl Default for Widening {
    /// The first spread is narrow, since a busy queue can afford it and a quiet one soon outgrows
    /// it. `docs/performance.md` has the measurements.
    fn default() -> Self {
        Self { first_spread: 25, spread_per_second: 100, anyone_after_ms: 10_000 }
    }
}

impl Widening {
    fn allows(self, spread: u32, waited_ms: u64) -> bool {
        waited_ms >= self.anyone_after_ms
            || u64::from(spread) <= self.first_spread + self.spread_per_second * waited_ms / 1000
    }
}

/// A player's wish for a race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub player: Player,
    pub game: GameKind,
    /// In that game.
    pub rating: Rating,
    pub sit_outs: SitOuts,
    /// From 2 to the largest race.
    pub players: u32,
    pub difficulty: Difficulty,
    pub bots_after_ms: Option<u64>,
    /// How long it has waited already, if its match fell through.
    pub waited_ms: u64,
}

/// Tickets that will race together. The server's bots take any seats left over.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub tickets: Vec<Ticket>,
}

/// Declared bots queue apart, so that only a ticket that asks for bots meets one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct PoolKey {
    game: GameKind,
    players: u32,
    difficulty: Difficulty,
    bots: bool,
}

/// A place in a pool: by rating, then by order of arrival.
type Rung = (i32, u64);

#[derive(Debug)]
struct Waiting {
    ticket: Ticket,
    since: Time,
    check_at: Option<Time>,
}

/// Every waiting ticket.
#[derive(Debug, Default)]
pub struct Matchmaker {
    widening: Widening,
    pools: BTreeMap<PoolKey, BTreeMap<Rung, Waiting>>,
    by_player: BTreeMap<PlayerId, (PoolKey, Rung)>,
    checks: BTreeSet<(Time, PoolKey, Rung)>,
    arrivals: u64,
}

impl Matchmaker {
    pub fn new(widening: Widening) -> Self {
        Self { widening, ..Self::default() }
    }

    /// Adds a ticket, in place of any that the player holds. It is looked at by the next `poll`.
    pub fn add(&mut self, now: Time, ticket: Ticket) {
        self.remove(&ticket.player.id);
        self.arrivals += 1;
        let key = PoolKey {
            game: ticket.game,
            players: ticket.players,
            difficulty: ticket.difficulty,
            bots: ticket.player.bot,
        };
        let rung = (ticket.rating.shown(), self.arrivals);
        let since = Time(now.0.saturating_sub(ticket.waited_ms));
        self.by_player.insert(ticket.player.id.clone(), (key, rung));
        self.checks.insert((now, key, rung));
        self.pools
            .entry(key)
            .or_default()
            .insert(rung, Waiting { ticket, since, check_at: Some(now) });
    }

    pub fn remove(&mut self, player: &PlayerId) {
        if let Some(&(key, rung)) = self.by_player.get(player) {
            self.take(key, rung);
        }
    }

    pub fn waiting(&self) -> usize {
        self.by_player.len()
    }

    pub fn next_deadline(&self) -> Option<Time> {
        self.checks.first().map(|(at, ..)| *at)
    }

    /// The next match that is due. Call it until it gives none.
    pub fn poll(&mut self, now: Time) -> Option<Match> {
        while self.next_deadline().is_some_and(|at| at <= now) {
            let (_, key, rung) = self.checks.pop_first()?;
            if let Some(mut group) = self.group_for(now, key, rung) {
                // Seats go by the time waited, and then by order of arrival.
                group.sort_by_key(|(_, (_, arrival))| *arrival);
                let mut group: Vec<_> =
                    group.into_iter().filter_map(|(k, r)| self.take(k, r)).collect();
                group.sort_by_key(|waiting| waiting.since);
                let waited = |w: Waiting| Ticket { waited_ms: now.since(w.since), ..w.ticket };
                return Some(Match { tickets: group.into_iter().map(waited).collect() });
            }
            self.reschedule(now, key, rung);
        }
        None
    }

    fn group_for(&self, now: Time, key: PoolKey, rung: Rung) -> Option<Vec<(PoolKey, Rung)>> {
        let (pool, size) = (self.pools.get(&key)?, key.players as usize);
        let own = pool.get(&rung)?;
        let wants_bots = own.bots_at().is_some_and(|at| at <= now);
        let mut near: Vec<_> = pool.range(..rung).rev().take(size - 1).collect();
        near.reverse();
        near.extend(pool.range(rung..).take(size));

        let spread = |group: &[(&Rung, &Waiting)]| group[size - 1].0.0.abs_diff(group[0].0.0);
        let allowed = |group: &&[(&Rung, &Waiting)]| {
            let waited =
                group.iter().map(|(_, waiting)| now.since(waiting.since)).max().unwrap_or(0);
            wants_bots || self.widening.allows(spread(group), waited)
        };
        if let Some(group) = near.windows(size).filter(allowed).min_by_key(|group| spread(group)) {
            return Some(group.iter().map(|(rung, _)| (key, **rung)).collect());
        }
        if !wants_bots {
            return None;
        }
        // The pool is short of a race, so `near` is all of it. Those who asked for no longer a wait
        // come along, or friends who queued a second apart would each race bots alone.
        let as_hasty = |waiting: &Waiting| {
            let wait = waiting.ticket.bots_after_ms;
            wait.is_some() && wait <= own.ticket.bots_after_ms
        };
        let willing = near.iter().filter(|(_, waiting)| key.bots || as_hasty(waiting));
        let bot_key = PoolKey { bots: true, ..key };
        let bots =
            self.pools.get(&bot_key).filter(|_| !key.bots).into_iter().flat_map(BTreeMap::keys);
        let group = willing.map(|(rung, _)| (key, **rung)).chain(bots.map(|rung| (bot_key, *rung)));
        Some(group.take(size).collect())
    }

    fn reschedule(&mut self, now: Time, key: PoolKey, rung: Rung) {
        let Some(pool) = self.pools.get_mut(&key) else { return };
        // In a pool too small for a race, only a newcomer can change anything, and it will look.
        let widen = (pool.len() >= key.players as usize).then(|| now.plus(RECHECK_MS));
        let Some(waiting) = pool.get_mut(&rung) else { return };
        waiting.check_at = widen.into_iter().chain(waiting.bots_at()).min();
        self.checks.extend(waiting.check_at.map(|at| (at, key, rung)));
    }

    fn take(&mut self, key: PoolKey, rung: Rung) -> Option<Waiting> {
        let waiting = self.pools.get_mut(&key)?.remove(&rung)?;
        self.by_player.remove(&waiting.ticket.player.id);
        if let Some(at) = waiting.check_at {
            self.checks.remove(&(at, key, rung));
        }
        Some(waiting)
    }
}

impl Waiting {
    fn bots_at(&self) -> Option<Time> {
        self.ticket.bots_after_ms.map(|ms| self.since.plus(ms))
    }
}

impl Match {
    /// The room for this match, still without a code.
    pub fn lobby(&self, entropy: &mut Entropy) -> Option<Lobby> {
        let first = self.tickets.first()?;
        let source = Source::Fresh(Recipe::classic(first.game, first.difficulty));
        let setup = Setup::shared(first.players, source).ok()?;
        let seat = |ticket: &Ticket| Member {
            rating: Some(ticket.rating),
            sit_outs: ticket.sit_outs,
            ready: true,
            ..Member::client(ticket.player.clone())
        };
        let mut members: Vec<_> = self.tickets.iter().map(seat).collect();
        // A first-time visitor's easy race should be one that they can win.
        let skill = match first.difficulty {
            Difficulty::Easy => Skill::Beginner,
            Difficulty::Medium => Skill::Casual,
            _ => Skill::Skilled,
        };
        members.resize_with(setup.seats(), || Member::bot(skill, entropy));
        Some(Lobby::new(entropy.race_id(), Mode::Matched { rematch: false }, setup, members))
    }
}
