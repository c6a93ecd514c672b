//! A store with things in it that no version has heard of, and a way to compare stores.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use decant_store::{Append, Entry, Fence, LogHead, Put, SqliteStore, Store};
use futures::TryStreamExt;

const ODD: &str = "a:b%c \"é\"\n";

/// It has `size` each of records, rows and entries of a log.
pub(super) async fn store(size: u32) -> Arc<dyn Store> {
    let store: Arc<dyn Store> = Arc::new(SqliteStore::in_memory());
    let _ = store.put("installation", "secret", Put::new(None, b"1:\"hush\"")).await.unwrap();
    let _ = store.put(ODD, ODD, Put::new(None, b"")).await.unwrap();
    let bytes = |n: u32| n.wrapping_mul(0x9e37_79b9).to_be_bytes().to_vec();
    for n in 0..size {
        let (id, value) = (n.to_string(), bytes(n));
        let ttl = (n % 2 == 0).then_some(Duration::from_secs(3600 * u64::from(n + 1)));
        let _ = store.put("novel", &id, Put { ttl, ..Put::new(None, &value) }).await.unwrap();
        let entry = Entry { member: id, key: bytes(n / 3), weight: n, payload: value };
        store.index_replace(ODD, &[entry]).await.unwrap();
    }
    let (fence, entries) = (Fence::random(), (0..size + 1).map(bytes).collect());
    let _ = store.log_claim(ODD, None, &LogHead { fence, owner: vec![] }).await.unwrap();
    store.log_append(&[Append { log: ODD.into(), fence, position: 0, entries }]).await.unwrap();
    let _ = store.log_truncate(ODD, fence, 1).await.unwrap();
    store
}

pub(super) async fn backup(store: &Arc<dyn Store>) -> Vec<u8> {
    let pieces = decant::backup::stream(store.clone(), None, jiff::Timestamp::UNIX_EPOCH);
    pieces.try_concat().await.unwrap()
}

/// A line for everything in a store, with times to live in hours.
pub(super) async fn dump(store: &dyn Store) -> Vec<String> {
    let mut lines = Vec::new();
    for kind in store.kinds().await.unwrap() {
        for (id, record) in store.list(&kind, None, usize::MAX).await.unwrap().items {
            let hours = record.ttl.map(|ttl| (ttl.as_secs() + 1800) / 3600);
            lines.push(format!("{kind} {id} {:?} {hours:?}", record.value));
        }
    }
    for index in store.index_names().await.unwrap() {
        lines.push(format!("{index} {:?}", store.index_range(&index, 0, u32::MAX).await.unwrap()));
    }
    for (name, _) in store.log_heads().await.unwrap() {
        lines.push(format!("{name} {:?}", store.log_read(&name).await.unwrap().unwrap().entries));
    }
    lines
}

pub(super) async fn dump_folder(folder: &Path) -> Vec<String> {
    let store = SqliteStore::open(folder).unwrap();
    let lines = dump(&store).await;
    store.close().await;
    lines
}
