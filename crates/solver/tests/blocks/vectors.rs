//! Pars that were worked out elsewhere, and facts about tilings that are well known.

use decant_engine::blocks::{Game, Puzzle};
use decant_solver::Limits;
use decant_solver::blocks::solve;
use serde_json::{Value, json};

use crate::puzzles::{puzzle, wins};

pub(crate) fn vectors(text: &str) -> Vec<(Puzzle, Option<usize>)> {
    let read = |mut vector: Value| {
        let par = vector["par"].as_u64().map(|par| par as usize);
        (serde_json::from_value(vector["puzzle"].take()).unwrap(), par)
    };
    serde_json::from_str::<Vec<Value>>(text).unwrap().into_iter().map(read).collect()
}

pub(crate) const UNDER_EVERY_RULE: &str = include_str!("block-vectors.json");

fn par(puzzle: &Puzzle) -> Option<usize> {
    let moves = solve(puzzle, &Limits::default()).into_result().unwrap()?;
    assert!(wins(&Game::new(puzzle.clone()), &moves), "{}", json!(puzzle));
    Some(moves.len())
}

fn check(text: &str, count: usize) {
    let vectors = vectors(text);
    assert_eq!(vectors.len(), count);
    for (puzzle, expected) in vectors {
        assert_eq!(par(&puzzle), expected, "{}", json!(puzzle));
    }
}

#[test]
fn par_matches_the_vectors_under_every_rule() {
    check(UNDER_EVERY_RULE, 124);
}

/// `scripts/tiling-vectors` writes these with the exact-cover solver `xcover`.
#[test]
fn par_for_fill_matches_an_outside_exact_cover_solver() {
    check(include_str!("tiling-vectors.json"), 120);
}

/// An 8 by 8 grid less some cells, to fill with that many of a piece lying down and standing up.
fn chessboard(less: &[(usize, usize)], pieces: [(&str, usize); 2]) -> Puzzle {
    let row = |row| (0..8).map(|col| if less.contains(&(row, col)) { '#' } else { '.' }).collect();
    let shapes = pieces.iter().flat_map(|&(shape, count)| vec![shape; count]);
    let rules = json!({"clear": "none", "goal": "fill"});
    puzzle(&(0..8).map(row).collect::<Vec<String>>(), &shapes.collect::<Vec<_>>(), rules)
}

#[test]
fn dominoes_fill_a_chessboard_less_two_cells_only_if_those_differ_in_colour() {
    let dominoes = [("xx", 16), ("x/x", 16)];
    for other in [(7, 7), (3, 5), (0, 7), (4, 3)] {
        let expected = ((other.0 + other.1) % 2 == 1).then_some(31);
        assert_eq!(par(&chessboard(&[(0, 0), other], dominoes)), expected, "{other:?}");
    }
}

#[test]
fn straight_trominoes_fill_a_chessboard_less_one_cell_only_at_four_places() {
    for cell in [(2, 2), (2, 5), (5, 2), (5, 5), (0, 0), (3, 3), (2, 3), (7, 4)] {
        let expected = matches!(cell, (2 | 5, 2 | 5)).then_some(21);
        assert_eq!(par(&chessboard(&[cell], [("xxx", 16), ("x/x/x", 16)])), expected, "{cell:?}");
    }
}

#[test]
fn a_start_that_meets_the_goal_still_takes_a_move() {
    assert_eq!(par(&puzzle(&["..."; 3], &["xx", "x"], json!({}))), Some(2));
    assert_eq!(par(&puzzle(&["..."; 3], &["x"], json!({"goal": "stars"}))), Some(1));
}
