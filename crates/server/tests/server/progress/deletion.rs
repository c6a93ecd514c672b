//! A deleted player leaves nothing behind, whatever they were in the middle of.

use std::time::Duration;

use serde_json::{Value, json};

use super::api::DAILY_BOARD;
use super::{Api, Player, column, like};
use decant_testing::{Admin, RedisServer, TestServer, eventually, tiny_puzzle};

#[tokio::test]
async fn a_player_who_is_deleted_as_their_race_settles_stays_deleted() {
    let redis = RedisServer::start().await;
    for builder in [TestServer::builder(), TestServer::builder().redis(&redis)] {
        let server = builder.start().await;
        for delay in 0..30 {
            let mut ada = Player::new(&server, "Ada").await;
            ada.start_challenge("daily").await;
            server.skip(Duration::from_secs(20));
            ada.solve().await;
            tokio::time::sleep(Duration::from_micros(delay * 400)).await;
            ada.api.call("DELETE", "me", Value::Null).await;
        }
        eventually("all have settled", async || (server.node().room_count() == 0).then_some(()))
            .await;
        like(&Api::new(server.address).get(DAILY_BOARD).await, json!({"total": 0}));
        for kind in ["account", "profile", "replay", "held"] {
            let left = server.node().store().list(kind, None, 100).await.unwrap().items;
            assert_eq!(left.len(), 0, "{kind}");
        }
    }
}

#[tokio::test]
async fn a_deleted_host_gives_up_their_seat_their_role_and_their_name() {
    let server = TestServer::start().await;
    let racers = server.race(json!({"puzzle": tiny_puzzle()})).await;
    let [mut ada, mut bob] = racers.map(|client| Player::of(&server, client));
    ada.api.call("DELETE", "me", Value::Null).await;
    assert_eq!(ada.closed().await, Some(4001));
    let results = bob.finish(1).await;
    assert_eq!(column(&results["standings"], "name"), json!(["Player 1", "Former player"]));
    assert_eq!(bob.room["host"], bob.id);
}

#[tokio::test]
async fn the_operators_rename_and_ban_reach_a_race_that_the_player_has_left() {
    let server = TestServer::start().await;
    let racers = server.race(json!({"puzzle": tiny_puzzle()})).await;
    let [mut ada, mut bob, mut cy] = racers.map(|client| Player::of(&server, client));
    for player in [&mut bob, &mut cy] {
        player.leave().await;
    }
    bob.start_level(1).await;
    let admin = Admin::of(&server);
    admin.text(&["rename", &bob.id, "Polite"]).await;
    admin.text(&["ban", &cy.id]).await;
    let shown = json!([{"name": "Player 0"}, {"name": "Polite"}, {"name": "Former player"}]);
    ada.expect(json!({"type": "room", "phase": "racing", "players": shown})).await;
    let mut standings = ada.finish(1).await["standings"].as_array().unwrap().clone();
    standings.sort_by_key(|standing| standing["seat"].as_u64());
    like(&json!(standings), shown);
}

#[tokio::test]
async fn a_rename_reaches_a_player_who_is_waiting_in_the_queue() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let wish = json!({"type": "queue", "players": 2, "difficulty": "easy"});
    ada.ask(wish.clone(), json!({"type": "queued"})).await;
    Admin::of(&server).text(&["rename", &ada.id, "Polite"]).await;
    let room = bob.ask(wish, json!({"type": "room"})).await;
    assert!(
        column(&room["players"], "name").as_array().unwrap().contains(&json!("Polite")),
        "{room}"
    );
}
