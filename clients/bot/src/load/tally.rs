//! Counts and latencies, for the measured window and for each second.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use hdrhistogram::Histogram;
use serde::Serialize;
use tokio::time::Instant;

/// How many problems of each kind are kept in words.
const EXAMPLES: u64 = 3;
/// Latencies are kept in microseconds, up to an hour.
const LONGEST_US: u64 = 3_600_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Latency {
    PourToOpponent,
    PourToSpectator,
    PourToAck,
    QueueToStart,
    ChallengeToBoard,
    Connect,
    /// How late the generator's own timers fire.
    Lag,
}

impl Latency {
    /// Those that measure the server.
    pub(super) const SERVER: [(Self, &str); 6] = [
        (Self::PourToOpponent, "pour_to_opponent"),
        (Self::PourToSpectator, "pour_to_spectator"),
        (Self::PourToAck, "pour_to_ack"),
        (Self::QueueToStart, "queue_to_start"),
        (Self::ChallengeToBoard, "challenge_to_board"),
        (Self::Connect, "connect"),
    ];
}

/// In milliseconds.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Spread {
    pub count: u64,
    pub p50: f64,
    pub p99: f64,
    pub p999: f64,
    pub max: f64,
}

pub(super) type Spreads = BTreeMap<Latency, Option<Spread>>;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Counts {
    /// Acknowledged.
    pub pours: u64,
    pub pours_sent: u64,
    pub other_messages: u64,
    /// Run to their results.
    pub races: u64,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Checked {
    pub boards: u64,
    pub acks: u64,
    pub results: u64,
    /// Those of other people's players, which can't be checked.
    pub strangers_boards: u64,
}

/// Something that went amiss, in words.
#[derive(Debug)]
pub(super) enum Fault {
    /// It contradicts the engine or the protocol.
    Wrong(String),
    /// The server went on without it.
    Lost(String),
    /// It didn't come in time.
    Unanswered(String),
    Refused {
        code: String,
        why: String,
    },
    Disconnected(String),
    FailedConnection(String),
}

/// Over the whole run, ramp-up too.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Problems {
    pub wrong: u64,
    pub lost: u64,
    pub unanswered: u64,
    /// Players who never got to see a race.
    pub absent: u64,
    pub disconnects: u64,
    pub failed_connections: u64,
    pub refusals: BTreeMap<String, u64>,
    pub examples: Vec<String>,
}

impl Problems {
    pub(super) fn refused(&self) -> u64 {
        self.refusals.values().sum()
    }
}

/// One point of the series.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Second {
    pub end_unix_ms: u64,
    /// Less than 1 where the window opens or closes.
    pub seconds: f64,
    pub measured: bool,
    pub connected: u32,
    #[serde(flatten)]
    pub counts: Counts,
    pub problems: u64,
    pub latency_ms: Spreads,
    pub lag_ms: Option<Spread>,
}

#[derive(Debug)]
pub(super) struct Sheet {
    pub counts: Counts,
    problems: u64,
    histograms: Vec<Histogram<u64>>,
}

impl Sheet {
    fn new() -> Self {
        let histogram = Histogram::new_with_max(LONGEST_US, 3).expect("the bounds are constant");
        let histograms = vec![histogram; Latency::Lag as usize + 1];
        Self { counts: Counts::default(), problems: 0, histograms }
    }

    pub(super) fn spread(&self, latency: Latency) -> Option<Spread> {
        let histogram = &self.histograms[latency as usize];
        let at = |quantile| histogram.value_at_quantile(quantile) as f64 / 1000.0;
        let count = histogram.len();
        (count > 0).then(|| Spread {
            count,
            p50: at(0.5),
            p99: at(0.99),
            p999: at(0.999),
            max: at(1.0),
        })
    }

    pub(super) fn spreads(&self) -> Spreads {
        Latency::SERVER.iter().map(|&(latency, _)| (latency, self.spread(latency))).collect()
    }
}

#[derive(Debug)]
pub(super) struct Tally {
    /// The time of what is being recorded.
    pub now: Instant,
    pub opened: Option<Instant>,
    pub closed: Option<Instant>,
    pub connected: u32,
    pub window: Sheet,
    pub checked: Checked,
    pub problems: Problems,
    pub series: Vec<Second>,
    second: Sheet,
    second_began: Instant,
}

impl Tally {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            now,
            opened: None,
            closed: None,
            connected: 0,
            window: Sheet::new(),
            checked: Checked::default(),
            problems: Problems::default(),
            series: Vec::new(),
            second: Sheet::new(),
            second_began: now,
        }
    }

    /// A wait is the window's if it began there, however late it ends.
    pub(super) fn time(&mut self, latency: Latency, since: Instant) {
        let us = (self.now - since).as_micros().min(LONGEST_US.into()) as u64;
        self.second.histograms[latency as usize].saturating_record(us);
        if self.is_measured(since) {
            self.window.histograms[latency as usize].saturating_record(us);
        }
    }

    pub(super) fn count(&mut self, add: impl Fn(&mut Counts)) {
        add(&mut self.second.counts);
        if self.is_measured(self.now) {
            add(&mut self.window.counts);
        }
    }

    pub(super) fn fault(&mut self, fault: Fault) {
        let problems = &mut self.problems;
        let (count, kind, why) = match fault {
            Fault::Wrong(why) => (&mut problems.wrong, "wrong", why),
            Fault::Lost(why) => (&mut problems.lost, "lost", why),
            Fault::Unanswered(why) => (&mut problems.unanswered, "unanswered", why),
            Fault::Refused { code, why } => {
                (problems.refusals.entry(code).or_default(), "refused", why)
            }
            Fault::Disconnected(why) => (&mut problems.disconnects, "disconnected", why),
            Fault::FailedConnection(why) => {
                (&mut problems.failed_connections, "can't connect", why)
            }
        };
        *count += 1;
        self.second.problems += 1;
        let example = format!("{kind}: {}", decant_term::shorten(&why, 600));
        if *count <= EXAMPLES && !problems.examples.contains(&example) {
            problems.examples.push(example);
        }
    }

    /// Adds a point to the series, for all that has happened since the last.
    pub(super) fn close_second(&mut self) {
        let began = std::mem::replace(&mut self.second_began, self.now);
        self.series.push(Second {
            end_unix_ms: unix_ms(self.now),
            seconds: seconds(self.now - began),
            measured: self.is_measured(began),
            connected: self.connected,
            counts: std::mem::take(&mut self.second.counts),
            problems: std::mem::take(&mut self.second.problems),
            latency_ms: self.second.spreads(),
            lag_ms: self.second.spread(Latency::Lag),
        });
        self.second.histograms.iter_mut().filter(|h| !h.is_empty()).for_each(Histogram::reset);
    }

    fn is_measured(&self, at: Instant) -> bool {
        self.opened.is_some_and(|opened| opened <= at) && self.closed.is_none_or(|end| at < end)
    }
}

/// To the millisecond.
pub(super) fn seconds(span: Duration) -> f64 {
    span.as_millis() as f64 / 1000.0
}

/// The wall-clock time of a past instant.
pub(super) fn unix_ms(at: Instant) -> u64 {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    now.saturating_sub(at.elapsed()).as_millis() as u64
}
