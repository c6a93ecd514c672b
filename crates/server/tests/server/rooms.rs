//! Private rooms: codes, the lobby, the host, spectators and rematches.

use std::time::Duration;

use futures::future::join_all;
use serde_json::json;

use decant_testing::{TestServer, eventually, lobby, matches, tiny_puzzle};

#[tokio::test]
async fn a_code_joins_however_it_is_typed() {
    let server = TestServer::start().await;
    let [host] = lobby(server.address, json!({"players": 5})).await;
    let code = host.code();
    assert!(!code.contains(['0', 'O', '1', 'I', 'L']), "{code} has a look-alike");
    let typed = [
        code.to_lowercase(),
        format!(" {} {} ", &code[..3], &code[3..]),
        format!("https://example.org/sort/#/room/{code}"),
        format!("http://{}/#/room/{code}?from=chat", server.address),
    ];
    for (seat, typed) in (1..).zip(typed) {
        let room = server.guest("Friend").await.join(&typed).await;
        assert!(matches(&room, &json!({"code": code, "seat": seat})), "{typed}: {room}");
    }
}

#[tokio::test]
async fn a_room_waits_until_it_is_full_and_all_are_ready() {
    let server = TestServer::start().await;
    let [mut ada, mut bob] = lobby(server.address, json!({"players": 3})).await;
    ada.send(json!({"type": "ready"})).await;
    bob.send(json!({"type": "ready"})).await;
    ada.expect(json!({"phase": "lobby", "players": [{"ready": true}, {"ready": true}]})).await;
    server.skip(Duration::from_secs(300));

    // The late friend says `ready` without waiting to be seated.
    let mut cy = server.guest("Cy").await;
    cy.send(json!({"type": "join_room", "code": ada.code()})).await;
    cy.send(json!({"type": "ready"})).await;
    server.skip_countdown([&mut ada, &mut bob, &mut cy]).await;
    assert_eq!(cy.room["seat"], 2);
    assert_eq!(ada.room["puzzle"], cy.room["puzzle"]);
}

#[tokio::test]
async fn nobody_sees_the_puzzle_before_a_countdown_of_at_most_five_seconds() {
    let server = TestServer::start().await;
    let [ada, _bob] = server.race(json!({"difficulty": "medium"})).await;
    let mut phases = Vec::new();
    for room in ada.all(json!({"type": "room"})) {
        let shown = room["phase"] == "racing";
        assert_eq!(room["puzzle"].is_object(), shown, "{room}");
        let players = room["players"].as_array().unwrap();
        assert!(players.iter().all(|player| player["tubes"].is_array() == shown), "{room}");
        assert!(room["starts_in_ms"].as_u64() <= Some(5000));
        phases.push(room["phase"].clone());
    }
    phases.dedup();
    assert_eq!(phases, ["lobby", "countdown", "racing"]);
    assert_eq!(ada.room["puzzle"]["tubes"].as_array().unwrap().len(), 6 + 2);
    assert_eq!(ada.room["puzzle"].get("rules"), None);
}

#[tokio::test]
async fn only_the_host_starts_early_and_not_alone() {
    let server = TestServer::start().await;
    let [mut ada] = lobby(server.address, json!({"players": 4})).await;
    ada.refused(json!({"type": "start"}), "too_few_players").await;
    let mut bob = server.guest("Bob").await;
    bob.join(&ada.code()).await;
    bob.refused(json!({"type": "start"}), "not_host").await;
    bob.refused(json!({"type": "remove_player", "id": ada.id}), "not_host").await;
    ada.send(json!({"type": "start"})).await;
    server.skip_countdown([&mut ada, &mut bob]).await;

    let mut late = server.guest("Late").await;
    late.refused(json!({"type": "join_room", "code": ada.code()}), "wrong_phase").await;
}

#[tokio::test]
async fn a_removed_player_is_told_and_cannot_come_back() {
    let server = TestServer::start().await;
    let [mut ada, mut bob, mut cy] = lobby(server.address, json!({})).await;
    ada.send(json!({"type": "remove_player", "id": bob.id})).await;
    bob.expect(json!({"type": "left", "reason": "removed"})).await;
    cy.expect(json!({"seat": 1, "players": [{"id": ada.id}, {"id": cy.id}]})).await;
    for kind in ["join_room", "spectate"] {
        bob.refused(json!({"type": kind, "code": ada.code()}), "not_admitted").await;
    }
    bob.create_room(json!({"players": 2})).await;
}

#[tokio::test]
async fn a_host_who_leaves_hands_the_room_on() {
    let server = TestServer::start().await;
    let [mut ada, mut bob] = lobby(server.address, json!({})).await;
    ada.ask(json!({"type": "leave"}), json!({"type": "left", "reason": "asked"})).await;
    bob.expect(json!({"host": bob.id, "seat": 0, "players": [{}]})).await;
    bob.ask(json!({"type": "leave"}), json!({"type": "left"})).await;
    ada.refused(json!({"type": "join_room", "code": bob.code()}), "room_not_found").await;
}

#[tokio::test]
async fn new_settings_make_everyone_say_ready_again() {
    let server = TestServer::start().await;
    let [mut ada, mut bob, _cy] = lobby(server.address, json!({})).await;
    bob.ask(json!({"type": "ready"}), json!({"players": [{}, {"ready": true}, {}]})).await;
    let change = |players| json!({"type": "change_settings", "settings": {"players": players, "difficulty": "hard"}});
    ada.refused(change(2), "invalid_settings").await;
    ada.send(change(4)).await;
    let room = bob.expect(json!({"settings": {"players": 4, "difficulty": "hard"}})).await;
    assert_eq!(room["players"][1]["ready"], false);
}

#[tokio::test]
async fn a_full_room_turns_players_away_and_limits_its_spectators() {
    let server = TestServer::builder().config(|config| config.limits.spectators = 1).start().await;
    let [ada, _bob] = lobby(server.address, json!({})).await;
    let (mut cy, mut di) = (server.guest("Cy").await, server.guest("Di").await);
    cy.refused(json!({"type": "join_room", "code": ada.code()}), "room_full").await;
    assert_eq!(cy.spectate(&ada.code()).await["seat"], json!(null));
    di.refused(json!({"type": "spectate", "code": ada.code()}), "room_full").await;
}

#[tokio::test]
async fn a_spectator_who_arrives_mid_race_sees_it_to_the_results() {
    let server = TestServer::start().await;
    let [mut ada, mut bob] = server.race(json!({"puzzle": tiny_puzzle()})).await;
    ada.pour(0, 2).await;
    ada.acked().await;

    let mut eve = server.guest("Eve").await;
    let room = eve.spectate(&ada.code()).await;
    let boards = json!([{"tubes": [[0], [1, 0], [1]], "moves": 1}, {"moves": 0}]);
    assert!(matches(&room, &json!({"phase": "racing", "seat": null, "players": boards})), "{room}");
    eve.refused(json!({"type": "pour", "seq": 1, "from": 0, "to": 2}), "not_seated").await;

    ada.play(&[(1, 0), (1, 2)]).await;
    eve.expect(json!({"type": "boards", "boards": [{"seat": 0, "moves": 3}]})).await;
    bob.solve().await;
    assert_eq!(eve.results().await["standings"], ada.results().await["standings"]);
}

#[tokio::test]
async fn three_who_ask_for_a_rematch_at_once_get_one_new_race() {
    let server = TestServer::start().await;
    let mut players = server.race::<3>(json!({})).await;
    let first = players[0].room.clone();
    join_all(players.iter_mut().map(|player| player.solve())).await;
    join_all(players.iter_mut().map(|player| player.results())).await;

    join_all(players.iter_mut().map(|player| player.send(json!({"type": "ready"})))).await;
    server.skip_countdown(&mut players).await;
    let second = players[0].room.clone();
    assert_ne!(second["race"], first["race"]);
    assert_ne!(second["puzzle"], first["puzzle"]);
    for (seat, player) in players.iter_mut().enumerate() {
        let same = json!({"race": second["race"], "puzzle": second["puzzle"], "seat": seat});
        assert!(matches(&player.room, &same), "{}", player.room);
        let late = json!({"type": "undo", "seq": 1, "race": first["race"]});
        player.refused(late, "wrong_race").await;
        assert_eq!(player.pour(0, 4).await, 1);
        player.expect(json!({"type": "ack", "race": second["race"], "seq": 1})).await;
    }
}

#[tokio::test]
async fn an_idle_room_expires() {
    let server = TestServer::start().await;
    let [mut ada] = lobby(server.address, json!({"players": 2})).await;
    server.skip(*server.config.race.idle_timeout);
    ada.expect(json!({"type": "left", "reason": "expired"})).await;
    ada.refused(json!({"type": "join_room", "code": ada.code()}), "room_not_found").await;
    eventually("the room is gone", async || (server.node().room_count() == 0).then_some(())).await;
}
