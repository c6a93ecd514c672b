//! A system clock that is wrong, by way of libfaketime.

use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use super::{QUICK, api, preload, solver};
use decant_testing::{Client, Process, RedisServer, eventually};

/// The environment of a process whose system clock is off by what `file` says, such as `+400d`.
fn clock_set_by(file: &std::path::Path) -> Vec<(String, String)> {
    let library =
        Command::new("faketime").args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]).output();
    let library = String::from_utf8(library.expect("faketime is installed").stdout).unwrap();
    let variables = [
        ("LD_PRELOAD", library.trim()),
        ("FAKETIME_TIMESTAMP_FILE", file.to_str().unwrap()),
        ("FAKETIME_NO_CACHE", "1"),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
        ("NO_FAKE_STAT", "1"),
    ];
    variables.map(|(name, value)| (name.into(), value.into())).into()
}

/// A server, and a player of it with a result in the weekly and an open room.
struct Site {
    server: Process,
    ada: Client,
    week: String,
    replay: String,
}

impl Site {
    async fn new(flags: &[&str]) -> Self {
        let server = Process::start(flags, QUICK).await;
        let (mut ada, results) = solver(&server, "Ada", "weekly").await;
        let week = ada.room["challenge"]["id"].as_str().unwrap().to_owned();
        ada.ask(json!({"type": "leave"}), json!({"type": "left"})).await;
        ada.create_room(json!({"players": 2})).await;
        let mut site =
            Self { server, ada, week, replay: results["replay"].as_str().unwrap().into() };
        site.set_clock("+0");
        site.server.env = clock_set_by(&site.server.folder().join("clock"));
        site
    }

    fn set_clock(&self, offset: &str) {
        let [draft, clock] = ["draft", "clock"].map(|name| self.server.folder().join(name));
        std::fs::write(&draft, offset).and_then(|()| std::fs::rename(&draft, clock)).unwrap();
    }

    async fn card(&self) -> Value {
        api(&self.server, &self.ada, &format!("challenges/weekly/{}", self.week)).await
    }

    /// Gives the sweeps and the janitor time to do harm, and then looks for it.
    async fn has_lost_nothing_and_paid_nothing(&self) {
        tokio::time::sleep(Duration::from_secs(3)).await;
        assert!(
            api(&self.server, &self.ada, &format!("replays/{}", self.replay)).await.is_object()
        );
        let card = self.card().await;
        assert_eq!(
            (&card["solvers"], &card["you"]["tier_coins"]),
            (&json!(1), &Value::Null),
            "{card}"
        );
        let mut back = self.ada.reconnect(self.server.address).await;
        back.expect(json!({"type": "room", "code": self.ada.code()})).await;
    }
}

#[tokio::test]
async fn a_jump_of_400_days_while_it_runs_or_before_it_starts_deletes_nothing() {
    let mut site = Site::new(&[]).await;
    site.server.restart().await;
    site.set_clock("+400d");
    site.has_lost_nothing_and_paid_nothing().await;
    assert_eq!(site.card().await["open"], false, "the clock wasn't set");
    for offset in ["+400d", "+0"] {
        site.set_clock(offset);
        site.server.restart().await;
        site.has_lost_nothing_and_paid_nothing().await;
    }
}

#[tokio::test]
async fn a_week_that_ended_while_it_was_switched_off_is_paid_at_once() {
    let mut site = Site::new(&[]).await;
    site.set_clock("+20d");
    site.server.restart().await;
    eventually("it is paid", async || site.card().await["you"]["tier_coins"].as_u64()).await;
}

#[tokio::test]
async fn a_node_that_is_ahead_of_redis_pays_nothing_and_keeps_the_solution_back() {
    let redis = RedisServer::start().await;
    let mut site = Site::new(&["--redis", &redis.url()]).await;
    site.set_clock("+20d");
    site.server.restart().await;
    site.has_lost_nothing_and_paid_nothing().await;
    assert!(site.server.log().contains("disagrees with Redis's"));
    assert_eq!(site.card().await["open"], true);
}

#[tokio::test]
async fn a_jump_on_the_machine_of_both_redis_and_the_node_deletes_nothing() {
    let mut redis = RedisServer::start().await;
    let mut site = Site::new(&["--redis", &redis.url()]).await;
    site.server.kill();
    site.set_clock("+400d");
    redis.env = vec![("LD_PRELOAD".into(), preload("ahead", site.server.folder()))];
    redis.restart().await;
    site.server.restart().await;
    site.has_lost_nothing_and_paid_nothing().await;
    assert_eq!(site.card().await["open"], false, "the clock wasn't set");
}
