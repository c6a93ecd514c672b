//! What can be provoked or seen only from inside: a full disk, a stalled one, and the sweep.

use std::{sync::mpsc, time::Duration};

use futures::{FutureExt, future::join_all};
use tokio::{task::unconstrained, time::advance};

use super::{SqliteStore, database::SWEEP_INTERVAL, folder};
use crate::{testing::eventually, *};

const FENCE: Fence = Fence::from_bits(7);

impl SqliteStore {
    async fn number(&self, query: &'static str) -> u64 {
        self.run(move |db| Ok(db.sql.query_row(query, [], |row| row.get(0))?)).await.unwrap()
    }

    async fn claim(&self, log: &str) {
        let head = LogHead { fence: FENCE, owner: Vec::new() };
        assert_eq!(self.log_claim(log, None, &head).await, Ok(Claimed::Won));
    }

    async fn append(&self, log: &str, position: u64, entry: Vec<u8>) -> Result<Appended> {
        let batch = [Append { log: log.to_owned(), fence: FENCE, position, entries: vec![entry] }];
        Ok(self.log_append(&batch).await?[0])
    }

    /// Throws away what is in memory, as a restart would.
    async fn forget(&self) {
        assert!(self.run(|_| Err::<(), _>(Error::Closed)).await.is_err());
    }
}

fn entries(count: u32) -> Vec<Entry> {
    let entry = |i: u32| Entry {
        member: i.to_string(),
        key: i.to_be_bytes().into(),
        weight: 1,
        payload: vec![0; 100],
    };
    (0..count).map(entry).collect()
}

#[tokio::test]
async fn a_full_disk_refuses_writes_and_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let store = SqliteStore::open(&folder).unwrap();
    store.claim("room").await;
    assert_eq!(store.append("room", 0, vec![1]).await, Ok(Appended::Stored));
    store.index_replace("daily", &entries(3)).await.unwrap();

    // SQLite raises a limit below the file's size to that size.
    store.number("PRAGMA max_page_count = 1").await;
    let refusal = store.append("room", 1, vec![2; 50_000]).await.unwrap_err();
    assert_eq!(refusal, Error::Unavailable("SQLite: database or disk is full".to_owned()));
    assert!(store.index_replace("daily", &entries(500)).await.unwrap_err().is_unavailable());
    assert_eq!(store.index_totals("daily").await, Ok(Totals { len: 3, weight: 3 }));
    assert_eq!(store.log_read("room").await.unwrap().unwrap().entries, [[1]]);
    assert!(store.ping().await.unwrap_err().is_unavailable());

    store.number("PRAGMA max_page_count = 100000").await;
    assert_eq!(store.ping().await, Ok(()));
    assert_eq!(store.append("room", 1, vec![3]).await, Ok(Appended::Stored));
    assert_eq!(store.log_read("room").await.unwrap().unwrap().entries, [[1], [3]]);
}

#[tokio::test]
async fn a_stalled_disk_times_out_then_fails_fast_then_recovers() {
    let folder = tempfile::tempdir().unwrap();
    let store = SqliteStore::open(&folder).unwrap();
    let (release, stall) = mpsc::channel::<()>();
    let stalled = store.run(move |_| Ok(stall.recv().is_err()));
    // Unconstrained, so that all are sent before any can time out.
    let flood = unconstrained(join_all((0..20_000).map(|_| store.ping())));
    let (stalled, flood) = tokio::join!(biased; stalled, flood);

    assert!(stalled.unwrap_err().is_unavailable());
    assert!(flood.iter().all(|ping| ping.as_ref().is_err_and(Error::is_unavailable)));
    assert!(flood.contains(&Err(Error::Unavailable("too many calls are waiting".to_owned()))));
    assert!(store.ping().now_or_never().unwrap().unwrap_err().is_unavailable());

    drop(release);
    eventually("the store answers", async || store.ping().await.ok()).await;
}

#[test]
fn appending_to_many_logs_writes_few_pages() {
    let folder = tempfile::tempdir().unwrap();
    let (mut db, _lock) = folder::open(folder.path(), Durability::Synced).unwrap();
    let head = LogHead { fence: FENCE, owner: Vec::new() };
    let append = |i: u32| Append {
        log: format!("room{i}"),
        fence: FENCE,
        position: 0,
        entries: vec![vec![0; 60]],
    };
    let batch: Vec<_> = (0..500).map(append).collect();
    for Append { log, .. } in batch.clone() {
        let claim =
            db.transact(|db| db.with_logs(|logs, sql| logs.claim(sql, log, None, head.clone())));
        assert_eq!(claim, Ok(Claimed::Won));
    }
    db.write_files("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();

    let batch = super::logs::Batch::pack(&batch);
    let outcomes = db.transact(|db| db.with_logs(|logs, sql| logs.append(sql, &batch)));
    assert_eq!(outcomes, Ok(vec![Appended::Stored; 500]));
    let pages: u32 = db.sql.query_one("PRAGMA wal_checkpoint", [], |row| row.get(1)).unwrap();
    assert!((8..16).contains(&pages), "30 KB of entries took {pages} pages");
}

#[tokio::test(start_paused = true)]
async fn expiry_follows_the_paused_clock_to_the_millisecond() {
    let store = SqliteStore::in_memory();
    let (year, tick) = (Duration::from_secs(365 * 86_400), Duration::from_millis(1));
    assert_eq!(store.put("a", "b", Put::new(None, b"").expiring(year)).await, Ok(Written::Done));
    store.lease_renew("node", year, b"").await.unwrap();

    advance(year - tick).await;
    assert_eq!(store.get("a", "b").await.unwrap().unwrap().ttl, Some(tick));
    assert_eq!(store.leases().await.unwrap()[0].ttl, tick);
    advance(tick).await;
    assert_eq!(store.get("a", "b").await, Ok(None));
    assert_eq!(store.leases().await, Ok(Vec::new()));
}

#[tokio::test(start_paused = true)]
async fn expired_records_and_dropped_indexes_are_deleted_bit_by_bit() {
    const ROWS: &str = "SELECT (SELECT count(*) FROM records) + (SELECT count(*) FROM entries)
                             + (SELECT count(*) FROM indexes)";
    let store = SqliteStore::in_memory();
    for id in 0..600 {
        let put = Put { ttl: (id > 0).then_some(SWEEP_INTERVAL), ..Put::new(None, b"") };
        assert_eq!(store.put("code", &id.to_string(), put).await, Ok(Written::Done));
    }
    store.index_replace("kept", &entries(2)).await.unwrap();
    store.index_replace("dropped", &entries(600)).await.unwrap();
    store.index_drop("dropped").await.unwrap();

    advance(SWEEP_INTERVAL).await;
    let mut rows = Vec::new();
    for _ in 0..4 {
        rows.push(store.number(ROWS).await);
    }
    assert_eq!(rows, [692, 180, 4, 4]);
}

#[tokio::test(start_paused = true)]
async fn one_long_lived_log_does_not_make_the_file_grow() {
    let store = SqliteStore::in_memory();
    store.claim("lobby").await;
    let mut sizes = Vec::new();
    for round in 0..60 {
        assert_eq!(store.append("lobby", round.into(), vec![round]).await, Ok(Appended::Stored));
        store.claim("race").await;
        for position in 0..100 {
            assert_eq!(store.append("race", position, vec![0; 3000]).await, Ok(Appended::Stored));
        }
        assert_eq!(store.log_remove("race", FENCE).await, Ok(FencedWrite::Done));
        advance(SWEEP_INTERVAL).await;
        sizes.push(store.number("PRAGMA page_count").await);
    }
    assert!(sizes[59] <= sizes[19] + 10 && sizes[59] < 1500, "pages: {sizes:?}");

    store.forget().await;
    let expected: Vec<_> = (0..60).map(|round| vec![round]).collect();
    assert_eq!(store.log_read("lobby").await.unwrap().unwrap().entries, expected);

    assert_eq!(store.log_remove("lobby", FENCE).await, Ok(FencedWrite::Done));
    advance(SWEEP_INTERVAL).await;
    eventually("the tape is empty", async || {
        (store.number("SELECT count(*) FROM tape").await == 0).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_damaged_log_is_an_error_and_not_a_shorter_log() {
    for damage in [
        "DELETE FROM tape WHERE id = 1 RETURNING id",
        "UPDATE tape SET chunks = x'ff' WHERE id = 1 RETURNING id",
        // A chunk that points to itself.
        "UPDATE tape SET chunks = x'0101000001020109' WHERE id = 1 RETURNING id",
    ] {
        let store = SqliteStore::in_memory();
        store.claim("room").await;
        for position in 0..2 {
            assert_eq!(store.append("room", position, vec![9]).await, Ok(Appended::Stored));
        }
        store.number(damage).await;
        assert!(matches!(store.log_read("room").await, Err(Error::Damaged(_))), "{damage}");
    }
}

#[tokio::test]
async fn a_restart_gathers_each_sound_log_and_hides_no_damage() {
    let folder = tempfile::tempdir().unwrap();
    let store = SqliteStore::open(&folder).unwrap();
    for log in ["damaged", "sound"] {
        store.claim(log).await;
        for position in 0..3 {
            assert_eq!(
                store.append(log, position.into(), vec![position]).await,
                Ok(Appended::Stored)
            );
        }
    }
    store.number("DELETE FROM tape WHERE id = 2 RETURNING id").await;
    store.close().await;

    let store = SqliteStore::open(&folder).unwrap();
    // The sound log no longer needs the rows that it was written in.
    store.number("DELETE FROM tape WHERE id BETWEEN 4 AND 6 RETURNING id").await;
    assert_eq!(store.log_read("sound").await.unwrap().unwrap().entries, [[0], [1], [2]]);
    assert!(matches!(store.log_read("damaged").await, Err(Error::Damaged(_))));
}
