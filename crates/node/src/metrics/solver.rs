//! The solver's metrics, by lane.

use std::time::Duration;

use decant_progress::solvers::{Lane, Observer};

use super::Metrics;

pub(super) fn label(lane: Lane) -> &'static str {
    match lane {
        Lane::Play => "play",
        Lane::Help => "help",
        Lane::Check => "check",
        Lane::Slow => "slow",
        Lane::Edit => "edit",
    }
}

impl Observer for Metrics {
    fn waiting(&self, lane: Lane, change: i64) {
        self.solver[lane as usize].0.add(change);
    }

    fn ran(&self, lane: Lane, time: Duration) {
        self.solver[lane as usize].1.observe(time.as_secs_f64());
    }
}
