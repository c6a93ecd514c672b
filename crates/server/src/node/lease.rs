//! Which nodes are alive: each renews one lease, and watches the others'.
//!
//! A lease only says when to take a room over. What makes that safe is the fence on its journal.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use decant_game::Time;
use decant_protocol::{InboxChanged, PlayerId, Refusal, ServerMessage};
use decant_store::Subscription;
use futures::StreamExt;
use futures::future::join;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::peers::{Info, LEASE, RENEW};
use super::{Node, lock};
use crate::config::Retention;
use crate::data::whereabouts::Whereabouts;
use crate::data::{Kind, codec, failed};
use crate::session::Goodbye;

/// The parts of the 10 s that a stopping node has: for its journals, then for saying goodbye.
const HANDOVER: Duration = Duration::from_secs(5);
const GOODBYE: Duration = Duration::from_secs(1);

/// How many players' connections are checked in one call, which must end within its deadline.
const CHECKED_AT_ONCE: usize = 1_000;

pub(super) const TOPIC: &str = "nodes";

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
pub(super) enum Notice {
    /// A node has handed its rooms over.
    Gone,
    /// A node has started, and its settings count.
    Joined,
    /// A player has this newer connection.
    Connected(PlayerId, u64),
    /// A player is being deleted.
    Deleted(PlayerId),
    /// A player's inbox has something new, and this many unread.
    Inbox(PlayerId, u32),
    /// The operator's orders have changed.
    Orders,
    /// A drained node has left rooms in others' names.
    Bequeathed,
}

impl Node {
    /// The players connected and the rooms open on all nodes.
    pub fn census(&self) -> (usize, usize) {
        let peers = lock(&self.peers);
        let others = peers.iter().filter(|(id, _)| **id != self.id).map(|(_, info)| info);
        let here = (self.sessions.len(), self.rooms.len());
        others.fold(here, |(players, rooms), info| (players + info.players, rooms + info.rooms))
    }

    /// Each living node's id, and what it says of itself. Others' counts are up to a second old.
    pub async fn roll(&self) -> Result<Vec<(String, Info)>, Refusal> {
        self.read_leases().await?;
        let (own, peers) = (self.info(), lock(&self.peers));
        let others = peers.iter().filter(|(id, _)| **id != self.id);
        let others = others.map(|(id, info)| (id.clone(), info.clone()));
        Ok(others.chain([(self.id.clone(), own)]).collect())
    }

    /// Has the player's older connections closed, wherever they are.
    pub(crate) async fn announce_connection(&self, player: &PlayerId, connection: u64) {
        self.evict(player, connection);
        self.tell_peers(&Notice::Connected(player.clone(), connection)).await;
    }

    /// Has a deleted player's connection closed, wherever it is.
    pub(crate) async fn announce_deletion(&self, player: &PlayerId) {
        self.end_deleted(player);
        self.tell_peers(&Notice::Deleted(player.clone())).await;
    }

    /// Tells a player, wherever they are connected, to look at their inbox.
    pub(crate) async fn announce_inbox(&self, player: &PlayerId, unread: u32) {
        // Every node hears its own notices too.
        self.tell_peers(&Notice::Inbox(player.clone(), unread)).await;
    }

    /// Hands every room over, then stops. Whatever has been acknowledged is stored already, so
    /// running out of time here loses nothing: it only makes the others wait for the lease.
    pub async fn shut_down(&self) {
        self.draining.cancel();
        self.handover.close();
        let _ = timeout(HANDOVER, join(self.note_alive(), self.handover.wait())).await;
        let _ = timeout(GOODBYE, self.release(&self.id)).await;
        self.stopped.cancel();
    }

    /// Takes this node's first lease. Another at the same address is from its earlier life, whose
    /// rooms need not wait for that lease to end.
    pub(super) async fn join(&self) -> Result<(), Refusal> {
        self.list_leases().await?;
        self.arrive();
        self.renew_lease().await?;
        // One that only seems to be from an earlier life must not leave this node open meanwhile.
        self.agree().await?;
        let earlier: Vec<String> = lock(&self.peers)
            .iter()
            .filter(|(id, info)| **id != self.id && info.address == self.address)
            .map(|(id, _)| id.clone())
            .collect();
        for node in earlier {
            tracing::info!(%node, address = %self.address, "replacing the node that had this address");
            self.release(&node).await;
        }
        self.read_leases().await?;
        self.tell_peers(&Notice::Joined).await;
        Ok(())
    }

    pub(super) async fn read_leases(&self) -> Result<(), Refusal> {
        self.list_leases().await?;
        self.agree().await
    }

    async fn list_leases(&self) -> Result<(), Refusal> {
        let asked = Instant::now();
        let leases = self.data.store.leases().await.map_err(failed)?;
        if lock(&self.peers).listed(asked, leases) {
            self.sweep.notify_one();
        }
        Ok(())
    }

    /// Gives whether the lease may have lapsed since the last renewal.
    async fn renew(&self) -> Result<bool, Refusal> {
        let lapsed = self.renew_lease().await?;
        self.read_leases().await.map(|()| lapsed)
    }

    async fn renew_lease(&self) -> Result<bool, Refusal> {
        let info = codec::encode(&self.info());
        let asked = Instant::now();
        self.data.store.lease_renew(&self.id, LEASE, &info).await.map_err(failed)?;
        Ok(lock(&self.peers).renewed(asked))
    }

    fn info(&self) -> Info {
        let (address, version) = (self.address.clone(), env!("CARGO_PKG_VERSION").into());
        let (players, rooms) = (self.sessions.len(), self.rooms.len());
        Info {
            address,
            version,
            players,
            rooms,
            vote: Some(self.vote()),
            outcast: self.is_outcast(),
        }
    }

    async fn release(&self, node: &str) {
        if self.data.store.lease_release(node).await.is_ok() {
            self.tell_peers(&Notice::Gone).await;
        }
    }

    pub(super) async fn note_alive(&self) {
        if !self.rooms.is_empty() {
            let _ = self.data.set(&self.id, Some(&LastAlive(self.clock.now()))).await;
        }
    }

    fn end_deleted(&self, player: &PlayerId) {
        self.sessions.get(player).inspect(|session| session.end(Goodbye::DELETED));
    }

    fn tell_of_inbox(&self, player: &PlayerId, unread: u32) {
        let news = ServerMessage::Inbox(InboxChanged::builder().unread(unread).build());
        let session = self.sessions.get(player).map(|session| session.clone());
        session.inspect(|session| session.tell(&news.to_json()));
    }

    fn evict(&self, player: &PlayerId, connection: u64) {
        if let Some(session) = self.sessions.get(player) {
            session.supersede(connection);
        }
    }

    /// Closes the connections that were replaced while this node could hear no notices.
    async fn evict_replaced(self: Arc<Self>) {
        let mut players: Vec<_> = self.sessions.iter().map(|live| live.key().clone()).collect();
        players.sort_unstable();
        for players in players.chunks(CHECKED_AT_ONCE) {
            let ids: Vec<_> = players.iter().map(PlayerId::as_str).collect();
            let Ok(stored) = self.data.get_many::<Whereabouts>(&ids).await else { return };
            for (player, whereabouts) in players.iter().zip(stored) {
                self.evict(player, whereabouts.unwrap_or_default().connection);
            }
        }
    }

    pub(super) async fn tell_peers(&self, notice: &Notice) {
        let _ = self.data.store.publish(TOPIC, &codec::encode(notice)).await;
    }
}

/// It ends between renewals, so that none can land after a stopping node's release.
pub(super) async fn renew_forever(node: Arc<Node>) {
    // Timed from start to start, so that a slow store doesn't stretch the gaps.
    let mut next = Instant::now() + RENEW;
    while node.draining.run_until_cancelled(sleep_until(next)).await.is_some() {
        next = Instant::now() + RENEW;
        // A full disk still takes a lease, and only a ping shows that it takes nothing else.
        let (renewed, pinged) = join(node.renew(), node.data.store.ping()).await;
        let renewed = pinged
            .map_err(|error| error.to_string())
            .and(renewed.map_err(|refusal| refusal.message));
        if renewed.is_ok() {
            node.note_renewal();
        }
        let was_up = node.store_is_up.swap(renewed.is_ok(), Ordering::Relaxed);
        match (was_up, renewed) {
            (true, Err(error)) => {
                tracing::warn!(%error, "refusing new work: check the store and its free space");
            }
            (false, Err(_)) | (true, Ok(false)) => {}
            // Others may have taken its rooms, or the store may have come back with less.
            (_, Ok(_)) => {
                tracing::info!("in touch with the store again");
                node.sweep.notify_one();
                node.spawn(node.clone().evict_replaced());
            }
        }
    }
}

pub(super) async fn note_alive_forever(node: Arc<Node>) {
    while node.draining.run_until_cancelled(sleep(RENEW)).await.is_some() {
        node.note_alive().await;
    }
}

pub(super) async fn listen_forever(node: Arc<Node>, mut notices: Subscription) {
    while let Some(notice) = notices.next().await {
        match codec::decode(&notice) {
            Ok(Notice::Gone | Notice::Joined) => drop(node.read_leases().await),
            Ok(Notice::Connected(player, connection)) => node.evict(&player, connection),
            Ok(Notice::Deleted(player)) => node.end_deleted(&player),
            Ok(Notice::Inbox(player, unread)) => node.tell_of_inbox(&player, unread),
            Ok(Notice::Orders) => node.desk.changed.notify_one(),
            Ok(Notice::Bequeathed) => node.sweep.notify_one(),
            // From a newer node.
            Err(_) => {}
        }
    }
}
