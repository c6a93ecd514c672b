//! This node among the others: joining them, renewing its lease, hearing from them, and leaving.

use std::sync::Arc;
use std::time::Duration;

use decant_cluster::{Info, RENEW};
use decant_game::Time;
use decant_progress::Result;
use decant_progress::archive::expiry::Share;
use decant_progress::notices::{self, PlayerNotice};
use decant_progress::records::{Kind, Known, Retention};
use decant_protocol::{InboxChanged, PlayerId, ServerMessage};
use decant_store::{Subscription, value};
use futures::StreamExt;
use futures::future::join;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::agreement::Vote;
use super::{ArchiveReport, LINK_VERSION, Node, room};
use crate::connection::Goodbye;

/// The parts of the 10 s that a stopping node has: for its journals, then for saying goodbye.
const HANDOVER: Duration = Duration::from_secs(5);
const GOODBYE: Duration = Duration::from_secs(1);

const TOPIC: &str = "nodes";

/// What a node tells the others in its lease, besides who it is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    pub players: usize,
    pub rooms: usize,
    pub(super) vote: Option<Vote>,
    pub(super) outcast: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub archive: Option<ArchiveReport>,
}

impl decant_cluster::About for About {}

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
    OperatorStateChanged,
    /// A drained node has left rooms in others' names.
    PassedOn,
}

impl Node {
    /// The players connected and the rooms open on all nodes.
    pub fn census(&self) -> (usize, usize) {
        let others = self.cluster.members.others().into_iter().map(|info| info.about);
        let here = (self.sessions.count(), self.rooms.len());
        others.fold(here, |(players, rooms), other| (players + other.players, rooms + other.rooms))
    }

    /// This node's place among itself and some others, which are in order of id.
    pub(super) fn share_among(&self, others: &[Info<About>]) -> Share {
        let nth = others.partition_point(|node| node.identity.id.as_str() < self.id());
        Share { nth, of: others.len() + 1 }
    }

    /// What each living node says of itself. Others' counts are up to a second old.
    pub async fn living(&self) -> Result<Vec<Info<About>>> {
        self.read_leases().await?;
        let own = Info { identity: self.cluster.members.own.clone(), about: self.about() };
        Ok(self.cluster.members.others().into_iter().chain([own]).collect())
    }

    /// Has the player's older connections closed, wherever they are.
    pub(crate) async fn announce_connection(&self, player: &PlayerId, connection: u64) {
        self.sessions.supersede(player, connection);
        self.tell_peers(&Notice::Connected(player.clone(), connection)).await;
    }

    /// Hands every room over, then stops. Whatever has been acknowledged is stored already, so
    /// running out of time here loses nothing: it only makes the others wait for the lease.
    pub async fn shut_down(&self) {
        let leave = async {
            if self.cluster.members.leave().await.is_ok() {
                self.tell_peers(&Notice::Gone).await;
            }
        };
        let (known, tasks) = (&mut Known::default(), &self.cluster.tasks);
        let _ = timeout(HANDOVER, join(self.note_alive(known), tasks.wind_down())).await;
        let _ = timeout(GOODBYE, leave).await;
        self.cluster.tasks.stopped.cancel();
    }

    /// Takes this node's first lease, and keeps it from then on.
    pub(super) async fn join(self: &Arc<Self>) -> anyhow::Result<()> {
        let store = self.store();
        let (peers, players) =
            (store.subscribe(TOPIC).await?, store.subscribe(notices::PLAYERS).await?);
        let arrive = || {
            self.arrive();
            self.about()
        };
        if self.cluster.members.join(arrive).await? {
            self.tell_peers(&Notice::Gone).await;
        }
        self.agree().await?;
        self.progress.secret.upgrade(&self.progress.records).await?;
        self.tell_peers(&Notice::Joined).await;
        self.cluster.tasks.spawn_awaited(self.clone().renew_forever());
        self.spawn(self.clone().note_alive_forever());
        self.spawn(self.clone().hear_peers(peers));
        self.spawn(self.clone().hear_of_players(players));
        Ok(())
    }

    pub(super) async fn note_alive(&self, known: &mut Known) {
        if !self.rooms.is_empty() {
            let now = self.progress.clock.now();
            let note = |last: &mut Option<_>| Ok(last.replace(LastAlive(now)));
            let _ = self.progress.records.update_from(self.id(), known, note).await;
        }
    }

    pub(super) async fn tell_peers(&self, notice: &Notice) {
        let _ = self.store().publish(TOPIC, &value::encode(LINK_VERSION, notice)).await;
    }

    async fn read_leases(&self) -> Result<()> {
        self.cluster.members.read().await?;
        self.agree().await
    }

    fn about(&self) -> About {
        let (players, rooms) = (self.sessions.count(), self.rooms.len());
        let archive = self.archive_report();
        About { players, rooms, vote: Some(self.vote()), outcast: self.is_outcast(), archive }
    }

    /// Gives whether the lease may have lapsed since the last renewal.
    async fn renew(&self) -> anyhow::Result<bool> {
        let renew = async {
            let lapsed = self.cluster.members.renew(self.about()).await?;
            self.agree().await.map(|()| lapsed)
        };
        // A full disk still takes a lease, and only a ping shows that it takes nothing else.
        let (renewed, pinged) = join(renew, self.store().ping()).await;
        pinged?;
        Ok(renewed?)
    }

    /// It ends between renewals, so that none can land after a stopping node's release.
    async fn renew_forever(self: Arc<Self>) {
        let (health, stopping) = (&self.cluster.health, &self.cluster.tasks.stopping);
        // Timed from start to start, so that a slow store doesn't stretch the gaps.
        let mut next = Instant::now() + RENEW;
        while stopping.run_until_cancelled(sleep_until(next)).await.is_some() {
            next = Instant::now() + RENEW;
            match self.renew().await {
                Err(error) if health.failed() => {
                    tracing::warn!(%error, "refusing new work: check the store and its free space");
                }
                Ok(lapsed) if health.renewed() || lapsed => self.recover_from_outage(),
                _ => {}
            }
        }
    }

    /// Others may have taken its rooms, or the store may have come back with less.
    fn recover_from_outage(self: &Arc<Self>) {
        tracing::info!("in touch with the store again");
        self.rooms_in_order().iter().for_each(|(_, room)| room.offer(room::Input::Wake));
        self.sweep_soon();
        self.operator.changed.notify_one();
        let node = self.clone();
        self.spawn(async move { node.sessions.end_replaced(&node.progress).await });
    }

    async fn note_alive_forever(self: Arc<Self>) {
        let mut known = Known::default();
        while self.cluster.tasks.stopping.run_until_cancelled(sleep(RENEW)).await.is_some() {
            self.note_alive(&mut known).await;
        }
    }

    async fn hear_peers(self: Arc<Self>, mut notices: Subscription) {
        while let Some(notice) = notices.next().await {
            match value::decode(LINK_VERSION, &notice) {
                Ok(Notice::Gone | Notice::Joined) => drop(self.read_leases().await),
                Ok(Notice::Connected(player, connection)) => {
                    self.sessions.supersede(&player, connection)
                }
                Ok(Notice::OperatorStateChanged) => self.operator.changed.notify_one(),
                Ok(Notice::PassedOn) => self.sweep_soon(),
                // From a newer node.
                Err(_) => {}
            }
        }
    }

    async fn hear_of_players(self: Arc<Self>, mut notices: Subscription) {
        while let Some(notice) = notices.next().await {
            match PlayerNotice::decode(&notice) {
                Some(PlayerNotice::Deleted(player)) => self.sessions.end(&player, Goodbye::DELETED),
                Some(PlayerNotice::SignedOut(player, device)) => {
                    self.sessions.sign_out(&player, &device)
                }
                Some(PlayerNotice::Inbox(player, unread)) => {
                    let news = InboxChanged::builder().unread(unread).build();
                    self.sessions.tell(&player, &ServerMessage::Inbox(news));
                }
                None => {}
            }
        }
    }
}
