//! One server process without its sockets: the rooms and the queue that it owns, and how it comes
//! to own them. All of it runs as well in a simulation as behind a listener.

mod agreement;
mod drain;
mod errands;
mod journal;
mod lease;
mod line;
mod orders;
mod outages;
mod ownership;
mod peers;
mod queue;
mod room;
mod sweep;
mod workers;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dashmap::DashMap;
use decant_game::entropy::Entropy;
use decant_protocol::{PlayerId, Refusal};
use futures::future::BoxFuture;
use tokio::sync::{Notify, mpsc};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use agreement::{InForce, Vote};
pub use drain::Duty;
pub use line::{Dialer, Downstream, Line, Opening, Peering, Sink, Upstream, Word};
pub use orders::{Bulletin, Orders};
pub use ownership::RoomId;
pub use peers::Info;
pub use room::Parked;
pub(crate) use workers::half_of_the_processors;
pub use workers::{Lane, Workers};

use crate::clock::Clock;
use crate::config::Config;
use crate::data::secret::Secret;
use crate::data::{Data, failed};
use crate::metrics::Metrics;
use crate::progress::Caches;
use crate::session::Eviction;

/// What a node is made from.
#[derive(Debug)]
pub struct Parts {
    pub config: Config,
    pub data: Data,
    pub secret: Secret,
    pub clock: Clock,
    pub entropy: Entropy,
    pub workers: Workers,
    /// Where other nodes reach this one.
    pub address: String,
    pub dialer: Arc<dyn Dialer>,
}

/// What runs a node's tasks. A simulation's can freeze them all, as `SIGSTOP` does.
pub trait Executor: std::fmt::Debug + Send + Sync {
    fn spawn(&self, task: BoxFuture<'static, ()>);
}

impl Executor for tokio::runtime::Handle {
    fn spawn(&self, task: BoxFuture<'static, ()>) {
        Self::spawn(self, task);
    }
}

/// One server process without its sockets.
#[derive(Debug)]
pub struct Node {
    /// New at each start, so that nothing of an earlier life is mistaken for this one's.
    pub id: String,
    pub config: InForce,
    pub data: Data,
    pub secret: Secret,
    pub clock: Clock,
    pub workers: Workers,
    pub caches: Caches,
    pub metrics: Arc<Metrics>,
    /// The live connection of each player who is connected here.
    pub(crate) sessions: DashMap<PlayerId, Arc<Eviction>>,
    /// Cancelled when the node begins to hand its rooms over.
    pub draining: CancellationToken,
    /// Cancelled once it has, or has crashed in a simulation. Every task ends with it.
    pub stopped: CancellationToken,
    address: String,
    dialer: Arc<dyn Dialer>,
    entropy: Mutex<Entropy>,
    rooms: DashMap<RoomId, Arc<room::Handle>>,
    queue: Mutex<Option<mpsc::Sender<queue::Input>>>,
    executor: Arc<dyn Executor>,
    /// The tasks that a stopping node waits for.
    handover: TaskTracker,
    tenancy: Mutex<CancellationToken>,
    agreement: Mutex<agreement::Agreement>,
    desk: orders::Desk,
    journal: journal::Journal,
    peers: Mutex<peers::Peers>,
    sweep: Notify,
    store_is_up: AtomicBool,
    outage_log: outages::OutageLog,
    lines: AtomicU64,
}

impl Node {
    /// Joins the cluster, and adopts whatever rooms have no living owner.
    pub async fn start(parts: Parts) -> Result<Arc<Self>, Refusal> {
        Self::start_on(parts, Arc::new(tokio::runtime::Handle::current())).await
    }

    /// The same, with its tasks on `executor`.
    pub async fn start_on(parts: Parts, executor: Arc<dyn Executor>) -> Result<Arc<Self>, Refusal> {
        let Parts { config, data, secret, clock, mut entropy, workers, address, dialer } = parts;
        let metrics = Arc::<Metrics>::default();
        let draining = CancellationToken::new();
        let node = Arc::new(Self {
            id: entropy.text(12),
            data: Data { store: metrics.time(data.store.clone()), ..data },
            agreement: Mutex::new(agreement::Agreement::new(&config, &secret)),
            secret,
            journal: journal::Journal::new(*config.store.commit_window),
            config: InForce::new(config),
            clock,
            workers: workers.measured(&metrics),
            caches: Caches::default(),
            metrics,
            sessions: DashMap::new(),
            tenancy: Mutex::new(draining.child_token()),
            desk: orders::Desk::default(),
            draining,
            stopped: CancellationToken::new(),
            address,
            dialer,
            entropy: Mutex::new(entropy),
            rooms: DashMap::new(),
            queue: Mutex::new(None),
            executor,
            handover: TaskTracker::new(),
            peers: Mutex::default(),
            sweep: Notify::new(),
            store_is_up: AtomicBool::new(true),
            outage_log: outages::OutageLog::default(),
            lines: AtomicU64::new(0),
        });
        let notices = node.data.store.subscribe(lease::TOPIC).await.map_err(failed)?;
        node.join().await?;
        node.spawn(journal::commit_forever(node.clone()));
        node.spawn(node.handover.track_future(lease::renew_forever(node.clone())));
        node.spawn(lease::note_alive_forever(node.clone()));
        node.spawn(lease::listen_forever(node.clone(), notices));
        node.spawn(sweep::sweep_forever(node.clone()));
        Ok(node)
    }

    /// Whether it can take players.
    pub fn is_ready(&self) -> bool {
        !self.draining.is_cancelled() && self.store_is_up() && self.duty() == Duty::Serving
    }

    /// Whether its lease was last renewed in time.
    pub fn store_is_up(&self) -> bool {
        self.store_is_up.load(Ordering::Relaxed)
    }

    /// The living nodes, itself among them.
    pub fn node_count(&self) -> usize {
        lock(&self.peers).iter().count()
    }

    /// The rooms that it owns.
    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }

    /// A copy, so that no lock is held while they are written to.
    fn live_sessions(&self) -> Vec<Arc<Eviction>> {
        self.sessions.iter().map(|session| session.clone()).collect()
    }

    /// Uses the node's randomness.
    pub fn random<T>(&self, draw: impl FnOnce(&mut Entropy) -> T) -> T {
        draw(&mut lock(&self.entropy))
    }

    /// Runs a task until it ends or the node stops.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        // Boxed, or the wrapper would hold room for the future twice over.
        let (stopped, task) = (self.stopped.clone(), Box::pin(task));
        self.executor.spawn(Box::pin(async move {
            tokio::select! {
                biased;
                () = stopped.cancelled() => {}
                () = task => {}
            }
        }));
    }
}

/// A panic while it was held leaves nothing half done that a later holder could trip on.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
