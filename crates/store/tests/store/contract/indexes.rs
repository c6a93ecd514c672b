use std::collections::BTreeSet;

use decant_store::{Entry, Ranked, Store, Totals, Window};

use crate::fixtures::{entry, numbered};

fn ranks(window: &Window) -> Vec<u64> {
    window.entries.iter().map(|ranked| ranked.rank).collect()
}

pub(super) async fn an_offer_is_kept_only_if_its_key_is_lower(store: &dyn Store) {
    store.index_replace("daily", &[entry("bo", &[4], 0)]).await.unwrap();
    let (first, better) = (entry("ada", &[5], 50), entry("ada", &[3], 30));
    let standing = Ok(Ranked { rank: 1, entry: first.clone() });
    for offered in [&first, &first, &entry("ada", &[5], 1), &entry("ada", &[0x85], 2)] {
        assert_eq!(store.index_offer("daily", offered).await, standing);
    }
    assert_eq!(store.index_offer("daily", &better).await, Ok(Ranked { rank: 0, entry: better }));
    assert_eq!(store.index_totals("daily").await, Ok(Totals { len: 2, weight: 30 }));
}

pub(super) async fn appended_members_are_numbered_once_each_with_no_gap(store: &dyn Store) {
    let members: Vec<_> = (0..600).map(|n| format!("race {}", n % 300)).collect();
    let append =
        async |member: &String| store.index_append("feed", member, &[0, 255]).await.unwrap();
    futures::future::join_all(members.iter().map(append)).await;
    let all = store.index_range("feed", 0, 1_000).await.unwrap().entries;
    assert!(all.iter().map(|ranked| ranked.entry.number()).eq(1..=300));
    assert!(all.iter().all(|ranked| ranked.entry.payload == [0, 255]));

    store.index_remove("feed", &all[0].entry.member).await.unwrap();
    store.index_append("feed", "late", &[]).await.unwrap();
    let late = store.index_get("feed", "late").await.unwrap().unwrap();
    assert_eq!((late.rank, late.entry.number()), (299, 301));

    let append = async |oldest, member| {
        store.index_append_while("feed", Some(oldest), member, &[]).await.unwrap()
    };
    assert!(!append(1, "new").await && append(1, "late").await);
    assert_eq!(store.index_get("feed", "new").await, Ok(None));
    assert!(append(2, "new").await);
    assert_eq!(store.index_get("feed", "new").await.unwrap().unwrap().entry.number(), 302);
}

pub(super) async fn keys_then_members_are_ordered_bytewise(store: &dyn Store) {
    let keys: [&[u8]; 9] = [&[], &[0], &[0, 0], &[0, 255], &[1], b"B", b"a", &[255; 8], &[255; 9]];
    let members = ["", "\0", "\0\0", "B", "a", "é"];
    let mut sorted = Vec::new();
    for (i, key) in keys.into_iter().enumerate() {
        // The members' own order runs against that of their keys.
        sorted.extend(members.map(|member| entry(&format!("{}{member}", 9 - i), key, 0)));
    }
    for entry in sorted.iter().rev() {
        store.index_offer("daily", entry).await.unwrap();
    }
    let ranked: Vec<_> =
        sorted.into_iter().zip(0..).map(|(entry, rank)| Ranked { rank, entry }).collect();
    assert_eq!(store.index_range("daily", 0, 100).await.unwrap().entries, ranked);
    for ranked in ranked {
        assert_eq!(store.index_get("daily", &ranked.entry.member).await, Ok(Some(ranked)));
    }
}

pub(super) async fn windows_are_cut_at_the_ends(store: &dyn Store) {
    assert_eq!(store.index_range("daily", 0, 5).await, Ok(Window::default()));
    assert_eq!(store.index_around("daily", "p0", 5).await, Ok(None));
    assert_eq!(store.index_get_many("daily", &["p0"]).await, Ok(vec![None]));

    store.index_replace("daily", &numbered(6)).await.unwrap();
    let range =
        async |offset, limit| ranks(&store.index_range("daily", offset, limit).await.unwrap());
    assert_eq!(range(4, u32::MAX).await, [4, 5]);
    assert_eq!(range(0, 0).await, [0; 0]);
    assert_eq!(range(6, 1).await, [0; 0]);
    assert_eq!(range(u64::MAX, u32::MAX).await, [0; 0]);

    let around = async |member, reach| store.index_around("daily", member, reach).await.unwrap();
    assert_eq!(ranks(&around("p1", 2).await.unwrap()), [0, 1, 2, 3]);
    assert_eq!(ranks(&around("p5", 2).await.unwrap()), [3, 4, 5]);
    assert_eq!(ranks(&around("p3", 0).await.unwrap()), [3]);
    assert_eq!(around("p3", u32::MAX).await.unwrap().totals, Totals { len: 6, weight: 15 });
    assert_eq!(around("nobody", 2).await, None);
}

pub(super) async fn weights_add_up_exactly(store: &dyn Store) {
    let heavy = numbered(500).into_iter().map(|entry| Entry { weight: u32::MAX, ..entry });
    store.index_replace("daily", &heavy.collect::<Vec<_>>()).await.unwrap();
    store.index_replace("daily", &[entry("p1", &[], 7), entry("p1", &[9], 0)]).await.unwrap();
    store.index_remove_many("daily", &["p1", "p2", "nobody", "p2", "p3"]).await.unwrap();
    let totals = Totals { len: 497, weight: 497 * u64::from(u32::MAX) };
    assert_eq!(store.index_totals("daily").await, Ok(totals));
}

pub(super) async fn an_index_exists_while_it_has_members(store: &dyn Store) {
    for index in ["weekly", "", "daily:{1}", "daily"] {
        store.index_offer(index, &entry("ada", &[1], 0)).await.unwrap();
    }
    store.index_replace("unwritten", &[]).await.unwrap();
    store.index_remove("unwritten", "ada").await.unwrap();
    store.index_remove("daily", "ada").await.unwrap();
    assert_eq!(store.index_names().await.unwrap(), ["", "daily:{1}", "weekly"]);
}

pub(super) async fn a_dropped_index_starts_again_empty(store: &dyn Store) {
    for index in ["daily", "weekly"] {
        store.index_replace(index, &numbered(1000)).await.unwrap();
    }
    for _ in 0..2 {
        store.index_drop("daily").await.unwrap();
    }
    assert_eq!(store.index_names().await.unwrap(), ["weekly"]);
    assert_eq!(store.index_scan("daily", None, 10).await.unwrap().items, []);

    store.index_offer("daily", &entry("p3", &[255], 4)).await.unwrap();
    assert_eq!(store.index_totals("daily").await, Ok(Totals { len: 1, weight: 4 }));
    assert_eq!(store.index_totals("weekly").await.unwrap().len, 1000);
}

pub(super) async fn a_scan_misses_no_member_whose_rank_changes(store: &dyn Store) {
    let entries = numbered(1000);
    store.index_replace("daily", &entries).await.unwrap();
    let (mut seen, mut from) = (BTreeSet::new(), None);
    for last in entries.iter().rev() {
        let page = store.index_scan("daily", from.as_ref(), 100).await.unwrap();
        assert!(page.items.len() < 1000, "it takes several pages");
        seen.extend(page.items.into_iter().map(|entry| (entry.member, entry.payload)));
        from = page.next;
        if from.is_none() {
            break;
        }
        store.index_offer("daily", &entry(&last.member, &[], last.weight)).await.unwrap();
    }
    assert_eq!(seen, entries.into_iter().map(|entry| (entry.member, entry.payload)).collect());
}

pub(super) async fn a_member_that_is_moved_last_gets_a_new_number(store: &dyn Store) {
    for (member, payload) in [("a", 1), ("b", 2), ("a", 3), ("a", 4)] {
        store.index_move_last("changes", member, &[payload]).await.unwrap();
    }
    let all = store.index_range("changes", 0, 9).await.unwrap().entries;
    let all = all.iter().map(|row| (&*row.entry.member, row.entry.number(), row.entry.payload[0]));
    assert_eq!(all.collect::<Vec<_>>(), [("b", 2, 2), ("a", 4, 4)]);
}

pub(super) async fn a_range_of_keys_is_counted_and_paged(store: &dyn Store) {
    let keys: [&[u8]; 8] = [&[], &[0], &[0, 0], &[0, 255], &[1], &[1, 0], &[255], &[255, 255]];
    let all: Vec<_> = (0..400).map(|n| entry(&format!("{n:03}"), keys[n / 50], 0)).collect();
    assert_eq!(store.index_between("rows", keys[0]..keys[7], 0, 9).await.unwrap().len, 0);
    store.index_replace("rows", &all).await.unwrap();
    for (from, to) in keys.iter().flat_map(|from| keys.map(|to| (*from, to))) {
        let within: Vec<_> = all.iter().filter(|row| (from..to).contains(&&*row.key)).collect();
        for offset in [0, 45, u64::MAX] {
            let slice = store.index_between("rows", from..to, offset, 10).await.unwrap();
            assert_eq!(slice.len, within.len() as u64);
            assert!(slice.entries.iter().eq(within.iter().copied().skip(offset as usize).take(10)));
        }
    }
}
