//! Waiting until writes have reached Redis's replicas, or its disk.
//!
//! `WAIT` and `WAITAOF` hold up their connection, and cover the writes up to its own last one. So
//! each has a connection to itself, on which it first writes a marker to every master.

use std::{
    collections::BTreeMap,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use futures::future::try_join_all;
use redis::{ErrorKind, InfoDict, RedisResult, Value, cmd};
use tokio::time::Instant;

use super::{
    barrier::Barrier,
    connection::{Connection, if_allowed},
    keys::Keys,
};

/// A caller may sit through one wait and then its own, within the deadline.
const REPLICA_MILLIS: u64 = 700;
/// More than the second between Redis's own syncs.
const DISK_MILLIS: u64 = 1_500;

/// Without `INFO`, replicas are counted by how many answer within this time.
const ROLL_CALL_MILLIS: u64 = 100;
/// One that stops answering may only be slow, so it is waited for this much longer.
const SILENCE: Duration = Duration::from_secs(10);

/// Without `CONFIG`, a Redis that lets this many waits go by and has never synced is taken to have
/// `appendfsync no`.
const MOST_MISSES: u32 = 3;

#[derive(Clone)]
struct Master {
    /// A key that it holds.
    marker: String,
    replicas: u64,
    counted: Instant,
}

pub(super) struct Waits {
    keys: Keys,
    masters: Mutex<Vec<Master>>,
    /// A cluster's map of slots when its masters were last told apart, and a marker for each.
    mapped: Mutex<(Value, Vec<String>)>,
    replicas: (Connection, Barrier),
    disk: (Connection, Barrier),
    /// Its own, because a roll call also holds up its connection.
    survey: Connection,
    known_to_sync: AtomicBool,
    misses: AtomicU32,
}

impl Waits {
    pub(super) async fn new(
        keys: Keys,
        [replicas, disk, survey]: [Connection; 3],
    ) -> RedisResult<Self> {
        let key = keys.layout();
        let policy = cmd("CONFIG").arg(("GET", "appendfsync")).take();
        let policy = if_allowed(survey.query_at::<Vec<String>>(&key, &policy).await)?;
        let policy = policy.and_then(|mut pair| pair.pop());
        let never = policy.as_deref() == Some("no");
        let waits = Self {
            keys,
            masters: Mutex::default(),
            mapped: Mutex::new((Value::Nil, Vec::new())),
            replicas: (replicas, Barrier::new()),
            disk: (disk, Barrier::new()),
            survey,
            known_to_sync: AtomicBool::new(policy.is_some() && !never),
            misses: AtomicU32::new(if never { MOST_MISSES } else { 0 }),
        };
        waits.survey().await.map(|()| waits)
    }

    /// Finds the masters, and counts the replicas of each.
    pub(super) async fn survey(&self) -> RedisResult<()> {
        let earlier = self.masters();
        let count = async |marker: String| {
            let earlier = earlier.iter().find(|master| master.marker == marker);
            let info = cmd("INFO").arg("replication").take();
            let replicas = match if_allowed(self.survey.query_at(&marker, &info).await)? {
                Some(info) => online(&info),
                None => {
                    let call = cmd("WAIT").arg((i32::MAX, ROLL_CALL_MILLIS)).take();
                    let answered =
                        if_allowed(self.survey.query_at(&marker, &call).await)?.unwrap_or(0);
                    match earlier
                        .filter(|old| old.replicas > answered && old.counted.elapsed() < SILENCE)
                    {
                        Some(earlier) => return RedisResult::Ok(earlier.clone()),
                        None => answered,
                    }
                }
            };
            Ok(Master { marker, replicas, counted: Instant::now() })
        };
        let masters = try_join_all(self.markers().await?.into_iter().map(&count)).await?;
        *self.masters.lock().unwrap_or_else(PoisonError::into_inner) = masters;
        Ok(())
    }

    /// Waits until every replica has all that has been written so far.
    pub(super) async fn replicated(&self) -> RedisResult<()> {
        let (redis, barrier) = &self.replicas;
        let masters = self.masters();
        if masters.iter().all(|master| master.replicas == 0) {
            return Ok(());
        }
        let waits = masters.iter().filter(|master| master.replicas > 0).map(|master| async move {
            mark(redis, master).await?;
            let wait = cmd("WAIT").arg((master.replicas, REPLICA_MILLIS)).take();
            if redis.query_at::<u64>(&master.marker, &wait).await? < master.replicas {
                return Err((ErrorKind::Client, "a replica isn't keeping up").into());
            }
            RedisResult::Ok(())
        });
        let all = try_join_all(waits.collect::<Vec<_>>());
        barrier.pass(async { all.await.map(drop) }).await
    }

    /// Waits until all that has been written so far is on the masters' disks, if they can tell.
    pub(super) async fn synced(&self) -> RedisResult<()> {
        self.disk.1.pass(self.wait_for_disks()).await
    }

    async fn wait_for_disks(&self) -> RedisResult<()> {
        if self.misses.load(Relaxed) >= MOST_MISSES {
            return Ok(());
        }
        let (redis, masters) = (&self.disk.0, self.masters());
        let waits = masters.iter().map(|master| async move {
            mark(redis, master).await?;
            let wait = cmd("WAITAOF").arg((1, 0, DISK_MILLIS)).take();
            match redis.query_at::<(u64, u64)>(&master.marker, &wait).await {
                Err(error) if has_no_append_only_file(&error) => Ok(None),
                reply => Ok(if_allowed(reply)?.map(|(synced, _)| synced > 0)),
            }
        });
        let answers: RedisResult<Vec<Option<bool>>> = try_join_all(waits.collect::<Vec<_>>()).await;
        let answers = answers?;
        if answers.contains(&Some(false)) {
            if !self.known_to_sync.load(Relaxed) {
                self.misses.fetch_add(1, Relaxed);
            }
            return Err((ErrorKind::Client, "its disk isn't keeping up").into());
        } else if answers.contains(&Some(true)) {
            self.known_to_sync.store(true, Relaxed);
        } else {
            self.misses.store(MOST_MISSES, Relaxed);
        }
        Ok(())
    }

    /// One key on each master.
    async fn markers(&self) -> RedisResult<Vec<String>> {
        let mut markers = self.keys.all_shards().map(|shard| self.keys.listing(shard, "marker"));
        if let Connection::Single(_) = self.survey {
            return Ok(markers.next().into_iter().collect());
        }
        let slots: Value =
            self.survey.query_at(&self.keys.layout(), cmd("CLUSTER").arg("SLOTS")).await?;
        let mapped = || self.mapped.lock().unwrap_or_else(PoisonError::into_inner);
        if mapped().0 == slots {
            return Ok(mapped().1.clone());
        }
        let ask = |marker: String| async move {
            let id: String = self.survey.query_at(&marker, cmd("CLUSTER").arg("MYID")).await?;
            RedisResult::Ok((id, marker))
        };
        let by_master: BTreeMap<_, _> = try_join_all(markers.map(ask)).await?.into_iter().collect();
        let markers: Vec<_> = by_master.into_values().collect();
        *mapped() = (slots, markers.clone());
        Ok(markers)
    }

    fn masters(&self) -> Vec<Master> {
        self.masters.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

pub(super) fn has_no_append_only_file(error: &redis::RedisError) -> bool {
    error.detail().is_some_and(|why| why.contains("appendonly is disabled"))
}

async fn mark(redis: &Connection, master: &Master) -> RedisResult<()> {
    match redis.query(cmd("SET").arg((&master.marker, "", "PX", 60_000))).await {
        // A full Redis takes only deletions, which must go on so as to make room.
        Err(error) if error.code() == Some("OOM") => Ok(()),
        marked => marked,
    }
}

/// One that is still taking its first copy can't be promoted, and would hold everything up.
fn online(info: &InfoDict) -> u64 {
    let replicas = (0..).map_while(|number| info.get::<String>(&format!("slave{number}")));
    replicas.filter(|replica| replica.contains("state=online")).count() as u64
}
