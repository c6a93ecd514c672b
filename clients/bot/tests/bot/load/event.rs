//! `decant-bot load --event`.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::{Load, number};
use crate::faulty::Faulty;

const QUICK: &str = "--pace 50 --race-length 16 --break 0s --timeout 60s --json";

/// Runs a short series, and checks what it makes of the fault.
async fn catches(kind: &str, words: &str, tamper: fn(&mut Value)) {
    let faulty = Faulty::start(move |message| {
        tamper(message);
        true
    });
    let (faulty, flags) =
        (faulty.await, format!("{QUICK} --players 4 --room-size 2 --event series=1"));
    let report = Load::start(&faulty.url, &flags).report(3).await;
    assert_eq!(number(&report, &format!("/problems/{kind}")), 1.0, "{report}");
    assert!(report["problems"]["examples"].to_string().contains(words), "{report}");
}

/// A list of the event's record, which no other answer or message has.
fn in_record<'a>(message: &'a mut Value, list: &str) -> Option<&'a mut Vec<Value>> {
    message.get("replays")?;
    message[list].as_array_mut()
}

#[tokio::test]
async fn every_format_is_checked_and_timed_and_an_honest_server_passes() {
    let honest = Faulty::honest().await;
    let flags = format!(
        "{QUICK} --players 7 --room-size 3 --event series=2,arena=3s,knockout=5/3:blocks \
         --min bytes_per_entrant=1000 --max standings_ms=60000 --max start_spread_ms=60000"
    );
    let report = Load::start(&honest.url, &flags).report(0).await;
    let event = &report["event"];
    assert_eq!((&event["checked"], &event["entrants"]), (&json!(true), &json!(7)));
    let rounds = event["rounds"].as_array().unwrap();
    let heats = |stage: u32| rounds.iter().filter(move |round| round["stage"] == stage);
    assert!(heats(0).map(|round| &round["heats"]).eq([3, 3].map(Value::from).iter()), "{event}");
    assert!(heats(2).count() >= 6, "{event}");
    for round in heats(0).chain(heats(2)) {
        assert!(number(round, "/standings_ms") > 0.0, "{event}");
    }
    assert!(number(event, "/event_bytes_per_entrant") < number(event, "/bytes_per_entrant"));
}

#[tokio::test]
async fn standings_that_agree_with_each_other_but_not_with_the_races_fail_the_run() {
    catches("wrong", "the races put", |message| {
        let is_last = message["you"]["rank"] == 4;
        for (path, applies) in [("/standings/3/points", true), ("/you/points", is_last)] {
            if let Some(points) = message.pointer_mut(path).filter(|_| applies) {
                *points = json!(0);
            }
        }
    })
    .await;
}

#[tokio::test]
async fn an_entrant_who_is_told_a_wrong_rank_fails_the_run() {
    catches("wrong", "was told", |message| {
        message.pointer_mut("/you/rank").into_iter().for_each(|rank| *rank = json!(1));
    })
    .await;
}

#[tokio::test]
async fn a_race_that_is_counted_twice_fails_the_run() {
    catches("wrong", "is counted twice", |message| {
        in_record(message, "races").into_iter().for_each(|races| races.push(races[0].clone()));
    })
    .await;
}

#[tokio::test]
async fn a_race_that_the_event_has_lost_fails_the_run() {
    catches("lost", "isn't in the event", |message| {
        for list in ["races", "replays"] {
            in_record(message, list).map(Vec::pop);
        }
    })
    .await;
}

#[tokio::test]
async fn a_replay_that_differs_from_its_results_fails_the_run() {
    catches("wrong", "isn't what its racers were told", |message| {
        if let Some(replays) = in_record(message, "replays") {
            replays[0]["standings"][0]["time_ms"] = json!(1);
        }
    })
    .await;
}

#[tokio::test]
async fn a_programme_that_the_server_refuses_is_explained() {
    let honest = Faulty::honest().await;
    let mut load = Load::start(&honest.url, "--event knockout/2");
    load.says("can't make the event: stages[0].best_of is 2").await;
    load.ends(1).await;
}

#[tokio::test]
async fn ctrl_c_leaves_the_standings_unchecked_and_says_so() {
    let honest = Faulty::honest().await;
    let flags = "--players 2 --event arena=10m --pace 20 --race-length 1200 --timeout 60s";
    let mut load = Load::start(&honest.url, flags);
    load.says("p99 to opponent").await;
    load.signal(Signal::INT);
    assert!(load.ends(130).await.contains("standings not checked"));
}
