//! Events: runs of races with one table of standings.

use bon::Builder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{EventId, GameKind, GroupId, PlayerId, RoomCode};

/// An event to enter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct JoinEvent {
    /// Its code in any letter case, with or without spaces, or its whole invitation link.
    #[builder(into)]
    pub code: String,
}

/// An event, by its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct WhichEvent {
    /// Its id.
    pub id: EventId,
}

/// One part of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct EventStage {
    /// How it is run.
    #[serde(flatten)]
    pub format: Format,
    /// The time limit of each of its rounds. The server's `race.time_limit` if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = u64::MAX))]
    pub limit_ms: Option<u64>,
    /// Its game. Left out of a new event, it is the one of `settings`. From the server, it is tubes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameKind>,
}

/// How a stage is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "format", rename_all = "snake_case")]
pub enum Format {
    /// In each round all heats get one puzzle at one moment, and are ranked as one field.
    Series {
        /// How many rounds, 1 to 50.
        #[schemars(range(min = 1, max = 50))]
        races: u32,
    },
    /// Pairs meet, the best seed against the worst, and the winners go on.
    Knockout {
        /// How many of the standings so far take part. Everyone if left out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(range(min = 2, max = 1_000_000))]
        top: Option<u32>,
        /// The most races that a pair needs to win: 1, 3, 5, 7 or 9.
        #[serde(default = "one")]
        #[schemars(range(min = 1, max = 9))]
        best_of: u32,
    },
    /// Whoever is free is paired with someone near them in the standings.
    Arena {
        /// For how long new races start, from a second to a day.
        #[schemars(range(min = 1_000, max = 86_400_000))]
        duration_ms: u64,
    },
}

fn one() -> u32 {
    1
}

/// How far an event has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EventPhase {
    /// It takes entrants, and hasn't started.
    Open,
    /// It runs by itself.
    Running,
    /// Its standings are final.
    Finished,
}

/// An event as one entrant or watcher sees it. The whole table is at `/api/v1/events/{id}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct EventUpdate {
    /// Its id.
    pub id: EventId,
    /// Lets entrants in.
    pub code: RoomCode,
    /// Plain text.
    pub name: String,
    /// How far it has got.
    pub phase: EventPhase,
    /// Its programme.
    #[serde(deserialize_with = "crate::decode::all_if_known")]
    pub stages: Vec<EventStage>,
    /// The group whose event it is, if any.
    pub group: Option<GroupId>,
    /// Whether an organiser keeps new rounds from starting.
    pub paused: bool,
    /// How many are in the standings.
    pub entrants: u32,
    /// The stage of the latest round, from 0. Null before the first.
    pub stage: Option<u32>,
    /// That round's number in its stage, from 0.
    pub round: Option<u32>,
    /// Whether that round was voided, and so comes again.
    pub voided: bool,
    /// How many races are under way.
    pub racing: u32,
    /// Goes up whenever a round ends or is voided, which is when the whole table is worth fetching.
    pub revision: u32,
    /// The time until the start, or until the next round's racers are seated, if that is known.
    pub starts_in_ms: Option<u64>,
    /// In an arena, the time until no more races start.
    pub ends_in_ms: Option<u64>,
    /// Whether its entry stays open after the start.
    pub late_entry: bool,
    /// Whether newcomers may still enter.
    pub entry_open: bool,
    /// The time until they can't, once that is known.
    pub entry_closes_in_ms: Option<u64>,
    /// The top of the standings: 5 for an entrant, and 20 for a watcher.
    pub leaders: Vec<EventStanding>,
    /// Null unless you have entered it.
    pub you: Option<YourEntry>,
    /// Whether you are one of its organisers.
    pub organiser: bool,
    /// For an organiser who isn't racing: the leaders' heat, to give `spectate` as its `code`.
    pub watch: Option<String>,
    /// Once a weekly event has finished, next week's.
    pub next_event: Option<EventId>,
}

/// An entrant's row. Rows are ordered by `reached`, then `points`, then having raced at all, then
/// `total_ms`, then `entry`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct EventStanding {
    /// From 1. No two share one.
    pub rank: u32,
    /// The player.
    pub id: PlayerId,
    /// Their name in this event.
    pub name: String,
    /// From series and arenas.
    pub points: u32,
    /// In a knock-out, the round that they reached, from 1, and one more for its winner. Otherwise 0.
    pub reached: u32,
    /// The races that they took part in.
    pub races: u32,
    /// Their times added up. A race that they missed or didn't finish counts as its time limit.
    pub total_ms: u64,
    /// Their place in the order of entering, from 1.
    pub entry: u32,
}

/// Where you stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct YourEntry {
    /// Null if you aren't in the standings, having left without racing or been removed.
    pub rank: Option<u32>,
    /// Your points.
    pub points: u32,
    /// What you are doing, or waiting for.
    pub status: EntrantStatus,
}

/// What an entrant is doing, or waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EntrantStatus {
    /// The event hasn't started.
    BeforeStart,
    /// You have a seat in a race. If you are in another game, `leave` that to be taken to it.
    Racing,
    /// Other races of the round are still running.
    OthersRacing,
    /// The pause before your next race.
    Break,
    /// An organiser has paused the event.
    Paused,
    /// In an arena, nobody else is free.
    NoOpponent,
    /// You go on to the knock-out's next round without racing.
    Bye,
    /// You missed two races in a row, and aren't seated until you send `join_event` or reconnect.
    Away,
    /// You are out of the knock-out, or didn't qualify.
    Out,
    /// You have left. `join_event` brings you back.
    Left,
    /// An organiser removed you.
    Removed,
    /// The event is over.
    Finished,
    /// A status that this version doesn't know.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// Where in an event a race belongs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct EventRound {
    /// The event.
    pub id: EventId,
    /// From 0.
    pub stage: u32,
    /// From 0 in each stage.
    pub round: u32,
}
