//! What a node believes about which nodes are alive, and when it may act on that.

use std::collections::BTreeMap;

use decant_store::Lease;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::{AMNESTY, About, Info, LEASE, NodeAddress, RENEW};

/// The living nodes, as last read.
#[derive(Debug, Default)]
pub(super) struct Peers<A> {
    living: BTreeMap<String, Living<A>>,
    /// When the leases in `living` were asked for.
    read: Option<Instant>,
    /// When the last renewal of this node's own lease was asked for.
    renewed: Option<Instant>,
    amnesty_until: Option<Instant>,
}

#[derive(Debug)]
struct Living<A> {
    info: Info<A>,
    gone: CancellationToken,
}

impl<A: About> Peers<A> {
    /// Where a living node is, and a signal for when it no longer is.
    pub(super) fn find(&self, node: &str) -> Option<(NodeAddress, CancellationToken)> {
        let Living { info, gone } = self.living.get(node)?;
        Some((
            NodeAddress { node: node.into(), address: info.identity.address.clone() },
            gone.clone(),
        ))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&String, &Info<A>)> {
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
            let info = Info::of(&lease);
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
