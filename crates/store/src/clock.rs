//! The clock by which data expires, which a wrong system clock can't put forward.
//!
//! Nothing in one reading tells a clock that has jumped from a server that was switched off. Time
//! does: so this clock runs with the process, and takes up the system clock's lead over it only
//! after seeing that lead hold through a whole day of running. It never goes back.

use std::time::{Duration, SystemTime};

use tokio::time::Instant;

/// How long a lead must hold: a day, and an hour to spare.
const PROBATION_MILLIS: u64 = 25 * 60 * 60 * 1000;

/// A life shorter than this belongs to a code or a turn of duty, which is no loss if it ends early.
pub(crate) const SHORT_LIFE_MILLIS: u64 = 60 * 60 * 1000;

/// How the system clock of this process compares with a store's clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clocks {
    /// How far it is ahead of the clock of the store's machine, or if negative, behind.
    pub ahead_millis: i64,
    /// How much of the time that it shows has not been confirmed by running. Delete nothing by
    /// the calendar that isn't due without this part.
    pub unconfirmed: Duration,
}

/// Unix milliseconds by the system clock.
pub(crate) fn system_millis() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

/// What is stored of an [`ExpiryClock`], in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) now: u64,
    /// The least that the system clock has been ahead, throughout the last `watched` of running.
    pub(crate) lead: u64,
    pub(crate) watched: u64,
}

impl Reading {
    pub(crate) fn at(now: u64) -> Self {
        Self { now, lead: 0, watched: 0 }
    }
}

pub(crate) struct ExpiryClock {
    reading: Reading,
    read_at: Instant,
}

impl ExpiryClock {
    pub(crate) fn resume(reading: Reading) -> Self {
        Self { reading, read_at: Instant::now() }
    }

    pub(crate) fn now(&self) -> u64 {
        self.reading.now + self.read_at.elapsed().as_millis() as u64
    }

    /// Compares it with the system clock, which shows `system`.
    pub(crate) fn observe(&mut self, system: u64) -> Reading {
        // Whole milliseconds, so that the fractions aren't lost.
        let elapsed = self.read_at.elapsed().as_millis() as u64;
        self.read_at += Duration::from_millis(elapsed);
        let Reading { now, lead, watched } = &mut self.reading;
        *now += elapsed;
        let seen = system.saturating_sub(*now);
        (*lead, *watched) =
            if *lead == 0 || seen == 0 { (seen, 0) } else { (seen.min(*lead), *watched + elapsed) };
        if *watched >= PROBATION_MILLIS {
            *now += *lead;
            (*lead, *watched) = (seen - *lead, 0);
        }
        self.reading
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: u64 = 3_600_000;
    const DAY: u64 = 24 * HOUR;
    const START: u64 = 20_000 * DAY;

    /// A machine whose true time is known.
    struct Machine {
        truth: u64,
        clock: ExpiryClock,
    }

    impl Machine {
        fn new() -> Self {
            Self { truth: START, clock: ExpiryClock::resume(Reading::at(START)) }
        }

        async fn run(&mut self, hours: u64, wrong_by: i64) {
            for _ in 0..hours {
                self.clock.observe(self.truth.saturating_add_signed(wrong_by));
                tokio::time::advance(Duration::from_millis(HOUR)).await;
                self.truth += HOUR;
                let reading = self.clock.observe(self.truth.saturating_add_signed(wrong_by));
                assert!(reading.now <= self.truth, "it is {} ms ahead", reading.now - self.truth);
            }
        }

        fn switch_off(&mut self, millis: u64) {
            self.truth += millis;
            self.clock = ExpiryClock::resume(self.clock.reading);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_clock_that_is_wrong_for_a_day_either_way_changes_nothing() {
        let mut machine = Machine::new();
        for days in [400, 400, -20_000, 1] {
            machine.run(12, days * DAY as i64).await;
            machine.switch_off(0);
            machine.run(12, days * DAY as i64).await;
            machine.run(1, 0).await;
            assert_eq!(machine.clock.now(), machine.truth);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn downtime_counts_after_a_day_of_running_and_a_jump_on_top_of_it_does_not() {
        let mut machine = Machine::new();
        machine.switch_off(100 * DAY);
        machine.run(20, 0).await;
        assert_eq!(machine.clock.now(), machine.truth - 100 * DAY);
        machine.run(24, 400 * DAY as i64).await;
        assert_eq!(machine.clock.now(), machine.truth);
    }

    #[tokio::test(start_paused = true)]
    async fn a_server_that_runs_an_hour_a_day_keeps_up() {
        let mut machine = Machine::new();
        for _ in 0..400 {
            machine.run(1, 0).await;
            machine.switch_off(23 * HOUR);
            assert!(machine.truth - machine.clock.now() < 51 * DAY);
        }
    }
}
