//! The report as one HTML file, with its charts drawn in SVG: no script, and nothing to fetch.

use super::report::Report;
use super::tally::{Latency, Second, Spread};
use super::terminal;

const STYLE: &str = include_str!("report.css");
/// The plot's size, inside the margins that hold its labels.
const WIDTH: f64 = 400.0;
const HEIGHT: f64 = 150.0;

/// A line's name, and its value in each second that has one.
type Line<'a> = (&'a str, &'a dyn Fn(&Second) -> Option<f64>);

pub(super) fn page(report: &Report) -> String {
    let each = |tag: &str, texts: &[String]| -> String {
        texts.iter().map(|text| format!("<{tag}>{}</{tag}>", escape(text.trim()))).collect()
    };
    let head = each("th", &terminal::COLUMNS.map(String::from));
    let rows =
        terminal::rows(&report.latency_ms).map(|row| format!("<tr>{}</tr>", each("td", &row)));
    let start =
        std::time::UNIX_EPOCH + std::time::Duration::from_millis(report.window.start_unix_ms);
    let against = format!(
        "Against {}, from {}",
        report.settings.urls.join(", "),
        humantime::format_rfc3339_seconds(start)
    );
    format!(
        "<!doctype html>\n<html lang=\"en-GB\"><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <link rel=\"icon\" href=\"data:,\"><title>Decant load test: {verdict}</title>\
         <style>{STYLE}</style><main><h1>Decant load test: <span class=\"{class}\">{verdict}</span></h1>\
         <ul class=\"failed\">{failures}</ul>{about}<table><tr>{head}</tr>{rows}</table>{findings}\
         <h2>Second by second</h2><p>The measured window is shaded.</p>\
         <div class=\"charts\">{charts}</div></main></html>\n",
        verdict = terminal::verdict(report),
        class = if report.passed { "passed" } else { "failed" },
        failures = each("li", &report.failures),
        about = each("p", &[against, terminal::setting(report), terminal::throughput(report)]),
        rows = rows.collect::<String>(),
        findings = each("p", &terminal::findings(report)),
        charts = charts(report),
    )
}

fn charts(report: &Report) -> String {
    // A sliver of a second, where the window opens or closes, gives no fair rate.
    let rate = |count: u64, s: &Second| (s.seconds >= 0.5).then(|| count as f64 / s.seconds);
    let sent: Line = ("sent", &|s| rate(s.counts.pours_sent, s));
    let acked: Line = ("acknowledged", &|s| rate(s.counts.pours, s));
    let connected: Line = ("connected", &|s| Some(s.connected.into()));
    let mut charts = chart(report, "Pours a second", &[sent, acked]);
    let latency = |title: &str, of: &dyn Fn(&Second) -> Option<Spread>| {
        let p50: Line = ("p50", &|s| Some(of(s)?.p50));
        let p99: Line = ("p99", &|s| Some(of(s)?.p99));
        chart(report, &format!("{title} (ms)"), &[p50, p99, ("max", &|s| Some(of(s)?.max))])
    };
    charts += &chart(report, "Players", &[connected]);
    for (which, name) in Latency::SERVER {
        charts += &latency(&name.replace('_', " "), &|s| s.latency_ms[&which]);
    }
    charts += &latency("The generator's lag", &|s| s.lag_ms);
    charts + &chart(report, "Problems", &[("of every kind", &|s| Some(s.problems as f64))])
}

/// Empty if there is nothing to draw.
fn chart(report: &Report, title: &str, lines: &[Line]) -> String {
    let series = &report.series;
    let values = series.iter().flat_map(|second| lines.iter().filter_map(|line| line.1(second)));
    let most = values.fold(0.0, f64::max);
    let (Some(first), Some(last), true) = (series.first(), series.last(), most > 0.0) else {
        return String::new();
    };
    let time = |unix_ms: u64| (unix_ms as f64 - report.window.start_unix_ms as f64) / 1000.0;
    let (from, to) = (time(first.end_unix_ms) - first.seconds, time(last.end_unix_ms));
    let (x_step, y_step) = (step(to - from), step(most));
    let top = (most / y_step).ceil() * y_step;
    let x = |time: f64| (time - from) / (to - from) * WIDTH;
    let y = |value: f64| HEIGHT - value / top * HEIGHT;
    let label = |value: f64| (value * 1000.0).round() / 1000.0 + 0.0;

    let (left, width) = (x(0.0), x(report.window.seconds) - x(0.0));
    let mut svg = format!(r#"<rect x="{left:.1}" width="{width:.1}" height="{HEIGHT}"/>"#);
    for value in ticks(0.0, top, y_step) {
        let (y, value) = (y(value), label(value));
        svg += &format!(r#"<path class="grid" d="M0 {y:.1}H{WIDTH}"/>"#);
        svg += &format!(r#"<text x="-6" y="{:.1}" text-anchor="end">{value}</text>"#, y + 4.0);
    }
    for time in ticks(from, to, x_step) {
        let (x, y, time) = (x(time), HEIGHT + 16.0, label(time));
        svg += &format!(r#"<text x="{x:.1}" y="{y}" text-anchor="middle">{time} s</text>"#);
    }
    let mut legend = String::new();
    for (index, (name, value)) in lines.iter().enumerate() {
        let (mut path, mut joined) = (String::new(), false);
        for second in series {
            let point = value(second).map(|value| (x(time(second.end_unix_ms)), y(value)));
            // A line of no length shows a point that has no neighbour.
            path.extend(point.map(|(x, y)| match joined {
                true => format!("L{x:.1} {y:.1}"),
                false => format!("M{x:.1} {y:.1}h0"),
            }));
            joined = point.is_some();
        }
        svg += &format!(r#"<path class="line c{index}" d="{path}"/>"#);
        legend += &format!(r#" <span class="c{index}">{name}</span>"#);
    }
    format!(
        r#"<figure><figcaption><b>{title}</b>{legend}</figcaption><svg role="img" aria-label="{title}, up to {}" viewBox="-50 -10 {} {}">{svg}</svg></figure>"#,
        label(most),
        WIDTH + 66.0,
        HEIGHT + 32.0
    )
}

/// 1, 2 or 5 times a power of ten, that cuts a range into at most five parts.
fn step(range: f64) -> f64 {
    let least = range.max(0.01) / 5.0;
    let power = 10_f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0]
        .map(|m| m * power)
        .into_iter()
        .find(|step| *step >= least)
        .unwrap_or(power * 10.0)
}

fn ticks(from: f64, to: f64, step: f64) -> impl Iterator<Item = f64> {
    ((from / step).ceil() as i64..=(to / step + 1e-9) as i64).map(move |index| index as f64 * step)
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
