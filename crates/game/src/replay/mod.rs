//! A finished race as one JSON document, from which it can be checked, reviewed and raced again.

mod ghost;
mod review;
mod verify;

use decant_engine::Pour;
use decant_engine::blocks::Place;
use decant_protocol::{
    Challenge, EventRound, GroupId, Player, PlayerId, PowerUp, PuzzleData, PuzzleId, RaceId,
    RoomKind, Seat, Standing,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use ghost::{Ghost, ghost_owner};
pub use review::{Mark, Review, ReviewedPour};
pub use verify::Flaw;

use crate::games::{Advice, BoardView, Deal, LineMove, Move, Puzzle};
use crate::race::{Merit, Race, SeatEvent, Terms};
use crate::room::{Event, Room};

/// The version of the document. It changes only if an older reader would get it wrong.
pub const FORMAT: u32 = 2;

/// A finished race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Replay {
    /// The version of this document: 2. In version 1 no place was shared, and nobody was absent.
    pub format: u32,
    pub race: RaceId,
    pub kind: RoomKind,
    /// In milliseconds since 1970.
    pub started_ms: u64,
    /// The challenge whose board it is, if any.
    pub challenge: Option<Challenge>,
    pub level: Option<u32>,
    /// What its puzzle is in the library, if it is from there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle_id: Option<PuzzleId>,
    /// The history of the room that it was raced in. Left out for a one-seat room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub history: Option<RaceId>,
    /// The group whose room or event it was in, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<GroupId>,
    /// The event that it was a heat of, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<EventRound>,
    /// With its par, and every hidden colour.
    pub puzzle: PuzzleData,
    /// One shortest solution. Null in your own replay of an open challenge or round.
    pub solution: Option<Vec<LineMove>>,
    pub limit_ms: Option<u64>,
    /// How long the rest could play on after the first finish.
    pub grace_ms: Option<u64>,
    pub duration_ms: u64,
    /// In order of seat.
    pub players: Vec<ReplayPlayer>,
    /// In order of time. Rejected commands changed nothing, and are left out.
    pub events: Vec<ReplayEvent>,
    pub standings: Vec<Standing>,
}

/// Who had a seat, with their board at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ReplayPlayer {
    pub seat: Seat,
    pub id: PlayerId,
    pub name: String,
    pub bot: bool,
    /// Their board at the end.
    #[serde(flatten)]
    pub board: BoardView,
}

/// Something that a seat did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ReplayEvent {
    pub seat: Seat,
    /// On the race's clock.
    pub at_ms: u64,
    #[serde(flatten)]
    pub act: Act,
}

impl ReplayEvent {
    pub(crate) fn of(event: &Event) -> Option<Self> {
        let Event::Did { seat, ms, seat_event } = event else { return None };
        Some(Self { seat: *seat, at_ms: *ms, act: Act::of(seat_event)? })
    }
}

/// What a seat did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Act {
    Pour {
        from: usize,
        to: usize,
    },
    Place {
        piece: usize,
        row: usize,
        col: usize,
    },
    Undo,
    Restart,
    /// They left without finishing.
    Forfeit,
    /// They were shown a move, or told to take some back.
    Hint {
        pour: Option<Pour>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        place: Option<Place>,
        take_back: u32,
    },
    /// An empty tube was added at the end of their board.
    ExtraTube,
    /// They started on this puzzle instead, keeping any extra tubes.
    Shuffle {
        puzzle: Box<PuzzleData>,
        solution: Vec<LineMove>,
    },
}

impl Replay {
    /// The replay of a room's race, from its journal. `None` unless the race has ended.
    pub fn of(room: &Room, journal: &[Event]) -> Option<Self> {
        let events = Event::since_lobby(journal).iter().filter_map(ReplayEvent::of);
        Self::with_events(room, events.collect())
    }

    pub(crate) fn with_events(room: &Room, mut events: Vec<ReplayEvent>) -> Option<Self> {
        let (lobby, race, (started_at, duration_ms)) = (room.lobby(), room.race()?, room.span()?);
        // After a recovery, a ghost catches up on events whose times have passed.
        events.sort_by_key(|event| event.at_ms);
        let players = lobby.seats().zip(race.racers()).map(|((seat, member), racer)| {
            let Player { id, name, bot, .. } = member.player.clone();
            ReplayPlayer { seat, id, name, bot, board: racer.state.revealed() }
        });
        Some(Self {
            format: FORMAT,
            race: lobby.race.clone(),
            kind: lobby.mode.kind(),
            started_ms: started_at.0,
            challenge: lobby.mode.challenge().cloned().map(Challenge::from),
            level: lobby.mode.level(),
            puzzle_id: lobby.setup.puzzle_id.clone(),
            history: lobby.history().cloned(),
            group: lobby.group.clone(),
            event: lobby.mode.heat().map(|heat| heat.of.clone()),
            puzzle: race.dealt.revealed(),
            solution: Some(race.dealt.solution()),
            limit_ms: race.terms.limit_ms,
            grace_ms: race.terms.grace_ms,
            duration_ms,
            players: players.collect(),
            events,
            standings: room.standings(),
        })
    }

    /// Its puzzle and solution, taken on trust. `None` if it has no solution.
    pub fn dealt(&self) -> Option<Deal> {
        deal_of(&self.puzzle, self.solution.as_ref()?)
    }

    /// How each racer did, from its events. `None` if they can't be played through.
    pub fn merits(&self) -> Option<Vec<(PlayerId, Merit)>> {
        let mut race = Race::new(self.dealt()?, self.terms(), self.players.len());
        for ReplayEvent { seat, at_ms, act } in &self.events {
            race.record(*seat, *at_ms, &act.seat_event()?).ok()?;
        }
        Some(self.players.iter().map(|player| player.id.clone()).zip(race.merits()).collect())
    }

    /// What one seat did to its board, and when.
    pub fn script(&self, seat: Seat) -> Vec<(u64, SeatEvent)> {
        let own =
            self.events.iter().filter(|e| e.seat == seat && !matches!(e.act, Act::Hint { .. }));
        own.filter_map(|event| Some((event.at_ms, event.act.seat_event()?))).collect()
    }

    /// Gives every player the name that `name_of` has for them, if it has one.
    pub fn rename(&mut self, name_of: impl Fn(&PlayerId, &str) -> Option<String>) {
        let players = self.players.iter_mut().map(|player| (&player.id, &mut player.name));
        let standings =
            self.standings.iter_mut().map(|standing| (&standing.id, &mut standing.name));
        for (id, name) in players.chain(standings) {
            if let Some(new) = name_of(id, name) {
                *name = new;
            }
        }
    }

    fn terms(&self) -> Terms {
        let challenge = self.challenge.as_ref().filter(|_| self.kind == RoomKind::Challenge);
        let par_time_ms = challenge.map(|challenge| challenge.par_time_ms);
        Terms { limit_ms: self.limit_ms, grace_ms: self.grace_ms, par_time_ms }
    }
}

impl Act {
    fn of(seat_event: &SeatEvent) -> Option<Self> {
        Some(match seat_event {
            SeatEvent::Play(Move::Pour(Pour { from, to })) => Self::Pour { from: *from, to: *to },
            &SeatEvent::Play(Move::Place(Place { piece, row, col })) => {
                Self::Place { piece, row, col }
            }
            SeatEvent::Play(Move::Undo) => Self::Undo,
            SeatEvent::Play(Move::Restart) => Self::Restart,
            SeatEvent::Rejected(_) => return None,
            SeatEvent::Forfeit | SeatEvent::SatOut => Self::Forfeit,
            SeatEvent::Hint(advice) => {
                Self::Hint { pour: advice.pour, place: advice.place, take_back: advice.take_back }
            }
            SeatEvent::ExtraTube => Self::ExtraTube,
            SeatEvent::Shuffle(dealt) => {
                Self::Shuffle { puzzle: Box::new(dealt.revealed()), solution: dealt.solution() }
            }
        })
    }

    /// `None` for a shuffle whose puzzle is malformed.
    fn seat_event(&self) -> Option<SeatEvent> {
        Some(match self {
            Self::Pour { from, to } => SeatEvent::Play(Move::Pour(Pour::new(*from, *to))),
            &Self::Place { piece, row, col } => {
                SeatEvent::Play(Move::Place(Place::new(piece, row, col)))
            }
            Self::Undo => SeatEvent::Play(Move::Undo),
            Self::Restart => SeatEvent::Play(Move::Restart),
            Self::Forfeit => SeatEvent::Forfeit,
            &Self::Hint { pour, place, take_back } => {
                SeatEvent::Hint(Box::new(Advice { pour, place, take_back, ..Advice::default() }))
            }
            Self::ExtraTube => SeatEvent::ExtraTube,
            Self::Shuffle { puzzle, solution } => {
                SeatEvent::Shuffle(Box::new(deal_of(puzzle, solution)?))
            }
        })
    }

    /// The help that it is, if any.
    fn power_up(&self) -> Option<PowerUp> {
        match self {
            Self::Hint { .. } => Some(PowerUp::Hint),
            Self::ExtraTube => Some(PowerUp::ExtraTube),
            Self::Shuffle { .. } => Some(PowerUp::Shuffle),
            Self::Pour { .. } | Self::Place { .. } | Self::Undo | Self::Restart | Self::Forfeit => {
                None
            }
        }
    }
}

fn deal_of(puzzle: &PuzzleData, solution: &[LineMove]) -> Option<Deal> {
    Deal::trusted(Puzzle::trusted(puzzle).ok()?, solution)
}
