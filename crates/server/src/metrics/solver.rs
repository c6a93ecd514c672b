//! The metrics of one lane of the solver.

use prometheus::{Histogram, HistogramTimer, IntGauge};

#[derive(Clone, Debug)]
pub(crate) struct SolverMeter {
    pub(super) waiting: IntGauge,
    pub(super) duration: Histogram,
}

/// A job that counts as waiting until it starts or is dropped.
#[derive(Debug)]
pub(crate) struct Waiting(SolverMeter);

impl SolverMeter {
    pub(crate) fn wait(&self) -> Waiting {
        self.waiting.inc();
        Waiting(self.clone())
    }
}

impl Waiting {
    /// The job is timed until the timer is dropped.
    pub(crate) fn start(self) -> HistogramTimer {
        self.0.duration.start_timer()
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.waiting.dec();
    }
}
