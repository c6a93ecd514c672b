//! A run in words: progress on standard error, and the summary.

use std::io::{self, IsTerminal, Write};

use decant_term::{counted, plain, shorten};

use super::event::Figures;
use super::report::{LATE_MS, Report};
use super::stage::Stage;
use super::tally::{Checked, Latency, Problems, Spread, Spreads, Tally};

/// A panel that is redrawn in place on a terminal, and a line a second anywhere else.
pub(super) struct Screen {
    live: bool,
    lines: usize,
}

impl Screen {
    pub(super) fn new() -> Self {
        let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        Self { live: io::stderr().is_terminal() && !dumb, lines: 0 }
    }

    pub(super) fn show(&mut self, phase: &str, stage: &Stage, tally: &Tally) {
        let Some(second) = tally.series.last() else { return };
        let time = match tally.opened.filter(|_| second.measured) {
            Some(opened) if stage.event.is_some() => {
                format!("{:.0} s", (tally.now - opened).as_secs_f64())
            }
            Some(opened) => {
                let (gone, all) = ((tally.now - opened).as_secs_f64(), stage.args.duration);
                format!("{gone:.0} of {:.0} s", all.as_secs_f64())
            }
            None => {
                format!("{:.0} s", (tally.now - tally.closed.unwrap_or(stage.began)).as_secs_f64())
            }
        };
        let rate = second.counts.pours as f64 / second.seconds;
        let head =
            format!("{phase}, {time}: {} connected, {rate:.0} pours a second", tally.connected);
        let late = second.lag_ms.filter(|lag| lag.p99 > LATE_MS);
        let late = late.map(|lag| format!("The generator is running {} ms late", ms(lag.p99)));
        if !self.live {
            let seen = second.latency_ms[&Latency::PourToOpponent];
            let seen = seen.map(|spread| format!("p99 to opponent {} ms", ms(spread.p99)));
            let amiss = (second.problems > 0).then(|| counted(second.problems as usize, "problem"));
            let parts = [Some(head), seen, amiss, late.map(|late| late.to_lowercase())];
            return remark(&parts.into_iter().flatten().collect::<Vec<_>>().join(", "));
        }
        // The ramp-up has no totals, so it shows its latest second.
        let spreads = if second.measured || tally.closed.is_some() {
            tally.window.spreads()
        } else {
            second.latency_ms.clone()
        };
        let mut lines = vec![head, String::new()];
        lines.extend(table(&spreads));
        lines.extend([String::new(), checked(&tally.checked), problems(&tally.problems)]);
        lines.extend(tally.problems.examples.last().cloned().into_iter().chain(late));
        self.draw(&lines);
    }

    pub(super) fn clear(&mut self) {
        if self.lines > 0 {
            self.draw(&[]);
        }
    }

    fn draw(&mut self, lines: &[String]) {
        // A line that wrapped or scrolled off could not be drawn over.
        let (columns, rows) = decant_term::screen_size();
        let lines = &lines[..lines.len().min(rows.saturating_sub(1))];
        let mut frame = if self.lines > 0 { format!("\r\x1b[{}A", self.lines) } else { "".into() };
        lines.iter().for_each(|line| frame += &format!("\x1b[2K{}\n", shorten(line, columns)));
        self.lines = lines.len();
        let _ = write!(anstream::AutoStream::always_ansi(io::stderr()), "{frame}\x1b[J");
    }
}

pub(super) fn remark(line: &str) {
    let _ = io::stderr().write_all(format!("{}\n", plain(line)).as_bytes());
}

pub(super) fn summary(report: &Report) -> String {
    let mut lines = vec![setting(report), throughput(report), String::new()];
    lines.extend(table(&report.latency_ms));
    lines.push(String::new());
    lines.extend(findings(report));
    lines.extend([String::new(), verdict(report).into()]);
    lines.extend(report.failures.iter().map(|why| format!("  {why}")));
    lines.iter().map(|line| plain(line)).collect::<Vec<_>>().join("\n")
}

pub(super) fn verdict(report: &Report) -> &'static str {
    match (report.passed, report.interrupted) {
        (true, false) => "Passed",
        (true, true) => "Passed, as far as it ran",
        (false, false) => "Failed",
        (false, true) => "Failed, as far as it ran",
    }
}

pub(super) fn setting(report: &Report) -> String {
    let (settings, mix) = (&report.settings, report.settings.mix);
    let kinds = [
        (mix.private, "in private rooms"),
        (mix.queue, "queueing"),
        (mix.challenge, "on the daily"),
        (mix.spectator, "watching"),
        (mix.idle, "idle"),
        (report.event.as_ref().map_or(0, |_| settings.players), "in an event"),
    ];
    let kinds =
        kinds.iter().filter(|kind| kind.0 > 0).map(|(heads, what)| format!("{heads} {what}"));
    format!(
        "{} ({}), rooms of {}, pace {} a second",
        counted(settings.players as usize, "player"),
        kinds.collect::<Vec<_>>().join(", "),
        settings.room_size,
        settings.pace
    )
}

pub(super) fn throughput(report: &Report) -> String {
    format!(
        "{:.0} pours a second: {} and {} finished in {:.1} s",
        report.pours_per_second,
        counted(report.counts.pours as usize, "pour"),
        counted(report.counts.races as usize, "race"),
        report.window.seconds
    )
}

/// What was checked and found, and how the generator coped.
pub(super) fn findings(report: &Report) -> Vec<String> {
    let mut lines: Vec<_> = report.event.iter().flat_map(Figures::summary).collect();
    lines.extend([checked(&report.checked), problems(&report.problems)]);
    lines.extend(report.problems.examples.iter().map(|example| format!("  {example}")));
    let met = report.thresholds.iter().filter(|threshold| threshold.met);
    lines.extend(met.map(|threshold| format!("Met: {threshold}")));
    let generator = &report.generator;
    let cpu = generator.cpu.map(|cpu| format!("{:.0}% of a core", cpu * 100.0));
    let lag = generator.lag_ms.map(|lag| format!("{} ms late at p99", ms(lag.p99)));
    lines.push(format!("Generator: {}", cpu.into_iter().chain(lag).collect::<Vec<_>>().join(", ")));
    if generator.bottleneck {
        lines.push("The generator was a bottleneck: these times include its own delays.".into());
    }
    lines
}

pub(super) const COLUMNS: [&str; 6] = ["Latency (ms)", "count", "p50", "p99", "p99.9", "max"];

pub(super) fn rows(spreads: &Spreads) -> impl Iterator<Item = [String; 6]> {
    Latency::SERVER.iter().filter_map(|(latency, name)| {
        let Spread { count, p50, p99, p999, max } = spreads[latency]?;
        Some([name.replace('_', " "), count.to_string(), ms(p50), ms(p99), ms(p999), ms(max)])
    })
}

fn table(spreads: &Spreads) -> impl Iterator<Item = String> {
    let rows = [COLUMNS.map(String::from)].into_iter().chain(rows(spreads));
    rows.map(|[name, count, p50, p99, p999, max]| {
        format!("{name:<18} {count:>10} {p50:>8} {p99:>8} {p999:>8} {max:>8}")
    })
}

fn checked(checked: &Checked) -> String {
    let Checked { boards, acks, results, strangers_boards } = checked;
    let line = format!("Checked: {boards} boards, {acks} acks, {results} results");
    match strangers_boards {
        0 => line,
        _ => format!("{line} (but not {strangers_boards} boards of strangers)"),
    }
}

fn problems(problems: &Problems) -> String {
    let counts = [
        ("wrong", problems.wrong),
        ("lost", problems.lost),
        ("unanswered", problems.unanswered),
        ("absent", problems.absent),
        ("disconnected", problems.disconnects),
        ("failed to connect", problems.failed_connections),
    ];
    let found =
        counts.iter().filter(|kind| kind.1 > 0).map(|(what, count)| format!("{count} {what}"));
    let refused = problems.refusals.iter().map(|(code, count)| format!("{count} refused ({code})"));
    let all: Vec<_> = found.chain(refused).collect();
    format!("Problems: {}", if all.is_empty() { "none".into() } else { all.join(", ") })
}

fn ms(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 100.0))
}
