//! A review against distances from a plain breadth-first search, on small boards.

use std::collections::HashSet;

use decant_game::replay::Replay;
use decant_protocol::Seat;
use decant_solver::Limits;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::{Value, json};

use super::classic::{Tubes, legal_pours, pour};

const CAPACITY: usize = 3;

/// It shares nothing with the solver, and prunes nothing.
fn distance(start: &Tubes) -> Option<u64> {
    let (mut seen, mut layer) = (HashSet::from([start.clone()]), vec![start.clone()]);
    let sorted = |tube: &Vec<u8>| tube.is_empty() || *tube == [tube[0]; CAPACITY];
    for depth in 0.. {
        if layer.is_empty() {
            break;
        } else if layer.iter().any(|tubes| tubes.iter().all(sorted)) {
            return Some(depth);
        }
        let next = layer.iter().flat_map(|tubes| {
            legal_pours(tubes, CAPACITY).into_iter().map(|next| pour(tubes, next, CAPACITY))
        });
        layer = next.filter(|tubes| seen.insert(tubes.clone())).collect();
    }
    None
}

/// Three or four colours, and one spare tube, so that boards are often lost, or two.
fn boards() -> impl Strategy<Value = Tubes> {
    let board = |(colors, spare): (u8, usize)| {
        let units: Vec<_> = (0..colors).flat_map(|color| [color; CAPACITY]).collect();
        Just(units).prop_shuffle().prop_map(move |units| {
            units.chunks(CAPACITY).map(<[u8]>::to_vec).chain(vec![vec![]; spare]).collect()
        })
    };
    prop::sample::select(vec![(3, 1), (4, 1), (3, 2)]).prop_flat_map(board)
}

/// Plays as some numbers choose. Gives the events, and the boards before and after each pour.
fn wander(dealt: &Tubes, choices: &[usize]) -> (Vec<Value>, Vec<(Tubes, Tubes)>) {
    let (mut line, mut events, mut steps) = (vec![dealt.clone()], vec![], vec![]);
    for (nth, choice) in choices.iter().enumerate() {
        let tubes = line[line.len() - 1].clone();
        let pours = legal_pours(&tubes, CAPACITY);
        let mut event = if distance(&tubes) == Some(0) {
            break;
        } else if line.len() > 1 && choice % 23 == 0 {
            line.truncate(1);
            json!({"type": "restart"})
        } else if line.len() > 1 && (pours.is_empty() || choice % 7 == 0) {
            line.pop();
            json!({"type": "undo"})
        } else {
            let (from, to) = pours[choice % pours.len()];
            line.push(pour(&tubes, (from, to), CAPACITY));
            steps.push((tubes, line[line.len() - 1].clone()));
            json!({"type": "pour", "from": from, "to": to})
        };
        (event["seat"], event["at_ms"]) = (json!(0), json!(nth * 700 + 700));
        events.push(event);
    }
    (events, steps)
}

fn review(dealt: &Tubes, events: &[Value]) -> Value {
    let puzzle = json!({"capacity": CAPACITY, "tubes": dealt});
    let replay = json!({
        "format": 1, "race": "r", "kind": "private", "started_ms": 0, "duration_ms": 60_000,
        "solution": decant_testing::solution(&puzzle), "puzzle": puzzle, "events": events,
        "players": [{"seat": 0, "id": "p", "name": "P", "bot": false, "tubes": []}], "standings": [],
    });
    let replay: Replay = serde_json::from_value(replay).unwrap();
    json!(replay.review(Seat(0), Limits::default()).unwrap())
}

#[test]
fn a_review_agrees_with_breadth_first_distances() {
    let config = Config { cases: 150, failure_persistence: None, ..Config::default() };
    let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let solvable = boards().prop_filter("solvable", |tubes| distance(tubes) > Some(0));
    let games = (solvable, prop::collection::vec(0..1000_usize, 1..16));
    let marks = std::cell::RefCell::new(HashSet::new());
    let agrees = |(dealt, choices): (Tubes, Vec<usize>)| {
        let (events, steps) = wander(&dealt, &choices);
        let review = review(&dealt, &events);
        let (verdicts, mut optimal, mut judged) = (review["pours"].as_array().unwrap(), 0_u64, 0);
        assert_eq!(verdicts.len(), steps.len());
        for (verdict, (tubes, next)) in verdicts.iter().zip(&steps) {
            let (before, after) = (distance(tubes), distance(next));
            let (mark, cost) = match (before, after) {
                (None, _) => ("hopeless", 0),
                (_, None) => ("fatal", 0),
                (Some(before), Some(after)) if after < before => ("optimal", 0),
                (Some(before), Some(after)) => ("costly", after + 1 - before),
            };
            super::like(
                verdict,
                json!({"mark": mark, "cost": cost, "pours_left": after, "spent_ms": 700}),
            );
            let better: Option<_> = serde_json::from_value(verdict["better"].clone()).unwrap();
            let gains = better.and_then(|better| distance(&pour(tubes, better, CAPACITY)));
            assert_eq!(gains, before.filter(|_| mark != "optimal").map(|before| before - 1));
            optimal += u64::from(mark == "optimal");
            judged += u64::from(before.is_some());
            marks.borrow_mut().insert(mark);
        }
        assert_eq!(review["accuracy"], json!((optimal * 100).checked_div(judged)));
        Ok(())
    };
    TestRunner::new_with_rng(config, rng).run(&games, agrees).unwrap();
    assert_eq!(marks.borrow().len(), 4, "the games miss a kind of pour: {marks:?}");
}
