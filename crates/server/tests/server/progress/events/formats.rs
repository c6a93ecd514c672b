//! Series, knock-outs and arenas, from their start to their record.

use decant_testing::{get, tiny_puzzle};
use serde_json::{Value, json};

use super::super::{Api, MINUTE, Player, column, like};
use super::{Event, builder, finish, in_time, round, series};

#[tokio::test]
async fn a_series_ranks_its_heats_as_one_field() {
    let server = builder().start().await;
    let teacher = Player::new(&server, "Teacher").await;
    let event =
        Event::make(&teacher, json!({"stages": series(2)["stages"], "settings": {"players": 2}}))
            .await;
    let [mut ada, mut bob, mut cy, mut di] =
        event.field(&server, ["Ada", "Bob", "=Cy", "小迪"]).await;
    like(&event.act("start").await, json!({"phase": "running"}));

    round(&server, [&mut cy, &mut di, &mut ada, &mut bob]).await;
    assert_ne!(ada.room["race"], cy.room["race"]);
    let first = ada.room["puzzle"].clone();
    assert_eq!(first, cy.room["puzzle"]);
    round(&server, [&mut cy, &mut ada, &mut bob, &mut di]).await;
    assert_ne!(ada.room["puzzle"], first);
    like(
        &ada.room,
        json!({"kind": "heat", "rated": false, "event": {"id": event.id, "stage": 0, "round": 1}}),
    );

    // Ada has 2 + 3 and 小迪 3 + 1, and Bob 1 + 2.
    assert_eq!(event.verified().await, json!([["=Cy", "Ada", "小迪", "Bob"], [8, 5, 4, 3]]));
    like(
        &ada.status("finished").await,
        json!({"phase": "finished", "you": {"rank": 2, "points": 5}}),
    );
    assert_eq!(column(&event.read().await["races"], "round"), json!([0, 0, 1, 1]));
    // Only now, since a large event's standings would otherwise wait for every inbox.
    ada.expect(json!({"type": "inbox"})).await;
    like(
        &ada.api.get("me/inbox").await["items"][0],
        json!({"news": {"type": "event_finished", "rank": 2, "entrants": 4}}),
    );

    let csv = get(server.address, &format!("/api/v1/{}", event.path("/standings.csv"))).await.body;
    let rows: Vec<Vec<_>> =
        csv.lines().map(|row| row.split(',').skip(1).take(3).collect()).collect();
    assert!(csv.starts_with("\u{feff}id,"));
    assert_eq!(
        rows[..4],
        [["rank", "name", "points"], ["1", "'=Cy", "8"], ["2", "Ada", "5"], ["3", "小迪", "4"]]
    );
}

#[tokio::test]
async fn a_record_that_was_changed_is_refused() {
    let server = builder().start().await;
    let event = Event::make(&Player::new(&server, "Teacher").await, series(1)).await;
    let [mut ada, mut bob] = event.field(&server, ["Ada", "Bob"]).await;
    assert_eq!(event.api.refusal_of(&event.path("/record")).await, "409 wrong_phase");
    event.act("start").await;
    round(&server, [&mut bob, &mut ada]).await;
    assert_eq!(event.verified().await, json!([["Bob", "Ada"], [2, 1]]));

    let record = event.api.get(&event.path("/record")).await;
    let changes = [
        ("/standings/1/points", json!(3), "standings[1]"),
        ("/standings/0/id", json!(ada.id), "standings[0]"),
        ("/standings", json!([]), "standings[0]"),
        ("/replays", json!([]), "has none"),
        ("/replays/0/events", json!([]), "replays[0]"),
        ("/event_format", json!(2), "upgrade Decant"),
    ];
    for (place, value, cause) in changes {
        let mut changed = record.clone();
        *changed.pointer_mut(place).unwrap() = value;
        let error =
            format!("{:#}", decant::verify::check(changed.to_string().as_bytes()).unwrap_err());
        assert!(error.contains(cause), "{place}: {error}");
    }
}

#[tokio::test]
async fn no_heat_is_cut_short_and_no_puzzle_is_shown_while_its_round_is_open() {
    let server = builder().start().await;
    let mut teacher = Player::new(&server, "Teacher").await;
    let event =
        Event::make(&teacher, json!({"stages": series(1)["stages"], "settings": {"players": 2}}))
            .await;
    let [mut ada, mut bob, mut cy, mut di] = event.field(&server, ["Ada", "Bob", "Cy", "Di"]).await;
    event.act("start").await;
    for player in [&mut cy, &mut di] {
        player.seated().await;
    }
    di.pour_once().await;
    cy.solve().await;
    cy.acked().await;
    round(&server, [&mut ada, &mut bob]).await;
    ada.status("others_racing").await;

    let replay = format!("replays/{}", ada.room["race"].as_str().unwrap());
    assert_eq!(ada.api.get(&replay).await["solution"], Value::Null);
    assert_eq!(di.api.refusal_of(&replay).await, "403 round_open");
    assert_eq!(ada.api.refusal_of(&format!("{replay}/review")).await, "403 round_open");
    let ghost = json!({"type": "start_ghost", "replay": ada.room["race"]});
    ada.refused(ghost, "round_open").await;
    let watched =
        teacher.ask(json!({"type": "watch_event", "id": event.id}), json!({"type": "event"})).await;
    let heat = watched["watch"].as_str().unwrap();
    ada.refused(json!({"type": "spectate", "code": heat}), "not_admitted").await;
    assert_eq!(teacher.spectate(heat).await["race"], cy.room["race"]);

    server.skip(2 * MINUTE);
    di.undo().await;
    finish(&server, [&mut di]).await;
    assert_eq!(event.verified().await, json!([["Cy", "Ada", "Bob", "Di"], [4, 3, 2, 1]]));
    assert!(Api::new(server.address).get(&replay).await["solution"].is_array());
}

#[tokio::test]
async fn a_knock_out_follows_heats_with_a_bye_for_the_best() {
    let server = builder().start().await;
    let stages = json!([{"format": "series", "races": 1}, {"format": "knockout", "top": 3}]);
    let wish = json!({"stages": stages, "settings": {"puzzle": tiny_puzzle()}});
    let event = Event::make(&Player::new(&server, "Teacher").await, wish).await;
    let [mut ada, mut bob, mut cy, mut di] = event.field(&server, ["Ada", "Bob", "Cy", "Di"]).await;
    event.act("start").await;
    round(&server, [&mut ada, &mut bob, &mut cy, &mut di]).await;
    ada.status("bye").await;
    di.status("out").await;
    Player::new(&server, "Late").await.refused(event.entry(), "entry_closed").await;
    round(&server, [&mut cy, &mut bob]).await;
    round(&server, [&mut cy, &mut ada]).await;

    assert_eq!(event.verified().await, json!([["Cy", "Ada", "Bob", "Di"], [2, 4, 3, 1]]));
    let finished = event.read().await;
    assert_eq!(column(&finished["races"], "stage"), json!([0, 1, 1]));
    like(
        &finished["brackets"][0]["rounds"][1],
        json!([{"winner": cy.id, "sides": [{"seed": 1}, {"seed": 3}]}]),
    );
}

#[tokio::test]
async fn a_bracket_finishes_though_both_of_a_pair_are_absent() {
    let server = builder().start().await;
    let event = Event::make(
        &Player::new(&server, "Teacher").await,
        json!({"stages": [{"format": "knockout"}]}),
    )
    .await;
    let [mut ada, bob, cy, mut di] = event.field(&server, ["Ada", "Bob", "Cy", "Di"]).await;
    drop((bob, cy));
    event.act("start").await;
    round(&server, [&mut di, &mut ada]).await;
    in_time(&server, di.status("finished")).await;
    assert_eq!(event.verified().await[0], json!(["Di", "Ada", "Bob", "Cy"]));
}

#[tokio::test]
async fn an_arena_pairs_whoever_is_free_and_settles_its_last_race() {
    let server = builder().start().await;
    let wish = json!({"stages": [{"format": "arena", "duration_ms": 60_000}]});
    let event = Event::make(&Player::new(&server, "Teacher").await, wish).await;
    let [mut ada, mut bob] = event.field(&server, ["Ada", "Bob"]).await;
    event.act("start").await;
    for _ in 0..2 {
        round(&server, [&mut ada, &mut bob]).await;
    }
    for player in [&mut ada, &mut bob] {
        player.seated().await;
    }
    let mut cy = Player::new(&server, "Cy").await;
    like(
        &event.enter(&mut cy).await,
        json!({"entry_open": true, "you": {"status": "no_opponent"}}),
    );
    server.skip(MINUTE);
    assert_eq!(event.read().await["phase"], "running");
    finish(&server, [&mut ada, &mut bob]).await;
    assert_eq!(event.verified().await, json!([["Ada", "Bob", "Cy"], [8, 0, 0]]));
}
