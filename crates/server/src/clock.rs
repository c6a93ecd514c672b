//! The time of day, which tests can set and move.

use std::sync::Arc;
use std::time::Duration;

use decant_game::{Time, millis};
use futures::future::BoxFuture;
use tokio::sync::watch;
use tokio::time::Instant;

/// The system's clock, or a virtual one.
#[derive(Clone, Debug, Default)]
pub struct Clock(Option<Arc<Virtual>>);

#[derive(Debug)]
struct Virtual {
    origin: Instant,
    /// What it read at `origin`, plus every skip since.
    base: watch::Sender<Time>,
}

impl Clock {
    /// A clock that starts at `time` and runs with tokio's, so that pausing tokio pauses it.
    pub fn starting_at(time: Time) -> Self {
        Self(Some(Arc::new(Virtual { origin: Instant::now(), base: watch::Sender::new(time) })))
    }

    /// Moves a virtual clock forward, and wakes whoever slept past the new time.
    pub fn skip(&self, duration: Duration) {
        if let Some(clock) = &self.0 {
            clock.base.send_modify(|base| *base = *base + duration);
        }
    }

    pub fn now(&self) -> Time {
        match &self.0 {
            None => jiff::Timestamp::now().into(),
            Some(clock) => *clock.base.borrow() + clock.origin.elapsed(),
        }
    }

    /// A clock that agrees with this one now, and from then on ignores changes to the system's
    /// time. Races run on one, so that a time server can't lengthen or shorten them.
    #[must_use]
    pub fn steady(&self) -> Steady {
        Steady { clock: self.clone(), origin: Instant::now(), base: self.now() }
    }

    pub async fn sleep(&self, duration: Duration) {
        match &self.0 {
            None => tokio::time::sleep(duration).await,
            Some(clock) => self.sleep_virtually(clock, self.now() + duration).await,
        }
    }

    /// Boxed, so that the system's clock doesn't pay for this in every sleeping task.
    fn sleep_virtually<'a>(&'a self, clock: &'a Virtual, until: Time) -> BoxFuture<'a, ()> {
        Box::pin(async move {
            let mut skips = clock.base.subscribe();
            while let rest @ 1.. = until.since(self.now()) {
                let _ = tokio::time::timeout(Duration::from_millis(rest), skips.changed()).await;
            }
        })
    }
}

/// See [`Clock::steady`].
#[derive(Clone, Debug)]
pub struct Steady {
    clock: Clock,
    origin: Instant,
    base: Time,
}

impl Steady {
    pub fn now(&self) -> Time {
        match self.clock.0 {
            None => self.base.plus(millis(self.origin.elapsed())),
            Some(_) => self.clock.now(),
        }
    }

    /// Sleeps until a time, or for ever if there is none.
    pub async fn until(&self, deadline: Option<Time>) {
        match (deadline, &self.clock.0) {
            (None, _) => std::future::pending().await,
            (Some(at), None) => {
                tokio::time::sleep(Duration::from_millis(at.since(self.now()))).await
            }
            (Some(at), Some(clock)) => self.clock.sleep_virtually(clock, at).await,
        }
    }
}
