//! Guests and tokens, heartbeats, resuming, and readers who stall.

use std::time::Duration;

use decant_config::Span;
use decant_testing::{Client, TestServer, eventually, lobby, matches, tiny_puzzle};
use serde_json::json;
use tokio::net::TcpSocket;

const BEAT: Span = Span::seconds(10);

async fn beating_server() -> TestServer {
    TestServer::builder().config(|config| config.connection.heartbeat = BEAT).start().await
}

/// A spectator that has stopped reading, and whose kernel takes little on its behalf.
async fn stalled_spectator(server: &TestServer, code: &str) -> Client {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(8192).unwrap();
    let mut spectator = Client::over(socket.connect(server.address).await.unwrap()).await;
    spectator.greet(json!({})).await;
    spectator.spectate(code).await;
    spectator.stop_reading();
    spectator
}

#[tokio::test]
async fn guests_may_share_a_name_and_a_token_brings_one_back() {
    let server = TestServer::start().await;
    let (mut ada, twin) = (server.guest("Ada").await, server.guest("Ada").await);
    assert!(ada.id != twin.id && ada.token != twin.token);

    let again = ada.reconnect(server.address).await;
    let welcome =
        json!({"protocol": 1, "player": {"id": ada.id, "name": "Ada"}, "token": ada.token});
    assert!(matches(&again.history()[0], &welcome));
    assert_eq!(ada.closed().await, Some(4001));
}

#[tokio::test]
async fn a_declared_bot_stays_one() {
    let server = TestServer::start().await;
    let token = server.guest("Ada").await.token.clone();
    for bot in [true, false] {
        let client = Client::hello(server.address, json!({"token": token, "bot": bot})).await;
        assert_eq!(client.history()[0]["player"]["bot"], true);
    }
}

#[tokio::test]
async fn a_refused_hello_leaves_the_connection_open_for_another() {
    let server = TestServer::start().await;
    let forged = format!("{}.{}", server.guest("Ada").await.id, "a".repeat(32));
    let mut client = Client::connect(server.address).await;
    client.refused(json!({"type": "ready"}), "hello_first").await;
    client.refused(json!({"type": "hello", "protocol": 2}), "unsupported_protocol").await;
    for token in ["", "nonsense", &forged] {
        client
            .refused(json!({"type": "hello", "protocol": 1, "token": token}), "unknown_token")
            .await;
    }
    client
        .refused(json!({"type": "hello", "protocol": 1, "name": "a\u{202e}b"}), "invalid_name")
        .await;
    assert_ne!(client.greet(json!({})).await["player"]["name"], "");
}

#[tokio::test]
async fn a_connection_that_never_says_hello_is_closed() {
    let server = TestServer::start().await;
    let mut client = Client::connect(server.address).await;
    client.refused(json!({"type": "ready"}), "hello_first").await;
    server.skip(*server.config.connection.handshake_timeout);
    assert_eq!(client.closed().await, Some(4002));
}

#[tokio::test]
async fn a_reload_mid_race_keeps_the_board_the_undo_history_and_the_clock() {
    let server = TestServer::start().await;
    let [mut ada, mut bob] = server.race(json!({"puzzle": tiny_puzzle()})).await;
    ada.play(&[(0, 2), (1, 0)]).await;
    ada.acked().await;
    let (token, race) = (ada.token.clone(), ada.room["race"].clone());
    drop(ada);
    bob.expect(json!({"type": "racer", "seat": 0, "away": true, "left": false})).await;
    server.skip(Duration::from_secs(90));

    let mut ada = Client::hello(server.address, json!({"token": token})).await;
    let room = ada.next().await;
    let intact = json!({
        "type": "room", "race": race, "phase": "racing", "seat": 0, "last_seq": 2,
        "line": [[0, 2], [1, 0]], "players": [{"tubes": [[0, 0], [1], [1]], "moves": 2}, {}],
    });
    assert!(matches(&room, &intact), "{room}");
    assert!(room["elapsed_ms"].as_u64() >= Some(90_000));
    bob.expect(json!({"type": "racer", "seat": 0, "away": false})).await;
    ada.undo().await;
    bob.expect(json!({"boards": [{"tubes": [[0], [1, 0], [1]], "moves": 1}]})).await;
}

#[tokio::test]
async fn commands_sent_again_after_a_takeover_count_once() {
    let server = TestServer::start().await;
    let [mut ada, mut bob] = server.race(json!({"puzzle": tiny_puzzle()})).await;
    ada.play(&[(0, 2), (1, 0)]).await;
    let mut again = ada.reconnect(server.address).await;
    assert_eq!(ada.closed().await, Some(4001));
    again.expect(json!({"type": "room"})).await;
    again.seq = 0;
    again.play(&[(0, 2), (1, 0), (1, 2)]).await;
    bob.solve().await;
    let results = again.results().await;
    assert!(matches(&results["standings"], &json!([{"moves": 3}, {"moves": 3}])), "{results}");
    assert!(again.all(json!({"type": "reject"})).is_empty());
}

#[tokio::test]
async fn a_race_that_ended_while_a_player_was_away_gives_its_results_on_return() {
    let server = TestServer::start().await;
    let [ada, mut bob] = server.race(json!({"puzzle": tiny_puzzle()})).await;
    let token = ada.token.clone();
    drop(ada);
    bob.solve().await;
    bob.acked().await;
    server.skip(*server.config.race.grace);
    let results = bob.results().await;

    let mut ada = Client::hello(server.address, json!({"token": token})).await;
    ada.expect(json!({"type": "room", "phase": "finished"})).await;
    assert_eq!(ada.results().await["standings"], results["standings"]);
}

#[tokio::test]
async fn a_link_that_goes_silent_is_marked_away_by_the_heartbeat_deadline() {
    let server = beating_server().await;
    let [mut ada, mut bob] = server.race(json!({})).await;
    ada.stop_reading();
    for beat in 1..=3 {
        server.skip(*BEAT);
        bob.pinged(beat).await;
        bob.sync().await;
    }
    let away = json!({"type": "racer", "seat": 0, "away": true, "left": false});
    eventually("Ada is away", async || (!bob.all(away.clone()).is_empty()).then_some(())).await;
    ada.read_again();
    assert_ne!(ada.closed().await, Some(4001), "the client must feel free to reconnect");
    ada.reconnect(server.address).await.expect(json!({"phase": "racing", "seat": 0})).await;
}

#[tokio::test]
async fn a_background_tab_that_only_answers_pings_stays_connected() {
    let server = beating_server().await;
    let (mut tab, mut other) = (server.guest("Tab").await, server.guest("Other").await);
    for beat in 1..=12 {
        server.skip(*BEAT);
        tab.pinged(beat).await;
        // A round trip, in which the server reads the pong too.
        other.sync().await;
    }
    tab.sync().await;
}

#[tokio::test]
async fn a_client_is_pinged_only_once_it_has_gone_quiet() {
    let server = beating_server().await;
    let mut ada = server.guest("Ada").await;
    for _ in 0..12 {
        server.skip(*BEAT / 4);
        ada.sync().await;
    }
    assert_eq!(ada.pings(), 0);
    server.skip(*BEAT);
    ada.pinged(1).await;
}

#[tokio::test]
async fn a_spectator_who_stalls_is_spared_the_boards_between_and_gets_the_latest() {
    /// Their boards are several times what the buffers on the way hold.
    const POURS: usize = 1500;
    let small = |config: &mut decant_config::Config| config.limits.send_backlog = 16 * 1024;
    let server = TestServer::builder().config(small).start().await;
    let settings = json!({"difficulty": "expert", "variation": "extra_long"});
    let [mut ada, mut bob] = server.race(settings).await;
    let mut eve = stalled_spectator(&server, &ada.code()).await;

    let shuttle = [(12, 13), (13, 12)].into_iter().cycle();
    for (moves, (from, to)) in (1..=POURS).zip([(0, 12)].into_iter().chain(shuttle)) {
        server.skip(Duration::from_millis(50));
        ada.pour(from, to).await;
        bob.expect(json!({"boards": [{"moves": moves}]})).await;
    }
    ada.acked().await;

    eve.read_again();
    eve.expect(json!({"boards": [{"moves": POURS}]})).await;
    assert!(eve.all(json!({"type": "boards"})).len() < POURS);
}

#[tokio::test]
async fn a_stalled_reader_is_dropped_once_its_backlog_is_full() {
    let small = |config: &mut decant_config::Config| config.limits.send_backlog = 16 * 1024;
    let server = TestServer::builder().config(small).start().await;
    let [mut ada] = lobby(server.address, json!({"players": 2})).await;
    let _eve = stalled_spectator(&server, &ada.code()).await;
    // Snapshots can't be merged as boards are. These come to over a megabyte.
    for players in (2..=3).cycle().take(2500) {
        server.skip(Duration::from_millis(50));
        let change = json!({"type": "change_settings", "settings": {"players": players}});
        ada.ask(change, json!({"settings": {"players": players}})).await;
        if server.node().census().0 == 1 {
            break;
        }
    }
    eventually("she is dropped", async || (server.node().census().0 == 1).then_some(())).await;
    ada.sync().await;
}
