//! Who owns what. Each owned thing has a log in the store, whose head names its owner and holds the
//! fence that lets only that owner append.

use std::sync::Arc;
use std::time::Duration;

use decant_store::{Claimed, Fence, LogHead, Result, Store};
use parking_lot::Mutex;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};
use tokio_util::sync::CancellationToken;

use crate::membership::{AMNESTY, About, Identity, Membership, NodeAddress};

/// A sweep follows every death and outage at once. This one is for what a failed call left behind.
const SWEEP_EVERY: Duration = Duration::from_secs(30);

/// Where the owner of a log is.
#[derive(Debug)]
pub enum Location {
    /// There is no such log.
    Nowhere,
    /// It is this node's, or a dead one's and this node's to take. It has this fence.
    Here(Fence),
    /// With a signal for when that node's lease ends. A paused owner closes nothing.
    Elsewhere(NodeAddress, CancellationToken),
    /// Its owner has no lease, but the store has been away too lately for that to mean anything.
    Unsure,
}

/// What a node's look at its share of the logs has found.
#[derive(Debug)]
pub struct Sweep {
    /// The logs that name this node as their owner.
    pub owned: Vec<String>,
    /// Those that it should be running, each with its fence: its own, and its share of the ownerless.
    pub due: Vec<(String, Fence)>,
    /// How long the next sweep can wait.
    pub rest: Duration,
}

/// Claims logs for a node, and finds their owners.
#[derive(Debug)]
pub struct Ownership<A> {
    members: Arc<Membership<A>>,
    store: Arc<dyn Store>,
    random: Mutex<ChaCha8Rng>,
}

impl<A: About> Ownership<A> {
    pub(crate) fn new(members: Arc<Membership<A>>, store: Arc<dyn Store>, seed: u64) -> Self {
        Self { members, store, random: Mutex::new(ChaCha8Rng::seed_from_u64(seed)) }
    }

    /// Takes a log that is as `seen`. `None` if someone else got there first.
    pub async fn claim(&self, log: &str, seen: Option<Fence>) -> Result<Option<Fence>> {
        self.claim_for(&self.members.own.id, log, seen).await
    }

    /// The same in any node's name.
    pub async fn claim_for(
        &self,
        owner: &str,
        log: &str,
        seen: Option<Fence>,
    ) -> Result<Option<Fence>> {
        let fence = Fence::from_bits(self.random.lock().next_u64());
        let claimed =
            self.store.log_claim(log, seen, &LogHead { fence, owner: owner.into() }).await?;
        Ok((claimed == Claimed::Won).then_some(fence))
    }

    /// Whether a log still has this fence.
    pub async fn holds(&self, log: &str, fence: Fence) -> Result<bool> {
        Ok(self.store.log_head(log).await?.is_some_and(|head| head.fence == fence))
    }

    pub async fn locate(&self, log: &str) -> Result<Location> {
        let Some(head) = self.store.log_head(log).await? else { return Ok(Location::Nowhere) };
        let (members, owner) = (&self.members, String::from_utf8_lossy(&head.owner));
        if owner == members.own.id {
            return Ok(Location::Here(head.fence));
        }
        if members.find(&owner).is_none() {
            // It may have started since the leases were last read.
            members.read().await?;
        }
        Ok(match members.find(&owner) {
            Some((address, gone)) => Location::Elsewhere(address, gone),
            None if members.may_adopt() => Location::Here(head.fence),
            None => Location::Unsure,
        })
    }

    /// Leaves a log in the name of one of these nodes. Gives whether this one is rid of it.
    pub async fn pass_on(&self, log: &str, fence: Fence, heirs: Vec<Identity>) -> bool {
        let (heirs, lot) = (best_readers(heirs), self.random.lock().next_u64() as usize);
        let Some(lot) = lot.checked_rem(heirs.len()) else { return false };
        self.claim_for(&heirs[lot].id, log, Some(fence)).await.is_ok()
    }

    /// Looks at this node's own logs and at its share of all the rest, so that nothing has two owners
    /// and nothing has none.
    pub async fn sweep(&self) -> Result<Sweep> {
        let (members, own) = (&self.members, &self.members.own);
        let living = || {
            let others = members.others().into_iter().map(|info| info.identity);
            others.chain([own.clone()]).collect::<Vec<_>>()
        };
        let heirs = best_readers(living());
        // Every node picks the same one for a part, and a node that joins or goes moves only its own.
        let is_own_part = |part: u32| {
            let heir = heirs.iter().max_by_key(|node| Sha256::digest(format!("{}{part}", node.id)));
            heir.is_some_and(|node| node.id == own.id)
        };
        let heads = self.store.log_share(own.id.as_bytes(), &is_own_part).await?;
        let is_own = |head: &LogHead| head.owner == own.id.as_bytes();
        let owned = heads.iter().filter(|(_, head)| is_own(head)).map(|(log, _)| log.clone());
        let owned = owned.collect();
        // Read second, so that no owner among the heads can be too new to be seen.
        members.read().await?;
        // A store that has lost this node's lease would let others take whatever it adopted.
        if !members.may_adopt() || members.find(&own.id).is_none() {
            // The second look also catches a claim that was on its way when this node came back.
            return Ok(Sweep { owned, due: Vec::new(), rest: AMNESTY });
        }
        let living = living();
        let is_ownerless =
            |head: &LogHead| living.iter().all(|node| node.id.as_bytes() != head.owner);
        let due = heads.into_iter().filter(|(_, head)| is_own(head) || is_ownerless(head));
        Ok(Sweep {
            owned,
            due: due.map(|(log, head)| (log, head.fence)).collect(),
            rest: SWEEP_EVERY,
        })
    }
}

/// In an upgrade, only the newest nodes can read every journal.
fn best_readers(mut nodes: Vec<Identity>) -> Vec<Identity> {
    let newest = nodes.iter().map(|node| node.journals).max();
    nodes.retain(|node| Some(node.journals) == newest);
    nodes
}
