use std::time::Duration;

use decant_store::{Error, Store};
use futures::future::join_all;

use crate::fixtures::{HOUR, next_notice};

pub(super) async fn a_lease_lasts_until_it_lapses_or_is_released(store: &dyn Store) {
    let moment = Duration::from_millis(1);
    for (node, ttl, info) in [
        ("renewed", moment, "old"),
        ("renewed", HOUR, "new"),
        ("lapsed", moment, ""),
        ("released", HOUR, ""),
        ("idle", HOUR, ""),
    ] {
        store.lease_renew(node, ttl, info.as_bytes()).await.unwrap();
    }
    store.lease_release("released").await.unwrap();
    store.lease_release("unknown").await.unwrap();
    tokio::time::sleep(20 * moment).await;

    let leases = store.leases().await.unwrap();
    let living: Vec<_> = leases.iter().map(|lease| (&*lease.node, &*lease.info)).collect();
    assert_eq!(living, [("idle", &b""[..]), ("renewed", b"new")]);
    assert!((HOUR / 2..HOUR).contains(&leases[0].ttl), "{leases:?}");
}

pub(super) async fn a_notice_reaches_each_subscriber_to_its_topic(store: &dyn Store) {
    let subscribe = async |topic| store.subscribe(topic).await.unwrap();
    let (mut one, mut two, mut other) =
        (subscribe("a").await, subscribe("a").await, subscribe("*").await);
    store.publish("nobody's", b"lost").await.unwrap();
    store.publish("a", &[0, 255]).await.unwrap();
    assert_eq!(next_notice(&mut one).await.unwrap(), [0, 255]);
    assert_eq!(next_notice(&mut two).await.unwrap(), [0, 255]);

    drop(one);
    store.publish("a", b"").await.unwrap();
    assert_eq!(next_notice(&mut two).await.unwrap(), b"");
    store.publish("*", b"its first").await.unwrap();
    assert_eq!(next_notice(&mut other).await.unwrap(), b"its first");
}

pub(super) async fn a_subscriber_that_falls_behind_loses_only_notices(store: &dyn Store) {
    let mut slow = store.subscribe("a").await.unwrap();
    let mut prompt = store.subscribe("a").await.unwrap();
    for _ in 0..15 {
        for published in join_all((0..100).map(|_| store.publish("a", b"x"))).await {
            published.unwrap();
            assert_eq!(next_notice(&mut prompt).await.unwrap(), b"x");
        }
    }
    store.close().await;
    let mut kept = 0;
    while next_notice(&mut slow).await.is_some() {
        kept += 1;
    }
    assert_eq!(kept, 1024);
}

pub(super) async fn a_closed_store_refuses_calls_and_ends_subscriptions(store: &dyn Store) {
    assert_eq!(store.ping().await, Ok(()));
    assert_eq!(store.warnings().await, Ok(Vec::new()));
    let mut subscription = store.subscribe("a").await.unwrap();
    store.close().await;
    assert_eq!(next_notice(&mut subscription).await, None);
    assert_eq!(store.ping().await, Err(Error::Closed));
    assert_eq!(store.get("player", "ada").await, Err(Error::Closed));
    assert_eq!(store.publish("a", b"").await, Err(Error::Closed));
    assert_eq!(store.subscribe("a").await.unwrap_err(), Error::Closed);
}
