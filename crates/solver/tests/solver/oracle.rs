//! The slow, sure answers: the engine alone, with no bound, no symmetry and no pruning.

use std::collections::HashSet;

use decant_engine::{Game, Pour};

/// The fewest pours that win from here, by breadth-first search.
pub(crate) fn distance(game: &Game) -> Option<u32> {
    let puzzle = game.puzzle();
    let left = puzzle.rules().move_limit.map_or(u32::MAX, |limit| limit - game.pours());
    let mut seen = HashSet::from([game.position().clone()]);
    let mut layer = vec![game.position().clone()];
    for depth in 0..=left {
        if layer.is_empty() {
            break;
        }
        if layer.iter().any(|position| puzzle.is_won(position)) {
            return Some(depth);
        }
        let mut next = Vec::new();
        for position in &layer {
            for legal in puzzle.legal_pours(position) {
                let mut child = position.clone();
                puzzle.play(&mut child, legal.pour).unwrap();
                if seen.insert(child.clone()) {
                    next.push(child);
                }
            }
        }
        layer = next;
    }
    None
}

/// Whether the engine accepts every pour, and then calls the game won.
pub(crate) fn wins(game: &Game, pours: &[Pour]) -> bool {
    let mut game = game.clone();
    pours.iter().all(|&pour| game.pour(pour).is_ok()) && game.is_won()
}
