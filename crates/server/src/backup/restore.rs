//! Emptying a store, and writing a backup's items to it.

use std::collections::BTreeMap;
use std::io::Read;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use decant_store::{
    Append, Appended, Claimed, Entry, Fence, LogHead, Put, Store, Version, Written,
};
use futures::future::try_join_all;
use indicatif::ProgressBar;

use super::archived::Destination;
use super::format::{Blob, Item};
use super::lock::MARK;
use super::patiently;
use super::reader::{Fault, Reader};

/// The items and the bytes written at once: enough to share commits, and well within a deadline.
const BATCH: usize = 512;
const BATCH_BYTES: usize = 2 * 1024 * 1024;

/// No node has this name, so the first to start adopts every room.
const OWNER: &[u8] = b"import";

pub(super) async fn is_empty(store: &dyn Store) -> decant_store::Result<bool> {
    Ok(patiently(|| store.kinds()).await?.is_empty()
        && patiently(|| store.index_names()).await?.is_empty()
        && patiently(|| store.log_heads()).await?.is_empty())
}

/// Removes everything but the import's own mark.
pub(super) async fn clear(store: &dyn Store, bar: &ProgressBar) -> anyhow::Result<()> {
    for heads in patiently(|| store.log_heads()).await?.chunks(BATCH) {
        let removals =
            heads.iter().map(|(log, head)| patiently(|| store.log_remove(log, head.fence)));
        try_join_all(removals).await?;
    }
    for index in patiently(|| store.index_names()).await? {
        patiently(|| store.index_drop(&index)).await?;
    }
    for kind in patiently(|| store.kinds()).await?.iter().filter(|kind| *kind != MARK) {
        let mut from = None;
        loop {
            let page = patiently(|| store.ids(kind, from.as_ref(), BATCH)).await?;
            try_join_all(page.items.iter().map(|id| remove(store, kind, id))).await?;
            bar.inc(page.items.len() as u64);
            let Some(next) = page.next else { break };
            from = Some(next);
        }
    }
    Ok(())
}

/// It isn't read first, since it may be damaged: a wrong version brings back the right one.
async fn remove(store: &dyn Store, kind: &str, id: &str) -> decant_store::Result<()> {
    let guess = Version::from_bits(0);
    if let Written::Conflict(Some(old)) = patiently(|| store.delete(kind, id, guess)).await? {
        let _ = patiently(|| store.delete(kind, id, old.version)).await?;
    }
    Ok(())
}

/// Writes every item. The backup is checked again on the way, in case it has changed.
pub(super) async fn fill(
    store: &dyn Store,
    archived: &Destination,
    mut reader: Reader<impl Read>,
    bar: &ProgressBar,
) -> anyhow::Result<()> {
    let mut ended = false;
    while !ended {
        let batch;
        (batch, ended) = read_batch(&mut reader).map_err(|fault| anyhow!("the backup {fault}"))?;
        write(store, archived, &batch).await?;
        bar.inc(batch.len() as u64);
    }
    archived.finish().await
}

/// Also gives whether it is the last.
fn read_batch(reader: &mut Reader<impl Read>) -> Result<(Vec<Item>, bool), Fault> {
    let (mut batch, mut bytes) = (Vec::new(), 0);
    while batch.len() < BATCH && bytes < BATCH_BYTES {
        let Some(item) = reader.item()? else { return Ok((batch, true)) };
        bytes += reader.line_bytes();
        batch.push(item);
    }
    Ok((batch, false))
}

async fn write(store: &dyn Store, archived: &Destination, batch: &[Item]) -> anyhow::Result<()> {
    let (mut records, mut logs, mut objects) = (Vec::new(), Vec::new(), Vec::new());
    let (mut indexes, mut pages) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for item in batch {
        match item {
            Item::Record { kind, id, ttl_ms, value } => {
                let ttl = ttl_ms.map(Duration::from_millis);
                records.push(write_record(
                    store,
                    kind,
                    id,
                    Put { ttl, ..Put::new(None, value.bytes()) },
                ));
            }
            Item::Entry { index, member, key, weight, payload } => {
                let (key, payload) = (key.bytes().into(), payload.bytes().into());
                let entry = Entry { member: member.clone(), key, weight: *weight, payload };
                indexes.entry(index).or_default().push(entry);
            }
            Item::Log { name, entries } => logs.push(write_log(store, name, entries)),
            Item::Archived { shelf, id, ttl_ms, values } => {
                objects.push((*shelf, &**id, *ttl_ms, &**values))
            }
            Item::Results(page) => pages.push(page),
            Item::Lost { .. } | Item::End { .. } => {}
        }
    }
    try_join_all(records).await?;
    archived.write(objects).await?;
    archived.write_results(&pages).await?;
    try_join_all(logs).await?;
    for (index, entries) in indexes {
        patiently(|| store.index_replace(index, &entries)).await?;
    }
    Ok(())
}

async fn write_record(store: &dyn Store, kind: &str, id: &str, put: Put<'_>) -> anyhow::Result<()> {
    let written = patiently(|| store.put(kind, id, put)).await?;
    ensure!(written == Written::Done, "something else has written {kind:?} {id:?}");
    Ok(())
}

async fn write_log(store: &dyn Store, name: &str, entries: &[Blob]) -> anyhow::Result<()> {
    let head = LogHead { fence: Fence::random(), owner: OWNER.into() };
    let mut ours = patiently(|| store.log_claim(name, None, &head)).await? == Claimed::Won;
    for (position, entries) in (0..).step_by(BATCH).zip(entries.chunks(BATCH)) {
        let entries = entries.iter().map(|entry| entry.bytes().into()).collect();
        let append = [Append { log: name.into(), fence: head.fence, position, entries }];
        ours &= patiently(|| store.log_append(&append)).await? == [Appended::Stored];
    }
    ensure!(ours, "something else has written the log {name:?}");
    Ok(())
}
