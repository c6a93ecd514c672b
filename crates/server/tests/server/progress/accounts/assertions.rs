//! One player for each `sub`, and who is kept out.

use std::collections::BTreeSet;

use decant_testing::{RedisServer, TestServer};
use futures::future::join_all;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use serde_json::{Value, json};

use super::super::{Api, DAILY, DAY, MINUTE, Operator, Player, like};
use super::{SECRET, assertion, builder, claims, refused, signed_in};

#[tokio::test]
async fn one_person_is_one_player_on_any_node_even_at_once() {
    let redis = RedisServer::start().await;
    let first = builder().redis(&redis).start().await;
    let second = builder().redis(&redis).clock(first.clock.clone()).start().await;
    let guests = join_all((0..4).map(|_| Player::new(&first, "Guest"))).await;
    let sign_in = async |number: usize| {
        let server = [&first, &second][number % 2];
        let token = guests.get(number).map(|guest| &guest.token);
        let body = json!({"assertion": assertion(server, json!({"sub": "ada"})), "token": token});
        Api::new(server.address).call("POST", "sign_in", body).await["player"]["id"].to_string()
    };
    assert_eq!(BTreeSet::from_iter(join_all((0..8).map(sign_in)).await).len(), 1);
    let accounts = join_all(guests.iter().map(|guest| guest.api.get("me/account"))).await;
    assert!(accounts.iter().filter(|account| account["sub"] == "ada").count() <= 1);
}

#[tokio::test]
async fn a_guest_keeps_everything_and_two_players_are_never_merged() {
    let server = builder().start().await;
    let mut guest = Player::new(&server, "Guest").await;
    guest.solve_level(1).await;
    let as_sub = |sub: &str, token: &str| json!({"assertion": assertion(&server, json!({"sub": sub, "name": "Ada"})), "token": token});
    let ada = Player::hello(&server, as_sub("ada", &guest.token)).await;
    assert_eq!((&ada.id, &ada.token), (&guest.id, &guest.token));
    like(&ada.profile().await, json!({"levels": 1, "player": {"name": "Ada"}}));

    let mut other = Player::new(&server, "Other").await;
    other.solve_challenge("daily", 30).await;
    let before = (ada.profile().await, other.profile().await);
    assert_eq!(Player::hello(&server, as_sub("ada", &other.token)).await.id, ada.id);
    assert_ne!(Player::hello(&server, as_sub("bob", &ada.token)).await.id, ada.id);
    assert_eq!(Player::hello(&server, as_sub("ada", "no.token")).await.id, ada.id);
    assert_eq!((ada.profile().await, other.profile().await), before);
    assert_eq!(other.api.get("me/account").await["sub"], Value::Null);

    ada.api.call("PATCH", "me", json!({"name": "Countess"})).await;
    for (given, shown) in [("Ada", "Countess"), ("Ada King", "Ada King"), ("\u{202e}", "Ada King")]
    {
        let again = signed_in(&server, json!({"sub": "ada", "name": given})).await;
        assert_eq!(again.profile().await["player"]["name"], shown);
    }
}

#[tokio::test]
async fn a_bad_assertion_names_its_fault_and_never_makes_a_guest() {
    let server = builder().start().await;
    let (guest, now) = (Player::new(&server, "Guest").await, server.clock.now().0 / 1_000);
    let good = claims(&server, json!({"sub": "ada"}));
    let signed = |algorithm, secret: &str| {
        jsonwebtoken::encode(
            &Header::new(algorithm),
            &good,
            &EncodingKey::from_secret(secret.as_bytes()).unwrap(),
        )
        .unwrap()
    };
    let payload = signed(Algorithm::HS256, SECRET).split('.').nth(1).unwrap().to_owned();
    let cases = [
        (assertion(&server, json!({"sub": "ada", "exp": now})), "expired"),
        (assertion(&server, json!({"sub": "ada", "exp": now * 1_000})), "milliseconds"),
        (assertion(&server, json!({"sub": "ada", "exp": null})), "`exp`"),
        (assertion(&server, json!({"sub": "ada", "nbf": now + 600})), "`nbf`"),
        (assertion(&server, json!({"sub": "ada", "aud": "shop"})), "`aud`"),
        (assertion(&server, json!({"sub": "ada", "aud": null})), "`aud`"),
        (assertion(&server, json!({"sub": "ada", "iss": "https://example.com"})), "`iss`"),
        (assertion(&server, json!({"sub": 7})), "`sub`"),
        (assertion(&server, json!({"sub": ""})), "`sub`"),
        (signed(Algorithm::HS256, "another secret of thirty-two bytes"), "isn't signed"),
        (signed(Algorithm::HS512, SECRET), "HS256"),
        (format!("eyJhbGciOiJub25lIn0.{payload}."), "not a signed"),
        (String::new(), "not a signed"),
    ];
    for (assertion, cause) in cases {
        let why = refused(
            &server,
            json!({"assertion": assertion, "token": guest.token}),
            "invalid_assertion",
        )
        .await;
        assert!(why.contains(cause), "{cause}: {why}");
    }
    assert_eq!(Operator::of(&server).all("players").await.as_array().unwrap().len(), 1);
    let plain = TestServer::start().await;
    refused(&plain, json!({"assertion": signed(Algorithm::HS256, SECRET)}), "invalid_assertion")
        .await;
}

#[tokio::test]
async fn where_signing_in_is_required_it_lasts_a_set_time_and_admits_only_some() {
    let mut server = builder().start().await;
    let guest = Player::new(&server, "Guest").await;
    server.config.identity.required = true;
    server.config.identity.admit = vec!["hd=school.org".parse().unwrap()];
    server.restart().await;
    for hello in [json!({}), json!({"token": guest.token})] {
        refused(&server, hello, "sign_in_required").await;
    }
    for api in [&guest.api, &Api::new(server.address)] {
        assert_eq!(api.refusal_of(DAILY).await, "401 sign_in_required");
    }
    refused(
        &server,
        json!({"assertion": assertion(&server, json!({"sub": "eve", "hd": "eve.org"}))}),
        "not_admitted",
    )
    .await;

    let pupil = json!({"sub": "ada", "hd": "school.org"});
    let mut ada = signed_in(&server, pupil.clone()).await;
    server.skip(7 * DAY - MINUTE);
    // Neither a new device nor a card is a way round the set time.
    let code = ada.api.call("POST", "me/recovery_code", Value::Null).await;
    let second = ada.api.call("POST", "transfers", code).await["token"].clone();
    let group = ada.api.call("POST", "groups", json!({"name": "7B"})).await;
    let pupils = format!("groups/{}/pupils", group["id"].as_str().unwrap());
    assert_eq!(
        ada.api.refusal("POST", &pupils, json!({"names": ["Me"]})).await,
        "403 not_admitted"
    );
    server.skip(MINUTE);
    for token in [json!(ada.token), second] {
        assert!(
            refused(&server, json!({"token": token}), "sign_in_required").await.contains("run out")
        );
    }
    server.skip(60 * MINUTE);
    assert_eq!(ada.closed().await, Some(1012));
    let again =
        Player::hello(&server, json!({"assertion": assertion(&server, pupil), "token": ada.token}))
            .await;
    assert_eq!(again.token, ada.token);
}

#[tokio::test]
async fn a_node_that_takes_guests_lets_none_into_a_game_that_does_not() {
    let redis = RedisServer::start().await;
    let open = builder().redis(&redis).start().await;
    let mut guest = Player::new(&open, "Guest").await;
    let _closed =
        builder().redis(&redis).config(|config| config.identity.required = true).start().await;
    assert_eq!(guest.closed().await, Some(1012));
    refused(&open, json!({}), "sign_in_required").await;
    signed_in(&open, json!({"sub": "ada"})).await;
}

#[tokio::test]
async fn a_ban_holds_for_the_person_though_they_delete_their_data() {
    let server = builder().start().await;
    let (operator, ada) = (Operator::of(&server), signed_in(&server, json!({"sub": "ada"})).await);
    like(&operator.get("players?sub=ada").await["items"], json!([{"id": ada.id, "sub": "ada"}]));
    assert_eq!(operator.get("players?sub=bob").await["items"], json!([]));
    operator.call("ban", json!({"player": "ada"})).await;
    let guest = Player::new(&server, "Guest").await;
    let hello =
        json!({"assertion": assertion(&server, json!({"sub": "ada"})), "token": guest.token});
    refused(&server, hello.clone(), "banned").await;
    ada.api.call("DELETE", "me", Value::Null).await;
    refused(&server, hello.clone(), "banned").await;
    operator.call("unban", json!({"player": "ada"})).await;
    let anew = Player::hello(&server, hello).await;
    anew.api.call("DELETE", "me", Value::Null).await;
    assert_eq!(server.node().store().list("subject", None, 9).await.unwrap().items, []);
}

#[tokio::test]
async fn a_claim_makes_an_operator_of_one_device_for_a_while() {
    let server = builder()
        .config(|config| config.admin.claims = vec!["roles=staff".parse().unwrap()])
        .start()
        .await;
    let staff = signed_in(&server, json!({"sub": "ada", "roles": ["staff"]})).await;
    let pupil = signed_in(&server, json!({"sub": "bob", "roles": ["pupil"]})).await;
    let with = |token: &str| Operator { address: server.address, token: token.into() };
    with(&staff.token).call("rename", json!({"player": pupil.id, "name": "Bob"})).await;
    like(
        &with(&staff.token).get("log").await["items"],
        json!([{"action": "rename", "player": staff.id}]),
    );

    let code = staff.api.call("POST", "me/transfer", Value::Null).await;
    let second = staff.api.call("POST", "transfers", code).await["token"].clone();
    for token in [&pupil.token, second.as_str().unwrap()] {
        assert!(with(token).refusal("status", Value::Null).await.starts_with("401 unknown_token"));
    }
    server.skip(DAY / 2);
    assert!(
        with(&staff.token).refusal("status", Value::Null).await.starts_with("401 sign_in_required")
    );
}
