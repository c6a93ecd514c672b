//! Prints the figures of `docs/performance.md` on matchmaking.
//!
//! `cargo run --release -p decant-game --example matchmaking`

use std::time::Instant;

use decant_game::Time;
use decant_game::matchmaker::{Matchmaker, Widening};
use decant_game::rating::Rating;
use decant_game::testing::{quantile, simulate, ticket, worst_error};

const SEED: u8 = 1;

fn main() {
    convergence();
    waits_and_gaps();
    growth();
}

fn convergence() {
    println!("| Race of | Lowest rank correlation of 5 seeds | Worst error in 10,000 races |");
    println!("| --- | --- | --- |");
    for size in 2..=50 {
        let run = |seed| simulate(1000, size, Widening::default(), seed).rank_correlation;
        let lowest = [1, 2, 3, 4, 5].map(run).into_iter().fold(1.0, f64::min);
        println!("| {size} | {lowest:.3} | {:.0} |", worst_error(size as usize, 10_000, SEED));
    }
}

fn waits_and_gaps() {
    let default = Widening::default();
    let policies = [
        ("anyone at once", Widening { anyone_after_ms: 0, ..default }),
        ("default", default),
        ("patient", Widening { first_spread: 5, spread_per_second: 10, anyone_after_ms: 60_000 }),
    ];
    println!("\n| Players | Widening | Wait (s) | Rating gap | Skill gap |");
    println!("| --- | --- | --- | --- | --- |");
    for players in [10, 1000, 100_000] {
        for (name, widening) in policies {
            let found = simulate(players, 2, widening, SEED);
            let pair = |list: &[f64], unit: f64, digits: usize| {
                let [median, high] = [0.5, 0.95].map(|share| quantile(list, share) / unit);
                format!("{median:.digits$} / {high:.digits$}")
            };
            println!(
                "| {players} | {name} | {} | {} | {} |",
                pair(&found.waits_ms, 1000.0, 2),
                pair(&found.rating_gaps, 1.0, 0),
                pair(&found.skill_gaps, 1.0, 0),
            );
        }
    }
}

fn growth() {
    println!("\n| Tickets waiting | Time per ticket, against the first row |\n| --- | --- |");
    let best = |length| (0..3).map(|_| seconds_per_ticket(length)).fold(f64::MAX, f64::min);
    let times = [1000, 10_000, 100_000].map(|length| (length, best(length)));
    for (length, time) in times {
        println!("| {length} | {:.2} |", time / times[0].1);
    }
}

/// The worst case: all wait at once, too far apart to be matched before the very end.
fn seconds_per_ticket(length: usize) -> f64 {
    let (mut queue, began) = (Matchmaker::default(), Instant::now());
    for number in 0..length {
        let rating = Rating { value: number as f64 * 10_000.0, ..Rating::default() };
        queue.add(Time(0), ticket(number, rating, 2));
    }
    while let Some(now) = queue.next_deadline() {
        while queue.poll(now).is_some() {}
    }
    assert_eq!(queue.waiting(), 0);
    began.elapsed().as_secs_f64() / length as f64
}
