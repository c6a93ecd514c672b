//! Node leases in one hash: for each node, when its lease ends by Redis's clock, then its info.

use std::time::Duration;

use async_trait::async_trait;
use redis::cmd;

use super::{RedisStore, connection::script};
use crate::{Lease, Leases, Result, record::ttl_millis};

script!(LEASES = "leases.lua");

#[async_trait]
impl Leases for RedisStore {
    async fn lease_renew(&self, node: &str, ttl: Duration, info: &[u8]) -> Result<Vec<Lease>> {
        self.leases_after(Some((node, ttl_millis(ttl), info))).await
    }

    async fn lease_release(&self, node: &str) -> Result<()> {
        let command = cmd("HDEL").arg(self.keys.leases()).arg(node).take();
        self.link.call(|redis| async move { redis.query(&command).await }).await
    }

    async fn leases(&self) -> Result<Vec<Lease>> {
        self.leases_after(None).await
    }
}

impl RedisStore {
    async fn leases_after(&self, renewal: Option<(&str, u64, &[u8])>) -> Result<Vec<Lease>> {
        let keys = [self.keys.leases()];
        let mut living: Vec<(String, Vec<u8>, u64)> = self
            .link
            .call(|redis| async move { redis.eval(&LEASES, &keys, renewal).await })
            .await?;
        living.sort_unstable();
        let lease = |(node, info, ttl)| Lease { node, info, ttl: Duration::from_millis(ttl) };
        Ok(living.into_iter().map(lease).collect())
    }
}
