//! The bounds that the user sets on a run's figures.

use std::str::FromStr;

use serde::Serialize;

use super::report::Report;
use super::tally::{Latency, Spread};

type Reader<T> = (&'static str, fn(&T) -> f64);
/// `None` if the run has no such figure.
type Amount = fn(&Report) -> Option<f64>;

const PERCENTILES: [Reader<Spread>; 4] =
    [("p50", |s| s.p50), ("p99", |s| s.p99), ("p999", |s| s.p999), ("max", |s| s.max)];
const AMOUNTS: [(&str, Amount); 8] = [
    ("pours_per_second", |report| Some(report.pours_per_second)),
    ("races", |report| Some(report.counts.races as f64)),
    ("refusals", |report| Some(report.problems.refused() as f64)),
    ("disconnects", |report| Some(report.problems.disconnects as f64)),
    ("failed_connections", |report| Some(report.problems.failed_connections as f64)),
    ("start_spread_ms", |report| report.event.as_ref()?.start_spread_ms),
    ("standings_ms", |report| report.event.as_ref()?.standings_ms),
    ("bytes_per_entrant", |report| Some(report.event.as_ref()?.bytes_per_entrant as f64)),
];

/// A figure and a value for it, in milliseconds for a latency.
#[derive(Clone, Debug)]
pub(super) struct Limit {
    name: String,
    figure: Figure,
    value: f64,
}

#[derive(Clone, Copy, Debug)]
enum Figure {
    Latency(Latency, fn(&Spread) -> f64),
    Amount(Amount),
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Bound {
    Max,
    Min,
}

/// How a run did against a limit.
#[derive(Debug, Serialize)]
pub(super) struct Threshold {
    pub figure: String,
    pub bound: Bound,
    pub limit: f64,
    /// `None` if nothing was measured, which meets no limit.
    pub value: Option<f64>,
    pub met: bool,
    #[serde(skip)]
    unit: &'static str,
}

impl FromStr for Limit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, value) = text.split_once('=').ok_or("write it as FIGURE=VALUE")?;
        let figure = figure(name).ok_or_else(|| {
            let latencies = Latency::SERVER.map(|(_, name)| name).join(", ");
            let amounts = AMOUNTS.map(|(name, _)| name).join(", ");
            format!("the figures are {amounts}, and .p50, .p99, .p999 or .max after {latencies}")
        })?;
        let value = match figure {
            Figure::Latency(..) => {
                humantime::parse_duration(value).map_err(|why| why.to_string())?.as_secs_f64() * 1e3
            }
            Figure::Amount(_) => (value.parse().ok().filter(|number: &f64| number.is_finite()))
                .ok_or_else(|| format!("{value:?} is not a number"))?,
        };
        Ok(Self { name: name.into(), figure, value })
    }
}

fn figure(name: &str) -> Option<Figure> {
    let Some((latency, percentile)) = name.split_once('.') else {
        return AMOUNTS
            .iter()
            .find(|amount| amount.0 == name)
            .map(|amount| Figure::Amount(amount.1));
    };
    let (latency, _) = Latency::SERVER.iter().find(|(_, name)| *name == latency)?;
    let (_, read) = PERCENTILES.iter().find(|(name, _)| *name == percentile)?;
    Some(Figure::Latency(*latency, *read))
}

impl Limit {
    pub(super) fn judge(&self, bound: Bound, report: &Report) -> Threshold {
        let (value, unit) = match self.figure {
            Figure::Latency(latency, read) => {
                (report.latency_ms[&latency].as_ref().map(read), " ms")
            }
            Figure::Amount(read) => (read(report), ""),
        };
        let met = value.is_some_and(|value| match bound {
            Bound::Max => value <= self.value,
            Bound::Min => value >= self.value,
        });
        Threshold { figure: self.name.clone(), bound, limit: self.value, value, met, unit }
    }
}

impl std::fmt::Display for Threshold {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { figure, limit, unit, .. } = self;
        let value = self.value.map_or("not measured".into(), |value| format!("{value}{unit}"));
        let bound = if matches!(self.bound, Bound::Max) { "at most" } else { "at least" };
        write!(f, "{figure} was {value}, and must be {bound} {limit}{unit}")
    }
}
