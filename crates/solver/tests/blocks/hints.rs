//! A hint is a best move with a true reason, or the fewest undos.

use decant_engine::blocks::{Game, Place, Puzzle};
use decant_solver::Limits;
use decant_solver::blocks::{deal, hint, hint_knowing, solve};
use serde_json::json;

use crate::exactness::CAP;
use crate::oracle;
use crate::puzzles::{Random, puzzle, recipes, seeds};

/// The reasons given while following hints to the end.
fn reasons(puzzle: Puzzle) -> Vec<String> {
    let (mut game, mut reasons) = (Game::new(puzzle), Vec::new());
    while let Some(hint) = hint(&game, &Limits::default()).unwrap() {
        let effect = game.place(hint.place.unwrap()).unwrap();
        assert_eq!(hint.lines as usize, effect.lines());
        assert_eq!(hint.moves_left == 0, game.is_won());
        reasons.push(hint.reason);
    }
    assert!(game.is_won());
    reasons
}

#[test]
fn following_hints_wins_every_kind_of_deal_in_par() {
    for recipe in recipes() {
        let deal = deal(recipe, "hints").unwrap();
        assert_eq!(reasons(deal.puzzle).len(), deal.par as usize, "{recipe:?}");
    }
}

#[test]
fn a_reason_says_what_the_move_is_for() {
    let grid = ["*W.", "...", "...", "..."];
    assert_eq!(
        reasons(puzzle(&grid, &["x", "x", "xx"], json!({"goal": "stars"}))),
        [
            "Put piece 1 at row 1, column 3: it completes row 1 and cracks 1 wall.",
            "Put piece 2 at row 1, column 3: it completes row 1 and breaks 1 wall.",
            "Put piece 3 at row 1, column 2: it completes row 1 and frees 1 star, which solves the \
             puzzle.",
        ]
    );
    let first = |grid: &[&str], shapes, rules| reasons(puzzle(grid, shapes, rules)).remove(0);
    let setup = first(&["1....", ".....", ".....", "....."], &["xx", "xx"], json!({}));
    assert!(setup.ends_with("it helps to complete row 1."), "{setup}");
    let junk = first(
        &["11.", "...", "...", "..."],
        &["xx", "x"],
        json!({"slots": 1, "goal": {"color": 1}}),
    );
    assert!(junk.ends_with("it brings the next piece into your hand."), "{junk}");
    let rules = json!({"clear": {"match": 3}, "gravity": true, "goal": {"waves": 2}});
    let cascade = first(&["1###", "00.#", ".11#"], &["x"], rules);
    assert!(cascade.contains("sets off 2 waves"), "{cascade}");
}

#[test]
fn a_lost_board_says_how_far_to_go_back() {
    let mut game = Game::new(puzzle(&["1...", "....", "...."], &["xx", "x"], json!({})));
    game.place(Place::new(1, 2, 3)).unwrap();
    let hint = hint(&game, &Limits::default()).unwrap().unwrap();
    assert_eq!((hint.place, hint.take_back, hint.moves_left), (None, 1, 2));
    assert_eq!(hint.reason, "This board can't be won. Take back 1 move.");
}

#[test]
fn the_moves_to_take_back_are_the_fewest() {
    let mut lost = 0;
    'seeds: for seed in seeds(600) {
        let mut random = Random::new(seed << 16);
        let mut game = Game::new(random.puzzle());
        random.wander(&mut game, 3);
        let (mut undone, mut undos) = (game.clone(), 0);
        let expected = loop {
            match oracle::distance(&undone, CAP) {
                Ok((Some(distance), _)) => break Some((undos, distance)),
                Ok((None, _)) if undone.undo().is_ok() => undos += 1,
                Ok((None, _)) => break None,
                Err(_) => continue 'seeds,
            }
        };
        let limits = Limits::default();
        let solution = solve(game.puzzle(), &limits).into_result().unwrap().unwrap_or_default();
        let distance =
            |left: u32, place: Option<Place>| left as usize + usize::from(place.is_some());
        let cut_short = &solution[..solution.len() / 2];
        for known in [&[], &solution[..], cut_short] {
            let hint = hint_knowing(&game, known, &limits).unwrap();
            let found = hint.map(|hint| (hint.take_back, distance(hint.moves_left, hint.place)));
            assert_eq!(found, expected, "seed {seed}, knowing {known:?}");
        }
        lost += usize::from(undos > 0 && expected.is_some());
    }
    assert!(lost > 30, "{lost}");
}
