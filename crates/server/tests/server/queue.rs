//! Matchmaking on one node.

use std::time::Duration;

use futures::future::join_all;
use serde_json::{Value, json};

use decant_testing::{Client, TestServer, eventually, matches};

fn ticket(players: u32, difficulty: &str) -> Value {
    json!({"type": "queue", "players": players, "difficulty": difficulty})
}

async fn queued(server: &TestServer, ticket: Value) -> Client {
    let mut player = server.guest("Someone").await;
    player.ask(ticket, json!({"type": "queued"})).await;
    player
}

/// Passes a match through the queue, which has by then looked at every earlier ticket.
async fn flush(server: &TestServer) {
    let (mut one, _other) =
        (queued(server, ticket(2, "expert")).await, queued(server, ticket(2, "expert")).await);
    one.expect(json!({"type": "room"})).await;
}

async fn assert_unmatched(server: &TestServer, player: &mut Client) {
    flush(server).await;
    player.sync().await;
    assert_eq!(player.all(json!({"type": "room"})), [] as [Value; 0]);
}

#[tokio::test]
async fn tickets_of_one_size_and_difficulty_race_without_saying_ready() {
    let server = TestServer::start().await;
    let mut ada = queued(&server, ticket(2, "medium")).await;
    let mut others =
        [queued(&server, ticket(3, "medium")).await, queued(&server, ticket(2, "easy")).await];
    let mut bob = queued(&server, ticket(2, "medium")).await;
    server.skip_countdown([&mut ada, &mut bob]).await;
    let room = json!({"kind": "matched", "players": [{"id": ada.id}, {"id": bob.id}], "seat": 1});
    assert!(matches(&bob.room, &room), "{}", bob.room);
    assert_eq!(bob.room["puzzle"]["tubes"].as_array().unwrap().len(), 6 + 2);
    for other in &mut others {
        assert_unmatched(&server, other).await;
    }

    let join = json!({"type": "join_room", "code": ada.code()});
    others[0].ask(json!({"type": "leave"}), json!({"type": "left"})).await;
    others[0].refused(join, "not_admitted").await;
}

#[tokio::test]
async fn a_crowd_that_queues_at_once_is_seated_exactly_once() {
    let server = TestServer::start().await;
    let mut crowd = join_all((0..12).map(|_| server.guest("Someone"))).await;
    let matched = json!({"type": "room", "players": [{}, {}, {}]});
    let rooms =
        join_all(crowd.iter_mut().map(|player| player.ask(ticket(3, "easy"), matched.clone())));
    let mut seats: Vec<_> =
        rooms.await.iter().map(|room| format!("{} {}", room["race"], room["seat"])).collect();
    seats.sort();
    seats.dedup();
    assert_eq!((seats.len(), server.node().room_count()), (12, 4));
}

#[tokio::test]
async fn asking_twice_leaves_one_ticket_and_the_later_wish_stands() {
    let server = TestServer::start().await;
    let mut ada = queued(&server, ticket(2, "easy")).await;
    ada.ask(ticket(2, "easy"), json!({"type": "queued"})).await;
    assert_unmatched(&server, &mut ada).await;

    ada.ask(ticket(2, "hard"), json!({"type": "queued", "difficulty": "hard"})).await;
    let mut bob = queued(&server, ticket(2, "easy")).await;
    let cy = queued(&server, ticket(2, "hard")).await;
    ada.expect(json!({"players": [{"id": ada.id}, {"id": cy.id}]})).await;
    assert_unmatched(&server, &mut bob).await;
}

#[tokio::test]
async fn a_ticket_ends_with_leave_and_with_its_connection() {
    let server = TestServer::start().await;
    let mut ada = queued(&server, ticket(2, "easy")).await;
    ada.ask(json!({"type": "leave"}), json!({"type": "left", "reason": "asked"})).await;
    drop(queued(&server, ticket(2, "easy")).await);
    eventually("the drop is seen", async || (server.node().census().0 == 1).then_some(())).await;

    let (mut cy, di) =
        (queued(&server, ticket(2, "easy")).await, queued(&server, ticket(2, "easy")).await);
    let room = cy.expect(json!({"type": "room"})).await;
    assert!(matches(&room["players"], &json!([{"id": cy.id}, {"id": di.id}])), "{room}");
}

#[tokio::test]
async fn bots_come_after_the_wait_and_only_to_a_ticket_that_asks() {
    let server = TestServer::start().await;
    let mut patient = queued(&server, ticket(3, "easy")).await;
    let mut program = Client::hello(server.address, json!({"bot": true})).await;
    program.ask(ticket(3, "easy"), json!({"type": "queued"})).await;
    let mut hasty = ticket(3, "easy");
    hasty["bots_after_ms"] = json!(600_000);
    let mut hasty = queued(&server, hasty).await;
    assert_unmatched(&server, &mut hasty).await;

    server.skip(Duration::from_secs(600));
    let players = json!([{"bot": true, "id": program.id}, {"id": hasty.id}, {"bot": true}]);
    hasty.expect(json!({"phase": "countdown", "rated": false, "players": players})).await;
    assert_unmatched(&server, &mut patient).await;
}

#[tokio::test]
async fn whoever_is_matched_with_a_locked_phone_is_back_in_the_queue() {
    let server = TestServer::start().await;
    let locked = queued(&server, ticket(2, "easy")).await;
    locked.stop_reading();
    server.skip(Duration::from_secs(8));
    let mut bob = queued(&server, ticket(2, "easy")).await;
    eventually("they are matched", async || (server.node().room_count() == 1).then_some(())).await;
    server.skip(Duration::from_secs(4));
    bob.expect(json!({"type": "queued"})).await;
    assert!(bob.all(json!({"type": "room"})).is_empty(), "a race that never was is never shown");

    let mut cy = queued(&server, ticket(2, "easy")).await;
    server.skip_countdown([&mut bob, &mut cy]).await;
    assert_eq!(bob.room["race"], cy.room["race"]);
    bob.solve().await;
    bob.acked().await;
    cy.solve().await;
    let rating = bob.results().await["outcome"]["rating"].clone();
    assert!(matches(&rating, &json!({"before": 1500})), "the lost match cost nothing: {rating}");
}

#[tokio::test]
async fn a_player_who_goes_during_the_countdown_sends_the_other_back_to_the_queue() {
    for politely in [true, false] {
        let slow = |config: &mut decant_config::Config| {
            config.race.countdown = decant_config::Span::minutes(5);
        };
        let server = TestServer::builder().config(slow).start().await;
        let (mut ada, mut bob) =
            (queued(&server, ticket(2, "easy")).await, queued(&server, ticket(2, "easy")).await);
        ada.expect(json!({"phase": "countdown"})).await;
        if politely {
            ada.send(json!({"type": "leave"})).await;
        } else {
            drop(ada);
            bob.expect(json!({"players": [{"away": true}, {}]})).await;
            server.skip(*server.config.race.countdown);
        }
        bob.expect(json!({"type": "left", "reason": "cancelled"})).await;
        bob.expect(json!({"type": "queued"})).await;
        let cy = queued(&server, ticket(2, "easy")).await;
        bob.expect(json!({"players": [{"id": bob.id}, {"id": cy.id}]})).await;
    }
}
