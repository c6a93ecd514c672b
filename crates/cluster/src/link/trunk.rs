//! The one connection between two nodes. Nothing that reads or writes it ever waits for a link.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use bytes::Bytes;
use foldhash::fast::FixedState;
use futures::stream::FuturesUnordered;
use futures::{FutureExt, Sink, SinkExt, Stream, StreamExt};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::task::yield_now;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::answering::Answered;
use super::batch::{Batches, Frame, Kind, MOST_WAITING};
use super::calling::Calls;
use super::{Endpoint, Pipe};

/// It writes at least this often, if only an empty batch.
pub(super) const BEAT: Duration = Duration::from_secs(2);
/// Counted, not timed, so that a node that was paused doesn't blame the other.
pub(super) const SILENT_BEATS: u32 = 5;
/// With more than this waiting, rooms hold back their boards.
const CONGESTED: usize = 1 << 20;

/// Links by number. Its order is fixed, so that a simulation repeats exactly.
pub(super) type ByNumber<T> = HashMap<u32, T, FixedState>;

#[derive(Debug, Default)]
pub(super) struct Trunk {
    /// Whether this node dialled it.
    pub dialled: bool,
    /// The links that this node has opened, and those that the other has.
    pub calls: Calls,
    pub answered: Mutex<ByNumber<Answered>>,
    pub closed: CancellationToken,
    batches: Mutex<Batches>,
    /// The size of `batches`, to be read without their lock.
    waiting: AtomicUsize,
    wake: Notify,
    silent_beats: AtomicU32,
    retired: AtomicBool,
}

/// Breaks every link when the trunk's task ends, also if its node stops before it has begun.
struct Running(Arc<Trunk>);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.closed.cancel();
        self.0.break_calls();
        self.0.answered.lock().clear();
    }
}

impl Trunk {
    pub(super) fn new(dialled: bool) -> Arc<Self> {
        Arc::new(Self { dialled, ..Self::default() })
    }

    pub(super) fn is_open(&self) -> bool {
        !self.closed.is_cancelled()
    }

    pub(super) fn is_congested(&self) -> bool {
        self.waiting.load(Relaxed) > CONGESTED
    }

    /// Has it close once it carries no link.
    pub(super) fn retire(&self) {
        self.retired.store(true, Relaxed);
    }

    pub(super) fn send(&self, kind: Kind, link: u32, payload: &[u8]) {
        let mut batches = self.batches.lock();
        if batches.bytes() + payload.len() > MOST_WAITING {
            // Nothing may follow the frame that is lost.
            self.closed.cancel();
            *batches = Batches::default();
            return;
        }
        if batches.bytes() == 0 {
            self.wake.notify_one();
        }
        batches.push(&Frame { kind, link, payload });
        self.waiting.store(batches.bytes(), Relaxed);
    }

    /// Carries frames until the connection fails. Those sent before there is one wait for it.
    pub(super) fn run(
        self: Arc<Self>,
        endpoint: Arc<impl Endpoint>,
        pipe: impl Future<Output = Option<Pipe>> + Send,
    ) -> impl Future<Output = ()> + Send {
        let running = Running(self);
        async move {
            let Running(trunk) = &running;
            let Some(Pipe { incoming, outgoing }) = pipe.await else { return };
            let parts = [
                trunk.closed.cancelled().boxed(),
                trunk.read(&endpoint, incoming).map(drop).boxed(),
                trunk.write(outgoing).map(drop).boxed(),
                trunk.resume_forever().boxed(),
                trunk.beat_until_unused().boxed(),
            ];
            // `select!` would poll them all for every batch.
            FuturesUnordered::from_iter(parts).next().await;
        }
    }

    async fn read(
        self: &Arc<Self>,
        endpoint: &Arc<impl Endpoint>,
        mut incoming: impl Stream<Item = Bytes> + Unpin,
    ) -> Option<()> {
        loop {
            let (batch, mut at) = (incoming.next().await?, 0);
            self.silent_beats.store(0, Relaxed);
            while at < batch.len() {
                let Frame { kind, link, payload } = Frame::read(&batch, &mut at)?;
                match kind {
                    Kind::Up(up) => self.hear_caller(endpoint, up, link, payload),
                    Kind::Down(down) => self.hear_owner(down, link, payload),
                }
            }
        }
    }

    async fn write(
        &self,
        mut outgoing: impl Sink<Bytes, Error = io::Error> + Unpin,
    ) -> io::Result<()> {
        loop {
            self.wake.notified().await;
            // Every task that is ready has its say first, so that they share the write.
            yield_now().await;
            let batches = {
                let mut batches = self.batches.lock();
                if !self.is_open() {
                    return Ok(());
                }
                self.waiting.store(0, Relaxed);
                batches.take()
            };
            for batch in batches {
                outgoing.feed(batch).await?;
            }
            outgoing.flush().await?;
        }
    }

    /// Ends when the other node has fallen silent, or another trunk has taken over.
    async fn beat_until_unused(&self) {
        let is_idle = || self.calls.is_empty() && self.answered.lock().is_empty();
        while self.silent_beats.fetch_add(1, Relaxed) < SILENT_BEATS {
            sleep(BEAT).await;
            if self.retired.load(Relaxed) && is_idle() {
                return;
            }
            self.wake.notify_one();
        }
        tracing::debug!("another node has fallen silent");
    }
}
