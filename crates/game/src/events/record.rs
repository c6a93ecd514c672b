//! A finished event as one JSON document, and checking that against nothing but the rules.

use std::collections::{BTreeMap, BTreeSet};

use decant_protocol::{EventPhase, RaceId, RoomKind};
use decant_solver::Limits;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Change, Entry, Round, Tournament};
use crate::api::EventView;
use crate::games::GameKind;
use crate::replay::{Flaw, Replay};

/// The version of the document. It changes only if an older reader would get it wrong.
pub const RECORD_FORMAT: u32 = 1;

/// A finished event, with all that is needed to work its standings out again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "EventRecord")]
pub struct Record {
    /// The version of this document: 1.
    pub event_format: u32,
    #[serde(flatten)]
    pub event: EventView,
    /// What was decided, in order: who entered, who was to race whom, and what the organisers did.
    /// It has no results, which come from the replays. Only `decant verify` need read it.
    #[schemars(with = "Vec<serde_json::Map<String, serde_json::Value>>")]
    pub log: Vec<Entry>,
    /// One for each of `races`.
    pub replays: Vec<Replay>,
}

fn flaw<T>(place: impl Into<String>, reason: impl ToString) -> Result<T, Flaw> {
    Err(Flaw { place: place.into(), reason: reason.to_string() })
}

impl Record {
    /// Without its names and its replays.
    pub fn of(event: &Tournament, mut log: Vec<Entry>) -> Self {
        let view = event.view(None);
        let counted: BTreeSet<_> = view.races.iter().map(|race| &race.race).collect();
        log.retain_mut(|entry| {
            match &mut entry.change {
                Change::HeatEnded { race, results } => {
                    results.clear();
                    return counted.contains(race);
                }
                Change::RoundPlanned(round) => round.deal = None,
                // These may hold puzzles that are yet to be raced.
                Change::Created(plan) | Change::Finished { successor: Some(plan) } => {
                    plan.sources.clear()
                }
                _ => {}
            }
            true
        });
        Self { event_format: RECORD_FORMAT, event: view, log, replays: Vec::new() }
    }

    /// Verifies every replay, runs the event again on their results, and compares what comes of that
    /// with the standings, the races and the brackets that the record claims.
    pub fn verify(&self, limits: &Limits) -> Result<(), Flaw> {
        let mut replays = BTreeMap::new();
        for (index, replay) in self.replays.iter().enumerate() {
            let inside = |Flaw { place, reason }| Flaw {
                place: format!("replays[{index}].{place}"),
                reason,
            };
            replay.verify(limits).map_err(inside)?;
            if replay.kind != RoomKind::Heat || replays.insert(&replay.race, replay).is_some() {
                return flaw(format!("replays[{index}]"), "it is no heat, or is there twice");
            }
        }
        let event = self.run_again(&replays)?;
        let (claimed, found) = (&self.event, event.view(None));
        if event.phase() != EventPhase::Finished
            || found.heading != claimed.heading
            || found.stages != claimed.stages
        {
            return flaw("log", "it doesn't lead to this finished event");
        }
        if replays.len() != found.races.len() {
            return flaw(
                "replays",
                format!("there are {}, for {} races", replays.len(), found.races.len()),
            );
        }
        let unnamed = |view: &EventView| {
            let mut rows = view.standings.clone();
            rows.iter_mut().for_each(|row| row.name.clear());
            rows
        };
        same("standings", &unnamed(claimed), &found.standings)?;
        same("races", &claimed.races, &found.races)?;
        same("brackets", &claimed.brackets, &found.brackets)
    }

    fn run_again(&self, replays: &BTreeMap<&RaceId, &Replay>) -> Result<Tournament, Flaw> {
        let mut event = Tournament::replay(self.log.get(..1).unwrap_or_default())
            .or_else(|why| flaw("log", why))?;
        for (index, entry) in self.log.iter().enumerate().skip(1) {
            let (place, mut entry) = (format!("log[{index}]"), entry.clone());
            match &mut entry.change {
                Change::HeatEnded { race, results } => {
                    match replays.get(race).and_then(|replay| replay.merits()) {
                        Some(merits) if merits.len() == event.racers_in(race).len() => {
                            *results = merits
                        }
                        Some(_) => {
                            return flaw(
                                place,
                                format!("the replay of {race} has other racers than were seated"),
                            );
                        }
                        None => {
                            return flaw(
                                "replays",
                                format!("the race {race} has none, or none with its solution"),
                            );
                        }
                    }
                }
                Change::RoundPlanned(round) => check_round(&place, round, event.game(), replays)?,
                _ => {}
            }
            event.apply(&entry).or_else(|why| flaw(place, why))?;
        }
        Ok(event)
    }
}

/// A limit may only have been put off, for an outage.
fn check_round(
    place: &str,
    round: &Round,
    game: GameKind,
    replays: &BTreeMap<&RaceId, &Replay>,
) -> Result<(), Flaw> {
    let heats: Vec<_> = round.heats.iter().filter_map(|heat| replays.get(&heat.race)).collect();
    let is_fair = |heat: &&&Replay| {
        heat.puzzle == heats[0].puzzle
            && heat.puzzle.game() == game
            && heat.grace_ms.is_none()
            && heat.limit_ms >= Some(round.limit_ms)
    };
    match heats.iter().find(|heat| !is_fair(heat)) {
        Some(heat) => flaw(
            place,
            format!("the race {} has another puzzle or clock than its round", heat.race),
        ),
        None => Ok(()),
    }
}

fn same<T: PartialEq + Serialize>(list: &str, claimed: &[T], found: &[T]) -> Result<(), Flaw> {
    let differs =
        (0..claimed.len().max(found.len())).find(|index| claimed.get(*index) != found.get(*index));
    let Some(index) = differs else { return Ok(()) };
    let (claimed, found) = (json!(claimed.get(index)), json!(found.get(index)));
    flaw(
        format!("{list}[{index}]"),
        format!("the record claims {claimed}, but its races give {found}"),
    )
}
