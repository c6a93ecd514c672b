//! A running server: a node behind a listener.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use decant_game::entropy::Entropy;
use decant_store::{Durability, RedisStore, SqliteStore, Store};
use tokio::net::TcpListener;
use tokio_util::task::TaskTracker;

use crate::backup;
use crate::clock::Clock;
use crate::config::{self, Config};
use crate::data::Data;
use crate::data::secret::Secret;
use crate::guard::Guard;
use crate::http::{self, App};
use crate::net::listener;
use crate::net::relay::Relay;
use crate::node::{Node, Parts, Workers};
use crate::progress::{janitor, ratings};
use crate::serve;

/// How long a stopping server waits for its clients to take their close frames.
const FAREWELL: Duration = Duration::from_millis(1500);

/// A server that is taking connections.
#[derive(Debug)]
pub struct Server {
    pub node: Arc<Node>,
    pub address: SocketAddr,
    sockets: TaskTracker,
}

/// Opens the store that the settings name, to write to it.
pub async fn open_store(settings: &config::Store) -> anyhow::Result<Arc<dyn Store>> {
    let durability = if settings.sync { Durability::Synced } else { Durability::Unsynced };
    let store: Arc<dyn Store> = match &settings.redis {
        Some(url) => Arc::new(RedisStore::connect_with(url, durability).await?),
        None => {
            let folder = settings.data_dir.clone();
            let open = move || SqliteStore::open_with(&folder, durability);
            Arc::new(tokio::task::spawn_blocking(open).await??)
        }
    };
    let risks = store.warnings().await?;
    anyhow::ensure!(
        risks.is_empty() || settings.accept_redis_data_loss,
        "{}. To run on {} as it is, set store.accept_redis_data_loss = true",
        risks.join(". "),
        settings.place()
    );
    for risk in risks {
        tracing::warn!("{risk}");
    }
    Ok(store)
}

impl Server {
    pub async fn start(
        listener: TcpListener,
        config: Config,
        store: Arc<dyn Store>,
        clock: Clock,
    ) -> anyhow::Result<Self> {
        let address = listener.local_addr()?;
        let scrapes = config.metrics.listen.map(|address| serve::listen(address, "metrics.listen"));
        let scrapes = scrapes.transpose()?;
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).map_err(|error| anyhow::anyhow!("no random bytes: {error}"))?;
        let mut entropy = Entropy::new(seed);
        backup::refuse_unfinished(&*store).await?;
        let data = Data { store, retention: config.retention.clone() };
        let secret = Secret::load(&data, &mut entropy).await.context("can't read the store")?;
        let parts = Parts {
            address: config
                .server
                .advertise
                .clone()
                .unwrap_or_else(|| reachable(address).to_string()),
            dialer: Arc::new(Relay::new(secret.clone())),
            workers: Workers::start(config.limits.solver_queue)
                .context("can't start the solver's threads")?,
            config,
            data,
            secret,
            clock,
            entropy,
        };
        let node = Node::start(parts).await.context("can't start")?;
        if let Err(refusal) = ratings::repair(&node).await {
            tracing::warn!(%refusal, "the rating board wasn't checked");
        }
        node.spawn(node.clone().obey_forever());
        node.spawn(janitor::tend_forever(node.clone()));
        let sockets = TaskTracker::new();
        let guard = Guard::new(&node.config, &node.clock, node.metrics.clone());
        let app = App { node: node.clone(), guard: guard.clone(), sockets: sockets.clone() };
        node.spawn(guard.clone().forget_forever());
        if let Some(scrapes) = scrapes {
            let router = http::metrics_router(app.clone());
            node.spawn(listener::accept_private(node.clone(), scrapes, router));
        }
        node.spawn(listener::accept(node.clone(), guard, listener, http::router(app)));
        Ok(Self { node, address, sockets })
    }

    /// Hands its rooms over, tells its clients to reconnect, and closes the store.
    pub async fn stop(self) {
        self.node.shut_down().await;
        self.sockets.close();
        let _ = tokio::time::timeout(FAREWELL, self.sockets.wait()).await;
        let _ = tokio::time::timeout(FAREWELL, self.node.data.store.close()).await;
    }
}

/// An address at which others can reach a listener. For one on every interface, that is the
/// machine's address on its default route.
pub fn reachable(listener: SocketAddr) -> SocketAddr {
    let outward = || local_ip_address::local_ip().unwrap_or(IpAddr::V4(Ipv4Addr::LOCALHOST));
    let ip = if listener.ip().is_unspecified() { outward() } else { listener.ip() };
    SocketAddr::new(ip, listener.port())
}

/// An address at which this machine can reach a listener.
pub(crate) fn from_here(listener: SocketAddr) -> SocketAddr {
    match listener {
        _ if !listener.ip().is_unspecified() => listener,
        SocketAddr::V4(_) => (Ipv4Addr::LOCALHOST, listener.port()).into(),
        SocketAddr::V6(_) => (Ipv6Addr::LOCALHOST, listener.port()).into(),
    }
}
