//! What makes several processes one service: leases, ownership, links between nodes and the journal.
//!
//! It uses the store alone, and knows no game. What it owns is a log with a name, and what it
//! carries is bytes. This crate is internal to Decant: its API may change in any release.

mod health;
pub mod journal;
pub mod link;
mod membership;
mod ownership;
mod tasks;

use std::sync::Arc;

use decant_store::Store;

pub use health::{Outages, StoreHealth};
pub use membership::{
    About, Identity, Info, JoinError, LEASE, Membership, NodeAddress, RENEW, all_addresses,
};
pub use ownership::{Location, Ownership, Sweep};
pub use tasks::{Executor, Tasks};

/// One node's part in a cluster. `A` is whatever else the nodes tell each other in their leases.
#[derive(Debug)]
pub struct Cluster<A> {
    pub tasks: Tasks,
    pub members: Arc<Membership<A>>,
    pub ownership: Ownership<A>,
    pub links: link::Links,
    pub health: StoreHealth,
}

impl<A: About> Cluster<A> {
    /// It has yet to [join](Membership::join). All its random choices follow from `seed`.
    pub fn new(
        identity: Identity,
        store: Arc<dyn Store>,
        executor: Arc<dyn Executor>,
        seed: u64,
    ) -> Self {
        let links = link::Links::new(identity.id.clone());
        let members = Arc::new(Membership::new(identity, store.clone()));
        let ownership = Ownership::new(members.clone(), store, seed);
        Self {
            tasks: Tasks::new(executor),
            members,
            ownership,
            links,
            health: StoreHealth::default(),
        }
    }
}
