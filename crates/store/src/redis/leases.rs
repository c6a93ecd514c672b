//! Node leases in one hash: for each node, when its lease ends by Redis's clock, then its info.

use std::time::Duration;

use async_trait::async_trait;
use redis::cmd;

use super::{RedisStore, connection::script};
use crate::{Lease, Leases, Result, record::ttl_millis};

script!(RENEW = "now.lua", "lease_renew.lua");
script!(LIST = "now.lua", "lease_list.lua");

#[async_trait]
impl Leases for RedisStore {
    async fn lease_renew(&self, node: &str, ttl: Duration, info: &[u8]) -> Result<()> {
        let (keys, args) = ([self.keys.leases()], (node, ttl_millis(ttl), info));
        self.link.call(|redis| async move { redis.eval(&RENEW, &keys, args).await }).await
    }

    async fn lease_release(&self, node: &str) -> Result<()> {
        let command = cmd("HDEL").arg(self.keys.leases()).arg(node).take();
        self.link.call(|redis| async move { redis.query(&command).await }).await
    }

    async fn leases(&self) -> Result<Vec<Lease>> {
        let keys = [self.keys.leases()];
        let mut living: Vec<(String, Vec<u8>, u64)> = self
            .link
            .call(|redis| async move { redis.eval(&LIST, &keys, None::<u8>).await })
            .await?;
        living.sort_unstable();
        let lease = |(node, info, ttl)| Lease { node, info, ttl: Duration::from_millis(ttl) };
        Ok(living.into_iter().map(lease).collect())
    }
}
