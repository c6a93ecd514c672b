//! A client that knows only tubes is never put into Blocks, or shown it.

use decant_testing::{Client, TestServer};
use serde_json::{Value, json};

use super::super::events::{Event, builder};
use super::super::{Operator, Player, like};
use super::{challenge, create, player, puzzle};

async fn kept_out(client: &mut Client, request: Value) {
    assert_eq!(client.refused(request, "unsupported_game").await["game"], "blocks");
}

/// The same player, on a client that lists no games.
async fn old_device(server: &TestServer, player: &Client) -> Client {
    Client::hello(server.address, json!({"token": player.token})).await
}

async fn saw_no_blocks(client: &mut Client) {
    client.sync().await;
    let rooms = client.all(json!({"type": "room"}));
    assert!(rooms.iter().all(|room| room["settings"].get("game").is_none()), "{rooms:?}");
    assert!(client.history().iter().all(|message| !message.to_string().contains(r#""grid""#)));
}

#[tokio::test]
async fn every_way_in_is_refused() {
    let server = builder().start().await;
    let [mut ada, mut bob] = server.race(json!({"puzzle": puzzle()})).await;
    let mut old = Player::hello(&server, json!({"games": ["tubes", "chess"]})).await;
    kept_out(&mut old, json!({"type": "spectate", "code": ada.code()})).await;
    ada.solve().await;
    bob.solve().await;
    let replay = ada.results().await["replay"].take();
    let stages =
        json!([{"format": "series", "races": 1}, {"format": "knockout", "game": "blocks"}]);
    let event = Event::make(&old, json!({"stages": stages})).await;
    let seats = json!({"seats": [{"player": old.id}, {"name": "Cy"}], "game": "blocks"});
    let booked = Operator::of(&server).call("rooms", seats).await;
    bob.ask(json!({"type": "leave"}), json!({"type": "left"})).await;
    for request in [
        json!({"type": "queue", "players": 2, "difficulty": "easy", "game": "blocks"}),
        create(json!({"players": 2, "game": "blocks"})),
        create(json!({"players": 2, "puzzle": puzzle()})),
        create(json!({"players": 2, "puzzle_text": puzzle().to_string()})),
        json!({"type": "join_room", "code": ada.code()}),
        json!({"type": "join_room", "code": booked["code"]}),
        json!({"type": "start_ghost", "replay": replay}),
        challenge("daily"),
        challenge("weekly"),
        event.entry(),
    ] {
        kept_out(&mut old, request).await;
    }
    old.create_room(json!({"players": 2})).await;
    let settings = json!({"players": 2, "game": "blocks"});
    kept_out(&mut old, json!({"type": "change_settings", "settings": settings})).await;
    saw_no_blocks(&mut old).await;
}

#[tokio::test]
async fn a_host_cant_change_the_game_under_it_and_a_spectator_is_let_go() {
    let server = builder().start().await;
    let (mut ada, mut old) = (player(&server, "Ada").await, server.guest("Old").await);
    let mut watcher = server.guest("Watcher").await;
    ada.create_room(json!({"players": 2})).await;
    old.join(&ada.code()).await;
    watcher.spectate(&ada.code()).await;
    let change = json!({"type": "change_settings", "settings": {"players": 2, "game": "blocks"}});
    let refusal = ada.refused(change.clone(), "unsupported_game").await;
    assert!(refusal["message"].as_str().unwrap().contains("Old"), "{refusal}");

    // While it is away the change goes through, and it is turned back at the door.
    saw_no_blocks(&mut old).await;
    let token = old.token.clone();
    drop(old);
    ada.expect(json!({"type": "room", "players": [{}, {"away": true}]})).await;
    ada.ask(change, json!({"type": "room", "settings": {"game": "blocks"}})).await;
    let mut old = Client::hello(server.address, json!({"token": token})).await;
    for client in [&mut watcher, &mut old] {
        client.expect(json!({"type": "left", "reason": "unsupported_game"})).await;
        saw_no_blocks(client).await;
    }
}

#[tokio::test]
async fn a_seat_waits_for_the_other_device_until_this_one_enters_another_game() {
    let server = TestServer::start().await;
    let [mut ada, mut bob] = server.race(json!({"puzzle": puzzle()})).await;
    ada.place([0, 0, 2]).await;
    ada.acked().await;
    let mut old = old_device(&server, &ada).await;
    like(&old.next().await, json!({"type": "left", "reason": "unsupported_game"}));
    like(&old.next().await, json!({"type": "error", "code": "unsupported_game", "game": "blocks"}));
    bob.place([0, 0, 2]).await;
    bob.acked().await;
    saw_no_blocks(&mut old).await;

    let mut ada = ada.reconnect(server.address).await;
    like(&ada.expect(json!({"type": "room"})).await, json!({"line": [[0, 0, 2]]}));

    let mut old = old_device(&server, &ada).await;
    old.expect(json!({"type": "error"})).await;
    old.create_room(json!({"players": 2})).await;
    bob.expect(json!({"type": "racer", "seat": 0, "left": true})).await;
    saw_no_blocks(&mut old).await;
}

#[tokio::test]
async fn a_rematch_goes_on_without_showing_itself_to_a_player_who_changed_device() {
    let server = builder().start().await;
    let [mut ada, mut bob, mut cy] = server.race(json!({"game": "blocks"})).await;
    for racer in [&mut ada, &mut bob, &mut cy] {
        racer.solve().await;
    }
    cy.results().await;
    let mut old = old_device(&server, &cy).await;
    old.expect(json!({"type": "left", "reason": "unsupported_game"})).await;
    ada.results().await;
    ada.ask(json!({"type": "start"}), json!({"type": "room", "phase": "racing"})).await;
    saw_no_blocks(&mut old).await;
}

#[tokio::test]
async fn an_entrant_who_changed_device_is_told_why_there_is_no_heat() {
    let server = builder().start().await;
    let (mut ada, mut bob) = (player(&server, "Ada").await, player(&server, "Bob").await);
    let mut cy = player(&server, "Cy").await;
    let stages = json!([{"format": "series", "races": 1, "game": "blocks"}]);
    let event = Event::make(&ada, json!({"stages": stages})).await;
    for entrant in [&mut ada, &mut bob, &mut cy] {
        event.enter(entrant).await;
    }
    let mut old = old_device(&server, &cy).await;
    old.expect(json!({"type": "event"})).await;
    event.act("start").await;
    ada.seated().await;
    old.expect(json!({"type": "error", "code": "unsupported_game", "game": "blocks"})).await;
    saw_no_blocks(&mut old).await;
}
