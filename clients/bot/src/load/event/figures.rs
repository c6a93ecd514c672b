//! How promptly an event ran, and what it sent. The fields are those of the JSON.

use std::collections::BTreeMap;
use std::time::Duration;

use decant_protocol::{EventId, EventStage, Format, RaceId};
use decant_term::counted;
use serde::Serialize;
use tokio::time::Instant;

use super::log::{Heat, Log, Seen};

#[derive(Debug, Serialize)]
pub(in crate::load) struct Figures {
    pub id: EventId,
    pub stages: Vec<EventStage>,
    pub entrants: usize,
    pub races: usize,
    /// Whether it ran to its finish, so that its standings could be checked.
    pub checked: bool,
    /// The largest of any round.
    pub start_spread_ms: Option<f64>,
    pub standings_ms: Option<f64>,
    pub bytes_per_entrant: u64,
    /// The part of those in `event` messages.
    pub event_bytes_per_entrant: u64,
    pub rounds: Vec<Round>,
}

/// Heats that were to start together.
#[derive(Debug, Serialize)]
pub(in crate::load) struct Round {
    pub stage: u32,
    pub round: u32,
    pub heats: usize,
    /// From the first racer having their board to the last.
    pub start_spread_ms: f64,
    /// From the last finish until every entrant has their new rank and the organiser has the table.
    /// An arena's rounds overlap, so they have none.
    pub standings_ms: Option<f64>,
}

type Member<'a> = (&'a RaceId, &'a Heat, &'a Seen);

impl Figures {
    pub(in crate::load) fn new(
        id: EventId,
        stages: &[EventStage],
        log: &Log,
        checked: bool,
    ) -> Self {
        let mut together: BTreeMap<_, Vec<Member<'_>>> = BTreeMap::new();
        for (race, heat) in &log.heats {
            let Some(seen) = &heat.seen else { continue };
            let key = (seen.of.stage, seen.of.round, seen.leg);
            together.entry(key).or_default().push((race, heat, seen));
        }
        let round = |((stage, round, _), heats): ((u32, u32, u32), Vec<Member<'_>>)| {
            let starts = || heats.iter().flat_map(|(.., seen)| seen.starts);
            let spread = starts().max().zip(starts().min()).map(|(last, first)| last - first);
            let format = stages.get(stage as usize).map(|stage| stage.format);
            let is_arena = matches!(format, Some(Format::Arena { .. }));
            Round {
                stage,
                round,
                heats: heats.len(),
                start_spread_ms: ms(spread.unwrap_or_default()),
                standings_ms: wait_for_standings(log, &heats).filter(|_| !is_arena).map(ms),
            }
        };
        let rounds: Vec<_> = together.into_iter().map(round).collect();
        let each = |bytes: u64| bytes / log.entrants.len().max(1) as u64;
        Self {
            id,
            stages: stages.into(),
            entrants: log.entrants.len(),
            races: log.heats.len(),
            checked,
            start_spread_ms: rounds.iter().map(|round| round.start_spread_ms).reduce(f64::max),
            standings_ms: rounds.iter().filter_map(|round| round.standings_ms).reduce(f64::max),
            bytes_per_entrant: each(log.bytes),
            event_bytes_per_entrant: each(log.event_bytes),
            rounds,
        }
    }

    pub(in crate::load) fn summary(&self) -> Vec<String> {
        let head = format!(
            "Event {}: {}, {} in {}, standings {}",
            self.id,
            counted(self.entrants, "entrant"),
            counted(self.races, "race"),
            counted(self.rounds.len(), "round"),
            if self.checked { "checked" } else { "not checked" }
        );
        let spread =
            self.start_spread_ms.map(|ms| format!("  A round's starts: within {ms:.0} ms"));
        let standings =
            self.standings_ms.map(|ms| format!("  Last finish to standings: within {ms:.0} ms"));
        let bytes = format!(
            "  Received by each entrant: {} bytes, {} of them in `event`",
            self.bytes_per_entrant, self.event_bytes_per_entrant
        );
        [head].into_iter().chain(spread).chain(standings).chain([bytes]).collect()
    }
}

/// `None` unless the round ended, and everyone heard of that.
fn wait_for_standings(log: &Log, heats: &[Member<'_>]) -> Option<Duration> {
    let finishes: Option<Vec<Instant>> =
        heats.iter().map(|(_, heat, _)| heat.finished_at).collect();
    let before = heats.iter().map(|(.., seen)| seen.revision).max()?;
    let (_, told_at) =
        log.revisions.get(before as usize).filter(|(told, _)| *told == log.entrants.len())?;
    let table = log.tables.iter().find(|table| {
        table.revision > before && heats.iter().all(|(race, ..)| !table.unfinished.contains(race))
    })?;
    Some(table.at.max(*told_at).saturating_duration_since(finishes?.into_iter().max()?))
}

fn ms(span: Duration) -> f64 {
    (span.as_secs_f64() * 10_000.0).round() / 10.0
}
