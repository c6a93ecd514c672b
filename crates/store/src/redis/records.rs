//! Records as strings, with sorted sets of their names for listing and for expiring them.

use std::time::Duration;

use async_trait::async_trait;
use redis::{RedisResult, cmd};

use super::{
    RedisStore,
    connection::{Connection, ask_groups, malformed, script},
    keys::{hex, take_field},
};
use crate::{
    Cursor, Page, Put, Record, Records, Result, Version, Versioned, Written,
    clock::SHORT_LIFE_MILLIS,
    record::{TAKER_MILLIS, ttl_millis},
};

script!(GET = "record.lua", "record_get.lua");
script!(PUT = "record.lua", "record_put.lua");
script!(DELETE = "record.lua", "record_delete.lua");
script!(TAKE = "record_take.lua");

/// A value, if any, and when it expires.
type Stored = (Option<Vec<u8>>, Option<f64>);

#[async_trait]
impl Records for RedisStore {
    async fn get_many(&self, kind: &str, ids: &[&str]) -> Result<Vec<Option<Record>>> {
        let names: Vec<_> = ids.iter().map(|id| name(kind, id)).collect();
        self.link.call(|redis| async move { self.fetch(&redis, &names).await }).await
    }

    async fn values(&self, kind: &str, ids: &[&str]) -> Result<Vec<Option<Versioned>>> {
        let names = &Vec::from_iter(ids.iter().map(|id| name(kind, id)));
        let groups = &self.keys.groups(names.iter().map(String::as_str));
        let read = |redis: Connection| async move {
            let redis = &redis;
            let stored = ask_groups::<Option<Vec<u8>>, _>(groups, |group| async move {
                let keys =
                    Vec::from_iter(group.iter().map(|&i| self.keys.item("record", &names[i])));
                match &keys[..] {
                    [key] => Ok(vec![redis.query(cmd("GET").arg(key)).await?]),
                    keys => get_each(redis, keys).await,
                }
            });
            stored.await?.into_iter().map(|stored| stored.map(versioned).transpose()).collect()
        };
        self.link.call(read).await
    }

    async fn put(&self, kind: &str, id: &str, put: Put<'_>) -> Result<Written> {
        let name = name(kind, id);
        let expected = put.expected.map_or_else(String::new, |version| hex(version.bits()));
        let stored = [hex(put.version.bits()).as_bytes(), put.value].concat();
        let ttl = put.ttl.map(ttl_millis);
        // Redis would expire anything at once if its clock jumped, so it is given only what is passing.
        let short = ttl.filter(|ttl| *ttl < SHORT_LIFE_MILLIS).unwrap_or(0);
        let ends = ttl.map_or(0, |ttl| self.expiry.end_of(ttl));
        let args = (&name, expected, stored, ends, short, put.is_ttl_fresh && short == 0);
        let keys = self.record_keys(&name);
        self.link
            .write(|redis| async move {
                written(redis.eval(&PUT, &keys, args).await?, self.expiry.now())
            })
            .await
    }

    async fn delete(&self, kind: &str, id: &str, expected: Version) -> Result<Written> {
        let name = name(kind, id);
        let (keys, args) = (self.record_keys(&name), (&name, hex(expected.bits())));
        self.link
            .write(|redis| async move {
                written(redis.eval(&DELETE, &keys, args).await?, self.expiry.now())
            })
            .await
    }

    async fn take(&self, kind: &str, id: &str, expected: Version, taker: Version) -> Result<bool> {
        let (name, taker) = (name(kind, id), hex(taker.bits()));
        let receipt = format!("{}:{taker}", self.keys.item("taken", &name));
        let keys = [&self.record_keys(&name)[..], &[receipt]].concat();
        let args = (&name, hex(expected.bits()), taker, TAKER_MILLIS);
        self.link.write(|redis| async move { redis.eval(&TAKE, &keys, args).await }).await
    }

    async fn list(
        &self,
        kind: &str,
        from: Option<&Cursor>,
        limit: usize,
    ) -> Result<Page<(String, Record)>> {
        let id_start = name(kind, "").len();
        let id = |name: &str| name[id_start..].to_owned();
        let listing = |redis| async move {
            let (names, next) = self.names(&redis, kind, from, limit.max(1)).await?;
            let records = self.fetch(&redis, &names).await?;
            let items = names.iter().zip(records).filter_map(|(name, r)| Some((id(name), r?)));
            Ok(Page { items: items.collect(), next: next.map(|name| Cursor(id(&name))) })
        };
        self.link.call(listing).await
    }

    async fn ids(&self, kind: &str, from: Option<&Cursor>, limit: usize) -> Result<Page<String>> {
        let id_start = name(kind, "").len();
        let id = |name: String| name[id_start..].to_owned();
        let names = |redis| async move { self.names(&redis, kind, from, limit.max(1)).await };
        let (names, next) = self.link.call(names).await?;
        Ok(Page { items: names.into_iter().map(id).collect(), next: next.map(id).map(Cursor) })
    }

    async fn kinds(&self) -> Result<Vec<String>> {
        let (mut kinds, mut low) = (Vec::new(), "-".to_owned());
        loop {
            let commands = self.keys.all_shards().map(|shard| {
                let [names, _] = self.keys.record_listings(shard);
                cmd("ZRANGEBYLEX").arg((names, &low, "+", "LIMIT", 0, 1)).take()
            });
            let firsts = |redis: Connection| async move { redis.query_all(commands).await };
            let firsts: Vec<Vec<String>> = self.link.call(firsts).await?;
            let first = firsts.into_iter().flatten().min();
            let Some((kind, _)) = first.as_ref().and_then(|name| name.split_once(':')) else {
                kinds.sort_unstable();
                return Ok(kinds);
            };
            // A semicolon is the byte after a colon, so this is past every name of the kind.
            low = format!("[{kind};");
            kinds.push(kind.replace("%3A", ":").replace("%25", "%"));
        }
    }

    async fn count(&self) -> Result<u64> {
        let commands = self
            .keys
            .all_shards()
            .map(|shard| cmd("ZCARD").arg(self.keys.listing(shard, "records")).take());
        let sizes = |redis: Connection| async move { redis.query_all::<u64>(commands).await };
        Ok(self.link.call(sizes).await?.iter().sum())
    }
}

impl RedisStore {
    fn record_keys(&self, name: &str) -> [String; 3] {
        let [names, expiry] = self.keys.record_listings(self.keys.shard(name));
        [self.keys.item("record", name), names, expiry]
    }

    async fn fetch(
        &self,
        redis: &Connection,
        names: &[String],
    ) -> RedisResult<Vec<Option<Record>>> {
        let groups = self.keys.groups(names.iter().map(String::as_str));
        let stored = ask_groups(&groups, |group| async move {
            let names: Vec<_> = group.iter().map(|&i| &names[i]).collect();
            let keys = names.iter().flat_map(|name| {
                [self.keys.item("record", name), self.keys.listing(self.keys.shard(name), "expiry")]
            });
            let keys: Vec<_> = keys.collect();
            redis.eval::<Vec<Stored>>(&GET, &keys, names).await
        });
        stored.await?.into_iter().map(|stored| record(stored, self.expiry.now())).collect()
    }

    /// The first names of a kind across all shards, and the name that follows them.
    async fn names(
        &self,
        redis: &Connection,
        kind: &str,
        from: Option<&Cursor>,
        limit: usize,
    ) -> RedisResult<(Vec<String>, Option<String>)> {
        // Twice a shard's fair share, so that a page is seldom cut short.
        let share = (limit / self.keys.shards as usize * 2 + 8).min(i32::MAX as usize);
        let low = format!("[{}", name(kind, from.map_or("", |cursor| &cursor.0)));
        let high = format!("({};", escape(kind));
        let commands = self.keys.all_shards().map(|shard| {
            let [names, _] = self.keys.record_listings(shard);
            cmd("ZRANGEBYLEX").arg((names, &low, &high, "LIMIT", 0, share)).take()
        });
        let shards: Vec<Vec<String>> = redis.query_all(commands).await?;
        // A shard that filled its share may have more, so nothing beyond its last name is sure.
        let unsure = shards.iter().filter_map(|names| names.get(share - 1)).min().cloned();
        let mut names: Vec<_> = shards.into_iter().flatten().collect();
        names.retain(|name| unsure.as_ref().is_none_or(|unsure| name < unsure));
        names.sort_unstable();
        let next = names.get(limit).cloned().or(unsure);
        names.truncate(limit);
        Ok((names, next))
    }
}

/// `MGET` gives a key of another type as absent, so those that seem to be are asked for again.
async fn get_each(redis: &Connection, keys: &[String]) -> RedisResult<Vec<Option<Vec<u8>>>> {
    let values: Vec<Option<Vec<u8>>> = redis.query(cmd("MGET").arg(keys)).await?;
    let absent = keys.iter().zip(&values).filter(|(_, value)| value.is_none());
    redis.query_all::<()>(absent.map(|(key, _)| cmd("STRLEN").arg(key).take())).await?;
    Ok(values)
}

fn name(kind: &str, id: &str) -> String {
    format!("{}:{id}", escape(kind))
}

/// A kind with no colon, so that a name's first colon always ends it.
fn escape(kind: &str) -> String {
    kind.replace('%', "%25").replace(':', "%3A")
}

fn record((stored, ends): Stored, now: u64) -> RedisResult<Option<Record>> {
    let Some(stored) = stored else { return Ok(None) };
    let Versioned { version, value } = versioned(stored)?;
    let ttl = ends.map(|ends| Duration::from_millis((ends as u64).saturating_sub(now)));
    Ok(Some(Record { version, value, ttl }))
}

fn versioned(stored: Vec<u8>) -> RedisResult<Versioned> {
    let mut value = &stored[..];
    let version = Version::from_bits(take_field(&mut value, 16).ok_or_else(malformed)?);
    Ok(Versioned { version, value: value.to_vec() })
}

fn written(conflict: Option<Stored>, now: u64) -> RedisResult<Written> {
    conflict.map_or(Ok(Written::Done), |stored| record(stored, now).map(Written::Conflict))
}
