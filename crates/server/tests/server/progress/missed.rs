//! Results reach a racer who was away, whatever the room has done since.

use std::time::Duration;

use decant_store::Put;
use decant_store::testing::{Fault, Proxy};
use serde_json::{Value, json};

use super::events::{self, Event, series};
use super::{Player, like};
use decant_testing::{Client, RedisServer, TestServer, eventually, get, tiny_puzzle};

const GRACE: Duration = Duration::from_secs(30);

async fn race<const N: usize>(server: &TestServer) -> [Player; N] {
    server.race(json!({"puzzle": tiny_puzzle()})).await.map(|client| Player::of(server, client))
}

/// Ends a race in which the others make no more moves, and gives its results.
async fn win(server: &TestServer, winner: &mut Player) -> Value {
    winner.solve().await;
    winner.expect(json!({"type": "racer", "finished": true})).await;
    server.skip(GRACE);
    winner.results().await
}

#[tokio::test]
async fn results_sent_down_a_dead_link_come_again_after_many_more_races_and_a_restart() {
    let mut server = TestServer::start().await;
    let [mut ada, mut bob] = race(&server).await;
    bob.pour_once().await;
    bob.stop_reading();
    let missed = win(&server, &mut ada).await;
    for _ in 0..8 {
        ada.send(json!({"type": "start"})).await;
        server.skip_countdown([&mut *ada]).await;
        win(&server, &mut ada).await;
    }
    server.restart().await;
    bob.come_back().await;
    let told = bob.expect(json!({"type": "results", "race": missed["race"]})).await;
    assert_eq!(told["standings"], missed["standings"]);
    like(&told["outcome"], json!({"points": 0}));
}

#[tokio::test]
async fn a_heats_results_and_an_events_end_come_again_after_a_dead_link() {
    let server = events::builder().start().await;
    let event = Event::make(&Player::new(&server, "Host").await, series(2)).await;
    let [mut ada, mut bob] = event.field(&server, ["Ada", "Bob"]).await;
    event.act("start").await;
    ada.seated().await;
    let first = bob.seated().await["race"].clone();
    bob.solve().await;
    bob.acked().await;
    bob.stop_reading();
    ada.solve().await;
    ada.seated().await;

    bob.come_back().await;
    bob.expect(json!({"type": "results", "race": first})).await;
    bob.solve().await;
    bob.acked().await;
    bob.stop_reading();
    ada.solve().await;
    ada.status("finished").await;
    event.finished().await;
    ada.sync().await;

    bob.come_back().await;
    bob.status("finished").await;
}

#[tokio::test]
async fn a_player_who_was_away_when_the_rematch_began_is_told_so_and_can_come_back() {
    let server = TestServer::start().await;
    let [mut ada, mut bob, cy] = race(&server).await;
    let (code, token) = (cy.code(), cy.token.clone());
    drop(cy);
    ada.expect(json!({"type": "racer", "away": true})).await;
    let first = win(&server, &mut ada).await;
    for player in [&mut ada, &mut bob] {
        player.send(json!({"type": "ready"})).await;
    }
    ada.expect(json!({"type": "room", "phase": "countdown"})).await;

    // The first of these connections dies before it has read anything.
    let mut cy = Client::connect(server.address).await;
    cy.stop_reading();
    cy.send(json!({"type": "hello", "protocol": 1, "token": token})).await;
    let connected = async || (server.node().census().0 == 3).then_some(());
    eventually("the server has greeted it", connected).await;
    let mut cy = Client::hello(server.address, json!({"token": token})).await;
    cy.expect(json!({"type": "results", "race": first["race"]})).await;
    cy.expect(json!({"type": "left", "reason": "missed", "code": code})).await;
    assert_eq!(cy.join(&code).await["seat"], 2);
}

#[tokio::test]
async fn one_unreadable_profile_or_account_holds_up_nobodys_results() {
    let server = TestServer::start().await;
    let [mut ada, bob, cy] = race(&server).await;
    let store = server.node().store();
    for (kind, id) in [("profile", &bob.id), ("account", &cy.id)] {
        let version = store.get(kind, id).await.unwrap().map(|record| record.version);
        let _ = store.put(kind, id, Put::new(version, b"1:{")).await.unwrap();
    }
    let results = win(&server, &mut ada).await;
    assert_eq!(ada.profile().await["points"], results["outcome"]["points"]);
    assert_eq!(
        ada.api.get(&super::api::replay_of(&results)).await["players"][1]["name"],
        "Player 1"
    );
    // Even so, a player can delete their data.
    bob.api.call("DELETE", "me", Value::Null).await;
    assert_eq!(store.get("profile", &bob.id).await.unwrap(), None);
}

#[tokio::test]
async fn the_grace_period_waits_while_redis_is_away() {
    let redis = RedisServer::start().await;
    let proxy = Proxy::start(redis.address()).await;
    let server = TestServer::builder().config(|c| c.store.redis = Some(proxy.url())).start().await;
    let [mut ada, mut bob] = race(&server).await;
    ada.solve().await;
    bob.expect(json!({"type": "racer", "finished": true})).await;
    proxy.inject(Fault::Cut);
    let down = async || (get(server.address, "/readyz").await.status == 503).then_some(());
    eventually("the node notices", down).await;
    server.skip(GRACE + Duration::from_secs(2));
    bob.expect(json!({"type": "error", "code": "try_again"})).await;
    proxy.heal();
    let later = |room: &Value| room["type"] == "room" && room["ends_at_ms"].as_u64() > Some(40_000);
    bob.expect_that("a later deadline", later).await;
    let results = bob.finish(0).await;
    like(&results["standings"][1], json!({"finished": true, "place": 2}));
    decant::verify::check(
        bob.api.get(&super::api::replay_of(&results)).await.to_string().as_bytes(),
    )
    .unwrap();
}
