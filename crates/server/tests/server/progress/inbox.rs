//! Players hear of what happened while they weren't looking.

use serde_json::{Value, json};

use super::weekly::await_tier;
use super::{DAY, Player, like};
use decant_testing::{Admin, RedisServer, TestServer};

async fn latest(player: &Player) -> Value {
    player.api.get("me/inbox").await["items"][0].clone()
}

#[tokio::test]
async fn a_new_friend_is_told_on_any_node_and_stays_unread_until_it_is_read() {
    let redis = RedisServer::start().await;
    let one = TestServer::builder().redis(&redis).start().await;
    let other = TestServer::builder().redis(&redis).clock(one.clock.clone()).start().await;
    let (mut ada, bob) = (Player::new(&one, "Ada").await, Player::new(&other, "Bob").await);
    for _ in 0..2 {
        bob.befriend(&ada).await;
    }
    ada.expect(json!({"type": "inbox", "unread": 1})).await;
    let item = json!({"unread": true, "player": {"name": "Bob"}, "news": {"type": "new_friend"}});
    like(&ada.api.get("me/inbox").await, json!({"items": [item], "next": null, "unread": 1}));
    let read = ada.api.call("POST", "me/inbox/read", json!({"id": latest(&ada).await["id"]})).await;
    like(&read, json!({"items": [{"unread": false}], "unread": 0}));
    like(&ada.api.get("me/export").await, json!({"inbox": [{"news": {"type": "new_friend"}}]}));
}

#[tokio::test]
async fn whoever_sends_a_dare_learns_who_won() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let run = ada.solve_level(1).await["replay"].clone();
    for (player, seconds) in [(&mut ada, 1), (&mut bob, 4)] {
        player.send(json!({"type": "start_ghost", "replay": run})).await;
        server.skip_countdown([&mut **player]).await;
        player.finish(seconds).await;
    }
    let news = json!({"type": "ghost_raced", "of": run, "winner": "they"});
    let inbox = ada.api.get("me/inbox").await;
    like(&inbox["items"], json!([{"player": {"name": "Bob"}, "news": news}]));
}

#[tokio::test]
async fn a_weeklys_prize_a_broken_streak_and_a_rename_are_told() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    for _ in 0..2 {
        ada.solve_challenge("daily", 30).await;
        server.skip(DAY);
    }
    assert_eq!(latest(&ada).await, Value::Null);
    server.skip(DAY);
    like(&latest(&ada).await["news"], json!({"type": "streak_broken", "days": 2}));

    ada.solve_challenge("weekly", 100).await;
    server.skip(2 * DAY);
    await_tier(&server, &ada, "2026-W52").await;
    ada.expect(json!({"type": "inbox", "unread": 2})).await;
    let paid = json!({"type": "weekly_paid", "challenge": "2026-W52", "coins": 1000, "rank": 1});
    like(&latest(&ada).await["news"], paid);

    Admin::of(&server).text(&["rename", &ada.id, "Polite"]).await;
    like(&latest(&ada).await["news"], json!({"type": "renamed", "name": "Polite"}));
    let page = ada.api.get("me/inbox?limit=2").await;
    let rest = ada.api.get(&format!("me/inbox?after={}", page["next"])).await;
    like(&rest, json!({"items": [{"news": {"type": "streak_broken"}}], "next": null}));
}
