//! What Redis says of its own settings. It is all read from `INFO`, because hosted services
//! often forbid `CONFIG`.

use std::{collections::BTreeSet, io};

use redis::{InfoDict, RedisResult, cmd};

use super::connection::Connection;

/// Refuses a server that needs another URL scheme.
pub(super) async fn check_mode(server: &Connection) -> RedisResult<()> {
    let info: InfoDict = server.query(cmd("INFO").arg("server")).await?;
    let mode: Option<String> = info.get("redis_mode").or_else(|| info.get("server_mode"));
    match mode.as_deref() {
        Some(mode @ ("cluster" | "sentinel")) => {
            let advice = format!("it runs in {mode} mode, so start the URL with redis+{mode}://");
            Err(io::Error::other(advice).into())
        }
        _ => Ok(()),
    }
}

pub(super) async fn warnings(redis: Connection) -> RedisResult<Vec<String>> {
    let servers: Vec<InfoDict> = match redis {
        Connection::Single(_) => vec![redis.query(&cmd("INFO")).await?],
        Connection::Cluster(_) => {
            let by_master: Vec<(String, InfoDict)> = redis.query(&cmd("INFO")).await?;
            by_master.into_iter().map(|(_, info)| info).collect()
        }
    };
    let distinct: BTreeSet<String> = servers.iter().flat_map(warnings_of).collect();
    Ok(distinct.into_iter().collect())
}

fn warnings_of(info: &InfoDict) -> Vec<String> {
    let mut warnings = Vec::new();
    let limited = info.get::<u64>("maxmemory") != Some(0);
    let policy = info.get::<String>("maxmemory_policy");
    if let Some(policy) = policy.filter(|policy| limited && policy != "noeviction") {
        warnings.push(format!(
            "Redis has maxmemory-policy {}, so when it is full it may delete live races and \
             players: set maxmemory-policy noeviction",
            policy.escape_debug()
        ));
    }
    if info.get::<u8>("aof_enabled") == Some(0) {
        warnings.push(
            "Redis has no append-only file, so when it restarts it loses everything since its \
             last snapshot, if any: set appendonly yes"
                .to_owned(),
        );
    }
    warnings
}
