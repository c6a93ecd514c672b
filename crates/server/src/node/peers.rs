//! What a node believes about which nodes are alive, and when it may act on that.

use std::collections::BTreeMap;
use std::time::Duration;

use decant_protocol::Refusal;
use decant_store::Lease;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::{Peering, Vote};
use crate::data::{Data, codec, failed};

/// A dead node's rooms wait this long at most. Three renewals in a row must fail to lose it.
pub(super) const LEASE: Duration = Duration::from_secs(4);
pub(super) const RENEW: Duration = Duration::from_secs(1);
/// After an outage every lease has lapsed. The others get this long to renew theirs.
pub(super) const AMNESTY: Duration = Duration::from_millis(2_500);

/// What a node says of itself in its lease.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Info {
    pub address: String,
    pub players: usize,
    pub rooms: usize,
    #[serde(default)]
    pub version: String,
    #[serde(default)]
    pub vote: Option<Vote>,
    /// Whether it has found that its secret isn't the store's.
    #[serde(default)]
    pub outcast: bool,
}

impl Peering {
    /// Every node that holds a lease, for a program that isn't one.
    pub async fn all(data: &Data) -> Result<Vec<Self>, Refusal> {
        let leases = data.store.leases().await.map_err(failed)?.into_iter();
        let peering = |lease: Lease| {
            let Info { address, .. } = codec::decode(&lease.info).ok()?;
            Some(Self { node: lease.node, address })
        };
        Ok(leases.filter_map(peering).collect())
    }
}

/// The living nodes, as last read.
#[derive(Debug, Default)]
pub(super) struct Peers {
    living: BTreeMap<String, Living>,
    /// When the leases in `living` were asked for.
    read: Option<Instant>,
    /// When the last renewal of this node's own lease was asked for.
    renewed: Option<Instant>,
    amnesty_until: Option<Instant>,
}

#[derive(Debug)]
struct Living {
    info: Info,
    gone: CancellationToken,
}

impl Peers {
    /// Where a living node is, and a signal for when it no longer is.
    pub(super) fn find(&self, node: &str) -> Option<(Peering, CancellationToken)> {
        let Living { info, gone } = self.living.get(node)?;
        Some((Peering { node: node.into(), address: info.address.clone() }, gone.clone()))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&String, &Info)> {
        self.living.iter().map(|(id, living)| (id, &living.info))
    }

    /// Whether a missing lease means a dead node, rather than a store that has been away.
    pub(super) fn may_adopt(&self) -> bool {
        let now = Instant::now();
        self.renewed.is_some_and(|at| now < at + LEASE)
            && self.amnesty_until.is_none_or(|at| now >= at)
    }

    /// Notes a renewal of this node's lease. Gives whether the lease may have lapsed before it.
    pub(super) fn renewed(&mut self, asked: Instant) -> bool {
        let lapsed = self.renewed.replace(asked).is_some_and(|at| at.elapsed() >= LEASE - RENEW);
        if lapsed && self.living.len() > 1 {
            self.amnesty_until = Some(Instant::now() + AMNESTY);
        }
        lapsed
    }

    /// Takes in a listing, and gives whether any node has gone.
    pub(super) fn listed(&mut self, asked: Instant, leases: Vec<Lease>) -> bool {
        // One that was overtaken would bury a node that has started since.
        if self.read.is_some_and(|read| asked < read) {
            return false;
        }
        self.read = Some(asked);
        let mut missing = std::mem::take(&mut self.living);
        for lease in leases {
            let info = codec::decode(&lease.info).unwrap_or_default();
            let gone = missing.remove(&lease.node).map(|living| living.gone).unwrap_or_default();
            self.living.insert(lease.node, Living { info, gone });
        }
        if !self.may_adopt() {
            self.living.append(&mut missing);
        }
        for (node, living) in &missing {
            tracing::info!(%node, "a node has gone");
            living.gone.cancel();
        }
        !missing.is_empty()
    }
}
