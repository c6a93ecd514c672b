//! Rooms that a back end makes ahead.

use decant_testing::{TestServer, tiny_puzzle};
use serde_json::{Value, json};

use super::accounts::{signed_in, with_secret};
use super::events::{SECOND, builder, finish};
use super::{Api, DAY, MINUTE, Operator, Player, column, like};

/// Follows a seat's link.
async fn take(server: &TestServer, room: &Value, seat: usize) -> Player {
    let link = room["seats"][seat]["link"].as_str().unwrap();
    let (code, secret) = link.split_once("#/seat/").unwrap().1.split_once('/').unwrap();
    let claimed = Api::new(server.address).call("POST", "transfers", json!({"code": secret})).await;
    let mut player = Player::hello(server, json!({"token": claimed["token"]})).await;
    player.join(code).await;
    player
}

#[tokio::test]
async fn a_room_starts_at_its_time_with_its_own_limits_whoever_has_come() {
    let mut server = builder().config(with_secret).start().await;
    let (known, starts) = (Player::new(&server, "Known").await, server.clock.now() + 2 * DAY);
    let seats = json!([{"sub": "ada", "name": "Ada"}, {"player": known.id}, {"name": "Cy"}]);
    let wish = json!({"seats": seats, "puzzle": tiny_puzzle(), "starts_at_ms": starts.0, "limit_ms": 90_000, "grace_ms": 5_000});
    let room = Operator::of(&server).call("rooms", wish).await;
    assert_eq!(
        signed_in(&server, json!({"sub": "ada"})).await.id,
        room["seats"][0]["player"]["id"]
    );
    server.restart().await;
    server.skip(2 * DAY - MINUTE);

    let (mut ada, mut cy) = (take(&server, &room, 0).await, take(&server, &room, 2).await);
    like(
        &cy.room,
        json!({"phase": "lobby", "booked": true, "host": null, "seat": 2, "limit_ms": 90_000}),
    );
    assert_eq!(column(&cy.room["players"], "name"), json!(["Ada", "Known", "Cy"]));
    let entry = json!({"type": "join_room", "code": room["code"]});
    Player::new(&server, "Stranger").await.refused(entry, "not_admitted").await;
    cy.leave().await;
    let mut cy = take(&server, &room, 2).await;
    server.skip(MINUTE);
    for player in [&mut ada, &mut cy] {
        player.expect(json!({"type": "room", "phase": "racing"})).await;
        server.skip(SECOND);
        player.solve().await;
        player.acked().await;
    }
    server.skip(5 * SECOND);
    ada.results().await;
    ada.refused(json!({"type": "ready"}), "wrong_phase").await;
    let standings = json!([{"sub": "ada"}, {"name": "Cy"}, {"name": "Known", "absent": true}]);
    like(
        &Operator::of(&server).get("results").await["items"],
        json!([{"race": room["race"], "standings": standings}]),
    );

    let secret = &room["seats"][0]["sign_in_code"];
    assert!(!Operator::of(&server).get("log").await.to_string().contains(secret.as_str().unwrap()));
    server.skip(DAY);
    assert_eq!(
        ada.api.refusal("POST", "transfers", json!({"code": secret})).await,
        "404 code_not_found"
    );
}

#[tokio::test]
async fn one_seed_gives_one_puzzle_and_without_a_time_it_starts_once_all_are_ready() {
    let server = builder().start().await;
    let mut puzzles = Vec::new();
    for seed in ["final", "final", "other"] {
        let room =
            Operator::of(&server).call("rooms", json!({"seats": [{}, {}], "seed": seed})).await;
        let mut both = [take(&server, &room, 0).await, take(&server, &room, 1).await];
        for player in &mut both {
            player.send(json!({"type": "ready"})).await;
        }
        for player in &mut both {
            player.expect(json!({"type": "room", "phase": "racing"})).await;
        }
        puzzles.push(both[0].room["puzzle"].clone());
        finish(&server, both.each_mut()).await;
    }
    assert!(puzzles[0] == puzzles[1] && puzzles[0] != puzzles[2]);
}

#[tokio::test]
async fn a_wish_that_is_wrong_is_refused_with_its_cause() {
    let server = builder().start().await;
    let id = Player::new(&server, "Ada").await.id.clone();
    let wishes = [
        (json!({"seats": [{}]}), "2 to 50 seats"),
        (json!({"seats": [{}, {"player": "nobody"}]}), "seats[1]"),
        (json!({"seats": [{"sub": "ada"}, {}]}), "identity.issuer"),
        (json!({"seats": [{"player": id}, {"player": id}]}), "two of the seats"),
        (json!({"seats": [{}, {}], "starts_at_ms": 1_798_027_200}), "milliseconds"),
        (json!({"seats": [{}, {}], "limit_ms": 5}), "limit_ms"),
        (json!({"seats": [{}, {}], "limit": 5}), "limit"),
        (json!({"seats": [{}, {}], "seed": "a", "puzzle": tiny_puzzle()}), "not both"),
    ];
    for (wish, cause) in wishes {
        let refusal = Operator::of(&server).refusal("rooms", wish).await;
        assert!(refusal.starts_with('4') && refusal.contains(cause), "{cause}: {refusal}");
    }
}
