use decant_store::{Append, Appended, Claimed, Fence, FencedWrite, Log, Store};

use crate::fixtures::{append, appending, entries, head, letters, new_log};

pub(super) async fn a_claim_needs_the_fence_that_is_there(store: &dyn Store) {
    let (first, second, rival) = (head("a"), head(""), head("c"));
    assert_eq!(store.log_claim("room", Some(first.fence), &rival).await, Ok(Claimed::Lost(None)));
    assert_eq!(store.log_head("room").await, Ok(None));

    for (seen, claimer) in [(None, &first), (Some(first.fence), &second)] {
        for _ in 0..2 {
            assert_eq!(store.log_claim("room", seen, claimer).await, Ok(Claimed::Won));
        }
        let lost = Claimed::Lost(Some(claimer.clone()));
        assert_eq!(store.log_claim("room", seen, &rival).await, Ok(lost));
        assert_eq!(store.log_head("room").await, Ok(Some(claimer.clone())));
    }

    assert_eq!(store.log_claim("queue", None, &rival).await, Ok(Claimed::Won));
    assert_eq!(
        store.log_heads().await.unwrap(),
        [("queue".into(), rival), ("room".into(), second)]
    );
}

pub(super) async fn a_share_holds_an_owners_logs_and_shares_together_hold_all(store: &dyn Store) {
    // One owner's id begins the other's.
    let heads: Vec<_> = (0..60).map(|n| (format!("b{n:02}"), head(["a", "ab"][n % 2]))).collect();
    for (log, head) in &heads {
        assert_eq!(store.log_claim(log, None, head).await, Ok(Claimed::Won));
    }
    let moved = head("a");
    assert_eq!(store.log_claim("b01", Some(heads[1].1.fence), &moved).await, Ok(Claimed::Won));
    assert_eq!(store.log_remove("b00", heads[0].1.fence).await, Ok(FencedWrite::Done));
    let all = store.log_heads().await.unwrap();
    for (owner, count) in [(&b"a"[..], 30), (b"ab", 29), (b"", 0)] {
        let own = Vec::from_iter(all.iter().filter(|(_, head)| head.owner == owner).cloned());
        assert_eq!((own.len(), store.log_share(owner, &|_| false).await), (count, Ok(own)));
    }

    let mut shared = Vec::new();
    for node in 0..3 {
        let share = store.log_share(b"c", &move |part| part % 3 == node).await.unwrap();
        assert!((10..30).contains(&share.len()), "{}", share.len());
        shared.extend(share);
    }
    shared.sort_by(|(a, _), (b, _)| a.cmp(b));
    assert_eq!(shared, all);
}

pub(super) async fn a_new_owner_gets_the_entries_and_fences_off_the_old(store: &dyn Store) {
    let old = new_log(store, "room").await;
    assert_eq!(append(store, "room", old, 0, "ab").await, Ok(Appended::Stored));
    let new = head("heir");
    assert_eq!(store.log_claim("room", Some(old), &new).await, Ok(Claimed::Won));

    assert_eq!(append(store, "room", old, 2, "x").await, Ok(Appended::Fenced));
    assert_eq!(append(store, "room", old, 0, "ab").await, Ok(Appended::Fenced));
    assert_eq!(store.log_truncate("room", old, 1).await, Ok(FencedWrite::Fenced));
    assert_eq!(store.log_remove("room", old).await, Ok(FencedWrite::Fenced));

    assert_eq!(append(store, "room", new.fence, 2, "c").await, Ok(Appended::Stored));
    let log = Log { head: new, start: 0, entries: letters("abc") };
    assert_eq!(store.log_read("room").await, Ok(Some(log)));
}

pub(super) async fn a_repeated_append_stores_each_entry_once(store: &dyn Store) {
    let fence = new_log(store, "room").await;
    for (position, text) in [(0, "ab"), (0, "ab"), (1, "bcd"), (0, "a"), (4, "")] {
        assert_eq!(append(store, "room", fence, position, text).await, Ok(Appended::Stored));
    }
    assert_eq!(entries(store, "room").await, letters("abcd"));
}

pub(super) async fn each_log_in_a_batch_has_its_own_outcome(store: &dyn Store) {
    let (a, b) = (new_log(store, "a").await, new_log(store, "b").await);
    let (batch, outcomes): (Vec<_>, Vec<_>) = [
        (appending("a", a, 0, "pq"), Appended::Stored),
        (appending("b", b, 1, "x"), Appended::Gap { end: 0 }),
        (appending("b", a, 0, "x"), Appended::Fenced),
        (appending("absent", a, 0, "x"), Appended::Fenced),
        (appending("a", a, 2, "r"), Appended::Stored),
        (appending("a", a, u64::MAX, "x"), Appended::Gap { end: 3 }),
    ]
    .into_iter()
    .unzip();
    assert_eq!(store.log_append(&batch).await, Ok(outcomes));
    assert_eq!(entries(store, "a").await, letters("pqr"));
    assert_eq!(entries(store, "b").await, letters(""));
    assert_eq!(store.log_append(&[]).await, Ok(Vec::new()));
}

pub(super) async fn truncating_keeps_positions_counting(store: &dyn Store) {
    let fence = new_log(store, "room").await;
    assert_eq!(append(store, "room", fence, 0, "abcd").await, Ok(Appended::Stored));
    for (wanted, start, left) in [(2, 2, "cd"), (2, 2, "cd"), (1, 2, "cd"), (u64::MAX, 4, "")] {
        assert_eq!(store.log_truncate("room", fence, wanted).await, Ok(FencedWrite::Done));
        let log = store.log_read("room").await.unwrap().unwrap();
        assert_eq!((log.start, log.entries), (start, letters(left)));
    }
    assert_eq!(append(store, "room", fence, 5, "f").await, Ok(Appended::Gap { end: 4 }));
    assert_eq!(append(store, "room", fence, 2, "cde").await, Ok(Appended::Stored));
    assert_eq!(entries(store, "room").await, letters("e"));
}

pub(super) async fn a_removed_log_is_not_revived(store: &dyn Store) {
    let old = new_log(store, "room").await;
    assert_eq!(append(store, "room", old, 0, "ab").await, Ok(Appended::Stored));
    for _ in 0..2 {
        assert_eq!(store.log_remove("room", old).await, Ok(FencedWrite::Done));
    }
    assert_eq!(append(store, "room", old, 0, "ab").await, Ok(Appended::Fenced));
    assert_eq!(store.log_truncate("room", old, 0).await, Ok(FencedWrite::Fenced));
    assert_eq!(store.log_read("room").await, Ok(None));
    assert_eq!(store.log_heads().await, Ok(Vec::new()));

    new_log(store, "room").await;
    assert_eq!(append(store, "room", old, 0, "ab").await, Ok(Appended::Fenced));
    assert_eq!(entries(store, "room").await, letters(""));
}

pub(super) async fn entries_of_any_size_and_number_come_back(store: &dyn Store) {
    // These two fences are the same number as floats.
    let (fence, near) = (Fence::from_bits(u64::MAX), Fence::from_bits(u64::MAX - 1));
    let owner = decant_store::LogHead { fence, owner: vec![0, 255] };
    assert_eq!(store.log_claim("room", None, &owner).await, Ok(Claimed::Won));
    assert_eq!(append(store, "room", near, 0, "x").await, Ok(Appended::Fenced));

    let mut all = vec![Vec::new(), vec![0; 128], vec![255; 300_000]];
    all.extend((0..9000_u32).map(|i| i.to_be_bytes().to_vec()));
    let batch = [Append { log: "room".into(), fence, position: 0, entries: all.clone() }];
    assert_eq!(store.log_append(&batch).await, Ok(vec![Appended::Stored]));
    assert!(entries(store, "room").await == all);
}
