//! The program as an operator meets it: health checks, signals and its log.

use serde_json::json;

use decant_testing::{Process, RedisServer, Signal, TestServer, eventually, get, lobby};

const NO_COUNTDOWN: &str = "[race]\ncountdown = \"1ms\"";

#[tokio::test]
async fn it_is_ready_only_while_its_store_answers() {
    let mut redis = RedisServer::start().await;
    let server = TestServer::builder().redis(&redis).start().await;
    let status = async |path| get(server.address, path).await.status;
    assert_eq!((status("/healthz").await, status("/readyz").await), (200, 200));

    redis.kill();
    eventually("it is unready", async || (status("/readyz").await == 503).then_some(())).await;
    assert_eq!(status("/healthz").await, 200);

    redis.restart().await;
    eventually("it is ready", async || (status("/readyz").await == 200).then_some(())).await;
}

#[tokio::test]
async fn a_signal_stops_it_cleanly_and_the_race_goes_on_after_a_restart() {
    for signal in [Signal::INT, Signal::TERM] {
        let mut server = Process::start(&[], NO_COUNTDOWN).await;
        let [mut ada, _bob] = lobby(server.address, json!({})).await;
        ada.ask(json!({"type": "start"}), json!({"phase": "racing"})).await;
        ada.pour(0, 4).await;
        ada.acked().await;

        server.signal(signal);
        assert_eq!(ada.closed().await, Some(1012));
        assert_eq!(server.exit().await.code(), Some(0));

        server.restart().await;
        let mut ada = ada.reconnect(server.address).await;
        ada.expect(json!({"phase": "racing", "last_seq": 1, "line": [[0, 4]]})).await;
    }
}

#[tokio::test]
async fn the_most_verbose_log_holds_no_token() {
    let mut server = Process::new(&[], NO_COUNTDOWN);
    server.env.push(("DECANT_LOG".into(), "trace".into()));
    server.restart().await;
    let [ada, mut bob] = lobby(server.address, json!({})).await;
    let mut ada = ada.reconnect(server.address).await;
    ada.refused(json!({"type": "hello", "protocol": 1, "token": bob.token}), "already_greeted")
        .await;
    ada.refused(json!({"type": "hello", "protocol": bob.token}), "bad_message").await;
    ada.send(json!({"type": "start"})).await;
    for player in [&mut ada, &mut bob] {
        player.expect(json!({"phase": "racing"})).await;
        player.solve().await;
    }
    ada.results().await;
    server.signal(Signal::TERM);
    server.exit().await;

    let log = server.log();
    assert!(log.contains(&ada.id), "the log isn't verbose:\n{log}");
    for token in [&ada.token, &bob.token] {
        // A token starts with its player's id, which is no secret.
        assert!(!log.contains(&token[token.len() - 16..]), "{token} is in the log:\n{log}");
    }
}
