//! The solver's answers are those of a plain breadth-first search over the engine.

use std::collections::HashSet;
use std::mem::discriminant;

use decant_engine::blocks::{Clear, Game, Goal};
use decant_solver::Limits;
use decant_solver::blocks::{deal, solve_from};

use crate::oracle;
use crate::puzzles::{Random, recipes, seeds, wins};

/// Positions after which the oracle gives up on a puzzle, which keeps the tests quick.
pub(crate) const CAP: usize = 1500;

/// The distance that both find, unless the oracle gives up.
fn agreed_distance(game: &Game, seed: u64) -> Option<Option<usize>> {
    let solution = solve_from(game, &Limits::default()).into_result().unwrap();
    let case = || format!("seed {seed}: {} {:?}", serde_json::json!(game.puzzle()), game.line());
    assert!(solution.as_ref().is_none_or(|moves| wins(game, moves)), "{}", case());
    let (distance, _) = oracle::distance(game, CAP).ok()?;
    assert_eq!(solution.map(|moves| moves.len()), distance, "{}", case());
    Some(distance)
}

#[test]
fn par_is_exact_under_any_mixture_of_rules() {
    let (mut solved, mut unsolvable) = (HashSet::new(), 0);
    for seed in seeds(4000) {
        let puzzle = Random::new(seed).puzzle();
        let rules = puzzle.rules().clone();
        match agreed_distance(&Game::new(puzzle), seed) {
            Some(Some(2..)) => {
                _ = solved.insert((discriminant(&rules.clear), discriminant(&rules.goal)))
            }
            Some(None) => unsolvable += 1,
            _ => {}
        }
    }
    // All but `fill` under lines, all but `stars` under match, and two goals under none.
    assert!(solved.len() >= 14 && unsolvable > 500, "{solved:?}, {unsolvable}");
}

/// These are the rules under which the search skips the most.
#[test]
fn par_is_exact_for_full_lines_with_every_piece_in_hand() {
    let mut long = 0;
    for seed in seeds(1500) {
        let puzzle = Random::new(!seed).puzzle();
        let mut rules = puzzle.rules().clone();
        (rules.clear, rules.gravity, rules.slots, rules.move_limit) =
            (Clear::Lines, false, None, None);
        rules.goal = match rules.goal {
            Goal::Fill | Goal::Waves(_) => Goal::Clear,
            goal => goal,
        };
        let distance = agreed_distance(&Game::new(puzzle.with_rules(rules).unwrap()), seed);
        long += usize::from(distance.flatten() >= Some(3));
    }
    assert!(long > 100, "{long}");
}

#[test]
fn the_distance_is_exact_after_moves_and_undos() {
    let mut solved = 0;
    for seed in seeds(3000) {
        let mut random = Random::new(seed << 32);
        let mut game = Game::new(random.puzzle());
        random.wander(&mut game, 2);
        if seed % 2 == 0 {
            _ = game.undo();
        }
        solved += usize::from(agreed_distance(&game, seed).flatten().is_some());
    }
    assert!(solved > 300, "{solved}");
}

#[test]
fn the_distance_is_exact_near_the_end_of_each_kind_of_deal() {
    for recipe in recipes() {
        let deal = deal(recipe, "oracle").unwrap();
        let left = deal.solution.len().min(2);
        let line = &deal.solution[..deal.solution.len() - left];
        let game = Game::resume(deal.puzzle, line, 0).unwrap();
        assert_eq!(oracle::distance(&game, usize::MAX).unwrap().0, Some(left), "{recipe:?}");
    }
}
