//! One season of a group's table.

use std::collections::{BTreeMap, VecDeque};

use decant_protocol::{EventId, GroupId, PlayerId, RaceId};
use serde::{Deserialize, Serialize};

use crate::Time;
use crate::race::points;
use crate::room::Room;

/// How many may be counted between a race's first try at the table and its last.
const REMEMBERED: usize = 1_000;

/// What some races came to for one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// As in a series.
    pub points: u32,
    pub races: u32,
    pub solved: u32,
    /// The times of those that they solved, added up.
    pub solved_ms: u64,
    pub last_raced: Time,
}

pub type Tallies = BTreeMap<PlayerId, Tally>;

/// What a race or an event adds to its group's table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Addition {
    pub group: GroupId,
    /// Says which season it counts in.
    pub started_at: Time,
    pub origin: Origin,
    pub tallies: Tallies,
}

/// What an addition is from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Race(RaceId),
    Event(EventId),
    /// One that is still running, with its revision. It replaces any earlier one.
    EventSoFar(EventId, u32),
}

/// One season of a group's table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    totals: Tallies,
    /// The latest races and events that are in the totals.
    counted: VecDeque<String>,
    /// Events whose rounds may yet be voided, each with the revision of its tallies.
    running: BTreeMap<EventId, (u32, Tallies)>,
}

impl Tally {
    /// For one race, which they solved in this time or not at all.
    pub fn of(points: u32, time_ms: Option<u64>, at: Time) -> Self {
        Self {
            points,
            races: 1,
            solved: time_ms.is_some().into(),
            solved_ms: time_ms.unwrap_or(0),
            last_raced: at,
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.points += other.points;
        self.races += other.races;
        self.solved += other.solved;
        self.solved_ms += other.solved_ms;
        self.last_raced = self.last_raced.max(other.last_raced);
    }
}

impl Addition {
    /// `None` unless the room is a group's, and its race has ended. A heat counts through its event.
    pub fn of(room: &Room) -> Option<Self> {
        let lobby = room.lobby();
        let group = lobby.group.clone().filter(|_| lobby.mode.heat().is_none())?;
        let ((started_at, _), field) = (room.span()?, room.standings());
        let raced = field.iter().filter(|standing| !standing.absent);
        let tallies = raced
            .map(|own| (own.id.clone(), Tally::of(points(own, &field), own.time_ms, started_at)));
        Some(Self {
            group,
            started_at,
            origin: Origin::Race(lobby.race.clone()),
            tallies: tallies.collect(),
        })
    }
}

impl Table {
    /// Adding it again changes nothing.
    pub fn add(&mut self, Addition { origin, tallies, .. }: &Addition) {
        match origin {
            Origin::Race(race) => self.count(race.as_str(), tallies),
            Origin::Event(event) => {
                self.running.remove(event);
                self.count(event.as_str(), tallies);
            }
            Origin::EventSoFar(event, revision) => {
                let is_later = self.running.get(event).is_none_or(|(known, _)| known < revision);
                if is_later && !self.has_counted(event.as_str()) {
                    self.running.insert(event.clone(), (*revision, tallies.clone()));
                }
            }
        }
    }

    pub fn of(&self, player: &PlayerId) -> Tally {
        let all = self.running.values().map(|(_, tallies)| tallies).chain([&self.totals]);
        let mut sum = Tally::default();
        all.filter_map(|tallies| tallies.get(player)).for_each(|tally| sum.add(tally));
        sum
    }

    pub fn forget(&mut self, player: &PlayerId) {
        self.totals.remove(player);
        self.running.values_mut().for_each(|(_, tallies)| tallies.retain(|id, _| id != player));
    }

    fn has_counted(&self, id: &str) -> bool {
        self.counted.iter().any(|counted| counted == id)
    }

    fn count(&mut self, id: &str, tallies: &Tallies) {
        if !self.has_counted(id) {
            tallies.iter().for_each(|(player, tally)| {
                self.totals.entry(player.clone()).or_default().add(tally)
            });
            self.counted.push_front(id.into());
            self.counted.truncate(REMEMBERED);
        }
    }
}
