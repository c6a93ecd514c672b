//! A scrape: the counters, and the gauges that are read only when somebody asks.

use prometheus::{Counter, Gauge, Opts, Registry, TextEncoder};

use super::process::Usage;
use super::{Metrics, add};

impl Metrics {
    /// Everything, in Prometheus's text format. Each of `gauges` has a name, its help and its value.
    pub async fn render(&self, gauges: &[(&str, &str, usize)]) -> anyhow::Result<String> {
        // Counting a busy server's descriptors takes milliseconds.
        let usage = tokio::task::spawn_blocking(Usage::read).await?;
        let now = Registry::new();
        let gauge = |opts, value| add(&now, Gauge::with_opts(opts)?).map(|gauge| gauge.set(value));
        let tasks = tokio::runtime::Handle::current().metrics().num_alive_tasks();
        for &(name, help, value) in
            gauges.iter().chain(&[("decant_tasks", "Live asynchronous tasks.", tasks)])
        {
            gauge(Opts::new(name, help), value as f64)?;
        }
        let build = Opts::new("decant_build_info", "Always 1, with the version as a label.");
        gauge(build.const_label("version", env!("CARGO_PKG_VERSION")), 1.0)?;
        if let Some(usage) = usage {
            let cpu = Counter::new("process_cpu_seconds_total", "User and system CPU time.")?;
            add(&now, cpu)?.inc_by(usage.cpu_seconds);
            for (name, help, value) in [
                ("process_start_time_seconds", "When it started, in Unix time.", usage.started),
                ("process_resident_memory_bytes", "Resident memory.", usage.resident_bytes),
                ("process_threads", "Threads.", usage.threads),
                ("process_open_fds", "Open descriptors.", usage.open_descriptors),
                ("process_max_fds", "The limit on open descriptors.", usage.most_descriptors),
            ] {
                gauge(Opts::new(name, help), value)?;
            }
        }
        let families = [self.registry.gather(), now.gather()].concat();
        Ok(TextEncoder::new().encode_to_string(&families)?)
    }
}
