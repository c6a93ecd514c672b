//! How busy the cluster has been, minute by minute. Each node stores its own part.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use decant_node::Node;
use decant_node::metrics::Counts;
use decant_progress::records::{Kind, Retention};
use decant_progress::{Progress, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MINUTE_MS: u64 = 60_000;
const HOUR_MS: u64 = 60 * MINUTE_MS;
const MOST_HOURS: u64 = 7 * 24;

/// One node's minutes in one hour, under the hour and the node's id.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Hour(BTreeMap<u64, Minute>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Minute {
    players: usize,
    rooms: usize,
    counts: Counts,
}

/// How far back.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Span {
    /// Up to 168. 1 if left out.
    pub hours: Option<u64>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Charts {
    /// Oldest first. A minute in which no node ran is left out.
    pub minutes: Vec<Point>,
}

/// One minute, on all nodes together.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Point {
    /// Its end, in milliseconds since 1970.
    pub at_ms: u64,
    /// Connected and open at its end.
    pub players: usize,
    pub rooms: usize,
    /// Races and one-seat games that were settled in it, and pours that were judged.
    pub games: u64,
    pub pours: u64,
    /// Half, and 99 in 100, of its acks took at most this long. Null if it had none.
    pub ack_p50_ms: Option<u64>,
    pub ack_p99_ms: Option<u64>,
}

impl Kind for Hour {
    const KIND: &'static str = "chart";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        Some(Duration::from_millis(MOST_HOURS * HOUR_MS))
    }
}

pub async fn sample_forever(node: Arc<Node>) {
    let (cx, mut before) = (&node.progress, Counts::default());
    loop {
        cx.clock.sleep(Duration::from_millis(MINUTE_MS - cx.clock.now().0 % MINUTE_MS)).await;
        let (at_ms, counts) =
            ((cx.clock.now().0 + MINUTE_MS / 2) / MINUTE_MS * MINUTE_MS, node.metrics.counts());
        let (players, rooms) = (node.sessions.count(), node.room_count());
        let add = |hour: &mut Option<Hour>| {
            let minute = hour.get_or_insert_default().0.entry(at_ms).or_default();
            (minute.players, minute.rooms) = (players, rooms);
            minute.counts.add(&counts.since(&before));
            Ok(())
        };
        // What isn't stored now is counted in the next minute.
        if cx.records.update(&format!("{}/{}", id_of(at_ms), node.id()), add).await.is_ok() {
            before = counts;
        }
    }
}

pub async fn read(cx: &Progress, span: Span) -> Result<Charts> {
    let since = cx.clock.now().0.saturating_sub(span.hours.unwrap_or(1).min(MOST_HOURS) * HOUR_MS);
    let mut all = BTreeMap::<u64, Minute>::new();
    for Hour(minutes) in cx.records.find(Some(&id_of(since)), usize::MAX, |_: &Hour| true).await? {
        for (at_ms, minute) in minutes.into_iter().filter(|(at_ms, _)| *at_ms >= since) {
            let sum = all.entry(at_ms).or_default();
            (sum.players, sum.rooms) = (sum.players + minute.players, sum.rooms + minute.rooms);
            sum.counts.add(&minute.counts);
        }
    }
    let point = |(at_ms, Minute { players, rooms, counts })| {
        let (ack_p50_ms, ack_p99_ms) = (counts.ack_ms(50), counts.ack_ms(99));
        Point {
            at_ms,
            players,
            rooms,
            games: counts.games,
            pours: counts.pours,
            ack_p50_ms,
            ack_p99_ms,
        }
    };
    Ok(Charts { minutes: all.into_iter().map(point).collect() })
}

fn id_of(at_ms: u64) -> String {
    format!("{:010}", at_ms / HOUR_MS)
}
