//! A running server: a node behind a listener.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use decant_config::{Config, reachable};
use decant_game::entropy::Entropy;
use decant_node::guard::Guard;
use decant_node::net::relay::Relay;
use decant_node::{Node, Parts};
use decant_progress::clock::Clock;
use decant_progress::solvers::Solvers;
use decant_progress::{janitor, ratings};
use decant_store::Store;
use tokio::net::TcpListener;
use tokio_util::task::TaskTracker;

use crate::admin::charts;
use crate::brand::Brand;
use crate::http::{self, App};
use crate::listener;
use crate::{backup, webhooks};

/// How long a stopping server waits for its clients to take their close frames.
const FAREWELL: Duration = Duration::from_millis(1500);

/// A server that is taking connections.
#[derive(Debug)]
pub struct Server {
    pub node: Arc<Node>,
    pub address: SocketAddr,
    sockets: TaskTracker,
}

impl Server {
    pub async fn start(
        listener: TcpListener,
        config: Config,
        store: Arc<dyn Store>,
        clock: Clock,
    ) -> anyhow::Result<Self> {
        let address = listener.local_addr()?;
        let scrapes =
            config.metrics.listen.map(|address| listener::listen(address, "metrics.listen"));
        let scrapes = scrapes.transpose()?;
        let brand = Arc::new(Brand::load(&config)?);
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).map_err(|error| anyhow::anyhow!("no random bytes: {error}"))?;
        backup::refuse_unfinished(&*store).await?;
        let advertised = config.server.advertise.clone();
        let solvers = Solvers::start(config.limits.solver_queue);
        let parts = Parts {
            address: advertised.unwrap_or_else(|| reachable(address).to_string()),
            dialer: Arc::new(Relay),
            solvers: solvers.context("can't start the solver's threads")?,
            entropy: Entropy::new(seed),
            config,
            store,
            clock,
        };
        let node = Node::start(parts).await.context("can't start")?;
        if let Err(error) = ratings::repair(&node.progress).await {
            tracing::warn!(%error, "the rating board wasn't checked");
        }
        webhooks::start(&node).await?;
        node.start_archiving();
        node.spawn(node.clone().follow_operator_forever());
        node.spawn(charts::sample_forever(node.clone()));
        let (progress, id) = (node.progress.clone(), node.id().to_owned());
        node.spawn(async move { janitor::tend_forever(&progress, &id).await });
        let sockets = TaskTracker::new();
        let guard = Guard::new(&node.config, &node.progress.clock, node.metrics.clone());
        let app = App { node: node.clone(), guard: guard.clone(), brand, sockets: sockets.clone() };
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
        let _ = tokio::time::timeout(FAREWELL, self.node.store().close()).await;
    }
}
