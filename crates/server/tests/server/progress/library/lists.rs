//! Browsing and searching, on both stores.

use std::time::Duration;

use decant_testing::{Builder, RedisServer, TestServer};
use serde_json::json;

use super::super::{Api, DAY, column, like};
use super::{blocks, players, puzzle, start, titles};

#[tokio::test]
async fn lists_sort_filter_search_and_page_on_sqlite() {
    browse(TestServer::builder()).await;
}

#[tokio::test]
async fn lists_sort_filter_search_and_page_on_redis() {
    browse(TestServer::builder().redis(&RedisServer::start().await)).await;
}

async fn browse(server: Builder) {
    let mut server = server.start().await;
    let [ada, bob, mut cyd, mut dan] = players(&server, ["Ada", "Ζωή", "Cyd", "Dan"]).await;
    let made = [
        (&ada, "Große Straße", puzzle(0)),
        (&bob, "100% _rain_", puzzle(1)),
        (&ada, "Rainbow", blocks()),
    ];
    let mut ids = Vec::new();
    for (creator, title, puzzle) in made {
        ids.push(creator.publish(title, puzzle).await);
        server.skip(Duration::from_secs(1));
    }
    for (player, id, up) in [(0, 0, true), (1, 0, false), (0, 1, true)] {
        let player = if player == 0 { &mut cyd } else { &mut dan };
        player.start_until(start(&ids[id]), "racing").await;
        player.vote(&ids[id], up).await;
    }
    let (api, [street, rain, bow]) =
        (Api::new(server.address), ["Große Straße", "100% _rain_", "Rainbow"]);
    for (query, expected) in [
        ("", json!([bow, rain, street])),
        ("sort=popular", json!([street, rain, bow])),
        ("sort=top", json!([rain, bow, street])),
        ("sort=gems", json!([rain])),
        ("game=blocks&category=restricted", json!([bow])),
        ("game=tubes&difficulty=easy&sort=popular", json!([street, rain])),
        ("difficulty=expert", json!([])),
        (&format!("creator={}", ada.id), json!([bow, street])),
        ("search=RAIN&sort=top", json!([rain, bow])),
        ("search=e+STRASS", json!([street])),
        ("search=%25", json!([rain])),
        ("search=%CE%96%CE%A9", json!([rain])),
        ("search=aDa&game=tubes", json!([street])),
    ] {
        assert_eq!(titles(&api, query).await, expected, "{query}");
    }
    for query in ["sort=best", "after=7", "game=chess"] {
        assert_eq!(api.refusal_of(&format!("puzzles?{query}")).await, "400 bad_message");
    }

    // A puzzle that comes between two pages shifts neither.
    let first = api.get("puzzles?limit=2").await;
    dan.publish("Late", puzzle(2)).await;
    let second =
        api.get(&format!("puzzles?limit=2&after={}", first["next"].as_str().unwrap())).await;
    like(&second, json!({"items": [{"title": street}], "next": null}));

    ada.api.call("PATCH", "me", json!({"name": "Lovelace"})).await;
    assert_eq!(titles(&api, "search=ada").await, json!([]));
    let creators = api.get("creators").await;
    assert_eq!(column(&creators["items"], "name"), json!(["Lovelace", "Ζωή", "Dan"]));
    like(&creators["items"][0], json!({"rank": 1, "puzzles": 2, "plays": 2, "up": 1}));

    server.skip(3650 * DAY);
    server.restart().await;
    assert_eq!(titles(&api, "search=lace").await, json!([bow, street]));
    for kind in ["puzzle", "puzzle_play", "puzzle_claim"] {
        let kept = server.node().store().list(kind, None, 99).await.unwrap().items;
        assert!(!kept.is_empty() && kept.iter().all(|(_, record)| record.ttl.is_none()));
    }
}

#[tokio::test]
async fn a_node_reads_the_catalogue_afresh_if_the_store_has_lost_its_latest_changes() {
    let server = TestServer::start().await;
    let [ada] = players(&server, ["Ada"]).await;
    ada.publish("Kept", puzzle(0)).await;
    let lost = ada.publish("Lost", puzzle(1)).await;
    assert_eq!(titles(&ada.api, "search=lost").await, json!(["Lost"]));
    let store = server.node().store();
    store.index_remove("library/catalogue", &format!("puzzle/{lost}")).await.unwrap();
    ada.publish("Next", puzzle(2)).await;
    assert_eq!(titles(&ada.api, "search=next").await, json!(["Next"]));

    // The janitor puts back the row of a puzzle whose record is there.
    let is_back = async || {
        server.skip(Duration::from_secs(60));
        (titles(&ada.api, "search=lost").await == json!(["Lost"])).then_some(())
    };
    decant_testing::eventually("the row is back", is_back).await;
}
