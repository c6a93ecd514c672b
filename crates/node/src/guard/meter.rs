//! One rate limit, on the server's clock.

use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::time::Duration;

use decant_config::Rate;
use decant_progress::clock::{Clock, Steady};
use decant_protocol::{ErrorCode, Refusal};
use governor::middleware::NoOpMiddleware;
use governor::nanos::Nanos;
use governor::state::keyed::DashMapStateStore;
use governor::{Quota, RateLimiter};

pub(super) trait Key: Clone + Eq + Hash + Debug {}
impl<K: Clone + Eq + Hash + Debug> Key for K {}

/// The server's clock as governor takes it, so that limits can be tested in virtual time.
#[derive(Clone, Debug)]
pub(super) struct Ticks(pub Steady);

impl governor::clock::Clock for Ticks {
    type Instant = Nanos;

    fn now(&self) -> Nanos {
        Duration::from_millis(self.0.now().0).into()
    }
}

pub(super) fn quota(rate: Rate) -> Quota {
    let fastest = Quota::per_second(std::num::NonZeroU32::new(1_000_000_000).unwrap_or(rate.count));
    Quota::with_period(*rate.per / rate.count.get()).unwrap_or(fastest).allow_burst(rate.count)
}

pub(super) struct Meter<K: Key> {
    setting: &'static str,
    rate: Rate,
    limiter: RateLimiter<K, DashMapStateStore<K>, Ticks, NoOpMiddleware<Nanos>>,
}

impl<K: Key> Meter<K> {
    pub(super) fn new(setting: &'static str, rate: Rate, clock: &Clock) -> Self {
        Self {
            setting,
            rate,
            limiter: RateLimiter::dashmap_with_clock(quota(rate), Ticks(clock.steady())),
        }
    }

    pub(super) fn take(&self, key: &K) -> Result<(), Refusal> {
        self.limiter.check_key(key).map_err(|_| too_many(self.setting, self.rate, "wait a little"))
    }

    pub(super) fn forget_idle(&self) {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
    }
}

impl<K: Key> Debug for Meter<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Meter({} = {})", self.setting, self.rate)
    }
}

pub(super) fn too_many(setting: &str, limit: impl Display, remedy: &str) -> Refusal {
    Refusal::new(
        ErrorCode::RateLimited,
        format!("that is too many (limits.{setting} is {limit}): {remedy}"),
    )
}
