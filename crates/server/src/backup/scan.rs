//! Copying a store that may be in use, a page at a time.
//!
//! There is no snapshot. Instead, whatever names something is read before the thing that it names.
//! The server writes them the other way round, so what is named exists by the time it is read.
//! What the store finds damaged is noted in the backup, and the rest is copied.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Context;
use decant_game::millis;
use decant_progress::archive::pages::{self, Extent};
use decant_progress::archive::{self, Problem, Shelf, identity};
use decant_progress::feed;
use decant_progress::records::Kind;
use decant_store::{Cursor, Entry, Error, Page, Record, Store, value};
use futures::future::join_all;
use futures::{Stream, StreamExt, TryStreamExt};
use jiff::Timestamp;
use tokio::sync::mpsc;

use super::archived::{ArchiveSource, is_passing};
use super::format::{FORMAT, FORMAT_OF_STORE, Header, Item, LOST_FROM_ARCHIVE};
use super::patiently;
use super::writer::Writer;

/// Small enough that a commit never waits long behind one page.
const PAGE: usize = 256;
/// Journals are read whole, and some are large.
const LOGS_AT_ONCE: usize = 16;
/// So are the archive's objects.
const ARCHIVED_AT_ONCE: usize = 16;

/// Kinds about running nodes, which would mislead the nodes that follow them.
const PASSING: [&str; 4] = ["chart", "duty", "last_alive", "orders"];
/// A held run that is cleared moves to the boards, so it is read before them or could be in neither.
const BEFORE_BOARDS: [&str; 1] = ["held"];
/// Kinds that others name, each before those that it names itself.
const LAST: [&str; 9] = [
    "profile",
    "friend_code",
    "replay",
    "replay_part",
    "review",
    "review_part",
    "challenge",
    "account",
    "installation",
];

/// A backup's bytes. The store is read no faster than they are taken, and no longer.
/// Without `archive`, it only says which archive has what has left the store.
pub fn stream(
    store: Arc<dyn Store>,
    archive: Option<ArchiveSource>,
    taken: Timestamp,
) -> impl Stream<Item = anyhow::Result<Vec<u8>>> + Send + Unpin + 'static {
    stream_after_loss(store, archive, taken, None)
}

/// The same for a store that is already known to lack something.
pub(super) fn stream_after_loss(
    store: Arc<dyn Store>,
    archive: Option<ArchiveSource>,
    taken: Timestamp,
    lost: Option<String>,
) -> impl Stream<Item = anyhow::Result<Vec<u8>>> + Send + Unpin + 'static {
    let (pieces, mut receiver) = mpsc::channel(2);
    tokio::spawn(async move {
        if let Err(error) = copy(&*store, archive.as_ref(), taken, lost, &pieces).await
            && !pieces.is_closed()
        {
            let _ = pieces.send(Err(error)).await;
        }
    });
    futures::stream::poll_fn(move |context| receiver.poll_recv(context))
}

type Pieces = mpsc::Sender<anyhow::Result<Vec<u8>>>;

async fn copy(
    store: &dyn Store,
    archive: Option<&ArchiveSource>,
    taken: Timestamp,
    lost: Option<String>,
    pieces: &Pieces,
) -> anyhow::Result<()> {
    let version = env!("CARGO_PKG_VERSION").into();
    let about = size(store).await.unwrap_or_default();
    let has_archive = archive.is_some_and(|source| source.archive.is_some());
    let decant_backup = if has_archive { FORMAT } else { FORMAT_OF_STORE };
    let writer = Writer::new(&Header { decant_backup, version, taken, about })?;
    let lost = lost.map(|what| Item::Lost { what });
    let scan = Scan { store, pieces, writer }.write(lost.into_iter().collect()).await?;
    // Journals go first: a result that isn't settled in the copy is settled again after an import.
    let mut scan = scan.logs().await?;
    for kind in BEFORE_BOARDS {
        scan = scan.records(kind).await?;
    }
    let indexes;
    (scan, indexes) =
        scan.unless_lost("the leaderboards", patiently(|| store.index_names()).await).await?;
    let (of_feed, others): (Vec<_>, Vec<_>) =
        indexes.into_iter().flatten().partition(|index| feed::INDEXES.contains(&index.as_str()));
    let mut pages = 0..0;
    if !of_feed.is_empty() {
        (scan, pages) = scan.feed().await?;
    }
    for index in others {
        scan = scan.index(&index).await?;
    }
    let kinds = patiently(|| store.kinds()).await?;
    let placed =
        [&PASSING[..], &BEFORE_BOARDS, &LAST, &[identity::Binding::KIND, Extent::KIND]].concat();
    for kind in kinds.iter().filter(|kind| !placed.contains(&kind.as_str())) {
        scan = scan.records(kind).await?;
    }
    for kind in LAST {
        scan = scan.records(kind).await?;
        // After the store's, so that a replay which moves meanwhile is in one or the other.
        if kind == "replay_part" {
            scan = scan.archive(archive, pages.clone()).await?;
        }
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

fn lost_from_archive(problem: &Problem) -> Item {
    Item::Lost { what: format!("{LOST_FROM_ARCHIVE} ({problem})") }
}

fn entry_of(index: &str, Entry { member, key, weight, payload }: Entry) -> Item {
    Item::Entry { index: index.into(), member, key: key.into(), weight, payload: payload.into() }
}

/// An object of the archive.
enum Wanted {
    Page(u64),
    Record(Shelf, String),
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
        let heads;
        (self, heads) =
            self.unless_lost("the open rooms", patiently(|| store.log_heads()).await).await?;
        for heads in heads.unwrap_or_default().chunks(LOGS_AT_ONCE) {
            let reads: Vec<_> =
                heads.iter().map(|(name, _)| patiently(|| store.log_read(name))).collect();
            let mut items = Vec::new();
            for ((name, _), log) in heads.iter().zip(join_all(reads).await) {
                let whole;
                (self, whole) = self.unless_lost(&format!("the log {name:?}"), log).await?;
                if let Some(log) = whole.flatten().filter(|log| !log.entries.is_empty()) {
                    let entries = log.entries.into_iter().map(Into::into).collect();
                    items.push(Item::Log { name: name.clone(), entries });
                }
            }
            self = self.write(items).await?;
        }
        Ok(self)
    }

    /// Also gives which of the archive's pages have the rest of it.
    async fn feed(mut self) -> anyhow::Result<(Self, Range<u64>)> {
        let (store, [late, index, notes]) = (self.store, feed::INDEXES);
        self = self.index(late).await?.index(index).await?;
        // After the index, so that it covers what has moved meanwhile.
        let (read, record) =
            (patiently(|| store.value(Extent::KIND, pages::ID)).await, "the feed's extent");
        let (mut scan, record) = self.unless_lost(record, read).await?;
        let mut pages = 0..0;
        if let Some(record) = record.flatten() {
            pages =
                value::decode::<Extent>(Extent::VERSION, &record.value).unwrap_or_default().pages();
            let (kind, id) = (Extent::KIND.into(), pages::ID.into());
            let mut items =
                vec![Item::Record { kind, id, ttl_ms: None, value: record.value.into() }];
            // The numbers must go on from beyond the extent, though all that was read above has moved.
            let last;
            (scan, last) = scan
                .unless_lost("the latest result", patiently(|| feed::last_entry(store)).await)
                .await?;
            items.extend(last.flatten().map(|entry| entry_of(index, entry)));
            scan = scan.write(items).await?;
        }
        Ok((scan.index(notes).await?, pages))
    }

    async fn index(mut self, index: &str) -> anyhow::Result<Self> {
        let (store, mut from) = (self.store, None);
        let item = |entry| entry_of(index, entry);
        loop {
            let read = patiently(|| store.index_scan(index, from.as_ref(), PAGE)).await;
            let page;
            (self, page) =
                self.unless_lost(&format!("part of the leaderboard {index:?}"), read).await?;
            let Some(page) = page else { return Ok(self) };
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
            let page;
            (self, page) = match patiently(|| store.list(kind, from.as_ref(), PAGE)).await {
                Err(Error::Damaged(_)) => self.one_by_one(kind, from.as_ref()).await?,
                whole => (self, whole?),
            };
            self = self.write(page.items.into_iter().map(item).collect()).await?;
            let Some(next) = page.next else { return Ok(self) };
            from = Some(next);
        }
    }

    /// A backup that has all of the archive doesn't depend on it. Any other says which it is.
    async fn archive(
        mut self,
        source: Option<&ArchiveSource>,
        pages: Range<u64>,
    ) -> anyhow::Result<Self> {
        if let Some(source) = source {
            let Some(binding) = identity::in_use(&source.records).await.transpose() else {
                return Ok(self);
            };
            let outcome;
            (self, outcome) = match binding {
                Ok(binding) => self.archived(source, &binding.id, pages).await?,
                Err(error) => (self, Err(error.into())),
            };
            let Err(problem) = outcome else { return Ok(self) };
            self = self.write(vec![lost_from_archive(&problem)]).await?;
        }
        self.records(identity::Binding::KIND).await
    }

    /// Also gives whether the archive could be read to its end.
    async fn archived(
        mut self,
        source: &ArchiveSource,
        id: &str,
        pages: Range<u64>,
    ) -> anyhow::Result<(Self, Result<(), Problem>)> {
        let archive = match source.confirmed(id).await {
            Ok(archive) => archive,
            Err(problem) => return Ok((self, Err(problem))),
        };
        let now = archive::confirmed(&source.records, source.now).await?;
        let records =
            Shelf::ALL.map(|shelf| shelf.ids(archive).map_ok(move |id| Wanted::Record(shelf, id)));
        let pages = futures::stream::iter(pages.map(Wanted::Page).map(Ok));
        let mut batches =
            pages.chain(futures::stream::iter(records).flatten()).chunks(ARCHIVED_AT_ONCE).boxed();
        while let Some(batch) = batches.next().await {
            let batch: Vec<Wanted> = match batch.into_iter().collect() {
                Ok(batch) => batch,
                Err(problem) => return Ok((self, Err(problem))),
            };
            let read = |wanted| async move {
                match wanted {
                    Wanted::Page(number) => source.results(archive, number).await,
                    Wanted::Record(shelf, id) => source.item(archive, shelf, &id, now).await,
                }
            };
            let reads: Vec<_> = batch.into_iter().map(read).collect();
            let mut items = Vec::new();
            for read in join_all(reads).await {
                match read {
                    Ok(item) => items.extend(item),
                    Err(problem) if is_passing(&problem) => return Ok((self, Err(problem))),
                    Err(problem) => items.push(lost_from_archive(&problem)),
                }
            }
            self = self.write(items).await?;
        }
        // A disk that is unmounted meanwhile only seems to have no more.
        Ok((self, source.confirmed(id).await.map(drop)))
    }

    /// A page of records without those that are damaged.
    async fn one_by_one(
        mut self,
        kind: &str,
        from: Option<&Cursor>,
    ) -> anyhow::Result<(Self, Page<(String, Record)>)> {
        let (store, mut items) = (self.store, Vec::new());
        let read = patiently(|| store.ids(kind, from, PAGE)).await;
        let ids;
        (self, ids) = self.unless_lost(&format!("some records of the kind {kind:?}"), read).await?;
        let Some(Page { items: ids, next }) = ids else {
            return Ok((self, Page { items, next: None }));
        };
        for id in ids {
            let read = patiently(|| store.get(kind, &id)).await;
            let record;
            (self, record) = self.unless_lost(&format!("the {kind} {id:?}"), read).await?;
            items.extend(record.flatten().map(|record| (id, record)));
        }
        Ok((self, Page { items, next }))
    }

    /// What was read, or `None` once it is noted that `what` is damaged.
    async fn unless_lost<T>(
        self,
        what: &str,
        read: decant_store::Result<T>,
    ) -> anyhow::Result<(Self, Option<T>)> {
        match read {
            Err(Error::Damaged(cause)) => Ok((
                self.write(vec![Item::Lost { what: format!("{what} ({cause})") }]).await?,
                None,
            )),
            read => Ok((self, Some(read?))),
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
