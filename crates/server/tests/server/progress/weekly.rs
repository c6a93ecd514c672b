//! The weekly and its tiers.

use std::time::Duration;

use decant_config::Span;
use decant_protocol::BoardKind;
use decant_testing::{TestServer, eventually};
use serde_json::{Value, json};

use super::api::WEEKLY;
use super::{DAY, MINUTE, Player, column, like};

/// Lets the server's rounds go by until a player is paid for a week, and gives the coins.
pub(super) async fn await_tier(server: &TestServer, player: &Player, week: &str) -> u64 {
    eventually("the tier is paid", async || {
        let card = player.api.get(&format!("challenges/weekly/{week}")).await;
        server.skip(Duration::from_secs(20));
        card["you"]["tier_coins"].as_u64()
    })
    .await
}

#[tokio::test]
async fn it_is_an_expert_board_with_ten_minutes() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let card = ada.api.get(WEEKLY).await;
    let challenge = json!({"difficulty": "expert", "limit_ms": 600_000, "par_time_ms": 360_000});
    like(&card, json!({"challenge": challenge, "xp": 500, "coins": 300}));
    assert!(card["challenge"]["par"].as_u64().unwrap() >= 35);
    assert_eq!(column(&card["tiers"], "last_rank"), json!([10, 100, 1000, null]));
    assert_eq!(column(&card["tiers"], "coins"), json!([1000, 500, 250, 50]));
    let outcome = &ada.solve_challenge("weekly", 480).await["outcome"];
    like(outcome, json!({"xp": 600, "coins": 300, "streak": null, "rank": 1}));
}

#[tokio::test]
async fn each_entrant_is_paid_their_highest_tier_once() {
    let builder = TestServer::builder().config(|config| config.challenges.weekly_tiers = [1, 2, 3]);
    let mut server = builder.start().await;
    let mut entrants = Vec::new();
    for (seconds, tier, badge) in [
        (100, 1000, Some("weekly_champion")),
        (200, 500, Some("weekly_elite")),
        (300, 250, Some("weekly_achiever")),
        (400, 50, None),
    ] {
        let mut player = Player::new(&server, "Solver").await;
        player.solve_challenge("weekly", seconds).await;
        let badges: Vec<_> = ["first_try"].into_iter().chain(badge).collect();
        entrants.push((player, json!({"coins": 300 + tier, "badges": badges})));
    }
    let mut hinted = Player::new(&server, "Hinted").await;
    hinted.start_challenge("weekly").await;
    hinted.hint().await;
    like(&hinted.finish(20).await["outcome"], json!({"rank": 1}));
    entrants.push((hinted, json!({"coins": 350, "badges": ["first_try"]})));
    let mut quitter = Player::new(&server, "Quitter").await;
    quitter.start_challenge("weekly").await;
    quitter.leave().await;
    let board = quitter.api.get("leaderboards/weekly/current").await;
    assert_eq!(column(&board["entries"], "reward"), json!([50, 1000, 500, 250, 50]));
    entrants.push((quitter, json!({"coins": 50, "badges": []})));
    let mut bot = Player::hello(&server, json!({"bot": true})).await;
    bot.solve_challenge("weekly", 10).await;

    for _ in 0..2 {
        server.skip(5 * DAY);
        for (player, due) in &entrants {
            await_tier(&server, player, "2026-W52").await;
            like(&player.profile().await, due.clone());
        }
        server.restart().await;
    }
    like(&bot.profile().await, json!({"coins": 300, "badges": ["first_try"]}));
}

#[tokio::test]
async fn tiers_wait_for_the_weeks_last_attempt() {
    let server = TestServer::builder().at("2026-12-27T23:50:00Z");
    let server = server.config(|config| config.challenges.weekly_tiers = [1, 2, 3]).start().await;
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    ada.solve_challenge("weekly", 420).await;
    bob.start_challenge("weekly").await;
    for _ in 0..5 {
        server.skip(MINUTE);
        let card = ada.api.get("challenges/weekly/2026-W52").await;
        like(&card, json!({"open": true, "you": {"tier_coins": null}}));
    }
    assert_eq!(ada.api.get(WEEKLY).await["challenge"]["id"], "2026-W53");
    bob.finish(0).await;
    assert_eq!(await_tier(&server, &bob, "2026-W52").await, 1000);
    assert_eq!(await_tier(&server, &ada, "2026-W52").await, 500);
}

#[tokio::test]
async fn the_operator_chooses_the_board_that_pays() {
    let builder = TestServer::builder().config(|config| {
        (config.challenges.weekly_tiers, config.challenges.weekly_board) =
            ([1, 2, 3], BoardKind::First);
    });
    let server = builder.start().await;
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    ada.solve_challenge("weekly", 400).await;
    ada.solve_challenge("weekly", 20).await;
    bob.solve_challenge("weekly", 200).await;
    server.skip(5 * DAY);
    assert_eq!(await_tier(&server, &bob, "2026-W52").await, 1000);
    assert_eq!(await_tier(&server, &ada, "2026-W52").await, 500);
}

#[tokio::test]
async fn old_boards_are_dropped_but_not_before_their_tiers_are_paid() {
    let builder = TestServer::builder().config(|config| config.retention.boards = Span::days(3));
    let server = builder.start().await;
    let mut ada = Player::new(&server, "Ada").await;
    ada.solve_challenge("daily", 30).await;
    ada.solve_challenge("weekly", 100).await;
    server.skip(20 * DAY);
    ada.solve_challenge("daily", 30).await;
    server.skip(2 * DAY);

    assert_eq!(await_tier(&server, &ada, "2026-W52").await, 1000);
    let total = async |board: &str| -> Value {
        ada.api.get(&format!("leaderboards/{board}")).await["total"].clone()
    };
    for board in ["daily/20261223", "daily/20261223?board=first", "weekly/2026-W52"] {
        eventually("the board is dropped", async || (total(board).await == 0).then_some(())).await;
    }
    assert_eq!(total("daily/20270112").await, 1);
}
