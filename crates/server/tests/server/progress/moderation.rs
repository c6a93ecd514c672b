//! What the operator's actions do to boards, ratings and rewards.

use decant_config::Span;
use decant_testing::{Admin, Client, TestServer};
use serde_json::{Value, json};

use super::api::{DAILY_BOARD, replay_of};
use super::weekly::await_tier;
use super::{DAY, Player, column, like};

async fn names(player: &Player, board: &str) -> Value {
    column(&player.api.get(board).await["entries"], "name")
}

/// A busy machine can't make an instant run look slow enough for it.
async fn strict_server() -> TestServer {
    let builder = TestServer::builder().config(|config| {
        config.challenges.fastest_pour = Span::seconds(5);
        config.challenges.weekly_tiers = [1, 2, 3];
    });
    builder.start().await
}

async fn held_run(player: &mut Player, kind: &str) -> String {
    let results = player.solve_challenge(kind, 0).await;
    assert_eq!(results["outcome"]["unranked"], "held");
    results["replay"].as_str().unwrap().into()
}

async fn rated_race(server: &TestServer) -> [Player; 2] {
    let (mut ada, mut bob) = (Player::new(server, "Ada").await, Player::new(server, "Bob").await);
    for player in [&mut ada, &mut bob] {
        player.send(json!({"type": "queue", "players": 2, "difficulty": "easy"})).await;
    }
    server.skip_countdown([&mut *ada, &mut *bob]).await;
    assert_eq!(ada.room["rated"], true);
    [ada, bob]
}

#[tokio::test]
async fn a_ban_disconnects_and_hides_a_player_and_lifting_it_gives_everything_back() {
    let server = TestServer::start().await;
    let admin = Admin::of(&server);
    let (mut eve, mut bob) = (Player::new(&server, "Eve").await, Player::new(&server, "Bob").await);
    eve.solve_challenge("daily", 30).await;
    eve.solve_challenge("weekly", 100).await;
    bob.solve_challenge("daily", 60).await;
    bob.befriend(&eve).await;
    let before = bob.api.get(DAILY_BOARD).await;
    let shown = admin.text(&["board"]).await;
    assert!(
        shown.lines().any(|row| row.starts_with('1') && row.ends_with(&format!("{}  Eve", eve.id))),
        "{shown}"
    );

    for _ in 0..2 {
        assert!(admin.text(&["ban", &eve.id]).await.ends_with("is banned.\n"));
    }
    assert_eq!(eve.closed().await, Some(4004));
    let hello = json!({"type": "hello", "protocol": 1, "token": eve.token});
    Client::connect(server.address).await.refused(hello, "banned").await;
    assert_eq!(eve.api.refusal_of("me").await, "403 banned");
    eve.api.get("me/export").await;
    for board in ["best", "first", "unhinted"] {
        assert_eq!(names(&bob, &format!("{DAILY_BOARD}?board={board}")).await, json!(["Bob"]));
    }
    like(&admin.json(&["board", "weekly"]).await, json!({"total": 0}));
    like(&bob.api.get("me/friends").await, json!({"friends": []}));

    admin.text(&["unban", &eve.id]).await;
    assert_eq!(bob.api.get(DAILY_BOARD).await, before);
    eve.come_back().await;
    like(&admin.json(&["players", "--banned"]).await, json!({"items": []}));
    server.skip(5 * DAY);
    assert_eq!(await_tier(&server, &eve, "2026-W52").await, 1000);
}

#[tokio::test]
async fn a_banned_racer_forfeits_so_that_nobody_waits_for_them() {
    let server = TestServer::start().await;
    let [mut ada, eve] = rated_race(&server).await;
    Admin::of(&server).text(&["ban", &eve.id]).await;
    ada.expect(json!({"type": "racer", "left": true})).await;
    ada.solve().await;
    let results = ada.results().await;
    like(&results["standings"], json!([{"id": ada.id}, {"forfeited": true}]));
    let replay = ada.api.get(&replay_of(&results)).await;
    assert_eq!(column(&replay["standings"], "name"), json!(["Ada", "Former player"]));
}

#[tokio::test]
async fn closing_a_rated_race_changes_nobodys_rating() {
    let server = TestServer::start().await;
    let mut players = rated_race(&server).await;
    players[0].solve().await;
    players[0].expect(json!({"type": "racer", "finished": true})).await;
    Admin::of(&server).text(&["close", &players[0].code()]).await;
    for player in &mut players {
        player.expect(json!({"type": "left", "reason": "closed"})).await;
        let untouched = json!({"rating": {"value": 1500, "races": 0}, "statistics": {"games": 0}});
        like(&player.profile().await, untouched);
        assert!(player.all(json!({"type": "results"})).is_empty());
    }
}

#[tokio::test]
async fn a_removed_result_leaves_one_challenges_boards_and_a_slower_run_may_rank() {
    let server = TestServer::start().await;
    let (admin, mut ada) = (Admin::of(&server), Player::new(&server, "Ada").await);
    ada.solve_challenge("daily", 30).await;
    ada.solve_challenge("weekly", 100).await;
    admin.fails(&["remove-result", &ada.id, "today"], "name a challenge as").await;
    like(&admin.json(&["remove-result", &ada.id, "daily"]).await, json!({"challenge": "20261223"}));
    admin.fails(&["remove-result", &ada.id, "20261223"], "has a result in 20261223").await;
    for board in ["best", "first", "unhinted"] {
        like(&admin.json(&["board", "--board", board]).await, json!({"board": board, "total": 0}));
    }
    like(&admin.json(&["board", "2026-w52"]).await, json!({"total": 1}));
    assert!(admin.text(&["board", "ratings"]).await.starts_with("ratings: 0 players."));
    like(&ada.solve_challenge("daily", 90).await["outcome"], json!({"rank": 1}));
}

#[tokio::test]
async fn held_runs_are_listed_shown_cleared_and_rejected() {
    let server = strict_server().await;
    let admin = Admin::of(&server);
    let (mut ada, mut eve) = (Player::new(&server, "Ada").await, Player::new(&server, "Eve").await);
    let (honest, forged) = (held_run(&mut ada, "daily").await, held_run(&mut eve, "daily").await);
    like(
        &admin.json(&["held"]).await["items"],
        json!([{"replay": honest, "name": "Ada"}, {"player": eve.id}]),
    );
    assert!(admin.text(&["held", "list"]).await.contains(&forged));
    super::replays::verify(admin.text(&["replay", &forged]).await).unwrap();

    admin.text(&["ban", &eve.id]).await;
    admin.fails(&["held", "clear", &forged], "is banned").await;
    admin.text(&["unban", &eve.id]).await;
    admin.text(&["held", "reject", &forged]).await;
    admin.fails(&["held", "clear", &forged], "no held run has that id").await;
    like(&admin.json(&["held", "clear", &honest]).await, json!({"rank": 1, "tier_coins": null}));
    assert_eq!(names(&ada, DAILY_BOARD).await, json!(["Ada"]));
    assert_eq!(admin.text(&["held"]).await, "No run is held.\n");
}

#[tokio::test]
async fn a_held_run_whose_player_has_expired_cant_be_cleared() {
    let server = strict_server().await;
    let (admin, mut ada) = (Admin::of(&server), Player::new(&server, "Ada").await);
    let run = held_run(&mut ada, "daily").await;
    super::players::expire(&server, &ada.id).await;
    admin.fails(&["held", "clear", &run], "no longer exists").await;
    like(&admin.json(&["board"]).await, json!({"total": 0}));
}

#[tokio::test]
async fn a_run_cleared_after_its_week_is_paid_its_tier_and_displaces_nobody() {
    let server = strict_server().await;
    let admin = Admin::of(&server);
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let run = held_run(&mut ada, "weekly").await;
    bob.solve_challenge("weekly", 500).await;
    server.skip(5 * DAY);
    assert_eq!(await_tier(&server, &ada, "2026-W52").await, 50);
    assert_eq!(await_tier(&server, &bob, "2026-W52").await, 1000);

    like(&admin.json(&["held", "clear", &run]).await, json!({"rank": 1, "tier_coins": 1000}));
    for player in [&ada, &bob] {
        like(
            &player.profile().await,
            json!({"coins": 1300, "badges": ["first_try", "weekly_champion"]}),
        );
    }
}

#[tokio::test]
async fn a_player_who_declares_itself_a_bot_moves_to_the_bots_boards() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    ada.solve_challenge("daily", 30).await;
    let row = ada.api.get(DAILY_BOARD).await["entries"].clone();
    Client::hello(server.address, json!({"token": ada.token, "bot": true})).await;
    for board in ["best", "first", "unhinted"] {
        assert_eq!(names(&ada, &format!("{DAILY_BOARD}?board={board}")).await, json!([]));
    }
    assert_eq!(ada.api.get(&format!("{DAILY_BOARD}?bots=true")).await["entries"], row);
}
