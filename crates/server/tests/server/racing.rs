//! A race on the wire: sequence numbers, boards, the end of the race and its results.

use std::time::Duration;

use futures::future::join_all;
use serde_json::json;

use decant_testing::{Client, RedisServer, TestServer, matches, tiny_puzzle};

async fn tiny_race(server: &TestServer) -> [Client; 2] {
    server.race(json!({"puzzle": tiny_puzzle()})).await
}

#[tokio::test]
async fn a_race_runs_to_its_results_on_either_store() {
    let redis = RedisServer::start().await;
    for builder in [TestServer::builder(), TestServer::builder().redis(&redis)] {
        let server = builder.start().await;
        let [mut ada, mut bob] = tiny_race(&server).await;
        server.skip(Duration::from_secs(7));
        bob.play(&[(0, 2), (1, 0), (1, 2)]).await;
        let sorted = json!([{"seat": 1, "tubes": [[0, 0], [], [1, 1]], "moves": 3}]);
        ada.expect(json!({"type": "boards", "boards": sorted})).await;
        server.skip(Duration::from_secs(1));
        ada.pour(1, 2).await;
        ada.undo().await;
        ada.solve().await;

        ada.expect(json!({"type": "room", "phase": "finished"})).await;
        let results = ada.results().await;
        // (100 + 50 for the combo) x 1.2 for no restart, and x 1.5 for no undo.
        let standings = json!([
            {"seat": 1, "id": bob.id, "place": 1, "finished": true, "moves": 3, "score": 270, "stars": 3},
            {"seat": 0, "id": ada.id, "place": 2, "finished": true, "moves": 3, "score": 180, "stars": 2},
        ]);
        assert!(matches(&results["standings"], &standings), "{results}");
        assert!(results["standings"][0]["time_ms"].as_u64() >= Some(7000));
        assert_eq!(bob.results().await["standings"], results["standings"]);

        // Neither needs `leave` to start another game.
        ada.create_room(json!({"players": 2})).await;
        let queue = json!({"type": "queue", "players": 2, "difficulty": "easy"});
        bob.ask(queue, json!({"type": "queued"})).await;
    }
}

#[tokio::test]
async fn eight_pours_in_one_instant_all_count() {
    let server = TestServer::start().await;
    let mut players = server.race::<8>(json!({})).await;
    join_all(players.iter_mut().map(|player| player.pour(0, 4))).await;
    join_all(players.iter_mut().map(|player| player.acked())).await;
    let room = server.guest("Eve").await.spectate(&players[0].code()).await;
    assert!(matches(&room["players"], &json!(vec![json!({"moves": 1}); 8])), "{room}");
}

#[tokio::test]
async fn an_illegal_command_is_rejected_before_any_ack_and_uses_its_seq() {
    let server = TestServer::start().await;
    let [mut ada, mut bob] = tiny_race(&server).await;
    let pour = |from: i64, to: i64| json!({"type": "pour", "from": from, "to": to});
    let illegal = [
        (json!({"type": "undo"}), "nothing_to_undo"),
        (pour(0, 1), "target_full"),
        (pour(2, 0), "source_empty"),
        (pour(1, 1), "same_tube"),
        (pour(0, 3), "no_such_tube"),
        (pour(-1, 2), "no_such_tube"),
        (pour(0, i64::MAX), "no_such_tube"),
    ];
    for (command, _) in &illegal {
        ada.command(command.clone()).await;
    }
    let legal = ada.pour(0, 2).await;
    for (seq, (_, code)) in (1..).zip(illegal) {
        let answer = ada.expect_that("an answer", |m| m["seq"].as_u64() >= Some(seq)).await;
        let reject = json!({
            "type": "reject", "race": ada.room["race"], "seq": seq, "code": code,
            "tubes": tiny_puzzle()["tubes"], "moves": 0,
        });
        assert!(matches(&answer, &reject), "{answer}");
    }
    ada.expect(json!({"type": "ack", "seq": legal})).await;
    assert_eq!(bob.next().await["boards"][0]["moves"], 1, "the opponent hears only of the pour");
}

#[tokio::test]
async fn a_repeated_seq_is_acked_again_and_a_skipped_one_is_refused() {
    let server = TestServer::start().await;
    let [mut ada, _bob] = tiny_race(&server).await;
    ada.pour(0, 2).await;
    ada.acked().await;
    ada.ask(json!({"type": "undo", "seq": 1}), json!({"type": "ack", "seq": 1})).await;
    for seq in [0, 3, u64::MAX >> 1] {
        let error = ada.refused(json!({"type": "undo", "seq": seq}), "seq_gap").await;
        assert_eq!(error["last_seq"], 1);
    }
    ada.refused(json!({"type": "undo", "seq": 2, "race": "another"}), "wrong_race").await;

    // Without `race`, with numbers as Godot writes them, and with a field from the future.
    let pour = json!({"type": "pour", "seq": 2.0, "from": 1.0, "to": 0.0, "flourish": [1]});
    ada.ask(pour, json!({"type": "ack", "seq": 2})).await;
    let room = ada.join(&ada.code()).await;
    assert!(matches(&room, &json!({"last_seq": 2, "line": [[0, 2], [1, 0]]})), "{room}");
}

#[tokio::test]
async fn undo_and_restart_shorten_the_line_for_all_to_see() {
    let server = TestServer::start().await;
    let [mut ada, mut bob] = tiny_race(&server).await;
    let board = |moves, tubes| json!({"boards": [{"seat": 0, "moves": moves, "tubes": tubes}]});
    ada.play(&[(0, 2), (1, 0)]).await;
    bob.expect(board(2, json!([[0, 0], [1], [1]]))).await;
    ada.undo().await;
    bob.expect(board(1, json!([[0], [1, 0], [1]]))).await;
    ada.command(json!({"type": "restart"})).await;
    bob.expect(board(0, tiny_puzzle()["tubes"].clone())).await;
    ada.acked().await;
    assert!(ada.all(json!({"type": "boards"})).is_empty(), "a racer isn't sent their own board");
}

#[tokio::test]
async fn the_rest_play_on_for_a_grace_period_of_at_least_fifteen_seconds() {
    let server = TestServer::start().await;
    let [mut ada, mut bob, mut cy] = server.race(json!({"puzzle": tiny_puzzle()})).await;
    ada.solve().await;
    let finish = cy.expect(json!({"type": "racer", "seat": 0, "finished": true})).await;
    let grace = finish["ends_at_ms"].as_u64().unwrap() - finish["time_ms"].as_u64().unwrap();
    assert!(grace >= 15_000);
    let seq = ada.undo().await;
    ada.expect(json!({"type": "reject", "seq": seq, "code": "finished", "moves": 3})).await;
    cy.play(&[(0, 2), (1, 0)]).await;
    cy.acked().await;

    server.skip(Duration::from_millis(grace));
    let unfinished =
        |seat| json!({"seat": seat, "finished": false, "time_ms": null, "score": 0, "stars": 0});
    let results = bob.results().await;
    let standings = json!([{"seat": 0}, unfinished(2), unfinished(1)]);
    assert!(matches(&results["standings"], &standings), "{results}");
    bob.refused(json!({"type": "pour", "seq": 1, "from": 0, "to": 2}), "wrong_phase").await;
}

#[tokio::test]
async fn a_race_that_nobody_finishes_ends_at_its_time_limit() {
    let server = TestServer::start().await;
    let [mut ada, _bob] = tiny_race(&server).await;
    let limit = ada.room["limit_ms"].as_u64().unwrap();
    server.skip(Duration::from_millis(limit));
    ada.expect(json!({"phase": "finished", "elapsed_ms": limit})).await;
    let unfinished = json!([{"absent": true, "place": 1}, {"absent": true, "place": 1}]);
    assert!(matches(&ada.results().await["standings"], &unfinished));
}

#[tokio::test]
async fn leaving_forfeits_a_race_but_not_a_finish() {
    let server = TestServer::start().await;
    let [mut ada, mut bob, mut cy] = server.race(json!({"puzzle": tiny_puzzle()})).await;
    bob.play(&[(0, 2), (1, 0)]).await;
    bob.ask(json!({"type": "leave"}), json!({"type": "left"})).await;
    cy.expect(json!({"type": "racer", "seat": 1, "left": true})).await;

    ada.solve().await;
    ada.send(json!({"type": "leave"})).await;
    let next = ada.create_room(json!({"players": 2})).await;
    assert_eq!(next["phase"], "lobby");

    server.skip(*server.config.race.grace);
    let results = cy.results().await;
    let standings = json!([
        {"id": ada.id, "finished": true, "forfeited": false},
        {"id": bob.id, "finished": false, "forfeited": true},
        {"id": cy.id, "finished": false, "absent": true},
    ]);
    assert!(matches(&results["standings"], &standings), "{results}");
}

#[tokio::test]
async fn a_burst_of_a_hundred_commands_is_never_throttled() {
    let server = TestServer::start().await;
    let [mut ada, _bob] = tiny_race(&server).await;
    server.skip(Duration::from_secs(5));
    for _ in 0..50 {
        ada.pour(0, 2).await;
        ada.undo().await;
    }
    ada.acked().await;
    assert!(ada.all(json!({"type": "error"})).is_empty());
    assert!(ada.all(json!({"type": "reject"})).is_empty());
}

/// A session serves its own request or queues it, as the room is free or busy, and small or large.
#[tokio::test(flavor = "multi_thread", worker_threads = 4)]
async fn commands_keep_their_order_on_many_threads_while_an_audience_comes_and_goes() {
    let server = TestServer::start().await;
    let mut racers: [_; 6] = server.race(json!({"puzzle": tiny_puzzle()})).await;
    let code = racers[0].code();
    for _ in 0..5 {
        server.skip(Duration::from_secs(5));
        let racing = racers.iter_mut().map(|racer| async {
            for _ in 0..40 {
                racer.pour(0, 2).await;
                racer.undo().await;
            }
            racer.acked().await;
        });
        let watching = (0..4).map(|_| async {
            server.guest("Fan").await.spectate(&code).await;
        });
        tokio::join!(join_all(racing), join_all(watching));
    }
    for racer in racers {
        assert_eq!(racer.all(json!({"type": "ack", "seq": 400})).len(), 1);
        assert!(racer.history().iter().all(|m| m["type"] != "error" && m["type"] != "reject"));
    }
}
