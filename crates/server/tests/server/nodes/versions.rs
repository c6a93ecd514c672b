//! Nodes of two releases on one store.

use std::time::Duration;

use decant_node::LINK_VERSION;
use decant_store::{Append, Fence, Log, LogHead, Put, Store};
use decant_testing::{Client, Process, RedisServer, TestServer, eventually};
use serde_json::{Value, json};

const LOG: &str = "room/K7MX3D";

/// Leaves a journal whose owner has died. It lives until then, or a sweep could clear the empty log away.
async fn orphan(server: &TestServer, entry: &[u8]) -> Option<Log> {
    let store = &**server.node().store();
    pose_as_node(store, "gone", json!({"address": "127.0.0.1:1", "links": LINK_VERSION})).await;
    let head = LogHead { fence: Fence::random(), owner: "gone".into() };
    let _ = store.log_claim(LOG, None, &head).await.unwrap();
    let append =
        Append { log: LOG.into(), fence: head.fence, position: 0, entries: vec![entry.into()] };
    let _ = store.log_append(&[append]).await.unwrap();
    let log = store.log_read(LOG).await.unwrap();
    store.lease_release("gone").await.unwrap();
    server.node().living().await.unwrap();
    log
}

async fn pose_as_node(store: &dyn Store, id: &str, info: Value) {
    let info = format!("1:{info}");
    store.lease_renew(id, Duration::from_secs(3600), info.as_bytes()).await.unwrap();
}

#[tokio::test]
async fn a_newer_journal_is_left_whole_and_goes_to_a_node_that_can_read_it() {
    let newer: [&[u8]; 2] = [br#"99:{"teams":[]}"#, br#"2:{"ended":{"ms":5,"by":"referee"}}"#];
    let check = async |entry| {
        let mut server = TestServer::start().await;
        let before = orphan(&server, entry).await;
        server.restart().await;
        let (store, mut ada) = (server.node().store(), server.guest("Ada").await);
        let watch = json!({"type": "spectate", "code": "K7MX3D"});
        ada.refused(watch.clone(), "try_again").await;
        assert_eq!(store.log_read(LOG).await.unwrap(), before);

        let info = json!({"address": "127.0.0.1:1", "links": LINK_VERSION, "journals": 99});
        pose_as_node(&**store, "newer", info).await;
        ada.send(watch).await;
        let passed_on =
            async || store.log_read(LOG).await.unwrap().filter(|log| log.head.owner == b"newer");
        assert_eq!(eventually("it is passed on", passed_on).await.entries, [entry]);
    };
    futures::future::join_all(newer.map(check)).await;
}

#[tokio::test]
async fn a_damaged_journal_is_kept_aside_for_the_operator() {
    let server = TestServer::start().await;
    let (store, mut ada) = (server.node().store(), server.guest("Ada").await);
    orphan(&server, b"1:{\"lobby").await;
    ada.refused(json!({"type": "spectate", "code": "K7MX3D"}), "room_not_found").await;
    let kept = store.get("damaged_journal", "K7MX3D").await.unwrap().unwrap();
    assert_eq!(kept.value, br#"1:["1:{\"lobby"]"#);
}

#[tokio::test]
async fn fields_that_a_newer_node_added_to_a_record_outlast_a_change() {
    let server = TestServer::start().await;
    let (store, ada) = (server.node().store(), server.guest("Ada").await);
    let read = async || store.get("account", &ada.id).await.unwrap().unwrap();
    let old = read().await;
    let newer = String::from_utf8(old.value).unwrap().replacen('{', r#"{"pets":["cat"],"#, 1);
    let _ =
        store.put("account", &ada.id, Put::new(Some(old.version), newer.as_bytes())).await.unwrap();

    let rename = Some(json!({"name": "Eve"}));
    decant_testing::request(server.address, "PATCH", "/api/v1/me", Some(&ada.token), rename).await;
    let account: Value = serde_json::from_slice(&read().await.value[2..]).unwrap();
    assert_eq!((&account["player"]["name"], &account["pets"]), (&json!("Eve"), &json!(["cat"])));
}

#[tokio::test]
async fn a_node_refuses_to_join_one_whose_links_differ() {
    let redis = RedisServer::start().await;
    let running = TestServer::builder().redis(&redis).start().await;
    let store = running.node().store();
    pose_as_node(&**store, "old", json!({"address": "127.0.0.1:1", "version": "0.1.0"})).await;
    let mut node = Process::new(&["--redis", &redis.url()], "");
    node.spawn();
    let why = "a node of Decant 0.1.0 is running on this store, at 127.0.0.1:1";
    eventually("it refuses", async || node.log().contains(why).then_some(())).await;

    store.lease_release("old").await.unwrap();
    node.restart().await;
    Client::guest(node.address, "Ada").await;
}
