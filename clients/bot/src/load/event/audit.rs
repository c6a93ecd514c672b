//! Holds a finished event's record and table to what its entrants were told.

use std::collections::{BTreeMap, BTreeSet};

use decant_protocol::{EventStanding, Standing};

use super::log::Log;
use super::record::{Deed, ListedRace, Replay, Table};
use super::rules::{self, Heat, Row};
use crate::AnyGame;
use crate::load::standings::Merit;
use crate::load::tally::Fault;

fn wrong<T>(why: String) -> Result<T, Fault> {
    Err(Fault::Wrong(why))
}

/// Gives the first difference, since all that follows it would differ too.
pub(in crate::load) fn audit(log: &Log, record: &Table, table: &Table) -> Result<(), Fault> {
    let heats = heats(log, record)?;
    let mut entrants: Vec<_> = record.standings.iter().collect();
    entrants.sort_by_key(|row| row.entry);
    let listed: BTreeSet<_> = entrants.iter().map(|row| &row.id).collect();
    if entrants.len() != log.entrants.len() || listed != log.entrants.keys().collect() {
        let (rows, entered) = (entrants.len(), log.entrants.len());
        return wrong(format!("the standings' {rows} rows aren't the {entered} who entered"));
    }
    let entrants: Vec<_> = entrants.into_iter().map(|row| row.id.clone()).collect();
    let right = rules::standings(&record.stages, &entrants, &heats).map_err(Fault::Wrong)?;
    compare("record", &record.standings, &right)?;
    compare("table", &table.standings, &right[..right.len().min(1_000)])?;
    for (rank, row) in (1..).zip(&right) {
        let told = &log.entrants[&row.id].you;
        if (told.rank, told.points) != (Some(rank), row.points) {
            let Row { id, points, .. } = row;
            return wrong(format!("{id} was told {told:?}, but is {rank} with {points} points"));
        }
    }
    Ok(())
}

fn compare(what: &str, claimed: &[EventStanding], right: &[Row]) -> Result<(), Fault> {
    if claimed.len() != right.len() {
        return wrong(format!("the {what} has {} rows, not {}", claimed.len(), right.len()));
    }
    for (rank, (claimed, right)) in (1..).zip(claimed.iter().zip(right)) {
        let EventStanding { points, reached, races, total_ms, entry, .. } = *claimed;
        let row = Row { id: claimed.id.clone(), points, reached, races, total_ms, entry };
        if claimed.rank != rank || row != *right {
            let at = claimed.rank;
            return wrong(format!(
                "the {what} has {row:?} at {at}; the races put {right:?} at {rank}"
            ));
        }
    }
    Ok(())
}

/// Every race once, in order of starting, as both its racers and its replay have it.
fn heats(log: &Log, record: &Table) -> Result<Vec<Heat>, Fault> {
    let replays: BTreeMap<_, _> = record.replays.iter().map(|one| (&one.race, one)).collect();
    let (mut listed, mut heats) = (BTreeSet::new(), Vec::new());
    for race in &record.races {
        let id = &race.race;
        if !listed.insert(id) {
            return wrong(format!("race {id} is counted twice"));
        }
        let lost = || Fault::Lost(format!("race {id} has no replay in the record"));
        let replay = replays.get(id).ok_or_else(lost)?;
        heats.push((replay.started_ms, heat(log, race, replay)?));
    }
    if let Some(race) = log.heats.keys().find(|race| !listed.contains(race)) {
        return Err(Fault::Lost(format!("race {race} was run, and isn't in the event")));
    }
    if record.replays.len() != heats.len() {
        let (replays, races) = (record.replays.len(), heats.len());
        return wrong(format!("the record has {replays} replays for {races} races"));
    }
    heats.sort_by_key(|(started_ms, heat)| (heat.stage, heat.round, *started_ms));
    Ok(heats.into_iter().map(|(_, heat)| heat).collect())
}

fn heat(log: &Log, race: &ListedRace, replay: &Replay) -> Result<Heat, Fault> {
    let (id, told) = (&race.race, log.heats.get(&race.race));
    match told.and_then(|told| told.results.as_ref()) {
        Some(results) if *results != replay.standings => {
            return wrong(format!("race {id}'s replay isn't what its racers were told"));
        }
        None if !replay.standings.iter().all(|standing| standing.absent) => {
            return Err(Fault::Lost(format!("race {id} counts, and no racer had its results")));
        }
        _ => {}
    }
    let seen = told.and_then(|told| told.seen.as_ref()).map(|seen| &seen.of);
    let is_in_round = seen
        .into_iter()
        .chain(&replay.event)
        .all(|of| (of.stage, of.round) == (race.stage, race.round));
    if !is_in_round || !race.players.iter().eq(replay.players.iter().map(|player| &player.id)) {
        return wrong(format!("race {id} is listed with another round or other racers"));
    }
    let unreadable = || Fault::Wrong(format!("race {id}'s replay can't be played"));
    let start = AnyGame::new(&replay.puzzle).map_err(|_| unreadable())?;
    let outcome = |standing: &Standing| {
        let mut game = start.clone();
        let own = replay.events.iter().filter(|deed| deed.seat == standing.seat);
        own.filter_map(Deed::play).try_for_each(|play| game.play(play)).ok()?;
        Some((standing.id.clone(), Merit::of(standing, &game)))
    };
    Ok(Heat {
        stage: race.stage,
        round: race.round,
        puzzle: replay.puzzle.clone(),
        outcomes: replay
            .standings
            .iter()
            .map(outcome)
            .collect::<Option<_>>()
            .ok_or_else(unreadable)?,
    })
}
