//! The daily categories and the weekly. Each function draws one candidate, and gives it if it fits.

use std::iter;
use std::ops::RangeInclusive;

use decant_engine::{Board, Category, Color, Game, Goal, PourRule, Puzzle, Rules, Tube, TubeRule};

use super::race::locks;
use super::shuffle::{CAPACITY, Shuffle};
use super::{Solved, limits, with_rules};
use crate::dice::Dice;
use crate::{Outcome, can_win, solve};

const SPARE_TUBES: usize = 2;

/// The sizes of the spare tubes in Perfect fit. Each set holds less than two whole tubes.
const SHORT_SPARES: [&[usize]; 4] = [&[3, 3], &[4, 2], &[3, 2, 2], &[2, 2, 2]];

/// With fewer pours to choose from, Clear in one could be guessed.
const MIN_CHOICES: usize = 4;

/// Enough for the weekly's par on nearly every board, and few enough for ten minutes.
const WEEKLY_COLORS: usize = 10;
const WEEKLY_PAR: RangeInclusive<u32> = 35..=u32::MAX;

pub(super) fn daily(category: Category, dice: &mut Dice) -> Option<Solved> {
    let mut rules = Rules::default();
    match category {
        Category::ClearInOne => clear_in_one(dice),
        Category::PerfectFit => {
            let (colors, spares) = (dice.within(4..=6), dice.pick(&SHORT_SPARES)?);
            rules.pour = PourRule::WholeRun;
            for (tube, &capacity) in (colors..).zip(spares) {
                let mut rule = TubeRule::new(tube);
                rule.capacity = Some(capacity);
                rules.tubes.push(rule);
            }
            let puzzle = Shuffle::uniform(colors, CAPACITY, dice).puzzle(spares.len(), rules)?;
            lengthened(puzzle, 12..=25)
        }
        Category::ChainReaction => {
            let colors = dice.within(4..=5);
            rules.combo = Some(dice.within(colors - 1..=colors) as u32);
            lengthened(shuffled(colors, rules, dice)?, 10..=25)
        }
        Category::Restricted => {
            let colors = dice.within(5..=6);
            rules.tubes = choosy_spares(colors, 2, dice);
            lengthened(shuffled(colors, rules, dice)?, 15..=25)
        }
        Category::ColorMatch => {
            let colors = dice.within(4..=5);
            rules.first = palette(colors, dice).pop();
            lengthened(shuffled(colors, rules, dice)?, 10..=18)
        }
        Category::Pattern => pattern(dice),
        Category::MinimumMoves => {
            let puzzle = shuffled(dice.within(3..=4), rules, dice)?;
            within_par(banded(puzzle, 5..=12)?)
        }
        Category::BlockBreaker => block_breaker(dice),
        _ => None,
    }
}

/// Which two constraints a weekly combines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pair {
    RestrictedAndFirst,
    RestrictedAndLocked,
    FirstAndLocked,
}

impl Pair {
    pub(super) fn draw(dice: &mut Dice) -> Self {
        [Self::RestrictedAndFirst, Self::RestrictedAndLocked, Self::FirstAndLocked][dice.below(3)]
    }
}

pub(super) fn weekly(pair: Pair, dice: &mut Dice) -> Option<Solved> {
    let mut rules = Rules::default();
    if pair != Pair::RestrictedAndFirst {
        rules.tubes = locks(WEEKLY_COLORS, 1);
    }
    if pair != Pair::FirstAndLocked {
        rules.tubes.extend(choosy_spares(WEEKLY_COLORS, WEEKLY_COLORS / SPARE_TUBES, dice));
    }
    if pair != Pair::RestrictedAndLocked {
        rules.first = palette(WEEKLY_COLORS, dice).pop();
    }
    lengthened(shuffled(WEEKLY_COLORS, rules, dice)?, WEEKLY_PAR)
}

/// The last few pours of a shuffle, if exactly one first pour keeps to par.
fn clear_in_one(dice: &mut Dice) -> Option<Solved> {
    let empty = dice.within(1..=SPARE_TUBES);
    let whole = Solved::new(Shuffle::uniform(4, CAPACITY, dice).puzzle(empty, Rules::default())?)?;
    let played = whole.solution.len().checked_sub(dice.within(4..=6))?;
    let mut position = whole.puzzle.start();
    for &pour in &whole.solution[..played] {
        whole.puzzle.play(&mut position, pour).ok()?;
    }
    let puzzle = Puzzle::new(CAPACITY, position.board, Rules::default()).ok()?;
    let endgame = within_par(Solved { puzzle, solution: whole.solution[played..].to_vec() })?;

    let start = endgame.puzzle.start();
    let choices: Vec<_> = endgame.puzzle.legal_pours(&start).map(|legal| legal.pour).collect();
    let loses = |pour| {
        let mut game = Game::new(endgame.puzzle.clone());
        game.pour(pour).is_ok() && can_win(&game, &limits()) == Ok(false)
    };
    let unique = choices.len() >= MIN_CHOICES
        && choices.iter().all(|&pour| pour == endgame.solution[0] || loses(pour));
    unique.then_some(endgame)
}

/// The goal is wherever some random pours lead.
fn pattern(dice: &mut Dice) -> Option<Solved> {
    let free = shuffled(dice.within(4..=5), Rules::default(), dice)?;
    let mut position = free.start();
    for _ in 0..dice.within(10..=16) {
        let pours: Vec<_> = free.legal_pours(&position).map(|legal| legal.pour).collect();
        free.play(&mut position, dice.pick(&pours)?).ok()?;
    }
    let tubes = position.board.tubes().iter().copied().filter(|tube| !tube.is_empty());
    let mut tubes: Vec<Tube> = tubes.collect();
    // In their own order, the tubes would show where each is made.
    dice.shuffle(&mut tubes);
    let mut rules = Rules::default();
    rules.goal = Goal::Pattern(Board::from_iter(tubes));
    banded(with_rules(&free, rules)?, 8..=12).filter(|_| !free.is_won(&position))
}

/// The starred colour lies wholly in two locked tubes, and two others wholly outside them.
fn block_breaker(dice: &mut Dice) -> Option<Solved> {
    let [star, key, other_key, filler, other_filler] = palette(5, dice)[..] else { return None };
    let whole = |color| iter::repeat_n(color, CAPACITY);
    let mut fillers: Vec<Color> = whole(filler).chain(whole(other_filler)).collect();
    dice.shuffle(&mut fillers);
    let mut units: Vec<Color> =
        whole(key).chain(whole(other_key)).chain(fillers).chain(whole(star)).collect();
    let (open, locked) = units.split_at_mut(3 * CAPACITY);
    dice.shuffle(open);
    dice.shuffle(locked);
    let mut rules = Rules::default();
    rules.tubes = locks(5, 2);
    rules.goal = Goal::Complete(star);
    let both_matter = locked.chunks(CAPACITY).all(|tube| tube.contains(&star));
    let puzzle = Shuffle { units, capacity: CAPACITY }.puzzle(SPARE_TUBES, rules);
    banded(puzzle.filter(|_| both_matter)?, 10..=18)
}

fn shuffled(colors: usize, rules: Rules, dice: &mut Dice) -> Option<Puzzle> {
    Shuffle::uniform(colors, CAPACITY, dice).puzzle(SPARE_TUBES, rules)
}

/// The first `colors` colours, in a random order.
fn palette(colors: usize, dice: &mut Dice) -> Vec<Color> {
    let mut palette: Vec<Color> = Color::all().take(colors).collect();
    dice.shuffle(&mut palette);
    palette
}

/// Rules by which each spare tube accepts a few colours of its own.
fn choosy_spares(colors: usize, each: usize, dice: &mut Dice) -> Vec<TubeRule> {
    let choosy = |(tube, accepted): (usize, &mut [Color])| {
        accepted.sort_unstable();
        let mut rule = TubeRule::new(tube);
        rule.accepts = Some(accepted.to_vec());
        rule
    };
    (colors..colors + SPARE_TUBES).zip(palette(colors, dice).chunks_mut(each)).map(choosy).collect()
}

fn banded(puzzle: Puzzle, band: RangeInclusive<u32>) -> Option<Solved> {
    Solved::new(puzzle).filter(|solved| band.contains(&solved.par()))
}

/// A constraint often changes nothing, so the same board must be shorter under the classic rules.
fn lengthened(puzzle: Puzzle, band: RangeInclusive<u32>) -> Option<Solved> {
    let solved = banded(puzzle, band)?;
    let mut shorter = Rules::default();
    shorter.move_limit = Some(solved.par() - 1);
    let free = solve(&with_rules(&solved.puzzle, shorter)?, &limits());
    matches!(free, Outcome::Solved(_)).then_some(solved)
}

fn within_par(solved: Solved) -> Option<Solved> {
    solved.limited(|rules, par| rules.move_limit = Some(par))
}
