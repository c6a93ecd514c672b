//! A throw-away master and replica, watched by Sentinels.

use std::collections::HashMap;

use super::{RedisServer, addresses, eventually};

/// A master, a replica and three Sentinels, which fail over a second after the master dies.
#[derive(Debug)]
pub struct RedisSentinel {
    /// The master at the start.
    pub master: RedisServer,
    pub replica: RedisServer,
    pub sentinels: Vec<RedisServer>,
}

impl RedisSentinel {
    /// Starts them all and waits until a failover could succeed.
    pub async fn start() -> Self {
        let master = RedisServer::start_with("repl-diskless-sync-delay 0").await;
        let port = master.address().port();
        let replica = RedisServer::start_with(&format!("replicaof 127.0.0.1 {port}")).await;
        replica.until_it_says(&["INFO", "replication"], "master_link_status:up").await;

        let config = format!(
            "sentinel monitor main 127.0.0.1 {port} 2\n\
             sentinel down-after-milliseconds main 1000\n\
             sentinel failover-timeout main 3000"
        );
        let mut sentinels = Vec::new();
        for _ in 0..3 {
            sentinels.push(RedisServer::launch(&config, true).await);
        }
        for sentinel in &sentinels {
            sentinel.until_it_says(&["INFO", "sentinel"], "slaves=1,sentinels=3").await;
            eventually("Sentinel has heard from the replica", async || {
                let replicas: Vec<HashMap<String, String>> =
                    sentinel.command(&["SENTINEL", "REPLICAS", "main"]).await;
                replicas.iter().any(|facts| facts["master-link-status"] == "ok").then_some(())
            })
            .await;
        }
        Self { master, replica, sentinels }
    }

    pub fn url(&self) -> String {
        format!("redis+sentinel://{}/main", addresses(&self.sentinels))
    }
}
