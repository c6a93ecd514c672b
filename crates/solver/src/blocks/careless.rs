//! The difficulty estimate: how often a player who looks only one move ahead wins.

use decant_engine::blocks::{Clear, Goal, Puzzle};

use super::search::{Bits, Model, State};
use crate::Estimate;
use crate::dice::Dice;

/// Plays a puzzle carelessly `playouts` times. The first games of a longer run are the same.
pub fn estimate(puzzle: &Puzzle, playouts: u32) -> Estimate {
    let model = Model::new(puzzle);
    let start = model.state(&puzzle.start());
    let moves = puzzle.rules().move_limit.unwrap_or(u32::MAX);
    let mut dice = Dice::new("estimate", &[]);
    let wins = (0..playouts).filter(|_| play_out(&model, start, moves, &mut dice));
    Estimate { playouts, wins: wins.count() as u32 }
}

/// Wins at once if it can. Otherwise it prefers a move that lies wholly in inviting cells, then one
/// that sets off the most lines, and then one that fills the most inviting cells. Under gravity it
/// foresees no cascade, and only prefers a move that sets off a wave.
fn play_out(model: &Model, mut state: State, moves: u32, dice: &mut Dice) -> bool {
    let mut best = Vec::new();
    for _ in 0..moves {
        let (inviting, mut top) = (inviting(model, &state), (false, 0, 0));
        let first_gap = inviting & inviting.wrapping_neg();
        best.clear();
        for step in model.moves(&state) {
            let tidy = step.cells & !inviting == 0;
            let Some((next, lines)) = model.play(&state, &step) else { continue };
            if !model.gravity && model.is_goal(&next) {
                return true;
            }
            // A shape is filled from its top left corner on.
            let wanted = if model.builds() { first_gap } else { inviting };
            let appeal = match model.gravity {
                true => (false, lines.min(1), 0),
                false => (tidy, lines, (step.cells & wanted).count_ones()),
            };
            if appeal > top {
                top = appeal;
                best.clear();
            }
            if appeal == top {
                best.push(step);
            }
        }
        match dice.pick(&best).and_then(|step| model.play(&state, &step)) {
            Some((next, _)) if model.is_goal(&next) => return true,
            Some((next, _)) => state = next,
            None => break,
        }
    }
    false
}

/// The empty cells that look worth filling: those that a shape lacks, and those of lines that are
/// at least half full and hold something that must go.
fn inviting(model: &Model, state: &State) -> Bits {
    let (empty, kept) = (model.empty(state), model.kept(state));
    let to_go = match model.goal {
        Goal::Lines(_) | Goal::Waves(_) => state.filled,
        Goal::Stars => state.stars | state.walls,
        _ => model.unwanted(state),
    };
    let invites = |&line: &Bits| {
        line & to_go != 0
            && line & kept == 0
            && 2 * (line & empty).count_ones() <= line.count_ones()
    };
    let lines = match model.clear {
        Clear::Lines => model.lines.into_iter().filter(invites).fold(0, |all, line| all | line),
        Clear::Match(_) | Clear::None => 0,
    };
    (lines | model.target) & empty
}
