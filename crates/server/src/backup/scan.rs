//! Copying a store that may be in use, a page at a time.
//!
//! There is no snapshot. Instead, whatever names something is read before the thing that it names.
//! The server writes them the other way round, so what is named exists by the time it is read.

use std::sync::Arc;

use anyhow::Context;
use decant_game::millis;
use decant_store::{Entry, Record, Store};
use futures::Stream;
use futures::future::try_join_all;
use jiff::Timestamp;
use tokio::sync::mpsc;

use super::format::{FORMAT, Header, Item};
use super::patiently;
use super::writer::Writer;

/// Small enough that a commit never waits long behind one page.
const PAGE: usize = 256;
/// Journals are read whole, and some are large.
const LOGS_AT_ONCE: usize = 16;

/// Kinds about running nodes, which would mislead the nodes that follow them.
const PASSING: [&str; 3] = ["duty", "last_alive", "orders"];
/// A held run that is cleared moves to the boards, so it is read before them or could be in neither.
const BEFORE_BOARDS: [&str; 1] = ["held"];
/// Kinds that others name, each before those that it names itself.
const LAST: [&str; 6] =
    ["profile", "friend_code", "replay", "challenge", "account", "installation"];

/// A backup's bytes. The store is read no faster than they are taken, and no longer.
pub fn stream(
    store: Arc<dyn Store>,
    taken: Timestamp,
) -> impl Stream<Item = anyhow::Result<Vec<u8>>> + Send + Unpin + 'static {
    let (pieces, mut receiver) = mpsc::channel(2);
    tokio::spawn(async move {
        if let Err(error) = copy(&*store, taken, &pieces).await
            && !pieces.is_closed()
        {
            let _ = pieces.send(Err(error)).await;
        }
    });
    futures::stream::poll_fn(move |context| receiver.poll_recv(context))
}

type Pieces = mpsc::Sender<anyhow::Result<Vec<u8>>>;

async fn copy(store: &dyn Store, taken: Timestamp, pieces: &Pieces) -> anyhow::Result<()> {
    let version = env!("CARGO_PKG_VERSION").into();
    let about = size(store).await.unwrap_or_default();
    let writer = Writer::new(&Header { decant_backup: FORMAT, version, taken, about })?;
    // Journals go first: a result that isn't settled in the copy is settled again after an import.
    let mut scan = Scan { store, pieces, writer }.logs().await?;
    for kind in BEFORE_BOARDS {
        scan = scan.records(kind).await?;
    }
    for index in patiently(|| store.index_names()).await? {
        scan = scan.index(&index).await?;
    }
    let kinds = patiently(|| store.kinds()).await?;
    let placed = [&PASSING[..], &BEFORE_BOARDS, &LAST].concat();
    for kind in kinds.iter().filter(|kind| !placed.contains(&kind.as_str())) {
        scan = scan.records(kind).await?;
    }
    for kind in LAST {
        scan = scan.records(kind).await?;
    }
    // An import that began meanwhile would have left a mixture of two installations.
    super::refuse_unfinished(store).await?;
    send(pieces, scan.writer.finish()?).await
}

async fn size(store: &dyn Store) -> decant_store::Result<u64> {
    let mut items = store.count().await? + store.log_heads().await?.len() as u64;
    for index in store.index_names().await? {
        items += store.index_totals(&index).await?.len;
    }
    Ok(items)
}

async fn send(pieces: &Pieces, piece: Vec<u8>) -> anyhow::Result<()> {
    pieces.send(Ok(piece)).await.ok().context("nobody is reading the backup")
}

struct Scan<'a> {
    store: &'a dyn Store,
    pieces: &'a Pieces,
    writer: Writer,
}

impl Scan<'_> {
    /// A log with no entries, such as the queue's, says only who owns something.
    async fn logs(mut self) -> anyhow::Result<Self> {
        let store = self.store;
        for heads in patiently(|| store.log_heads()).await?.chunks(LOGS_AT_ONCE) {
            let reads: Vec<_> =
                heads.iter().map(|(name, _)| patiently(|| store.log_read(name))).collect();
            let mut items = Vec::new();
            for ((name, _), log) in heads.iter().zip(try_join_all(reads).await?) {
                if let Some(log) = log.filter(|log| !log.entries.is_empty()) {
                    let entries = log.entries.into_iter().map(Into::into).collect();
                    items.push(Item::Log { name: name.clone(), entries });
                }
            }
            self = self.write(items).await?;
        }
        Ok(self)
    }

    async fn index(mut self, index: &str) -> anyhow::Result<Self> {
        let (store, mut from) = (self.store, None);
        let item = |Entry { member, key, weight, payload }| {
            let (key, payload) = (key.into(), payload.into());
            Item::Entry { index: index.into(), member, key, weight, payload }
        };
        loop {
            let page = patiently(|| store.index_scan(index, from.as_ref(), PAGE)).await?;
            self = self.write(page.items.into_iter().map(item).collect()).await?;
            let Some(next) = page.next else { return Ok(self) };
            from = Some(next);
        }
    }

    async fn records(mut self, kind: &str) -> anyhow::Result<Self> {
        let (store, mut from) = (self.store, None);
        let item = |(id, Record { value, ttl, .. })| Item::Record {
            kind: kind.into(),
            id,
            ttl_ms: ttl.map(millis),
            value: value.into(),
        };
        loop {
            let page = patiently(|| store.list(kind, from.as_ref(), PAGE)).await?;
            self = self.write(page.items.into_iter().map(item).collect()).await?;
            let Some(next) = page.next else { return Ok(self) };
            from = Some(next);
        }
    }

    /// Compressing is too slow for a thread that serves sockets.
    async fn write(self, items: Vec<Item>) -> anyhow::Result<Self> {
        let Self { store, pieces, mut writer } = self;
        let work = move || writer.write(&items).map(|piece| (writer, piece));
        let (writer, piece) = tokio::task::spawn_blocking(work).await??;
        if !piece.is_empty() {
            send(pieces, piece).await?;
        }
        Ok(Self { store, pieces, writer })
    }
}
