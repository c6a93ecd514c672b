//! Rooms' histories, which move once their rooms have closed.

use decant_progress::outbox::Task;
use decant_progress::settlement;
use decant_testing::{TestServer, tiny_puzzle};
use serde_json::{Value, json};

use super::super::events::{self, finish};
use super::super::{DAY, MINUTE, Player, column};
use super::{Disk, all_moved, stored, until};

/// Two players in a room of their own.
pub(in super::super) async fn room(server: &TestServer) -> [Player; 2] {
    let (mut ada, mut bob) = (Player::new(server, "Ada").await, Player::new(server, "Bob").await);
    ada.create_room(json!({"players": 2, "puzzle": tiny_puzzle()})).await;
    bob.join(&ada.code()).await;
    [ada, bob]
}

/// Gives the path of their history.
pub(in super::super) async fn race(server: &TestServer, [ada, bob]: &mut [Player; 2]) -> String {
    ada.send(json!({"type": "start"})).await;
    for player in [&mut *ada, &mut *bob] {
        player.expect(json!({"type": "room", "phase": "racing"})).await;
    }
    finish(server, [&mut *ada, &mut *bob]).await;
    format!("histories/{}", ada.room["history"].as_str().unwrap())
}

pub(in super::super) async fn close(server: &TestServer, players: &mut [Player; 2]) {
    for player in players {
        player.leave().await;
    }
    until(server, "the history has moved", async || stored(server, "history").await == 0).await;
}

#[tokio::test]
async fn a_history_stays_while_its_room_is_open_and_then_moves_until_it_expires() {
    let disk = Disk::new();
    let mut server = events::builder().start().await;
    let mut players = room(&server).await;
    let path = race(&server, &mut players).await;
    // The node that stored it remembers nothing of it.
    disk.set(&mut server.config);
    server.restart().await;
    for player in &mut players {
        player.come_back().await;
        player.expect(json!({"type": "room"})).await;
    }
    all_moved(&server).await;
    let later = server.clock.now() + MINUTE;
    until(&server, "a minute has passed", async || server.clock.now() > later).await;

    disk.unmount();
    race(&server, &mut players).await;
    let history = players[0].api.get(&path).await;
    assert_eq!(column(&history["scores"], "races"), json!([2, 2]));
    disk.mount();
    close(&server, &mut players).await;
    let [ada, bob] = &players;
    assert_eq!(ada.api.get(&path).await, history);
    assert_eq!(disk.holding(&path["histories/".len()..]).len(), 1, "only the replay has its id");
    assert_eq!(ada.api.get("histories/unknown").await["races"], json!([]));
    bob.api.call("DELETE", "me", Value::Null).await;
    assert_eq!(ada.api.get(&path).await["scores"][1]["player"]["name"], "Former player");
    disk.unmount();
    assert_eq!(ada.api.refusal_of(&path).await, "503 try_again");

    disk.mount();
    server.skip(91 * DAY);
    until(&server, "it has expired", async || disk.holding("/histories/").is_empty()).await;
}

#[tokio::test]
async fn a_settlement_that_lands_after_its_history_has_moved_takes_nothing_from_it() {
    let disk = Disk::new();
    let server = disk.builder().start().await;
    let mut players = room(&server).await;
    let path = race(&server, &mut players).await;
    let first = players[0].room["race"].clone();
    race(&server, &mut players).await;
    let history = players[0].api.get(&path).await;
    close(&server, &mut players).await;

    let summary =
        json!({"history": first, "race": first, "started_at": 0, "standings": [], "bots": []});
    let task = Task::AddToHistory(serde_json::from_value(summary).unwrap());
    settlement::perform(server.progress(), &task).await.unwrap();
    until(&server, "it has gone again", async || stored(&server, "history").await == 0).await;
    assert_eq!(players[0].api.get(&path).await, history);
}
