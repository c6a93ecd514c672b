//! The store's traits on SQLite: each call copies its arguments and is run on the database.

use std::{ops::Range, time::Duration};

use async_trait::async_trait;

use super::{SqliteStore, records, tape};
use crate::{
    Append, Appended, Claimed, Cursor, Entry, Fence, FencedWrite, Indexes, Lease, Leases, Log,
    LogHead, Logs, Notices, Page, Put, Ranked, Record, Records, Result, Slice, Subscription,
    Version, Window, Written, record::ttl_millis,
};

fn owned(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}

#[async_trait]
impl Records for SqliteStore {
    async fn get_many(&self, kind: &str, ids: &[&str]) -> Result<Vec<Option<Record>>> {
        let (kind, ids) = (kind.to_owned(), owned(ids));
        self.run(move |db| ids.iter().map(|id| records::get(db, &kind, id)).collect()).await
    }

    async fn put(&self, kind: &str, id: &str, put: Put<'_>) -> Result<Written> {
        let (kind, id, value) = (kind.to_owned(), id.to_owned(), put.value.to_vec());
        let put = Put { value: &[], ..put };
        self.run(move |db| records::put(db, &kind, &id, Put { value: &value, ..put })).await
    }

    async fn delete(&self, kind: &str, id: &str, expected: Version) -> Result<Written> {
        let (kind, id) = (kind.to_owned(), id.to_owned());
        self.run(move |db| records::delete(db, &kind, &id, expected)).await
    }

    async fn take(&self, kind: &str, id: &str, expected: Version, taker: Version) -> Result<bool> {
        let (kind, id) = (kind.to_owned(), id.to_owned());
        self.run(move |db| records::take(db, &kind, &id, expected, taker)).await
    }

    async fn list(
        &self,
        kind: &str,
        from: Option<&Cursor>,
        limit: usize,
    ) -> Result<Page<(String, Record)>> {
        let (kind, from) = (kind.to_owned(), from.cloned());
        self.run(move |db| records::list(db, &kind, from, limit)).await
    }

    async fn ids(&self, kind: &str, from: Option<&Cursor>, limit: usize) -> Result<Page<String>> {
        let (kind, from) = (kind.to_owned(), from.cloned());
        self.run(move |db| records::ids(db, &kind, from, limit)).await
    }

    async fn kinds(&self) -> Result<Vec<String>> {
        self.run(|db| records::kinds(db)).await
    }

    async fn count(&self) -> Result<u64> {
        self.run(|db| Ok(db.sql.query_row("SELECT count(*) FROM records", [], |row| row.get(0))?))
            .await
    }
}

#[async_trait]
impl Indexes for SqliteStore {
    async fn index_offer(&self, index: &str, entry: &Entry) -> Result<Ranked> {
        let (index, entry) = (index.to_owned(), entry.clone());
        self.run(move |db| db.indexes.find_or_create(&db.sql, &index)?.offer(&db.sql, entry)).await
    }

    async fn index_append_while(
        &self,
        index: &str,
        oldest: Option<u64>,
        member: &str,
        payload: &[u8],
    ) -> Result<bool> {
        let (index, member, payload) = (index.to_owned(), member.to_owned(), payload.to_vec());
        self.run(move |db| {
            db.indexes.find_or_create(&db.sql, &index)?.append(&db.sql, oldest, &member, &payload)
        })
        .await
    }

    async fn index_move_last(&self, index: &str, member: &str, payload: &[u8]) -> Result<()> {
        let (index, member, payload) = (index.to_owned(), member.to_owned(), payload.to_vec());
        self.run(move |db| {
            db.indexes.find_or_create(&db.sql, &index)?.move_last(&db.sql, &member, &payload)
        })
        .await
    }

    async fn index_replace(&self, index: &str, entries: &[Entry]) -> Result<()> {
        let (index, entries) = (index.to_owned(), entries.to_vec());
        self.run(move |db| {
            entries.iter().try_for_each(|entry| {
                db.indexes.find_or_create(&db.sql, &index)?.replace(&db.sql, entry)
            })
        })
        .await
    }

    async fn index_remove_many(&self, index: &str, members: &[&str]) -> Result<()> {
        let (index, members) = (index.to_owned(), owned(members));
        self.run(move |db| {
            members.iter().try_for_each(|member| db.indexes.remove(&db.sql, &index, member))
        })
        .await
    }

    async fn index_get_many(&self, index: &str, members: &[&str]) -> Result<Vec<Option<Ranked>>> {
        let (index, members) = (index.to_owned(), owned(members));
        self.run(move |db| match db.indexes.find(&db.sql, &index)? {
            Some(index) => members.iter().map(|member| index.get(&db.sql, member)).collect(),
            None => Ok(vec![None; members.len()]),
        })
        .await
    }

    async fn index_range(&self, index: &str, offset: u64, limit: u32) -> Result<Window> {
        let index = index.to_owned();
        self.run(move |db| match db.indexes.find(&db.sql, &index)? {
            Some(index) => index.range(&db.sql, offset, limit.into()),
            None => Ok(Window::default()),
        })
        .await
    }

    async fn index_between(
        &self,
        index: &str,
        keys: Range<&[u8]>,
        offset: u64,
        limit: u32,
    ) -> Result<Slice> {
        let (index, keys) = (index.to_owned(), keys.start.to_vec()..keys.end.to_vec());
        self.run(move |db| match db.indexes.find(&db.sql, &index)? {
            Some(index) => index.between(&db.sql, keys, offset, limit.into()),
            None => Ok(Slice::default()),
        })
        .await
    }

    async fn index_around(&self, index: &str, member: &str, reach: u32) -> Result<Option<Window>> {
        let (index, member) = (index.to_owned(), member.to_owned());
        self.run(move |db| match db.indexes.find(&db.sql, &index)? {
            Some(index) => index.around(&db.sql, &member, reach.into()),
            None => Ok(None),
        })
        .await
    }

    async fn index_scan(
        &self,
        index: &str,
        from: Option<&Cursor>,
        limit: usize,
    ) -> Result<Page<Entry>> {
        let (index, from) = (index.to_owned(), from.cloned());
        self.run(move |db| super::indexes::scan(&db.sql, &index, from, limit)).await
    }

    async fn index_names(&self) -> Result<Vec<String>> {
        self.run(|db| super::indexes::names(&db.sql)).await
    }

    async fn index_drop(&self, index: &str) -> Result<()> {
        let index = index.to_owned();
        self.run(move |db| db.indexes.drop_index(&db.sql, &index)).await
    }
}

#[async_trait]
impl Logs for SqliteStore {
    async fn log_claim(&self, log: &str, seen: Option<Fence>, head: &LogHead) -> Result<Claimed> {
        let (log, head) = (log.to_owned(), head.clone());
        self.run(move |db| db.with_logs(|logs, sql| logs.claim(sql, log, seen, head))).await
    }

    async fn log_head(&self, log: &str) -> Result<Option<LogHead>> {
        let log = log.to_owned();
        self.run(move |db| db.with_logs(|logs, _| Ok(logs.head(&log)))).await
    }

    async fn log_heads(&self) -> Result<Vec<(String, LogHead)>> {
        self.run(|db| db.with_logs(|logs, _| Ok(logs.heads()))).await
    }

    async fn log_append(&self, batch: &[Append]) -> Result<Vec<Appended>> {
        let batch = super::logs::Batch::pack(batch);
        self.run(move |db| db.with_logs(|logs, sql| logs.append(sql, &batch))).await
    }

    async fn log_read(&self, log: &str) -> Result<Option<Log>> {
        let log = log.to_owned();
        let packed = self.run(move |db| db.with_logs(|logs, sql| logs.read(sql, &log))).await?;
        let Some((head, start, packed)) = packed else { return Ok(None) };
        Ok(Some(Log { head, start, entries: tape::unpack(&packed)? }))
    }

    async fn log_truncate(&self, log: &str, fence: Fence, start: u64) -> Result<FencedWrite> {
        let log = log.to_owned();
        self.run(move |db| {
            db.scrub.want();
            db.with_logs(|logs, sql| logs.truncate(sql, &log, fence, start))
        })
        .await
    }

    async fn log_remove(&self, log: &str, fence: Fence) -> Result<FencedWrite> {
        let log = log.to_owned();
        self.run(move |db| {
            db.scrub.want();
            db.with_logs(|logs, sql| logs.remove(sql, &log, fence))
        })
        .await
    }
}

#[async_trait]
impl Leases for SqliteStore {
    async fn lease_renew(&self, node: &str, ttl: Duration, info: &[u8]) -> Result<Vec<Lease>> {
        let (node, info) = (node.to_owned(), info.to_vec());
        self.run(move |db| {
            db.leases.insert(node, (db.now.running + ttl_millis(ttl), info));
            Ok(())
        })
        .await?;
        self.leases().await
    }

    async fn lease_release(&self, node: &str) -> Result<()> {
        let node = node.to_owned();
        self.run(move |db| {
            db.leases.remove(&node);
            Ok(())
        })
        .await
    }

    async fn leases(&self) -> Result<Vec<Lease>> {
        self.run(|db| {
            let living = db.leases.iter().filter(|(_, (ends, _))| *ends > db.now.running);
            let leases = living.map(|(node, (ends, info))| Lease {
                node: node.clone(),
                info: info.clone(),
                ttl: Duration::from_millis(ends - db.now.running),
            });
            Ok(leases.collect())
        })
        .await
    }
}

#[async_trait]
impl Notices for SqliteStore {
    async fn publish(&self, topic: &str, notice: &[u8]) -> Result<()> {
        self.hub.deliver(topic, notice)
    }

    async fn subscribe(&self, topic: &str) -> Result<Subscription> {
        self.hub.subscribe(topic)
    }
}
