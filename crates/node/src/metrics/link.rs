//! The metrics of one connection to a room, which are all that a pour pays for.

use std::sync::Arc;
use std::time::Instant;

use decant_game::live_room::Mark;
use decant_protocol::Seq;

use super::Metrics;

/// Records what a room marks for one viewer.
#[derive(Debug)]
pub struct LinkMeter {
    metrics: Arc<Metrics>,
    /// The command being timed. It is the oldest that an ack covers, and so waits the longest.
    timing: Option<(Seq, Instant)>,
}

impl LinkMeter {
    pub fn new(metrics: Arc<Metrics>) -> Self {
        Self { metrics, timing: None }
    }

    pub fn mark(&mut self, mark: Mark) {
        match mark {
            Mark::Judged { seq, pour } => {
                if pour {
                    self.metrics.pours.inc();
                }
                self.timing.get_or_insert_with(|| (seq, Instant::now()));
            }
            Mark::Acked(acked) => {
                if let Some((_, since)) = self.timing.take_if(|(seq, _)| *seq <= acked) {
                    self.metrics.ack_latency.observe(since.elapsed().as_secs_f64());
                }
            }
            Mark::Rejected => self.metrics.rejects.inc(),
            Mark::Refused(code) => self.metrics.refused(code),
        }
    }
}
