//! What the process uses, under the names that Prometheus's own libraries give it.
//!
//! The `prometheus` crate's collector counts CPU in whole seconds, which hides a small server's.

use std::fs;

/// Linux reports CPU time in hundredths of a second, whatever its real tick.
const TICKS: f64 = 100.0;

/// One reading. All of it comes from `/proc`, so other systems have none.
#[derive(Debug)]
pub(super) struct Usage {
    pub cpu_seconds: f64,
    /// Seconds since 1970.
    pub started: f64,
    pub resident_bytes: f64,
    pub threads: f64,
    pub open_descriptors: f64,
    pub most_descriptors: f64,
}

impl Usage {
    pub(super) fn read() -> Option<Self> {
        let stat = fs::read_to_string("/proc/self/stat").ok()?;
        // Numbered as in proc(5). The second is the program's name, which may hold anything.
        let fields = stat.rsplit_once(')')?.1.split_whitespace();
        let field = |number: usize| fields.clone().nth(number - 3)?.parse::<f64>().ok();
        Some(Self {
            cpu_seconds: (field(14)? + field(15)?) / TICKS,
            started: labelled("/proc/stat", "btime")? + field(22)? / TICKS,
            resident_bytes: labelled("/proc/self/status", "VmRSS:")? * 1024.0,
            threads: field(20)?,
            open_descriptors: fs::read_dir("/proc/self/fd").ok()?.count() as f64,
            most_descriptors: labelled("/proc/self/limits", "Max open files")?,
        })
    }
}

/// The first number on the line of a file that starts with `label`.
fn labelled(file: &str, label: &str) -> Option<f64> {
    let text = fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}
