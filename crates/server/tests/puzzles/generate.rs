//! `decant generate`.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};

use decant_engine::{Category, Variation};
use decant_solver::deal_level;

use crate::program::{command, decant};

#[test]
fn a_seed_gives_the_same_different_puzzles_each_time() {
    let five = decant("generate --colors 4 --empty 1 --seed a --count 5 --json", "").json();
    assert_eq!(five.iter().map(|puzzle| &puzzle["tubes"]).collect::<HashSet<_>>().len(), 5);
    assert_eq!(five[0]["tubes"].as_array().unwrap().len(), 5);
    assert_eq!(
        five[..3],
        decant("generate --colors 4 --empty 1 --seed a --count 3 --json", "").json()
    );
    assert_ne!(five[..1], decant("generate --colors 4 --empty 1 --seed b --json", "").json());
}

#[test]
fn without_a_seed_it_tells_the_one_that_it_picked() {
    let first = decant("generate --colors 6 --json", "");
    let flag = first.err.trim().strip_prefix("Using ").unwrap();
    assert_eq!(first.json(), decant(&format!("generate --colors 6 --json {flag}"), "").json());
    assert_ne!(first.err, decant("generate --colors 6 --json", "").err);
}

#[test]
fn a_level_alone_is_the_campaigns_own_puzzle() {
    let run = decant("generate --level 12 --json", "");
    let level = serde_json::to_value(deal_level(12).unwrap().puzzle).unwrap();
    assert_eq!((&run.json()[0]["tubes"], run.err.as_str()), (&level["tubes"], ""));
}

#[test]
fn solve_reads_every_kind_back_and_finds_the_same_par() {
    let variations = Variation::ALL.iter().map(|name| format!("--variation {name}"));
    let categories = Category::ALL.iter().map(|name| format!("--category {name}"));
    for kind in variations.chain(categories).chain(["--weekly".into()]) {
        let dealt = decant(&format!("generate {kind} --seed s --json"), "");
        let solved = decant("solve --json -", &dealt.out).json();
        assert!(solved[0]["par"].is_u64(), "{kind}");
        assert_eq!(solved[0]["par"], dealt.json()[0]["par"], "{kind}");
    }
}

#[test]
fn a_drawing_keeps_hidden_colours_hidden_unless_it_lists_the_solution() {
    let mystery = "generate --variation mystery --colors 3 --seed s";
    assert_eq!(decant(mystery, "").out.matches('?').count(), 12);
    let spoiled = decant(&format!("{mystery} --solution"), "").out;
    assert!(!spoiled.contains('?') && spoiled.contains(" into tube "), "{spoiled}");
}

#[test]
fn a_size_that_runs_out_of_puzzles_says_so_and_repeats_none() {
    let run = decant("generate --colors 2 --seed s --count 1000 --json", "");
    assert!(!run.ok && run.err.contains("found only"), "{}", run.err);
    assert_eq!(run.out.lines().collect::<HashSet<_>>().len(), run.out.lines().count());
}

#[test]
fn bad_flags_are_refused_with_their_cause() {
    for (flags, cause) in [
        ("--json", "--level"),
        ("--colors 17", "must be 2 to 16"),
        ("--colors 4 --empty 0", "empty tubes"),
        ("--level 0", "count from 1"),
        ("--level 1 --colors 4", "cannot be used"),
        ("--level 1 --empty 1", "cannot be used"),
        ("--colors 4 --count 0", "--count"),
        ("--variation tidal", "ball_sort"),
    ] {
        let run = decant(&format!("generate {flags}"), "");
        assert!(!run.ok && run.out.is_empty() && run.err.contains(cause), "{flags}: {run:?}");
    }
}

#[test]
fn it_stops_when_its_reader_does() {
    let mut child = command("generate --colors 6 --seed s --count 4000000000").spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
