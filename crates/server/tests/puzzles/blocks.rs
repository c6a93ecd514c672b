//! Both commands on Blocks.

use decant_engine::blocks::{Game, Place, Puzzle};
use serde_json::json;

use crate::program::decant;

const PUZZLE: &str = r#"{"game":"blocks","grid":["11.1","..#.","2..."],
    "pieces":[{"shape":["x.","xx"],"color":0}],"rules":{"goal":{"lines":1}},"par":1}"#;
const UNSOLVABLE: &str =
    r####"{"game":"blocks","grid":["1..","###","..1"],"pieces":[{"shape":["x"],"color":0}]}"####;
const TUBES: &str = r#"{"game":"Water Sort","tubes":[[0,1],[1,0],[]]}"#;

#[test]
fn one_file_may_mix_the_games() {
    let answers = decant("solve - --json", &format!("[{PUZZLE},{TUBES},{UNSOLVABLE}]")).json();
    let wins = [0, 1].map(|col| json!({"par": 1, "moves": [[0, 1, col]]}));
    assert!(wins.contains(&answers[0]), "{answers:?}");
    assert_eq!((&answers[1]["par"], &answers[2]), (&json!(3), &json!({"par": null})));
}

#[test]
fn the_manual_shows_what_solve_prints() {
    let (run, manual) = (decant("solve -", PUZZLE), include_str!("../../../../docs/blocks.md"));
    assert!(run.ok && run.out.contains("Par 1") && manual.contains(&run.out), "{}", run.out);
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    for (from, to, cause) in [
        ("..#.", "..?.", "line 1: grid: row 2, column 3 is '?'"),
        ("\"xx\"", "\"x\"", "pieces[0].shape: row 2 has a length of 1"),
        ("\"lines\"", "\"rows\"", "rules.goal: unknown variant `rows`"),
        ("\"blocks\"", "\"bricks\"", "there is no game \"bricks\""),
        ("\"game\":\"blocks\",", "", "give it \"game\":\"blocks\""),
        ("\"pieces\"", "\"tubes\"", "missing field `pieces`"),
    ] {
        let run = decant("solve - --json", &PUZZLE.replace(from, to));
        assert!(!run.ok && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_limit_is_an_error_and_not_an_answer() {
    let run = decant("solve - --json --max-states 0", PUZZLE);
    assert!(!run.ok && run.out.is_empty(), "{run:?}");
    assert!(run.err.contains("(--max-states 0). There may still be a solution"), "{run:?}");
}

#[test]
fn what_generate_deals_solve_reads_and_its_moves_win() {
    for kind in ["--difficulty hard --count 3", "--category pattern --count 2", "--weekly"] {
        let run = decant(&format!("generate --game blocks {kind} --seed s --json --solution"), "");
        let answers = decant("solve - --json", &run.out).json();
        assert_eq!(answers.len(), run.json().len());
        for (line, answer) in run.json().into_iter().zip(answers) {
            assert_eq!(line["par"], answer["par"]);
            assert_eq!(line["estimate"]["playouts"], 1000);
            let moves: Vec<Place> = serde_json::from_value(line["moves"].clone()).unwrap();
            let puzzle: Puzzle = serde_json::from_value(line).unwrap();
            assert!(Game::resume(puzzle, &moves, 0).unwrap().is_won());
        }
    }
}

#[test]
fn a_longer_series_starts_with_the_shorter_and_shows_no_solution_unasked() {
    let series = |count| {
        decant(
            &format!("generate --game blocks --difficulty easy --seed 1 --json --count {count}"),
            "",
        )
    };
    let (two, three) = (series(2).json(), series(3).json());
    assert!(two == three[..2] && two[0] != two[1] && two[0].get("moves").is_none());
    let words = decant("generate --game blocks --category pattern --seed 1", "").out;
    assert!(words.contains("The pattern:") && !words.contains("Put piece"), "{words}");
}

#[test]
fn flags_of_tubes_are_refused() {
    for flag in ["--level 3", "--colors 4", "--variation mystery"] {
        let run = decant(&format!("generate --game blocks {flag}"), "");
        assert!(!run.ok && run.err.contains("is only for tubes"), "{run:?}");
    }
}
