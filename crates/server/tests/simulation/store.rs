//! One node's way to the store, on which each call meets the fate that a test picks for it.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use decant_store::{
    Append, Appended, Claimed, Cursor, DEADLINE, Entry, Error, Fence, FencedWrite, Indexes, Lease,
    Leases, Log, LogHead, Logs, Notices, Page, Put, Ranked, Record, Records, Result, Slice, Store,
    Subscription, Version, Window, Written,
};
use tokio::time::sleep;

/// What becomes of one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// It takes this long to arrive, and this long to come back.
    Answered(Duration, Duration),
    /// It fails at once, and is not applied.
    Refused,
    /// It times out, yet is applied after this long, even if its caller has died by then.
    Unanswered(Duration),
}

pub(crate) struct FaultyStore {
    pub store: Arc<dyn Store>,
    /// Is given the name of the call.
    pub fate: Box<dyn Fn(&'static str) -> Fate + Send + Sync>,
    /// Without it an append goes through whoever owns the log: the bug that fences prevent.
    pub fencing: bool,
}

impl FaultyStore {
    async fn read<T>(
        &self,
        name: &'static str,
        call: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        meet((self.fate)(name), call).await
    }

    async fn write<T, F>(
        &self,
        name: &'static str,
        call: impl FnOnce(Arc<dyn Store>) -> F,
    ) -> Result<T>
    where
        F: Future<Output = Result<T>> + Send + 'static,
    {
        let (fate, call) = ((self.fate)(name), call(self.store.clone()));
        let Fate::Unanswered(delay) = fate else { return meet(fate, call).await };
        tokio::spawn(async move {
            wait(delay).await;
            drop(call.await);
        });
        meet(fate, std::future::pending()).await
    }
}

async fn meet<T>(fate: Fate, call: impl Future<Output = Result<T>>) -> Result<T> {
    match fate {
        Fate::Answered(there, back) => {
            wait(there).await;
            let answer = call.await;
            wait(back).await;
            answer
        }
        Fate::Refused => Err(Error::Unavailable("refused".into())),
        Fate::Unanswered(_) => {
            sleep(DEADLINE).await;
            Err(Error::Unavailable("no answer".into()))
        }
    }
}

/// A timer costs more than most calls do.
async fn wait(delay: Duration) {
    if !delay.is_zero() {
        sleep(delay).await;
    }
}

#[async_trait]
impl Records for FaultyStore {
    async fn get_many(&self, kind: &str, ids: &[&str]) -> Result<Vec<Option<Record>>> {
        self.read(
            if kind == "account" { "get_accounts" } else { "get" },
            self.store.get_many(kind, ids),
        )
        .await
    }

    async fn put(&self, kind: &str, id: &str, put: Put<'_>) -> Result<Written> {
        let Put { expected, version, value, ttl, is_ttl_fresh } = put;
        let (kind, id, value) = (kind.to_owned(), id.to_owned(), value.to_vec());
        self.write("put", |store| async move {
            store.put(&kind, &id, Put { expected, version, value: &value, ttl, is_ttl_fresh }).await
        })
        .await
    }

    async fn delete(&self, kind: &str, id: &str, expected: Version) -> Result<Written> {
        let (kind, id) = (kind.to_owned(), id.to_owned());
        self.write("delete", |store| async move { store.delete(&kind, &id, expected).await }).await
    }

    async fn take(&self, kind: &str, id: &str, expected: Version, taker: Version) -> Result<bool> {
        let (kind, id) = (kind.to_owned(), id.to_owned());
        self.write("take", |s| async move { s.take(&kind, &id, expected, taker).await }).await
    }

    async fn list(
        &self,
        kind: &str,
        from: Option<&Cursor>,
        limit: usize,
    ) -> Result<Page<(String, Record)>> {
        self.read("list", self.store.list(kind, from, limit)).await
    }

    async fn kinds(&self) -> Result<Vec<String>> {
        self.read("kinds", self.store.kinds()).await
    }

    async fn count(&self) -> Result<u64> {
        self.read("count", self.store.count()).await
    }
}

#[async_trait]
impl Indexes for FaultyStore {
    async fn index_offer(&self, index: &str, entry: &Entry) -> Result<Ranked> {
        let (index, entry) = (index.to_owned(), entry.clone());
        self.write("index_offer", |s| async move { s.index_offer(&index, &entry).await }).await
    }

    async fn index_append_while(
        &self,
        index: &str,
        oldest: Option<u64>,
        member: &str,
        payload: &[u8],
    ) -> Result<bool> {
        let (index, member, payload) = (index.to_owned(), member.to_owned(), payload.to_vec());
        self.write("index_append", |s| async move {
            s.index_append_while(&index, oldest, &member, &payload).await
        })
        .await
    }

    async fn index_move_last(&self, index: &str, member: &str, payload: &[u8]) -> Result<()> {
        let (index, member, payload) = (index.to_owned(), member.to_owned(), payload.to_vec());
        self.write("index_move_last", |s| async move {
            s.index_move_last(&index, &member, &payload).await
        })
        .await
    }

    async fn index_replace(&self, index: &str, entries: &[Entry]) -> Result<()> {
        let (index, all) = (index.to_owned(), entries.to_vec());
        self.write("index_replace", |s| async move { s.index_replace(&index, &all).await }).await
    }

    async fn index_remove_many(&self, index: &str, members: &[&str]) -> Result<()> {
        let (index, all) =
            (index.to_owned(), Vec::from_iter(members.iter().map(ToString::to_string)));
        self.write("index_remove", |s| async move {
            s.index_remove_many(&index, &Vec::from_iter(all.iter().map(String::as_str))).await
        })
        .await
    }

    async fn index_get_many(&self, index: &str, members: &[&str]) -> Result<Vec<Option<Ranked>>> {
        self.read("index_get", self.store.index_get_many(index, members)).await
    }

    async fn index_range(&self, index: &str, offset: u64, limit: u32) -> Result<Window> {
        self.read("index_range", self.store.index_range(index, offset, limit)).await
    }

    async fn index_between(
        &self,
        index: &str,
        keys: Range<&[u8]>,
        offset: u64,
        limit: u32,
    ) -> Result<Slice> {
        self.read("index_between", self.store.index_between(index, keys, offset, limit)).await
    }

    async fn index_around(&self, index: &str, member: &str, reach: u32) -> Result<Option<Window>> {
        self.read("index_around", self.store.index_around(index, member, reach)).await
    }

    async fn index_scan(
        &self,
        index: &str,
        from: Option<&Cursor>,
        limit: usize,
    ) -> Result<Page<Entry>> {
        self.read("index_scan", self.store.index_scan(index, from, limit)).await
    }

    async fn index_names(&self) -> Result<Vec<String>> {
        self.read("index_names", self.store.index_names()).await
    }

    async fn index_drop(&self, index: &str) -> Result<()> {
        let index = index.to_owned();
        self.write("index_drop", |store| async move { store.index_drop(&index).await }).await
    }
}

#[async_trait]
impl Logs for FaultyStore {
    async fn log_claim(&self, log: &str, seen: Option<Fence>, head: &LogHead) -> Result<Claimed> {
        let (log, head) = (log.to_owned(), head.clone());
        self.write("log_claim", |s| async move { s.log_claim(&log, seen, &head).await }).await
    }

    async fn log_head(&self, log: &str) -> Result<Option<LogHead>> {
        self.read("log_head", self.store.log_head(log)).await
    }

    async fn log_heads(&self) -> Result<Vec<(String, LogHead)>> {
        self.read("log_heads", self.store.log_heads()).await
    }

    async fn log_append(&self, batch: &[Append]) -> Result<Vec<Appended>> {
        let (mut batch, fencing) = (batch.to_vec(), self.fencing);
        self.write("log_append", |store| async move {
            for append in batch.iter_mut().filter(|_| !fencing) {
                let head = store.log_head(&append.log).await?;
                append.fence = head.map_or(append.fence, |head| head.fence);
            }
            store.log_append(&batch).await
        })
        .await
    }

    async fn log_read(&self, log: &str) -> Result<Option<Log>> {
        self.read("log_read", self.store.log_read(log)).await
    }

    async fn log_truncate(&self, log: &str, fence: Fence, start: u64) -> Result<FencedWrite> {
        let log = log.to_owned();
        self.write("log_truncate", |s| async move { s.log_truncate(&log, fence, start).await })
            .await
    }

    async fn log_remove(&self, log: &str, fence: Fence) -> Result<FencedWrite> {
        let log = log.to_owned();
        self.write("log_remove", |store| async move { store.log_remove(&log, fence).await }).await
    }
}

#[async_trait]
impl Leases for FaultyStore {
    async fn lease_renew(&self, node: &str, ttl: Duration, info: &[u8]) -> Result<Vec<Lease>> {
        let (node, info) = (node.to_owned(), info.to_vec());
        self.write("lease_renew", |s| async move { s.lease_renew(&node, ttl, &info).await }).await
    }

    async fn lease_release(&self, node: &str) -> Result<()> {
        let node = node.to_owned();
        self.write("lease_release", |store| async move { store.lease_release(&node).await }).await
    }

    async fn leases(&self) -> Result<Vec<Lease>> {
        self.read("leases", self.store.leases()).await
    }
}

#[async_trait]
impl Notices for FaultyStore {
    async fn publish(&self, topic: &str, notice: &[u8]) -> Result<()> {
        let (topic, notice) = (topic.to_owned(), notice.to_vec());
        self.write("publish", |store| async move { store.publish(&topic, &notice).await }).await
    }

    async fn subscribe(&self, topic: &str) -> Result<Subscription> {
        self.read("subscribe", self.store.subscribe(topic)).await
    }
}

#[async_trait]
impl Store for FaultyStore {
    async fn ping(&self) -> Result<()> {
        self.read("ping", self.store.ping()).await
    }

    async fn warnings(&self) -> Result<Vec<String>> {
        self.read("warnings", self.store.warnings()).await
    }

    /// The store is the other nodes' too.
    async fn close(&self) {}
}

impl fmt::Debug for FaultyStore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FaultyStore").finish_non_exhaustive()
    }
}
