//! One server process without its sockets: the rooms, the events and the queue that it runs on the cluster. All
//! of it works as well in a simulation as behind a listener.

mod agreement;
mod archive;
mod commands;
mod drain;
mod event;
mod groups;
mod leaderboards;
mod lease;
mod link;
mod operator;
mod outbox;
mod queue;
mod relay;
mod room;
mod routing;
mod sessions;
mod sweep;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

pub use agreement::InForce;
pub use archive::ArchiveReport;
use dashmap::DashMap;
use decant_cluster::journal::Journal;
use decant_cluster::{Cluster, Executor, Identity};
use decant_config::Config;
use decant_game::entropy::Entropy;
use decant_game::room::RoomId;
use decant_progress::clock::Clock;
use decant_progress::secret::Secret;
use decant_progress::solvers::Solvers;
use decant_progress::{Archiving, Progress, campaign, journals};
use decant_store::Store;
pub use drain::DrainState;
pub use event::{EventCall, EventNews, Follower, Purpose};
pub use leaderboards::Feed;
pub use lease::About;
pub use link::{Downstream, Opening, OwnerLink, Upstream};
pub use operator::{OperatorState, StoredAnnouncement};
use parking_lot::Mutex;
pub use relay::Dialer;
pub use sessions::{SessionHandle, Sessions};
use tokio::sync::Semaphore;

use crate::issuer::Issuer;
use crate::levels;
use crate::metrics::Metrics;
use crate::storage;

/// The version of what nodes say to each other: openings, requests and owners' events. Raise it when
/// a node of the release before would misread one. The two then refuse to run together.
pub const LINK_VERSION: u32 = 2;
/// Enough at once to keep the store busy. Each holds tens of kilobytes, and thousands of games can
/// end together.
const MOST_SETTLEMENTS: usize = 256;

/// What a node is made from.
#[derive(Debug)]
pub struct Parts {
    pub config: Config,
    pub store: Arc<dyn Store>,
    pub clock: Clock,
    pub entropy: Entropy,
    pub solvers: Solvers,
    /// Where other nodes reach this one.
    pub address: String,
    pub dialer: Arc<dyn Dialer>,
}

/// One server process without its sockets.
#[derive(Debug)]
pub struct Node {
    pub config: InForce,
    pub cluster: Cluster<About>,
    pub progress: Arc<Progress>,
    pub metrics: Arc<Metrics>,
    pub sessions: Sessions,
    pub issuer: Option<Issuer>,
    rooms: DashMap<RoomId, Arc<room::Handle>>,
    journal: Journal<room::Handle>,
    settlements: Semaphore,
    events: event::Events,
    pools: queue::Pools,
    dialer: Arc<dyn Dialer>,
    links_opened: AtomicU64,
    agreement: Mutex<agreement::Agreement>,
    archive: Mutex<archive::State>,
    operator: operator::Cache,
    followed: leaderboards::Followed,
}

impl Node {
    /// Joins the cluster, and adopts whatever rooms have no living owner.
    pub async fn start(parts: Parts) -> anyhow::Result<Arc<Self>> {
        Self::start_on(parts, Arc::new(tokio::runtime::Handle::current())).await
    }

    /// The same, with its tasks on `executor`.
    pub async fn start_on(parts: Parts, executor: Arc<dyn Executor>) -> anyhow::Result<Arc<Self>> {
        let Parts { config, store, clock, mut entropy, solvers, address, dialer } = parts;
        let metrics = Arc::<Metrics>::default();
        let records = config.records(metrics.time(store));
        let secret = Secret::load(&records, &mut entropy).await?;
        let identity = Identity {
            id: entropy.text(12),
            address,
            version: env!("CARGO_PKG_VERSION").into(),
            links: LINK_VERSION,
            journals: journals::VERSION,
        };
        let cluster = Cluster::new(identity, records.store.clone(), executor, entropy.number());
        let solvers = solvers.observed(metrics.clone());
        let mut progress =
            Progress::new(records, config.for_progress(), clock, solvers, secret, entropy);
        let archive = storage::archive(&config.archive);
        progress.archiving = archive.map(|archive| Archiving::new(archive, *config.archive.after));
        let levels = match config.campaign.levels.clone() {
            Some(path) => {
                let read = tokio::task::spawn_blocking(move || levels::read(&path)).await??;
                Some(campaign::install(&progress, read).await?)
            }
            None => None,
        };
        let agreement = Mutex::new(agreement::Agreement::new(&config, &progress.secret, levels));
        let node = Arc::new(Self {
            journal: Journal::new(*config.store.commit_window),
            issuer: Issuer::of(&config.identity),
            config: InForce::new(config),
            cluster,
            progress: Arc::new(progress),
            metrics,
            sessions: Sessions::default(),
            rooms: DashMap::new(),
            settlements: Semaphore::new(MOST_SETTLEMENTS),
            events: event::Events::default(),
            pools: queue::Pools::default(),
            dialer,
            links_opened: AtomicU64::new(0),
            agreement,
            archive: Mutex::default(),
            operator: operator::Cache::default(),
            followed: leaderboards::Followed::default(),
        });
        node.join().await?;
        node.start_working();
        Ok(node)
    }

    fn start_working(self: &Arc<Self>) {
        self.spawn(self.clone().commit_forever());
        self.spawn(self.clone().commit_events_forever());
        self.spawn(self.clone().sweep_forever());
        self.spawn(self.clone().empty_outbox_forever());
    }

    /// New at each start.
    pub fn id(&self) -> &str {
        &self.cluster.members.own.id
    }

    pub fn store(&self) -> &Arc<dyn Store> {
        &self.progress.records.store
    }

    /// The token of commands that find this node through its store.
    pub fn admin_token(&self) -> String {
        self.progress.secret.admin_token(self.id())
    }

    /// Whether it can take players.
    pub fn is_ready(&self) -> bool {
        !self.is_stopping()
            && self.cluster.health.is_up()
            && self.drain_state() == DrainState::Serving
    }

    pub fn is_stopping(&self) -> bool {
        self.cluster.tasks.stopping.is_cancelled()
    }

    /// The rooms that it owns.
    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }

    /// Runs a task until it ends or the node stops.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.cluster.tasks.spawn(task);
    }

    async fn commit_forever(self: Arc<Self>) {
        self.journal.commit_forever(self.store(), &self.cluster.tasks).await;
    }
}
