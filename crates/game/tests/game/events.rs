//! Events, with heats that end as each test says.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use decant_game::Time;
use decant_game::api::WhichRound;
use decant_game::entropy::Entropy;
use decant_game::events::{Action, Change, Context, Defaults, Entry, Plan, Request, Tournament};
use decant_game::race::Merit;
use decant_game::room::{Setup, Source};
use decant_protocol::{EntrantStatus, EventPhase, PlayerId, RaceId};
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use crate::rig::{player, tiny};

const ORGANISER: usize = 999;

/// An event with its journal and a clock. Entrants go by their numbers.
pub(crate) struct Held {
    pub event: Tournament,
    journal: Vec<Entry>,
    now: Time,
    entropy: Entropy,
    zone: TimeZone,
}

fn id(number: usize) -> PlayerId {
    player(number).id
}

pub(crate) fn number(id: &PlayerId) -> usize {
    id.as_str()[1..].parse().unwrap()
}

pub(crate) fn finished_in(time_ms: u64) -> Merit {
    Merit::Finished { time_ms, moves: 3 }
}

impl Held {
    fn open(mut wish: Value, entrants: usize, now: Time) -> Self {
        let mut entropy = Entropy::new([1; 32]);
        wish["name"] = json!("Cup");
        let defaults = Defaults { limit: Duration::from_secs(60), max_entrants: 100 };
        let wish = serde_json::from_value(wish).unwrap();
        let plan = Plan::new(&wish, id(ORGANISER), defaults, now, &mut entropy).unwrap();
        let setup = Setup::shared(3, Source::Fresh(Default::default())).unwrap();
        let journal = vec![Entry {
            at: now,
            change: Change::Created(plan.playing(vec![setup]).unwrap().into()),
        }];
        let event = Tournament::replay(&journal).unwrap();
        let zone = TimeZone::posix("GMT0BST,M3.5.0/1,M10.5.0").unwrap();
        let mut held = Self { event, journal, now, entropy, zone };
        (0..entrants).for_each(|entrant| held.ask(Request::Enter(id(entrant))));
        held
    }

    pub(crate) fn started(stages: Value, entrants: usize) -> Self {
        let mut held = Self::open(json!({"stages": stages, "break_ms": 0}), entrants, Time(1_000));
        held.ask(Request::Organise(id(ORGANISER), Action::Start));
        held
    }

    /// A refusal changes nothing.
    fn ask(&mut self, request: Request) {
        self.event.decide(request).into_iter().flatten().for_each(|change| self.apply(change));
        self.wait(0);
    }

    fn apply(&mut self, change: Change) {
        self.journal.push(Entry { at: self.now, change });
        self.event.apply(self.journal.last().unwrap()).unwrap();
    }

    /// Does each thing as it falls due.
    fn wait(&mut self, ms: u64) {
        let (until, zone) = (self.now.plus(ms), self.zone.clone());
        let countdown = Duration::ZERO;
        let context = Context { is_here: &|_| true, not_before: Time(0), countdown, zone: &zone };
        while let Some(at) = self.event.next_deadline(self.now, &context).filter(|at| *at <= until)
        {
            self.now = self.now.max(at);
            let change = self.event.tick(self.now, &context, &mut Some(tiny()), &mut self.entropy);
            self.apply(change.unwrap());
            let unopened: Vec<_> = self.event.unopened().collect();
            unopened.into_iter().for_each(|serial| self.apply(Change::RoundOpened(serial)));
        }
        self.now = until;
    }

    /// Those that are running, in order of their racers.
    pub(crate) fn heats(&self) -> BTreeMap<Vec<usize>, RaceId> {
        let racers = |race| self.event.racers_in(race).iter().map(number).collect();
        self.event.running().map(|race| (racers(race), race.clone())).collect()
    }

    fn pairs(&self) -> Vec<Vec<usize>> {
        self.heats().into_keys().collect()
    }

    pub(crate) fn end(&mut self, race: &RaceId, mut merit: impl FnMut(usize) -> Merit) {
        let racers = self.event.racers_in(race).iter();
        let results = racers.map(|id| (id.clone(), merit(number(id)))).collect();
        self.ask(Request::Report(race.clone(), Some(results)));
    }

    fn end_all(&mut self, mut merit: impl FnMut(usize) -> Merit) {
        self.heats().values().for_each(|race| self.end(race, &mut merit));
    }

    /// Each entrant with their points, best first.
    fn table(&self) -> Vec<(usize, u32)> {
        self.event.view(None).standings.iter().map(|row| (number(&row.id), row.points)).collect()
    }

    fn status(&self, entrant: usize) -> EntrantStatus {
        self.event.update(self.now, &id(entrant), &self.event.ranking(), &[]).you.unwrap().status
    }
}

fn arena(entrants: usize) -> Held {
    Held::started(json!([{"format": "arena", "duration_ms": 3_600_000}]), entrants)
}

fn lowest_wins(entrant: usize) -> Merit {
    finished_in(1_000 + entrant as u64)
}

#[test]
fn of_three_who_are_free_two_are_paired_in_time_and_not_the_two_who_have_just_met() {
    let mut held = arena(5);
    assert_eq!(
        (held.pairs(), held.status(4)),
        (vec![vec![0, 1], vec![2, 3]], EntrantStatus::NoOpponent)
    );
    held.end(&held.heats()[&vec![0, 1]], lowest_wins);
    held.wait(2_000);
    assert_eq!(held.pairs(), [[0, 4], [2, 3]]);
    assert_eq!(held.status(1), EntrantStatus::NoOpponent);
}

#[test]
fn two_who_have_just_met_wait_at_most_two_seconds_for_anyone_else() {
    let mut held = arena(4);
    held.end(&held.heats()[&vec![0, 1]], lowest_wins);
    held.wait(2_000);
    assert_eq!(held.pairs(), [[0, 1], [2, 3]]);
}

#[test]
fn in_an_odd_field_nobody_waits_twice_while_another_has_not_and_nobody_has_a_rematch() {
    for entrants in [3, 5, 7, 9] {
        let (mut held, mut waited, mut before) = (arena(entrants), BTreeSet::new(), Vec::new());
        for _ in 0..entrants {
            let pairs: Vec<BTreeSet<_>> =
                held.pairs().into_iter().map(BTreeSet::from_iter).collect();
            let out: Vec<_> =
                (0..entrants).filter(|e| !pairs.iter().any(|p| p.contains(e))).collect();
            assert!(
                out.len() == 1 && waited.insert(out[0]),
                "{out:?} of {entrants}, after {waited:?}"
            );
            assert!(pairs.iter().all(|pair| !before.contains(pair)), "{pairs:?} after {before:?}");
            before = pairs;
            held.end_all(lowest_wins);
            held.wait(250);
        }
    }
}

#[test]
fn an_arena_pays_for_streaks_and_for_a_draw_only_if_both_finished() {
    let mut held = arena(2);
    let (draw, left) = (finished_in(5), Merit::Forfeited { at_ms: std::cmp::Reverse(5) });
    let mut points = Vec::new();
    for level in [None, None, None, None, Some(draw), None, Some(left)] {
        held.end_all(|entrant| level.unwrap_or(lowest_wins(entrant)));
        points.push(held.table()[0].1);
        held.wait(2_000);
    }
    assert_eq!((points, held.table()[1]), (vec![2, 4, 8, 12, 13, 15, 15], (1, 1)));
}

#[test]
fn a_level_pair_races_once_more_and_then_the_better_seed_goes_on() {
    let mut held = Held::started(json!([{"format": "knockout"}]), 2);
    for _ in 0..2 {
        assert_eq!(held.pairs(), [[0, 1]]);
        held.end_all(|_| finished_in(5));
    }
    assert_eq!(held.event.phase(), EventPhase::Finished);
    assert_eq!(held.event.view(None).brackets[0].rounds[0][0].winner, Some(id(0)));
}

#[test]
fn a_best_of_three_ends_at_two_wins() {
    for winners in [&[1, 1][..], &[1, 0, 1]] {
        let mut held = Held::started(json!([{"format": "knockout", "best_of": 3}]), 2);
        for winner in winners {
            assert_eq!(held.event.phase(), EventPhase::Running);
            held.end_all(|entrant| finished_in(if entrant == *winner { 1 } else { 2 }));
        }
        assert_eq!((held.event.phase(), held.table()[0].0), (EventPhase::Finished, 1));
    }
}

#[test]
fn a_weekly_event_keeps_its_hour_when_the_clocks_change() {
    let at = |text: &str| Time::from(text.parse::<jiff::Timestamp>().unwrap());
    let (friday, stages) = (at("2027-03-26T15:00:00Z"), json!([{"format": "series", "races": 1}]));
    let wish = json!({"stages": stages, "weekly": true, "starts_at_ms": friday.0});
    let mut held = Held::open(wish, 2, friday);
    held.end_all(lowest_wins);
    assert_eq!(held.event.successor().unwrap().starts_at, Some(at("2027-04-02T14:00:00Z")));
}

/// Whatever people do, each race counts at most once, the event ends, and its journal gives it again.
#[test]
fn any_event_ends_and_counts_each_race_once() {
    for seed in 0..200_u8 {
        let mut entropy = Entropy::new([seed; 32]);
        let mut dice = |sides: usize| entropy.number() as usize % sides;
        let formats = [
            json!({"format": "series", "races": 3}),
            json!({"format": "knockout", "top": 2 + dice(6), "best_of": 1 + 2 * dice(2)}),
            json!({"format": "arena", "duration_ms": 9_000}),
        ];
        let stages: Vec<_> = (0..=dice(3)).map(|_| formats[dice(3)].clone()).collect();
        let (mut held, mut raced) = (Held::started(json!(stages), 2 + dice(8)), BTreeMap::new());
        for step in 0.. {
            assert!(step < 2_000, "seed {seed} never ends");
            if held.event.phase() == EventPhase::Finished {
                break;
            }
            let (someone, heats) = (id(dice(12)), Vec::from_iter(held.heats().into_values()));
            let organise = |action| Request::Organise(id(ORGANISER), action);
            let latest = WhichRound { stage: dice(3) as u32, round: dice(3) as u32 };
            match dice(if step < 100 { 14 } else { 6 }) {
                0..4 if !heats.is_empty() => {
                    let (race, mut present) = (&heats[dice(heats.len())], Vec::new());
                    held.end(race, |entrant| match dice(5) {
                        0 => Merit::Absent,
                        time_ms => {
                            present.push(entrant);
                            finished_in(time_ms as u64)
                        }
                    });
                    held.end(race, |_| unreachable!("a heat that has ended has no racers"));
                    raced.insert(race.clone(), present);
                }
                0..5 => held.wait(500),
                5 => held.ask(organise(Action::Resume)),
                6 => held.ask(organise(Action::Pause)),
                7 | 8 => held.ask(Request::Enter(someone)),
                9 => held.ask(Request::Leave(someone)),
                10 => held.ask(organise(Action::Remove(someone))),
                11 => held.ask(organise(Action::Readmit(someone))),
                _ => held.ask(organise(Action::Void(latest))),
            }
        }
        let view = held.event.view(None);
        for row in &view.standings {
            let own = view.races.iter().filter(|race| raced[&race.race].contains(&number(&row.id)));
            assert_eq!(row.races as usize, own.count(), "seed {seed}, {}", row.id);
        }
        assert_eq!(Tournament::replay(&held.journal).as_ref(), Ok(&held.event), "seed {seed}");
    }
}
