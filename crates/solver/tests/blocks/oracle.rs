//! A plain breadth-first search over the engine, with no pruning. The benchmark uses it too.

use std::collections::HashSet;

use decant_engine::blocks::Game;

/// The search reached its cap.
#[derive(Debug)]
pub(crate) struct GaveUp;

/// The fewest moves that win a game that isn't won, storing at most `cap` positions, and how many
/// moves it tried.
pub(crate) fn distance(game: &Game, cap: usize) -> Result<(Option<usize>, u64), GaveUp> {
    let puzzle = game.puzzle();
    let (mut layer, mut stored, mut tried) = (vec![game.position().clone()], 0, 0);
    let most = game.moves_left().map_or(puzzle.pieces().len(), |left| left as usize);
    for moves in 1..=most {
        // Each move takes a piece, so a position can recur only within its layer.
        let (mut seen, mut next) = (HashSet::new(), Vec::new());
        for position in &layer {
            for place in puzzle.legal_moves(position) {
                let mut after = position.clone();
                puzzle.play(&mut after, place).expect("the move is legal");
                tried += 1;
                if puzzle.is_won(&after) {
                    return Ok((Some(moves), tried));
                }
                if moves < most && !after.tray.is_empty() && seen.insert(after.clone()) {
                    next.push(after);
                    stored += 1;
                }
            }
            if stored > cap {
                return Err(GaveUp);
            }
        }
        layer = next;
    }
    Ok((None, tried))
}
