//! Work that fails after a result or in a deletion.

use decant_progress::deletion;
use decant_store::Put;
use decant_testing::{Admin, TestServer, eventually, solution, tiny_puzzle};
use serde_json::{Value, json};

use super::{MINUTE, Player, like};

async fn put_profile(server: &TestServer, player: &str, value: &[u8]) {
    let store = server.node().store();
    let version = store.get("profile", player).await.unwrap().map(|record| record.version);
    let _ = store.put("profile", player, Put::new(version, value)).await.unwrap();
}

/// A race that all finish, in which the profiles of the first two have been replaced with this.
async fn race_with(server: &TestServer, profile: &[u8]) -> [Player; 3] {
    let mut racers = server.race::<3>(json!({"players": 3, "puzzle": tiny_puzzle()})).await;
    for racer in &racers[..2] {
        put_profile(server, &racer.id, profile).await;
    }
    for racer in &mut racers {
        racer.play(&solution(&tiny_puzzle())).await;
    }
    racers[2].expect(json!({"type": "results"})).await;
    racers.map(|racer| Player::of(server, racer))
}

#[tokio::test]
async fn what_can_never_succeed_is_set_aside_until_the_operator_retries_or_discards_it() {
    let server = TestServer::start().await;
    let ([ada, bob, cy], admin) = (race_with(&server, b"1:{").await, Admin::of(&server));
    like(&cy.profile().await, json!({"statistics": {"games": 1}}));
    let tasks = admin.json(&["outbox"]).await["items"].as_array().unwrap().clone();
    let task_of = |player: &Player| {
        let task =
            tasks.iter().find(|task| task["id"].as_str().unwrap().ends_with(&player.id)).unwrap();
        like(task, json!({"kind": "earn", "attempts": 1}));
        assert_eq!(task["due_ms"], Value::Null);
        task["id"].as_str().unwrap()
    };
    assert!(admin.text(&["outbox", "retry", task_of(&ada)]).await.contains("isn't done: profile"));

    put_profile(&server, &ada.id, b"1:{}").await;
    assert!(admin.text(&["outbox", "retry", task_of(&ada)]).await.contains("is done"));
    like(&ada.profile().await, json!({"statistics": {"games": 1}}));
    admin.text(&["outbox", "discard", task_of(&bob)]).await;
    admin.fails(&["outbox", "retry", task_of(&bob)], "no task").await;
}

#[tokio::test]
async fn what_needs_a_newer_node_is_tried_until_it_is_done() {
    let server = TestServer::start().await;
    let [ada, ..] = race_with(&server, b"99:{}").await;
    put_profile(&server, &ada.id, b"1:{}").await;
    let settled = async || {
        server.skip(MINUTE);
        (ada.profile().await["statistics"]["games"] == 1).then_some(())
    };
    eventually("the race is settled", settled).await;
}

#[tokio::test]
async fn a_deletion_that_was_cut_short_is_finished() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    ada.solve_challenge("daily", 30).await;
    deletion::begin(server.progress(), &ada.id.as_str().into()).await.unwrap();
    let store = server.node().store();
    let finished = async || {
        server.skip(MINUTE);
        store.list("outbox", None, 1).await.unwrap().items.is_empty().then_some(())
    };
    eventually("the outbox is empty", finished).await;
    for kind in ["account", "profile", "holdings", "replay"] {
        assert_eq!(store.list(kind, None, 1).await.unwrap().items, [], "{kind}");
    }
    assert_eq!(store.index_totals("20261223/best").await.unwrap().len, 0);
}

#[tokio::test]
async fn a_ban_reads_only_the_boards_on_the_players_list() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    ada.solve_challenge("daily", 30).await;
    let store = server.node().store();
    let row = store.index_get("20261223/best", &ada.id).await.unwrap().unwrap().entry;
    // The server never writes a row without listing it first, so only a full search would find this.
    store.index_offer("20261201/best", &row).await.unwrap();
    Admin::of(&server).text(&["ban", &ada.id]).await;
    for (board, rows) in [("20261223/best", 0), ("20261201/best", 1)] {
        assert_eq!(store.index_totals(board).await.unwrap().len, rows, "{board}");
    }
}
