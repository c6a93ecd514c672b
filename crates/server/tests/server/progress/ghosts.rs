//! Races against replays.

use std::time::Duration;

use serde_json::{Value, json};

use super::api::{DAILY, DAILY_BOARD, replay_of};
use super::replays::verify;
use super::{MINUTE, Player, like};
use decant_testing::{TestServer, solution};

async fn ghost_move(server: &TestServer, player: &mut Player, results: &Value) -> Value {
    let start = json!({"type": "start_ghost", "replay": results["replay"]});
    let room = player.start_until(start, "countdown").await;
    server.skip(Duration::from_millis(room["starts_in_ms"].as_u64().unwrap()));
    player.expect(json!({"phase": "racing", "kind": "ghost", "rated": false, "seat": 0})).await
}

#[tokio::test]
async fn a_ghost_pours_at_its_own_times() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let pours = solution(&ada.start_level(1).await["puzzle"]);
    server.skip(5 * MINUTE);
    ada.pour_once().await;
    server.skip(5 * MINUTE);
    ada.play(&pours[1..]).await;
    let run = ada.results().await;
    let time = &run["standings"][0]["time_ms"];

    let room = ghost_move(&server, &mut bob, &run).await;
    like(
        &room,
        json!({"puzzle": ada.room["puzzle"], "players": [{}, {"name": "Ada", "moves": 0}]}),
    );
    server.skip(7 * MINUTE);
    like(
        &bob.expect(json!({"type": "boards"})).await,
        json!({"boards": [{"seat": 1, "moves": 1}]}),
    );
    server.skip(7 * MINUTE);
    bob.expect(json!({"type": "racer", "seat": 1, "finished": true, "time_ms": time})).await;
    let results = bob.finish(0).await;
    like(&results, json!({"standings": [{"name": "Ada", "time_ms": time}, {"name": "Bob"}]}));

    let replay = bob.api.get(&replay_of(&results)).await;
    let original = bob.api.get(&replay_of(&run)).await;
    let times = |replay: &Value, seat: u32| -> Vec<Value> {
        let events = replay["events"].as_array().unwrap().iter();
        events.filter(|event| event["seat"] == seat).map(|event| event["at_ms"].clone()).collect()
    };
    assert_eq!(times(&replay, 1), times(&original, 0));
    verify(replay.to_string()).unwrap();
    like(&ada.profile().await["statistics"], json!({"games": 1}));
}

#[tokio::test]
async fn beating_a_ghost_earns_nothing_and_ranks_nowhere() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let run = ada.solve_challenge("daily", 200).await;
    let time = &run["standings"][0]["time_ms"];
    bob.api.give_up_ranking(DAILY).await;
    for player in [&mut ada, &mut bob] {
        ghost_move(&server, player, &run).await;
        let results = player.finish(10).await;
        let nothing = json!({"points": 0, "xp": 0, "coins": 0, "rank": null, "rating": null});
        like(&results, json!({"standings": [{"seat": 0}, {"time_ms": time}], "outcome": nothing}));
        verify(player.api.get(&replay_of(&results)).await.to_string()).unwrap();
    }
    like(&ada.api.get(DAILY_BOARD).await, json!({"entries": [{"time_ms": time}]}));
    like(&bob.profile().await, json!({"streak": {"days": 0}, "statistics": {"races": 0}}));

    // Racing her own ghost doesn't show Ada the solution.
    let own = replay_of(&ada.profile().await["recent"][0]);
    like(&ada.api.get(&own).await, json!({"kind": "ghost", "solution": null}));
    for (replay, seat) in [(json!("nothing"), 0), (run["replay"].clone(), 1)] {
        let start = json!({"type": "start_ghost", "replay": replay, "seat": seat});
        ada.refused(start, "replay_not_found").await;
    }
}

#[tokio::test]
async fn a_refusal_for_being_still_ranked_names_the_challenge() {
    let server = TestServer::start().await;
    let results = Player::new(&server, "Ada").await.solve_challenge("weekly", 100).await;
    let ghost = json!({"type": "start_ghost", "replay": results["replay"]});
    let refusal = server.guest("Bob").await.refused(ghost, "still_ranked").await;
    assert_eq!(refusal["challenge"], "2026-W52");
}
