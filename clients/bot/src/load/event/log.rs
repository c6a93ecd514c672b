//! All that the entrants were told of their event, and when.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use decant_protocol::{
    EventPhase, EventRound, EventUpdate, PlayerId, RaceId, Results, RoomCode, Snapshot, Standing,
    YourEntry,
};
use tokio::time::Instant;

use super::record::Table;
use crate::load::tally::Fault;

#[derive(Debug)]
pub(in crate::load) struct Log {
    pub code: RoomCode,
    /// When an entrant was last told anything.
    pub heard_at: Instant,
    /// How many entrants have heard of the finish.
    pub finished: u32,
    /// All that the entrants' sockets were sent, and the part of it in `event` messages.
    pub bytes: u64,
    pub event_bytes: u64,
    pub(super) entrants: HashMap<PlayerId, Entrant>,
    pub(super) heats: BTreeMap<RaceId, Heat>,
    /// For each revision from 1: how many entrants have had it or a later one, and when the last did.
    pub(super) revisions: Vec<(usize, Instant)>,
    pub(super) tables: Vec<Fetched>,
}

#[derive(Debug)]
pub(super) struct Entrant {
    pub you: YourEntry,
    revision: u32,
    finished: bool,
    /// The round of their last race, and how many they had had in it before.
    last: Option<(EventRound, u32)>,
}

#[derive(Debug, Default)]
pub(super) struct Heat {
    /// `None` if none of its racers saw it under way.
    pub seen: Option<Seen>,
    pub results: Option<Vec<Standing>>,
    /// When its last pour was due, or if that didn't end it, when its results came.
    pub finished_at: Option<Instant>,
}

#[derive(Debug)]
pub(super) struct Seen {
    pub of: EventRound,
    /// Which of a knock-out pair's races it is, from 0.
    pub leg: u32,
    /// The revision that its racers had at the start.
    pub revision: u32,
    /// When the first of its racers had their board, and the last.
    pub starts: [Instant; 2],
}

/// A table that the organiser asked for on hearing of a revision.
#[derive(Debug)]
pub(super) struct Fetched {
    pub revision: u32,
    pub at: Instant,
    pub unfinished: BTreeSet<RaceId>,
}

impl Log {
    pub(in crate::load) fn new(code: RoomCode) -> Self {
        let (entrants, heats, revisions, tables) = Default::default();
        let (heard_at, finished, bytes, event_bytes) = (Instant::now(), 0, 0, 0);
        Self { code, heard_at, finished, bytes, event_bytes, entrants, heats, revisions, tables }
    }

    pub(in crate::load) fn hear(
        &mut self,
        player: &PlayerId,
        update: &EventUpdate,
        now: Instant,
    ) -> Result<(), Fault> {
        let Some(you) = &update.you else { return Ok(()) };
        let new = || Entrant { you: you.clone(), revision: 0, finished: false, last: None };
        let entrant = self.entrants.entry(player.clone()).or_insert_with(new);
        // Only a round's end and the finish raise it, and a few rounds have no heat.
        let (had, has, most) = (entrant.revision, update.revision, 2 * self.heats.len() + 1_000);
        if has < had || has as usize > most {
            return Err(Fault::Wrong(format!("the event's revision went from {had} to {has}")));
        }
        self.revisions.resize(self.revisions.len().max(has as usize), (0, now));
        for (told, at) in &mut self.revisions[had as usize..has as usize] {
            (*told, *at) = (*told + 1, now);
        }
        let is_over = update.phase == EventPhase::Finished;
        self.finished += u32::from(is_over && !entrant.finished);
        (entrant.you, entrant.revision) = (you.clone(), has);
        entrant.finished |= is_over;
        Ok(())
    }

    /// A racer has their first board of a heat.
    pub(in crate::load) fn start(&mut self, player: &PlayerId, room: &Snapshot, now: Instant) {
        let (Some(entrant), Some(of)) = (self.entrants.get_mut(player), &room.event) else {
            return;
        };
        let leg = entrant.last.take().filter(|(last, _)| last == of).map_or(0, |(_, leg)| leg + 1);
        entrant.last = Some((of.clone(), leg));
        let new = Seen { of: of.clone(), leg, revision: 0, starts: [now; 2] };
        let seen = self.heats.entry(room.race.clone()).or_default().seen.get_or_insert(new);
        (seen.starts[1], seen.revision) = (now, seen.revision.max(entrant.revision));
    }

    pub(in crate::load) fn results(
        &mut self,
        results: &Results,
        finished_at: Instant,
    ) -> Result<(), Fault> {
        let heat = self.heats.entry(results.race.clone()).or_default();
        heat.finished_at.get_or_insert(finished_at);
        if *heat.results.get_or_insert_with(|| results.standings.clone()) != results.standings {
            return Err(Fault::Wrong(format!("race {} has two results", results.race)));
        }
        Ok(())
    }

    /// The latest revision that an entrant has heard of, unless the organiser has its table.
    pub(in crate::load) fn unfetched(&self) -> Option<u32> {
        let latest = self.revisions.len() as u32;
        (self.tables.last().map_or(0, |table| table.revision) < latest).then_some(latest)
    }

    pub(in crate::load) fn fetched(&mut self, revision: u32, table: Table) {
        let unfinished = table.races.into_iter().filter(|race| !race.finished);
        let unfinished = unfinished.map(|race| race.race).collect();
        self.tables.push(Fetched { revision, at: Instant::now(), unfinished });
    }
}
