//! What a node counts and times, for Prometheus.
//!
//! Each node has a registry of its own. Handles are made once, and are atomics of a fixed size, so
//! recording takes no lock and memory doesn't depend on anyone scraping.

mod counts;
mod link;
mod process;
mod scrape;
mod solver;
mod store;

use decant_progress::solvers::Lane;
use decant_protocol::ErrorCode;
use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, HistogramVec, IntCounter, IntCounterVec, IntGauge, IntGaugeVec, Opts,
    Registry,
};

pub use counts::Counts;
pub use link::LinkMeter;

/// In seconds. An ack may wait 200 ms for a ride, and is promised within 250 ms of its commit.
const ACK_BUCKETS: &[f64] = &[0.005, 0.01, 0.025, 0.05, 0.1, 0.2, 0.25, 0.3, 0.5, 1.0, 2.5, 10.0];
/// A call to the store gives up after 2 seconds.
const STORE_BUCKETS: &[f64] =
    &[0.000_25, 0.000_5, 0.001, 0.002_5, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 2.0];
const SOLVER_BUCKETS: &[f64] = &[0.000_1, 0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0];

/// Alerts watch these. A series that begins at 1 shows no increase, so they begin at 0.
const WATCHED: [ErrorCode; 4] =
    [ErrorCode::Internal, ErrorCode::RateLimited, ErrorCode::ServerFull, ErrorCode::TryAgain];

/// One node's counters and histograms.
#[derive(Debug)]
pub struct Metrics {
    registry: Registry,
    pub connections_accepted: IntCounter,
    pub(crate) queued: IntGauge,
    pub(crate) matches: IntCounter,
    pub(crate) games: IntCounter,
    pub(crate) adoptions: IntCounter,
    pub(crate) rooms_lost: IntCounter,
    pub(crate) link_bytes: IntCounter,
    pub archived: IntCounter,
    pub(crate) archive_failures: IntCounter,
    /// For each lane, the jobs that are waiting and how long jobs take.
    solver: [(IntGauge, Histogram); Lane::ALL.len()],
    pub pours: IntCounter,
    rejects: IntCounter,
    ack_latency: Histogram,
    refusals: IntCounterVec,
    store_duration: HistogramVec,
    store_errors: IntCounterVec,
}

impl Default for Metrics {
    fn default() -> Self {
        Self::register().expect("the names and buckets are constant, and valid")
    }
}

impl Metrics {
    /// Counts an `error` message, or its like over HTTP. Its code is the only label.
    pub fn refused(&self, code: ErrorCode) {
        self.refusals_of(code).inc();
    }

    fn refusals_of(&self, code: ErrorCode) -> IntCounter {
        self.refusals.with_label_values(&[serde_json::json!(code).as_str().unwrap_or_default()])
    }

    fn register() -> prometheus::Result<Self> {
        let registry = Registry::new();
        let counter = |name, help| add(&registry, IntCounter::new(name, help)?);
        let counters = |name, help, label| {
            add(&registry, IntCounterVec::new(Opts::new(name, help), &[label])?)
        };
        let timing =
            |name, help, buckets: &[f64]| HistogramOpts::new(name, help).buckets(buckets.to_vec());
        let timings = |opts, label| add(&registry, HistogramVec::new(opts, &[label])?);

        let waiting = Opts::new("decant_solver_waiting_jobs", "Jobs waiting for a solver thread.");
        let waiting = add(&registry, IntGaugeVec::new(waiting, &["lane"])?)?;
        let solving =
            timing("decant_solver_duration_seconds", "The time of a solver job.", SOLVER_BUCKETS);
        let solving = timings(solving, "lane")?;
        let storing =
            timing("decant_store_duration_seconds", "The time of a store call.", STORE_BUCKETS);
        let acking = timing(
            "decant_ack_latency_seconds",
            "From a room taking a command to writing its ack.",
            ACK_BUCKETS,
        );
        let queued = IntGauge::new("decant_queued_players", "Players waiting for a match.")?;
        let metrics = Self {
            connections_accepted: counter(
                "decant_connections_accepted_total",
                "TCP connections accepted.",
            )?,
            queued: add(&registry, queued)?,
            matches: counter("decant_matches_total", "Matches made from the queue.")?,
            games: counter("decant_games_total", "Races and one-seat games settled.")?,
            adoptions: counter("decant_adoptions_total", "Rooms taken over from another owner.")?,
            rooms_lost: counter(
                "decant_rooms_lost_total",
                "Rooms whose journal was damaged or had vanished.",
            )?,
            link_bytes: counter("decant_link_sent_bytes_total", "Bytes sent to other nodes.")?,
            archived: counter("decant_archive_moved_total", "Replays moved to the archive.")?,
            archive_failures: counter(
                "decant_archive_failures_total",
                "Rounds of work on the archive that failed or were held up.",
            )?,
            solver: Lane::ALL.map(solver::label).map(|lane| {
                (waiting.with_label_values(&[lane]), solving.with_label_values(&[lane]))
            }),
            pours: counter("decant_pours_total", "Clients' pours judged, legal or not.")?,
            rejects: counter("decant_rejects_total", "Commands rejected as illegal.")?,
            ack_latency: add(&registry, Histogram::with_opts(acking)?)?,
            refusals: counters("decant_refusals_total", "Requests refused.", "code")?,
            store_duration: timings(storing, "call")?,
            store_errors: counters("decant_store_errors_total", "Store calls failed.", "call")?,
            registry,
        };
        for code in WATCHED {
            metrics.refusals_of(code);
        }
        Ok(metrics)
    }
}

fn add<C: Collector + Clone + 'static>(registry: &Registry, metric: C) -> prometheus::Result<C> {
    registry.register(Box::new(metric.clone())).map(|()| metric)
}
