//! What must hold for any puzzle that gets past a reader, whichever reader it was.

use decant_engine::{Game, blocks};
use decant_game::games::Puzzle;
use decant_protocol::PuzzleData;
use decant_solver::blocks::{hint, hint_knowing};
use decant_solver::{Limits, Outcome, can_win, solve};

/// Enough to solve small boards, in about a millisecond.
pub fn tight_limits() -> Limits {
    Limits::default().with_max_states(2_000).with_max_memory(1 << 20)
}

/// It survives the wire, the solver agrees with itself on it, and the engine accepts its solution.
pub fn check_puzzle(puzzle: &Puzzle) {
    let sent = serde_json::to_string(&puzzle.to_data(None)).unwrap();
    let received: PuzzleData = decant_protocol::decode(&sent).unwrap();
    assert_eq!(Puzzle::trusted(&received).as_ref(), Ok(puzzle));
    match puzzle {
        Puzzle::Tubes(puzzle) => check_tubes(puzzle),
        Puzzle::Blocks(puzzle) => check_blocks(puzzle),
    }
}

fn check_tubes(puzzle: &decant_engine::Puzzle) {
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

fn check_blocks(puzzle: &blocks::Puzzle) {
    let Ok(solution) = decant_solver::blocks::solve(puzzle, &tight_limits()).into_result() else {
        return;
    };
    if let Some(solution) = &solution {
        assert!(blocks::Game::resume(puzzle.clone(), solution, 0).unwrap().is_won());
    }
    let mut game = blocks::Game::new(puzzle.clone());
    let Some(stray) = puzzle.legal_moves(&puzzle.start()).last() else { return };
    game.place(stray).unwrap();
    assert!(solution.is_some() || !game.is_won());
    let known = hint_knowing(&game, &solution.unwrap_or_default(), &tight_limits());
    if let (Ok(known), Ok(searched)) = (known, hint(&game, &tight_limits())) {
        let distance = |hint: decant_solver::blocks::Hint| (hint.take_back, hint.moves_left);
        assert_eq!(known.map(distance), searched.map(distance));
    }
}
