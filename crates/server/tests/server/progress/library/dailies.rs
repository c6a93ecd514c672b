//! A puzzle that the operator makes a date's daily.

use std::time::Duration;

use decant_testing::{Admin, RedisServer, TestServer};
use serde_json::{Value, json};

use super::super::api::{DAILY_BOARD, replay_of};
use super::super::{DAILY, DAY, Operator, column, like};
use super::{blocks, players, puzzle, start, submission, titles};

#[tokio::test]
async fn a_scheduled_puzzle_leaves_the_library_and_those_who_met_it_dont_rank() {
    let redis = RedisServer::start().await;
    let server = TestServer::builder().redis(&redis).start().await;
    let other = TestServer::builder().redis(&redis).clock(server.clock.clone()).start().await;
    let [mut ada, mut bob] = players(&server, ["Ada", "Bob"]).await;
    let [mut cyd] = players(&other, ["Cyd"]).await;
    let id = ada.publish("Tight spot", puzzle(0)).await;
    let run = bob.solve_puzzle(&id, 5).await;
    assert_eq!(titles(&cyd.api, "").await, json!(["Tight spot"]));

    // Both nodes have dealt tomorrow's by now. It is the library's puzzle, though given as text.
    let wish = json!({"date": "2026-12-24", "text": "[[],[5,6],[6,5]]"});
    like(
        &Operator::of(&server).call("dailies/schedule", wish).await,
        json!({"puzzle_id": id, "par": 3}),
    );
    let is_sealed = async |bob: &mut super::Player| {
        assert_eq!(titles(&bob.api, "").await, json!([]));
        for path in [format!("puzzles/{id}"), replay_of(&run)] {
            assert_eq!(bob.api.refusal_of(&path).await, "404 puzzle_not_found");
        }
        bob.refused(start(&id), "puzzle_not_found").await;
    };
    is_sealed(&mut bob).await;
    server.skip(DAY);
    is_sealed(&mut cyd).await;
    let card = cyd.api.get(DAILY).await;
    like(
        &card,
        json!({"challenge": {"title": "Tight spot", "scheduled": true, "par": 3}, "coins": 150}),
    );
    like(&cyd.solve_challenge("daily", 30).await["outcome"], json!({"rank": 1}));
    for player in [&mut ada, &mut bob] {
        let outcome = &player.solve_challenge("daily", 3).await["outcome"];
        like(outcome, json!({"unranked": "seen", "streak": 1}));
    }
    assert_eq!(column(&bob.api.get(DAILY_BOARD).await["entries"], "name"), json!(["Cyd"]));

    server.skip(DAY / 2 + Duration::from_secs(301));
    assert_eq!(titles(&cyd.api, "").await, json!(["Tight spot"]));
    assert_eq!(cyd.api.get(DAILY).await["challenge"]["scheduled"], Value::Null);
}

#[tokio::test]
async fn a_daily_is_scheduled_replaced_and_taken_back_by_command() {
    let server = TestServer::start().await;
    let (admin, operator) = (Admin::of(&server), Operator::of(&server));
    let [ada] = players(&server, ["Ada"]).await;
    let id = ada.publish("Tight spot", puzzle(0)).await;
    let mut level = blocks();
    level["name"] = json!("A corner");
    std::fs::write(server.config.store.data_dir.join("one.json"), level.to_string()).unwrap();
    admin.text(&["dailies", "schedule", "2027-06-01", "--file", "one.json"]).await;
    admin.text(&["dailies", "schedule", "2027-06-01", &id]).await;
    let listed = admin.text(&["dailies"]).await;
    assert!(listed.contains("A corner") && listed.contains("Tight spot"), "{listed}");
    assert_eq!(
        ada.api.refusal("POST", "puzzles", submission("Leak", blocks())).await,
        "409 duplicate_puzzle"
    );
    for (date, words) in
        [("2026-12-23", "from 2026-12-24"), ("1/6/27", "2027-01-05"), ("2027-06-02", "already")]
    {
        let refusal =
            operator.refusal("dailies/schedule", json!({"date": date, "puzzle_id": id})).await;
        assert!(refusal.contains(words), "{refusal}");
    }

    operator.call("dailies/schedule", json!({"date": "2027-06-01", "puzzle": puzzle(1)})).await;
    assert_eq!(titles(&ada.api, "").await, json!(["Tight spot"]));
    admin.text(&["dailies", "unschedule", "2027-06-01", "--game", "blocks"]).await;
    ada.publish("Free again", blocks()).await;
    like(
        &operator.all("dailies").await,
        json!([{"game": "tubes", "puzzle": puzzle(1), "puzzle_id": null}]),
    );
    let kept = server.node().store().get("challenge", "20270601").await.unwrap().unwrap();
    assert!(kept.ttl > Some(200 * DAY));
}
