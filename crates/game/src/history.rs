//! A room's races and its running score, which outlast the room.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use decant_protocol::{GroupId, Player, PlayerId, RaceId, Standing};
use serde::{Deserialize, Serialize};

use crate::Time;
use crate::api::{HistoryView, HostedRace, PastRace, RunningScore};
use crate::race::points;
use crate::room::{MAX_SEATS, Names, Room, RoomId};

/// A whole day of races. The score goes on counting those that drop off the list.
const MOST_RACES: usize = 200;
/// Past this, those with the fewest points are forgotten.
const MOST_PLAYERS: usize = 4 * MAX_SEATS;

/// A room's races and its running score. People's names are looked up when it is read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<GroupId>,
    /// While that is open, another race may be added.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<RoomId>,
    /// Latest first.
    races: VecDeque<Entry>,
    tallies: BTreeMap<PlayerId, Tally>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    race: RaceId,
    started_at: Time,
    players: u32,
    winners: Vec<PlayerId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tally {
    points: u32,
    races: u32,
    wins: u32,
    bot: bool,
    /// The name of one of the server's bots, which has no account.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

/// What a history needs of a race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// What the history is kept under.
    pub history: RaceId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    group: Option<GroupId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    room: Option<RoomId>,
    race: RaceId,
    started_at: Time,
    /// Only the server's bots have their names here.
    standings: Vec<Standing>,
    bots: BTreeSet<PlayerId>,
}

impl Summary {
    /// `None` unless the room has a history, and its race has ended.
    pub fn of(room: &Room) -> Option<Self> {
        let (lobby, (started_at, _)) = (room.lobby(), room.span()?);
        let bots = lobby.members.iter().filter(|member| member.player.bot);
        Some(Self {
            history: lobby.history()?.clone(),
            group: lobby.group.clone(),
            room: Some(RoomId::of(lobby)),
            race: lobby.race.clone(),
            started_at,
            standings: room.standings(),
            bots: bots.map(|member| member.player.id.clone()).collect(),
        })
    }

    /// The race as its host's list has it.
    pub fn hosted(&self) -> HostedRace {
        HostedRace {
            replay: self.race.clone(),
            history: self.history.clone(),
            started_ms: self.started_at.0,
            players: self.standings.len() as u32,
        }
    }
}

impl History {
    /// Adds a race. Adding it again changes nothing.
    pub fn add(
        &mut self,
        Summary { race, group, room, started_at, standings, bots, .. }: &Summary,
    ) {
        if self.has(race) {
            return;
        }
        self.group.clone_from(group);
        self.room.clone_from(room);
        let mut winners = Vec::new();
        for standing in standings.iter().filter(|standing| !standing.absent) {
            let tally = self.tallies.entry(standing.id.clone()).or_default();
            let won = standing.finished && standing.place == 1;
            tally.points += points(standing, standings);
            tally.races += 1;
            tally.wins += u32::from(won);
            tally.bot = bots.contains(&standing.id);
            tally.name = Some(standing.name.clone()).filter(|name| tally.bot && !name.is_empty());
            winners.extend(won.then(|| standing.id.clone()));
        }
        let players = standings.iter().filter(|standing| !standing.absent).count() as u32;
        self.races.push_front(Entry {
            race: race.clone(),
            started_at: *started_at,
            players,
            winners,
        });
        self.races.truncate(MOST_RACES);
        while self.tallies.len() > MOST_PLAYERS {
            let last = self.tallies.iter().min_by_key(|(_, tally)| tally.points);
            let last = last.map(|(id, _)| id.clone());
            self.tallies.retain(|id, _| Some(id) != last.as_ref());
        }
    }

    /// When its latest race started.
    pub fn last_start(&self) -> Time {
        self.races.front().map_or(Time(0), |entry| entry.started_at)
    }

    /// Whether it lists every race that another does.
    pub fn covers(&self, other: &Self) -> bool {
        other.races.iter().all(|entry| self.has(&entry.race))
    }

    fn has(&self, race: &RaceId) -> bool {
        self.races.iter().any(|entry| entry.race == *race)
    }

    /// Those whose names [`History::view`] needs.
    pub fn people(&self) -> impl Iterator<Item = &PlayerId> {
        self.tallies.iter().filter(|(_, tally)| tally.name.is_none()).map(|(id, _)| id)
    }

    pub fn view(&self, names: &Names) -> HistoryView {
        let player = |id: &PlayerId| {
            let tally = self.tallies.get(id)?;
            let name = tally.name.as_ref().or(names.get(id))?;
            Some(Player::builder().id(id.clone()).name(name).bot(tally.bot).build())
        };
        let score = |(id, tally): (&PlayerId, &Tally)| {
            let ahead = self.tallies.values().filter(|other| other.points > tally.points).count();
            let Tally { points, races, wins, .. } = *tally;
            Some(RunningScore { rank: ahead as u32 + 1, player: player(id)?, points, races, wins })
        };
        let mut scores: Vec<_> = self.tallies.iter().filter_map(score).collect();
        scores.sort_by_key(|score| (score.rank, Reverse(score.wins)));
        let race = |entry: &Entry| PastRace {
            replay: entry.race.clone(),
            started_ms: entry.started_at.0,
            players: entry.players,
            winners: entry.winners.iter().filter_map(player).collect(),
        };
        HistoryView { races: self.races.iter().map(race).collect(), scores }
    }
}
