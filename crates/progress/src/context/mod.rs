//! What everything in this crate works with.

pub(crate) mod archiving;
pub(crate) mod bulk;
pub(crate) mod library;
pub(crate) mod readings;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use decant_game::calendar::Calendar;
use decant_game::challenge::{ChallengeKey, DealtChallenge};
use decant_game::entropy::Entropy;
use decant_game::own_levels::OwnLevels;
use decant_protocol::{BoardKind, ChallengeKind};
use jiff::civil::Date;
use parking_lot::{Mutex, RwLock};
use tokio::sync::OnceCell;

use crate::clock::Clock;
use crate::records::Records;
use crate::secret::Secret;
use crate::solvers::Solvers;

/// The operator's choices that bear on what is stored.
#[derive(Clone, Debug)]
pub struct Settings {
    pub calendar: Calendar,
    /// The last rank of each of a weekly's three tiers.
    pub weekly_tiers: [u64; 3],
    /// The board that those ranks are on.
    pub weekly_board: BoardKind,
    /// A run that averages less than this is flagged for review.
    pub fastest_pour: Duration,
    /// How long a challenge's boards outlast it.
    pub boards_kept: Duration,
    /// The most states in one search for a player.
    pub solver_states: u64,
}

/// What stands for the operator's levels, and those once they have been read.
type ChosenLevels = (String, Arc<OnceCell<Arc<OwnLevels>>>);

/// The records, the settings and the clock. Nothing that it holds in memory is the only copy.
#[derive(Debug)]
pub struct Progress {
    pub records: Records,
    pub clock: Clock,
    pub solvers: Solvers,
    pub secret: Secret,
    pub bulk: bulk::Bulk,
    /// `None` if this node has no archive set.
    pub archiving: Option<archiving::Archiving>,
    pub(crate) feed_start: Mutex<Option<archiving::FeedStart>>,
    settings: RwLock<Arc<Settings>>,
    entropy: Mutex<Entropy>,
    /// A crowd at midnight shares one read of a challenge, or one deal.
    pub(crate) challenges: Mutex<BTreeMap<ChallengeKey, Arc<OnceCell<Arc<DealtChallenge>>>>>,
    pub(crate) readings: readings::Readings,
    pub(crate) library: library::Library,
    pub(crate) campaign: Mutex<Option<ChosenLevels>>,
    /// How far this node's clock is ahead of Redis's, when that is too far to be trusted.
    pub(crate) clock_ahead_ms: AtomicU64,
}

impl Settings {
    pub fn solver_limits(&self) -> decant_solver::Limits {
        /// Above what a state of the largest board takes in the search's tables.
        const BYTES_PER_STATE: u64 = 128;
        let memory = usize::try_from(self.solver_states.saturating_mul(BYTES_PER_STATE));
        let limits = decant_solver::Limits::default().with_max_states(self.solver_states);
        limits.with_max_memory(memory.unwrap_or(usize::MAX))
    }
}

impl Progress {
    pub fn new(
        records: Records,
        settings: Settings,
        clock: Clock,
        solvers: Solvers,
        secret: Secret,
        entropy: Entropy,
    ) -> Self {
        let (settings, entropy) = (RwLock::new(Arc::new(settings)), Mutex::new(entropy));
        let (bulk, challenges, readings, clock_ahead_ms) = Default::default();
        Self {
            records,
            clock,
            solvers,
            secret,
            bulk,
            archiving: None,
            feed_start: Mutex::default(),
            settings,
            entropy,
            challenges,
            readings,
            library: library::Library::default(),
            campaign: Mutex::default(),
            clock_ahead_ms,
        }
    }

    pub fn settings(&self) -> Arc<Settings> {
        self.settings.read().clone()
    }

    pub fn set_settings(&self, settings: Settings) {
        *self.settings.write() = Arc::new(settings);
    }

    pub fn calendar(&self) -> Calendar {
        self.settings.read().calendar.clone()
    }

    /// The day of the current daily.
    pub fn today(&self) -> Date {
        self.calendar().current(ChallengeKind::Daily, self.clock.now()).first_day
    }

    /// Uses its randomness.
    pub fn random<T>(&self, draw: impl FnOnce(&mut Entropy) -> T) -> T {
        draw(&mut self.entropy.lock())
    }
}
