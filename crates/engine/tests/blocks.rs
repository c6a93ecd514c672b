//! The rules of Blocks, case by case.
#![allow(clippy::unwrap_used, reason = "a test's helpers may panic as the test may")]

use decant_engine::blocks::{Action, Game, Illegal, Place, Puzzle};
use serde_json::{Value, json};

/// Every piece is of colour 0. `/` ends a row.
fn data(grid: &str, shapes: &[&str], rules: Value) -> Value {
    let rows = |text: &str| json!(text.split('/').collect::<Vec<_>>());
    let pieces: Vec<_> = shapes.iter().map(|s| json!({"shape": rows(s), "color": 0})).collect();
    json!({"game": "blocks", "grid": rows(grid), "pieces": pieces, "rules": rules})
}

fn game(grid: &str, shapes: &[&str], rules: Value) -> Game {
    Game::new(serde_json::from_value(data(grid, shapes, rules)).unwrap())
}

/// The grid after a single block is placed, and the lines of each wave.
fn after(grid: &str, (row, col): (usize, usize), rules: Value) -> (String, Vec<usize>) {
    let mut game = game(grid, &["x"], rules);
    let waves = game.place(Place::new(0, row, col)).unwrap().waves;
    (game.board().to_rows().join("/"), waves.iter().map(|wave| wave.lines.len()).collect())
}

#[test]
fn a_line_hits_each_kind_of_cell_in_its_own_way() {
    let none = json!({});
    assert_eq!(after("1*Ww#./....../......", (0, 5), none.clone()).0, ".*w.#./....../......");
    assert_eq!(after("1*#./..../....", (0, 3), none).0, "..#./..../....");
}

#[test]
fn a_cell_in_two_lines_is_hit_once_and_one_unwalled_line_frees_a_star() {
    for (grid, expected) in [("W1./1../...", "w../.../..."), ("*W./1../...", ".w./.../...")] {
        let mut game = game(grid, &["..x/.../x.."], json!({}));
        assert_eq!(game.place(Place::new(0, 0, 0)).unwrap().lines(), 2);
        assert_eq!(game.board().to_rows().join("/"), expected);
    }
}

#[test]
fn only_a_line_that_holds_a_new_cell_hits() {
    assert_eq!(after("111/.../...", (2, 2), json!({})), ("111/.../..0".into(), vec![]));
    assert_eq!(after("11./.../...", (0, 2), json!({"clear": "none"})).1, [0; 0]);
}

#[test]
fn a_match_takes_the_whole_run_and_diagonals_only_if_asked() {
    let grid = "00.01/.0.../0....";
    assert_eq!(after(grid, (0, 2), json!({"clear": {"match": 3}})).0, "....1/.0.../0....");
    let diagonal = json!({"clear": {"match": 3, "diagonal": true}});
    assert_eq!(after(grid, (0, 2), diagonal), ("....1/...../.....".into(), vec![2]));
}

#[test]
fn gravity_acts_only_after_a_wave_and_what_lands_sets_off_the_next() {
    let rules = json!({"clear": {"match": 3}, "gravity": true});
    assert_eq!(after("1../.../...", (0, 2), rules.clone()).0, "1.0/.../...");
    assert_eq!(after("1..*/00../.11W", (1, 2), rules), ("..../...*/...W".into(), vec![1, 1]));
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let rules = json!({"clear": {"match": 3}, "gravity": true, "keep": 1, "slots": 2});
    let mut game = game("1.../00../.11.", &["x", "x", "x", "x"], rules);
    game.place(Place::new(0, 2, 3)).unwrap();
    let before = game.clone();
    for (place, why) in [
        ([4, 0, 1], Illegal::NoSuchPiece),
        ([0, 0, 1], Illegal::AlreadyPlaced),
        ([3, 0, 1], Illegal::NotInHand),
        ([1, usize::MAX, 0], Illegal::OffGrid),
        ([1, 0, 4], Illegal::OffGrid),
        ([1, 0, 0], Illegal::CellOccupied),
        // Only the second wave would hit the kept colour.
        ([2, 1, 2], Illegal::HitsKeptColor),
    ] {
        assert_eq!(game.check(Action::Place(place.into())), Err(why));
        assert_eq!(game.place(place.into()), Err(why));
    }
    assert_eq!(game, before);
}

#[test]
fn each_goal_is_judged_after_the_move() {
    for (grid, rules, won) in [
        ("1#./.../...", json!({}), true),
        ("1W./.../...", json!({}), false),
        ("11./111/111", json!({"goal": "fill", "clear": "none"}), true),
        ("11./111/111", json!({"goal": "fill"}), false),
        ("1*./1../...", json!({"goal": "stars"}), true),
        ("w*./.../...", json!({"goal": "stars"}), false),
        ("11./2../...", json!({"goal": {"color": 1}}), true),
        ("11./1../...", json!({"goal": {"color": 1}}), false),
        ("11./..1/..1", json!({"goal": {"lines": 2}}), true),
        ("11./..1/..1", json!({"goal": {"waves": 2}}), false),
        ("#../.../...", json!({"goal": {"pattern": ["x.x", "...", "..."]}}), true),
        ("#../.../...", json!({"goal": {"pattern": ["..x", "...", "..."]}}), false),
    ] {
        let mut game = game(grid, &["x"], rules.clone());
        game.place(Place::new(0, 0, 2)).unwrap();
        assert_eq!((game.is_won(), game.progress().left == 0), (won, won), "{grid} {rules}");
    }
    assert!(!game(".../.../...", &["x"], json!({})).is_won());
}

#[test]
fn undo_and_restart_restore_the_position_and_refund_no_moves() {
    let mut game = game("1W./.../..1", &["x", "x", "x"], json!({"move_limit": 3}));
    assert_eq!(game.undo(), Err(Illegal::NothingToUndo));
    game.place(Place::new(2, 1, 1)).unwrap();
    let before = game.position().clone();
    game.place(Place::new(0, 0, 2)).unwrap();
    assert_eq!(game.placed().collect::<Vec<_>>(), [2, 0]);
    assert_eq!(Game::resume(game.puzzle().clone(), game.line(), 2).as_ref(), Ok(&game));
    game.undo().unwrap();
    assert_eq!(game.position(), &before);
    game.restart().unwrap();
    assert_eq!((game.position(), game.moves_left()), (&game.puzzle().start(), Some(1)));
    game.place(Place::new(0, 1, 1)).unwrap();
    assert!(game.is_out_of_moves());
    assert_eq!(game.undo(), Err(Illegal::OutOfMoves));
}

#[test]
fn setting_up_a_line_costs_no_progress_and_undo_takes_progress_back() {
    let mut game = game("111./..../1...", &["x", "xx"], json!({}));
    let start = game.progress();
    game.place(Place::new(0, 0, 3)).unwrap();
    let cleared = game.progress();
    assert!(cleared < start && (cleared.left, cleared.total) == (1, 4));
    game.place(Place::new(1, 2, 1)).unwrap();
    assert_eq!(game.progress(), cleared);
    game.restart().unwrap();
    assert_eq!(game.progress(), start);
}

#[test]
fn waves_in_a_row_score_as_a_combo() {
    let mut game = game("11./.../.11", &["x", "x"], json!({}));
    game.place(Place::new(0, 0, 2)).unwrap();
    assert_eq!(game.score(2, 0).total, 0);
    game.place(Place::new(1, 2, 0)).unwrap();
    let score = game.score(2, 0);
    assert_eq!((game.combo().best, score.combo, score.total, score.stars), (2, 50, 270, 3));
    assert_eq!(game.undo(), Err(Illegal::AlreadySolved));
}

#[test]
fn every_rule_is_written_as_it_is_read() {
    let goals = [json!("fill"), json!({"color": 15}), json!({"pattern": ["x..", "...", "..."]})];
    for (goal, clear) in
        goals.into_iter().zip([json!("none"), json!({"match": 4, "diagonal": true})].iter().cycle())
    {
        let rules = json!({"clear": clear, "gravity": true, "slots": 2, "goal": goal, "keep": 3,
            "move_limit": 9, "time_limit_ms": 5000});
        let data = data("0f*/Ww#/...", &["x.x", "x./.x"], rules);
        assert_eq!(json!(serde_json::from_value::<Puzzle>(data.clone()).unwrap()), data);
    }
}

#[test]
fn a_malformed_puzzle_is_refused_with_its_cause() {
    let (empty, plain) = (".../.../...", || json!({}));
    let ruled = |rules| data(empty, &["x"], rules);
    for (data, cause) in [
        (data(".../...", &["x"], plain()), "the number of rows is 2, and must be 3 to 10"),
        (data(".........../.../...", &["x"], plain()), "the number of columns is 11"),
        (data(".../..../...", &["x"], plain()), "row 2 has a length of 4"),
        (data(".../.é./...", &["x"], plain()), "row 2, column 2 is 'é'"),
        (data(empty, &[], plain()), "there are 0 pieces"),
        (data(empty, &["x"; 33], plain()), "there are 33 pieces"),
        (data(empty, &["x", "x./x."], plain()), "piece 2 has an empty outer row or column"),
        (data(empty, &["."], plain()), "piece 1 has an empty outer row or column"),
        (data(empty, &["xo"], plain()), "is 'o', and must be x or ."),
        (ruled(json!({"gravty": true})), "unknown field `gravty`"),
        (ruled(json!({"clear": "rows"})), r#"expected "lines", "none" or"#),
        (ruled(json!({"clear": {"match": 3, "wrap": true}})), "unknown field `wrap`"),
        (ruled(json!({"clear": {"match": 1}})), "rules.clear.match: it is 1"),
        (ruled(json!({"goal": "sort"})), "unknown variant `sort`"),
        (ruled(json!({"goal": {"pattern": ["x"]}})), "it is 1 by 1, but the grid is 3 by 3"),
        (ruled(json!({"goal": {"lines": 0}})), "rules.goal.lines: it must be at least 1"),
        (ruled(json!({"slots": 0})), "rules.slots: it must be at least 1"),
        (ruled(json!({"keep": 16})), "there is no colour 16"),
        (json!({"game": "tubes"}), "expected `blocks`"),
    ] {
        let error = serde_json::from_value::<Puzzle>(data).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[cfg(feature = "schema")]
#[test]
fn the_schema_has_the_shape_of_the_json() {
    let schema = json!(schemars::schema_for!(Puzzle));
    assert_eq!(schema["required"], json!(["game", "grid", "pieces"]));
    assert_eq!(schema["properties"]["game"]["enum"], json!(["blocks"]));
    let out_of_range = json!({"anyOf": [{"maxItems": 0}, {"minItems": 33}]});
    assert_eq!(schema["properties"]["pieces"]["not"], out_of_range);
    let defined = &schema["$defs"];
    assert_eq!(defined["BlocksGrid"]["items"]["type"], "string");
    assert_eq!(defined["BlocksMatch"]["required"], json!(["match"]));
    assert_eq!(defined["Clear"]["anyOf"][2]["$ref"], "#/$defs/BlocksMatch");
}
