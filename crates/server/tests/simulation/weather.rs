//! What every part of one run shares: its dice, its trace, and whether faults are on.

use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use tokio::time::Instant;

#[derive(Debug)]
pub(crate) struct Weather {
    began: Instant,
    dice: Mutex<fastrand::Rng>,
    /// How many times rarer than at their worst small faults are. It differs by seed, since a run
    /// in which nothing works reaches as few states as one in which everything does.
    mildness: u32,
    stormy: AtomicBool,
    verbose: bool,
    trace: Mutex<DefaultHasher>,
    violations: Mutex<Vec<String>>,
}

impl Weather {
    pub(crate) fn new(seed: u64, verbose: bool) -> Self {
        let mut dice = fastrand::Rng::with_seed(seed);
        Self {
            began: Instant::now(),
            mildness: [1, 3, 10][dice.usize(..3)],
            dice: Mutex::new(dice),
            stormy: AtomicBool::new(false),
            verbose,
            trace: Mutex::default(),
            violations: Mutex::default(),
        }
    }

    pub(crate) fn dice(&self) -> MutexGuard<'_, fastrand::Rng> {
        lock(&self.dice)
    }

    pub(crate) fn millis(&self, range: Range<u64>) -> Duration {
        Duration::from_millis(self.dice().u64(range))
    }

    /// Whether a small fault strikes now: never in a calm, and at worst once in `odds`.
    pub(crate) fn strikes(&self, odds: u32) -> bool {
        self.is_stormy() && self.dice().u32(..odds * self.mildness) == 0
    }

    pub(crate) fn is_stormy(&self) -> bool {
        self.stormy.load(Ordering::Relaxed)
    }

    pub(crate) fn set_stormy(&self, stormy: bool) {
        self.note("weather", if stormy { "the faults begin" } else { "the faults end" });
        self.stormy.store(stormy, Ordering::Relaxed);
    }

    /// Adds a line to the trace.
    pub(crate) fn note(&self, who: &str, what: &str) {
        let at = self.began.elapsed();
        (at, who, what).hash(&mut *lock(&self.trace));
        if self.verbose {
            println!("{:8.3} {who:8} {what}", at.as_secs_f64());
        }
    }

    /// Stands for the whole trace so far.
    pub(crate) fn fingerprint(&self) -> u64 {
        lock(&self.trace).finish()
    }

    pub(crate) fn violation(&self, what: impl Display) {
        self.note("BROKEN", &what.to_string());
        lock(&self.violations).push(what.to_string());
    }

    pub(crate) fn violations(&self) -> Vec<String> {
        lock(&self.violations).clone()
    }
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no holder panics")
}
