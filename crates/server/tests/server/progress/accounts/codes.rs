//! Recovery codes, devices and pupils' cards.

use decant_testing::{RedisServer, TestServer};
use futures::future::join_all;
use serde_json::{Value, json};

use super::super::{Api, DAY, Operator, Player, column, like};
use super::{assertion, builder, refused, signed_in};

async fn claim(server: &TestServer, code: &Value) -> Option<Player> {
    let (status, claimed) =
        Api::new(server.address).try_call("POST", "transfers", json!({"code": code})).await;
    if status == 200 {
        Some(Player::hello(server, json!({"token": claimed["token"]})).await)
    } else {
        None
    }
}

#[tokio::test]
async fn a_recovery_code_works_once_at_any_time_and_a_new_one_voids_it() {
    let server = TestServer::start().await;
    let ada = Player::new(&server, "Ada").await;
    let make = async || ada.api.call("POST", "me/recovery_code", Value::Null).await["code"].clone();
    let (voided, code) = (make().await, make().await);
    assert!(claim(&server, &voided).await.is_none());
    let export = ada.api.get("me/export").await;
    assert!(
        export["account"]["has_recovery_code"] == true
            && !export.to_string().contains(code.as_str().unwrap())
    );

    server.skip(1_000 * DAY);
    let typed = json!({"code": code.as_str().unwrap().to_lowercase().replace('-', " ")});
    let claims =
        join_all((0..8).map(|_| ada.api.try_call("POST", "transfers", typed.clone()))).await;
    assert_eq!(claims.iter().filter(|(status, _)| *status == 200).count(), 1);
    assert_eq!(ada.api.get("me/account").await["has_recovery_code"], false);
}

#[tokio::test]
async fn nothing_of_a_player_who_has_a_way_back_expires() {
    let server = builder().start().await;
    let (mut guest, mut kept) =
        (Player::new(&server, "Guest").await, Player::new(&server, "Kept").await);
    let mut ada = signed_in(&server, json!({"sub": "ada"})).await;
    kept.solve_level(1).await;
    kept.api.call("POST", "me/recovery_code", Value::Null).await;
    let store = server.node().store();
    for (player, expires) in [(&mut guest, true), (&mut kept, false), (&mut ada, false)] {
        player.solve_challenge("daily", 30).await;
        Operator::of(&server).call("ban", json!({"player": player.id})).await;
        for kind in ["account", "profile", "holdings", "ban"] {
            assert_eq!(
                store.get(kind, &player.id).await.unwrap().unwrap().ttl.is_some(),
                expires,
                "{kind}"
            );
        }
    }
    for kind in ["subject", "sign_in_code"] {
        let records = store.list(kind, None, 9).await.unwrap().items;
        assert!(matches!(&records[..], [(_, only)] if only.ttl.is_none()), "{kind}");
    }
}

#[tokio::test]
async fn a_device_is_signed_out_at_once_on_any_node() {
    let redis = RedisServer::start().await;
    let first = TestServer::builder().redis(&redis).start().await;
    let second = TestServer::builder().redis(&redis).clock(first.clock.clone()).start().await;
    let laptop = Player::hello(&first, json!({"device": "Firefox on Linux"})).await;
    let code = laptop.api.call("POST", "me/transfer", Value::Null).await;
    let mut phone = claim(&second, &code["code"]).await.unwrap();
    let devices = laptop.api.get("me/devices").await["items"].clone();
    like(&devices, json!([{"current": true, "label": "Firefox on Linux"}, {"current": false}]));
    let path = |index: usize| format!("me/devices/{}", devices[index]["id"].as_str().unwrap());

    let stranger = Player::new(&first, "Stranger").await;
    assert_eq!(stranger.api.refusal("DELETE", &path(1), Value::Null).await, "404 device_not_found");
    laptop.api.call("DELETE", &path(1), Value::Null).await;
    assert_eq!(phone.closed().await, Some(4001));
    assert_eq!(phone.api.refusal_of("me").await, "401 unknown_token");
    like(
        &Operator::of(&first).get(&format!("players/{}", laptop.id)).await,
        json!({"devices": [{"label": "Firefox on Linux"}]}),
    );
    laptop.api.call("DELETE", "me/devices/current", Value::Null).await;
    refused(&first, json!({"token": laptop.token}), "unknown_token").await;
}

#[tokio::test]
async fn cards_lead_only_to_players_whom_the_owner_made() {
    let server =
        builder().config(|config| config.access.password = Some("sesame".into())).start().await;
    let teacher = Player::hello(&server, json!({"name": "Teacher", "password": "sesame"})).await;
    let own = Player::hello(&server, json!({"name": "Own", "password": "sesame"})).await;
    let group = teacher.api.call("POST", "groups", json!({"name": "7B"})).await;
    own.api.call("POST", "groups/join", json!({"code": group["code"]})).await;
    let path = |rest: &str| format!("groups/{}{rest}", group["id"].as_str().unwrap());
    let names = json!({"names": ["Ada", "Bob", "Cy"]});
    assert_eq!(own.api.refusal("POST", &path("/pupils"), names.clone()).await, "403 not_moderator");
    let bad = teacher
        .api
        .try_call("POST", &path("/pupils"), json!({"names": ["Di", "\u{202e}"]}))
        .await
        .1;
    assert!(bad["message"].as_str().unwrap().starts_with("name 2"));
    let cards = teacher.api.call("POST", &path("/pupils"), names).await["items"].clone();
    let roster = teacher.api.get(&path("")).await["members"].clone();
    assert_eq!(column(&roster, "has_card"), json!([false, true, true, true, false]));
    let new_card = async |id: &Value| {
        teacher
            .api
            .try_call("POST", &path(&format!("/pupils/{}/card", id.as_str().unwrap())), Value::Null)
            .await
    };
    assert_eq!(new_card(&json!(own.id)).await.0, 403);

    // A card works for every lesson, until it is replaced.
    for _ in 0..2 {
        assert_eq!(claim(&server, &cards[0]["code"]).await.unwrap().id, cards[0]["id"]);
    }
    let replaced = new_card(&cards[0]["id"]).await.1;
    assert!(
        claim(&server, &cards[0]["code"]).await.is_none()
            && claim(&server, &replaced["code"]).await.is_some()
    );

    // One who is removed keeps their player and their card, and the owner can print no other.
    teacher
        .api
        .call(
            "DELETE",
            &path(&format!("/members/{}", cards[1]["id"].as_str().unwrap())),
            Value::Null,
        )
        .await;
    assert_eq!(new_card(&cards[1]["id"]).await.0, 404);
    assert_eq!(
        claim(&server, &cards[1]["code"]).await.unwrap().profile().await["player"]["name"],
        "Bob"
    );

    // One who signs in is their own from then on.
    let (teachers, cy) = (
        claim(&server, &cards[2]["code"]).await.unwrap(),
        claim(&server, &cards[2]["code"]).await.unwrap(),
    );
    let spare = teachers.api.call("POST", "me/recovery_code", Value::Null).await;
    cy.api
        .call(
            "POST",
            "sign_in",
            json!({"assertion": assertion(&server, json!({"sub": "cy"})), "token": cy.token}),
        )
        .await;
    assert_eq!(teachers.api.refusal_of("me").await, "401 unknown_token");
    assert!(
        claim(&server, &cards[2]["code"]).await.is_none()
            && claim(&server, &spare["code"]).await.is_none()
    );
    assert_eq!(new_card(&cards[2]["id"]).await.0, 403);
}

#[tokio::test]
async fn thirty_pupils_at_one_address_all_get_in_though_several_mistype() {
    let server = builder()
        .config(|config| (config.identity.required, config.identity.cards) = (true, true))
        .start()
        .await;
    let teacher = signed_in(&server, json!({"sub": "teacher"})).await;
    let group = teacher.api.call("POST", "groups", json!({"name": "7B"})).await;
    let path = format!("groups/{}/pupils", group["id"].as_str().unwrap());
    let cards =
        teacher.api.call("POST", &path, json!({"names": vec![""; 30]})).await["items"].clone();
    let enter = async |card: &Value| {
        for _ in 0..3 {
            assert!(claim(&server, &json!("AAAA-BBBB-CCCC")).await.is_none());
        }
        claim(&server, &card["code"]).await.unwrap()
    };
    let pupils = join_all(cards.as_array().unwrap().iter().map(enter)).await;
    let own = pupils[0].api.call("POST", "groups", json!({"name": "Mine"})).await;
    let path = format!("groups/{}/pupils", own["id"].as_str().unwrap());
    assert_eq!(
        pupils[0].api.refusal("POST", &path, json!({"names": ["Me"]})).await,
        "403 not_admitted"
    );
}
