//! Boards whose par is known from an uncapped breadth-first search.

use decant_engine::{Game, Puzzle};
use decant_solver::{Limits, can_win, solve};
use serde_json::Value;

use crate::oracle;

/// Each board with its par, or `None` if it is unsolvable.
pub(crate) fn vectors() -> Vec<(Puzzle, Option<u32>)> {
    let vectors: Vec<Value> = serde_json::from_str(include_str!("par-vectors.json")).unwrap();
    let parse = |vector: Value| {
        let par = serde_json::from_value(vector["optimal"].clone()).unwrap();
        (serde_json::from_value(vector).unwrap(), par)
    };
    vectors.into_iter().map(parse).collect()
}

#[test]
fn all_295_boards_get_their_exact_par() {
    let vectors = vectors();
    assert_eq!(vectors.len(), 295);
    for (puzzle, par) in vectors {
        let solution = solve(&puzzle, &Limits::default()).into_result().unwrap();
        assert_eq!(solution.as_ref().map(|line| line.distance()), par, "{puzzle:?}");
        let game = Game::new(puzzle);
        assert_eq!(can_win(&game, &Limits::default()), Ok(par.is_some()), "{game:?}");
        assert!(solution.is_none_or(|line| oracle::wins(&game, line.pours())), "{game:?}");
    }
}
