//! The difficulty estimate: how often careless play wins.

use decant_engine::{Difficulty, Puzzle};

use crate::dice::Dice;
use crate::tubes::search::{Model, Move, Space, Stacks};

/// Enough for a standard error of at most 1.6 percentage points.
const PLAYOUTS: u32 = 1000;

/// How often a careless player wins a puzzle.
///
/// That player never looks ahead and never undoes. It picks at random among the pours that make
/// progress, or among all pours when none does, and gives up at twice par or at the move limit.
/// So this measures how easy it is to go wrong, not how long the puzzle is. It has not been
/// checked against people, and it can't tell apart puzzles that are never won this way.
///
/// ```
/// use decant_engine::Difficulty;
/// use decant_solver::deal_level;
///
/// let (first, late) = (deal_level(1)?.difficulty(), deal_level(250)?.difficulty());
/// assert!(first.wins > late.wins);
/// assert_eq!((first.rating(), late.rating()), (Difficulty::Easy, Difficulty::Expert));
/// # Ok::<(), decant_solver::DealError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Estimate {
    /// How many games were played.
    pub playouts: u32,
    /// How many of them were won.
    pub wins: u32,
}

impl Estimate {
    /// Easy if at least half of the games were won, medium from 15%, hard from 2%, else expert.
    pub fn rating(&self) -> Difficulty {
        match (u64::from(self.wins) * 100).checked_div(self.playouts.into()) {
            Some(50..) => Difficulty::Easy,
            Some(15..) => Difficulty::Medium,
            Some(2..) => Difficulty::Hard,
            _ => Difficulty::Expert,
        }
    }

    /// For any puzzle of tubes whose par is known.
    pub fn of(puzzle: &Puzzle, par: u32) -> Self {
        // Every dealt puzzle has a model, but a deal's fields can be changed.
        let Some(model) = Model::of(puzzle, &puzzle.start()) else {
            return Self { playouts: 0, wins: 0 };
        };
        let patience = puzzle.rules().move_limit.unwrap_or(u32::MAX).min(2 * par);
        let wins = match &model {
            Model::Numbered(space) => wins(space, patience),
            Model::Packed(space) => wins(space, patience),
            Model::Lost => 0,
        };
        Self { playouts: PLAYOUTS, wins }
    }
}

fn wins(space: &Space<impl Stacks>, patience: u32) -> u32 {
    let (mut dice, mut moves) = (Dice::new("estimate", &[]), Vec::new());
    (0..PLAYOUTS).filter(|_| play_out(space, patience, &mut moves, &mut dice)).count() as u32
}

fn play_out<S: Stacks>(
    space: &Space<S>,
    patience: u32,
    moves: &mut Vec<Move<S::Id>>,
    dice: &mut Dice,
) -> bool {
    let mut state = space.start();
    let mut bound = space.bound(&state);
    for left in (0..patience).rev() {
        space.moves(&state, moves);
        if moves.iter().any(|step| step.waste == 0) {
            moves.retain(|step| step.waste == 0);
        }
        let Some(step) = dice.pick(moves) else { break };
        (state, bound) = (state.after(&step), step.bound_after(bound));
        if bound == 0 && space.is_goal(&state) {
            return true;
        }
        if bound > left {
            break;
        }
    }
    false
}
