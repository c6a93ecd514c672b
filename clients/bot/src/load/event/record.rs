//! The parts of an event's table and record that are checked.

use decant_engine::Board;
use decant_protocol::{
    EventId, EventRound, EventStage, EventStanding, PlayerId, PuzzleData, RaceId, RoomCode,
    Standing,
};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
pub(in crate::load) struct Table {
    pub id: EventId,
    pub code: RoomCode,
    pub stages: Vec<EventStage>,
    pub standings: Vec<EventStanding>,
    pub races: Vec<ListedRace>,
    /// Only the record has them.
    #[serde(default)]
    pub replays: Vec<Replay>,
}

#[derive(Debug, Deserialize)]
pub(in crate::load) struct ListedRace {
    pub race: RaceId,
    pub stage: u32,
    pub round: u32,
    pub players: Vec<PlayerId>,
    pub finished: bool,
}

#[derive(Debug, Deserialize)]
pub(in crate::load) struct Replay {
    pub race: RaceId,
    pub event: Option<EventRound>,
    pub started_ms: u64,
    pub puzzle: PuzzleData,
    pub players: Vec<ReplayPlayer>,
    pub standings: Vec<Standing>,
}

#[derive(Debug, Deserialize)]
pub(in crate::load) struct ReplayPlayer {
    pub id: PlayerId,
    /// Their board at the end.
    pub tubes: Board,
}
