//! `decant solve`.

use std::collections::BTreeMap;
use std::io::Write;

use decant_engine::{Game, Pour, Puzzle};
use serde_json::{Value, json};

use crate::program::{command, decant, run};

const SMALL: &str = r#"{"capacity":2,"tubes":[[0,1],[1,0],[]]}"#;
const STUCK: &str = r#"{"tubes":[[0,1],[1,0],[]],"rules":{"move_limit":2}}"#;

#[test]
fn every_sample_file_gives_its_listed_result() {
    let expected: BTreeMap<String, Value> =
        serde_json::from_str(include_str!("files/expected.json")).unwrap();
    let clean: Puzzle = serde_json::from_str(include_str!("files/clean.json")).unwrap();
    assert_eq!(expected.len(), 16);
    for (file, expected) in expected {
        let flag = expected["flags"][0].as_str().map_or(String::new(), |flag| format!("{flag} "));
        let run = decant(&format!("solve --json {flag}{file}"), "");
        let allowed = expected["or_error_names"].as_array().filter(|_| !run.ok);
        if let Some(names) = expected["error_names"].as_array().or(allowed) {
            assert!(!run.ok && run.out.is_empty(), "{run:?}");
            assert!(names.iter().all(|name| run.err.contains(name.as_str().unwrap())), "{run:?}");
            continue;
        }
        let answers = run.json();
        let pars: Value = answers.iter().map(|answer| answer["par"].clone()).collect();
        assert_eq!(&pars, expected.get("pars").unwrap_or(&json!([expected["par"]])), "{file}");
        // The files of par 11 all hold the clean file's puzzle.
        if expected["par"] != 11 {
            continue;
        }
        let answer = &answers[0];
        let mut game = Game::new(clean.clone());
        for pour in serde_json::from_value::<Vec<Pour>>(answer["moves"].clone()).unwrap() {
            game.pour(pour).unwrap();
        }
        assert!(game.is_won(), "{file}");
    }
}

#[test]
fn each_puzzle_gets_a_line_and_an_unsolvable_one_is_no_failure() {
    let solved = r#"{"capacity":2,"tubes":[[0,0],[]]}"#;
    let answers = decant("solve --json -", &format!("{STUCK}\n{SMALL}\n{solved}")).json();
    assert_eq!(answers[0], json!({"par": null}));
    assert_eq!(answers[1]["par"], 3);
    assert_eq!(answers[2], json!({"par": 0, "moves": []}));
}

#[test]
fn an_answer_keeps_its_levels_name_and_number() {
    let levels = r#"{"levels":[{"number":7,"name":"Bottom Up","tubes":[[0,0],[]]},[[0,0],[]]]}"#;
    let answers = decant("solve --json --top-first -", levels).json();
    assert_eq!(answers[0], json!({"number": 7, "name": "Bottom Up", "par": 0, "moves": []}));
    assert_eq!(answers[1], json!({"par": 0, "moves": []}));
}

#[test]
fn its_own_drawings_are_read_back_unless_they_have_rules() {
    let pars = |input: &str| -> Vec<Value> {
        decant("solve --json -", input).json().iter().map(|answer| answer["par"].clone()).collect()
    };
    assert_eq!(pars(&decant("solve clean.json", "").out), [11]);
    let alike = "[[moss, mossy],[mossy, moss],[]]";
    assert_eq!(pars(&decant("solve -", alike).out), [3]);
    for kind in ["--level 1 --count 2", "--colors 16", "--difficulty easy --solution"] {
        let deal = |flag| decant(&format!("generate --seed a {kind}{flag}"), "").out;
        assert_eq!(pars(&deal("")), pars(&deal(" --json")), "{kind}");
    }
    for variation in ["ball_sort", "locked_tubes", "mystery", "timed", "limited_moves"] {
        let drawn = decant(&format!("generate --seed a --variation {variation}"), "").out;
        let run = decant("solve -", &drawn);
        assert!(!run.ok && run.err.contains("--json"), "{run:?}");
    }
}

#[test]
fn a_limit_is_a_failure_that_names_its_flag_and_never_says_unsolvable() {
    for flag in ["--max-states 3", "--max-memory 0"] {
        let run = decant(&format!("solve --json {flag} clean.json"), "");
        assert!(!run.ok && run.out.is_empty() && run.err.contains(flag), "{run:?}");
    }
}

#[test]
fn a_person_gets_the_tubes_and_the_pours_counted_from_one() {
    let expected = "\
1 colour, 2 tubes of 2
│   │ │   │
│Mos│ │Mos│
╰───╯ ╰───╯
  1     2

Par 1: the shortest solution takes 1 pour.
1. Pour 1 unit of Moss from tube 1 into tube 2, completing it.
";
    let input = r#"{"tubes":[["Moss"],["moss"]],"capacity":2}"#;
    let out = decant("solve -", input).out.replace("tube 2 into tube 1", "tube 1 into tube 2");
    assert_eq!(out, expected);
}

#[test]
fn no_color_takes_the_colour_out() {
    let mut solve = command("solve clean.json");
    assert!(run(solve.env("CLICOLOR_FORCE", "1"), "").out.contains('\x1b'));
    assert!(!run(solve.env("NO_COLOR", "1"), "").out.contains('\x1b'));
}

#[test]
fn names_from_a_file_are_never_escape_codes() {
    let evil = r#""\u001b]0;x\u0007\u009b2J""#;
    for input in [
        format!("[[{evil},1],[1,{evil}],[]]"),
        format!("[[{evil},1],[1,2],[]]"),
        format!(r#"{{"tubes":[[0,0]],"rules":{{{evil}:1}}}}"#),
    ] {
        let run = run(command("solve -").env("CLICOLOR_FORCE", "1"), &input);
        let all = run.out + &run.err;
        assert!(all.contains(r"\u{1b}]0;x"), "{all}");
        assert!(!all.contains("\x1b]") && !all.contains(['\x07', '\u{9b}']), "{all:?}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command("solve -").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(SMALL.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_missing_file_is_named() {
    let run = decant("solve absent.txt", "");
    assert!(!run.ok && run.err.contains("can't read absent.txt"), "{run:?}");
}
