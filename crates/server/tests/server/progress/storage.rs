//! What is kept, how, and what a player meets when the store fails.

use std::fs;
use std::path::Path;

use decant_store::Put;
use decant_store::testing::{Fault, Proxy};
use serde_json::{Value, json};

use super::api::{DAILY, DAILY_BOARD, replay_of};
use super::weekly::await_tier;
use super::{DAY, MINUTE, Player, like, prize, program};
use decant_testing::{Client, RedisServer, TestServer, eventually, get, solution};

async fn survives_being_killed(flags: &[&str]) {
    let mut server = program(flags).await;
    let mut players = Vec::new();
    for name in ["Ada", "Bob", "Cy"] {
        let mut player = Player::at(server.address, name).await;
        let results = player.solve_challenge("daily", 0).await;
        players.push((player, results));
    }
    server.restart().await;

    let time = |results: &Value| results["standings"][0]["time_ms"].as_u64().unwrap();
    players.sort_by_key(|(_, results)| time(results));
    for (rank, (player, results)) in (1..).zip(&players) {
        let row = json!({"rank": rank, "time_ms": time(results), "replay": results["replay"]});
        for board in ["best", "first"] {
            let board = player.api.get(&format!("{DAILY_BOARD}?board={board}")).await;
            like(&board, json!({"total": 3, "you": row}));
        }
        let (xp, coins) = prize(&player.room["challenge"]);
        let earned = json!({"xp": xp + 100, "coins": coins + 10, "streak": {"days": 1}});
        like(&player.profile().await, earned);
        let replay = player.api.get(&replay_of(results)).await;
        assert_eq!(replay["standings"], results["standings"]);
        decant::verify::check(replay.to_string().as_bytes()).unwrap();
    }
    let puzzle =
        Player::at(server.address, "Di").await.start_challenge("daily").await["puzzle"].clone();
    assert_eq!(puzzle, players[0].0.room["puzzle"]);
}

#[tokio::test]
async fn ranks_coins_streaks_and_replays_survive_kill_9_on_sqlite() {
    survives_being_killed(&[]).await;
}

#[tokio::test]
async fn ranks_coins_streaks_and_replays_survive_kill_9_on_redis() {
    survives_being_killed(&["--redis", &RedisServer::start().await.url()]).await;
}

/// Every file under a folder, as text.
fn contents(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| contents(&entry.unwrap().path())).collect(),
        Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned(),
    }
}

#[tokio::test]
async fn neither_store_holds_a_token_or_a_transfer_code() {
    let redis = RedisServer::start_with("appendfsync always").await;
    let redis_folder: Vec<String> = redis.command(&["CONFIG", "GET", "dir"]).await;
    for builder in [TestServer::builder(), TestServer::builder().redis(&redis)] {
        let server = builder.start().await;
        let mut ada = Player::new(&server, "Ada").await;
        ada.come_back().await;
        ada.solve_challenge("daily", 30).await;
        let offer = ada.api.call("POST", "me/transfer", Value::Null).await;
        let second = ada.api.call("POST", "transfers", offer.clone()).await;

        let stored = contents(&server.config.store.data_dir) + &contents(redis_folder[1].as_ref());
        assert!(stored.contains(&ada.id), "this isn't where the data is");
        let code = offer["code"].as_str().unwrap().replace('-', "").to_lowercase();
        for secret in [&ada.token, second["token"].as_str().unwrap(), &code] {
            assert!(!stored.contains(&secret[secret.len() - 12..]), "{secret} is stored");
        }
    }
}

#[tokio::test]
async fn a_record_from_a_newer_version_is_refused_and_untouched() {
    let server = TestServer::start().await;
    let (mut ada, bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let (store, newer) = (server.node().store(), br#"99:{"coins":7,"gems":3}"#);
    let _ = store.put("profile", &ada.id, Put::new(None, newer)).await.unwrap();
    let before = store.get("profile", &ada.id).await.unwrap();

    assert_eq!(ada.api.refusal_of("me").await, "500 internal");
    for (method, path) in [("POST", "me/friend_code"), ("DELETE", "me/friends/x")] {
        assert_eq!(ada.api.refusal(method, path, Value::Null).await, "500 internal");
    }
    ada.refused(json!({"type": "start_level", "level": 1}), "internal").await;
    // An attempt could never be settled, so it mustn't begin.
    ada.refused(json!({"type": "start_challenge", "kind": "daily"}), "internal").await;
    assert_eq!(ada.api.refusal("DELETE", "me", Value::Null).await, "500 internal");
    assert_eq!(store.get("profile", &ada.id).await.unwrap(), before);
    like(&bob.profile().await, json!({"coins": 0}));
}

#[tokio::test]
async fn one_unreadable_profile_holds_up_nobody_elses_tier() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    for player in [&mut ada, &mut bob] {
        player.solve_challenge("weekly", 100).await;
    }
    let store = server.node().store();
    let version = store.get("profile", &ada.id).await.unwrap().map(|record| record.version);
    let _ = store.put("profile", &ada.id, Put::new(version, b"99:{}")).await.unwrap();
    for week in ["2026-W52", "2026-W53"] {
        server.skip(7 * DAY);
        assert_eq!(await_tier(&server, &bob, week).await, 1000);
        bob.solve_challenge("weekly", 100).await;
    }
}

#[tokio::test]
async fn a_slow_or_absent_redis_gives_try_again_and_fails_readiness() {
    let redis = RedisServer::start().await;
    let proxy = Proxy::start(redis.address()).await;
    let server = TestServer::builder().config(|c| c.store.redis = Some(proxy.url())).start().await;
    let ready = async |status| {
        let check = async || (get(server.address, "/readyz").await.status == status).then_some(());
        eventually("readiness follows the store", check).await;
    };
    for fault in [Fault::Stall, Fault::Cut] {
        let mut ada = Player::new(&server, "Ada").await;
        let (api, mut newcomer) = (ada.api.clone(), Client::connect(server.address).await);
        proxy.inject(fault);
        let (profile, board, ..) = tokio::join!(
            api.refusal_of("me"),
            api.refusal_of(DAILY_BOARD),
            ada.refused(json!({"type": "start_challenge", "kind": "daily"}), "try_again"),
            newcomer.refused(json!({"type": "hello", "protocol": 1}), "try_again"),
            ready(503),
        );
        assert_eq!([profile, board], ["503 try_again"; 2]);
        ada.sync().await;

        proxy.heal();
        ready(200).await;
        like(&ada.solve_challenge("daily", 30).await["outcome"], json!({"first_try": true}));
    }
}

#[tokio::test]
async fn a_finish_during_an_outage_lands_once_and_keeps_the_streak() {
    let mut redis = RedisServer::start_with("appendfsync always").await;
    let server = TestServer::builder().redis(&redis).start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let room = ada.start_challenge("daily").await;
    let mut pours = solution(&room["puzzle"]);
    let last = pours.pop().unwrap();
    server.skip(MINUTE);
    ada.play(&pours).await;
    ada.acked().await;

    redis.kill();
    ada.play(&[last]).await;
    assert_eq!(ada.api.refusal_of(DAILY).await, "503 try_again");
    ada.sync().await;
    assert_eq!(ada.all(json!({"type": "results"})), [] as [Value; 0]);
    redis.restart().await;

    let (xp, coins) = prize(&room["challenge"]);
    like(&ada.results().await["outcome"], json!({"streak": 1, "rank": 1, "coins": coins + 10}));
    let once = json!({"xp": xp + 100, "coins": coins + 10, "statistics": {"games": 1}});
    like(&ada.profile().await, once);
}
