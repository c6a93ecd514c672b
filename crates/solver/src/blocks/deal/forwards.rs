//! Puzzles that leave blocks behind: a random board, with the pieces of one game played on it.
//!
//! Each function draws one candidate, and gives it if it fits.

use decant_engine::Color;
use decant_engine::blocks::{Goal, Piece, Place, Puzzle, Rules, Tile};

use super::forms::{self, ELLS, Form, Mask, SIDE, USUAL};
use super::sketch::{Sketch, choose, scatter};
use super::{DAILY_STATES, Deal, Demands, shortest};
use crate::dice::Dice;

/// Clear many lines with nothing but Ls.
pub(super) fn restricted(dice: &mut Dice) -> Option<Deal> {
    let mut sketch = Sketch::new(dice);
    sketch.blocks = rubble(dice)?;
    let mut rules = Rules::default();
    rules.goal = Goal::Lines(dice.within(6..=7) as u32);
    sketch.pieces = play(&sketch, &rules, &ELLS, 6, |_| true, dice)?;
    Demands::daily(5..=6).check(sketch.shuffled(rules, dice)?)
}

/// Clear one colour, and hit none of another, which must be in the way of a shorter solution.
pub(super) fn color_match(dice: &mut Dice) -> Option<Deal> {
    let mut sketch = Sketch::new(dice);
    let (target, keep): (Color, Color) = (*sketch.palette.get(1)?, *sketch.palette.get(2)?);
    sketch.blocks = rubble(dice)?;
    let kept = choose(sketch.blocks, 4, dice);
    let free = forms::lines().filter(|line| line & kept == 0).fold(0, |all, line| all | line);
    let targets = choose(sketch.blocks & free, dice.within(6..=8), dice);
    sketch.painted = vec![(targets, target), (kept, keep)];
    let mut rules = Rules::default();
    (rules.goal, rules.keep) = (Goal::Color(target), Some(keep));
    let useful =
        |line: &[Tile]| line.contains(&Tile::Block(target)) && !line.contains(&Tile::Block(keep));
    sketch.pieces = play(&sketch, &rules, &USUAL, 6, useful, dice)?;
    let deal = Demands::daily(5..=6).check(sketch.shuffled(rules.clone(), dice)?)?;
    rules.keep = None;
    shortest(&deal.puzzle.with_rules(rules).ok()?, deal.par - 1, DAILY_STATES).map(|_| deal)
}

/// Free stars that each have a wall in their row and in their column.
pub(super) fn block_breaker(dice: &mut Dice) -> Option<Deal> {
    let mut sketch = Sketch::new(dice);
    let top = dice.below(2);
    let (above, wall) = (forms::row(top), forms::row(top + 1));
    let breach = (0b111 << dice.below(SIDE - 2)) << (SIDE * (top + 1));
    sketch.stars = choose(above & !(breach >> SIDE), 2, dice);
    sketch.walls = wall & !breach | choose(above & !(sketch.stars | breach >> SIDE), 1, dice);
    sketch.blocks = rubble(dice)? & !(wall | sketch.filled());
    let mut rules = Rules::default();
    rules.goal = Goal::Stars;
    let useful = |line: &[Tile]| {
        line.contains(&Tile::Star) || line.iter().filter(|tile| tile.is_wall()).count() > 1
    };
    sketch.pieces = play(&sketch, &rules, &USUAL, 6, useful, dice)?;
    Demands::daily(5..=6).check(sketch.shuffled(rules, dice)?)
}

/// A full grid less some pieces, so that the gaps are of a size to be filled.
fn rubble(dice: &mut Dice) -> Option<Mask> {
    let mut sketch = Sketch::new(dice);
    sketch.blocks = scatter(Mask::MAX, 95, dice);
    (0..7).try_for_each(|_| sketch.lift(&USUAL, dice))?;
    Some(sketch.blocks)
}

/// The pieces of a game that is won in at most `moves`, by a player who may take any of `forms` and
/// always works on a `useful` line, mostly the fullest.
fn play(
    sketch: &Sketch,
    rules: &Rules,
    forms: &[Form],
    moves: usize,
    useful: impl Fn(&[Tile]) -> bool,
    dice: &mut Dice,
) -> Option<Vec<Form>> {
    let color = *sketch.palette.first()?;
    let pieces = forms.iter().map(|form| Some(Piece::new(form.shape()?, color)));
    let puzzle =
        Puzzle::new(sketch.board()?, pieces.collect::<Option<_>>()?, rules.clone()).ok()?;
    let (mut position, mut played) = (puzzle.start(), Vec::new());
    let tray = position.tray.clone();
    while played.len() < moves {
        let board = &position.board;
        let filled: Mask = board.items().map(|(at, _)| forms::cell(at)).sum();
        let tiles = |line| forms::cells(line).filter_map(|at| board.get(at).copied());
        let lines: Vec<Mask> =
            forms::lines().filter(|&line| useful(&tiles(line).collect::<Vec<_>>())).collect();
        let fitting = forms
            .iter()
            .enumerate()
            .flat_map(|(piece, form)| form.places(!filled).map(move |at| (piece, at)));
        let appeal = |(piece, at): (usize, Mask)| {
            let gaps =
                lines.iter().filter(|&line| line & at != 0).map(|line| line & !(filled | at));
            let least = gaps.map(|gaps| gaps.count_ones() as usize).min()?;
            Some((least * 10 + dice.below(20), piece, at))
        };
        let (_, piece, at) = fitting.filter_map(appeal).min()?;
        let (row, col) = forms::corner(at);
        puzzle.play(&mut position, Place::new(piece, row, col)).ok()?;
        played.push(Form::of(at));
        if puzzle.is_won(&position) {
            return Some(played);
        }
        position.tray.clone_from(&tray);
    }
    None
}
