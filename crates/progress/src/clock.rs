//! The time of day, which tests can set and move.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use decant_game::{Time, millis};
use futures::StreamExt;
use futures::future::BoxFuture;
use futures::stream::{self, BoxStream};
use tokio::sync::watch;
use tokio::time::{Instant, Sleep, sleep};

/// How long an alarm with nothing to wait for sleeps. Ringing for nothing does no harm.
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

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

    /// An alarm that is yet to be set.
    pub fn alarm(&self) -> Alarm {
        let skips = self.clock.0.as_ref().map(|clock| {
            let next = |mut skips: watch::Receiver<Time>| async {
                skips.changed().await.ok().map(|()| ((), skips))
            };
            stream::unfold(clock.base.subscribe(), next).boxed()
        });
        Alarm { clock: self.clone(), at: None, sleep: Box::pin(sleep(DAY)), skips }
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

/// A timer that wakes the task that last polled it, whoever sets it. Putting it off is cheap.
pub struct Alarm {
    clock: Steady,
    at: Option<Time>,
    sleep: Pin<Box<Sleep>>,
    /// A virtual clock's skips.
    skips: Option<BoxStream<'static, ()>>,
}

impl std::fmt::Debug for Alarm {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Alarm({:?})", self.at)
    }
}

impl Alarm {
    pub fn set(&mut self, at: Option<Time>) {
        if std::mem::replace(&mut self.at, at) != at {
            self.wind();
        }
    }

    /// Ready once its time has come, which unsets it.
    pub fn poll(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        while self.skips.as_mut().is_some_and(|skips| skips.poll_next_unpin(cx).is_ready()) {
            self.wind();
        }
        ready!(self.sleep.as_mut().poll(cx));
        self.at = None;
        self.wind();
        Poll::Ready(())
    }

    fn wind(&mut self) {
        let (origin, base) = match self.clock.clock.0 {
            None if self.at.is_some() => (self.clock.origin, self.clock.base),
            _ => (Instant::now(), self.clock.now()),
        };
        let after = self.at.map_or(DAY, |at| Duration::from_millis(at.since(base)));
        self.sleep.as_mut().reset(origin + after);
    }
}

#[cfg(test)]
mod tests {
    use parking_lot::Mutex;
    use std::future::poll_fn;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn an_alarm_wakes_its_task_at_the_time_that_another_set_last() {
        for clock in [Clock::default(), Clock::starting_at(Time(5))] {
            let clock = clock.steady();
            let (start, alarm) = (clock.now(), Arc::new(Mutex::new(clock.alarm())));
            let shared = alarm.clone();
            let task = tokio::spawn(poll_fn(move |cx| shared.lock().poll(cx)));
            for ms in [Some(900), None, Some(100), Some(300)] {
                sleep(Duration::from_millis(10)).await;
                alarm.lock().set(ms.map(|ms| start.plus(ms)));
            }
            task.await.unwrap();
            assert_eq!(clock.now().since(start), 300);
        }
    }
}
