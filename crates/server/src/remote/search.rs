//! Finding the server that a command is meant for. Whoever can read its store needs no token.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use decant_cluster::{NodeAddress, all_addresses};
use decant_config::Config;
use decant_progress::secret::Secret;
use decant_store::RedisStore;
use futures::TryFutureExt;
use futures::future::select_ok;
use tokio::time::timeout;

use super::Client;
use super::contact::Card;

/// A paused node takes connections, and answers none.
const PROBE: Duration = Duration::from_secs(5);

impl Client {
    /// The server at `url`, with `admin.token`, or else the one that is running on the store.
    pub async fn find(config: &Config, url: Option<&str>) -> anyhow::Result<Self> {
        if let Some(url) = url {
            let token = config.admin.token.as_ref().context(
                "--url needs the server's admin.token: put it in the variable DECANT_ADMIN_TOKEN, \
                 or in a file given with --config",
            );
            return Self::new(url)?.with_token(token?.expose());
        }
        Self::running(config).await?.with_context(|| {
            let place = config.store.place();
            format!("no server is running on {place}: name one with --data-dir, --redis or --url")
        })
    }

    /// A server that is running on the store, if there is one.
    pub async fn running(config: &Config) -> anyhow::Result<Option<Self>> {
        let Some(url) = &config.store.redis else {
            let card = Card::read(&config.store.data_dir)?;
            return card.map(|card| Self::at(&card.address.to_string(), &card.token)).transpose();
        };
        let store = Arc::new(RedisStore::connect(url).await?);
        let records = config.records(store);
        let found =
            tokio::try_join!(Secret::read(&records), all_addresses(&*records.store).err_into());
        records.store.close().await;
        let (secret, nodes) = found?;
        let Some(secret) = secret.filter(|_| !nodes.is_empty()) else { return Ok(None) };
        let probe = async |peer: &NodeAddress| {
            let client = Self::at(&peer.address, &secret.admin_token(&peer.node))?;
            let answer = timeout(PROBE, client.get("/healthz")).await;
            answer.map_err(|_| anyhow!("{client} doesn't answer"))?.map(|_| client)
        };
        let first = select_ok(nodes.iter().map(|peer| Box::pin(probe(peer)))).await;
        Ok(Some(first.context("no node can be reached from here at its server.advertise")?.0))
    }

    fn at(address: &str, token: &str) -> anyhow::Result<Self> {
        Self::new(&format!("http://{address}"))?.with_token(token)
    }
}
