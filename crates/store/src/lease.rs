//! Node leases: which nodes are alive, by the store's clock alone.

use std::time::Duration;

use async_trait::async_trait;

use crate::Result;

/// A living node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lease {
    pub node: String,
    /// What the node said of itself when it last renewed.
    pub info: Vec<u8>,
    /// The time that the lease has left.
    pub ttl: Duration,
}

/// One lease for each node. On SQLite they end with the process, which is the only node.
#[async_trait]
pub trait Leases {
    /// Takes or extends a node's lease, to end `ttl` from now. Gives all the leases.
    async fn lease_renew(&self, node: &str, ttl: Duration, info: &[u8]) -> Result<Vec<Lease>>;

    /// Ends a node's lease now.
    async fn lease_release(&self, node: &str) -> Result<()>;

    /// The leases that have not ended, in bytewise order of node.
    async fn leases(&self) -> Result<Vec<Lease>>;
}
