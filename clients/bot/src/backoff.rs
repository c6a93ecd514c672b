//! Waits that grow with each failure, and differ between clients so that they don't return as one.

use std::time::Duration;

const FIRST: Duration = Duration::from_millis(200);
/// Short, because a race goes on without a player who is slow to come back.
const LONGEST: Duration = Duration::from_secs(3);
/// A rolling restart may move a client on a few times in quick succession.
const MAX_HANDOVERS: u32 = 3;

#[derive(Debug, Default)]
pub(crate) struct Backoff {
    failures: u32,
    handovers: u32,
}

impl Backoff {
    /// Counts a handover, which is no failure and needs no wait, unless there is no end to them.
    pub(crate) fn hand_over(&mut self) -> Duration {
        if self.handovers == MAX_HANDOVERS {
            return self.fail();
        }
        *self = Self { failures: 0, handovers: self.handovers + 1 };
        Duration::ZERO
    }

    /// Counts a failure, and gives the wait that follows it.
    pub(crate) fn fail(&mut self) -> Duration {
        let most = FIRST.saturating_mul(2u32.saturating_pow(self.failures)).min(LONGEST);
        self.failures = self.failures.saturating_add(1);
        most.mul_f64(0.5 + fastrand::f64() / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn waits_double_up_to_a_bound_and_differ() {
        let mut backoff = Backoff::default();
        let waits: Vec<Duration> = (0..100).map(|_| backoff.fail()).collect();
        let most = [200, 400, 800, 1600].into_iter().chain(std::iter::repeat(3000));
        for (wait, most) in waits.iter().zip(most) {
            assert!((most / 2..=most).contains(&wait.as_millis()), "{wait:?} against {most} ms");
        }
        assert!(waits.iter().collect::<HashSet<_>>().len() > 90);
    }
}
