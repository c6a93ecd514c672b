//! What Redis says of its own settings. Hosted services often forbid `CONFIG`, and some `INFO` too.

use std::{
    collections::{BTreeSet, HashMap},
    io,
};

use redis::{FromRedisValue, InfoDict, RedisResult, Value, cmd};

use super::{
    connection::{Connection, if_allowed},
    durability::has_no_append_only_file,
};

const FORGETS: &str = "Redis has no append-only file, so a restart loses players and results: run \
                       `redis-cli config set appendonly yes`, and put `appendonly yes` in its redis.conf";

/// Refuses a server that needs another URL scheme.
pub(super) async fn check_mode(server: &Connection) -> RedisResult<()> {
    let mut facts: HashMap<String, Value> = server.query(&cmd("HELLO")).await?;
    match facts.remove("mode").and_then(|mode| String::from_redis_value(mode).ok()).as_deref() {
        Some(mode @ ("cluster" | "sentinel")) => {
            let advice = format!("it runs in {mode} mode, so start the URL with redis+{mode}://");
            Err(io::Error::other(advice).into())
        }
        _ => Ok(()),
    }
}

pub(super) async fn warnings(redis: Connection) -> RedisResult<Vec<String>> {
    let servers: RedisResult<Vec<InfoDict>> = match redis {
        Connection::Single(_) => redis.query(&cmd("INFO")).await.map(|info| vec![info]),
        Connection::Cluster(_) => {
            let by_master = redis.query::<Vec<(String, InfoDict)>>(&cmd("INFO")).await;
            by_master.map(|masters| masters.into_iter().map(|(_, info)| info).collect())
        }
    };
    let Some(servers) = if_allowed(servers)? else {
        return Ok(warnings_without_info(&redis).await);
    };
    let distinct: BTreeSet<String> = servers.iter().flat_map(warnings_of).collect();
    Ok(distinct.into_iter().collect())
}

/// From Redis 7.2, asking for a sync shows whether there is a file to sync.
async fn warnings_without_info(redis: &Connection) -> Vec<String> {
    tracing::warn!(
        "this Redis user may not run INFO: grant it +info, or see for yourself that Redis has \
         `appendonly yes` and `maxmemory-policy noeviction`"
    );
    let synced = redis.query::<Value>(cmd("WAITAOF").arg((1, 0, 1))).await;
    synced.err().filter(has_no_append_only_file).map(|_| FORGETS.to_owned()).into_iter().collect()
}

fn warnings_of(info: &InfoDict) -> Vec<String> {
    let mut warnings = Vec::new();
    let limited = info.get::<u64>("maxmemory") != Some(0);
    let policy = info.get::<String>("maxmemory_policy");
    if let Some(policy) = policy.filter(|policy| limited && policy != "noeviction") {
        warnings.push(format!(
            "Redis has maxmemory-policy {}, so when it is full it deletes players and races: run \
             `redis-cli config set maxmemory-policy noeviction`, and put that setting in its redis.conf",
            policy.escape_debug()
        ));
    }
    if info.get::<u8>("aof_enabled") == Some(0) {
        warnings.push(FORGETS.to_owned());
    }
    warnings
}
