//! Records with one list that can be very long, such as a replay's events.
//!
//! A long list is stored in parts, and its record says how many. So nothing large crosses the link
//! to the store at once, and a reader is sent one part after another without any being decoded.

use std::sync::Arc;
use std::time::Duration;

use decant_protocol::Refusal;
use decant_store::{Put, Record, Version, Written};
use futures::{Stream, StreamExt, TryStreamExt, stream};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use super::bulk::PARTS_AT_ONCE;
use crate::data::{Data, Kind, codec, failed, internal, try_again};
use crate::node::Node;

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

    fn list(&mut self) -> &mut Vec<Self::Item>;
}

/// A record as it was read. If it has parts, the list in its head is empty.
#[derive(Debug)]
pub struct Stored<T> {
    pub head: T,
    id: String,
    parts: usize,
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
pub(super) async fn create<T: Long>(data: &Data, id: &str, value: T) -> Result<Stored<T>, Refusal> {
    let ttl = value.lifetime(&data.retention);
    write(data, id, value, None, ttl).await
}

pub(super) async fn open<T: Long>(node: &Node, id: &str) -> Result<Option<Stored<T>>, Refusal> {
    let turn = node.caches.bulk.read(id).await;
    let (data, id, (reply, answer)) = (node.data.clone(), id.to_owned(), oneshot::channel());
    // On a task of its own, or callers who hang up could have a large record read again and again.
    node.spawn(async move {
        drop(reply.send(read(&data, id).await));
        drop(turn);
    });
    answer.await.unwrap_or_else(|_| Err(try_again("this node is stopping")))
}

/// The head goes first, so that no reader finds it without its parts.
pub(super) async fn delete<T: Long + Clone>(node: &Node, id: &str) -> Result<(), Refusal> {
    let Some(stored) = open::<T>(node, id).await? else { return Ok(()) };
    node.data.set::<T>(id, None).await?;
    for id in (0..stored.parts).map(|nth| part_id(id, nth)) {
        if let Some(part) = node.data.store.get(T::PART, &id).await.map_err(failed)? {
            let _ = node.data.store.delete(T::PART, &id, part.version).await.map_err(failed)?;
        }
    }
    Ok(())
}

async fn read<T: Long>(data: &Data, id: String) -> Result<Option<Stored<T>>, Refusal> {
    let record = data.store.get(T::KIND, &id).await.map_err(failed)?;
    let Some(Record { version, value, ttl }) = record else { return Ok(None) };
    if value.len() <= MOST_BYTES {
        let (head, Count { parts }) = (decode(&value)?, decode(&value)?);
        return Ok(Some(Stored { head, id, parts }));
    }
    let (mut head, Count { parts }) =
        aside(move || Ok((decode::<T>(&value)?, decode(&value)?))).await?;
    if head.list().len() <= MOST_INLINE {
        return Ok(Some(Stored { head, id, parts }));
    }
    write(data, &id, head, Some(version), ttl).await.map(Some)
}

/// The head goes last, likewise.
async fn write<T: Long>(
    data: &Data,
    id: &str,
    mut head: T,
    expected: Option<Version>,
    ttl: Option<Duration>,
) -> Result<Stored<T>, Refusal> {
    let is_long = head.list().len() > MOST_INLINE;
    let list = if is_long { std::mem::take(head.list()) } else { Vec::new() };
    let (list, parts) = (&list, list.len().div_ceil(PER_PART));
    let write_part = |nth: usize| async move {
        let items = &list[nth * PER_PART..list.len().min((nth + 1) * PER_PART)];
        let (id, bytes) = (part_id(id, nth), codec::encode(&items));
        let ttl = ttl.map(|ttl| ttl + OUTLIVE);
        let put =
            |expected| data.store.put(T::PART, &id, Put { ttl, ..Put::new(expected, &bytes) });
        // One that is there already holds the same, but may be about to expire.
        if let Written::Conflict(there) = put(None).await.map_err(failed)? {
            let _ = put(there.map(|part| part.version)).await.map_err(failed)?;
        }
        Ok::<_, Refusal>(())
    };
    let writes = stream::iter(0..parts).map(write_part).buffer_unordered(PARTS_AT_ONCE);
    writes.try_collect::<()>().await?;
    let bytes =
        if is_long { codec::encode(&Head { head: &head, parts }) } else { codec::encode(&head) };
    let put = Put { ttl, ..Put::new(expected, &bytes) };
    // Whoever came first wrote the same, or has deleted it.
    let _ = data.store.put(T::KIND, id, put).await.map_err(failed)?;
    Ok(Stored { head, id: id.into(), parts })
}

impl<T: Long> Stored<T> {
    /// A value that is held whole.
    pub(super) fn whole(head: T) -> Self {
        Self { head, id: String::new(), parts: 0 }
    }

    pub fn parts(&self) -> usize {
        self.parts
    }

    /// The value with the items that pass a test, which sees each with its index.
    pub(super) async fn filled(
        self,
        node: &Node,
        mut wanted: impl FnMut(usize, &T::Item) -> bool,
    ) -> Result<T, Refusal> {
        let (Self { mut head, id, parts }, mut indexes) = (self, 0..);
        let mut wanted = |item: &T::Item| indexes.next().is_some_and(|index| wanted(index, item));
        head.list().retain(&mut wanted);
        for nth in 0..parts {
            let bytes = part::<T>(node, &id, nth).await?;
            let items: Vec<T::Item> = aside(move || decode(&bytes)).await?;
            head.list().extend(items.into_iter().filter(&mut wanted));
        }
        Ok(head)
    }

    /// The whole value as JSON. The store is read no faster than the pieces are taken.
    pub fn json(
        self,
        node: Arc<Node>,
    ) -> Result<impl Stream<Item = Result<Vec<u8>, Refusal>> + Send + use<T>, Refusal> {
        let Self { head, id, parts } = self;
        let mut before = serde_json::to_string(&head).map_err(|error| internal(&error))?;
        // No string can hold this, since its quotes would be escaped there.
        let opening = format!("\"{}\":[", T::LIST);
        let at = before.find(&opening).ok_or_else(|| internal(&"a record lacks its list"))?;
        let after = before.split_off(at + opening.len());
        let items = stream::iter(0..parts).then(move |nth| {
            let (node, id) = (node.clone(), id.clone());
            async move {
                let bytes = part::<T>(&node, &id, nth).await?;
                let items = items(&bytes).ok_or_else(|| damaged::<T>(&id, nth))?;
                Ok([if nth == 0 { &b""[..] } else { b"," }, items].concat())
            }
        });
        let text = |text: String| stream::iter([Ok(text.into_bytes())]);
        Ok(text(before).chain(items).chain(text(after)))
    }
}

async fn part<T: Long>(node: &Node, id: &str, nth: usize) -> Result<Vec<u8>, Refusal> {
    let _turn = node.caches.bulk.part().await;
    let record = node.data.store.get(T::PART, &part_id(id, nth)).await.map_err(failed)?;
    record.map(|record| record.value).ok_or_else(|| damaged::<T>(id, nth))
}

/// What stands between a part's brackets.
fn items(part: &[u8]) -> Option<&[u8]> {
    codec::format_of(part).filter(|format| *format <= codec::FORMAT)?;
    part[part.iter().position(|byte| *byte == b'[')? + 1..].strip_suffix(b"]")
}

fn part_id(id: &str, nth: usize) -> String {
    format!("{id}/{nth}")
}

fn damaged<T: Long>(id: &str, nth: usize) -> Refusal {
    internal(&format_args!("{} {:?} is missing or can't be read", T::PART, part_id(id, nth)))
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    codec::decode(bytes).map_err(|error| internal(&error))
}

/// Runs work that would hold up the sockets on another thread.
async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(|error| internal(&error))?
}
