//! A room's history, the names that its host gives, and the races that a host has run.

use serde_json::{Value, json};

use super::api::replay_of;
use super::{Player, column, like};
use decant_testing::{TestServer, tiny_puzzle};

#[tokio::test]
async fn a_rooms_history_and_its_hosts_list_outlast_it() {
    let mut server = TestServer::start().await;
    let mut teacher = Player::new(&server, "Teacher").await;
    let (mut ben, mut other) =
        (Player::new(&server, "Ben").await, Player::new(&server, "Ben").await);
    let settings = json!({"players": 30, "puzzle": tiny_puzzle()});
    teacher.enter(json!({"type": "create_room", "spectate": true, "settings": settings})).await;
    for pupil in [&mut ben, &mut other] {
        pupil.join(&teacher.code()).await;
    }
    let rename = |name| json!({"type": "rename_player", "id": other.id, "name": name});
    teacher.refused(rename("\u{202e}"), "invalid_name").await;
    teacher.send(rename("Ben K")).await;
    let mut replays = Vec::new();
    for _ in 0..2 {
        teacher.send(json!({"type": "start"})).await;
        server.skip_countdown([&mut *teacher, &mut *ben, &mut *other]).await;
        ben.pour_once().await;
        other.solve().await;
        other.acked().await;
        teacher.send(json!({"type": "end_race"})).await;
        replays.insert(0, teacher.results().await["replay"].clone());
    }
    let path = format!("histories/{}", teacher.room["history"].as_str().unwrap());
    server.restart().await;

    let history = ben.api.get(&path).await;
    assert_eq!(column(&history["races"], "replay"), json!(replays));
    let first = json!({"rank": 1, "player": {"name": "Ben K"}, "points": 4, "races": 2, "wins": 2});
    like(&history["scores"], json!([first, {"rank": 2, "player": {"name": "Ben"}, "points": 0}]));
    assert_eq!(column(&teacher.profile().await["hosted"], "replay"), json!(replays));
    let replay = replay_of(&history["races"][0]);
    assert_eq!(ben.api.get(&replay).await["standings"][0]["name"], "Ben K");

    assert_eq!(other.profile().await["player"]["name"], "Ben");
    other.api.call("DELETE", "me", Value::Null).await;
    assert_eq!(ben.api.get(&path).await["scores"][0]["player"]["name"], "Former player");
    assert_eq!(ben.api.get(&replay).await["standings"][0]["name"], "Former player");
}
