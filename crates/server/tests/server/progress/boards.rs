//! Leaderboards: their order, their views, and following one live.

use decant_game::Time;
use decant_game::challenge::ChallengeKey;
use decant_game::profile::Run;
use decant_progress::boards;
use serde_json::{Value, json};

use super::api::DAILY_BOARD;
use super::{Api, DAY, Player, column, like};
use decant_testing::{RedisServer, TestServer};

/// Puts a run on the board directly, since no two runs over sockets can be made to tie.
async fn place(server: &TestServer, player: &Player, (time_ms, moves, finished): (u64, u32, u64)) {
    let (replay, finished_at) = ("none".into(), Time(finished));
    let run =
        Run { replay, time_ms, since_first_ms: time_ms, moves, stars: 3, hints: 0, finished_at };
    let who = decant_protocol::Player::builder().id(player.id.as_str().into()).name("").build();
    boards::place(server.progress(), ChallengeKey::parse("20261223").unwrap(), &who, &run)
        .await
        .unwrap();
}

/// Eight players, in the order in which they must rank.
async fn field(server: &TestServer) -> Vec<Player> {
    let runs = [
        (255, 30, 9),
        (256, 12, 8),
        (256, 13, 1),
        (256, 13, 2),
        (256, 13, 256),
        (256, 256, 1),
        (65_535, 5, 1),
        (65_536, 5, 1),
    ];
    let mut players = Vec::new();
    for rank in 1..=runs.len() {
        players.push(Player::new(server, &format!("P{rank}")).await);
    }
    for index in [4, 7, 0, 3, 6, 1, 2, 5] {
        place(server, &players[index], runs[index]).await;
    }
    players
}

/// The ranks that a view shows, having checked that each is its player's.
async fn ranks(api: &Api, query: &str) -> Value {
    let board = api.get(&format!("{DAILY_BOARD}?{query}")).await;
    like(&board, json!({"id": "20261223", "total": 8}));
    for row in board["entries"].as_array().unwrap() {
        assert_eq!(row["name"], format!("P{}", row["rank"]), "in {query}");
    }
    column(&board["entries"], "rank")
}

#[tokio::test]
async fn every_view_on_both_stores_orders_by_time_then_moves_then_who_was_earlier() {
    let redis = RedisServer::start().await;
    for builder in [TestServer::builder(), TestServer::builder().redis(&redis)] {
        let server = builder.start().await;
        let (players, api) = (field(&server).await, Api::new(server.address));
        for (query, wanted) in [
            ("", json!([1, 2, 3, 4, 5, 6, 7, 8])),
            ("board=first&limit=99999999999", json!([1, 2, 3, 4, 5, 6, 7, 8])),
            ("limit=3", json!([1, 2, 3])),
            ("limit=3&offset=3", json!([4, 5, 6])),
            ("limit=3&offset=6", json!([7, 8])),
            ("offset=18446744073709551615", json!([])),
            ("limit=0", json!([])),
            ("around=nobody", json!([])),
        ] {
            assert_eq!(ranks(&api, query).await, wanted, "{query}");
        }
        for (rank, limit, wanted) in [
            (1, 3, json!([1, 2, 3])),
            (4, 3, json!([3, 4, 5])),
            (4, 1, json!([4])),
            (4, 2, json!([3, 4])),
            (8, 4, json!([5, 6, 7, 8])),
            (7, 50, json!([1, 2, 3, 4, 5, 6, 7, 8])),
        ] {
            let query = format!("around={}&limit={limit}", players[rank - 1].id);
            assert_eq!(ranks(&api, &query).await, wanted, "{limit} around {rank}");
        }

        let me = &players[3];
        for friend in [&players[6], &players[2], &Player::new(&server, "Unranked").await] {
            me.befriend(friend).await;
        }
        assert_eq!(ranks(&me.api, "friends=true").await, json!([3, 4, 7]));
        assert_eq!(ranks(&me.api, "friends=true&offset=1&limit=1").await, json!([4]));
        like(&me.api.get(&format!("{DAILY_BOARD}?limit=1")).await, json!({"you": {"rank": 4}}));
    }
}

#[tokio::test]
async fn a_bad_request_is_refused_in_json() {
    let server = TestServer::start().await;
    let api = Api::new(server.address);
    for query in ["board=worst", "limit=-1", "offset=x", "around=a&offset=1"] {
        assert_eq!(api.refusal_of(&format!("{DAILY_BOARD}?{query}")).await, "400 bad_message");
    }
    assert_eq!(api.refusal_of(&format!("{DAILY_BOARD}?friends=true")).await, "401 unknown_token");
    assert_eq!(api.refusal_of("leaderboards/monthly/current").await, "400 bad_message");
    assert_eq!(api.refusal_of("leaderboards").await, "404 no_such_route");
    assert_eq!(api.refusal("PUT", DAILY_BOARD, Value::Null).await, "405 no_such_route");
}

#[tokio::test]
async fn a_watcher_sees_results_renamings_and_the_next_days_board() {
    let server = TestServer::start().await;
    let (mut ada, mut watcher) = (Player::new(&server, "Ada").await, server.guest("Eve").await);
    let watch = json!({"type": "watch_leaderboard", "kind": "daily"});
    watcher.ask(watch, json!({"type": "leaderboard", "id": "20261223", "total": 0})).await;
    let time = &ada.solve_challenge("daily", 30).await["standings"][0]["time_ms"];
    watcher.expect(json!({"entries": [{"rank": 1, "name": "Ada", "time_ms": time}]})).await;

    ada.api.call("PATCH", "me", json!({"name": "Countess"})).await;
    watcher.expect(json!({"entries": [{"name": "Countess"}]})).await;
    server.skip(DAY);
    watcher.expect(json!({"type": "leaderboard", "id": "20261224", "total": 0})).await;

    let tomorrow = json!({"type": "watch_leaderboard", "kind": "daily", "id": "20261225"});
    watcher.refused(tomorrow, "challenge_not_found").await;
    watcher.send(json!({"type": "unwatch_leaderboard"})).await;
    watcher.sync().await;
    ada.solve_challenge("daily", 30).await;
    let watch = json!({"type": "watch_leaderboard", "kind": "daily"});
    ada.ask(watch, json!({"type": "leaderboard", "id": "20261224", "total": 1})).await;
    assert_eq!(watcher.sync().await, [] as [Value; 0]);
}
