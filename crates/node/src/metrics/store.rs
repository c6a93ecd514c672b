//! A store whose calls are timed, and whose failures are counted.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use async_trait::async_trait;
use decant_store::{
    Append, Appended, Claimed, Clocks, Cursor, Entry, Fence, FencedWrite, Indexes, Lease, Leases,
    Log, LogHead, Logs, Notices, Page, Parts, Put, Ranked, Record, Records, Result, Slice, Store,
    Subscription, Version, Versioned, Window, Written,
};
use prometheus::{Histogram, IntCounter};

use super::Metrics;

/// Calls are grouped, so that the store's methods can change while the labels stay.
#[derive(Debug)]
struct Timed {
    store: Arc<dyn Store>,
    commit: Meter,
    read: Meter,
    write: Meter,
    scan: Meter,
    cluster: Meter,
}

#[derive(Debug)]
struct Meter {
    duration: Histogram,
    errors: IntCounter,
}

impl Metrics {
    /// The same store, measured.
    pub(crate) fn time(&self, store: Arc<dyn Store>) -> Arc<dyn Store> {
        let [commit, read, write, scan, cluster] = ["commit", "read", "write", "scan", "cluster"]
            .map(|call| Meter {
                duration: self.store_duration.with_label_values(&[call]),
                errors: self.store_errors.with_label_values(&[call]),
            });
        Arc::new(Timed { store, commit, read, write, scan, cluster })
    }
}

impl Meter {
    async fn time<T>(&self, call: impl Future<Output = Result<T>>) -> Result<T> {
        let start = Instant::now();
        let answer = call.await;
        self.duration.observe(start.elapsed().as_secs_f64());
        answer.inspect_err(|_| self.errors.inc())
    }
}

/// Passes each method of a trait on to the store, through the meter named before it.
macro_rules! timed {
    ($name:ident { $($meter:ident: $call:ident($($arg:ident: $type:ty),*) -> $answer:ty;)* }) => {
        #[async_trait]
        impl $name for Timed {
            $(async fn $call(&self, $($arg: $type),*) -> Result<$answer> {
                self.$meter.time(self.store.$call($($arg),*)).await
            })*
        }
    };
}

timed!(Records {
    read: get_many(kind: &str, ids: &[&str]) -> Vec<Option<Record>>;
    read: values(kind: &str, ids: &[&str]) -> Vec<Option<Versioned>>;
    write: put(kind: &str, id: &str, put: Put<'_>) -> Written;
    write: delete(kind: &str, id: &str, expected: Version) -> Written;
    write: take(kind: &str, id: &str, expected: Version, taker: Version) -> bool;
    scan: list(kind: &str, from: Option<&Cursor>, limit: usize) -> Page<(String, Record)>;
    scan: ids(kind: &str, from: Option<&Cursor>, limit: usize) -> Page<String>;
    scan: count() -> u64;
    scan: kinds() -> Vec<String>;
});

timed!(Indexes {
    write: index_offer(index: &str, entry: &Entry) -> Ranked;
    write: index_append_while(index: &str, oldest: Option<u64>, member: &str, payload: &[u8]) -> bool;
    write: index_move_last(index: &str, member: &str, payload: &[u8]) -> ();
    write: index_replace(index: &str, entries: &[Entry]) -> ();
    write: index_remove_many(index: &str, members: &[&str]) -> ();
    read: index_get_many(index: &str, members: &[&str]) -> Vec<Option<Ranked>>;
    read: index_range(index: &str, offset: u64, limit: u32) -> Window;
    read: index_between(index: &str, keys: Range<&[u8]>, offset: u64, limit: u32) -> Slice;
    read: index_around(index: &str, member: &str, reach: u32) -> Option<Window>;
    scan: index_scan(index: &str, from: Option<&Cursor>, limit: usize) -> Page<Entry>;
    scan: index_names() -> Vec<String>;
    write: index_drop(index: &str) -> ();
});

timed!(Logs {
    write: log_claim(log: &str, seen: Option<Fence>, head: &LogHead) -> Claimed;
    read: log_head(log: &str) -> Option<LogHead>;
    scan: log_heads() -> Vec<(String, LogHead)>;
    scan: log_share(owner: &[u8], parts: &Parts<'_>) -> Vec<(String, LogHead)>;
    commit: log_append(batch: &[Append]) -> Vec<Appended>;
    read: log_read(log: &str) -> Option<Log>;
    write: log_truncate(log: &str, fence: Fence, start: u64) -> FencedWrite;
    write: log_remove(log: &str, fence: Fence) -> FencedWrite;
});

timed!(Leases {
    cluster: lease_renew(node: &str, ttl: Duration, info: &[u8]) -> Vec<Lease>;
    cluster: lease_release(node: &str) -> ();
    cluster: leases() -> Vec<Lease>;
});

timed!(Notices {
    cluster: publish(topic: &str, notice: &[u8]) -> ();
    cluster: subscribe(topic: &str) -> Subscription;
});

#[async_trait]
impl Store for Timed {
    async fn ping(&self) -> Result<()> {
        self.cluster.time(self.store.ping()).await
    }

    async fn warnings(&self) -> Result<Vec<String>> {
        self.store.warnings().await
    }

    /// Not timed: Redis takes up to a second over it when all is well.
    async fn sync(&self) -> Result<()> {
        self.store.sync().await.inspect_err(|_| self.commit.errors.inc())
    }

    async fn clocks(&self) -> Result<Clocks> {
        self.cluster.time(self.store.clocks()).await
    }

    async fn close(&self) {
        self.store.close().await;
    }
}
