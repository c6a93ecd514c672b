//! The data folder under a running server: taken away, and read by others.

use std::fs;

use serde_json::{Value, json};

use super::{QUICK, solver};
use decant_testing::{Process, eventually, get, request};

#[tokio::test]
async fn once_it_is_gone_the_server_is_not_ready_and_announces_no_result() {
    let server = Process::start(&[], QUICK).await;
    let mut ada = server.guest("Ada").await;
    ada.ask(json!({"type": "start_level", "level": 1}), json!({"phase": "racing"})).await;
    let [data, moved] = ["decant-data", "moved"].map(|name| server.folder().join(name));
    fs::rename(&data, &moved).unwrap();

    ada.play(&decant_testing::solution(&ada.room["puzzle"])).await;
    ada.expect(json!({"type": "error", "code": "try_again"})).await;
    let said =
        async || server.log().contains("has been deleted under the running server").then_some(());
    eventually("the log says why", said).await;
    assert_eq!(get(server.address, "/readyz").await.status, 503);
    assert_eq!(ada.all(json!({"type": "results"})), [] as [Value; 0]);

    fs::rename(&moved, &data).unwrap();
    ada.results().await;
}

#[tokio::test]
async fn a_deleted_players_name_leaves_every_file_in_it() {
    let server = Process::start(&[], QUICK).await;
    let holds = |name: &str| {
        let files = fs::read_dir(server.folder().join("decant-data")).unwrap();
        let mut files = files.map(|file| fs::read(file.unwrap().path()).unwrap_or_default());
        files.any(|bytes| String::from_utf8_lossy(&bytes).contains(name))
    };
    // An older room that stays open keeps the tape from being freed.
    let mut bob = server.guest("Bartholomew").await;
    bob.create_room(json!({"players": 2})).await;
    let (mut zenobia, _) = solver(&server, "Zenobia", "daily").await;
    zenobia.ask(json!({"type": "leave"}), json!({"type": "left"})).await;
    assert!(holds("Zenobia"));

    let deleted = request(server.address, "DELETE", "/api/v1/me", Some(&zenobia.token), None).await;
    assert!(deleted.status < 300);
    eventually("the name is gone", async || (!holds("Zenobia")).then_some(())).await;
    assert!(holds("Bartholomew"));
}
