//! What holds of any game, under any mix of rules.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use decant_engine::{Action, Board, Game, Pour, Puzzle, Tube};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A shuffle of 2 to 4 colours with two spare tubes, under a mix of every kind of rule.
fn puzzle(hidden: impl Strategy<Value = bool>) -> impl Strategy<Value = Puzzle> {
    let sometimes = |range| prop::option::weighted(0.25, range);
    let units = (2..5usize, 2..5usize).prop_flat_map(|(colors, capacity)| {
        let sorted: Vec<_> = (0..colors * capacity).map(|unit| unit / capacity).collect();
        (Just(capacity), Just(sorted).prop_shuffle())
    });
    let pour = prop::sample::select(vec!["run", "unit", "whole_run"]);
    let tubes = (sometimes(1..3), sometimes(0..2), sometimes(1..2));
    let ends = (0..4, sometimes(0..2), sometimes(1..3), sometimes(5..30));
    let row = prop::sample::subsequence(vec![0, 1, 2, 3], 1..=4);
    let pours = (pour, prop::option::weighted(0.4, prop::collection::vec(row, 4)));
    (units, pours, hidden, tubes, ends).prop_map(|(units, (pour, table), hidden, tubes, ends)| {
        let (capacity, units) = units;
        let ((short, accepts, lock), (goal, first, combo, move_limit)) = (tubes, ends);
        let full: Vec<_> = units.chunks(capacity).collect();
        let reversed: Vec<Vec<_>> = full.iter().map(|tube| tube.iter().rev().collect()).collect();
        let goal = match goal {
            0 => json!({"complete": 1}),
            1 if !hidden => json!({"pattern": reversed}),
            _ => json!("sort"),
        };
        let special = json!([
            {"tube": 0, "opens_after": lock},
            {"tube": full.len(), "capacity": short, "accepts": accepts.map(|color| [color])},
        ]);
        let rules = json!({
            "pour": pour, "hidden": hidden, "tubes": special, "goal": goal,
            "first": first, "combo": combo, "move_limit": move_limit, "match_table": table,
        });
        let tubes = [full, vec![&[], &[]]].concat();
        serde_json::from_value(json!({"capacity": capacity, "tubes": tubes, "rules": rules}))
            .unwrap()
    })
}

/// Each number picks an action by [`choose`].
fn choices() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..10_000usize, 0..60)
}

/// Mostly a legal pour. Otherwise undo, restart, or any pour at all.
fn choose(game: &Game, choice: usize) -> Action {
    let legal: Vec<_> = game.puzzle().legal_pours(game.position()).collect();
    let (kind, pick) = (choice % 20, choice / 20);
    match kind {
        0 => Action::Restart,
        1..4 => Action::Undo,
        _ if kind < 7 || legal.is_empty() => Action::Pour(Pour::new(pick % 7, pick / 7 % 7)),
        _ => Action::Pour(legal[pick % legal.len()].pour),
    }
}

fn played(puzzle: Puzzle, choices: &[usize]) -> Game {
    let mut game = Game::new(puzzle);
    for &choice in choices {
        let _ = game.act(choose(&game, choice));
    }
    game
}

fn census(board: &Board) -> Vec<Option<usize>> {
    let units = board.tubes().iter().flat_map(Tube::units);
    let mut colors: Vec<_> = units.map(|unit| unit.color().map(|color| color.index())).collect();
    colors.sort_unstable();
    colors
}

fn in_sight(board: &Board) -> usize {
    board.tubes().iter().flat_map(Tube::units).filter(|unit| unit.visible().is_some()).count()
}

/// The same puzzle with the colours of its hidden units moved round by some places.
fn disguised(puzzle: &Puzzle, places: usize) -> Puzzle {
    let mut data = json!(puzzle);
    let tubes = data["tubes"].as_array_mut().unwrap().iter_mut();
    let below_top = tubes.flat_map(|tube| tube.as_array_mut().unwrap().iter_mut().rev().skip(1));
    let hidden: Vec<&mut Value> = below_top.collect();
    let mut colors: Vec<Value> = hidden.iter().map(|unit| (**unit).clone()).collect();
    colors.rotate_left(places % hidden.len());
    hidden.into_iter().zip(colors).for_each(|(unit, color)| *unit = color);
    serde_json::from_value(data).unwrap()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn play_conserves_units_and_overfills_no_tube(puzzle in puzzle(any::<bool>()), choices in choices()) {
        let mut game = Game::new(puzzle.clone());
        for choice in choices {
            let _ = game.act(choose(&game, choice));
            prop_assert_eq!(census(game.board()), census(puzzle.board()));
            for (index, tube) in game.board().tubes().iter().enumerate() {
                prop_assert!(tube.len() <= puzzle.capacity_of(index));
                prop_assert!(tube.is_empty() || tube.top().is_some(), "a hidden top");
            }
        }
    }

    #[test]
    fn an_illegal_action_changes_nothing_and_check_foretells_it(puzzle in puzzle(any::<bool>()), choices in choices()) {
        let mut game = Game::new(puzzle);
        for choice in choices {
            let (before, action) = (game.clone(), choose(&game, choice));
            let verdict = game.act(action);
            prop_assert_eq!(verdict, before.check(action));
            prop_assert_eq!(verdict.is_err(), game == before);
        }
    }

    #[test]
    fn undo_restores_the_board_and_the_combo_and_covers_nothing(puzzle in puzzle(any::<bool>()), choices in choices()) {
        let mut game = Game::new(puzzle);
        let mut trail = vec![game.position().clone()];
        for choice in choices {
            let (action, seen, pours) = (choose(&game, choice), in_sight(game.board()), game.pours());
            if game.act(action).is_err() {
                continue;
            }
            match action {
                Action::Pour(_) => trail.push(game.position().clone()),
                Action::Undo => drop(trail.pop()),
                Action::Restart => trail.truncate(1),
            }
            let expected = &trail[trail.len() - 1];
            prop_assert_eq!(game.board().revealed(), expected.board.revealed());
            prop_assert_eq!(game.position().combo, expected.combo);
            prop_assert_eq!(game.moves() as usize, trail.len() - 1);
            prop_assert!(in_sight(game.board()) >= seen && game.pours() >= pours);
        }
    }

    #[test]
    fn a_game_resumed_from_a_snapshot_takes_back_the_same_pours(puzzle in puzzle(any::<bool>()), choices in choices()) {
        let mut game = played(puzzle, &choices);
        let (seen, line) = (game.seen_by_player(), game.line().collect::<Vec<_>>());
        let resumed = Game::resume(seen.puzzle().clone(), seen.board().clone(), &line, game.pours());
        let mut resumed = resumed.unwrap();
        loop {
            prop_assert_eq!(resumed.board(), &game.board().seen_by_player());
            if !game.puzzle().rules().hidden {
                prop_assert_eq!(resumed.position(), game.position());
            }
            let verdict = game.undo();
            prop_assert_eq!(resumed.undo(), verdict);
            if verdict.is_err() {
                break;
            }
        }
    }

    #[test]
    fn a_line_that_does_not_fit_is_refused_or_can_be_taken_back(
        puzzle in puzzle(Just(false)),
        line in prop::collection::vec((0..7usize, 0..7usize, 0..4usize), 0..4),
    ) {
        let line: Vec<_> = line.into_iter().map(|(from, to, units)| (Pour::new(from, to), units)).collect();
        if let Some(mut game) = Game::resume(puzzle.clone(), puzzle.board().clone(), &line, 0) {
            let _ = game.restart();
            prop_assert_eq!(census(game.board()), census(puzzle.board()));
            let mut tubes = game.board().tubes().iter().enumerate();
            prop_assert!(tubes.all(|(index, tube)| tube.len() <= puzzle.capacity_of(index)));
        }
    }

    #[test]
    fn hidden_colours_change_no_verdict(puzzle in puzzle(Just(true)), places in 1..12usize, choices in choices()) {
        let (mut game, mut twin) = (Game::new(puzzle.clone()), Game::new(disguised(&puzzle, places)));
        for choice in choices {
            // They are twins until they uncover different colours.
            if game.seen_by_player() != twin.seen_by_player() {
                break;
            }
            let (action, mut client) = (choose(&game, choice), game.seen_by_player());
            let verdicts = |game: &Game| (game.is_won(), game.is_stuck(), game.board().runs());
            prop_assert_eq!([verdicts(&twin), verdicts(&client)], [verdicts(&game); 2]);
            prop_assert_eq!([twin.act(action), client.act(action)], [game.act(action); 2]);
            prop_assert_eq!(twin.board().seen_by_others(), game.board().seen_by_others());
        }
    }
}

#[test]
fn a_malformed_puzzle_is_refused_with_its_cause() {
    let tubes = json!([[0, 1], [1, 0], []]);
    let board = |capacity: usize, tubes: Value| json!({"capacity": capacity, "tubes": tubes});
    let rules = |rules: Value| json!({"capacity": 2, "tubes": tubes, "rules": rules});
    let cases = [
        (board(1, json!([[0]])), "the capacity is 1"),
        (board(16, tubes.clone()), "the capacity is 16"),
        (board(2, json!([])), "there are 0 tubes"),
        (board(2, json!(vec![[0; 0]; 33])), "there are 33 tubes"),
        (board(2, json!([[], []])), "every tube is empty"),
        (board(2, json!([[0, 0, 1], [1]])), "tube 1 has 3 units"),
        (board(2, json!([[0, 0], [1]])), "colour 1 (blue) has 1 units"),
        (board(2, json!([[0, 0], [0, 0]])), "colour 0 (red) has 4 units"),
        (board(2, json!([[16, 16]])), "no colour 16"),
        (board(15, json!([vec![0; 16]])), "at most 15 units"),
        (board(2, json!([[null, 0]])), "unknown unit"),
        (rules(json!({"gravity": true})), "unknown field `gravity`"),
        (rules(json!({"tubes": [{"tube": 0, "glass": 1}]})), "unknown field `glass`"),
        (rules(json!({"tubes": [{"tube": 3}]})), "there is no tube 4"),
        (rules(json!({"tubes": [{"tube": 2}, {"tube": 2}]})), "listed twice"),
        (rules(json!({"tubes": [{"tube": 2, "capacity": 3}]})), "must be 1 to 2"),
        (rules(json!({"tubes": [{"tube": 0, "capacity": 1}]})), "but holds 1"),
        (rules(json!({"tubes": [{"tube": 2, "opens_after": 17}]})), "more complete tubes"),
        (rules(json!({"first": 5})), "rules.first: colour 5"),
        (rules(json!({"goal": {"complete": 5}})), "rules.goal: colour 5"),
        (rules(json!({"goal": {"pattern": [[0, 0]]}})), "the same units"),
        (rules(json!({"goal": {"pattern": tubes}, "hidden": true})), "hidden colours"),
        (rules(json!({"match": "true"})), "rules.match: it needs its `match_table`"),
        (rules(json!({"match_table": vec![[0]; 17]})), "more rows than there are colours"),
        (rules(json!({"match_table": [[16]]})), "no colour 16"),
        (rules(json!({"combo": 3})), "rules.combo"),
        (rules(json!({"move_limit": 0})), "rules.move_limit"),
        (rules(json!({"time_limit_ms": 999})), "rules.time_limit_ms"),
    ];
    for (puzzle, cause) in cases {
        let error = serde_json::from_value::<Puzzle>(puzzle).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause:?} isn't in {error:?}");
    }
}
