//! Bad input gets a clear answer, changes nothing, and disturbs nobody else.

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use decant_testing::{TestServer, lobby, matches, tiny_puzzle};

#[tokio::test]
async fn a_racers_bad_messages_are_each_refused_by_cause_and_change_nothing() {
    let server = TestServer::start().await;
    let [mut ada, mut bob] = server.race(json!({"puzzle": tiny_puzzle()})).await;
    let deep = "[".repeat(5000);
    let malformed = [
        ("", "JSON"),
        ("{\"type\":\"pour\"", "JSON"),
        (&deep, "nests too deeply"),
        ("null", "type"),
        ("[\"ping\"]", "type"),
        ("{\"type\":7}", "type"),
        (r#"{"type":"pour","seq":1,"from":0}"#, "to"),
        (r#"{"type":"pour","seq":1,"from":"0","to":2}"#, "from"),
        (r#"{"type":"pour","seq":1,"from":0.5,"to":2}"#, "from"),
        (r#"{"type":"undo","seq":-1}"#, "seq"),
        (r#"{"type":"queue","players":2,"difficulty":"nightmare"}"#, "difficulty"),
    ];
    let frames = malformed.map(|(text, cause)| (Message::text(text), cause));
    let binary = (Message::binary(&br#"{"type":"ping"}"#[..]), "binary");
    for (frame, cause) in frames.into_iter().chain([binary]) {
        ada.send_frame(frame).await;
        let error = ada.next().await;
        assert_eq!(error["code"], "bad_message", "{error}");
        assert!(error["message"].as_str().unwrap().contains(cause), "{cause} isn't in {error}");
    }
    let out_of_turn = [
        (json!({"type": "teleport"}), "unknown_type"),
        (json!({"type": "hello", "protocol": 1}), "already_greeted"),
        (json!({"type": "queue", "players": 2, "difficulty": "easy"}), "busy"),
        (json!({"type": "create_room", "settings": {"players": 2}}), "busy"),
        (json!({"type": "join_room", "code": "AAAAAA"}), "busy"),
        (json!({"type": "ready"}), "wrong_phase"),
        (json!({"type": "start"}), "wrong_phase"),
        (json!({"type": "add_bot"}), "wrong_phase"),
    ];
    for (message, code) in out_of_turn {
        ada.refused(message, code).await;
    }

    ada.pour(0, 2).await;
    ada.expect(json!({"type": "ack", "seq": 1})).await;
    let heard = bob.next().await;
    assert!(matches(&heard, &json!({"boards": [{"tubes": [[0], [1, 0], [1]]}]})), "{heard}");
}

#[tokio::test]
async fn what_needs_a_seat_or_a_race_is_refused_without_one() {
    let server = TestServer::start().await;
    let pour = json!({"type": "pour", "seq": 1, "from": 0, "to": 4});
    let mut idler = server.guest("Idler").await;
    for message in [pour.clone(), json!({"type": "ready"}), json!({"type": "start"})] {
        idler.refused(message, "not_seated").await;
    }
    for code in ["AAAAAA", "", "no such thing"] {
        idler.refused(json!({"type": "join_room", "code": code}), "room_not_found").await;
        idler.refused(json!({"type": "spectate", "code": code}), "room_not_found").await;
    }

    let [mut ada, mut bob] = lobby(server.address, json!({})).await;
    ada.refused(pour.clone(), "wrong_phase").await;
    ada.refused(json!({"type": "add_bot", "skill": "divine"}), "invalid_settings").await;
    ada.refused(json!({"type": "remove_player", "id": idler.id}), "player_not_found").await;
    ada.send(json!({"type": "start"})).await;
    server.skip_countdown([&mut ada, &mut bob]).await;
    ada.ask(pour, json!({"type": "ack", "seq": 1})).await;
}

#[tokio::test]
async fn a_race_has_two_to_fifty_seats() {
    let server = TestServer::start().await;
    let mut ada = server.guest("Ada").await;
    for players in [0, 1, 51, u32::MAX] {
        let queue = json!({"type": "queue", "players": players, "difficulty": "easy"});
        for message in [queue, json!({"type": "create_room", "settings": {"players": players}})] {
            let error = ada.refused(message, "invalid_settings").await;
            assert!(error["message"].as_str().unwrap().contains("2 to 50"), "{error}");
        }
    }
}

#[tokio::test]
async fn an_answer_stays_short_however_long_the_offence() {
    let server = TestServer::start().await;
    let mut ada = server.guest("Ada").await;
    // Each of these grows severalfold when it is quoted.
    let long = "\u{7f}".repeat(server.config.limits.message_size - 200);
    let rules = Value::Object([(long.clone(), json!(1))].into_iter().collect());
    let puzzle = json!({"capacity": 2, "tubes": [[0, 0]], "rules": rules});
    for message in [
        json!({"type": long}),
        json!({"type": "undo", "seq": long}),
        json!({"type": "create_room", "settings": {"players": 2, "puzzle": puzzle}}),
    ] {
        assert!(ada.ask(message, json!({"type": "error"})).await.to_string().len() < 2000);
    }
}

#[tokio::test]
async fn a_frame_that_cannot_be_read_closes_the_connection_but_keeps_the_seat() {
    let server = TestServer::start().await;
    let [ada, _bob] = server.race(json!({})).await;
    let oversized = Message::text(" ".repeat(server.config.limits.message_size + 1));
    let not_utf8 = Message::Frame(Frame::message(vec![0xff, 0xfe], OpCode::Data(Data::Text), true));
    for (frame, code) in [(oversized, 1009), (not_utf8, 1007)] {
        let mut ada = ada.reconnect(server.address).await;
        ada.expect(json!({"phase": "racing", "seat": 0})).await;
        ada.send_frame(frame).await;
        assert_eq!(ada.closed().await, Some(code));
    }
}
