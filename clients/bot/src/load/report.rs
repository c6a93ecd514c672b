//! What a run found, and whether it passed. Its fields are those of the JSON.

use std::process::ExitCode;
use std::time::Duration;

use decant_engine::Difficulty;
use decant_protocol::GameKind;
use serde::Serialize;
use tokio::time::Instant;

use super::cast::Mix;
use super::event::Figures;
use super::signal::INTERRUPTED;
use super::stage::Stage;
use super::tally::{Checked, Counts, Latency, Problems, Second, Spread, Spreads, seconds, unix_ms};
use super::threshold::{Bound, Threshold};

const INCORRECT: u8 = 3;
const TOO_SLOW: u8 = 4;
/// Past either of these, the figures say as much about the generator as about the server.
pub(super) const LATE_MS: f64 = 10.0;
const BUSY: f64 = 0.9;

#[derive(Debug, Serialize)]
pub(super) struct Report {
    pub passed: bool,
    pub interrupted: bool,
    pub failures: Vec<String>,
    pub settings: Settings,
    pub window: Window,
    #[serde(flatten)]
    pub counts: Counts,
    pub pours_per_second: f64,
    pub latency_ms: Spreads,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<Figures>,
    pub checked: Checked,
    pub problems: Problems,
    pub generator: Generator,
    pub thresholds: Vec<Threshold>,
    pub series: Vec<Second>,
}

#[derive(Debug, Serialize)]
pub(super) struct Settings {
    pub urls: Vec<String>,
    pub players: u32,
    /// In heads.
    pub mix: Mix,
    pub room_size: u32,
    pub pace: f64,
    pub race_length: u32,
    pub game: GameKind,
    pub difficulty: Difficulty,
    pub together: bool,
    pub reconnect_every_ms: Option<u128>,
    pub stay_ms: Option<u128>,
}

#[derive(Debug, Serialize)]
pub(super) struct Window {
    pub start_unix_ms: u64,
    pub end_unix_ms: u64,
    pub seconds: f64,
}

#[derive(Debug, Serialize)]
pub(super) struct Generator {
    /// As a share of one core.
    pub cpu: Option<f64>,
    pub lag_ms: Option<Spread>,
    pub bottleneck: bool,
}

impl Report {
    pub(super) fn new(
        stage: &Stage,
        mix: Mix,
        cpu: Option<Duration>,
        interrupted: bool,
        ended: Instant,
        event: Option<Figures>,
    ) -> Self {
        let (args, mut tally) = (&stage.args, stage.tally(ended));
        tally.close_second();
        let (opened, closed) = (tally.opened.unwrap_or(ended), tally.closed.unwrap_or(ended));
        let span = (closed - opened).max(Duration::from_millis(1));
        let cpu = cpu.map(|cpu| (cpu.div_duration_f64(span) * 1000.0).round() / 1000.0);
        let lag_ms = tally.window.spread(Latency::Lag);
        let bottleneck =
            cpu.is_some_and(|cpu| cpu > BUSY) || lag_ms.is_some_and(|lag| lag.p99 > LATE_MS);
        // Those who had yet to arrive when it was interrupted weren't kept out.
        let absent = if interrupted { 0 } else { args.players - stage.playing.get() };
        let counts = tally.window.counts;
        let mut report = Self {
            passed: false,
            interrupted,
            failures: Vec::new(),
            settings: Settings {
                urls: args.urls.clone(),
                players: args.players,
                mix,
                room_size: args.room_size,
                pace: args.pace,
                race_length: args.race_length,
                game: args.game,
                difficulty: args.difficulty,
                together: args.together,
                reconnect_every_ms: args.reconnect_every.map(|every| every.as_millis()),
                stay_ms: args.stay.map(|stay| stay.as_millis()),
            },
            window: Window {
                start_unix_ms: unix_ms(opened),
                end_unix_ms: unix_ms(closed),
                seconds: seconds(span),
            },
            counts,
            pours_per_second: (counts.pours as f64 / span.as_secs_f64() * 10.0).round() / 10.0,
            latency_ms: tally.window.spreads(),
            event,
            checked: tally.checked,
            problems: Problems { absent: absent.into(), ..tally.problems.clone() },
            generator: Generator { cpu, lag_ms, bottleneck },
            thresholds: Vec::new(),
            series: std::mem::take(&mut tally.series),
        };
        let most = args.max.iter().map(|limit| limit.judge(Bound::Max, &report));
        let least = args.min.iter().map(|limit| limit.judge(Bound::Min, &report));
        report.thresholds = most.chain(least).collect();
        report.failures = report.find_failures();
        report.passed = report.failures.is_empty();
        report
    }

    pub(super) fn exit_code(&self) -> ExitCode {
        ExitCode::from(match self {
            _ if self.problems.wrong + self.problems.lost > 0 => INCORRECT,
            Self { interrupted: true, .. } => INTERRUPTED,
            Self { passed: false, .. } => TOO_SLOW,
            _ => 0,
        })
    }

    fn find_failures(&self) -> Vec<String> {
        let Problems { wrong, lost, unanswered, absent, .. } = self.problems;
        let counts = [
            (wrong, "Wrong answers"),
            (lost, "Lost answers"),
            (unanswered, "Answers that didn't come in time"),
            (absent, "Players who never got into a race"),
        ];
        let found = counts.iter().filter(|(count, _)| *count > 0);
        let mut failures: Vec<_> = found.map(|(count, what)| format!("{what}: {count}")).collect();
        if self.counts.pours == 0 && self.latency_ms[&Latency::PourToAck].is_none() {
            failures.push("No pour was made while measuring".into());
        }
        let missed = self.thresholds.iter().filter(|threshold| !threshold.met);
        failures.extend(missed.map(ToString::to_string));
        failures
    }
}
