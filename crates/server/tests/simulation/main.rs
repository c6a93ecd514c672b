//! Real nodes, sessions, matchmaking and settlement under seeded faults, in virtual time.
//!
//! `SEEDS=0..10000` picks the seeds, and `SEEDS=17` runs one and prints all that happens in it.

mod audit;
mod client;
mod cluster;
mod deletion;
mod events;
mod janitor;
mod network;
mod pauses;
mod requests;
mod run;
mod settlement;
mod store;
mod storm;
mod weather;

use std::num::NonZero;
use std::ops::Range;
use std::sync::Mutex;

use run::{Options, Report, run};
use weather::lock;

const SOUND: Options = Options { fencing: true, verbose: false, event: false };

fn seeds(usual: u64) -> Range<u64> {
    let Ok(text) = std::env::var("SEEDS") else { return 0..usual };
    let number = |text: &str| text.parse::<u64>().expect("SEEDS is a number, or FROM..TO");
    match text.split_once("..") {
        Some((from, to)) => number(from)..number(to),
        None => number(&text)..number(&text) + 1,
    }
}

/// Runs seeds on every processor.
fn run_all(seeds: Range<u64>, options: Options) -> Vec<Report> {
    let (seeds, reports) = (Mutex::new(seeds), Mutex::new(Vec::new()));
    let next = || lock(&seeds).next();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| {
                while let Some(seed) = next() {
                    let report = std::panic::catch_unwind(|| run(seed, options));
                    let report = report.unwrap_or_else(|_| panic!("seed {seed} panicked"));
                    if let Some(first) = report.violations.first() {
                        println!("seed {seed} failed: {first:.400}");
                    }
                    lock(&reports).push(report);
                }
            });
        }
    });
    std::mem::take(&mut lock(&reports))
}

#[test]
fn every_promise_holds_through_faults() {
    check(seeds(300), SOUND);
}

#[test]
fn an_events_standings_follow_from_its_replays_through_faults() {
    check(seeds(60), Options { event: true, ..SOUND });
}

fn check(seeds: Range<u64>, options: Options) {
    let verbose = seeds.clone().count() == 1;
    let reports = run_all(seeds, Options { verbose, ..options });
    let total = |count: fn(&Report) -> usize| reports.iter().map(count).sum::<usize>();
    let (seats, acknowledged) = (total(|report| report.seats), total(|report| report.acknowledged));
    println!(
        "{} seeds, {seats} seats in races, {acknowledged} commands acknowledged",
        reports.len()
    );
    let failed = total(|report| usize::from(!report.violations.is_empty()));
    assert_eq!(failed, 0, "seeds failed: see what happens in one with `scripts/simulate SEED`");
    assert!(verbose || acknowledged > 20 * reports.len(), "the faults left too little to check");
}

#[test]
fn a_seed_repeats_exactly() {
    let first: Vec<_> = (0..8).map(|seed| run(seed, SOUND)).collect();
    let again: Vec<_> = (0..8).map(|seed| run(seed, SOUND)).collect();
    assert_eq!(first, again);
    assert_ne!(first[0].fingerprint, first[1].fingerprint);
}

#[test]
fn without_fencing_acknowledged_pours_are_lost() {
    let unfenced = Options { fencing: false, ..SOUND };
    let loses =
        |seed: &u64| run(*seed, unfenced).violations.iter().any(|v| v.contains("lost a pour"));
    let seed = (0..300).find(loses).expect("the simulation can't tell that fencing is gone");
    println!("seed {seed} loses a pour without fencing");
    assert_eq!(run(seed, SOUND).violations, [""; 0], "it fails with fencing too");
}
