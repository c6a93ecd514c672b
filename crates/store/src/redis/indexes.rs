//! Ranked indexes: a sorted set of elements, a hash from member to element, and a sum of weights.

use std::ops::Range;

use async_trait::async_trait;
use redis::{FromRedisValue, RedisResult, ToRedisArgs, cmd};

use super::{
    RedisStore,
    connection::{Connection, Script, malformed, script},
    element,
};
use crate::{Cursor, Entry, Indexes, Page, Ranked, Result, Slice, Totals, Window};

script!(OFFER = "index.lua", "index_offer.lua");
script!(APPEND = "index.lua", "index_append.lua");
script!(REPLACE = "index.lua", "index_replace.lua");
script!(REMOVE = "index.lua", "index_remove.lua");
script!(GET = "index.lua", "index_get.lua");
script!(RANGE = "index.lua", "index_range.lua");
script!(BETWEEN = "index.lua", "index_between.lua");
script!(AROUND = "index.lua", "index_around.lua");
script!(DROP = "index.lua", "index_drop.lua");

/// Beyond any index's length, and exact as a number in Lua.
const FURTHEST_RANK: u64 = 1 << 48;

/// The first rank, the index's length and weight, and the elements.
type StoredWindow = (u64, u64, u64, Vec<Vec<u8>>);

#[async_trait]
impl Indexes for RedisStore {
    async fn index_offer(&self, index: &str, entry: &Entry) -> Result<Ranked> {
        self.on_index(index, &OFFER, (&entry.member, element::encode(entry)), ranked).await
    }

    async fn index_append_while(
        &self,
        index: &str,
        oldest: Option<u64>,
        member: &str,
        payload: &[u8],
    ) -> Result<bool> {
        let (element, _) = element::encode(&Entry::appended(0, member, payload));
        self.on_index(index, &APPEND, (member, element, 0, oldest), Ok).await
    }

    async fn index_move_last(&self, index: &str, member: &str, payload: &[u8]) -> Result<()> {
        let (element, _) = element::encode(&Entry::appended(0, member, payload));
        self.on_index(index, &APPEND, (member, element, 1), |_: bool| Ok(())).await
    }

    async fn index_replace(&self, index: &str, entries: &[Entry]) -> Result<()> {
        let pairs: Vec<_> = entries.iter().map(|e| (&e.member, element::encode(e).0)).collect();
        self.on_index(index, &REPLACE, pairs, Ok).await
    }

    async fn index_remove_many(&self, index: &str, members: &[&str]) -> Result<()> {
        self.on_index(index, &REMOVE, members, Ok).await
    }

    async fn index_get_many(&self, index: &str, members: &[&str]) -> Result<Vec<Option<Ranked>>> {
        let each = |found: Vec<Option<_>>| {
            found.into_iter().map(|found| found.map(ranked).transpose()).collect()
        };
        self.on_index(index, &GET, members, each).await
    }

    async fn index_range(&self, index: &str, offset: u64, limit: u32) -> Result<Window> {
        self.on_index(index, &RANGE, (offset.min(FURTHEST_RANK), limit), window).await
    }

    async fn index_between(
        &self,
        index: &str,
        keys: Range<&[u8]>,
        offset: u64,
        limit: u32,
    ) -> Result<Slice> {
        let args =
            (element::key(keys.start), element::key(keys.end), offset.min(FURTHEST_RANK), limit);
        let decode = |(len, elements): (u64, Vec<Vec<u8>>)| {
            let entries = elements.iter().map(|element| entry(element));
            Ok(Slice { entries: entries.collect::<RedisResult<_>>()?, len })
        };
        self.on_index(index, &BETWEEN, args, decode).await
    }

    async fn index_around(&self, index: &str, member: &str, reach: u32) -> Result<Option<Window>> {
        let decode = |found: Option<_>| found.map(window).transpose();
        self.on_index(index, &AROUND, (member, reach), decode).await
    }

    async fn index_scan(
        &self,
        index: &str,
        from: Option<&Cursor>,
        limit: usize,
    ) -> Result<Page<Entry>> {
        let from = from.map_or("0", |cursor| &cursor.0);
        let count = limit.clamp(1, i32::MAX as usize);
        let command =
            cmd("HSCAN").arg((self.keys.item("members", index), from, "COUNT", count)).take();
        let scan = |redis: Connection| async move {
            let (next, pairs): (String, Vec<(String, Vec<u8>)>) = redis.query(&command).await?;
            let items = pairs.iter().map(|(_, element)| entry(element));
            let items = items.collect::<RedisResult<_>>()?;
            Ok(Page { items, next: (next != "0").then_some(Cursor(next)) })
        };
        self.link.call(scan).await
    }

    async fn index_names(&self) -> Result<Vec<String>> {
        let commands = self
            .keys
            .all_shards()
            .map(|shard| cmd("HKEYS").arg(self.keys.listing(shard, "indexes")).take());
        let shards: Vec<Vec<String>> =
            self.link.call(|redis| async move { redis.query_all(commands).await }).await?;
        let mut names = shards.concat();
        names.sort_unstable();
        Ok(names)
    }

    async fn index_drop(&self, index: &str) -> Result<()> {
        self.on_index(index, &DROP, None::<u8>, Ok).await
    }
}

impl RedisStore {
    async fn on_index<Reply: FromRedisValue, T>(
        &self,
        index: &str,
        script: &Script,
        args: impl ToRedisArgs,
        decode: impl FnOnce(Reply) -> RedisResult<T>,
    ) -> Result<T> {
        let reads =
            [&GET, &RANGE, &BETWEEN, &AROUND].iter().any(|&read| std::ptr::eq(&**read, script));
        let keys = [
            self.keys.item("order", index),
            self.keys.item("members", index),
            self.keys.listing(self.keys.shard(index), "indexes"),
        ];
        let run = |redis: Connection| async move {
            decode(redis.eval(script, &keys, (index, args)).await?)
        };
        if reads { self.link.call(run).await } else { self.link.write(run).await }
    }
}

fn entry(element: &[u8]) -> RedisResult<Entry> {
    element::decode(element).ok_or_else(malformed)
}

fn ranked((rank, element): (u64, Vec<u8>)) -> RedisResult<Ranked> {
    Ok(Ranked { rank, entry: entry(&element)? })
}

fn window((first, len, weight, elements): StoredWindow) -> RedisResult<Window> {
    let entries = elements.iter().map(|element| entry(element)).collect::<RedisResult<_>>()?;
    Ok(Window::new(first, entries, Totals { len, weight }))
}
