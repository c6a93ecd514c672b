//! A disk that fills under a running server. A limit on the size of files stands in for one, since
//! it needs no privileges and can be lifted.

use std::fs;

use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
use serde_json::json;

use decant_testing::{Client, Process, eventually, get, lobby, solution};

const CONFIG: &str = "[race]\ncountdown = '1ms'\ngrace = '10m'";

fn limit_files(server: &Process, bytes: Option<u64>) {
    let limit = Rlimit { current: bytes, ..getrlimit(Resource::Fsize) };
    prlimit(Some(server.pid()), Resource::Fsize, limit).unwrap();
}

async fn until_readiness_is(server: &Process, status: u16) {
    let ask = async || (get(server.address, "/readyz").await.status == status).then_some(());
    eventually("readiness changes", ask).await;
}

/// Two racers, of whom the first has had one pour stored, and has made another since the disk filled.
async fn race_until_full(server: &Process) -> [Client; 2] {
    let [mut ada, mut bob] = lobby(server.address, json!({})).await;
    ada.ask(json!({"type": "start"}), json!({"phase": "racing"})).await;
    bob.expect(json!({"phase": "racing"})).await;
    let pours = solution(&ada.room["puzzle"]);
    ada.play(&pours[..1]).await;
    ada.acked().await;

    // The next commit is cut short in the middle of a page.
    let written = fs::metadata(server.folder().join("decant-data/decant.sqlite-wal")).unwrap();
    limit_files(server, Some(written.len() + 1000));
    ada.play(&pours[1..2]).await;
    ada.expect(json!({"type": "error", "code": "try_again"})).await;
    [ada, bob]
}

async fn finish(mut ada: Client, mut bob: Client) {
    let pours = solution(&ada.room["puzzle"]);
    ada.play(&pours[ada.seq as usize..]).await;
    bob.solve().await;
    let results = ada.results().await;
    for standing in results["standings"].as_array().unwrap() {
        assert_eq!(
            (&standing["finished"], &standing["moves"]),
            (&json!(true), &json!(pours.len()))
        );
    }
}

#[tokio::test]
async fn it_refuses_new_work_says_why_and_goes_on_when_there_is_room() {
    let server = Process::start(&[], CONFIG).await;
    let mut idle = server.guest("Cy").await;
    let [mut ada, bob] = race_until_full(&server).await;
    Client::connect(server.address)
        .await
        .refused(json!({"type": "hello", "protocol": 1}), "try_again")
        .await;
    idle.refused(json!({"type": "create_room", "settings": {"players": 2}}), "try_again").await;
    until_readiness_is(&server, 503).await;
    let warned = |line: &str| line.contains("WARN") && line.contains("free space");
    eventually("a warning", async || server.log().lines().any(warned).then_some(())).await;
    assert!(ada.all(json!({"type": "ack", "seq": 2})).is_empty());

    limit_files(&server, getrlimit(Resource::Fsize).current);
    ada.acked().await;
    until_readiness_is(&server, 200).await;
    idle.create_room(json!({"players": 2})).await;
    finish(ada, bob).await;
}

#[tokio::test]
async fn killed_while_it_is_full_it_keeps_all_that_it_acknowledged() {
    let mut server = Process::start(&[], CONFIG).await;
    let [ada, bob] = race_until_full(&server).await;
    server.restart().await;

    let mut ada = ada.reconnect(server.address).await;
    let mut bob = bob.reconnect(server.address).await;
    ada.expect(json!({"phase": "racing", "last_seq": 1})).await;
    bob.expect(json!({"phase": "racing", "last_seq": 0})).await;
    finish(ada, bob).await;
}
