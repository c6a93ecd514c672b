//! The limit on a connection's frames. Those past it are read late rather than dropped, since a
//! lost command would put every later one out of sequence.

use std::sync::Arc;

use decant_protocol::ServerMessage;
use governor::RateLimiter;
use governor::clock::Clock as _;
use governor::middleware::NoOpMiddleware;
use governor::nanos::Nanos;
use governor::state::{InMemoryState, NotKeyed};

use super::Visitor;
use super::meter::{Ticks, quota, too_many};
use crate::connection::{Incoming, Sink, Transport};

/// A transport that is read no faster than the limit allows.
#[derive(Debug)]
pub struct Throttled<'a, T> {
    inner: &'a mut T,
    sink: Arc<dyn Sink>,
    visitor: Visitor,
    limiter: RateLimiter<NotKeyed, InMemoryState, Ticks, NoOpMiddleware<Nanos>>,
    /// A frame that is waiting its turn. It is kept here, so that `next` is safe to cancel.
    held: Option<Incoming>,
    /// The frames that must go by unhindered before the client is told again.
    told: u32,
}

impl<'a, T> Throttled<'a, T> {
    pub fn new(inner: &'a mut T, sink: Arc<dyn Sink>, visitor: Visitor) -> Self {
        let (rate, ticks) =
            (visitor.guard.config.limits.messages, Ticks(visitor.guard.clock.steady()));
        Self {
            inner,
            sink,
            visitor,
            limiter: RateLimiter::direct_with_clock(quota(rate), ticks),
            held: None,
            told: 0,
        }
    }
}

impl<T: Transport> Transport for Throttled<'_, T> {
    async fn next(&mut self) -> Option<Incoming> {
        if self.held.is_none() {
            self.held = Some(self.inner.next().await?);
        }
        let guard = &self.visitor.guard;
        while let Err(wait) = self.limiter.check() {
            let rate = guard.config.limits.messages;
            if std::mem::replace(&mut self.told, rate.count.get()) == 0 {
                let refusal =
                    too_many("messages", rate, "the rest are read at that pace, and none is lost");
                guard.metrics.refused(refusal.code);
                self.sink.send(&ServerMessage::Error(refusal).to_json());
                self.sink.flush();
            }
            // The clock counts whole milliseconds.
            let wait = wait.wait_time_from(self.limiter.clock().now())
                + std::time::Duration::from_millis(1);
            Box::pin(guard.clock.sleep(wait)).await;
        }
        self.told = self.told.saturating_sub(1);
        self.held.take()
    }

    fn probe(&mut self) {
        self.inner.probe();
    }
}
