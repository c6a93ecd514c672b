//! Entering, being late, going and coming back.

use std::time::Duration;

use decant_testing::{eventually, tiny_puzzle};
use serde_json::{Value, json};

use super::super::{DAY, MINUTE, Player, column, like};
use super::{Event, builder, finish, in_time, round, series};

#[tokio::test]
async fn a_wish_that_is_wrong_is_refused_with_its_cause() {
    let server = builder().config(|config| config.limits.events_per_player = 1).start().await;
    let teacher = Player::new(&server, "Teacher").await;
    let two = "[[0,1],[1,0],[]] {tubes:[[0,1],[1,0],[]],rules:{move_limit:1}}";
    let wishes = [
        (json!({"stages": []}), "number of stages"),
        (json!({"stages": [{"format": "swiss"}]}), "swiss"),
        (series(0), "stages[0].races"),
        (json!({"stages": [{"format": "knockout", "best_of": 2}]}), "stages[0].best_of"),
        (json!({"stages": [{"format": "arena", "duration_ms": 5}]}), "stages[0].duration_ms"),
        (json!({"weekly": true}), "starts_at_ms"),
        (json!({"starts_at_ms": 1_798_000_000}), "in the past"),
        (json!({"settings": {"players": 1}}), "2 to 50"),
        (json!({"settings": {"puzzle_text": two}}), "puzzle 2"),
        (json!({"name": " "}), "name"),
    ];
    for (mut wish, cause) in wishes {
        let fields = wish.as_object_mut().unwrap();
        fields.entry("name").or_insert(json!("Cup"));
        fields.entry("stages").or_insert(series(1)["stages"].clone());
        let (status, refusal) = teacher.api.try_call("POST", "events", wish).await;
        assert!(
            status == 400 && refusal["message"].as_str().unwrap().contains(cause),
            "{cause}: {refusal}"
        );
    }

    let event =
        Event::make(&teacher, json!({"stages": series(1)["stages"], "max_entrants": 2})).await;
    assert_eq!(
        teacher
            .api
            .refusal("POST", "events", json!({"name": "B", "stages": series(1)["stages"]}))
            .await,
        "409 busy"
    );
    assert_eq!(
        event.api.refusal("POST", &event.path("/start"), Value::Null).await,
        "409 too_few_players"
    );
    let [mut ada, _bob] = event.field(&server, ["Ada", "Bob"]).await;
    like(&event.enter(&mut ada).await, json!({"entrants": 2, "you": {"status": "before_start"}}));
    let mut cy = Player::new(&server, "Cy").await;
    cy.refused(event.entry(), "event_full").await;
    cy.refused(json!({"type": "join_event", "code": "ZZZZZZ"}), "event_not_found").await;
    assert_eq!(
        ada.api.refusal("POST", &event.path("/start"), Value::Null).await,
        "403 not_organiser"
    );
    assert_eq!(ada.api.refusal_of("events/nothing").await, "404 event_not_found");
}

#[tokio::test]
async fn being_late_or_away_gains_nothing_and_no_shows_come_last() {
    let server = builder().start().await;
    let event = Event::make(&Player::new(&server, "Teacher").await, series(3)).await;
    let [gone, mut ada, mut bob] = event.field(&server, ["Gone", "Ada", "Bob"]).await;
    drop(gone);
    event.act("start").await;
    let mut late = Player::new(&server, "Late").await;
    for player in [&mut ada, &mut bob] {
        player.seated().await;
    }
    like(&event.enter(&mut late).await, json!({"you": {"status": "others_racing"}}));
    // The heat waits this long for one who isn't connected.
    server.skip(Duration::from_secs(5));
    event.act("pause").await;
    finish(&server, [&mut bob, &mut ada]).await;

    let leave = json!({"type": "leave_event", "id": event.id});
    bob.ask(leave, json!({"type": "event", "you": {"status": "left"}})).await;
    event.act("resume").await;
    for player in [&mut ada, &mut late] {
        player.seated().await;
    }
    like(&event.enter(&mut bob).await, json!({"you": {"points": 2}}));
    server.skip(Duration::from_secs(30));
    finish(&server, [&mut ada, &mut late]).await;
    round(&server, [&mut ada, &mut late, &mut bob]).await;
    assert_eq!(
        ada.room["players"].as_array().unwrap().len(),
        3,
        "two misses, and Gone isn't seated"
    );
    assert_eq!(event.verified().await, json!([["Ada", "Bob", "Late", "Gone"], [6, 3, 3, 0]]));
}

#[tokio::test]
async fn an_entrant_is_taken_to_their_heat_on_any_connection_once_they_are_free() {
    let server = builder().start().await;
    let event = Event::make(&Player::new(&server, "Teacher").await, series(1)).await;
    let [mut ada, mut bob, mut cy] = event.field(&server, ["Ada", "Bob", "Cy"]).await;
    ada.come_back().await;
    ada.status("before_start").await;
    bob.ask(
        json!({"type": "queue", "players": 2, "difficulty": "easy"}),
        json!({"type": "queued"}),
    )
    .await;
    cy.start_challenge("daily").await;
    event.act("start").await;
    cy.status("racing").await;
    assert_eq!(cy.room["kind"], "challenge");
    cy.leave().await;
    round(&server, [&mut ada, &mut bob, &mut cy]).await;
    assert_eq!(event.verified().await[1], json!([3, 2, 1]));
}

#[tokio::test]
async fn a_leave_that_crosses_the_seating_costs_no_race() {
    let server = decant_testing::TestServer::start().await;
    let event = Event::make(&Player::new(&server, "Teacher").await, series(1)).await;
    let [mut ada, mut bob] = event.field(&server, ["Ada", "Bob"]).await;
    event.act("start").await;
    ada.expect(json!({"type": "room", "phase": "countdown"})).await;
    ada.leave().await;
    server.skip_countdown([&mut *ada, &mut *bob]).await;
    finish(&server, [&mut ada, &mut bob]).await;
    assert_eq!(event.verified().await, json!([["Ada", "Bob"], [2, 1]]));
}

#[tokio::test]
async fn one_who_was_away_at_the_end_hears_of_it_once() {
    let server = builder().start().await;
    let event = Event::make(&Player::new(&server, "Teacher").await, series(1)).await;
    let [ada] = event.field(&server, ["Ada"]).await;
    let (token, id) = (ada.token.clone(), ada.id.clone());
    drop(ada);
    event.act("end").await;
    like(&event.finished().await, json!({"cancelled": true}));
    let mut ada = Player::hello(&server, json!({"token": token})).await;
    ada.status("finished").await;
    let records = &server.progress().records;
    let forgotten = async || {
        records
            .get::<decant_progress::whereabouts::Whereabouts>(&id)
            .await
            .unwrap()
            .filter(|found| found.events.is_empty())
    };
    eventually("the event is forgotten", forgotten).await;
    like(&ada.news().await, json!([{"news": {"type": "event_cancelled"}}]));
}

#[tokio::test]
async fn a_weekly_event_starts_by_itself_and_passes_its_code_on() {
    let server = builder().start().await;
    let (teacher, starts) = (Player::new(&server, "Teacher").await, server.clock.now() + DAY);
    let wish = json!({"stages": series(1)["stages"], "starts_at_ms": starts.0, "weekly": true, "settings": {"puzzle": tiny_puzzle()}});
    let event = Event::make(&teacher, wish).await;
    let [mut ada, mut bob] = event.field(&server, ["Ada", "Bob"]).await;
    server.skip(DAY - MINUTE);
    assert_eq!(event.read().await["phase"], "open");
    server.skip(MINUTE);
    round(&server, [&mut ada, &mut bob]).await;
    let next = ada.status("finished").await["next_event"].clone();

    let found = ada.api.call("POST", "events/find", json!({"code": event.code})).await;
    like(&found, json!({"id": next, "phase": "open", "starts_at_ms": (starts + 7 * DAY).0}));
    assert_eq!(column(&teacher.api.get("me/events").await["items"], "id"), json!([next, event.id]));
    // Nobody comes, so it is called off, and held again the week after.
    server.skip(7 * DAY + 30 * MINUTE);
    let third = async || {
        Some(teacher.api.get("me/events").await["items"].clone())
            .filter(|all| all[2].is_object() && all[1]["phase"] == "finished")
    };
    like(
        &in_time(&server, eventually("a third", third)).await[1],
        json!({"id": next, "cancelled": true}),
    );
}
