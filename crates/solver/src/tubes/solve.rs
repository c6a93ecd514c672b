//! The questions that can be put to the solver.

use std::collections::HashSet;

use decant_engine::{Game, Puzzle};

use crate::limits::Budget;
use crate::tubes::search::Model;
use crate::{Limits, Outcome, Solution, Undecided};

/// Finds a shortest solution of a puzzle, or proves that there is none.
///
/// With hidden colours, it is the shortest for a player who knows them.
///
/// ```
/// use decant_engine::{Board, Puzzle, Rules};
/// use decant_solver::{Limits, Outcome, solve};
///
/// let board = Board::from_colors(&[vec![0, 1], vec![1, 0], vec![]])?;
/// let puzzle = Puzzle::new(2, board, Rules::default())?;
/// let Outcome::Solved(solution) = solve(&puzzle, &Limits::default()) else { panic!() };
/// assert_eq!(solution.distance(), 3);
/// # Ok::<(), decant_engine::InvalidPuzzle>(())
/// ```
pub fn solve(puzzle: &Puzzle, limits: &Limits) -> Outcome {
    solve_from(&Game::new(puzzle.clone()), limits)
}

/// Finds a shortest way to finish a game without undo, in the pours that its move limit leaves.
///
/// The [crate's example](crate) uses it.
pub fn solve_from(game: &Game, limits: &Limits) -> Outcome {
    let Some(model) = Model::of(game.puzzle(), game.position()) else {
        return Outcome::ColorsUnknown;
    };
    match model.shortest(pours_left(game), &mut Budget::new(limits)) {
        Ok(Some(pours)) => Outcome::Solved(Solution(pours)),
        Ok(None) => Outcome::Unsolvable,
        Err(limit) => Outcome::LimitReached(limit),
    }
}

/// Whether a game can still be won without undo. It is as sure as [`solve_from`], and cheaper.
///
/// ```
/// use decant_engine::Game;
/// use decant_solver::{Limits, can_win, deal_level};
///
/// assert!(can_win(&Game::new(deal_level(40)?.puzzle), &Limits::default())?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn can_win(game: &Game, limits: &Limits) -> Result<bool, Undecided> {
    is_winnable(game, &mut Budget::new(limits))
}

/// The fewest undos after which a game can be won: 0 if it can be now, and `None` if no number
/// will do, as when too few pours are left under a move limit.
///
/// The limits cover the whole call, not each position that it tries.
///
/// ```
/// use decant_engine::{Board, Game, Pour, Puzzle, Rules};
/// use decant_solver::{Limits, pours_to_take_back};
///
/// let board = Board::from_colors(&[vec![2, 0, 1], vec![1, 0, 0], vec![2, 1, 2], vec![]])?;
/// let mut game = Game::new(Puzzle::new(3, board, Rules::default())?);
/// game.pour(Pour::new(0, 3))?;
/// game.pour(Pour::new(1, 0))?;
/// assert_eq!(pours_to_take_back(&game, &Limits::default())?, Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn pours_to_take_back(game: &Game, limits: &Limits) -> Result<Option<u32>, Undecided> {
    let mut budget = Budget::new(limits);
    let mut game = game.clone();
    let mut lost = HashSet::new();
    let mut undos = 0;
    // One by one: a move limit or an uncovered unit can spoil the order that bisecting needs.
    loop {
        if lost.insert(game.position().clone()) && is_winnable(&game, &mut budget)? {
            return Ok(Some(undos));
        }
        if game.undo().is_err() {
            return Ok(None);
        }
        undos += 1;
    }
}

fn is_winnable(game: &Game, budget: &mut Budget) -> Result<bool, Undecided> {
    let model = Model::of(game.puzzle(), game.position()).ok_or(Undecided::ColorsUnknown)?;
    let line = match pours_left(game) {
        // Under a move limit, length matters.
        left @ Some(_) => model.shortest(left, budget),
        None => model.any(budget),
    };
    Ok(line?.is_some())
}

fn pours_left(game: &Game) -> Option<u32> {
    game.puzzle().rules().move_limit.map(|limit| limit.saturating_sub(game.pours()))
}
