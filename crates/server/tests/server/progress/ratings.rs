//! Which races are rated, and the rating board.

use std::time::Duration;

use decant_store::{Entry, Put};
use serde_json::{Value, json};

use super::api::replay_of;
use super::{Api, Player, column, like};
use decant_testing::{TestServer, tiny_puzzle};

const RATINGS: &str = "leaderboards/ratings";

pub(super) async fn queue(players: [&mut Player; 2]) {
    for player in players {
        player.send(json!({"type": "queue", "players": 2, "difficulty": "easy"})).await;
    }
}

/// Plays a race that is about to count down, and gives the winner's results.
pub(super) async fn race(server: &TestServer, winner: &mut Player, loser: &mut Player) -> Value {
    server.skip_countdown([&mut **winner, &mut **loser]).await;
    loser.pour_once().await;
    winner.solve().await;
    winner.expect(json!({"type": "racer", "finished": true})).await;
    server.skip(Duration::from_secs(30));
    loser.results().await;
    winner.results().await
}

#[tokio::test]
async fn a_matched_race_is_rated_and_ten_put_a_player_on_the_board() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    queue([&mut ada, &mut bob]).await;
    let first = race(&server, &mut ada, &mut bob).await;
    // Glicko, for two newcomers at 1500 with a deviation of 350.
    like(&first["outcome"]["rating"], json!({"before": 1500, "after": 1662, "provisional": true}));
    like(&bob.profile().await["rating"], json!({"value": 1338, "deviation": 290, "races": 1}));
    super::replays::verify(ada.api.get(&replay_of(&first)).await.to_string()).unwrap();

    for _ in 1..10 {
        like(&ada.api.get(RATINGS).await, json!({"total": 0}));
        for player in [&mut ada, &mut bob] {
            player.send(json!({"type": "ready"})).await;
        }
        race(&server, &mut ada, &mut bob).await;
    }
    let profile = ada.profile().await;
    like(
        &profile,
        json!({"rating": {"provisional": false}, "statistics": {"races": 10, "wins": 10}}),
    );
    let top = json!({"rank": 1, "name": "Ada", "rating": profile["rating"]["value"], "races": 10});
    like(&ada.api.get(RATINGS).await, json!({"entries": [top, {"rank": 2, "name": "Bob"}]}));
    ada.api.call("DELETE", "me", Value::Null).await;
    like(&bob.api.get(RATINGS).await, json!({"entries": [{"rank": 1, "name": "Bob"}]}));
}

#[tokio::test]
async fn leaving_a_rated_race_is_a_loss() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    queue([&mut ada, &mut bob]).await;
    server.skip_countdown([&mut *ada, &mut *bob]).await;
    assert_eq!(bob.room["rated"], true);
    bob.pour_once().await;
    bob.leave().await;
    ada.pour_once().await;
    server.skip(Duration::from_secs(600));
    like(&ada.results().await["outcome"]["rating"], json!({"after": 1662}));
    like(&bob.profile().await, json!({"rating": {"value": 1338}, "statistics": {"races": 1}}));
    let news = json!({"type": "race_rated", "place": 2, "rating": {"after": 1338}});
    like(&bob.api.get("me/inbox").await, json!({"items": [{"news": news}]}));
}

#[tokio::test]
async fn a_client_that_goes_silent_after_queueing_is_rated_only_the_third_time() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    for (absent, rating) in [(true, 1500), (true, 1500), (false, 1338)] {
        queue([&mut ada, &mut bob]).await;
        server.skip_countdown([&mut *ada, &mut *bob]).await;
        ada.solve().await;
        ada.expect(json!({"type": "racer", "finished": true})).await;
        server.skip(Duration::from_secs(30));
        like(&bob.results().await["standings"][1], json!({"absent": absent, "forfeited": !absent}));
        assert_eq!(bob.profile().await["rating"]["value"], rating);
        assert_eq!(ada.profile().await["rating"]["value"], 3000 - rating);
        ada.results().await;
    }
}

#[tokio::test]
async fn a_rating_that_diverged_is_repaired_on_the_board_too() {
    let mut server = TestServer::start().await;
    let mut ids = Vec::new();
    for value in [877_674, 1700, -303] {
        let (id, store) = (server.guest("Ada").await.id.clone(), server.node().store());
        let rating = json!({"value": value, "deviation": 60, "volatility": 0.06, "races": 12});
        let profile = format!("1:{}", json!({"rating": rating}));
        let _ = store.put("profile", &id, Put::new(None, profile.as_bytes())).await.unwrap();
        let (key, payload) = (i32::MAX.abs_diff(value).to_be_bytes(), format!("1:[{value},12]"));
        let row = Entry { member: id.clone(), key: key.into(), weight: 0, payload: payload.into() };
        store.index_replace("ratings", &[row]).await.unwrap();
        ids.push(id);
    }
    server.restart().await;
    let board = Api::new(server.address).get(RATINGS).await;
    assert_eq!(column(&board["entries"], "rating"), json!([1700, 1500, 1500]));
    assert_eq!(board["entries"][0]["id"], ids[1]);
}

#[tokio::test]
async fn a_race_that_never_started_changes_nothing() {
    let server =
        TestServer::builder().config(|c| c.race.countdown = decant_config::Span::minutes(5));
    let server = server.start().await;
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    queue([&mut ada, &mut bob]).await;
    bob.expect(json!({"phase": "countdown"})).await;
    bob.leave().await;
    ada.expect(json!({"type": "left", "reason": "cancelled"})).await;
    for player in [ada, bob] {
        like(&player.profile().await, json!({"rating": {"value": 1500, "races": 0}, "recent": []}));
    }
}

#[tokio::test]
async fn private_races_and_races_with_bots_are_unrated() {
    let server = TestServer::start().await;
    let racers = server.race(json!({"puzzle": tiny_puzzle()})).await;
    let [mut ada, mut bob] = racers.map(|client| Player::of(&server, client));
    bob.leave().await;
    like(&ada.finish(1).await["outcome"], json!({"rating": null}));
    ada.leave().await;

    let mut bot = Player::hello(&server, json!({"bot": true})).await;
    let mut other = Player::hello(&server, json!({"bot": true})).await;
    queue([&mut bot, &mut other]).await;
    like(&race(&server, &mut bot, &mut other).await["outcome"], json!({"rating": null}));

    let wish = json!({"type": "queue", "players": 2, "difficulty": "easy", "bots_after_ms": 0});
    ada.send(wish).await;
    server.skip_countdown([&mut *ada]).await;
    like(&ada.finish(1).await["outcome"], json!({"rating": null}));
    like(&ada.profile().await, json!({"rating": {"races": 0}, "statistics": {"races": 2}}));
}
