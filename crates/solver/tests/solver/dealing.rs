//! What each recipe promises.

use std::collections::HashSet;

use decant_engine::{Category, Color, Difficulty, Game, Goal, PourRule, Puzzle, Rules, Variation};
use decant_solver::{Deal, InvalidRecipe, Limits, Recipe, deal, deal_level, solve};

use crate::oracle;

/// A deal, once the engine has accepted its solution.
pub(crate) fn dealt(recipe: &Recipe, seed: impl ToString) -> Deal {
    let deal = deal(recipe, &seed.to_string()).unwrap();
    assert_eq!(deal.solution.len(), deal.par as usize);
    assert!(oracle::wins(&Game::new(deal.puzzle.clone()), &deal.solution), "{deal:?}");
    deal
}

pub(crate) fn par_of(puzzle: &Puzzle) -> u32 {
    solve(puzzle, &Limits::default()).into_result().unwrap().unwrap().distance()
}

/// The par of the same board without its rules.
pub(crate) fn classic_par(puzzle: &Puzzle) -> u32 {
    par_of(&Puzzle::new(puzzle.capacity(), puzzle.board().clone(), Rules::default()).unwrap())
}

fn empty_tubes(puzzle: &Puzzle) -> usize {
    puzzle.board().tubes().iter().filter(|tube| tube.is_empty()).count()
}

#[test]
fn every_race_has_its_size_and_its_rule_and_no_complete_tube() {
    for &variation in Variation::ALL {
        for (&difficulty, colors) in Difficulty::ALL.iter().zip([4, 6, 9, 12]) {
            for seed in 0..3 {
                let Deal { puzzle, par, .. } = dealt(&Recipe::race(difficulty, variation), seed);
                assert_eq!((puzzle.colors(), empty_tubes(&puzzle)), (colors, 2));
                assert_eq!(puzzle.completed(&puzzle.board().revealed()).count(), 0);
                let rules = puzzle.rules();
                let has_its_rule = match variation {
                    Variation::BallSort => rules.pour == PourRule::Unit,
                    Variation::LockedTubes => puzzle.is_locked(puzzle.board(), colors - 1),
                    Variation::Mystery => rules.hidden,
                    Variation::ExtraLong => puzzle.capacity() == 7,
                    Variation::Timed => rules.time_limit_ms > Some(u64::from(par) * 5000),
                    Variation::LimitedMoves => {
                        (par + 1..=par + par / 3).contains(&rules.move_limit.unwrap())
                    }
                    _ => rules.is_classic() && puzzle.capacity() == 5,
                };
                assert!(has_its_rule, "{variation}: {puzzle:?}");
            }
        }
    }
}

#[test]
fn a_mystery_has_the_same_par_with_every_unit_uncovered() {
    for seed in 0..20 {
        let deal = dealt(&Recipe::race(Difficulty::Medium, Variation::Mystery), seed);
        assert_eq!(deal.puzzle.board().revealed().runs(), 30);
        assert_eq!(classic_par(&deal.puzzle), deal.par);
    }
}

#[test]
fn the_smallest_and_largest_sizes_can_be_dealt() {
    for (colors, empty) in [(2, 1), (2, 30), (16, 2), (16, 3), (16, 4), (16, 16)] {
        let deal = dealt(&Recipe::classic(colors, empty).unwrap(), "edge");
        assert_eq!((deal.puzzle.colors(), empty_tubes(&deal.puzzle)), (colors, empty));
        assert!(deal.par >= 3);
    }
    for &variation in Variation::ALL {
        let smallest = Recipe::variation(variation, 2).or(Recipe::variation(variation, 3));
        dealt(&smallest.unwrap(), "edge");
        dealt(&Recipe::variation(variation, 16).unwrap(), "edge");
    }
}

#[test]
fn an_impossible_size_is_refused_with_the_range_that_would_do() {
    let refusal = |recipe: Result<Recipe, InvalidRecipe>| recipe.unwrap_err().to_string();
    let colors = "the number of colours is";
    assert_eq!(refusal(Recipe::classic(1, 2)), format!("{colors} 1, and must be 2 to 16"));
    assert_eq!(refusal(Recipe::classic(99, 2)), format!("{colors} 99, and must be 2 to 16"));
    let locked = Recipe::variation(Variation::LockedTubes, 2);
    assert_eq!(refusal(locked), format!("{colors} 2, and must be 3 to 16"));
    let empty = "the number of empty tubes is";
    assert_eq!(refusal(Recipe::classic(5, 0)), format!("{empty} 0, and must be 1 to 27"));
    assert_eq!(refusal(Recipe::classic(16, 17)), format!("{empty} 17, and must be 1 to 16"));
    assert_eq!(deal_level(0), Err(InvalidRecipe::LevelZero.into()));
}

#[test]
fn levels_follow_the_table_without_end() {
    let last_levels = [3, 10, 20, 35, 55, 80, 110, 130, 150, 160, 170, 180, 190, 200, u32::MAX];
    let colors = [3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 12, 13, 14, 15, 16];
    let empty = [2, 2, 2, 2, 2, 2, 2, 2, 1, 2, 2, 2, 1, 1, 1];
    let mut first = 1;
    for ((last, colors), empty) in last_levels.into_iter().zip(colors).zip(empty) {
        assert_eq!(Recipe::level(first), Recipe::classic(colors, empty), "level {first}");
        let puzzle = deal_level(last).unwrap().puzzle;
        assert_eq!((puzzle.colors(), empty_tubes(&puzzle)), (colors, empty), "level {last}");
        first = last.saturating_add(1);
    }
}

#[test]
fn boards_with_one_empty_tube_are_as_long_as_true_shuffles() {
    for (colors, boards, least) in [(10, 40, 38.5), (16, 16, 63.0)] {
        let recipe = Recipe::classic(colors, 1).unwrap();
        let total: u32 = (0..boards).map(|seed| dealt(&recipe, seed).par).sum();
        let mean = f64::from(total) / f64::from(boards);
        assert!(mean >= least, "{mean} at {colors} colours");
    }
}

#[test]
fn four_hundred_dailies_differ_and_keep_their_bands_and_ideas() {
    let mut boards = HashSet::new();
    for (day, &category) in (0..400).zip(Category::ALL.iter().cycle()) {
        let deal = dealt(&Recipe::category(category), format!("day {day}"));
        let (Deal { puzzle, par, .. }, rules) = (&deal, deal.puzzle.rules());
        let longer = || *par > classic_par(puzzle);
        let mut spares = puzzle.colors()..puzzle.board().tubes().len();
        let (band, keeps_its_idea) = match category {
            Category::ClearInOne => (4..=6, rules.move_limit == Some(*par) && one_way(puzzle)),
            Category::PerfectFit => {
                let short = spares.all(|tube| puzzle.capacity_of(tube) < 5);
                (12..=25, short && rules.pour == PourRule::WholeRun && longer())
            }
            Category::ChainReaction => {
                (10..=25, rules.combo >= Some(puzzle.colors() as u32 - 1) && longer())
            }
            Category::Restricted => {
                let choosy = spares.all(|tube| rules.tube(tube).unwrap().accepts.is_some());
                (15..=25, choosy && longer())
            }
            Category::ColorMatch => (10..=18, rules.first.is_some() && longer()),
            Category::Pattern => (8..=12, matches!(rules.goal, Goal::Pattern(_))),
            Category::MinimumMoves => (5..=12, rules.move_limit == Some(*par)),
            Category::BlockBreaker => {
                (10..=18, matches!(rules.goal, Goal::Complete(star) if is_locked_in(puzzle, star)))
            }
            other => panic!("{other} has no band"),
        };
        assert!(band.contains(par) && keeps_its_idea, "{category}: {deal:?}");
        assert!(boards.insert(puzzle.board().clone()), "day {day} repeats an earlier one");
    }
}

/// Whether exactly one of at least four first pours can win.
fn one_way(puzzle: &Puzzle) -> bool {
    let wins = |pour| {
        let mut game = Game::new(puzzle.clone());
        game.pour(pour).unwrap();
        oracle::distance(&game).is_some()
    };
    let verdicts: Vec<bool> = puzzle.legal_pours(&puzzle.start()).map(|it| wins(it.pour)).collect();
    verdicts.len() >= 4 && verdicts.iter().filter(|&&wins| wins).count() == 1
}

fn is_locked_in(puzzle: &Puzzle, color: Color) -> bool {
    puzzle.board().tubes().iter().enumerate().all(|(index, tube)| {
        puzzle.is_locked(puzzle.board(), index) || !tube.units().contains(&color.into())
    })
}

#[test]
fn sixty_weeklies_are_long_and_use_every_pair_of_constraints() {
    let mut pairs = HashSet::new();
    for week in 0..60 {
        let Deal { puzzle, par, .. } = dealt(&Recipe::weekly(), format!("week {week}"));
        assert!(par >= 35 && par > classic_par(&puzzle), "{puzzle:?}");
        let rules = puzzle.rules();
        let constraints = [
            rules.tubes.iter().any(|tube| tube.accepts.is_some()),
            rules.tubes.iter().any(|tube| tube.opens_after.is_some()),
            rules.first.is_some(),
        ];
        assert_eq!(constraints.iter().filter(|&&used| used).count(), 2, "{puzzle:?}");
        pairs.insert(constraints);
    }
    assert_eq!(pairs.len(), 3);
}

#[test]
fn careless_play_wins_less_as_races_grow() {
    let wins = |difficulty| -> u32 {
        let recipe = Recipe::race(difficulty, Variation::Classic);
        (0..20).map(|seed| dealt(&recipe, seed).difficulty().wins).sum()
    };
    let wins: Vec<u32> = Difficulty::ALL.iter().copied().map(wins).collect();
    assert!(wins.is_sorted_by(|easier, harder| easier > harder), "{wins:?}");
}
