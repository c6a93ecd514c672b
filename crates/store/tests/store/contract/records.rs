use std::time::Duration;

use decant_store::{Put, Record, Store, Version, Written};
use futures::future::join_all;

use crate::fixtures::{HOUR, create, value};

pub(super) async fn a_write_needs_the_version_that_is_there(store: &dyn Store) {
    let stranger = Put::new(Some(Version::random()), b"x");
    assert_eq!(store.put("player", "ada", stranger).await, Ok(Written::Conflict(None)));

    let version = create(store, "player", "ada", b"one").await;
    let held = Ok(Written::Conflict(Some(Record { version, value: b"one".into(), ttl: None })));
    assert_eq!(store.put("player", "ada", stranger).await, held);
    assert_eq!(store.put("player", "ada", Put::new(None, b"x")).await, held);

    let second = Put { version: Version::from_bits(u64::MAX), ..Put::new(Some(version), b"") };
    assert_eq!(store.put("player", "ada", second).await, Ok(Written::Done));
    let record = Record { version: second.version, value: Vec::new(), ttl: None };
    assert_eq!(store.get("player", "ada").await, Ok(Some(record)));
}

pub(super) async fn a_repeated_write_is_recognised(store: &dyn Store) {
    let first = Put::new(None, b"one");
    let second = Put::new(Some(first.version), b"two");
    for put in [first, first, second, second] {
        assert_eq!(store.put("player", "ada", put).await, Ok(Written::Done));
    }
    assert!(matches!(store.put("player", "ada", first).await, Ok(Written::Conflict(Some(_)))));
    assert_eq!(value(store, "player", "ada").await.unwrap(), b"two");
}

pub(super) async fn a_delete_needs_the_version_that_is_there(store: &dyn Store) {
    let version = create(store, "player", "ada", b"one").await;
    let held = store.get("player", "ada").await.unwrap();
    assert_eq!(store.delete("player", "ada", Version::random()).await, Ok(Written::Conflict(held)));
    for _ in 0..2 {
        assert_eq!(store.delete("player", "ada", version).await, Ok(Written::Done));
    }
    assert_eq!(store.get("player", "ada").await, Ok(None));
    assert_eq!(store.list("player", None, 10).await.unwrap().items, []);
}

pub(super) async fn one_of_many_takers_gets_a_record_and_knows_it_on_a_retry(store: &dyn Store) {
    let version = create(store, "code", "a", b"one").await;
    assert_eq!(store.take("code", "a", Version::random(), Version::random()).await, Ok(false));
    assert_eq!(store.take("code", "absent", version, Version::random()).await, Ok(false));

    let takers: Vec<_> = (0..20).map(|_| Version::random()).collect();
    let all = || join_all(takers.iter().map(|&taker| store.take("code", "a", version, taker)));
    let first = all().await;
    assert_eq!(first.iter().filter(|taken| *taken.as_ref().unwrap()).count(), 1);
    assert_eq!(store.list("code", None, 10).await.unwrap().items, []);

    create(store, "code", "a", b"two").await;
    assert_eq!(all().await, first);
    assert_eq!(value(store, "code", "a").await.unwrap(), b"two");
}

pub(super) async fn racing_writers_lose_no_update(store: &dyn Store) {
    create(store, "purse", "ada", &[0]).await;
    let add_one = |_| async {
        let mut seen = store.get("purse", "ada").await.unwrap().unwrap();
        loop {
            let more = [seen.value[0] + 1];
            match store.put("purse", "ada", Put::new(Some(seen.version), &more)).await.unwrap() {
                Written::Done => return,
                Written::Conflict(current) => seen = current.unwrap(),
            }
        }
    };
    join_all((0..30).map(add_one)).await;
    assert_eq!(value(store, "purse", "ada").await.unwrap(), [30]);
}

pub(super) async fn any_text_names_a_record_of_its_own(store: &dyn Store) {
    let mut texts =
        ["", "a", "A", "a:", ":a", "a%3A", "a;", "a\0", "a\0b", "{7}", "*", "'--", "\r\n", "水"];
    texts.sort_unstable();
    let bytes = |kind, id| [format!("{kind:?} {id:?}").as_bytes(), &[0, 255]].concat();
    for kind in texts {
        for id in texts {
            create(store, kind, id, &bytes(kind, id)).await;
        }
    }
    for kind in texts {
        let listed = store.list(kind, None, 1000).await.unwrap().items;
        let listed: Vec<_> = listed.into_iter().map(|(id, record)| (id, record.value)).collect();
        assert_eq!(listed, texts.map(|id| (id.to_owned(), bytes(kind, id))));
    }
}

pub(super) async fn many_records_come_back_in_the_order_asked(store: &dyn Store) {
    for id in ["a", "b", "c", "d"] {
        create(store, "player", id, id.as_bytes()).await;
    }
    let found = store.get_many("player", &["d", "nobody", "a", "d", "b"]).await.unwrap();
    let values = found.iter().map(|record| record.clone().map(Into::into)).collect();
    assert_eq!(store.values("player", &["d", "nobody", "a", "d", "b"]).await, Ok(values));
    assert_eq!(store.value("player", "d").await, Ok(found[0].clone().map(Into::into)));
    let found: Vec<_> = found.iter().map(|record| Some(record.as_ref()?.value[0])).collect();
    assert_eq!(found, [Some(b'd'), None, Some(b'a'), Some(b'd'), Some(b'b')]);
    assert_eq!(store.get_many("player", &[]).await, Ok(Vec::new()));
}

pub(super) async fn a_record_expires_unless_rewritten_without_a_ttl(store: &dyn Store) {
    for (id, ttl) in [("now", Duration::ZERO), ("hour", HOUR), ("never", Duration::MAX)] {
        let put = Put::new(None, b"x").expiring(ttl);
        assert_eq!(store.put("code", id, put).await, Ok(Written::Done));
    }
    tokio::time::sleep(Duration::from_millis(20)).await;

    assert_eq!(store.get("code", "now").await, Ok(None));
    let listed = store.list("code", None, 10).await.unwrap().items;
    assert_eq!(listed.iter().map(|(id, _)| id).collect::<Vec<_>>(), ["hour", "never"]);
    let hour = &listed[0].1;
    assert!((HOUR / 2..HOUR).contains(&hour.ttl.unwrap()), "{hour:?}");

    let soon = Put { is_ttl_fresh: true, ..Put::new(Some(hour.version), b"y").expiring(HOUR) };
    assert_eq!(store.put("code", "hour", soon).await, Ok(Written::Done));
    let hour = store.get("code", "hour").await.unwrap().unwrap();
    assert!(hour.value == b"y" && (HOUR / 2..=HOUR).contains(&hour.ttl.unwrap()), "{hour:?}");

    create(store, "code", "now", b"again").await;
    let lasting = Put::new(Some(hour.version), b"x");
    assert_eq!(store.put("code", "hour", lasting).await, Ok(Written::Done));
    for record in store.get_many("code", &["now", "hour"]).await.unwrap() {
        assert_eq!(record.unwrap().ttl, None);
    }
}

pub(super) async fn a_listing_gives_each_record_once_in_order(store: &dyn Store) {
    let ids: Vec<_> = (0..700).map(|i| format!("{i:03}")).collect();
    join_all(ids.iter().map(|id| create(store, "replay", id, b"x"))).await;
    create(store, "replays", "other", b"x").await;

    for limit in [37, 127, 700, usize::MAX] {
        let (mut seen, mut from) = (Vec::new(), None);
        loop {
            let page = store.list("replay", from.as_ref(), limit).await.unwrap();
            assert!(page.items.len() <= limit);
            seen.extend(page.items.into_iter().map(|(id, _)| id));
            from = page.next;
            if from.is_none() {
                break;
            }
        }
        assert_eq!(seen, ids, "with pages of {limit}");
    }
}

pub(super) async fn every_kind_with_a_record_is_named_once(store: &dyn Store) {
    assert_eq!(store.kinds().await, Ok(vec![]));
    let kinds = ["", "%3A", "a", "a-b", "a:b", "a;", "ab", "é"];
    for kind in kinds {
        join_all(["", "1", "2:3"].map(|id| create(store, kind, id, b"x"))).await;
    }
    let version = create(store, "gone", "1", b"x").await;
    assert_eq!(store.delete("gone", "1", version).await, Ok(Written::Done));
    assert_eq!(store.kinds().await.unwrap(), kinds);
    assert_eq!(store.count().await, Ok(24));
}
