//! What the console reads: charts, rooms, events and the log of actions.

use decant_testing::{Admin, TestServer, eventually, tiny_puzzle};
use serde_json::{Value, json};

use super::events::{Event, builder, round, series};
use super::{MINUTE, Operator, Player, column, like};

#[tokio::test]
async fn charts_outlast_a_restart() {
    let mut server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    ada.start_level(1).await;
    let moves = ada.finish(0).await["standings"][0]["moves"].clone();
    server.skip(MINUTE);
    let minutes =
        async |server: &TestServer| Operator::of(server).get("charts").await["minutes"].clone();
    let before = eventually("a minute", async || {
        Some(minutes(&server).await).filter(|all| all[0].is_object())
    })
    .await;
    like(&before, json!([{"players": 1, "rooms": 1, "games": 1, "pours": moves}]));
    assert!(before[0]["ack_p99_ms"].is_u64());
    server.restart().await;
    assert_eq!(minutes(&server).await[0], before[0]);
}

#[tokio::test]
async fn the_operator_watches_a_locked_room_and_their_actions_are_kept_without_names() {
    let mut server = TestServer::start().await;
    let [mut ada, bob] = server.race(json!({"puzzle": tiny_puzzle()})).await;
    ada.send(json!({"type": "lock_room", "locked": true})).await;
    ada.pour(0, 2).await;
    ada.acked().await;
    let operator = Operator::of(&server);
    let seen = operator.get(&format!("room?room={}", ada.code())).await;
    like(
        &seen,
        json!({"phase": "racing", "seat": null, "players": [{"id": ada.id, "moves": 1}, {"moves": 0}]}),
    );

    operator.call("rename", json!({"player": bob.id, "name": "Robert"})).await;
    server.skip(MINUTE);
    operator.refusal("ban", json!({"player": "nobody"})).await;
    server.restart().await;
    let log = Operator::of(&server).all("log").await;
    like(
        &log,
        json!([{"action": "ban"}, {"action": "rename", "error": null, "from": "127.0.0.1"}]),
    );
    assert!(log[0]["error"].is_string() && !log.to_string().contains("Robert"));
    assert!(Admin::of(&server).text(&["log", &bob.id]).await.contains("rename"));
}

#[tokio::test]
async fn only_an_arena_that_the_operator_holds_is_rated_and_they_can_end_any_event() {
    let server = builder().start().await;
    let (operator, teacher) = (Operator::of(&server), Player::new(&server, "Teacher").await);
    let arena = json!({"name": "Arena", "stages": [{"format": "arena", "duration_ms": 600_000}], "break_ms": 60_000});
    let made = operator.call("events", arena.clone()).await;
    let text = |field: &str| made[field].as_str().unwrap().to_owned();
    let official = Event { api: teacher.api.clone(), id: text("id"), code: text("code") };
    let own = Event::make(&teacher, arena).await;
    let weekly = json!({"stages": series(1)["stages"], "weekly": true, "starts_at_ms": (server.clock.now() + 9 * MINUTE).0});
    let weekly = Event::make(&teacher, weekly).await;
    assert_eq!(operator.all("events").await.as_array().unwrap().len(), 3);

    for (event, is_rated) in [(&official, true), (&own, false)] {
        let [mut ada, mut bob] = event.field(&server, ["Ada", "Bob"]).await;
        operator.call("start_event", json!({"event": event.code})).await;
        round(&server, [&mut ada, &mut bob]).await;
        assert_eq!(ada.room["rated"], is_rated);
        assert_eq!(ada.profile().await["rating"]["value"].as_u64() > Some(1_500), is_rated);
        Admin::of(&server).text(&["close-event", &event.id]).await;
        assert_eq!(event.verified().await[0], json!(["Ada", "Bob"]));
        assert_eq!(
            column(&operator.get(&format!("events/{}", event.id)).await["standings"], "points"),
            json!([2, 0])
        );
    }
    operator.call("close_event", json!({"event": weekly.id})).await;
    assert_eq!(weekly.finished().await["next_event"], Value::Null);
}
