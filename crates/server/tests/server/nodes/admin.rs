//! What is asked of one node reaches the whole cluster.

use serde_json::json;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Error;

use super::{CONFIG, advance, finish, nodes, race, resume};
use decant_testing::{Admin, Process, RedisServer, eventually, get, matches};

const TOKEN: &str = "sixteen or more characters";

#[tokio::test]
async fn a_node_acts_on_another_nodes_players_and_rooms() {
    let redis = RedisServer::start().await;
    let (flags, config) =
        (["--redis", &redis.url()], format!("{CONFIG}[admin]\ntoken = {TOKEN:?}"));
    let (a, b) = tokio::join!(Process::start(&flags, &config), Process::start(&flags, CONFIG));
    let admin = Admin::within(
        a.folder(),
        &["--config", "decant.toml", "--url", &format!("http://{}", a.address)],
    );
    let (mut ada, mut bob) = (b.guest("Ada").await, b.guest("Bob").await);
    ada.create_room(json!({"players": 3})).await;
    bob.join(&ada.code()).await;

    admin.text(&["announce", "Hello"]).await;
    bob.expect(json!({"type": "announcement", "message": "Hello"})).await;
    admin.text(&["rename", &ada.id, "Countess"]).await;
    bob.expect(json!({"players": [{"name": "Countess"}, {}]})).await;
    admin.text(&["ban", &ada.id]).await;
    assert_eq!(ada.closed().await, Some(4004));
    bob.expect(json!({"host": bob.id, "players": [{"name": "Bob"}]})).await;
    assert_eq!(admin.json(&["rooms"]).await["items"][0]["id"], bob.code());
    admin.text(&["close", &bob.code()]).await;
    bob.expect(json!({"type": "left", "reason": "closed"})).await;
}

#[tokio::test]
async fn a_drained_node_hands_its_race_over_and_can_be_put_back() {
    let redis = RedisServer::start().await;
    let folder = tempfile::tempdir().unwrap();
    let admin = Admin::within(folder.path(), &["--redis", &redis.url()]);
    admin.fails(&["status"], "no server is running on").await;
    let [mut a, b] = nodes(redis.url()).await;
    let [mut ada, mut bob] = race(a.address, b.address).await;
    let mut idle = a.guest("Cy").await;
    advance(&mut ada, 2).await;
    ada.acked().await;

    let address = a.address.to_string();
    admin.fails(&["drain"], &address).await;
    admin.text(&["drain", &address, "--wait"]).await;
    for client in [&mut ada, &mut bob, &mut idle] {
        assert_eq!(client.closed().await, Some(1012));
    }
    assert_eq!(get(a.address, "/readyz").await.status, 503);
    assert_eq!(get(b.address, "/readyz").await.status, 200);
    let stream = TcpStream::connect(a.address).await.unwrap();
    let refused = tokio_tungstenite::client_async(format!("ws://{address}/ws"), stream).await;
    assert!(matches!(refused, Err(Error::Http(answer)) if answer.status() == 503));
    eventually("the other node has the room, with nobody asking for it", async || {
        let status = admin.json(&["status"]).await;
        let moved = |node: &serde_json::Value| match node["address"] == address {
            true => matches(node, &json!({"drained": true, "rooms": 0, "players": 0})),
            false => matches(node, &json!({"drained": false, "rooms": 1})),
        };
        status["nodes"].as_array().unwrap().iter().all(moved).then_some(())
    })
    .await;

    admin.text(&["undrain", "--all"]).await;
    eventually("it is ready", async || {
        (get(a.address, "/readyz").await.status == 200).then_some(())
    })
    .await;
    assert_eq!(resume(&ada, a.address).await.room["last_seq"], 2);
    a.kill();
    finish(&[ada, bob], b.address).await;
    // The dead node's lease may not have ended yet.
    admin.text(&["status"]).await;
}
