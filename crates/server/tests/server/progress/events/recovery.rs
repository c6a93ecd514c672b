//! An event goes on when its node stops, and spans several.

use decant_testing::RedisServer;
use serde_json::json;

use super::super::{Player, like};
use super::{Event, builder, finish, in_time, round, series};

#[tokio::test]
async fn an_event_goes_on_through_restarts_in_a_break_and_in_a_race() {
    let mut server = builder().start().await;
    let event = Event::make(
        &Player::new(&server, "Teacher").await,
        json!({"stages": series(2)["stages"], "break_ms": 10_000}),
    )
    .await;
    let [mut ada, mut bob] = event.field(&server, ["Ada", "Bob"]).await;
    event.act("start").await;
    round(&server, [&mut ada, &mut bob]).await;
    for is_racing in [false, true] {
        server.restart().await;
        for player in [&mut ada, &mut bob] {
            player.come_back().await;
        }
        for player in [&mut ada, &mut bob] {
            let going = |m: &serde_json::Value| {
                m["type"] == "room" && m["phase"] == "racing" && m["paused"] != true
            };
            like(
                &in_time(&server, player.expect_that("a race", going)).await,
                json!({"event": {"round": 1}}),
            );
            if !is_racing {
                player.pour_once().await;
                player.undo().await;
                player.acked().await;
            }
        }
    }
    server.skip(5 * super::SECOND);
    finish(&server, [&mut ada, &mut bob]).await;
    assert_eq!(event.verified().await, json!([["Ada", "Bob"], [4, 2]]));
    server.restart().await;
    assert_eq!(event.verified().await, json!([["Ada", "Bob"], [4, 2]]));
    assert_eq!(ada.news().await.as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn an_event_spans_nodes_and_outlives_the_one_that_made_it() {
    let redis = RedisServer::start().await;
    let mut first = builder().redis(&redis).start().await;
    let second = builder().redis(&redis).clock(first.clock.clone()).start().await;
    let third = builder().redis(&redis).clock(first.clock.clone()).start().await;
    let wish = json!({"stages": series(2)["stages"], "settings": {"players": 2}});
    let mut event = Event::make(&Player::new(&first, "Teacher").await, wish).await;
    event.api.address = third.address;
    let [mut ada] = event.field(&second, ["Ada"]).await;
    let [mut bob, mut cy] = event.field(&third, ["Bob", "Cy"]).await;
    let [mut di] = event.field(&second, ["Di"]).await;
    event.act("start").await;
    for player in [&mut ada, &mut bob, &mut cy, &mut di] {
        player.seated().await;
    }
    assert_eq!([&first, &second, &third].map(|server| server.node().room_count()), [0, 1, 1]);
    first.stop().await;
    finish(&second, [&mut ada, &mut bob, &mut cy, &mut di]).await;
    in_time(&second, ada.seated()).await;
    for player in [&mut bob, &mut cy, &mut di] {
        player.seated().await;
    }
    finish(&second, [&mut ada, &mut bob, &mut cy, &mut di]).await;
    assert_eq!(event.verified().await, json!([["Ada", "Bob", "Cy", "Di"], [8, 6, 4, 2]]));
}
