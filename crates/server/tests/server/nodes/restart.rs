//! One node, killed and started again.

use std::time::Duration;

use serde_json::json;

use super::{CONFIG, advance, finish, race, resume};
use decant_testing::{Process, RedisServer, TestServer, lobby, solution};

async fn everything_comes_back(flags: &[&str]) {
    let mut server = Process::start(flags, CONFIG).await;
    let [host, mut friend] = lobby(server.address, json!({"players": 3})).await;
    friend.send(json!({"type": "ready"})).await;
    let waiting = friend.expect(json!({"players": [{}, {"ready": true}]})).await;

    let [mut ada, bob] = race(server.address, server.address).await;
    let pours = solution(&ada.room["puzzle"]);
    advance(&mut ada, 3).await;
    ada.undo().await;
    ada.acked().await;

    let mut solo = server.guest("Cy").await;
    solo.ask(json!({"type": "start_challenge", "kind": "daily"}), json!({"phase": "racing"})).await;
    advance(&mut solo, 2).await;
    solo.acked().await;

    server.restart().await;

    let room = resume(&host, server.address).await.room.clone();
    assert_eq!((&room["code"], &room["host"]), (&waiting["code"], &json!(host.id)));
    assert_eq!(
        (&room["players"][1]["id"], &room["players"][1]["ready"]),
        (&json!(friend.id), &json!(true))
    );
    assert_eq!(server.guest("Dee").await.join(&host.code()).await["seat"], 2);

    let mut back = resume(&ada, server.address).await;
    assert_eq!((&back.room["code"], &back.room["race"]), (&ada.room["code"], &ada.room["race"]));
    assert_eq!((&back.room["last_seq"], &back.room["line"]), (&json!(4), &json!(pours[..2])));
    back.undo().await;
    back.play(&pours[1..]).await;
    let mut bob = resume(&bob, server.address).await;
    assert_eq!(bob.room["seat"], 1);
    bob.solve().await;
    let standings = back.results().await["standings"].clone();
    assert_eq!(
        (&standings[0]["moves"], &standings[1]["moves"]),
        (&json!(pours.len()), &json!(pours.len()))
    );

    let attempt = resume(&solo, server.address).await.room.clone();
    assert_eq!((&attempt["last_seq"], &attempt["clock_held"]), (&json!(2), &json!(false)));
    assert_eq!(finish(&[solo], server.address).await["race"], attempt["race"]);
}

#[tokio::test]
async fn lobbies_races_and_attempts_survive_kill_9_on_the_embedded_store() {
    everything_comes_back(&[]).await;
}

#[tokio::test]
async fn lobbies_races_and_attempts_survive_kill_9_on_redis() {
    let redis = RedisServer::start().await;
    everything_comes_back(&["--redis", &redis.url()]).await;
}

#[tokio::test]
async fn a_races_clock_stands_still_while_its_room_has_no_owner() {
    let mut server = TestServer::start().await;
    let [ada, _bob] = server.race(json!({})).await;
    server.skip(Duration::from_secs(120));
    server.stop().await;
    server.skip(Duration::from_secs(3600));
    server.restart().await;

    let room = resume(&ada, server.address).await.room.clone();
    assert_eq!(room["phase"], "racing");
    let seconds = room["elapsed_ms"].as_u64().unwrap() / 1000;
    assert!((120..240).contains(&seconds), "{room}");
}
