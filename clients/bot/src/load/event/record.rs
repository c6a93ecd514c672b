//! The parts of an event's table and record that are checked.

use decant_engine::Pour;
use decant_engine::blocks::Place;
use decant_protocol::{
    EventId, EventRound, EventStage, EventStanding, Move, PlayerId, PuzzleData, RaceId, RoomCode,
    Seat, Standing,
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
    pub events: Vec<Deed>,
    pub standings: Vec<Standing>,
}

#[derive(Debug, Deserialize)]
pub(in crate::load) struct ReplayPlayer {
    pub id: PlayerId,
}

#[derive(Debug, Deserialize)]
pub(in crate::load) struct Deed {
    pub seat: Seat,
    #[serde(flatten)]
    act: Act,
}

/// The load's players only ever move forward.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Act {
    Pour {
        from: usize,
        to: usize,
    },
    Place {
        piece: usize,
        row: usize,
        col: usize,
    },
    #[serde(other)]
    Other,
}

impl Deed {
    pub(in crate::load) fn play(&self) -> Option<Move> {
        match self.act {
            Act::Pour { from, to } => Some(Move::Pour(Pour::new(from, to))),
            Act::Place { piece, row, col } => Some(Move::Place(Place::new(piece, row, col))),
            Act::Other => None,
        }
    }
}
