//! Puzzles under gravity. Each function draws one candidate, and gives it if it fits.

use decant_engine::blocks::{Clear, Goal, Match, Piece, Puzzle, Rules};

use super::forms::{self, LARGE, Mask, SIDE, SMALL};
use super::sketch::{Sketch, choose};
use super::{Deal, Demands};
use crate::dice::Dice;

/// With fewer moves that complete a line, Clear in one could be guessed.
const MIN_CHOICES: usize = 5;

/// Several moves complete a line. After exactly one of them, what falls clears the board.
pub(super) fn clear_in_one(dice: &mut Dice) -> Option<Deal> {
    let mut sketch = Sketch::new(dice);
    let full = forms::row(dice.within(2..=SIDE - 1));
    // With as many blocks in every column, all that falls makes full rows.
    for col in 0..SIDE {
        sketch.blocks |=
            full | choose(forms::column(col) & !(full | forms::row(0) | forms::row(1)), 3, dice);
    }
    sketch.lift_from(&[full], &LARGE, dice)?;
    let filled = sketch.filled();
    let completing = |form: forms::Form| {
        let completes = |at: Mask| forms::lines().any(|line| line & !(filled | at) == 0);
        form.places(!filled).filter(|&at| completes(at)).count()
    };
    let tempting = forms::USUAL.iter().chain(&*LARGE).copied().filter(|&form| completing(form) > 0);
    sketch.add_decoys(4, &tempting.collect::<Vec<_>>(), dice);
    let choices: usize = sketch.pieces.iter().map(|&form| completing(form)).sum();
    (choices >= MIN_CHOICES).then_some(())?;

    let mut rules = Rules::default();
    (rules.gravity, rules.move_limit) = (true, Some(1));
    let puzzle = sketch.shuffled(rules, dice)?;
    let start = puzzle.start();
    let wins = puzzle.legal_moves(&start).filter(|&place| {
        let mut position = start.clone();
        puzzle.play(&mut position, place).is_ok() && puzzle.is_won(&position)
    });
    (wins.count() == 1).then_some(())?;
    Demands { careless: 0..=25, ..Demands::daily(1..=1) }.check(puzzle)
}

/// Stacks of four colours, in which a move that another has prepared sets off a long cascade.
pub(super) fn chain_reaction(dice: &mut Dice) -> Option<Deal> {
    const RUN: usize = 3;
    let mut sketch = Sketch::new(dice);
    let colors = sketch.palette.get(..4)?.to_vec();
    sketch.painted = colors.iter().map(|&color| (0, color)).collect();
    for col in 0..SIDE {
        for row in (SIDE - dice.within(3..=5)..SIDE).rev() {
            let cell = forms::cell((row, col));
            // The stacks grow upwards and rightwards, so a run could only end here.
            let below = cell << SIDE | cell << (2 * SIDE);
            let left = (cell >> 1 | cell >> 2) & forms::row(row);
            let runs =
                |mask: Mask| [below, left].iter().any(|pair| (pair & mask).count_ones() == 2);
            let allowed: Vec<usize> =
                (0..colors.len()).filter(|&at| !runs(sketch.painted[at].0)).collect();
            sketch.painted[dice.pick(&allowed)?].0 |= cell;
        }
    }
    let piece = |&color| Some(Piece::new(dice.pick(&SMALL)?.shape()?, color));
    let pieces = colors.iter().take(3).map(piece).collect::<Option<_>>()?;
    let mut rules = Rules::default();
    rules.clear = Clear::Match(Match { len: RUN, diagonal: false });
    (rules.gravity, rules.goal) = (true, Goal::Waves(dice.within(3..=4) as u32));
    Demands::daily(2..=2).check(Puzzle::new(sketch.board()?, pieces, rules).ok()?)
}
