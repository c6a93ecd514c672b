//! What each move of a run cost, by the solver's exact distances.

use std::collections::HashMap;

use decant_engine::Pour;
use decant_engine::blocks::Place;
use decant_protocol::{RaceId, Seat};
use decant_solver::Limits;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Act, Replay};
use crate::games::{LineMove, SearchKey, State, Way};
use crate::race::{Race, SeatEvent};

/// What setting up a search counts for, in states, so that many tiny ones are bounded too.
const SEARCH_OVERHEAD: u64 = 500;

/// One seat's run, move by move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    pub race: RaceId,
    pub seat: Seat,
    /// The optimal moves, in percent of those marked optimal, costly or fatal. Null if none was.
    pub accuracy: Option<u32>,
    /// In either game.
    pub pours: Vec<ReviewedPour>,
}

/// The verdict on one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ReviewedPour {
    /// Its index in the replay's `events`.
    pub event: usize,
    /// In tubes, the move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pour: Option<Pour>,
    /// In Blocks, the move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    /// Since the seat's event before it.
    pub spent_ms: u64,
    pub mark: Mark,
    /// How many moves it added to the shortest way. 0 unless it is costly.
    pub cost: u32,
    /// An optimal move, where this one was costly or fatal.
    pub better: Option<LineMove>,
    /// The fewest moves that win after it. Null if none do, or it isn't known.
    pub pours_left: Option<u32>,
}

/// What a move did to the way to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// It is on a shortest way.
    Optimal,
    /// It made the way longer.
    Costly,
    /// It made the board unwinnable.
    Fatal,
    /// The board was unwinnable already.
    Hopeless,
    /// The review's budget ran out.
    Unknown,
}

struct Oracle {
    /// Its `max_states` is what is left for the whole review.
    limits: Limits,
    /// Undo comes back to these.
    known: HashMap<SearchKey, Way>,
}

impl Replay {
    /// Reviews a seat's run, searching no more in all than `limits` allows one search.
    /// `None` if there is no such seat, or the replay isn't one of the server's own.
    pub fn review(&self, seat: Seat, limits: Limits) -> Option<Review> {
        let mut race = Race::new(self.dealt()?, self.terms(), self.players.len());
        let mut oracle = Oracle { limits, known: HashMap::new() };
        oracle.learn(game_of(&race, seat)?, self.solution.clone()?);
        let mut pours = Vec::new();
        for (index, event) in self.events.iter().enumerate().filter(|(_, event)| event.seat == seat)
        {
            let (seat_event, spent_ms) =
                (event.act.seat_event()?, event.at_ms.saturating_sub(race.latest_ms()));
            let forward =
                if let SeatEvent::Play(play) = seat_event { play.forward() } else { None };
            let Some(play) = forward else {
                race.record(seat, event.at_ms, &seat_event).ok()?;
                if matches!(event.act, Act::ExtraTube | Act::Shuffle { .. }) {
                    oracle.known.clear();
                }
                continue;
            };
            let before = oracle.way(game_of(&race, seat)?);
            race.record(seat, event.at_ms, &seat_event).ok()?;
            let game = game_of(&race, seat)?;
            let after = match &before {
                Some(None) => Some(None),
                Some(Some(way)) if way.first() == Some(&play) => {
                    Some(oracle.learn(game, way[1..].to_vec()))
                }
                _ => oracle.way(game),
            };
            pours.push(judge(index, play, spent_ms, before, after));
        }
        let count =
            |marks: &[Mark]| pours.iter().filter(|pour| marks.contains(&pour.mark)).count() as u32;
        let judged = count(&[Mark::Optimal, Mark::Costly, Mark::Fatal]);
        let accuracy = (count(&[Mark::Optimal]) * 100).checked_div(judged);
        Some(Review { race: self.race.clone(), seat, accuracy, pours })
    }
}

fn game_of(race: &Race, seat: Seat) -> Option<&State> {
    Some(&race.racer(seat)?.state)
}

/// `before` and `after` are `None` where the way isn't known.
fn judge(
    event: usize,
    play: LineMove,
    spent_ms: u64,
    before: Option<Way>,
    after: Option<Way>,
) -> ReviewedPour {
    let pours_left = after.as_ref().and_then(Option::as_ref).map(|way| way.len() as u32);
    let (mark, cost) = match (&before, &after, pours_left) {
        (None, ..) | (_, None, _) => (Mark::Unknown, 0),
        (Some(None), ..) => (Mark::Hopeless, 0),
        (_, _, None) => (Mark::Fatal, 0),
        (Some(Some(way)), _, Some(left)) => match (left + 1).saturating_sub(way.len() as u32) {
            0 => (Mark::Optimal, 0),
            cost => (Mark::Costly, cost),
        },
    };
    let best = before.flatten().and_then(|way| way.first().copied());
    let better = best.filter(|_| matches!(mark, Mark::Costly | Mark::Fatal));
    let (pour, place) = (play.pour(), play.place());
    ReviewedPour { event, pour, place, spent_ms, mark, cost, better, pours_left }
}

impl Oracle {
    /// `None` if the budget doesn't reach.
    fn way(&mut self, game: &State) -> Option<Way> {
        if let Some(way) = self.known.get(&game.search_key()) {
            return Some(way.clone());
        }
        self.limits.max_states = self.limits.max_states.checked_sub(SEARCH_OVERHEAD)?;
        let way = game.way(&self.limits);
        self.limits.max_states =
            self.limits.max_states.saturating_sub(self.limits.progress.states());
        self.known.insert(game.search_key(), way.clone()?);
        way
    }

    fn learn(&mut self, game: &State, way: Vec<LineMove>) -> Way {
        self.known.insert(game.search_key(), Some(way.clone()));
        Some(way)
    }
}
