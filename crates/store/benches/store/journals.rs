//! The journals of 500 rooms that together take 4,000 entries a second.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use decant_store::{Append, Appended, Claimed, Fence, LogHead, Store};

use crate::place::{Backend, Place};

const LOGS: u64 = 500;
const PER_SECOND: u64 = 4000;
const FENCE: Fence = Fence::from_bits(1);

/// Long enough to include several of SQLite's checkpoints.
const PACED_SECONDS: u64 = 15;

/// How much the logs hold when they are read back: a long race.
const RACE_SECONDS: u64 = 180;

pub(crate) async fn measure(backend: Backend) -> Result<()> {
    let mut place = Place::new(backend).await?;
    for log in 0..LOGS {
        let head = LogHead { fence: FENCE, owner: b"node".into() };
        ensure!(place.store.log_claim(&name(log), None, &head).await? == Claimed::Won);
    }

    let mut sent = 0;
    for millis in [25, 50] {
        let (before, entries) = (place.cpu().await?, PER_SECOND * PACED_SECONDS);
        let mut ticks = tokio::time::interval(Duration::from_millis(millis));
        let end = sent + entries;
        while sent < end {
            ticks.tick().await;
            append(&*place.store, &mut sent, PER_SECOND * millis / 1000).await?;
        }
        report_cpu(&place, before, entries, &format!("appended, a batch every {millis} ms"))
            .await?;
    }
    while sent < PER_SECOND * RACE_SECONDS {
        append(&*place.store, &mut sent, 200).await?;
    }

    let before = place.cpu().await?;
    read_all(&*place.store, sent).await?;
    report_cpu(&place, before, sent, "read back").await?;

    let began = Instant::now();
    place.reopen().await?;
    read_all(&*place.store, sent).await?;
    println!("  restart and read {LOGS} logs of {} entries: {:.1?}", sent / LOGS, began.elapsed());
    Ok(())
}

async fn report_cpu(place: &Place, before: [f64; 2], entries: u64, what: &str) -> Result<()> {
    let after = place.cpu().await?;
    let [own, redis] = [0, 1].map(|i| (after[i] - before[i]) * 1e6 / entries as f64);
    let in_redis =
        if redis > 0.0 { format!(", and {redis:.1} µs in Redis") } else { String::new() };
    println!("  CPU per log entry {what}: {own:.1} µs{in_redis}");
    Ok(())
}

async fn read_all(store: &dyn Store, sent: u64) -> Result<()> {
    for log in 0..LOGS {
        let read = store.log_read(&name(log)).await?;
        ensure!(read.is_some_and(|read| read.entries.len() as u64 == sent / LOGS));
    }
    Ok(())
}

/// The dearest kind of batch: every entry, of 30 to 80 bytes, is for another log.
async fn append(store: &dyn Store, sent: &mut u64, count: u64) -> Result<()> {
    let one = |i: u64| Append {
        log: name(i % LOGS),
        fence: FENCE,
        position: i / LOGS,
        entries: vec![vec![b'x'; 30 + i as usize % 51]],
    };
    let batch: Vec<_> = (*sent..*sent + count).map(one).collect();
    ensure!(store.log_append(&batch).await?.iter().all(|&outcome| outcome == Appended::Stored));
    *sent += count;
    Ok(())
}

fn name(log: u64) -> String {
    format!("room:{log:06}")
}
