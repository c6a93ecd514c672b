//! Backups that are taken while people play.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::sync::Mutex;

use futures::future::join_all;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::super::{Api, Player, program};
use super::{command, decant, lines, run};
use decant_testing::{Process, RedisServer, eventually};

/// A token, and the replay of a game whose results that player has been sent.
type Told = Mutex<Vec<(String, String)>>;

/// New players come, each solves the daily, and some stay in the middle of a level.
async fn play_for_ever(address: SocketAddr, told: &Told) {
    loop {
        let mut player = Player::at(address, "Ada").await;
        player.api.call("POST", "me/friend_code", Value::Null).await;
        let results = player.solve_challenge("daily", 0).await;
        let replay = results["replay"].as_str().unwrap().to_owned();
        told.lock().unwrap().push((player.token.clone(), replay));
        player.start_level(1).await;
        player.pour_once().await;
    }
}

/// Every board's row and every profile names only what the backup holds.
fn check_references(backup: &[u8]) {
    let lines = lines(backup);
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let stored = |value: &Value| serde_json::from_str::<Value>(&text(value)[2..]).unwrap();
    let records = || lines.iter().filter_map(|line| line.get("record"));
    let held: BTreeSet<_> = records().map(|r| (text(&r["kind"]), text(&r["id"]))).collect();
    let holds = |kind: &str, id: &Value| {
        assert!(held.contains(&(kind.into(), text(id))), "{kind} {id} is missing");
    };
    for row in
        lines.iter().filter_map(|line| line.get("entry")).filter(|row| row["index"] != "feed")
    {
        holds("account", &row["member"]);
        holds("profile", &row["member"]);
        holds("replay", &stored(&row["payload"])[4]);
    }
    for record in records().filter(|record| record["kind"] == "profile") {
        let profile = stored(&record["value"]);
        holds("account", &record["id"]);
        holds("friend_code", &profile["friend_code"]);
        profile["recent"]
            .as_array()
            .into_iter()
            .flatten()
            .for_each(|g| holds("replay", &g["replay"]));
    }
}

async fn export_under_play(server: Process, place: &str) {
    let told = Told::default();
    let exports = async {
        let mut last = (vec![], vec![]);
        for round in 1..=3 {
            let more = async || Some(told.lock().unwrap().clone()).filter(|t| t.len() >= 4 * round);
            let before = eventually("more games have ended", more).await;
            let export = decant(server.folder(), &format!("export {place}-")).await;
            last = (before, export.succeeds("Exported").stdout);
            check_references(&last.1);
        }
        last
    };
    let (before, backup) = tokio::select! {
        last = exports => last,
        _ = join_all([(); 4].map(|()| play_for_ever(server.address, &told))) => unreachable!(),
    };

    let folder = TempDir::new().unwrap();
    run(command(folder.path(), "import --data-dir . -"), backup).await.succeeds("Imported");
    let restored = program(&["--data-dir", folder.path().to_str().unwrap()]).await;
    for (token, replay) in before {
        let api = Api { address: restored.address, token: Some(token) };
        let replay = api.get(&format!("replays/{replay}")).await;
        let board = format!("leaderboards/daily/{}", replay["challenge"]["id"].as_str().unwrap());
        assert_eq!(api.get(&board).await["you"]["replay"], replay["race"]);
        assert_eq!(api.get("me").await["statistics"]["games"], json!(1));
    }
    assert!(!restored.log().contains("ERROR"), "{}", restored.log());
}

#[tokio::test]
async fn a_running_server_exports_its_own_sqlite_store_with_nothing_set() {
    export_under_play(program(&[]).await, "").await;
}

#[tokio::test]
async fn redis_is_exported_while_its_node_runs() {
    let redis = RedisServer::start().await;
    let place = format!("--redis {} ", redis.url());
    export_under_play(program(&["--redis", &redis.url()]).await, &place).await;
}
