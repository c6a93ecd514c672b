//! What the store does when Redis or the network misbehaves.

use std::time::Duration;

use decant_store::{
    Appended, Claimed, Error, FencedWrite, Put, Store, Totals, Written,
    testing::{Fault, Proxy, RedisServer, eventually},
};
use futures::{FutureExt, future::join_all};

use crate::fixtures::{
    append, connect, create, entries, entry, head, hears_again, letters, new_log, next_notice,
    numbered, recovered, unavailable, value,
};

async fn behind_a_proxy() -> (RedisServer, Proxy, Box<dyn Store>) {
    let redis = RedisServer::start().await;
    let proxy = Proxy::start(redis.address()).await;
    let store = connect(&proxy.url()).await;
    (redis, proxy, store)
}

#[tokio::test]
async fn a_write_whose_reply_was_lost_is_applied_once_when_retried() {
    let (redis, proxy, store) = behind_a_proxy().await;
    // These also load the scripts, which would otherwise take a reply.
    let put = Put::new(Some(create(&*store, "purse", "ada", b"10").await), b"20");
    let fence = new_log(&*store, "room").await;
    assert_eq!(append(&*store, "room", fence, 0, "a").await, Ok(Appended::Stored));
    store.index_offer("daily", &entry("bo", &[1], 1)).await.unwrap();

    let (owner, result) = (head("me"), entry("ada", &[2], 5));
    let write = async || {
        tokio::join!(
            store.put("purse", "ada", put),
            store.log_claim("queue", None, &owner),
            append(&*store, "room", fence, 1, "bc"),
            store.index_offer("daily", &result).map(|ranked| ranked.map(|ranked| ranked.rank)),
        )
    };
    let direct = connect(&redis.url()).await;
    let applied_once = async || {
        assert_eq!(value(&*direct, "purse", "ada").await.unwrap(), b"20");
        assert_eq!(direct.log_head("queue").await, Ok(Some(owner.clone())));
        assert_eq!(entries(&*direct, "room").await, letters("abc"));
        assert_eq!(direct.index_totals("daily").await, Ok(Totals { len: 2, weight: 6 }));
    };

    proxy.inject(Fault::LoseReplies);
    let lost = write().await;
    for cause in
        [unavailable(lost.0), unavailable(lost.1), unavailable(lost.2), unavailable(lost.3)]
    {
        assert_eq!(cause, format!("Redis at {}: no answer for 2s", proxy.address()));
    }
    applied_once().await;

    proxy.heal();
    recovered(&*store).await;
    assert_eq!(write().await, (Ok(Written::Done), Ok(Claimed::Won), Ok(Appended::Stored), Ok(1)));
    applied_once().await;
}

#[tokio::test]
async fn an_append_held_up_in_the_network_cannot_follow_a_takeover() {
    let (redis, proxy, store) = behind_a_proxy().await;
    let (old, heir) = (new_log(&*store, "room").await, head("heir"));
    assert_eq!(append(&*store, "room", old, 0, "a").await, Ok(Appended::Stored));

    proxy.inject(Fault::Stall);
    unavailable(append(&*store, "room", old, 1, "x").await);
    let other = connect(&redis.url()).await;
    assert_eq!(other.log_claim("room", Some(old), &heir).await, Ok(Claimed::Won));
    proxy.heal();
    recovered(&*store).await;

    assert_eq!(append(&*store, "room", old, 1, "x").await, Ok(Appended::Fenced));
    assert_eq!(entries(&*other, "room").await, letters("a"));
}

#[tokio::test]
async fn a_frozen_redis_times_out_then_fails_fast_then_recovers() {
    let redis = RedisServer::start().await;
    let store = connect(&redis.url()).await;
    redis.pause();
    // Unconstrained, so that all are sent before any can time out.
    let flood = tokio::task::unconstrained(join_all((0..17_000).map(|_| store.ping())));
    let causes: Vec<_> = flood.await.into_iter().map(unavailable).collect();
    assert!(causes[0].ends_with("no answer for 2s"), "{}", causes[0]);
    assert!(causes[16_999].ends_with("too many calls waiting"), "{}", causes[16_999]);
    unavailable(store.get("player", "ada").now_or_never().expect("an answer without waiting"));

    redis.resume();
    recovered(&*store).await;
}

#[tokio::test]
async fn a_killed_redis_is_named_and_all_is_there_when_it_returns() {
    let mut redis = RedisServer::start().await;
    let store = connect(&redis.url()).await;
    create(&*store, "player", "ada", b"one").await;
    let fence = new_log(&*store, "room").await;
    assert_eq!(append(&*store, "room", fence, 0, "a").await, Ok(Appended::Stored));

    redis.kill();
    assert!(unavailable(store.ping().await).contains(&redis.address().to_string()));
    unavailable(store.ping().now_or_never().expect("an answer without waiting"));

    // It comes back without our scripts.
    redis.restart().await;
    recovered(&*store).await;
    assert_eq!(value(&*store, "player", "ada").await.unwrap(), b"one");
    assert_eq!(append(&*store, "room", fence, 1, "b").await, Ok(Appended::Stored));
    assert_eq!(entries(&*store, "room").await, letters("ab"));
}

#[tokio::test]
async fn forgotten_scripts_are_sent_again_for_calls_made_together() {
    let redis = RedisServer::start().await;
    let store = connect(&redis.url()).await;
    store.index_offer("daily", &entry("first", &[], 0)).await.unwrap();
    redis.command::<()>(&["SCRIPT", "FLUSH"]).await;
    let entries = numbered(20);
    for offered in join_all(entries.iter().map(|entry| store.index_offer("daily", entry))).await {
        offered.unwrap();
    }
    assert_eq!(store.index_totals("daily").await.unwrap().len, 21);
}

#[tokio::test]
async fn a_redis_that_lost_acknowledged_writes_says_how_much_is_left() {
    let mut redis = RedisServer::start_with("appendonly no").await;
    let store = connect(&redis.url()).await;
    let early = new_log(&*store, "early").await;
    assert_eq!(append(&*store, "early", early, 0, "ab").await, Ok(Appended::Stored));
    redis.command::<()>(&["SAVE"]).await;
    assert_eq!(append(&*store, "early", early, 2, "cd").await, Ok(Appended::Stored));
    let late = new_log(&*store, "late").await;

    redis.restart().await;
    recovered(&*store).await;
    assert_eq!(append(&*store, "early", early, 4, "e").await, Ok(Appended::Gap { end: 2 }));
    assert_eq!(append(&*store, "early", early, 2, "cde").await, Ok(Appended::Stored));
    assert_eq!(append(&*store, "late", late, 0, "a").await, Ok(Appended::Fenced));
    assert_eq!(store.log_head("late").await, Ok(None));
}

#[tokio::test]
async fn an_evicted_log_shows_as_a_gap() {
    let redis = RedisServer::start().await;
    let store = connect(&redis.url()).await;
    let fence = new_log(&*store, "room").await;
    assert_eq!(append(&*store, "room", fence, 0, "ab").await, Ok(Appended::Stored));
    let keys: Vec<String> = redis.command(&["KEYS", "*:log:room"]).await;
    redis.command::<()>(&["DEL", &keys[0]]).await;
    assert_eq!(append(&*store, "room", fence, 2, "c").await, Ok(Appended::Gap { end: 0 }));
}

#[tokio::test]
async fn a_full_redis_refuses_whole_writes_and_can_still_be_emptied() {
    let redis = RedisServer::start().await;
    let store = connect(&redis.url()).await;
    let version = create(&*store, "player", "ada", b"one").await;
    let fence = new_log(&*store, "room").await;
    store.index_offer("daily", &entry("ada", &[5], 5)).await.unwrap();
    let before = store.index_range("daily", 0, 9).await;

    redis.command::<()>(&["CONFIG", "SET", "maxmemory", "1"]).await;
    let store = connect(&redis.url()).await;
    assert!(unavailable(store.ping().await).contains("maxmemory"));
    unavailable(store.put("player", "ada", Put::new(Some(version), b"two")).await);
    unavailable(store.index_offer("daily", &entry("ada", &[4], 4)).await);
    unavailable(append(&*store, "room", fence, 0, "a").await);
    assert_eq!(value(&*store, "player", "ada").await.unwrap(), b"one");
    assert_eq!(store.index_range("daily", 0, 9).await, before);

    assert_eq!(store.delete("player", "ada", version).await, Ok(Written::Done));
    assert_eq!(store.log_remove("room", fence).await, Ok(FencedWrite::Done));
    store.index_drop("daily").await.unwrap();
    assert_eq!(redis.command::<Vec<String>>(&["KEYS", "*{*"]).await, [""; 0]);
}

#[tokio::test]
async fn a_demoted_master_is_not_used_until_it_is_a_master_again() {
    let (redis, other) = (RedisServer::start().await, RedisServer::start().await);
    let store = connect(&redis.url()).await;
    redis.command::<()>(&["REPLICAOF", "127.0.0.1", &other.address().port().to_string()]).await;
    unavailable(store.put("player", "ada", Put::new(None, b"")).await);
    unavailable(store.get("player", "ada").await);

    redis.command::<()>(&["REPLICAOF", "NO", "ONE"]).await;
    recovered(&*store).await;
}

#[tokio::test]
async fn an_idle_subscriber_hears_again_after_any_outage() {
    let (redis, proxy, store) = behind_a_proxy().await;
    let publisher = connect(&redis.url()).await;
    let mut subscription = store.subscribe("board").await.unwrap();

    redis.command::<()>(&["CLIENT", "KILL", "TYPE", "pubsub"]).await;
    hears_again(&*publisher, "board", &mut subscription, b"killed").await;

    // The connection stays open, but nothing will ever come down it again.
    proxy.inject(Fault::LoseReplies);
    publisher.publish("board", b"lost").await.unwrap();
    tokio::time::sleep(Duration::from_millis(100)).await;
    proxy.heal();
    hears_again(&*publisher, "board", &mut subscription, b"silenced").await;

    proxy.inject(Fault::Cut);
    eventually("the cut is noticed", async || store.ping().await.err()).await;
    let mut made_in_the_outage = store.subscribe("other").await.unwrap();
    proxy.heal();
    recovered(&*store).await;
    publisher.publish("other", b"cut").await.unwrap();
    assert_eq!(next_notice(&mut made_in_the_outage).await.unwrap(), b"cut");
}

#[tokio::test]
async fn dropping_a_subscription_or_the_store_frees_its_place_in_redis() {
    let redis = RedisServer::start().await;
    let store = connect(&redis.url()).await;
    let channels = async || redis.command::<Vec<String>>(&["PUBSUB", "CHANNELS"]).await;
    let subscription = store.subscribe("board").await.unwrap();
    assert_eq!(channels().await, ["decant:notice:0:board"]);
    drop(subscription);
    eventually("it unsubscribes", async || channels().await.is_empty().then_some(())).await;

    drop(store);
    let clients = async || redis.command::<String>(&["CLIENT", "LIST"]).await.lines().count();
    eventually("it disconnects", async || (clients().await == 1).then_some(())).await;
}

#[tokio::test]
async fn nothing_is_left_of_an_expired_record() {
    let redis = RedisServer::start().await;
    let store = connect(&redis.url()).await;
    for id in 0..100 {
        let put = Put::new(None, b"x").expiring(Duration::ZERO);
        assert_eq!(store.put("code", &id.to_string(), put).await, Ok(Written::Done));
    }
    tokio::time::sleep(Duration::from_millis(5)).await;
    // A store sweeps as it starts, so this one saves waiting for the first one's next round, in
    // which that would also have stored the time.
    redis.command::<()>(&["DEL", "decant:clock"]).await;
    let _sweeper = connect(&redis.url()).await;
    let keys = async || redis.command::<u64>(&["DBSIZE"]).await;
    eventually("only the layout and the clock are left", async || {
        (keys().await == 2).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_dropped_index_is_freed_in_the_background() {
    let redis = RedisServer::start().await;
    let store = connect(&redis.url()).await;
    store.index_replace("daily", &numbered(1000)).await.unwrap();
    store.index_drop("daily").await.unwrap();
    let memory = async || redis.command::<String>(&["INFO", "memory"]).await;
    let freed = async || memory().await.contains("lazyfreed_objects:2").then_some(());
    eventually("both keys are freed lazily", freed).await;
}

#[tokio::test]
async fn a_key_that_something_else_overwrote_is_reported_as_damage() {
    let redis = RedisServer::start().await;
    let store = connect(&redis.url()).await;
    create(&*store, "player", "ada", b"one").await;
    new_log(&*store, "room").await;
    for pattern in ["*:record:*", "*:logs"] {
        let keys: Vec<String> = redis.command(&["KEYS", pattern]).await;
        redis.command::<()>(&["SET", &keys[0], "scribble"]).await;
    }
    assert!(matches!(store.get("player", "ada").await, Err(Error::Damaged(_))));
    assert!(matches!(store.log_read("room").await, Err(Error::Damaged(_))));
    let keys: Vec<String> = redis.command(&["KEYS", "*:record:*"]).await;
    redis.command::<()>(&["DEL", &keys[0]]).await;
    redis.command::<()>(&["RPUSH", &keys[0], "scribble"]).await;
    assert!(matches!(store.values("player", &["bob", "ada"]).await, Err(Error::Damaged(_))));
    assert_eq!(store.ping().await, Ok(()));
}
