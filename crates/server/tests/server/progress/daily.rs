//! The daily: its start screen, its stars and rewards, Reset, and the archive.

use std::time::Duration;

use serde_json::json;

use super::api::{DAILY, DAILY_BOARD, replay_of};
use super::classic::wasteful;
use super::{Api, DAY, MINUTE, Player, column, like, prize, server_on};
use decant_testing::{TestServer, eventually};

#[tokio::test]
async fn the_start_screen_has_the_facts_but_not_the_board() {
    let server = server_on("restricted").await;
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let card = ada.api.get(DAILY).await;
    let challenge = json!({"title": "Restricted", "par_time_ms": 180_000, "limit_ms": 300_000});
    like(&card, json!({"challenge": challenge, "xp": 300, "coins": 150, "average_time_ms": null}));
    like(&card, json!({"you": {"attempts": 0, "best": null}, "streak": {"days": 0}}));
    assert!((11 * 3_600_000..=12 * 3_600_000).contains(&card["ends_in_ms"].as_u64().unwrap()));

    let slow = ada.solve_challenge("daily", 100).await["standings"][0]["time_ms"].clone();
    let fast = bob.solve_challenge("daily", 20).await["standings"][0]["time_ms"].clone();
    assert_eq!(ada.room["puzzle"], bob.room["puzzle"]);
    assert_eq!(ada.room["puzzle"]["par"], card["challenge"]["par"]);
    let mean = (slow.as_u64().unwrap() + fast.as_u64().unwrap()) / 2;
    let card = ada.api.get(DAILY).await;
    like(&card, json!({"solvers": 2, "average_time_ms": mean, "leader": {"name": "Bob"}}));
    like(&card, json!({"rank": 2, "you": {"best": {"time_ms": slow}}, "streak": {"days": 1}}));

    let stranger = Player::new(&server, "Cy").await;
    for path in [DAILY, DAILY_BOARD, "challenges/weekly/current", "challenges/archive"] {
        let text = stranger.api.get(path).await.to_string();
        assert!(!text.contains("\"tubes\"") && !text.contains("[["), "{path} gives {text}");
    }
    like(&Api::new(server.address).get(DAILY).await, json!({"you": null, "streak": null}));
}

#[tokio::test]
async fn stars_are_for_par_moves_and_par_time() {
    let server = server_on("chain_reaction").await;
    let mut ada = Player::new(&server, "Ada").await;
    for (seconds, trips, stars) in [(60, 0, 3), (181, 0, 2), (60, 1, 2), (181, 1, 1)] {
        let room = ada.start_challenge("daily").await;
        let pours = wasteful(&room["puzzle"], trips);
        server.skip(Duration::from_secs(seconds));
        ada.play(&pours).await;
        like(&ada.results().await["standings"][0], json!({"stars": stars, "moves": pours.len()}));
    }
}

#[tokio::test]
async fn a_daily_pays_once_however_often_it_is_solved() {
    let server = server_on("block_breaker").await;
    let mut ada = Player::new(&server, "Ada").await;
    like(
        &ada.solve_challenge("daily", 90).await["outcome"],
        json!({"xp": 600, "coins": 260, "streak_coins": 10, "streak": 1, "first_try": true,
            "badges": ["first_try"], "rank": 1, "total": 1, "unranked": null}),
    );
    let nothing = json!({"xp": 0, "coins": 0, "points": 0, "streak": 1, "first_try": false});
    let faster = ada.solve_challenge("daily", 20).await;
    let slower = ada.solve_challenge("daily", 200).await;
    for (results, new_best) in [(&faster, true), (&slower, false)] {
        like(&results["outcome"], nothing.clone());
        assert_eq!(results["outcome"]["new_best"], new_best);
    }
    like(&ada.api.get(DAILY_BOARD).await, json!({"entries": [{"replay": faster["replay"]}]}));

    let id = ada.room["challenge"]["id"].as_str().unwrap().to_owned();
    server.skip(DAY);
    ada.start_archived(&id).await;
    like(&ada.finish(20).await["outcome"], json!({"xp": 0, "coins": 0}));
    like(&ada.profile().await, json!({"xp": 600, "coins": 260, "stars": 0}));
}

#[tokio::test]
async fn reset_gives_a_new_clock_but_the_first_board_counts_from_first_sight() {
    let server = server_on("pattern").await;
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let first = ada.start_challenge("daily").await;
    ada.pour_once().await;
    server.skip(4 * MINUTE);
    let second = ada.start_challenge("daily").await;
    like(&second, json!({"code": null, "line": [], "puzzle": first["puzzle"]}));
    like(&ada.finish(10).await["outcome"], json!({"first_try": false, "xp": 350, "coins": 185}));
    bob.solve_challenge("daily", 100).await;
    bob.solve_challenge("daily", 90).await;

    let best = ada.api.get(DAILY_BOARD).await["entries"].clone();
    let first = ada.api.get(&format!("{DAILY_BOARD}?board=first")).await["entries"].clone();
    assert_eq!(column(&best, "name"), json!(["Ada", "Bob"]));
    assert_eq!(column(&first, "name"), json!(["Bob", "Ada"]));
    assert!(best[0]["time_ms"].as_u64().unwrap() < 90_000);
    assert!(first[0]["time_ms"].as_u64().unwrap() >= 100_000);
    assert!(first[1]["time_ms"].as_u64().unwrap() >= 250_000);
}

#[tokio::test]
async fn restart_loses_the_first_try_bonus_and_undo_does_not() {
    let server = server_on("color_match").await;
    for (command, xp) in [("restart", 400), ("undo", 500)] {
        let mut ada = Player::new(&server, "Ada").await;
        ada.start_challenge("daily").await;
        ada.pour_once().await;
        ada.command(json!({"type": command})).await;
        like(&ada.finish(30).await["outcome"], json!({"xp": xp}));
    }
}

#[tokio::test]
async fn an_attempt_ends_unpaid_at_five_minutes() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    ada.start_challenge("daily").await;
    server.skip(5 * MINUTE);
    like(
        &ada.results().await,
        json!({"standings": [{"finished": false, "time_ms": null}], "outcome": {"coins": 0}}),
    );
    like(&ada.api.get(DAILY).await, json!({"solvers": 0, "you": {"attempts": 1}}));
    like(&ada.solve_challenge("daily", 30).await["outcome"], json!({"first_try": false}));
}

#[tokio::test]
async fn results_that_outlive_their_room_still_give_the_rewards_and_the_rank() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let (results, token) = (ada.solve_challenge("daily", 30).await, ada.token.clone());
    drop(ada);
    eventually("the room closes", async || {
        server.skip(MINUTE);
        (server.node().room_count() == 0).then_some(())
    })
    .await;
    let mut ada = Player::hello(&server, json!({"token": token})).await;
    like(&results["outcome"], json!({"rank": 1, "total": 1}));
    assert_eq!(ada.expect(json!({"type": "results"})).await, results);
}

#[tokio::test]
async fn the_archive_holds_seven_days_at_half_rewards_and_without_ranking() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let archive = ada.api.get("challenges/archive").await["challenges"].clone();
    let ids: Vec<_> = (16..=22).rev().map(|day| format!("202612{day}")).collect();
    assert_eq!(column(&column(&archive, "challenge"), "id"), json!(ids));

    let (xp, coins) = prize(&ada.start_archived("20261216").await["challenge"]);
    like(&archive[6], json!({"xp": xp / 2, "coins": coins / 2, "current": false}));
    let results = ada.finish(30).await;
    like(
        &results["outcome"],
        json!({"xp": (xp + 100) / 2, "coins": coins / 2, "unranked": "archive", "rank": null,
            "streak": null, "badges": []}),
    );
    like(&ada.api.get("leaderboards/daily/20261216").await, json!({"total": 0}));
    like(&ada.profile().await, json!({"streak": {"days": 0}, "stars": 0}));
    let solution = &Api::new(server.address).get(&replay_of(&results)).await["solution"];
    assert!(solution.is_array(), "a closed challenge keeps nothing back");

    for (kind, id) in [("daily", "20261215"), ("weekly", "2026-W51")] {
        let start = json!({"type": "start_challenge", "kind": kind, "id": id});
        ada.refused(start, "challenge_not_found").await;
    }
    server.skip(DAY);
    let gone = ada.api.get("challenges/daily/20261216").await;
    like(&gone, json!({"playable": false, "xp": 0, "coins": 0}));
}

#[tokio::test]
async fn an_implausibly_fast_run_is_held_but_keeps_its_streak_and_rewards() {
    // A busy machine can't make an instant run look slow enough for this.
    let slow = |config: &mut decant_config::Config| {
        config.challenges.fastest_pour = decant_config::Span::seconds(5);
    };
    let server = TestServer::builder().config(slow).start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let held = ada.solve_challenge("daily", 0).await;
    assert!(held["standings"][0]["moves"].as_u64().unwrap() >= 10);
    let (_, coins) = prize(&ada.room["challenge"]);
    like(
        &held["outcome"],
        json!({"unranked": "held", "rank": null, "streak": 1, "coins": coins + 10}),
    );
    for board in ["best", "first", "unhinted"] {
        like(&ada.api.get(&format!("{DAILY_BOARD}?board={board}")).await, json!({"total": 0}));
    }
    like(&ada.solve_challenge("daily", 130).await["outcome"], json!({"unranked": null, "rank": 1}));
}

#[tokio::test]
async fn a_run_of_fewer_than_ten_pours_is_never_held() {
    let server = server_on("clear_in_one").await;
    let results = Player::new(&server, "Ada").await.solve_challenge("daily", 0).await;
    like(&results["outcome"], json!({"unranked": null, "rank": 1}));
}

#[tokio::test]
async fn declared_bots_rank_apart_and_are_never_held() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let mut bot = Player::hello(&server, json!({"name": "Bot", "bot": true})).await;
    like(&bot.solve_challenge("daily", 0).await["outcome"], json!({"rank": 1, "unranked": null}));
    like(&ada.solve_challenge("daily", 60).await["outcome"], json!({"rank": 1, "total": 1}));
    like(&ada.api.get(DAILY_BOARD).await, json!({"entries": [{"name": "Ada"}]}));
    let bots = ada.api.get(&format!("{DAILY_BOARD}?bots=true")).await;
    like(&bots, json!({"entries": [{"name": "Bot"}], "you": null}));
}
