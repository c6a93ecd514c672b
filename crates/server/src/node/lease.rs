//! Which nodes are alive: each renews one lease, and watches the others'.
//!
//! A lease only says when to take a room over. What makes that safe is the fence on its journal.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use decant_game::Time;
use decant_protocol::{PlayerId, Refusal};
use decant_store::Subscription;
use futures::StreamExt;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{Node, Peering, lock, queue, room};
use crate::config::Retention;
use crate::data::{Kind, codec, failed};

/// A dead node's rooms wait this long at most. Three renewals in a row must fail to lose it.
const LEASE: Duration = Duration::from_secs(4);
const RENEW: Duration = Duration::from_secs(1);
/// After an outage every lease has lapsed. The others get this long to renew theirs.
const AMNESTY: Duration = Duration::from_millis(2_500);
/// The parts of the 10 s that a stopping node has: for its journals, then for saying goodbye.
const HANDOVER: Duration = Duration::from_secs(5);
const GOODBYE: Duration = Duration::from_secs(1);

pub(super) const TOPIC: &str = "nodes";

/// What a node says of itself in its lease.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Info {
    address: String,
    players: usize,
    rooms: usize,
}

/// When a node was last known alive, by its own clock. It outlasts the lease, so that whoever
/// adopts a race can stop its clock at that time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct LastAlive(pub Time);

impl Kind for LastAlive {
    const KIND: &'static str = "last_alive";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        // Without it a race resumes from its last pour, which is nearly as good.
        Some(Duration::from_secs(24 * 3600))
    }
}

/// What nodes tell each other. All of it is also found out, more slowly, without being told.
#[derive(Debug, Serialize, Deserialize)]
enum Notice {
    /// A node has handed its rooms over.
    Gone,
    /// A player has this newer connection.
    Connected(PlayerId, u64),
}

/// The living nodes, as last read.
#[derive(Debug, Default)]
pub(super) struct Peers {
    living: BTreeMap<String, Living>,
    /// When this node's own lease was last renewed.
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

    pub(super) fn ids(&self) -> Vec<String> {
        self.living.keys().cloned().collect()
    }

    /// Whether a missing lease means a dead node, rather than a store that has been away.
    pub(super) fn may_adopt(&self) -> bool {
        let now = Instant::now();
        self.renewed.is_some_and(|at| now < at + LEASE)
            && self.amnesty_until.is_none_or(|at| now >= at)
    }
}

impl Node {
    /// The players connected and the rooms open on all nodes.
    pub fn census(&self) -> (usize, usize) {
        let peers = lock(&self.peers);
        let others = peers.living.iter().filter(|(id, _)| **id != self.id).map(|(_, l)| &l.info);
        let here = (self.sessions.len(), self.rooms.len());
        others.fold(here, |(players, rooms), info| (players + info.players, rooms + info.rooms))
    }

    /// Has the player's older connections closed, wherever they are.
    pub(crate) async fn announce_connection(&self, player: &PlayerId, connection: u64) {
        self.evict(player, connection);
        if lock(&self.peers).living.len() > 1 {
            self.tell_peers(&Notice::Connected(player.clone(), connection)).await;
        }
    }

    /// Hands every room over, then stops. Whatever has been acknowledged is stored already, so
    /// running out of time here loses nothing: it only makes the others wait for the lease.
    pub async fn shut_down(&self) {
        self.draining.cancel();
        self.room_tasks.close();
        let _ = timeout(HANDOVER, futures::future::join(self.note_alive(), self.room_tasks.wait()))
            .await;
        let goodbye = async {
            if self.data.store.lease_release(&self.id).await.is_ok() {
                self.tell_peers(&Notice::Gone).await;
            }
        };
        let _ = timeout(GOODBYE, goodbye).await;
        self.stopped.cancel();
    }

    pub(super) async fn renew(&self) -> Result<(), Refusal> {
        let (address, players) = (self.address.clone(), self.sessions.len());
        let info = codec::encode(&Info { address, players, rooms: self.rooms.len() });
        let asked = Instant::now();
        self.data.store.lease_renew(&self.id, LEASE, &info).await.map_err(failed)?;
        let lapsed = {
            let mut peers = lock(&self.peers);
            let lapsed =
                peers.renewed.replace(asked).is_some_and(|at| at.elapsed() >= LEASE - RENEW);
            if lapsed && peers.living.len() > 1 {
                peers.amnesty_until = Some(Instant::now() + AMNESTY);
            }
            lapsed
        };
        if lapsed {
            self.verify_ownership();
        }
        if !self.rooms.is_empty() {
            self.note_alive().await?;
        }
        self.read_leases().await
    }

    pub(super) async fn read_leases(&self) -> Result<(), Refusal> {
        let leases = self.data.store.leases().await.map_err(failed)?;
        let mut peers = lock(&self.peers);
        let mut before = std::mem::take(&mut peers.living);
        for lease in leases {
            let unknown = || Info { address: String::new(), players: 0, rooms: 0 };
            let info = codec::decode(&lease.info).unwrap_or_else(|_| unknown());
            let gone = before.remove(&lease.node).map(|living| living.gone).unwrap_or_default();
            peers.living.insert(lease.node, Living { info, gone });
        }
        if !peers.may_adopt() {
            peers.living.append(&mut before);
        }
        for (node, living) in before {
            tracing::info!(%node, "a node has gone");
            living.gone.cancel();
            self.sweep.notify_one();
        }
        Ok(())
    }

    async fn note_alive(&self) -> Result<(), Refusal> {
        self.data.set(&self.id, Some(&LastAlive(self.clock.now()))).await
    }

    /// A room that appends finds out that it has been taken over. An idle one has to ask.
    pub(super) fn verify_ownership(&self) {
        for room in &self.rooms {
            let _ = room.try_send(room::Input::Verify);
        }
        if let Some(queue) = &*lock(&self.queue) {
            let _ = queue.try_send(queue::Input::Verify);
        }
        self.sweep.notify_one();
    }

    fn evict(&self, player: &PlayerId, connection: u64) {
        if let Some(session) = self.sessions.get(player) {
            session.supersede(connection);
        }
    }

    async fn tell_peers(&self, notice: &Notice) {
        let _ = self.data.store.publish(TOPIC, &codec::encode(notice)).await;
    }
}

pub(super) async fn renew_forever(node: Arc<Node>) {
    while node.draining.run_until_cancelled(sleep(RENEW)).await.is_some() {
        let up = node.renew().await.is_ok();
        match (node.store_is_up.swap(up, Ordering::Relaxed), up) {
            (true, false) => tracing::warn!("the store isn't answering"),
            (false, true) => {
                tracing::info!("the store is back");
                // It may have come back with less than it had.
                node.verify_ownership();
            }
            _ => {}
        }
    }
}

pub(super) async fn listen_forever(node: Arc<Node>, mut notices: Subscription) {
    while let Some(notice) = notices.next().await {
        match codec::decode(&notice) {
            Ok(Notice::Gone) => drop(node.read_leases().await),
            Ok(Notice::Connected(player, connection)) => node.evict(&player, connection),
            // From a newer node.
            Err(_) => {}
        }
    }
}
