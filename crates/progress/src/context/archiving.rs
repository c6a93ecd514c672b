//! A node's archive, and the replays and histories that it means to move there.

use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use decant_game::Time;
use decant_protocol::RaceId;
use decant_store::Archive;
use parking_lot::Mutex;

/// About 30 MB, and an hour of the races of 20,000 players who each finish one a minute in fours.
const MOST_SCHEDULED: usize = 300_000;

/// The least that a result or a history stays in the store. By then webhooks have read the one, and
/// the other's room has often closed.
const LEAST_STAY: Duration = Duration::from_secs(10);

/// The archive that a node's settings name.
#[derive(Debug)]
pub struct Archiving {
    pub archive: Archive,
    /// How long after its race a replay is due to move.
    pub after: Duration,
    pub(crate) schedule: Mutex<Schedule>,
    pub(crate) histories: Mutex<Schedule>,
    /// Whether it answered when it was last asked.
    pub(crate) is_up: AtomicBool,
}

impl Archiving {
    pub fn new(archive: Archive, after: Duration) -> Self {
        let [schedule, histories] = [(); 2].map(|()| Mutex::new(Schedule::holding(MOST_SCHEDULED)));
        Self { archive, after, schedule, histories, is_up: AtomicBool::new(true) }
    }

    /// How long after its race a result or a history is due to move.
    pub(crate) fn stay(&self) -> Duration {
        self.after.max(LEAST_STAY)
    }
}

/// What a node last learnt of the items that have left the feed's index. It is safe however old it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FeedStart {
    /// The number of the index's oldest item then. `None` if no more can move.
    pub oldest: Option<u64>,
    /// No item before that one finished later than this. `None` if none had moved.
    pub latest_moved: Option<Time>,
}

/// When each replay or history is due. The store is the only record of them: this can be made again from it.
#[derive(Debug, Default)]
pub(crate) struct Schedule {
    most: usize,
    in_order: BTreeSet<(Time, RaceId)>,
    due: HashMap<RaceId, Time>,
    /// When the first is due of those that there was no room for.
    left_out: Option<Time>,
}

impl Schedule {
    fn holding(most: usize) -> Self {
        Self { most, ..Self::default() }
    }

    /// When it is full, the one that is due last is left out.
    pub(crate) fn add(&mut self, race: RaceId, due: Time) {
        self.remove(&race);
        self.in_order.insert((due, race.clone()));
        self.due.insert(race, due);
        if self.due.len() > self.most
            && let Some((due, race)) = self.in_order.pop_last()
        {
            self.due.remove(&race);
            self.left_out = Some(self.left_out.map_or(due, |first| first.min(due)));
        }
    }

    pub(crate) fn remove(&mut self, race: &RaceId) {
        if let Some(due) = self.due.remove(race) {
            self.in_order.remove(&(due, race.clone()));
        }
    }

    pub(crate) fn has(&self, race: &RaceId) -> bool {
        self.due.contains_key(race)
    }

    /// Those that are due, oldest first.
    pub(crate) fn due(&self, now: Time) -> impl Iterator<Item = &RaceId> {
        self.in_order.iter().take_while(move |(due, _)| *due <= now).map(|(_, race)| race)
    }

    /// Whether it could take another only by leaving out one that is due.
    pub(crate) fn is_jammed(&self, now: Time) -> bool {
        self.due.len() >= self.most && self.in_order.last().is_some_and(|(due, _)| *due <= now)
    }

    /// Whether those that were left out must now be found again. It says so once.
    pub(crate) fn take_left_out(&mut self, now: Time) -> bool {
        // While a backlog fills it, they would only be left out again.
        let has_room = self.due(now).nth(self.most / 2).is_none();
        self.left_out.take_if(|first| *first <= now && has_room).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn due(schedule: &Schedule, now: u64) -> Vec<&str> {
        schedule.due(Time(now)).map(RaceId::as_str).collect()
    }

    #[test]
    fn a_full_schedule_keeps_the_earliest_and_asks_for_the_rest_once_it_has_room() {
        let mut schedule = Schedule::holding(2);
        for (race, at) in [("c", 30), ("a", 99), ("a", 10), ("d", 40), ("b", 20)] {
            schedule.add(race.into(), Time(at));
        }
        assert_eq!((due(&schedule, 10), due(&schedule, 99)), (vec!["a"], vec!["a", "b"]));
        assert!(!schedule.is_jammed(Time(19)) && schedule.is_jammed(Time(20)));
        assert!(!schedule.take_left_out(Time(30)));

        schedule.remove(&"a".into());
        assert!(!schedule.take_left_out(Time(29)));
        assert!(schedule.take_left_out(Time(30)) && !schedule.take_left_out(Time(30)));
    }
}
