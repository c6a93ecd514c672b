//! Expiring records by the expiry clock, which each node runs against Redis's clock.
//!
//! A node starts from the reading that another last stored, and from then on trusts only its own.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicI64, Ordering::Relaxed},
    },
    time::Duration,
};

use redis::{RedisResult, cmd};

use super::{
    connection::{Connection, malformed, script},
    keys::{Keys, Shard},
    link::Link,
};
use crate::{
    Clocks, Result,
    clock::{ExpiryClock, Reading, SHORT_LIFE_MILLIS, system_millis},
};

script!(SWEEP = "record_sweep.lua");
script!(PERSIST = "record_persist.lua");

/// Redis itself expires what is short-lived, so the rest can wait this long.
const SWEEP_INTERVAL: Duration = Duration::from_secs(30);

/// How many records one script handles, so that Redis is held for about a millisecond.
const BATCH: usize = 256;

pub(super) struct Expiry {
    link: Arc<Link>,
    keys: Keys,
    clock: Mutex<ExpiryClock>,
    /// How far Redis's clock was ahead of this machine's, when it was last read.
    offset: AtomicI64,
}

impl Expiry {
    pub(super) async fn load(link: Arc<Link>, keys: Keys) -> Result<Self> {
        let key = keys.clock();
        let read = |redis: Connection| async move {
            let stored: Option<String> = redis.query(cmd("GET").arg(key)).await?;
            let stored = stored.map(|text| parse(&text).ok_or_else(malformed)).transpose()?;
            Ok((stored, time(&redis).await?))
        };
        let (stored, now) = link.call(read).await?;
        let clock = Mutex::new(ExpiryClock::resume(stored.unwrap_or(Reading::at(now))));
        let expiry = Self { link, keys, clock, offset: offset(now).into() };
        if stored.is_none() {
            expiry.take_over_from_redis().await?;
            // A full Redis refuses it, and can still be read.
            let _ = expiry.tick().await;
        }
        Ok(expiry)
    }

    pub(super) fn now(&self) -> u64 {
        self.clock().now()
    }

    /// When a life that begins now ends. After downtime the expiry clock is behind, and will leap.
    pub(super) fn end_of(&self, ttl_millis: u64) -> u64 {
        let on_redis = system_millis().saturating_add_signed(self.offset.load(Relaxed));
        on_redis.max(self.now()) + ttl_millis
    }

    pub(super) async fn clocks(&self) -> Result<Clocks> {
        let theirs = self.link.call(|redis| async move { time(&redis).await }).await?;
        let ours = system_millis();
        Ok(Clocks {
            ahead_millis: ours.cast_signed() - theirs.cast_signed(),
            unconfirmed: Duration::from_millis(ours.saturating_sub(self.now())),
        })
    }

    /// Deletes expired records, now and then, for ever. After an error the next round does the work.
    pub(super) async fn keep_sweeping(self: Arc<Self>) {
        let mut shards: Vec<_> = self.keys.all_shards().collect();
        loop {
            for shard in shards {
                while self.sweep(shard).await == Ok(BATCH) {}
            }
            tokio::time::sleep(SWEEP_INTERVAL).await;
            let _ = self.tick().await;
            // A full Redis refuses to count, and needs sweeping most of all.
            shards = self.next_shards().await.unwrap_or_else(|_| self.keys.all_shards().collect());
        }
    }

    /// This node's share of a round. The nodes take the shards in turn.
    async fn next_shards(&self) -> Result<Vec<Shard>> {
        let (keys, all) = (&self.keys, u64::from(self.keys.shards));
        let take = |redis: Connection| async move {
            let nodes: u64 = redis.query(cmd("HLEN").arg(keys.leases())).await?;
            let share = all.div_ceil(nodes.max(1));
            let end: u64 = redis.query(cmd("INCRBY").arg((keys.swept(), share))).await?;
            Ok((end.saturating_sub(share)..end).map(|turn| Shard((turn % all) as u32)).collect())
        };
        self.link.call(take).await
    }

    /// Compares the clock with Redis's, and stores the reading.
    async fn tick(&self) -> Result<()> {
        let tick = |redis: Connection| async move {
            let system = time(&redis).await?;
            self.offset.store(offset(system), Relaxed);
            let Reading { now, lead, watched } = self.clock().observe(system);
            redis
                .query(cmd("SET").arg(self.keys.clock()).arg(format!("{now} {lead} {watched}")))
                .await
        };
        self.link.call(tick).await
    }

    async fn sweep(&self, shard: Shard) -> Result<usize> {
        let (listings, now) = (self.keys.record_listings(shard), self.now());
        let sweep = |redis: Connection| async move {
            let due =
                cmd("ZRANGEBYSCORE").arg((&listings[1], "-inf", now, "LIMIT", 0, BATCH)).take();
            let names: Vec<String> = redis.query(&due).await?;
            if !names.is_empty() {
                let records = names.iter().map(|name| self.keys.item("record", name));
                let keys: Vec<_> = listings.into_iter().chain(records).collect();
                redis.eval::<()>(&SWEEP, &keys, (now, &names)).await?;
            }
            Ok(names.len())
        };
        self.link.call(sweep).await
    }

    /// The versions that stored no clock left every record for Redis to expire.
    async fn take_over_from_redis(&self) -> Result<()> {
        for shard in self.keys.all_shards() {
            let ([_, expiry], mut cursor) = (self.keys.record_listings(shard), 0);
            loop {
                let scan = cmd("ZSCAN").arg((&expiry, cursor, "COUNT", BATCH)).take();
                let page = |redis: Connection| async move {
                    let (next, names): (u64, Vec<(String, String)>) = redis.query(&scan).await?;
                    let keys: Vec<_> =
                        names.iter().map(|(name, _)| self.keys.item("record", name)).collect();
                    if !keys.is_empty() {
                        redis.eval::<()>(&PERSIST, &keys, SHORT_LIFE_MILLIS).await?;
                    }
                    Ok(next)
                };
                cursor = self.link.call(page).await?;
                if cursor == 0 {
                    break;
                }
            }
        }
        Ok(())
    }

    fn clock(&self) -> MutexGuard<'_, ExpiryClock> {
        self.clock.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn time(redis: &Connection) -> RedisResult<u64> {
    let (seconds, micros): (u64, u64) = redis.query(&cmd("TIME")).await?;
    Ok(seconds * 1000 + micros / 1000)
}

fn offset(on_redis: u64) -> i64 {
    on_redis.cast_signed() - system_millis().cast_signed()
}

fn parse(stored: &str) -> Option<Reading> {
    let mut numbers = stored.split(' ').map(|number| number.parse().ok());
    Some(Reading { now: numbers.next()??, lead: numbers.next()??, watched: numbers.next()?? })
}
