//! Which nodes are alive: each renews one lease, and watches the others'.
//!
//! A lease only says when to take something over. What makes that safe is the fence on its log.

mod peers;

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use decant_store::{Lease, Result, Retry, Store, value};
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use self::peers::Peers;

/// What a dead node owned waits this long at most. Three renewals in a row must fail to lose it.
pub const LEASE: Duration = Duration::from_secs(4);
pub const RENEW: Duration = Duration::from_secs(1);
/// After an outage every lease has lapsed. The others get this long to renew theirs.
pub(crate) const AMNESTY: Duration = Duration::from_millis(2_500);
/// It never changes, so that any two releases can tell what the other is.
const LEASE_VERSION: u32 = 1;

/// Whatever else a node tells the others in its lease.
pub trait About: Clone + Debug + Default + Serialize + DeserializeOwned + Send + Sync {}

/// Who a node is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    /// New at each start, so that nothing of an earlier life is mistaken for this one's.
    #[serde(skip)]
    pub id: String,
    /// Where other nodes reach it.
    pub address: String,
    /// Its release.
    pub version: String,
    /// The version of what it says to other nodes. Only nodes that have the same work together.
    pub links: u32,
    /// The latest version of journal that it can read.
    pub journals: u32,
}

/// What a node says of itself in its lease.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Info<A> {
    #[serde(flatten)]
    pub identity: Identity,
    #[serde(flatten)]
    pub about: A,
}

/// Another node, and where it is.
#[derive(Clone, Debug)]
pub struct NodeAddress {
    pub node: String,
    pub address: String,
}

/// Why a node can't join.
#[derive(Debug, thiserror::Error)]
pub enum JoinError {
    #[error(transparent)]
    Store(#[from] decant_store::Error),
    #[error(
        "a node of Decant {version} is running on this store, at {address}, and the two can't work \
         together: stop every node of the older version before starting the newer"
    )]
    Incompatible { version: String, address: String },
}

/// This node's lease, and what it knows of the others'.
#[derive(Debug)]
pub struct Membership<A> {
    pub own: Identity,
    /// Notified when a node has gone.
    pub departures: Notify,
    store: Arc<dyn Store>,
    peers: Mutex<Peers<A>>,
}

impl<A: About> Info<A> {
    /// A lease that can't be read in full still says who holds it.
    fn of(lease: &Lease) -> Self {
        let identity = value::decode(LEASE_VERSION, &lease.info).unwrap_or_default();
        let about = value::decode(LEASE_VERSION, &lease.info).unwrap_or_default();
        Self { identity: Identity { id: lease.node.clone(), ..identity }, about }
    }
}

/// Every node that holds a lease, for a program that isn't one.
pub async fn all_addresses(store: &dyn Store) -> Result<Vec<NodeAddress>> {
    let address = |lease: Lease| {
        let Identity { address, .. } = value::decode(LEASE_VERSION, &lease.info).ok()?;
        Some(NodeAddress { node: lease.node, address })
    };
    Ok(store.leases().await?.into_iter().filter_map(address).collect())
}

impl<A: About> Membership<A> {
    pub(crate) fn new(own: Identity, store: Arc<dyn Store>) -> Self {
        Self { own, departures: Notify::new(), store, peers: Mutex::default() }
    }

    /// Takes this node's first lease, saying what `about` makes of the nodes that are there. Gives
    /// whether it replaced one at the same address, which is from its own earlier life.
    pub async fn join(&self, about: impl FnOnce() -> A) -> Result<bool, JoinError> {
        // One that has just been killed holds its lease for a little longer.
        let patience = Retry::pausing(250, 500).for_at_most(LEASE + RENEW);
        let lingering = |error: &JoinError| matches!(error, JoinError::Incompatible { .. });
        patience.run(|| self.require_compatible(), lingering).await?;
        self.read().await?;
        self.renew(about()).await?;
        let mut earlier = self.others();
        earlier.retain(|info| info.identity.address == self.own.address);
        for Info { identity: Identity { id, address, .. }, .. } in &earlier {
            tracing::info!(node = %id, %address, "replacing the node that had this address");
            self.store.lease_release(id).await?;
        }
        self.read().await?;
        Ok(!earlier.is_empty())
    }

    /// Reads everyone's lease too. Gives whether its own may have lapsed since the last renewal.
    pub async fn renew(&self, about: A) -> Result<bool> {
        let info = value::encode(LEASE_VERSION, &Info { identity: self.own.clone(), about });
        let asked = Instant::now();
        let leases = self.store.lease_renew(&self.own.id, LEASE, &info).await?;
        let lapsed = self.peers.lock().renewed(asked);
        self.take_in(asked, leases);
        Ok(lapsed)
    }

    /// Reads everyone's lease.
    pub async fn read(&self) -> Result<()> {
        let asked = Instant::now();
        self.take_in(asked, self.store.leases().await?);
        Ok(())
    }

    /// Gives up this node's lease, which frees all that it owns at once.
    pub async fn leave(&self) -> Result<()> {
        self.store.lease_release(&self.own.id).await
    }

    /// The other living nodes, as last read, in order of id.
    pub fn others(&self) -> Vec<Info<A>> {
        let peers = self.peers.lock();
        let others = peers.iter().filter(|(id, _)| **id != self.own.id);
        others.map(|(_, info)| info.clone()).collect()
    }

    /// Where a living node is, and a signal for when it no longer is.
    pub(crate) fn find(&self, node: &str) -> Option<(NodeAddress, CancellationToken)> {
        self.peers.lock().find(node)
    }

    /// Whether a missing lease means a dead node, rather than a store that has been away.
    pub(crate) fn may_adopt(&self) -> bool {
        self.peers.lock().may_adopt()
    }

    fn take_in(&self, asked: Instant, leases: Vec<Lease>) {
        if self.peers.lock().listed(asked, leases) {
            self.departures.notify_one();
        }
    }

    async fn require_compatible(&self) -> Result<(), JoinError> {
        let leases = self.store.leases().await?;
        let mut others = leases.iter().map(|lease| Info::<A>::of(lease).identity);
        match others
            .find(|other| other.links != self.own.links && other.address != self.own.address)
        {
            Some(Identity { version, address, .. }) => {
                Err(JoinError::Incompatible { version, address })
            }
            None => Ok(()),
        }
    }
}
