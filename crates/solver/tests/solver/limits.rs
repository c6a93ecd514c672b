//! A stopped search says so, and never passes for a proof.

use std::thread;

use decant_engine::{Game, Puzzle};
use decant_solver::{Limit, Limits, Outcome, Recipe, can_win, deal, pours_to_take_back, solve};

use crate::vectors::vectors;

/// A board whose search would outlast any test: a combo of all 16 colours, with room to wander.
fn endless() -> Puzzle {
    let roomy = deal(&Recipe::classic(16, 8).unwrap(), "endless").unwrap().puzzle;
    let mut rules = roomy.rules().clone();
    rules.combo = Some(16);
    Puzzle::new(roomy.capacity(), roomy.board().clone(), rules).unwrap()
}

#[test]
fn an_unsolvable_board_is_proven_so_in_a_fiftieth_of_the_default_limit() {
    let limits = Limits::default().with_max_states(Limits::default().max_states / 50);
    let lost: Vec<_> = vectors().into_iter().filter(|(_, par)| par.is_none()).collect();
    assert!(lost.len() > 50);
    for (puzzle, _) in lost {
        assert_eq!(solve(&puzzle, &limits), Outcome::Unsolvable);
    }
}

#[test]
fn a_limit_is_never_taken_for_an_answer() {
    for (puzzle, _) in vectors() {
        let ample = Limits::default();
        let answer = solve(&puzzle, &ample);
        let needed = ample.progress.states();
        assert_eq!(solve(&puzzle, &Limits::default().with_max_states(needed)), answer);
        let short = Limits::default().with_max_states(needed - 1);
        assert_eq!(solve(&puzzle, &short), Outcome::LimitReached(Limit::States));
    }
}

#[test]
fn the_heap_stays_within_the_bound_on_memory() {
    let puzzle = endless();
    for mib in [1, 3, 7, 20] {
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
    let (puzzle, limits) = (endless(), Limits::default());
    thread::scope(|scope| {
        let search = scope.spawn(|| solve(&puzzle, &limits));
        while limits.progress.states() == 0 {
            thread::yield_now();
        }
        limits.cancel.cancel();
        assert_eq!(search.join().unwrap(), Outcome::LimitReached(Limit::Cancelled));
    });
    assert!(limits.progress.at_least() > 40);
}

#[test]
fn the_cheaper_questions_keep_to_the_limits_too() {
    let (game, limits) = (Game::new(endless()), Limits::default().with_max_states(20));
    assert_eq!(can_win(&game, &limits), Err(Limit::States.into()));
    assert_eq!(pours_to_take_back(&game, &limits), Err(Limit::States.into()));
}
