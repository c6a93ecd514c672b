//! A race's clock, which stands still while its room has no owner.

use crate::Time;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Clock {
    /// It read `from_ms` at `since`, by the wall clock of the node `keeper`.
    Running { since: Time, from_ms: u64, keeper: String },
    /// It reads `ms`. `until` is when it will go on, once that is decided.
    Paused { ms: u64, until: Option<Time> },
}

impl Clock {
    pub(super) fn read(&self, now: Time) -> u64 {
        match self {
            Self::Running { since, from_ms, .. } => from_ms + now.since(*since),
            Self::Paused { ms, .. } => *ms,
        }
    }

    /// When it will read `ms`, if it is running.
    pub(super) fn when(&self, ms: u64) -> Option<Time> {
        match self {
            Self::Running { since, from_ms, .. } => Some(since.plus(ms.saturating_sub(*from_ms))),
            Self::Paused { .. } => None,
        }
    }

    pub(super) fn keeper(&self) -> Option<&str> {
        match self {
            Self::Running { keeper, .. } => Some(keeper),
            Self::Paused { .. } => None,
        }
    }
}
