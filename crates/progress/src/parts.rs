//! Records with one list that can be very long, such as a replay's events.
//!
//! A long list is stored in parts, and its record says how many. So nothing large crosses the link
//! to the store at once, and a reader is sent one part after another without any being decoded.

use std::sync::Arc;
use std::time::Duration;

use decant_store::{Put, Record, Version, Written, value};
use futures::{Stream, StreamExt, TryStreamExt, stream};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use crate::archive::{self, Outline, Shelf};
use crate::context::Progress;
use crate::context::bulk::PARTS_AT_ONCE;
use crate::error::{Error, Result};
use crate::records::{Kind, Records};

/// A list up to this long stays in its record, as that of an ordinary race does.
const MOST_INLINE: usize = 250;
/// About 50 KB of events, or twice that of a review.
const PER_PART: usize = 1_000;
/// A record above this size has a long list inside it, as version 0.1.0 wrote them.
const MOST_BYTES: usize = 128 << 10;
/// Parts outlive their record by this, so that a reader who has begun can finish.
const OUTLIVE: Duration = Duration::from_secs(3600);

/// A kind of record that has such a list.
pub trait Long: Kind + Sync + 'static {
    type Item: Serialize + DeserializeOwned + Send + Sync + 'static;
    /// The list's name in JSON.
    const LIST: &'static str;
    /// The kind of its parts, whose ids are the record's, a slash, and a number from 0.
    const PART: &'static str;
    /// Whether one that isn't in the store may be in the archive.
    const ARCHIVED: bool = false;

    fn list(&mut self) -> &mut Vec<Self::Item>;
}

/// A record as it was read. If it has parts, the list in its head is empty.
#[derive(Debug)]
pub struct Stored<T> {
    pub head: T,
    id: String,
    parts: usize,
    /// Where its parts are, if it was read from the archive.
    archived: Option<Arc<Outline>>,
}

#[derive(Serialize)]
struct Head<'a, T> {
    #[serde(flatten)]
    head: &'a T,
    parts: usize,
}

#[derive(Deserialize)]
struct Count {
    #[serde(default)]
    parts: usize,
}

/// Stores a value unless there is one.
pub(crate) async fn create<T: Long>(records: &Records, id: &str, value: T) -> Result<Stored<T>> {
    let ttl = value.lifetime(&records.retention);
    write(records, id, value, None, ttl).await
}

/// The store is asked first: a record reaches the archive before it leaves there.
pub(crate) async fn open<T: Long>(cx: &Progress, id: &str) -> Result<Option<Stored<T>>> {
    let stored = open_in_store(cx, id).await?;
    if stored.is_some() || !T::ARCHIVED {
        return Ok(stored);
    }
    let Some(outline) = archive::find(cx, Shelf::Replays, id).await? else { return Ok(None) };
    let value = outline.value(archive::own(cx)?, 0).await?;
    let (head, Count { parts }) = (decode::<T, _>(&value)?, decode::<T, _>(&value)?);
    Ok(Some(Stored { head, id: id.into(), parts, archived: Some(Arc::new(outline)) }))
}

/// A record as it is stored, once any long list that it held is in parts.
pub(crate) async fn split_record<T: Long>(cx: &Progress, id: &str) -> Result<Option<Record>> {
    match cx.records.store.get(T::KIND, id).await? {
        Some(record) if record.value.len() > MOST_BYTES => {
            open_in_store::<T>(cx, id).await?;
            Ok(cx.records.store.get(T::KIND, id).await?)
        }
        record => Ok(record),
    }
}

async fn open_in_store<T: Long>(cx: &Progress, id: &str) -> Result<Option<Stored<T>>> {
    let turn = cx.bulk.read(id).await;
    let (records, id, (reply, answer)) = (cx.records.clone(), id.to_owned(), oneshot::channel());
    // On a task of its own, or callers who hang up could have a large record read again and again.
    tokio::spawn(async move {
        drop(reply.send(read(&records, id).await));
        drop(turn);
    });
    answer.await.unwrap_or_else(|_| Err(Error::Unavailable("this node is stopping")))
}

/// The head goes first, so that no reader finds it without its parts.
pub(crate) async fn delete<T: Long>(cx: &Progress, id: &str) -> Result<()> {
    let Some(stored) = open_in_store::<T>(cx, id).await? else { return Ok(()) };
    cx.records.remove::<T>(id).await?;
    delete_parts::<T>(cx, id, stored.parts).await
}

pub(crate) async fn delete_parts<T: Long>(cx: &Progress, id: &str, parts: usize) -> Result<()> {
    for id in (0..parts).map(|nth| part_id(id, nth)) {
        if let Some(part) = cx.records.store.get(T::PART, &id).await? {
            let _ = cx.records.store.delete(T::PART, &id, part.version).await?;
        }
    }
    Ok(())
}

async fn read<T: Long>(records: &Records, id: String) -> Result<Option<Stored<T>>> {
    let record = records.store.get(T::KIND, &id).await?;
    let Some(Record { version, value, ttl }) = record else { return Ok(None) };
    if value.len() <= MOST_BYTES {
        let (head, Count { parts }) = (decode::<T, _>(&value)?, decode::<T, _>(&value)?);
        return Ok(Some(Stored { head, id, parts, archived: None }));
    }
    let (mut head, Count { parts }) =
        aside(move || Ok((decode::<T, T>(&value)?, decode::<T, _>(&value)?))).await?;
    if head.list().len() <= MOST_INLINE {
        return Ok(Some(Stored { head, id, parts, archived: None }));
    }
    write(records, &id, head, Some(version), ttl).await.map(Some)
}

/// The head goes last, likewise.
async fn write<T: Long>(
    records: &Records,
    id: &str,
    mut head: T,
    expected: Option<Version>,
    ttl: Option<Duration>,
) -> Result<Stored<T>> {
    let is_long = head.list().len() > MOST_INLINE;
    let list = if is_long { std::mem::take(head.list()) } else { Vec::new() };
    let (list, parts) = (&list, list.len().div_ceil(PER_PART));
    let write_part = |nth: usize| async move {
        let items = &list[nth * PER_PART..list.len().min((nth + 1) * PER_PART)];
        let (id, bytes) = (part_id(id, nth), value::encode(T::VERSION, &items));
        let ttl = ttl.map(|ttl| ttl + OUTLIVE);
        let put =
            |expected| records.store.put(T::PART, &id, Put { ttl, ..Put::new(expected, &bytes) });
        // One that is there already holds the same, but may be about to expire.
        if let Written::Conflict(there) = put(None).await? {
            let _ = put(there.map(|part| part.version)).await?;
        }
        Ok::<_, Error>(())
    };
    let writes = stream::iter(0..parts).map(write_part).buffer_unordered(PARTS_AT_ONCE);
    writes.try_collect::<()>().await?;
    let bytes = if is_long {
        value::encode(T::VERSION, &Head { head: &head, parts })
    } else {
        value::encode(T::VERSION, &head)
    };
    let put = Put { ttl, ..Put::new(expected, &bytes) };
    // Whoever came first wrote the same, or has deleted it.
    let _ = records.store.put(T::KIND, id, put).await?;
    Ok(Stored { head, id: id.into(), parts, archived: None })
}

impl<T: Long> Stored<T> {
    /// A value that is held whole.
    pub(crate) fn whole(head: T) -> Self {
        Self { head, id: String::new(), parts: 0, archived: None }
    }

    pub fn parts(&self) -> usize {
        self.parts
    }

    /// The value with the items that pass a test, which sees each with its index.
    pub(crate) async fn filled(
        self,
        cx: &Progress,
        mut wanted: impl FnMut(usize, &T::Item) -> bool,
    ) -> Result<T> {
        let (Self { mut head, id, parts, archived }, mut indexes) = (self, 0..);
        let mut wanted = |item: &T::Item| indexes.next().is_some_and(|index| wanted(index, item));
        head.list().retain(&mut wanted);
        for nth in 0..parts {
            let bytes = part::<T>(cx, &id, nth, archived.as_deref()).await?;
            let items: Vec<T::Item> = aside(move || decode::<T, _>(&bytes)).await?;
            head.list().extend(items.into_iter().filter(&mut wanted));
        }
        Ok(head)
    }

    /// The whole value as JSON. The store is read no faster than the pieces are taken.
    pub fn json(
        self,
        cx: Arc<Progress>,
    ) -> Result<impl Stream<Item = Result<Vec<u8>>> + Send + use<T>> {
        let Self { head, id, parts, archived } = self;
        let mut before = serde_json::to_string(&head).map_err(Error::failed)?;
        // No string can hold this, since its quotes would be escaped there.
        let opening = format!("\"{}\":[", T::LIST);
        let at = before.find(&opening).ok_or_else(|| Error::failed("a record lacks its list"))?;
        let after = before.split_off(at + opening.len());
        let items = stream::iter(0..parts).then(move |nth| {
            let (cx, id, archived) = (cx.clone(), id.clone(), archived.clone());
            async move {
                let bytes = part::<T>(&cx, &id, nth, archived.as_deref()).await?;
                let items = items::<T>(&bytes).ok_or_else(|| damaged::<T>(&id, nth))?;
                Ok([if nth == 0 { &b""[..] } else { b"," }, items].concat())
            }
        });
        let text = |text: String| stream::iter([Ok(text.into_bytes())]);
        Ok(text(before).chain(items).chain(text(after)))
    }
}

async fn part<T: Long>(
    cx: &Progress,
    id: &str,
    nth: usize,
    archived: Option<&Outline>,
) -> Result<Vec<u8>> {
    if let Some(outline) = archived {
        return Ok(outline.value(archive::own(cx)?, nth + 1).await?);
    }
    if let Some(part) = stored_part::<T>(cx, id, nth).await? {
        return Ok(part);
    }
    // It may have moved since its record was read.
    let moved = if T::ARCHIVED { archive::find(cx, Shelf::Replays, id).await? } else { None };
    let outline = moved.ok_or_else(|| damaged::<T>(id, nth))?;
    Ok(outline.value(archive::own(cx)?, nth + 1).await?)
}

pub(crate) async fn stored_part<T: Long>(
    cx: &Progress,
    id: &str,
    nth: usize,
) -> Result<Option<Vec<u8>>> {
    let _turn = cx.bulk.part().await;
    Ok(cx.records.store.value(T::PART, &part_id(id, nth)).await?.map(|record| record.value))
}

/// What stands between a part's brackets.
fn items<T: Long>(part: &[u8]) -> Option<&[u8]> {
    value::version_of(part).filter(|version| *version <= T::VERSION)?;
    part[part.iter().position(|byte| *byte == b'[')? + 1..].strip_suffix(b"]")
}

pub fn part_id(id: &str, nth: usize) -> String {
    format!("{id}/{nth}")
}

fn damaged<T: Long>(id: &str, nth: usize) -> Error {
    Error::failed(format_args!("{} {:?} is missing or can't be read", T::PART, part_id(id, nth)))
}

fn decode<K: Kind, T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    value::decode(K::VERSION, bytes).map_err(|cause| Error::unreadable(K::KIND, &cause))
}

/// Runs work that would hold up the sockets on another thread.
pub(crate) async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Error::failed)?
}
