//! Races on Redis as people run it. `scripts/test-redis-topologies` runs these on Valkey too.

use std::time::Duration;

use decant_store::testing::{RedisCluster, RedisSentinel};
use tokio::time::timeout;

use super::{advance, finish, nodes, race, resume};
use decant_testing::{Client, PATIENCE, Process, RedisServer};

/// A race across two nodes, in which each player has had two pours acknowledged.
async fn under_way(owner: &Process, other: &Process) -> [Client; 2] {
    let mut players = race(owner.address, other.address).await;
    for player in &mut players {
        advance(player, 2).await;
        player.acked().await;
    }
    players
}

async fn goes_on(players: &[Client], node: &Process) {
    for player in players {
        assert_eq!(resume(player, node.address).await.room["last_seq"], 2);
    }
    finish(players, node.address).await;
}

async fn a_race_outlives_its_node(url: String) {
    let [mut owner, heir] = nodes(url).await;
    let players = under_way(&owner, &heir).await;
    owner.kill();
    goes_on(&players, &heir).await;
}

#[tokio::test]
#[ignore = "run by scripts/test-redis-topologies"]
async fn a_race_outlives_its_node_on_one_server() {
    let redis = RedisServer::start().await;
    a_race_outlives_its_node(redis.url()).await;
}

#[tokio::test]
#[ignore = "run by scripts/test-redis-topologies"]
async fn a_race_outlives_its_node_on_a_cluster_of_three_masters() {
    let cluster = RedisCluster::start().await;
    a_race_outlives_its_node(cluster.url()).await;
}

#[tokio::test]
#[ignore = "run by scripts/test-redis-topologies"]
async fn a_race_outlives_a_sentinel_failover() {
    let mut redis = RedisSentinel::start().await;
    let [owner, other] = nodes(redis.url()).await;
    let players = under_way(&owner, &other).await;
    redis.master.kill();
    goes_on(&players, &other).await;
}

#[tokio::test]
#[ignore = "run by scripts/test-redis-topologies"]
async fn results_wait_for_a_sync_where_redis_reports_one() {
    let redis = RedisServer::start_with("appendfsync everysec").await;
    let [node] = nodes(redis.url()).await;
    let [mut ada, mut bob] = under_way(&node, &node).await;
    redis.command::<()>(&["CONFIG", "SET", "appendfsync", "no"]).await;
    for player in [&mut ada, &mut bob] {
        advance(player, usize::MAX).await;
        player.acked().await;
    }
    let reports =
        redis.command::<Vec<String>>(&["ACL", "CAT", "slow"]).await.contains(&"waitaof".into());
    let wait = if reports { Duration::from_secs(4) } else { PATIENCE };
    assert_eq!(timeout(wait, ada.results()).await.is_err(), reports);
    redis.command::<()>(&["CONFIG", "SET", "appendfsync", "everysec"]).await;
    bob.results().await;
}
