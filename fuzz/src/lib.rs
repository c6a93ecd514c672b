//! What must hold for any puzzle that gets past a reader, whichever reader it was.

use decant_engine::{Game, Puzzle};
use decant_protocol::PuzzleData;
use decant_solver::{Limits, Outcome, can_win, solve};

/// Enough to solve small boards, in about a millisecond.
pub fn tight_limits() -> Limits {
    Limits::default().with_max_states(2_000).with_max_memory(1 << 20)
}

/// It survives the wire, the solver's two searches agree on it, and the engine accepts its solution.
pub fn check_puzzle(puzzle: &Puzzle) {
    let sent = serde_json::to_string(&PuzzleData::new(puzzle, None)).unwrap();
    let received: PuzzleData = decant_protocol::decode(&sent).unwrap();
    assert_eq!(received.to_puzzle().as_ref(), Ok(puzzle));

    let mut game = Game::new(puzzle.clone());
    let winnable = can_win(&game, &tight_limits());
    match solve(puzzle, &tight_limits()) {
        Outcome::Solved(solution) => {
            assert_ne!(winnable, Ok(false));
            for pour in solution.pours() {
                game.pour(*pour).unwrap();
            }
            assert!(game.is_won());
            assert_eq!(game.score(solution.distance(), 0).stars, 3);
        }
        Outcome::Unsolvable => assert_ne!(winnable, Ok(true)),
        Outcome::LimitReached(_) | Outcome::ColorsUnknown => {}
    }
}
