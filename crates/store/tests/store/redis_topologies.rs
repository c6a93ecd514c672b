//! Failovers behind Sentinel, and changes in a cluster. They take seconds to set up.

use decant_store::{
    Appended, OpenError, Put, RedisStore, Store, Written,
    testing::{RedisCluster, RedisSentinel, RedisServer, eventually},
};

use crate::fixtures::{
    append, connect, create, entries, hears_again, letters, new_log, recovered, unavailable, value,
};

/// Waits until a write through the store is found on `server`.
async fn writes_to(store: &dyn Store, server: &RedisServer) {
    let direct =
        eventually("it is a master", async || RedisStore::connect(&server.url()).await.ok());
    let direct: &dyn Store = &direct.await;
    let mut attempts = 0;
    eventually("the store writes to it", async || {
        attempts += 1;
        let id = attempts.to_string();
        let _ = store.put("probe", &id, Put::new(None, b"")).await.ok()?;
        direct.get("probe", &id).await.ok()?
    })
    .await;
}

#[tokio::test]
#[ignore = "run by scripts/test-redis-topologies"]
async fn a_log_and_a_subscription_carry_on_when_the_master_dies() {
    let mut group = RedisSentinel::start().await;
    let store = connect(&group.url()).await;
    let mut subscription = store.subscribe("board").await.unwrap();
    let fence = new_log(&*store, "room").await;
    assert_eq!(append(&*store, "room", fence, 0, "ab").await, Ok(Appended::Stored));
    let copied = async || group.replica.command::<Vec<String>>(&["KEYS", "*:log:room"]).await.pop();
    eventually("the replica has the log", copied).await;

    group.master.kill();
    group.sentinels[0].pause();
    unavailable(store.ping().await);
    writes_to(&*store, &group.replica).await;

    assert_eq!(append(&*store, "room", fence, 2, "c").await, Ok(Appended::Stored));
    assert_eq!(entries(&*store, "room").await, letters("abc"));
    hears_again(&*store, "board", &mut subscription, b"after").await;
}

#[tokio::test]
#[ignore = "run by scripts/test-redis-topologies"]
async fn a_failover_is_followed_while_the_old_master_still_takes_writes() {
    let group = RedisSentinel::start().await;
    let store = connect(&group.url()).await;
    // Sentinel can then never demote it, so only asking Sentinel reveals the change.
    group.master.command::<()>(&["ACL", "SETUSER", "default", "-slaveof", "-replicaof"]).await;
    group.sentinels[1].command::<()>(&["SENTINEL", "FAILOVER", "main"]).await;
    writes_to(&*store, &group.replica).await;
    assert!(group.master.command::<String>(&["INFO", "replication"]).await.contains("role:master"));
}

#[tokio::test]
#[ignore = "run by scripts/test-redis-topologies"]
async fn sentinels_need_the_right_name_and_password_but_not_to_stay_up() {
    let mut group = RedisSentinel::start().await;
    let unknown = RedisStore::connect(&group.url().replace("/main", "/other")).await.unwrap_err();
    assert!(unknown.to_string().contains("No such master"), "{unknown}");

    for sentinel in &group.sentinels {
        sentinel.command::<()>(&["ACL", "SETUSER", "default", "resetpass", ">s3cret"]).await;
    }
    let refusal = RedisStore::connect(&group.url()).await.unwrap_err();
    assert!(matches!(refusal, OpenError::LoginRefused { .. }), "{refusal}");
    let store = connect(&format!("{}?sentinel_password=s3cret", group.url())).await;

    group.sentinels.iter_mut().for_each(RedisServer::kill);
    for _ in 0..15 {
        assert_eq!(store.ping().await, Ok(()));
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    }
}

#[tokio::test]
#[ignore = "run by scripts/test-redis-topologies"]
async fn a_cluster_serves_again_when_a_killed_master_returns() {
    let mut cluster = RedisCluster::start().await;
    let store = connect(&cluster.url()).await;
    let mut subscription = store.subscribe("board").await.unwrap();
    let ids: Vec<_> = (0..100).map(|id| id.to_string()).collect();
    for id in &ids {
        create(&*store, "player", id, b"x").await;
    }
    for master in &mut cluster.masters {
        master.kill();
        unavailable(store.list("player", None, 1000).await);
        master.restart().await;
        let page = eventually("all serve", async || store.list("player", None, 1000).await.ok());
        assert_eq!(page.await.items.len(), ids.len());
    }
    recovered(&*store).await;
    hears_again(&*store, "board", &mut subscription, b"after").await;
}

#[tokio::test]
#[ignore = "run by scripts/test-redis-topologies"]
async fn a_record_is_followed_when_its_slot_moves() {
    let cluster = RedisCluster::start().await;
    let store = connect(&cluster.url()).await;
    let version = create(&*store, "player", "ada", b"one").await;

    let mut holders = Vec::new();
    for master in &cluster.masters {
        holders.push((master.command::<Vec<String>>(&["KEYS", "decant:{*"]).await, master));
    }
    holders.sort_by_key(|(keys, _)| keys.len());
    let (to, (keys, from)) = (holders[0].1, &holders[2]);
    let slot = from.command::<u16>(&["CLUSTER", "KEYSLOT", &keys[0]]).await.to_string();
    let id = async |server: &RedisServer| server.command::<String>(&["CLUSTER", "MYID"]).await;
    to.command::<()>(&["CLUSTER", "SETSLOT", &slot, "IMPORTING", &id(from).await]).await;
    from.command::<()>(&["CLUSTER", "SETSLOT", &slot, "MIGRATING", &id(to).await]).await;
    let port = to.address().port().to_string();
    for key in keys {
        from.command::<()>(&["MIGRATE", "127.0.0.1", &port, key, "0", "60000"]).await;
        // In mid-move a call can be refused, but it must never find nothing.
        match store.get("player", "ada").await {
            Ok(read) => assert_eq!(read.unwrap().value, b"one"),
            Err(error) => assert!(error.is_unavailable(), "{error}"),
        }
    }
    for master in [to, from] {
        master.command::<()>(&["CLUSTER", "SETSLOT", &slot, "NODE", &id(to).await]).await;
    }

    assert_eq!(
        store.put("player", "ada", Put::new(Some(version), b"two")).await,
        Ok(Written::Done)
    );
    assert_eq!(value(&*store, "player", "ada").await.unwrap(), b"two");
}
