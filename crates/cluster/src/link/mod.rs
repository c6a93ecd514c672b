//! Links between nodes. A link joins one caller to one thing that another node owns. It is ordered
//! and loses nothing, and when either end goes, the other sees it break.
//!
//! All the links between two nodes, in both directions, share one connection: their trunk.

mod answering;
mod batch;
mod calling;
mod trunk;

use std::collections::BTreeMap;
use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures::Sink;
use futures::stream::BoxStream;
use parking_lot::Mutex;
use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;

pub use self::answering::{Call, Replies, Requests};
pub use self::batch::MOST_WAITING;
pub use self::calling::{Caller, Receiver};
use self::trunk::Trunk;
use crate::{NodeAddress, Tasks};

/// Longer than a lease, by which time a node that is merely dead has been given up on.
const DIAL_TIMEOUT: Duration = Duration::from_secs(10);
/// Every client of a dead node tries it ten times a second.
const WARN_EVERY: Duration = Duration::from_secs(10);

/// A connection between two nodes, which carries whole messages in order.
pub struct Pipe {
    pub incoming: BoxStream<'static, Bytes>,
    pub outgoing: Pin<Box<dyn Sink<Bytes, Error = io::Error> + Send>>,
}

impl std::fmt::Debug for Pipe {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Pipe").finish_non_exhaustive()
    }
}

/// The node at this end of its trunks.
pub trait Endpoint: Send + Sync + 'static {
    fn tasks(&self) -> &Tasks;
    fn dial(&self, to: &NodeAddress) -> impl Future<Output = io::Result<Pipe>> + Send;
    /// Takes a link that another node has opened. It may not block.
    fn answer(self: &Arc<Self>, call: Call);
}

/// A node's trunks.
#[derive(Debug)]
pub struct Links {
    own: String,
    /// For each other node, the one on which to open links.
    trunks: Mutex<BTreeMap<String, Arc<Trunk>>>,
    /// When it last warned of a node that it couldn't reach.
    warned: Arc<Mutex<Option<Instant>>>,
}

impl Links {
    pub(crate) fn new(own: String) -> Self {
        Self { own, trunks: Mutex::default(), warned: Arc::default() }
    }

    /// Opens a link, which breaks when `gone` is cancelled if not before.
    pub fn open(
        &self,
        endpoint: &Arc<impl Endpoint>,
        to: &NodeAddress,
        gone: CancellationToken,
        opening: &[u8],
        receiver: Box<dyn Receiver>,
    ) -> Caller {
        let trunk = self.trunk_to(endpoint, to);
        let caller = trunk.call(opening, receiver);
        if let Some(watch) = trunk.break_calls_when(gone) {
            endpoint.tasks().spawn(watch);
        }
        caller
    }

    /// Serves a connection that another node has dialled.
    pub fn accept(&self, endpoint: &Arc<impl Endpoint>, from: &str, pipe: Pipe) {
        let (trunk, endpoint) = (Trunk::new(false), endpoint.clone());
        let mut trunks = self.trunks.lock();
        // Of two that were dialled at once, both nodes keep the one that the lower id dialled.
        let keeps_own = |own: &Arc<Trunk>| own.dialled && own.is_open() && *self.own < *from;
        if !trunks.get(from).is_some_and(keeps_own) {
            trunks.retain(|_, trunk| trunk.is_open());
            trunks.insert(from.into(), trunk.clone()).inspect(|earlier| earlier.retire());
        }
        endpoint.clone().tasks().spawn(trunk.run(endpoint, async { Some(pipe) }));
    }

    fn trunk_to(&self, endpoint: &Arc<impl Endpoint>, to: &NodeAddress) -> Arc<Trunk> {
        let mut trunks = self.trunks.lock();
        if let Some(trunk) = trunks.get(&to.node).filter(|trunk| trunk.is_open()) {
            return trunk.clone();
        }
        let trunk = Trunk::new(true);
        trunks.retain(|_, trunk| trunk.is_open());
        trunks.insert(to.node.clone(), trunk.clone());
        let (dialler, to, warned) = (endpoint.clone(), to.clone(), self.warned.clone());
        let dial = async move {
            let pipe = timeout(DIAL_TIMEOUT, dialler.dial(&to)).await;
            let pipe = pipe.unwrap_or_else(|elapsed| Err(elapsed.into()));
            pipe.inspect_err(|error| warn(&warned, &to, error)).ok()
        };
        endpoint.tasks().spawn(trunk.clone().run(endpoint.clone(), dial));
        trunk
    }
}

/// After a crash this passes with the lease. A wrong address shows nowhere else.
fn warn(warned: &Mutex<Option<Instant>>, to: &NodeAddress, error: &io::Error) {
    let (mut warned, NodeAddress { node, address }) = (warned.lock(), to);
    if warned.is_none_or(|at| at.elapsed() >= WARN_EVERY) {
        *warned = Some(Instant::now());
        tracing::warn!(%node, %address, %error, "can't reach a node: if it is running, check its server.advertise");
    }
}

#[cfg(test)]
mod tests;
