//! Real nodes on simulated machines, which can freeze them or cut them off from the store.

use std::io;
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, Weak};
use std::task::ready;
use std::time::Duration;

use async_trait::async_trait;
use decant_cluster::link::Pipe;
use decant_cluster::{Executor, NodeAddress};
use decant_config::{Config, Span};
use decant_game::Time;
use decant_game::entropy::Entropy;
use decant_node::connection::Sink;
use decant_node::session;
use decant_node::{Dialer, Node, Parts};
use decant_progress::clock::Clock;
use decant_progress::records::Records;
use decant_progress::solvers::Solvers;
use decant_store::{SqliteStore, Store};
use futures::FutureExt;
use futures::future::BoxFuture;
use tokio::time::{Instant, sleep};

use crate::network::{self, Frame, Reader, Socket, Writer};
use crate::store::{Fate, FaultyStore};
use crate::weather::{Weather, lock};

/// Noon on 2 March 2027, so that no skew or delay reaches another day's challenge.
const NOON: Time = Time(1_803_988_800_000);
/// How far ahead of the true time a machine's clock may be.
const MOST_SKEW_MS: u64 = 20_000;

/// One life of one node.
#[derive(Debug)]
pub(crate) struct Machine {
    weather: Arc<Weather>,
    pub frozen_until: Arc<Mutex<Instant>>,
    pub cut_off_until: Mutex<Instant>,
    /// Whether its replacement has been ordered.
    pub doomed: AtomicBool,
}

impl Executor for Machine {
    fn spawn(&self, task: BoxFuture<'static, ()>) {
        let (frozen_until, weather) = (self.frozen_until.clone(), self.weather.clone());
        tokio::spawn(async move {
            let mut task = AssertUnwindSafe(task).catch_unwind();
            let mut thaw = pin!(sleep(Duration::ZERO));
            let ended = std::future::poll_fn(|cx| {
                let until = *lock(&frozen_until);
                if Instant::now() < until {
                    thaw.as_mut().reset(until);
                    ready!(thaw.as_mut().poll(cx));
                }
                task.poll_unpin(cx)
            });
            if ended.await.is_err() {
                weather.violation("a node's task panicked");
            }
        });
    }
}

impl Machine {
    /// What becomes of a call to the store that is made now.
    pub(crate) fn fate(&self, call: &str) -> Fate {
        let weather = &self.weather;
        if Instant::now() < *lock(&self.cut_off_until) {
            // A link that stalls delivers what it holds when it heals.
            let held = lock(&self.cut_off_until).duration_since(Instant::now());
            let stalls = weather.dice().u8(..4) == 0;
            return if stalls { Fate::Unanswered(held) } else { Fate::Refused };
        }
        if weather.strikes(if call == "publish" { 3 } else { 80 }) {
            Fate::Refused
        } else if weather.strikes(80) {
            let at_once = weather.dice().bool();
            Fate::Unanswered(if at_once { Duration::ZERO } else { weather.millis(0..8_000) })
        } else if weather.strikes(15) {
            Fate::Answered(weather.millis(0..900), weather.millis(0..900))
        } else {
            Fate::Answered(Duration::ZERO, weather.millis(0..3))
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Host {
    pub node: Arc<Node>,
    pub machine: Arc<Machine>,
}

#[derive(Debug)]
pub(crate) struct Cluster {
    pub weather: Arc<Weather>,
    pub store: Arc<dyn Store>,
    /// The true time.
    clock: Clock,
    fencing: bool,
    hosts: Mutex<Vec<Option<Host>>>,
}

impl Cluster {
    pub(crate) fn new(weather: Arc<Weather>, size: usize, fencing: bool) -> Arc<Self> {
        let (store, clock) = (Arc::new(SqliteStore::in_memory()), Clock::starting_at(NOON));
        Arc::new(Self { weather, store, clock, fencing, hosts: Mutex::new(vec![None; size]) })
    }

    pub(crate) fn size(&self) -> usize {
        lock(&self.hosts).len()
    }

    /// The node in a slot, unless it is down.
    pub(crate) fn host(&self, slot: usize) -> Option<Host> {
        lock(&self.hosts)[slot]
            .clone()
            .filter(|host| !host.node.cluster.tasks.stopped.is_cancelled())
    }

    pub(crate) fn hosts(&self) -> Vec<Host> {
        (0..self.size()).filter_map(|slot| self.host(slot)).collect()
    }

    /// The store without faults.
    pub(crate) fn records(&self) -> Records {
        config().records(self.store.clone())
    }

    /// Starts a node in a slot, again and again until it has started, as a supervisor would.
    pub(crate) async fn boot(self: &Arc<Self>, slot: usize) {
        while self.try_boot(slot, Machine::fate).await.is_none() {
            sleep(Duration::from_millis(500)).await;
        }
    }

    pub(crate) async fn try_boot(
        self: &Arc<Self>,
        slot: usize,
        fate: impl Fn(&Machine, &'static str) -> Fate + Send + Sync + 'static,
    ) -> Option<Host> {
        let weather = &self.weather;
        let machine = Arc::new(Machine {
            weather: weather.clone(),
            frozen_until: Arc::new(Mutex::new(Instant::now())),
            cut_off_until: Mutex::new(Instant::now()),
            doomed: AtomicBool::new(false),
        });
        let own = machine.clone();
        let fate = Box::new(move |call| fate(&own, call));
        let store = FaultyStore { store: self.store.clone(), fate, fencing: self.fencing };
        let entropy = Entropy::new(std::array::from_fn(|_| weather.dice().u8(..)));
        // A container comes back at a new address, and a plain process at its old one.
        let address = format!("{slot}:{}", weather.dice().u8(..2));
        let parts = Parts {
            config: config(),
            store: Arc::new(store),
            clock: Clock::starting_at(self.clock.now() + weather.millis(0..MOST_SKEW_MS)),
            entropy,
            solvers: Solvers::inline(),
            address,
            dialer: Arc::new(Wires(Arc::downgrade(self))),
        };
        let node = Node::start_on(parts, machine.clone()).await.ok()?;
        weather.note(&format!("node {slot}"), &format!("starts as {}", node.id()));
        let host = Host { node, machine };
        lock(&self.hosts)[slot] = Some(host.clone());
        Some(host)
    }

    /// Connects a client to any node, as a load balancer would.
    pub(crate) fn connect(&self) -> Option<(usize, Writer, Reader)> {
        let slot = self.weather.dice().usize(..self.size());
        let node = self.host(slot)?.node;
        let (mut socket, up, down) = Socket::pair(&self.weather);
        node.clone().spawn(async move {
            if !node.is_stopping() {
                socket.outbox.flush();
                if let Some(goodbye) =
                    session::serve(node, socket.outbox.clone(), None, &mut socket).await
                {
                    socket.outbox.write(Frame::Close(goodbye.0));
                }
            }
        });
        Some((slot, up, down))
    }
}

/// Short races, so that one run holds many starts and ends.
fn config() -> Config {
    let mut config = Config::default();
    config.race.countdown = Span::seconds(1);
    config.race.grace = Span::seconds(5);
    config.race.time_limit = Span::seconds(40);
    config.race.idle_timeout = Span::seconds(20);
    // Pours that waited out a fault arrive together, and would be held for review.
    config.challenges.fastest_pour = Span::millis(0);
    config
}

/// The connections between nodes.
#[derive(Debug)]
struct Wires(Weak<Cluster>);

#[async_trait]
impl Dialer for Wires {
    async fn dial(&self, from: &Node, to: &NodeAddress) -> io::Result<Pipe> {
        let cluster = self.0.upgrade().ok_or(io::ErrorKind::NetworkDown)?;
        let owner = cluster.hosts().into_iter().find(|host| host.node.id() == to.node);
        let Host { node, .. } = owner.ok_or(io::ErrorKind::ConnectionRefused)?;
        let [here, there] = network::between_nodes(&cluster.weather);
        node.cluster.links.accept(&node, from.id(), there);
        Ok(here)
    }
}
