//! What an organiser can do to a running event, and what a ban or a deletion does.

use decant_testing::Admin;
use serde_json::{Value, json};

use super::super::{Player, column, like};
use super::{Event, builder, finish, round, series};

#[tokio::test]
async fn a_round_is_voided_and_run_again() {
    let server = builder().start().await;
    let event = Event::make(&Player::new(&server, "Teacher").await, series(2)).await;
    let [mut ada, mut bob] = event.field(&server, ["Ada", "Bob"]).await;
    let void = async |round: u32| {
        event.api.try_call("POST", &event.path("/void"), json!({"stage": 0, "round": round})).await
    };
    event.act("start").await;
    for player in [&mut ada, &mut bob] {
        player.seated().await;
    }
    assert_eq!(void(1).await.1["code"], "wrong_phase");
    assert_eq!(void(0).await.0, 200);
    ada.expect(json!({"type": "left", "reason": "closed"})).await;

    for player in [&mut ada, &mut bob] {
        like(&player.seated().await, json!({"event": {"round": 0}}));
    }
    event.act("pause").await;
    finish(&server, [&mut ada, &mut bob]).await;
    ada.expect(json!({"type": "event", "you": {"status": "paused", "points": 2}})).await;
    assert_eq!(column(&void(0).await.1["standings"], "points"), json!([0, 0]));
    event.act("resume").await;
    for _ in 0..2 {
        round(&server, [&mut bob, &mut ada]).await;
    }
    assert_eq!(event.verified().await, json!([["Bob", "Ada"], [4, 2]]));
}

#[tokio::test]
async fn a_round_is_ended_as_it_stands_and_asking_twice_spares_the_next() {
    let server = builder().start().await;
    let event = Event::make(&Player::new(&server, "Teacher").await, series(2)).await;
    let [mut ada, mut bob] = event.field(&server, ["Ada", "Bob"]).await;
    let (path, first) = (event.path("/end_round"), json!({"stage": 0, "round": 0}));
    event.act("start").await;
    for player in [&mut ada, &mut bob] {
        player.seated().await;
    }
    bob.pour_once().await;
    ada.solve().await;
    ada.acked().await;
    assert_eq!(ada.api.refusal("POST", &path, first.clone()).await, "403 not_organiser");
    event.api.call("POST", &path, first.clone()).await;
    for player in [&mut ada, &mut bob] {
        player.results().await;
        player.seated().await;
    }
    event.api.call("POST", &path, first).await;
    finish(&server, [&mut ada, &mut bob]).await;
    assert_eq!(event.verified().await, json!([["Ada", "Bob"], [4, 1]]));
}

#[tokio::test]
async fn a_second_organiser_renames_removes_and_ends_early() {
    let server = builder().start().await;
    let (teacher, deputy) =
        (Player::new(&server, "Teacher").await, Player::new(&server, "Deputy").await);
    let event = Event::make(&teacher, series(5)).await;
    let [mut ada, mut bob, mut rude] = event.field(&server, ["Ada", "Bob", "Rude"]).await;
    let (of_bob, of_rude) = (
        event.path(&format!("/entrants/{}", bob.id)),
        event.path(&format!("/entrants/{}", rude.id)),
    );
    assert_eq!(
        deputy.api.refusal("PATCH", &of_bob, json!({"name": "Bob K"})).await,
        "403 not_organiser"
    );
    event.api.call("POST", &event.path("/organisers"), json!({"id": deputy.id})).await;
    like(&deputy.api.get("me/inbox").await["items"], json!([{"news": {"type": "made_organiser"}}]));
    let event = Event { api: deputy.api.clone(), ..event };
    event.api.call("PATCH", &of_bob, json!({"name": "Bob K"})).await;

    event.act("start").await;
    for player in [&mut ada, &mut bob, &mut rude] {
        player.seated().await;
    }
    assert_eq!(column(&ada.room["players"], "name"), json!(["Ada", "Bob K", "Rude"]));
    event.api.call("DELETE", &of_rude, Value::Null).await;
    rude.status("removed").await;
    rude.expect(json!({"type": "left"})).await;
    rude.refused(event.entry(), "not_admitted").await;
    bob.solve().await;
    bob.acked().await;
    ada.pour_once().await;
    event.act("end").await;
    assert_eq!(ada.results().await["standings"][0]["name"], "Bob K");
    assert_eq!(event.verified().await[0], json!(["Bob K", "Ada"]));
    assert_eq!(bob.profile().await["player"]["name"], "Bob");
    assert_eq!(
        event.api.refusal("POST", &event.path("/pause"), Value::Null).await,
        "409 wrong_phase"
    );
}

#[tokio::test]
async fn nobody_waits_for_the_deleted_or_the_banned_and_their_names_go() {
    let server = builder().start().await;
    let teacher = Player::new(&server, "Teacher").await;
    let event = Event::make(&teacher, series(2)).await;
    let [mut ada, mut bob, mut cy] = event.field(&server, ["Ada", "Bob", "Cy"]).await;
    event.act("start").await;
    round(&server, [&mut bob, &mut cy, &mut ada]).await;
    ada.seated().await;
    like(&bob.api.get("me/export").await["events"], json!([{"id": event.id}]));
    event.act("pause").await;

    bob.api.call("DELETE", "me", Value::Null).await;
    Admin::of(&server).text(&["ban", &cy.id]).await;
    teacher.api.call("DELETE", "me", Value::Null).await;
    finish(&server, [&mut ada]).await;
    let event = Event { api: ada.api.clone(), ..event };
    assert_eq!(event.verified().await[0], json!(["Ada", "Former player", "Former player"]));
    let record = event.api.get(&event.path("/record")).await.to_string();
    assert!(!record.contains("\"Bob\"") && !record.contains("\"Teacher\""));
}
