//! Nodes that share a Redis are one game.

use std::time::Duration;

use futures::future::join_all;
use serde_json::json;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::{CONFIG, advance, nodes, race};
use decant_testing::{Client, Process, RedisServer, TestServer};

#[tokio::test]
async fn two_who_queue_at_once_on_different_nodes_get_one_race() {
    let redis = RedisServer::start().await;
    let [a, b] = nodes(redis.url()).await;
    let play = async |node: &Process| {
        let mut player = node.guest("Ada").await;
        let ticket = json!({"type": "queue", "players": 2, "difficulty": "easy"});
        player.ask(ticket, json!({"phase": "racing"})).await;
        player.solve().await;
        player.results().await
    };
    let (here, there) = tokio::join!(play(&a), play(&b));
    assert_eq!((&here["race"], &here["standings"]), (&there["race"], &there["standings"]));
}

#[tokio::test]
async fn a_rush_is_matched_on_its_own_nodes_and_those_left_over_meet_across_them() {
    let redis = RedisServer::start().await;
    let [a, b] = nodes(redis.url()).await;
    // An odd number on each, and enough that each node finds the pool busy.
    let guests = [&a, &b].into_iter().flat_map(|node| (0..41).map(|_| node.guest("Ada")));
    let mut players = join_all(guests).await;
    let ticket = json!({"type": "queue", "players": 2, "difficulty": "easy"});
    let racing = json!({"phase": "racing"});
    let rooms = join_all(players.iter_mut().map(|p| p.ask(ticket.clone(), racing.clone()))).await;
    for room in &rooms {
        assert_eq!(rooms.iter().filter(|other| other["race"] == room["race"]).count(), 2);
    }
}

#[tokio::test]
async fn a_code_lets_players_and_spectators_in_on_any_node() {
    let redis = RedisServer::start().await;
    let [a, b, c] = nodes(redis.url()).await;
    let [mut ada, mut bob] = race(a.address, b.address).await;
    let mut watcher = c.guest("Cy").await;
    assert_eq!(watcher.spectate(&ada.code()).await["seat"], json!(null));

    advance(&mut bob, 1).await;
    bob.acked().await;
    for viewer in [&mut ada, &mut watcher] {
        viewer.expect(json!({"type": "boards", "boards": [{"seat": 1, "moves": 1}]})).await;
    }
    advance(&mut bob, usize::MAX).await;
    ada.solve().await;
    assert_eq!(watcher.results().await["standings"], bob.results().await["standings"]);
}

#[tokio::test]
async fn all_nodes_pose_one_daily_and_show_its_board_live() {
    let redis = RedisServer::start().await;
    let (flags, config) =
        (["--redis", &redis.url()], format!("{CONFIG}[challenges]\nfastest_pour = \"1ms\""));
    let (a, b) = tokio::join!(Process::start(&flags, &config), Process::start(&flags, &config));
    let (mut ada, mut bob) = (a.guest("Ada").await, b.guest("Bob").await);
    ada.ask(json!({"type": "start_challenge", "kind": "daily"}), json!({"phase": "racing"})).await;
    // By its id, in case midnight passes.
    let daily =
        |kind: &str| json!({"type": kind, "kind": "daily", "id": ada.room["challenge"]["id"]});
    bob.ask(daily("start_challenge"), json!({"phase": "racing"})).await;
    assert_eq!(ada.room["puzzle"], bob.room["puzzle"]);

    bob.ask(daily("watch_leaderboard"), json!({"type": "leaderboard", "total": 0})).await;
    // Longer than `fastest_pour` for each pour of any daily.
    tokio::time::sleep(Duration::from_millis(100)).await;
    ada.solve().await;
    bob.expect(json!({"type": "leaderboard", "entries": [{"rank": 1, "id": ada.id}]})).await;
}

#[tokio::test]
async fn a_player_has_one_live_connection_across_nodes() {
    let redis = RedisServer::start().await;
    let [a, b] = nodes(redis.url()).await;
    let mut idle = a.guest("Cy").await;
    let _newer = idle.reconnect(b.address).await;
    assert_eq!(idle.closed().await, Some(4001));

    let [_ada, mut bob] = race(a.address, b.address).await;
    let mut newer = bob.reconnect(a.address).await;
    assert_eq!(bob.closed().await, Some(4001));
    newer.expect(json!({"phase": "racing", "seat": 1})).await;
}

#[tokio::test]
async fn a_clients_own_late_hello_does_not_tell_it_to_stay_away() {
    let server = TestServer::start().await;
    let token = server.guest("Ada").await.token.clone();
    let hello = async |instance: &str| {
        Client::hello(server.address, json!({"token": token, "instance": instance})).await
    };
    let mut live = hello("one tab").await;
    let mut late = hello("one tab").await;
    assert_eq!(live.closed().await, Some(1012));
    let _rival = hello("another tab").await;
    assert_eq!(late.closed().await, Some(4001));
}

#[tokio::test]
async fn the_relay_admits_only_a_caller_with_this_nodes_proof() {
    let server = TestServer::start().await;
    let status = async |proof: Option<String>| {
        let mut request = format!("ws://{}/relay", server.address).into_client_request().unwrap();
        request.headers_mut().insert("decant-node", "caller".parse().unwrap());
        if let Some(proof) = proof {
            request.headers_mut().insert("decant-relay", proof.parse().unwrap());
        }
        let stream = TcpStream::connect(server.address).await.unwrap();
        match tokio_tungstenite::client_async(request, stream).await {
            Ok((_, response)) => response.status().as_u16(),
            Err(Error::Http(response)) => response.status().as_u16(),
            Err(error) => panic!("{error}"),
        }
    };
    let node = server.node();
    assert_eq!(status(None).await, 403);
    assert_eq!(status(Some(node.progress.secret.relay_proof("another node"))).await, 403);
    assert_eq!(status(Some(node.progress.secret.relay_proof(node.id()))).await, 101);
}
