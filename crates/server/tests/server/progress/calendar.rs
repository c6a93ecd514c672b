//! Days, weeks and streaks, on a virtual clock.

use std::collections::BTreeSet;
use std::time::Duration;

use decant_config::Span;
use decant_game::Time;
use decant_testing::TestServer;
use jiff::ToSpan;
use jiff::civil::{Date, date};
use serde_json::{Value, json};

use super::api::{DAILY, DAILY_BOARD, WEEKLY};
use super::{Api, DAY, MINUTE, PRIZES, Player, like, prize};

const BERLIN: &str = "Europe/Berlin";

async fn in_berlin(start: &str) -> TestServer {
    let builder = TestServer::builder().at(start).config(|config| {
        config.challenges.time_zone = BERLIN.to_owned().try_into().unwrap();
        config.store.commit_window = Span::millis(1);
    });
    builder.start().await
}

/// Moves the clock on to a time of day in Berlin.
fn wait_until(server: &TestServer, day: Date, hour: i8, minute: i8) {
    let then: Time = day.at(hour, minute, 0, 0).in_tz(BERLIN).unwrap().timestamp().into();
    server.skip(Duration::from_millis(then.0 - server.clock.now().0));
}

fn id_of(day: Date) -> String {
    day.to_string().replace('-', "")
}

#[tokio::test]
async fn two_hundred_days_with_the_tenth_missed_earn_exactly_what_the_tables_say() {
    let server = in_berlin("2026-09-30T20:00:00Z").await;
    let mut ada = Player::new(&server, "Ada").await;
    let (mut xp, mut coins, mut streak, mut categories) = (0, 0, 0, Vec::new());
    for nth in 1..=200 {
        let day = date(2026, 10, 1) + (nth - 1).days();
        // By turns just after midnight and late at night, so that any other zone's days differ.
        let (hour, minute) = if nth % 2 == 1 { (0, 10) } else { (23, 40) };
        wait_until(&server, day, hour, minute);
        if nth == 10 {
            categories.push(ada.api.get(DAILY).await["challenge"]["category"].clone());
            streak = 0;
            continue;
        }
        let outcome = ada.solve_challenge("daily", 30).await["outcome"].clone();
        let challenge = &ada.room["challenge"];
        let (_, _, _, par_time) = PRIZES.iter().find(|row| challenge["category"] == row.0).unwrap();
        like(challenge, json!({"id": id_of(day), "par_time_ms": par_time * 1000}));
        categories.push(challenge["category"].clone());

        streak += 1;
        let milestone = match streak {
            3 | 7 | 14 | 30 => 10 * streak,
            100 => 1000,
            _ => 0,
        };
        let (listed_xp, listed_coins) = prize(challenge);
        let earned = listed_coins + (10 * streak).min(200) + milestone;
        (xp, coins) = (xp + listed_xp + 100, coins + earned);
        let (badges, unlocked): (&[&str], &[&str]) = match nth {
            1 => (&["first_try"], &[]),
            7 => (&["week_warrior"], &[]),
            40 => (&["month_master"], &["forest"]),
            110 => (&["century_solver"], &[]),
            _ => (&[], &[]),
        };
        like(
            &outcome,
            json!({"streak": streak, "coins": earned, "badges": badges, "unlocked": unlocked}),
        );
    }

    assert_eq!(categories[..8].iter().map(Value::as_str).collect::<BTreeSet<_>>().len(), 8);
    assert_eq!(categories[..192], categories[8..]);
    // 25 rounds of 2750 XP and 1375 coins, less the tenth day's. Streaks of 9 and 190 days pay
    // 450 and 36,100 coins, and their milestones 100 and 1540.
    let (missed_xp, missed_coins) = prize(&json!({"category": categories[9]}));
    assert_eq!((xp, coins), (88_650 - missed_xp, 72_565 - missed_coins));
    like(
        &ada.profile().await,
        json!({"xp": xp, "coins": coins, "streak": {"days": 190, "longest": 190},
            "badges": ["first_try", "week_warrior", "month_master", "century_solver"]}),
    );
}

#[tokio::test]
async fn weeks_are_iso_weeks_in_utc_whatever_the_zone() {
    let server = in_berlin("2026-12-27T12:00:00Z").await;
    let api = Api::new(server.address);
    for (day, hour, week) in [
        (date(2026, 12, 28), 0, "2026-W52"),
        (date(2026, 12, 28), 1, "2026-W53"),
        (date(2027, 1, 1), 12, "2026-W53"),
        (date(2027, 1, 4), 1, "2027-W01"),
    ] {
        wait_until(&server, day, hour, 0);
        assert_eq!(api.get(WEEKLY).await["challenge"]["id"], week);
        assert_eq!(api.get("leaderboards/weekly/current").await["id"], week);
        assert_eq!(api.get(DAILY_BOARD).await["id"], id_of(day));
    }
}

#[tokio::test]
async fn an_attempt_over_midnight_counts_once_for_its_own_day_of_23_or_25_hours() {
    for (odd_day, hours) in [(date(2026, 10, 25), 25), (date(2027, 3, 28), 23)] {
        let server = in_berlin(&format!("{}T12:00:00Z", odd_day - 1.day())).await;
        let mut ada = Player::new(&server, "Ada").await;
        for (streak, day) in (1..).zip((odd_day - 1.day()).series(1.day()).take(3)) {
            wait_until(&server, day, 23, 59);
            let outcome = &ada.solve_challenge("daily", 120).await["outcome"];
            like(outcome, json!({"streak": streak, "rank": 1}));
            let board = ada.api.get(&format!("leaderboards/daily/{}", id_of(day))).await;
            like(&board, json!({"total": 1}));
            let next = ada.api.get(DAILY).await;
            like(&next, json!({"solvers": 0, "streak": {"days": streak, "today": false}}));
            let length = if day + 1.day() == odd_day { hours } else { 24 };
            assert_eq!(next["ends_in_ms"].as_u64().unwrap().div_ceil(3_600_000), length);
        }
    }
}

#[tokio::test]
async fn tomorrow_is_refused_and_a_clients_own_times_are_ignored() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let future = [("daily", "20261224"), ("weekly", "2026-W53")];
    let malformed = [("daily", "2026-W52"), ("daily", "20260230"), ("weekly", "2025-W53")];
    for (kind, id) in future.into_iter().chain(malformed) {
        let start = json!({"type": "start_challenge", "kind": kind, "id": id});
        ada.refused(start, "challenge_not_found").await;
        for (method, path) in [
            ("GET", format!("challenges/{kind}/{id}")),
            ("GET", format!("leaderboards/{kind}/{id}")),
            ("POST", format!("challenges/{kind}/{id}/solution")),
        ] {
            let refusal = ada.api.refusal(method, &path, Value::Null).await;
            assert_eq!(refusal, "404 challenge_not_found", "{path}");
        }
    }

    let room = ada.start_challenge("daily").await;
    server.skip(MINUTE);
    for (from, to) in decant_testing::solution(&room["puzzle"]) {
        ada.command(json!({"type": "pour", "from": from, "to": to, "at_ms": 1, "time_ms": 1}))
            .await;
    }
    assert!(ada.results().await["standings"][0]["time_ms"].as_u64().unwrap() >= 60_000);
}

#[tokio::test]
async fn after_weeks_down_it_has_todays_challenges_and_pays_what_it_owed() {
    let mut server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    ada.solve_challenge("daily", 30).await;
    ada.solve_challenge("weekly", 100).await;
    let coins = ada.profile().await["coins"].as_u64().unwrap();
    server.stop().await;
    server.skip(30 * DAY);
    server.restart().await;

    ada.come_back().await;
    super::weekly::await_tier(&server, &ada, "2026-W52").await;
    like(&ada.profile().await, json!({"coins": coins + 1000, "streak": {"days": 0, "longest": 1}}));
    assert_eq!(ada.start_challenge("weekly").await["challenge"]["id"], "2027-W03");
    assert_eq!(ada.start_archived("20270120").await["challenge"]["id"], "20270120");
    like(&ada.solve_challenge("daily", 30).await["outcome"], json!({"streak": 1}));
    assert_eq!(ada.room["challenge"]["id"], "20270122");
}
