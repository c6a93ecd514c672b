//! Sending each group to the store, and telling its writers.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use decant_store::{Append, Appended, Error, Retry, Store};
use futures::FutureExt;

use super::{Entry, Journal, SPARE_BYTES, Writer};
use crate::tasks::Tasks;

const RETRY: Retry = Retry::pausing(200, 200);
/// The most appends in one commit, so that a backlog can't make a call too large to finish in time.
const MOST_APPENDS: usize = 2_048;

impl<W: Writer> Journal<W> {
    pub async fn commit_forever(&self, store: &Arc<dyn Store>, tasks: &Tasks) {
        // Allocating these afresh cost more than encoding.
        let (mut group, mut appends) = (Vec::new(), Vec::new());
        loop {
            self.gather(&mut group).await;
            for entries in group.chunks(MOST_APPENDS) {
                let fence = entries[0].fence;
                let blank = || Append { log: String::new(), fence, position: 0, entries: vec![] };
                appends.resize_with(appends.len().max(entries.len()), blank);
                let batch = &mut appends[..entries.len()];
                entries
                    .iter()
                    .zip(&mut *batch)
                    .for_each(|(entry, append)| entry.encode_over(append));
                let outcomes = self.commit(&**store, batch, entries).await;
                for (outcome, entry) in outcomes.into_iter().zip(entries) {
                    report(store, tasks, entry, outcome);
                }
                for Append { entries, .. } in batch {
                    entries.truncate(2);
                    entries.retain(|bytes| bytes.capacity() <= SPARE_BYTES);
                    entries.shrink_to(4);
                }
            }
            group.clear();
        }
    }

    async fn commit(
        &self,
        store: &dyn Store,
        batch: &[Append],
        entries: &[Entry<W>],
    ) -> Vec<Appended> {
        let stalled = |error: &Error| {
            let may_pass = !matches!(error, Error::Damaged(_));
            if may_pass {
                tracing::debug!(%error, "a commit failed");
                self.tell_stalled(entries);
            }
            may_pass
        };
        match RETRY.run(|| store.log_append(batch), stalled).await {
            Ok(outcomes) => outcomes,
            // One damaged journal must not hold up the others, so each half goes by itself.
            Err(_) if batch.len() > 1 => {
                let half = batch.len() / 2;
                let first = Box::pin(self.commit(store, &batch[..half], &entries[..half])).await;
                [first, Box::pin(self.commit(store, &batch[half..], &entries[half..])).await]
                    .concat()
            }
            Err(error) => {
                tracing::error!(%error, "a journal can't be written");
                vec![Appended::Fenced]
            }
        }
    }
}

/// Tells a writer of its append, after the store has synced it if an event needs that. Others'
/// commits go on meanwhile.
fn report<W: Writer>(store: &Arc<dyn Store>, tasks: &Tasks, entry: &Entry<W>, outcome: Appended) {
    if outcome != Appended::Stored || !entry.events.iter().any(W::needs_sync) {
        return entry.writer.committed(outcome);
    }
    let (store, writer) = (store.clone(), entry.writer.clone());
    let position = entry.position + entry.events.len() as u64;
    let end = Append { log: entry.log.to_string(), fence: entry.fence, position, entries: vec![] };
    let mut report = Box::pin(async move {
        writer.committed(if is_synced(&*store, [end]).await { outcome } else { Appended::Fenced });
    });
    // Most stores have nothing to wait for.
    if (&mut report).now_or_never().is_none() {
        tasks.spawn(report);
    }
}

/// Whether a log reaches `end` on the disk, which it may not if the store restarted before it synced.
async fn is_synced(store: &dyn Store, end: [Append; 1]) -> bool {
    let failed = AtomicBool::new(false);
    let note = |error: &Error| {
        tracing::debug!(%error, "a sync failed");
        failed.store(true, Ordering::Relaxed);
        true
    };
    let _ = RETRY.run(|| store.sync(), note).await;
    if !failed.into_inner() {
        return true;
    }
    let outcomes = RETRY.run(|| store.log_append(&end), Error::is_unavailable).await;
    outcomes.is_ok_and(|outcomes| outcomes == [Appended::Stored])
}
