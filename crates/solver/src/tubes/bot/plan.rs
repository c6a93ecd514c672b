//! A bot's line of pours, and how it finds one without knowing the hidden colours.
//!
//! It guesses colours that agree with all that it has seen, and follows a solution of the guess
//! until a unit is uncovered. If no guess can be won, it uncovers whatever it can reach, and only
//! then backs up. Uncovered units stay in sight, so each plan either wins or teaches it something.

use std::iter;

use decant_engine::{Color, Game, Goal, Position, Pour, Puzzle, Unit};

use crate::Limits;
use crate::Skill;
use crate::dice::Dice;
use crate::limits::Budget;
use crate::tubes::search::{Aim, Model};

/// The states that a search may take if it need not be exact: some tens of milliseconds.
const QUICK_STATES: u64 = 200_000;

/// The guesses tried in one position before it is taken to be lost.
const GUESSES: usize = 8;

#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    puzzle: Option<Puzzle>,
    /// Each pour, with the position that it is for.
    steps: Vec<(Position, Pour)>,
}

impl Plan {
    /// The pour to make, or `None` to back up.
    ///
    /// A move limit plays no part: the shortest line is the best try, and running out of pours
    /// ends a lost game sooner than standing still.
    pub(super) fn next(&mut self, game: &Game, skill: Skill, dice: &mut Dice) -> Option<Pour> {
        self.recall(game).or_else(|| {
            self.adopt(game, &find_line(game, skill, dice)?);
            self.recall(game)
        })
    }

    fn recall(&self, game: &Game) -> Option<Pour> {
        let step = self.steps.iter().rfind(|(position, _)| position == game.position());
        step.filter(|_| self.puzzle.as_ref() == Some(game.puzzle())).map(|&(_, pour)| pour)
    }

    /// Keeps a line as far as its first uncovering, beyond which it rests on a guess.
    fn adopt(&mut self, game: &Game, line: &[Pour]) {
        self.puzzle = Some(game.puzzle().clone());
        self.steps.clear();
        let mut position = game.position().clone();
        for &pour in line {
            let before = position.clone();
            let Ok(transfer) = game.puzzle().play(&mut position, pour) else { break };
            self.steps.push((before, pour));
            if transfer.uncovers {
                break;
            }
        }
    }
}

fn find_line(game: &Game, skill: Skill, dice: &mut Dice) -> Option<Vec<Pour>> {
    let quick = Limits::default().with_max_states(QUICK_STATES);
    let (puzzle, position) = (game.puzzle(), game.position());
    if let Some(model) = Model::of(puzzle, position) {
        // Perfect play has promised par. At the start, backing up is no way out for anyone.
        let ample = Limits::default();
        let exact = if skill == Skill::Perfect { &ample } else { &quick };
        let greedy = if game.moves() == 0 { &ample } else { &quick };
        return model
            .shortest(None, &mut Budget::new(exact))
            .or_else(|_| model.any(&mut Budget::new(greedy)))
            .ok()?;
    }
    let mut unseen = unseen_units(game);
    let mut guess = |aim| {
        dice.shuffle(&mut unseen);
        let mut colors = unseen.iter().copied();
        Model::new(puzzle, position, aim, |unit: Unit| unit.visible().or_else(|| colors.next()))
    };
    let mut budget = Budget::new(&quick);
    (0..GUESSES)
        .find_map(|_| guess(Aim::Win)?.any(&mut budget).ok()?)
        .or_else(|| guess(Aim::Uncover)?.shortest(None, &mut Budget::new(&quick)).ok()?)
}

/// The colours that the hidden units must have between them.
fn unseen_units(game: &Game) -> Vec<Color> {
    let (puzzle, rules) = (game.puzzle(), game.puzzle().rules());
    let mut seen = [0; Color::COUNT];
    let units = game.board().tubes().iter().flat_map(|tube| tube.units());
    units.filter_map(|unit| unit.visible()).for_each(|color| seen[color.index()] += 1);
    // Of the colours not yet seen, those that the rules name are surely there. The rest are a
    // guess, which can matter only to a match table.
    let named = |color| rules.first == Some(color) || rules.goal == Goal::Complete(color);
    let mut palette: Vec<Color> = Color::all().collect();
    palette.sort_by_key(|&color| (seen[color.index()] == 0, !named(color)));
    let missing = |color: Color| puzzle.capacity().saturating_sub(seen[color.index()]);
    let colors = palette.into_iter().take(puzzle.colors());
    colors.flat_map(|color| iter::repeat_n(color, missing(color))).collect()
}
