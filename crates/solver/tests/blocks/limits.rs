//! A stopped search says so, and never passes for a proof.

use std::thread;

use decant_engine::blocks::{Game, Puzzle};
use decant_solver::blocks::{Outcome, hint, solve};
use decant_solver::{Limit, Limits};
use serde_json::json;

use crate::puzzles::puzzle;
use crate::vectors::{UNDER_EVERY_RULE, vectors};

/// A puzzle whose search would outlast any test: no bound knows that the cascade is too long.
fn endless() -> Puzzle {
    let rules = json!({"clear": {"match": 9}, "gravity": true, "goal": {"waves": 9}});
    puzzle(
        &["0123456789", "abcdef0123", "..........", "..........", ".........."],
        &["x"; 32],
        rules,
    )
}

#[test]
fn a_limit_is_never_taken_for_an_answer() {
    for (puzzle, _) in vectors(UNDER_EVERY_RULE) {
        let ample = Limits::default();
        let answer = solve(&puzzle, &ample);
        let needed = ample.progress.states();
        assert_eq!(solve(&puzzle, &Limits::default().with_max_states(needed)), answer);
        if let Some(fewer) = needed.checked_sub(1) {
            let short = Limits::default().with_max_states(fewer);
            assert_eq!(solve(&puzzle, &short), Outcome::LimitReached(Limit::States));
        }
    }
}

#[test]
fn the_heap_stays_within_the_bound_on_memory() {
    let puzzle = endless();
    for mib in [1, 3, 7] {
        let limits = Limits::default().with_max_memory(mib << 20);
        let heap = allocation_counter::measure(|| {
            assert_eq!(solve(&puzzle, &limits), Outcome::LimitReached(Limit::Memory));
        });
        let allowed = limits.max_memory as u64;
        assert!((allowed / 4..=allowed).contains(&heap.bytes_max), "{mib} MiB: {heap:?}");
    }
}

#[test]
fn another_thread_sees_progress_and_cancels() {
    let (puzzle, limits) = (endless(), Limits::default().with_max_states(u64::MAX));
    thread::scope(|scope| {
        let search = scope.spawn(|| solve(&puzzle, &limits));
        while limits.progress.states() == 0 {
            thread::yield_now();
        }
        limits.cancel.cancel();
        assert_eq!(search.join().unwrap(), Outcome::LimitReached(Limit::Cancelled));
    });
    assert!(limits.progress.at_least() > 1);
}

#[test]
fn a_hint_keeps_to_the_limits_too() {
    let limits = Limits::default().with_max_states(100);
    assert_eq!(hint(&Game::new(endless()), &limits), Err(Limit::States));
}
