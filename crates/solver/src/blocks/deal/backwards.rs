//! Puzzles whose last board is fixed, made by playing backwards from it.
//!
//! Each function draws one candidate, and gives it if it fits.

use decant_engine::Difficulty;
use decant_engine::blocks::{Clear, Goal, Rules};

use super::forms::{self, Form, LARGE, Mask, SIDE, SMALL, USUAL, neighbours};
use super::sketch::{Band, Sketch, choose, scatter};
use super::{Deal, Demands, RACE_STATES, WEEKLY_STATES};
use crate::dice::Dice;

/// The weekly's hand.
const HAND: usize = 3;

/// The game to play backwards from a clear board.
#[derive(Clone, Copy)]
struct Outline {
    moves: usize,
    /// How many of the moves clear lines.
    waves: usize,
    /// The fewest blocks at the start. A nearly empty board gives a person nothing to go on, and a
    /// search too much room.
    blocks: u32,
    /// The most walls that one wave cracks.
    walls: u32,
}

pub(super) fn race(difficulty: Difficulty, dice: &mut Dice) -> Option<Deal> {
    let (moves, waves, blocks, decoys, careless) = match difficulty {
        Difficulty::Easy => (3, 2, 9, 1, 50..=100),
        Difficulty::Medium => (4, 2, 12, 1, 5..=25),
        Difficulty::Hard => (5, 3, 15, 1, 0..=5),
        _ => (7, 3, 18, 0, 0..=0),
    };
    let mut sketch = Sketch::new(dice);
    unplay(&mut sketch, Outline { moves, waves, blocks, walls: 0 }, dice)?;
    sketch.add_decoys(decoys, &USUAL, dice);
    let demands = Demands { par: moves..=moves, careless, states: RACE_STATES };
    demands.check(sketch.shuffled(Rules::default(), dice)?)
}

/// Clear the board within par. Two spare pieces make up a needed one, and so waste a move.
pub(super) fn minimum_moves(dice: &mut Dice) -> Option<Deal> {
    let (par, mut sketch) = (dice.within(5..=6), Sketch::new(dice));
    unplay(&mut sketch, Outline { moves: par, waves: 2, blocks: 15, walls: 0 }, dice)?;
    let whole = dice.pick(&sketch.pieces)?.places(Mask::MAX).next()?;
    let parts = SMALL.iter().flat_map(|form| form.places(whole));
    let splits = |part: &Mask| *part != whole && SMALL.contains(&Form::of(whole & !part));
    let part = dice.pick(&parts.filter(splits).collect::<Vec<_>>())?;
    sketch.pieces.extend([Form::of(part), Form::of(whole & !part)]);
    sketch.add_decoys(1, &USUAL, dice);
    let mut rules = Rules::default();
    rules.move_limit = Some(par as u32);
    Demands::daily(par..=par).check(sketch.shuffled(rules, dice)?)
}

/// Fill a ragged hole among locked cells, with every piece.
pub(super) fn perfect_fit(dice: &mut Dice) -> Option<Deal> {
    let (par, mut sketch) = (dice.within(8..=9), Sketch::new(dice));
    sketch.blocks = Mask::MAX;
    (0..par).try_for_each(|_| sketch.lift(&LARGE, dice))?;
    sketch.locked = std::mem::take(&mut sketch.blocks);
    let mut rules = Rules::default();
    (rules.clear, rules.goal) = (Clear::None, Goal::Fill);
    is_connected(!sketch.locked).then_some(())?;
    Demands::daily(par..=par).check(sketch.shuffled(rules, dice)?)
}

/// Build a symmetrical picture, across which lies a line that must be cleared first.
pub(super) fn pattern(dice: &mut Dice) -> Option<Deal> {
    let inside = !(forms::row(0) | forms::row(SIDE - 1) | forms::column(0));
    let half = scatter(inside & (0..SIDE / 2).map(forms::column).sum::<Mask>(), 75, dice);
    let picture = half | half.reverse_bits().swap_bytes();
    (is_connected(picture) && (22..=30).contains(&picture.count_ones())).then_some(())?;

    let mut sketch = Sketch::new(dice);
    sketch.blocks = picture;
    while sketch.pieces.len() < 6 && sketch.lift(&USUAL, dice).is_some() {}
    let band = Band { across: dice.chance(50), width: 1, walls: 0 };
    sketch.unclear(band, &USUAL, dice)?;
    let stray = sketch.blocks & !picture;
    let crosses = |line: Mask| line & stray == stray && line & picture != 0;
    (stray.count_ones() > 1 && forms::lines().any(crosses)).then_some(())?;
    sketch.add_decoys(1, &USUAL, dice);
    let mut rules = Rules::default();
    rules.goal = Goal::Pattern(forms::shape(picture, (SIDE, SIDE))?);
    Demands::daily(6..=7).check(sketch.shuffled(rules, dice)?)
}

/// Clear a board that has walls and locked cells, from a small hand.
pub(super) fn weekly(dice: &mut Dice) -> Option<Deal> {
    let (par, mut sketch) = (9, Sketch::new(dice));
    sketch.locked = choose(Mask::MAX, 3, dice);
    unplay(&mut sketch, Outline { moves: par, waves: 4, blocks: 16, walls: 2 }, dice)?;
    (sketch.walls != 0).then_some(())?;
    sketch.pieces.reverse();
    // Shuffled within each handful, every piece is still in hand when it is needed.
    sketch.pieces.chunks_mut(HAND).for_each(|handful| dice.shuffle(handful));
    let mut rules = Rules::default();
    rules.slots = Some(HAND);
    Demands { par: par..=par, careless: 0..=0, states: WEEKLY_STATES }.check(sketch.puzzle(rules)?)
}

/// Rows and columns take turns where they can, since it is at their crossings that the order of
/// moves matters.
fn unplay(sketch: &mut Sketch, outline: Outline, dice: &mut Dice) -> Option<()> {
    let Outline { moves, waves, blocks, walls } = outline;
    let mut across = dice.chance(50);
    for wave in 1..=waves {
        let widths = [dice.within(2..=3), 2, 1];
        let bands =
            [across, !across].map(|across| widths.map(|width| Band { across, width, walls }));
        let mut bands = bands.into_iter().flatten();
        across = !bands.find(|&band| sketch.unclear(band, &USUAL, dice).is_some())?.across;
        while sketch.pieces.len() < moves * wave / waves && sketch.lift(&USUAL, dice).is_some() {}
    }
    (sketch.pieces.len() == moves && sketch.blocks.count_ones() >= blocks).then_some(())
}

fn is_connected(cells: Mask) -> bool {
    let first = cells & cells.wrapping_neg();
    let grow = |&part: &Mask| Some(part | neighbours(part) & cells).filter(|&grown| grown != part);
    std::iter::successors(Some(first), grow).last() == Some(cells)
}
