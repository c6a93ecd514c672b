//! A Redis that is set up badly, or comes back with less than it acknowledged.

use serde_json::json;

use super::{CONFIG, advance, finish, nodes, race, resume};
use decant_testing::{Process, RedisServer, eventually, get};

async fn until_readiness_is(node: &Process, status: u16) {
    let is = async || (get(node.address, "/readyz").await.status == status).then_some(());
    eventually("the node notices", is).await;
}

async fn node_accepting_loss(redis: &RedisServer) -> Process {
    let config = format!("{CONFIG}[store]\naccept_redis_data_loss = true");
    Process::start(&["--redis", &redis.url()], &config).await
}

#[tokio::test]
async fn a_redis_that_forgets_or_evicts_is_refused_with_a_fix_that_works() {
    for (settings, fix) in [
        ("appendonly no", "config set appendonly yes"),
        ("maxmemory 100mb\nmaxmemory-policy allkeys-lru", "config set maxmemory-policy noeviction"),
    ] {
        let redis = RedisServer::start_with(settings).await;
        let mut node = Process::new(&["--redis", &redis.url()], "");
        node.spawn();
        assert_eq!(node.exit().await.code(), Some(1));
        for words in [fix, "store.accept_redis_data_loss"] {
            assert!(node.log().contains(words), "{}", node.log());
        }
        assert!(node_accepting_loss(&redis).await.log().contains(fix));

        redis.command::<()>(&fix.split(' ').collect::<Vec<_>>()).await;
        node.restart().await;
    }
}

#[tokio::test]
async fn a_race_runs_across_nodes_whose_user_has_no_dangerous_commands() {
    let redis = RedisServer::start_with(
        "user game on >word ~decant:* &decant:* +@all -@dangerous\nappendfsync always",
    )
    .await;
    let [one, other] = nodes(format!("redis://game:word@{}", redis.address())).await;
    finish(&race(one.address, other.address).await, other.address).await;
}

#[tokio::test]
async fn rooms_go_on_from_what_is_left_or_end_with_the_reason() {
    let mut redis = RedisServer::start_with("appendonly no").await;
    let node = node_accepting_loss(&redis).await;
    let [mut ada, bob] = race(node.address, node.address).await;
    let mut late = node.guest("Cy").await;
    advance(&mut ada, 1).await;
    ada.acked().await;
    redis.command::<()>(&["SAVE"]).await;
    advance(&mut ada, 2).await;
    ada.acked().await;
    late.create_room(json!({"players": 2})).await;

    redis.kill();
    until_readiness_is(&node, 503).await;
    redis.restart().await;

    late.expect(json!({"type": "left", "reason": "lost"})).await;
    late.create_room(json!({"players": 2})).await;
    advance(&mut ada, 1).await;
    assert_eq!(ada.closed().await, Some(1012));
    assert_eq!(resume(&ada, node.address).await.room["last_seq"], 1);
    finish(&[ada, bob], node.address).await;
}

#[tokio::test]
async fn a_node_that_joins_after_redis_lost_everything_can_reach_the_older_one() {
    let mut redis = RedisServer::start_with("appendonly no").await;
    let older = node_accepting_loss(&redis).await;
    redis.kill();
    until_readiness_is(&older, 503).await;
    redis.restart().await;
    let keys = async || redis.command::<Vec<String>>(&["KEYS", "*installation*"]).await.pop();
    eventually("the node has stored its secret again", keys).await;

    let newer = node_accepting_loss(&redis).await;
    finish(&race(older.address, newer.address).await, newer.address).await;
}

#[tokio::test]
async fn one_damaged_journal_ends_its_own_room_and_no_other() {
    let redis = RedisServer::start().await;
    let [node] = nodes(redis.url()).await;
    let [mut unlucky, _rival] = race(node.address, node.address).await;
    let [mut ada, bob] = race(node.address, node.address).await;
    let pattern = format!("*:log:room/{}", unlucky.code());
    let keys: Vec<String> = redis.command(&["KEYS", &pattern]).await;
    redis.command::<()>(&["SET", &keys[0], "not a journal"]).await;

    advance(&mut unlucky, 1).await;
    advance(&mut ada, 1).await;
    ada.acked().await;
    assert_eq!(unlucky.closed().await, Some(1012));
    unlucky.reconnect(node.address).await.expect(json!({"type": "left"})).await;
    finish(&[ada, bob], node.address).await;
}
