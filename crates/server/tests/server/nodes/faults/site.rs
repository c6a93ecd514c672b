//! Real nodes behind HAProxy, and the Redis that they share.

use std::collections::BTreeMap;

use decant_store::testing::RedisCluster;
use futures::future::join_all;

use crate::nodes::balancer::Balancer;
use decant_testing::{Port, Process, RedisServer, eventually, get};

const CONFIG: &str = "[race]\ncountdown = \"1s\"\ngrace = \"15s\"";

pub(super) const LINK_BYTES: &str = "decant_link_sent_bytes_total";

#[derive(Clone, Copy, Debug)]
pub(super) enum Redis {
    Single,
    /// Of three masters.
    Cluster,
}

pub(super) struct Site {
    pub balancer: Balancer,
    pub nodes: Vec<Process>,
    pub masters: Vec<RedisServer>,
    metrics: Vec<Port>,
}

impl Site {
    pub(super) async fn start(nodes: usize, redis: Redis, appendfsync: &str) -> Self {
        let (url, masters) = match redis {
            Redis::Single => {
                let server = RedisServer::start().await;
                (server.url(), vec![server])
            }
            Redis::Cluster => {
                let cluster = RedisCluster::start().await;
                (cluster.url(), cluster.masters)
            }
        };
        for master in &masters {
            master.command::<()>(&["CONFIG", "SET", "appendfsync", appendfsync]).await;
            master.command::<()>(&["CONFIG", "REWRITE"]).await;
        }
        let metrics: Vec<_> = (0..nodes).map(|_| Port::reserve()).collect();
        let start = async |port: &Port| {
            let config = format!("{CONFIG}\n[metrics]\nlisten = \"{}\"", port.address());
            Process::start(&["--redis", &url], &config).await
        };
        let nodes = join_all(metrics.iter().map(start)).await;
        let balancer = Balancer::start(nodes.iter().map(|node| node.address));
        let ready = async || (get(balancer.address, "/readyz").await.status == 200).then_some(());
        eventually("the balancer serves", ready).await;
        Self { balancer, nodes, masters, metrics }
    }

    /// The numbers in Redis's `INFO`, summed over its masters, and [`LINK_BYTES`] over the nodes.
    pub(super) async fn counters(&self) -> BTreeMap<String, f64> {
        let mut sums = BTreeMap::new();
        let mut add = |name: &str, value: &str| {
            if let Ok(value) = value.parse::<f64>() {
                *sums.entry(name.to_owned()).or_default() += value;
            }
        };
        for master in &self.masters {
            let info: String = master.command(&["INFO", "everything"]).await;
            for (name, value) in info.lines().filter_map(|line| line.split_once(':')) {
                add(name, value.trim_start_matches("calls=").split(',').next().unwrap());
            }
        }
        for port in &self.metrics {
            let metrics = get(port.address(), "/metrics").await.body;
            let sent = metrics.lines().find_map(|line| line.strip_prefix(LINK_BYTES)).unwrap();
            add(LINK_BYTES, sent.trim());
        }
        sums
    }
}
