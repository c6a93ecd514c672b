//! Fenced logs: a list of entries each, and for each shard a hash of heads and a listing by owner.
//!
//! A head is the fence in hex, the first position in decimal, and then the owner. A log's guard
//! repeats the first two in a key of its own, so that one command checks a whole batch of appends.

use async_trait::async_trait;
use futures::future::try_join_all;
use redis::{RedisResult, ToRedisArgs, cmd};

use super::{
    RedisStore,
    connection::{Connection, Script, ask_groups, malformed, script},
    keys::{Shard, hex, take_field},
};
use crate::{Append, Appended, Claimed, Fence, FencedWrite, Log, LogHead, Logs, Parts, Result};

/// Entries in one answer. The longest race has a million, which would hold up every other call.
const PAGE: usize = 2_000;

script!(CLAIM = "log.lua", "log_claim.lua");
script!(APPEND = "log_append.lua");
script!(READ = "log_read.lua");
script!(TRUNCATE = "log.lua", "log_truncate.lua");
script!(REMOVE = "log.lua", "log_remove.lua");

#[async_trait]
impl Logs for RedisStore {
    async fn log_claim(&self, log: &str, seen: Option<Fence>, head: &LogHead) -> Result<Claimed> {
        let seen = seen.map_or_else(String::new, |fence| hex(fence.bits()));
        let (keys, args) = (self.head_keys(log), (log, seen, hex(head.fence.bits()), &head.owner));
        let claim = |redis: Connection| async move {
            match redis.eval::<Option<(Option<Vec<u8>>,)>>(&CLAIM, &keys, args).await? {
                None => Ok(Claimed::Won),
                Some((stored,)) => head_of(stored).map(Claimed::Lost),
            }
        };
        self.link.write(claim).await
    }

    async fn log_head(&self, log: &str) -> Result<Option<LogHead>> {
        let command =
            cmd("HGET").arg(self.keys.listing(self.keys.shard(log), "logs")).arg(log).take();
        self.link.call(|redis| async move { head_of(redis.query(&command).await?) }).await
    }

    async fn log_heads(&self) -> Result<Vec<(String, LogHead)>> {
        self.log_share(b"", &|_| true).await
    }

    async fn log_share(&self, owner: &[u8], parts: &Parts<'_>) -> Result<Vec<(String, LogHead)>> {
        let listing = |redis: Connection| async move {
            let each = self
                .keys
                .all_shards()
                .map(|shard| self.heads_in(&redis, shard, (!parts(shard.0)).then_some(owner)));
            let mut heads = try_join_all(each.collect::<Vec<_>>()).await?.concat();
            heads.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
            Ok(heads)
        };
        self.link.call(listing).await
    }

    async fn log_append(&self, batch: &[Append]) -> Result<Vec<Appended>> {
        let groups = &self.keys.groups(batch.iter().map(|append| &*append.log));
        let append = |redis| async move {
            ask_groups(groups, |group| self.append_group(&redis, batch, group)).await
        };
        self.link.write(append).await
    }

    async fn log_read(&self, log: &str) -> Result<Option<Log>> {
        let mut whole: Option<Log> = None;
        loop {
            let had = whole.as_ref().map_or(0, |whole| whole.entries.len());
            let Some(page) = self.log_page(log, had).await? else { return Ok(None) };
            let is_last = page.entries.len() < PAGE;
            match &mut whole {
                None => whole = Some(page),
                Some(whole) if (&whole.head, whole.start) == (&page.head, page.start) => {
                    whole.entries.extend(page.entries);
                }
                // It was trimmed or taken over between two pages.
                Some(_) => whole = None,
            }
            if is_last && whole.is_some() {
                return Ok(whole);
            }
        }
    }

    async fn log_truncate(&self, log: &str, fence: Fence, start: u64) -> Result<FencedWrite> {
        self.if_held(&TRUNCATE, log, (hex(fence.bits()), start)).await
    }

    async fn log_remove(&self, log: &str, fence: Fence) -> Result<FencedWrite> {
        self.if_held(&REMOVE, log, hex(fence.bits())).await
    }
}

impl RedisStore {
    fn log_keys(&self, log: &str) -> [String; 2] {
        [self.keys.listing(self.keys.shard(log), "logs"), self.keys.item("log", log)]
    }

    /// The same, for a script that changes its head.
    fn head_keys(&self, log: &str) -> [String; 4] {
        let [heads, entries] = self.log_keys(log);
        let owners = self.keys.listing(self.keys.shard(log), "owners");
        [heads, entries, self.keys.item("guard", log), owners]
    }

    /// A shard's heads: all of them, or one owner's.
    async fn heads_in(
        &self,
        redis: &Connection,
        shard: Shard,
        owner: Option<&[u8]>,
    ) -> RedisResult<Vec<(String, LogHead)>> {
        let heads = self.keys.listing(shard, "logs");
        let Some(owner) = owner else {
            let all: Vec<(String, Vec<u8>)> = redis.query(cmd("HGETALL").arg(heads)).await?;
            return all.into_iter().map(|(name, head)| Ok((name, decode(&head)?.0))).collect();
        };
        let prefix = [format!("{}:", owner.len()).as_bytes(), owner].concat();
        // No text holds the byte 255.
        let range = ([b"[", &prefix[..]].concat(), [b"(", &prefix[..], b"\xff"].concat());
        let owners = self.keys.listing(shard, "owners");
        let listed: Vec<Vec<u8>> = redis.query(cmd("ZRANGEBYLEX").arg((owners, range))).await?;
        let name = |entry: &Vec<u8>| String::from_utf8_lossy(&entry[prefix.len()..]).into_owned();
        let names: Vec<_> = listed.iter().map(name).collect();
        if names.is_empty() {
            return Ok(Vec::new());
        }
        let stored: Vec<Option<Vec<u8>>> = redis.query(cmd("HMGET").arg((heads, &names))).await?;
        let mut owned = Vec::new();
        for (name, stored) in names.into_iter().zip(stored) {
            owned.extend(
                head_of(stored)?.filter(|head| head.owner == owner).map(|head| (name, head)),
            );
        }
        Ok(owned)
    }

    /// A log with a page of its entries, after the first `skipped`.
    async fn log_page(&self, log: &str, skipped: usize) -> Result<Option<Log>> {
        let (keys, args) = (self.log_keys(log), (log, skipped, skipped + PAGE - 1));
        let read = |redis: Connection| async move {
            let stored: Option<(Vec<u8>, _)> = redis.eval(&READ, &keys, args).await?;
            let Some((head, entries)) = stored else { return Ok(None) };
            decode(&head).map(|(head, start)| Some(Log { head, start, entries }))
        };
        self.link.call(read).await
    }

    async fn append_group(
        &self,
        redis: &Connection,
        batch: &[Append],
        group: &[usize],
    ) -> RedisResult<Vec<Appended>> {
        let appends = || group.iter().map(|&place| &batch[place]);
        let key = |what| appends().map(move |append| self.keys.item(what, &append.log));
        let keys: Vec<_> = key("guard").chain(key("log")).collect();
        let args = Vec::from_iter(appends().map(|Append { fence, position, entries, .. }| {
            (hex(fence.bits()), position, entries.len(), entries)
        }));
        let codes: Vec<i64> = redis.eval(&APPEND, &keys, args).await?;
        let outcome = |code: i64| match code {
            -1 => Appended::Stored,
            ..-1 => Appended::Fenced,
            end => Appended::Gap { end: end.unsigned_abs() },
        };
        Ok(codes.into_iter().map(outcome).collect())
    }

    async fn if_held(
        &self,
        script: &Script,
        log: &str,
        args: impl ToRedisArgs,
    ) -> Result<FencedWrite> {
        let keys = self.head_keys(log);
        let change =
            |redis: Connection| async move { redis.eval(script, &keys, (log, args)).await };
        Ok(if self.link.write(change).await? { FencedWrite::Done } else { FencedWrite::Fenced })
    }
}

/// A head and its log's first position.
fn decode(mut stored: &[u8]) -> RedisResult<(LogHead, u64)> {
    let fence = Fence::from_bits(take_field(&mut stored, 16).ok_or_else(malformed)?);
    let start = take_field(&mut stored, 10).ok_or_else(malformed)?;
    Ok((LogHead { fence, owner: stored.to_vec() }, start))
}

fn head_of(stored: Option<Vec<u8>>) -> RedisResult<Option<LogHead>> {
    stored.map(|stored| Ok(decode(&stored)?.0)).transpose()
}
