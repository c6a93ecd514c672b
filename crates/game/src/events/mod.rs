//! An event, such as a tournament, as a state machine over a journal.
//!
//! As in a room, [`Tournament::decide`] and [`Tournament::tick`] give changes and alter nothing, and
//! [`Tournament::apply`] is the only mutation: live, in recovery and in `decant verify` alike.

mod arena;
mod bracket;
mod change;
mod plan;
mod record;
mod request;
mod rounds;
mod schedule;
mod scores;
mod view;

use std::collections::{BTreeMap, BTreeSet};

use decant_protocol::{EventPhase, PlayerId, RaceId};

pub use self::change::{Change, Entry, HeatResults, PlannedHeat, Round};
pub use self::plan::{Defaults, Plan};
pub use self::record::{RECORD_FORMAT, Record};
pub use self::request::{Action, Request};
use self::rounds::RoundState;
pub use self::schedule::Context;
use self::scores::Scores;
pub use self::view::Ranking;
use crate::Time;

/// After this many races missed in a row, an entrant isn't seated until they come back.
const MOST_MISSES: u32 = 2;

/// An event's whole state: the fold of its journal.
#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    plan: Plan,
    /// In order of entering. Everything else names an entrant by their index here.
    entrants: Vec<Entrant>,
    indexes: BTreeMap<PlayerId, usize>,
    /// How many have neither left nor been removed.
    active: usize,
    started_at: Option<Time>,
    paused_at: Option<Time>,
    /// Whether an organiser has ended it early, and it only waits for its races to be settled.
    ending: bool,
    finished_at: Option<Time>,
    /// Next week's, once this one has finished.
    successor: Option<Box<Plan>>,
    scores: Scores,
    /// The scores as they were before the latest round, while that can be voided.
    before_round: Option<Scores>,
    /// Every round so far. Its index here is a round's serial number.
    rounds: Vec<RoundState>,
    open_rounds: BTreeSet<usize>,
    /// The heats that are yet to end, each with its round and its place in that.
    pending: BTreeMap<RaceId, (usize, usize)>,
    next_round_at: Time,
    changed_at: Time,
    changes: usize,
    revision: u32,
}

#[derive(Clone, Debug, PartialEq)]
struct Entrant {
    id: PlayerId,
    state: Presence,
    /// The heat in which they have a seat.
    race: Option<RaceId>,
    /// When the break after their last race ends.
    free_at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Presence {
    In,
    Left,
    Removed,
}

/// A journal that doesn't describe an event.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Damaged(pub String);

impl Tournament {
    /// The event that a journal describes.
    pub fn replay(journal: &[Entry]) -> Result<Self, Damaged> {
        let [Entry { at, change: Change::Created(plan) }, rest @ ..] = journal else {
            return Err(Damaged("it doesn't begin with the event's making".into()));
        };
        let mut event = Self::new((**plan).clone(), *at);
        rest.iter().try_for_each(|entry| event.apply(entry))?;
        Ok(event)
    }

    pub fn apply(&mut self, Entry { at, change }: &Entry) -> Result<(), Damaged> {
        let at = *at;
        if self.finished_at.is_some() {
            return Err(Damaged("it goes on after the event has finished".into()));
        }
        match change {
            Change::Created(_) => return Err(Damaged("the event is made twice".into())),
            Change::Entered(player) => self.enter(player),
            Change::Left(player) => self.set_state(self.index_of(player)?, Presence::Left),
            Change::Removed(player) => self.set_state(self.index_of(player)?, Presence::Removed),
            Change::Organisers(organisers) => self.plan.organisers.clone_from(organisers),
            Change::Started => (self.started_at, self.next_round_at) = (Some(at), at),
            Change::Paused => self.paused_at = Some(at),
            Change::Resumed => self.resume(at),
            Change::StageBegun => self.begin_stage(at)?,
            Change::RoundPlanned(round) => self.plan_round(round, at)?,
            Change::RoundOpened(serial) => self.note_opened(*serial)?,
            Change::HeatEnded { race, results } => self.end_heat(race, Some(results), at)?,
            Change::HeatLost { race } => self.end_heat(race, None, at)?,
            Change::Voided => self.void(at)?,
            Change::Ending => self.ending = true,
            Change::CalledOff => (self.ending, self.plan.weekly) = (true, false),
            Change::Finished { successor } => {
                (self.finished_at, self.paused_at) = (Some(at), None);
                self.successor.clone_from(successor);
                self.revision += 1;
            }
        }
        (self.changed_at, self.changes) = (at, self.changes + 1);
        Ok(())
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn phase(&self) -> EventPhase {
        match (self.started_at, self.finished_at) {
            (_, Some(_)) => EventPhase::Finished,
            (Some(_), None) => EventPhase::Running,
            (None, None) => EventPhase::Open,
        }
    }

    pub fn started_at(&self) -> Option<Time> {
        self.started_at
    }

    pub fn finished_at(&self) -> Option<Time> {
        self.finished_at
    }

    pub fn successor(&self) -> Option<&Plan> {
        self.successor.as_deref()
    }

    pub fn is_ending(&self) -> bool {
        self.ending
    }

    /// It goes up whenever a round ends or is voided, and at the finish.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn is_organiser(&self, player: &PlayerId) -> bool {
        self.plan.organisers.contains(player)
    }

    /// Whether a player has entered, and has neither left nor been removed.
    pub fn is_in(&self, player: &PlayerId) -> bool {
        self.entrant(player).is_some_and(|entrant| entrant.state == Presence::In)
    }

    /// Whether a player has ever entered.
    pub fn knows(&self, player: &PlayerId) -> bool {
        self.indexes.contains_key(player)
    }

    fn new(plan: Plan, at: Time) -> Self {
        Self {
            plan,
            entrants: Vec::new(),
            indexes: BTreeMap::new(),
            active: 0,
            started_at: None,
            paused_at: None,
            ending: false,
            finished_at: None,
            successor: None,
            scores: Scores::default(),
            before_round: None,
            rounds: Vec::new(),
            open_rounds: BTreeSet::new(),
            pending: BTreeMap::new(),
            next_round_at: at,
            changed_at: at,
            changes: 0,
            revision: 0,
        }
    }

    fn entrant(&self, player: &PlayerId) -> Option<&Entrant> {
        self.entrants.get(*self.indexes.get(player)?)
    }

    fn index_of(&self, player: &PlayerId) -> Result<usize, Damaged> {
        self.indexes.get(player).copied().ok_or_else(|| Damaged(format!("{player} never entered")))
    }

    /// Whoever comes back keeps their place in the order of entering, and all their scores.
    fn enter(&mut self, player: &PlayerId) {
        let index = *self.indexes.entry(player.clone()).or_insert(self.entrants.len());
        if index == self.entrants.len() {
            let (id, free_at) = (player.clone(), Time::default());
            self.entrants.push(Entrant { id, state: Presence::Left, race: None, free_at });
            self.scores.grow_to(self.entrants.len());
        }
        self.set_state(index, Presence::In);
        self.scores.of[index].misses = 0;
    }

    fn set_state(&mut self, index: usize, state: Presence) {
        let before = std::mem::replace(&mut self.entrants[index].state, state);
        self.active =
            self.active + usize::from(state == Presence::In) - usize::from(before == Presence::In);
    }

    /// An arena gets back the time that it stood still.
    fn resume(&mut self, at: Time) {
        let paused_ms = self.paused_at.take().map_or(0, |since| at.since(since));
        if let scores::Stage::Arena { ends_at, .. } = &mut self.scores.stage {
            *ends_at = ends_at.plus(paused_ms);
        }
    }

    /// Whether an entrant is given a seat in a series or an arena.
    fn is_seatable(&self, index: usize) -> bool {
        self.entrants[index].state == Presence::In && self.scores.of[index].misses < MOST_MISSES
    }
}
