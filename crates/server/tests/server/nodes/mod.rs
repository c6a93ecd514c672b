//! Real processes that are killed, paused and stopped, alone and as a cluster.
//!
//! How long a recovery takes is tested in virtual time, in the simulation, and measured by
//! `scripts/faults`.

mod admin;
mod agreement;
mod balancer;
mod cluster;
mod crowd;
mod failover;
mod faults;
mod redis;
mod restart;
mod topologies;
mod versions;

use std::net::SocketAddr;
use std::time::Duration;

use futures::future::join_all;
use serde_json::{Value, json};
use tokio::time::timeout;

use decant_testing::{Client, PATIENCE, Process, eventually, solution};

/// No countdown, and a grace period that no slow machine outlasts.
const CONFIG: &str = "[race]\ncountdown = \"1ms\"\ngrace = \"10m\"\n";

async fn nodes<const N: usize>(redis: String) -> [Process; N] {
    let flags = ["--redis", &redis];
    join_all((0..N).map(|_| Process::start(&flags, CONFIG))).await.try_into().unwrap()
}

/// Two players in a private race, which the host's node owns.
async fn race(host: SocketAddr, guest: SocketAddr) -> [Client; 2] {
    let (mut ada, mut bob) = (Client::guest(host, "Ada").await, Client::guest(guest, "Bob").await);
    ada.create_room(json!({"players": 2})).await;
    bob.join(&ada.code()).await;
    ada.ask(json!({"type": "start"}), json!({"phase": "racing"})).await;
    bob.expect(json!({"phase": "racing"})).await;
    [ada, bob]
}

/// Sends the next pours of the shortest solution, of which it must have sent nothing but a start.
async fn advance(player: &mut Client, pours: usize) {
    let rest = solution(&player.room["puzzle"]).into_iter().skip(player.seq as usize);
    player.play(&rest.take(pours).collect::<Vec<_>>()).await;
}

/// The first message like one of these patterns, or `None` if the connection ends without one.
async fn unless_closed(player: &mut Client, patterns: &[Value]) -> Option<Value> {
    eventually("a message or the connection's end", async || {
        let closed = timeout(Duration::from_millis(20), player.closed()).await.is_ok();
        let found = patterns.iter().find_map(|pattern| player.all(pattern.clone()).pop());
        (closed || found.is_some()).then_some(found)
    })
    .await
}

/// Reconnects, as often as a client would, and reads as far as its room's snapshot.
async fn resume(player: &Client, node: SocketAddr) -> Client {
    eventually("the player is back in their room", async || {
        let mut back = Client::connect(node).await;
        back.send(json!({"type": "hello", "protocol": 1, "token": player.token})).await;
        let answers = ["room", "left", "error"].map(|kind| json!({"type": kind}));
        unless_closed(&mut back, &answers).await.filter(|answer| answer["code"] != "try_again")?;
        back.expect(json!({"type": "room"})).await;
        Some(back)
    })
    .await
}

/// Has all finish their race through one node, and gives the results, which they must agree on.
async fn finish(players: &[Client], node: SocketAddr) -> Value {
    let finish = async |player| loop {
        let mut player = resume(player, node).await;
        advance(&mut player, usize::MAX).await;
        if let Some(results) = unless_closed(&mut player, &[json!({"type": "results"})]).await {
            break results;
        }
    };
    let all = timeout(PATIENCE, join_all(players.iter().map(finish))).await.expect("an end");
    assert!(all.iter().all(|results| results["standings"] == all[0]["standings"]), "{all:?}");
    let standings = all[0]["standings"].as_array().unwrap();
    assert!(standings.iter().all(|standing| standing["finished"] == true), "{standings:?}");
    all[0].clone()
}
