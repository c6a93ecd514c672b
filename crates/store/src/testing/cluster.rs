//! A throw-away Redis Cluster.

use super::{RedisServer, addresses};

const MASTERS: usize = 3;
const SLOTS: usize = 16_384;

/// Three masters that share the slots, with no replicas.
#[derive(Debug)]
pub struct RedisCluster {
    pub masters: Vec<RedisServer>,
}

impl RedisCluster {
    /// Starts the masters and waits until each says that the cluster works.
    pub async fn start() -> Self {
        let mut masters: Vec<RedisServer> = Vec::new();
        for i in 0..MASTERS {
            let master = RedisServer::start_with("cluster-enabled yes").await;
            let slots = i * SLOTS / MASTERS..(i + 1) * SLOTS / MASTERS;
            let slots: Vec<_> = slots.map(|slot| slot.to_string()).collect();
            let words = ["CLUSTER", "ADDSLOTS"].into_iter().chain(slots.iter().map(String::as_str));
            master.command::<()>(&words.collect::<Vec<_>>()).await;
            master.command::<()>(&["CLUSTER", "SET-CONFIG-EPOCH", &(i + 1).to_string()]).await;
            for other in &masters {
                let port = other.address().port().to_string();
                master.command::<()>(&["CLUSTER", "MEET", "127.0.0.1", &port]).await;
            }
            masters.push(master);
        }
        for master in &masters {
            master.until_it_says(&["CLUSTER", "INFO"], "cluster_state:ok").await;
        }
        Self { masters }
    }

    pub fn url(&self) -> String {
        format!("redis+cluster://{}", addresses(&self.masters))
    }
}
