//! The solver's answers are those of a plain breadth-first search over the engine.

use decant_engine::{Category, Color, Difficulty, Game, MatchTable, Pour, Puzzle, Variation};
use decant_solver::{Limits, Outcome, Recipe, Undecided, can_win, deal};
use decant_solver::{pours_to_take_back, solve, solve_from};
use proptest::prelude::*;

use crate::boards::{fresh_game, matching_game, played_game, puzzle, seeded};
use crate::dealing::{dealt, par_of};
use crate::oracle;

fn agrees_with_the_oracle(game: &Game) {
    let limits = Limits::default();
    let solution = solve_from(game, &limits).into_result().unwrap();
    assert_eq!(solution.as_ref().map(|line| line.distance()), oracle::distance(game));
    assert_eq!(can_win(game, &limits), Ok(solution.is_some()));
    assert!(solution.is_none_or(|line| oracle::wins(game, line.pours())));
}

fn par_is_the_oracles(recipe: &Recipe, seed: &str) {
    let deal = deal(recipe, seed).unwrap();
    let game = Game::new(deal.puzzle);
    assert_eq!(Some(deal.par), oracle::distance(&game), "{recipe:?} with seed {seed}");
    assert!(oracle::wins(&game, &deal.solution), "{recipe:?} with seed {seed}");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn par_is_exact_under_any_mixture_of_rules(game in fresh_game()) {
        agrees_with_the_oracle(&game);
    }

    #[test]
    fn the_distance_is_exact_after_pours_and_undos(game in played_game()) {
        agrees_with_the_oracle(&game);
    }

    #[test]
    fn the_distance_is_exact_under_any_match_table(game in matching_game()) {
        agrees_with_the_oracle(&game);
    }

    #[test]
    fn the_pours_to_take_back_are_the_fewest(game in played_game()) {
        let undone = std::iter::successors(Some(game.clone()), |game| {
            let mut game = game.clone();
            game.undo().ok().map(|()| game)
        });
        let fewest = (0..).zip(undone).find(|(_, game)| oracle::distance(game).is_some());
        let expected = fewest.map(|(undos, _)| undos);
        prop_assert_eq!(pours_to_take_back(&game, &Limits::default()), Ok(expected));
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn every_variation_is_dealt_with_its_exact_par(seed in "[a-z]{8}") {
        for &variation in Variation::ALL {
            par_is_the_oracles(&Recipe::variation(variation, 3).unwrap(), &seed);
        }
    }

    #[test]
    fn every_category_is_dealt_with_its_exact_par(seed in "[a-z]{8}") {
        for &category in Category::ALL {
            par_is_the_oracles(&Recipe::category(category), &seed);
        }
    }
}

#[test]
fn hidden_neighbours_of_one_colour_take_a_pour_each() {
    let tubes = r#""capacity":3,"tubes":[[0,1,1],[1,0,0],[]]"#;
    let par = |json: String| par_of(&puzzle(&json));
    assert_eq!(par(format!("{{{tubes}}}")), 3);
    assert_eq!(par(format!(r#"{{{tubes},"rules":{{"hidden":true}}}}"#)), 5);
}

#[test]
fn absent_colours_are_never_guessed() {
    let hidden = puzzle(r#"{"capacity":2,"tubes":[[0,1],[1,0],[]],"rules":{"hidden":true}}"#);
    let (seen, limits) = (Game::new(hidden).seen_by_player(), Limits::default());
    assert_eq!(solve_from(&seen, &limits), Outcome::ColorsUnknown);
    assert_eq!(can_win(&seen, &limits), Err(Undecided::ColorsUnknown));
    assert_eq!(pours_to_take_back(&seen, &limits), Err(Undecided::ColorsUnknown));
}

#[test]
fn a_pour_taken_back_still_counts_against_the_move_limit() {
    let tight = puzzle(r#"{"capacity":2,"tubes":[[0,1],[1,0],[]],"rules":{"move_limit":3}}"#);
    let (mut game, limits) = (Game::new(tight), Limits::default());
    assert_eq!(can_win(&game, &limits), Ok(true));
    game.pour(Pour::new(0, 2)).unwrap();
    game.undo().unwrap();
    assert_eq!(solve_from(&game, &limits), Outcome::Unsolvable);
    assert_eq!(pours_to_take_back(&game, &limits), Ok(None));
}

#[test]
fn the_largest_board_that_the_engine_accepts_is_solved() {
    // Sixteen tubes of 15, each topped by its neighbour's colour, and sixteen unlike spare tubes.
    let full = (0..16).map(|color| [vec![color; 14], vec![(color + 1) % 16]].concat());
    let tubes: Vec<Vec<u8>> = full.chain(vec![vec![]; 16]).collect();
    let spare = |color: u8| serde_json::json!({"tube": 16 + color, "accepts": [color]});
    let rules = serde_json::json!({"tubes": (0..16).map(spare).collect::<Vec<_>>()});
    let largest = serde_json::json!({"capacity": 15, "tubes": tubes, "rules": rules});
    let largest = puzzle(&largest.to_string());
    let solution = solve(&largest, &Limits::default()).into_result().unwrap().unwrap();
    assert_eq!(solution.distance(), 17);
    assert!(oracle::wins(&Game::new(largest), solution.pours()));
}

fn matching(puzzle: &Puzzle, allows: impl Fn(Color, Color) -> bool) -> Puzzle {
    let mut rules = puzzle.rules().clone();
    rules.match_table = Some(MatchTable::new(allows));
    Puzzle::new(puzzle.capacity(), puzzle.board().clone(), rules).unwrap()
}

#[test]
fn a_table_can_solve_a_board_that_the_classic_rules_cannot() {
    let tight = puzzle(r#"{"capacity":3,"tubes":[[0,1,2],[0,1,2],[0,1,2],[]]}"#);
    let tight = Game::new(tight);
    agrees_with_the_oracle(&tight);
    let loose = Game::new(matching(tight.puzzle(), |_, _| true));
    agrees_with_the_oracle(&loose);
    assert_eq!((oracle::distance(&tight), oracle::distance(&loose).is_some()), (None, true));
}

#[test]
fn a_table_that_is_classic_for_the_colours_on_the_board_costs_no_more() {
    let classic = dealt(&Recipe::race(Difficulty::Expert, Variation::Classic), "table").puzzle;
    let absent = Color::all().find(|color| classic.board().colors().all(|on| on != *color));
    let same = matching(&classic, |item, top| item == top || Some(item) == absent);
    let work = |puzzle| {
        let limits = Limits::default();
        (solve(puzzle, &limits), limits.progress.states())
    };
    assert_eq!(work(&same), work(&classic));
}

#[test]
fn a_colour_that_cannot_land_on_itself_is_unsolvable_with_no_search() {
    let large = dealt(&Recipe::race(Difficulty::Expert, Variation::Classic), "table").puzzle;
    let apart = matching(&large, |item, top| item != top);
    assert_eq!(solve(&apart, &Limits::default().with_max_states(0)), Outcome::Unsolvable);
}

#[test]
fn the_longest_tubes_are_solved_under_a_table() {
    let tubes = [[vec![15; 14], vec![14]].concat(), [vec![14; 14], vec![15]].concat(), vec![]];
    let long = puzzle(&serde_json::json!({"capacity": 15, "tubes": tubes}).to_string());
    agrees_with_the_oracle(&Game::new(matching(&long, |item, top| item <= top)));
}
