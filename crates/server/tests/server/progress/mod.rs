//! What lasts beyond a race. Expected figures are written out here, never taken from the server's
//! own tables.

mod api;
mod classic;
mod operator;
mod outside;
mod player;

mod accounts;
mod archive;
mod backup;
mod blocks;
mod boards;
mod bookings;
mod calendar;
mod campaign;
mod claims;
mod console;
mod daily;
mod deletion;
mod events;
mod ghosts;
mod groups;
mod help;
mod histories;
mod inbox;
mod kept;
mod library;
mod match_rules;
mod missed;
mod moderation;
mod outbox;
mod own_puzzles;
mod players;
mod ratings;
mod replays;
mod results;
mod review;
mod storage;
mod weekly;

use std::time::Duration;

use serde_json::Value;

use self::api::{Api, DAILY};
use self::operator::Operator;
use self::player::Player;
use decant_testing::{Process, TestServer, matches};

const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_secs(24 * 3600);

/// Each category's XP and coins, and its par time in seconds.
const PRIZES: [(&str, u64, u64, u64); 8] = [
    ("clear_in_one", 200, 100, 60),
    ("perfect_fit", 300, 150, 180),
    ("chain_reaction", 250, 125, 180),
    ("restricted", 300, 150, 180),
    ("color_match", 400, 200, 180),
    ("pattern", 350, 175, 180),
    ("minimum_moves", 450, 225, 180),
    ("block_breaker", 500, 250, 180),
];

/// The XP and coins of a daily.
fn prize(challenge: &Value) -> (u64, u64) {
    let (_, xp, coins, _) = PRIZES.iter().find(|row| challenge["category"] == row.0).unwrap();
    (*xp, *coins)
}

/// Checks that a value has all that a pattern has.
#[track_caller]
fn like(value: &Value, pattern: Value) {
    assert!(matches(value, &pattern), "expected {pattern}\n     got {value}");
}

/// One field of each item of a list.
fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// A server at noon on the first day, from 2026-12-23 on, whose daily is of a category.
async fn server_on(category: &str) -> TestServer {
    let server = TestServer::start().await;
    for _ in 0..PRIZES.len() {
        if Api::new(server.address).get(DAILY).await["challenge"]["category"] == category {
            return server;
        }
        server.skip(DAY);
    }
    panic!("{category} never came round");
}

/// The real program, in a zone where midnight is far off. It holds no run for being fast.
async fn program(flags: &[&str]) -> Process {
    let hour = jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).hour();
    // These zones' signs are the other way round.
    let zone = format!("Etc/GMT{:+}", hour - 12);
    let config = format!("[challenges]\ntime_zone = \"{zone}\"\nfastest_pour = \"0ms\"");
    Process::start(flags, &config).await
}
