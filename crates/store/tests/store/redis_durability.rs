//! What keeps Redis from losing what it has answered: replicas, syncs, and who expires records.

use std::time::Duration;

use decant_store::{
    Durability, OpenError, Put, RedisStore, Store, Version, Written,
    testing::{Fault, Proxy, RedisCluster, RedisServer, eventually},
};
use futures::future::join_all;

use crate::fixtures::{
    HOUR, append, connect, create, entry, head, hears_again, new_log, recovered, unavailable, value,
};

/// The user that managed services hand out, which may run neither `INFO` nor `CONFIG`.
const MANAGED: &str = "user game on >word ~decant:* &decant:* +@all -@dangerous";

fn as_game(redis: &RedisServer) -> String {
    format!("redis://game:word@{}", redis.address())
}

#[tokio::test]
async fn no_write_is_answered_until_the_replica_has_it() {
    let master = RedisServer::start_with(MANAGED).await;
    let mut replica = master.replica().await;
    for url in [master.url(), as_game(&master)] {
        let (store, owner, row) = (connect(&url).await, head("me"), entry("ada", &[1], 1));
        recovered(&*store).await;
        let (version, fence) =
            (create(&*store, "code", &url, b"").await, new_log(&*store, &url).await);
        // Long enough for a user without `INFO` to have called the roll again.
        tokio::time::sleep(Duration::from_millis(1500)).await;

        replica.pause();
        let (put, taker) = (Put::new(None, b"one"), Version::random());
        for _ in 0..2 {
            let outcomes = tokio::join!(
                store.put("player", &url, put),
                store.take("code", &url, version, taker),
                store.index_offer("daily", &row),
                store.log_claim("queue", None, &owner),
                append(&*store, &url, fence, 0, "a"),
                store.ping(),
            );
            assert!(unavailable(outcomes.0).contains("replica"));
            unavailable(outcomes.1);
            unavailable(outcomes.2);
            unavailable(outcomes.3);
            unavailable(outcomes.4);
            unavailable(outcomes.5);
        }
        assert_eq!(value(&*store, "nothing", "reads go on").await, None);
        let unsynced = RedisStore::connect_with(&url, Durability::Unsynced).await.unwrap();
        assert_eq!(unsynced.ping().await, Ok(()));

        replica.resume();
        recovered(&*store).await;
        assert_eq!(store.put("player", &url, put).await, Ok(Written::Done));
        assert_eq!(store.take("code", &url, version, taker).await, Ok(true));
    }

    let store = connect(&master.url()).await;
    replica.kill();
    recovered(&*store).await;
}

#[tokio::test]
async fn a_failover_keeps_every_write_that_was_answered() {
    let (mut master, replica) =
        (RedisServer::start_with("repl-diskless-sync-delay 0").await, RedisServer::start().await);
    let link = Proxy::start(master.address()).await;
    replica.command::<()>(&["REPLICAOF", "127.0.0.1", &link.address().port().to_string()]).await;
    let online =
        async || master.command::<String>(&["INFO"]).await.contains("state=online").then_some(());
    eventually("the replica is online", online).await;
    let store = connect(&master.url()).await;
    recovered(&*store).await;

    let ids: Vec<_> = (0..100).map(|id| id.to_string()).collect();
    let write = async |id: &String| store.put("player", id, Put::new(None, b"")).await.is_ok();
    let mut answered = join_all(ids[..50].iter().map(write)).await;
    link.inject(Fault::Stall);
    answered.extend(join_all(ids[50..].iter().map(write)).await);
    master.kill();
    replica.command::<()>(&["REPLICAOF", "NO", "ONE"]).await;

    let heir = connect(&replica.url()).await;
    assert!(answered.contains(&true));
    for (id, _) in ids.iter().zip(answered).filter(|(_, answered)| *answered) {
        assert!(value(&*heir, "player", id).await.is_some(), "{id} was lost");
    }
}

#[tokio::test]
#[ignore = "run by scripts/test-redis-topologies"]
async fn a_cluster_waits_for_the_one_master_that_has_a_replica() {
    let (cluster, replica) =
        (RedisCluster::start().await, RedisServer::start_with("cluster-enabled yes").await);
    let master = &cluster.masters[1];
    master.command::<()>(&["CONFIG", "SET", "repl-diskless-sync-delay", "0"]).await;
    let id: String = master.command(&["CLUSTER", "MYID"]).await;
    replica
        .command::<()>(&["CLUSTER", "MEET", "127.0.0.1", &master.address().port().to_string()])
        .await;
    let met =
        async || replica.command::<String>(&["CLUSTER", "NODES"]).await.contains(&id).then_some(());
    eventually("they have met", met).await;
    replica.command::<()>(&["CLUSTER", "REPLICATE", &id]).await;
    let online =
        async || master.command::<String>(&["INFO"]).await.contains("state=online").then_some(());
    eventually("the replica is online", online).await;

    let store = connect(&cluster.url()).await;
    recovered(&*store).await;
    replica.pause();
    assert!(unavailable(store.ping().await).contains("replica"));
    replica.resume();
    recovered(&*store).await;
    assert_eq!(store.sync().await, Ok(()));
}

#[tokio::test]
async fn a_redis_that_never_syncs_or_cannot_tell_holds_nothing_up() {
    let redis = RedisServer::start_with(MANAGED).await;
    assert_eq!(connect(&redis.url()).await.sync().await, Ok(()));
    let managed = connect(&as_game(&redis)).await;
    eventually("it gives up asking", async || managed.sync().await.ok()).await;
}

#[tokio::test]
#[ignore = "run by scripts/test-redis-topologies"]
async fn a_sync_waits_for_the_disk_where_redis_reports_it() {
    let redis = RedisServer::start_with("appendfsync everysec").await;
    let store = connect(&redis.url()).await;
    create(&*store, "player", "ada", b"one").await;
    assert_eq!(store.sync().await, Ok(()));

    // Only 7.2 and later know the command, and only they can be made to wait.
    let known: Vec<redis::Value> = redis.command(&["COMMAND", "INFO", "WAITAOF"]).await;
    redis.command::<()>(&["CONFIG", "SET", "appendfsync", "no"]).await;
    for _ in 0..4 {
        assert_eq!(store.sync().await.is_ok(), known == [redis::Value::Nil]);
    }
    redis.command::<()>(&["CONFIG", "SET", "appendfsync", "always"]).await;
    assert_eq!(store.sync().await, Ok(()));
}

#[tokio::test]
async fn a_user_without_dangerous_commands_works_through_a_restart() {
    let mut redis = RedisServer::start_with(MANAGED).await;
    let store = connect(&as_game(&redis)).await;
    assert_eq!(store.warnings().await, Ok(Vec::new()));
    let mut subscription = store.subscribe("board").await.unwrap();
    create(&*store, "player", "ada", b"one").await;
    redis.restart().await;
    hears_again(&*store, "board", &mut subscription, b"back").await;
    assert_eq!(value(&*store, "player", "ada").await.unwrap(), b"one");
}

#[tokio::test]
async fn a_user_without_a_permission_is_refused_with_rules_that_then_work() {
    let redis = RedisServer::start().await;
    for lack in ["resetchannels", "-subscribe", "-publish", "resetkeys", "-time", "-@scripting"] {
        let user = ["ACL", "SETUSER", "game", "reset", "on", ">word", "~*", "&*", "+@all", lack];
        redis.command::<()>(&user).await;
        let refusal = RedisStore::connect(&as_game(&redis)).await.unwrap_err();
        let OpenError::Forbidden { rules, .. } = &refusal else { panic!("{lack}: {refusal}") };
        let grant: Vec<_> = user[..6].iter().copied().chain(rules.split(' ')).collect();
        redis.command::<()>(&grant).await;
        create(&*connect(&as_game(&redis)).await, "player", lack, b"").await;
    }
}

#[tokio::test]
async fn a_lasting_record_is_never_left_for_redis_to_expire() {
    let redis = RedisServer::start().await;
    let (store, key) = (connect(&redis.url()).await, "decant:{31}:record:player:ada");
    let put = Put::new(None, b"one").expiring(24 * HOUR);
    assert_eq!(store.put("player", "ada", put).await, Ok(Written::Done));
    assert_eq!(redis.command::<i64>(&["PTTL", key]).await, -1);

    // As a version that kept no clock left it.
    redis.command::<()>(&["EXPIRE", key, "86400"]).await;
    redis.command::<()>(&["DEL", "decant:clock"]).await;
    let ttl = connect(&redis.url()).await.get("player", "ada").await.unwrap().unwrap().ttl;
    assert!((23 * HOUR..25 * HOUR).contains(&ttl.unwrap()), "{ttl:?}");
    assert_eq!(redis.command::<i64>(&["PTTL", key]).await, -1);

    redis.command::<()>(&["ZADD", "decant:{31}:expiry", "1", "player:ada"]).await;
    let sweeper = connect(&redis.url()).await;
    eventually("it is swept", async || {
        value(&*sweeper, "player", "ada").await.is_none().then_some(())
    })
    .await;
}
