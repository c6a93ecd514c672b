//! Bounds on a search, and the handles by which another thread watches or stops it.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};

/// States between looks at the shared handles: well under a millisecond of work.
const POLL_EVERY: u64 = 1024;

/// Bounds on one call to the solver. The default is ample for shuffles of 16 colours.
///
/// Clones share their `cancel` and `progress` handles.
///
/// ```
/// use decant_solver::{Limit, Limits, Outcome, deal_level, solve};
///
/// let puzzle = deal_level(100)?.puzzle;
/// let limits = Limits::default().with_max_states(10);
/// assert_eq!(solve(&puzzle, &limits), Outcome::LimitReached(Limit::States));
/// # Ok::<(), decant_solver::DealError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The most bytes that the search's tables may take, spare capacity included. 1 GiB by default.
    pub max_memory: usize,
    /// The most states to store, or in Blocks to try, which bounds the time too. 20 million by
    /// default.
    pub max_states: u64,
    /// Stops the search from another thread.
    pub cancel: Cancel,
    /// Shows another thread how far the search has come.
    pub progress: Progress,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_memory: 1 << 30,
            max_states: 20_000_000,
            cancel: Cancel::default(),
            progress: Progress::default(),
        }
    }
}

impl Limits {
    /// The same limits with another bound on memory, in bytes.
    #[must_use]
    pub fn with_max_memory(self, max_memory: usize) -> Self {
        Self { max_memory, ..self }
    }

    /// The same limits with another bound on states.
    #[must_use]
    pub fn with_max_states(self, max_states: u64) -> Self {
        Self { max_states, ..self }
    }
}

/// A switch that stops every search that holds a clone of it.
///
/// ```
/// use decant_solver::{Limit, Limits, Outcome, deal_level, solve};
///
/// let limits = Limits::default();
/// let handle = limits.cancel.clone();
/// handle.cancel();
/// assert_eq!(solve(&deal_level(1)?.puzzle, &limits), Outcome::LimitReached(Limit::Cancelled));
/// # Ok::<(), decant_solver::DealError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Stops searches under way, and any begun later.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether [`Cancel::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// How far the latest call to the solver has come. Clones show the same figures.
///
/// ```
/// use decant_solver::{Limits, deal_level, solve};
///
/// let (deal, limits) = (deal_level(30)?, Limits::default());
/// solve(&deal.puzzle, &limits);
/// assert!(limits.progress.states() > 0);
/// assert_eq!(limits.progress.at_least(), deal.par);
/// # Ok::<(), decant_solver::DealError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Figures>);

#[derive(Debug, Default)]
struct Figures {
    states: AtomicU64,
    at_least: AtomicU32,
}

impl Progress {
    /// The states stored so far, as counted against [`Limits::max_states`].
    pub fn states(&self) -> u64 {
        self.0.states.load(Relaxed)
    }

    /// The search has proved that no solution is shorter than this.
    pub fn at_least(&self) -> u32 {
        self.0.at_least.load(Relaxed)
    }
}

/// What stopped a search before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// [`Limits::max_memory`].
    #[error("the search reached its limit on memory")]
    Memory,
    /// [`Limits::max_states`].
    #[error("the search reached its limit on states")]
    States,
    /// [`Limits::cancel`].
    #[error("the search was cancelled")]
    Cancelled,
}

/// What one call has spent of its limits, over however many searches it makes.
pub(crate) struct Budget<'a> {
    limits: &'a Limits,
    states: u64,
    bytes: u64,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(limits: &'a Limits) -> Self {
        let budget = Self { limits, states: 0, bytes: 0 };
        budget.proved_at_least(0);
        budget
    }

    /// Starts a search. The tables of the one before are gone, so only its work stays spent.
    pub(crate) fn begin(&mut self) -> Result<(), Limit> {
        self.bytes = 0;
        self.poll()
    }

    /// Pays for a state before it is stored.
    #[inline]
    pub(crate) fn spend(&mut self, bytes: u64) -> Result<(), Limit> {
        // A state's number must fit in 32 bits.
        if self.states >= self.limits.max_states.min(u32::MAX.into()) {
            return Err(Limit::States);
        }
        self.hold(bytes)?;
        self.states += 1;
        if self.states.is_multiple_of(POLL_EVERY) { self.poll() } else { Ok(()) }
    }

    /// Pays for memory alone.
    #[inline]
    pub(crate) fn hold(&mut self, bytes: u64) -> Result<(), Limit> {
        self.bytes += bytes;
        if self.bytes > self.limits.max_memory as u64 { Err(Limit::Memory) } else { Ok(()) }
    }

    pub(crate) fn proved_at_least(&self, moves: u32) {
        self.limits.progress.0.at_least.store(moves, Relaxed);
    }

    pub(crate) fn poll(&self) -> Result<(), Limit> {
        self.publish();
        if self.limits.cancel.is_cancelled() { Err(Limit::Cancelled) } else { Ok(()) }
    }

    fn publish(&self) {
        self.limits.progress.0.states.store(self.states, Relaxed);
    }
}

impl Drop for Budget<'_> {
    fn drop(&mut self) {
        self.publish();
    }
}
