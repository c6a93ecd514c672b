//! The shared back end: Redis or Valkey, alone, behind Sentinel or as a cluster.
//!
//! Scripts don't roll back, so each one does all its reading and deciding before it writes. Lua's
//! numbers are floats and its strings compare by locale, so scripts pass tokens and sums through
//! as text and compare keys byte by byte.

mod barrier;
mod connection;
mod connector;
mod dialler;
mod durability;
mod element;
mod expiry;
mod indexes;
mod keys;
mod leases;
mod link;
mod logs;
mod notices;
mod records;
mod sentinel;
mod settings;
mod url;

use std::{fmt, sync::Arc};

use async_trait::async_trait;
use futures::future::BoxFuture;
use tokio::task::JoinHandle;

pub use self::url::RedisUrl;
use self::{connector::Connector, expiry::Expiry, keys::Keys, link::Link};
use crate::{Clocks, Durability, Error, OpenError, Result, Store, notice::Hub};

/// A [`Store`] on Redis 6.2 or later.
pub struct RedisStore {
    link: Arc<Link>,
    keys: Keys,
    expiry: Arc<Expiry>,
    hub: Arc<Hub>,
    tasks: [JoinHandle<()>; 2],
}

impl RedisStore {
    /// Connects to the Redis that a [`RedisUrl`] names. Once this has succeeded, the store
    /// reconnects by itself.
    pub async fn connect(url: &str) -> Result<Self, OpenError> {
        Self::connect_with(url, Durability::Synced).await
    }

    /// The same, with a choice of what a write waits for.
    pub fn connect_with(
        url: &str,
        durability: Durability,
    ) -> BoxFuture<'_, Result<Self, OpenError>> {
        // Or each crate that awaits it would compile the client's connecting again.
        Box::pin(Self::open(url, durability))
    }

    async fn open(url: &str, durability: Durability) -> Result<Self, OpenError> {
        let url: RedisUrl = url.parse()?;
        let address = url.address();
        let keys = Keys::new(&url);
        let hub = Arc::<Hub>::default();
        let mut connector = Connector::new(&url, keys.clone(), Arc::clone(&hub), durability)?;
        let link = Arc::new(Link::new(url, connector.connect().await?));
        let expiry = Expiry::load(Arc::clone(&link), keys.clone()).await;
        let expiry = Arc::new(expiry.map_err(|error| match error {
            Error::Damaged(cause) => OpenError::Damaged { place: keys.clock(), cause },
            error => OpenError::Unreachable { address, cause: error.to_string() },
        })?);
        let tasks = [
            tokio::spawn(Arc::clone(&link).keep_up(connector)),
            tokio::spawn(Arc::clone(&expiry).keep_sweeping()),
        ];
        Ok(Self { link, keys, expiry, hub, tasks })
    }

    fn shut(&self) {
        self.link.close();
        self.hub.close();
        self.tasks.iter().for_each(JoinHandle::abort);
    }
}

#[async_trait]
impl Store for RedisStore {
    async fn ping(&self) -> Result<()> {
        self.link.write(|redis| async move { connector::stamp(&redis, &self.keys).await }).await
    }

    async fn warnings(&self) -> Result<Vec<String>> {
        self.link.call(settings::warnings).await
    }

    async fn sync(&self) -> Result<()> {
        self.link.sync().await
    }

    async fn clocks(&self) -> Result<Clocks> {
        self.expiry.clocks().await
    }

    async fn close(&self) {
        self.shut();
    }
}

impl Drop for RedisStore {
    fn drop(&mut self) {
        self.shut();
    }
}

impl fmt::Debug for RedisStore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("RedisStore").field(self.link.url()).finish()
    }
}
