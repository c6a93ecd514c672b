//! Keeps what seldom happens out of the way of what happens all the time.
//!
//! A task polls all that it waits for whenever it wakes. On a busy server each of those polls reads
//! memory that has left the processor's cache, and together they cost more than judging a pour.

use std::pin::Pin;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::task::{Context, Poll, Wake, Waker};

tokio::task_local! {
    static COUNTER: Arc<WakeCounter>;
}

/// A future that is polled only when it, or another that shares its bell, has been woken.
pub(crate) struct PollWhenWoken<F: ?Sized> {
    future: Pin<Box<F>>,
    counter: Arc<WakeCounter>,
    /// How often the bell had rung when it was last polled.
    heard: Option<u64>,
}

#[derive(Default)]
struct WakeCounter {
    wakes: AtomicU64,
    task: OnceLock<Waker>,
}

impl Wake for WakeCounter {
    fn wake(self: Arc<Self>) {
        self.wakes.fetch_add(1, Ordering::Release);
        self.task.get().inspect(|task| task.wake_by_ref());
    }
}

/// Gives every [`PollWhenWoken`] that a task makes the same bell, so that there is only one to look at.
pub(crate) fn share_wake_counter<F: Future>(task: F) -> impl Future<Output = F::Output> {
    COUNTER.scope(Arc::default(), task)
}

impl<F: ?Sized> PollWhenWoken<F> {
    pub(crate) fn new(future: Pin<Box<F>>) -> Self {
        Self { future, counter: COUNTER.try_get().unwrap_or_default(), heard: None }
    }
}

impl<F: Future + ?Sized> Future for PollWhenWoken<F> {
    type Output = F::Output;

    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<F::Output> {
        let Self { future, counter, heard } = self.get_mut();
        if !counter.task.get_or_init(|| cx.waker().clone()).will_wake(cx.waker()) {
            // The bell would wake some other task.
            *heard = None;
            return future.as_mut().poll(cx);
        }
        let wakes = counter.wakes.load(Ordering::Acquire);
        if heard.replace(wakes) == Some(wakes) {
            return Poll::Pending;
        }
        future.as_mut().poll(&mut Context::from_waker(&counter.clone().into()))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::future::poll_fn;

    use futures::FutureExt;
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn it_is_polled_at_first_and_then_only_when_woken() {
        let ((sender, mut receiver), polls) = (oneshot::channel(), Cell::new(0));
        let mut seldom = PollWhenWoken::new(Box::pin(poll_fn(|cx| {
            polls.set(polls.get() + 1);
            receiver.poll_unpin(cx)
        })));
        for _ in 0..3 {
            assert!(futures::poll!(&mut seldom).is_pending());
        }
        assert_eq!(polls.get(), 1);
        tokio::spawn(async { sender.send(7) });
        assert_eq!((seldom.await, polls.get()), (Ok(7), 2));
    }

    #[tokio::test]
    async fn one_ring_of_a_shared_bell_is_heard_by_all() {
        let ((first, a), (second, b)) = (oneshot::channel(), oneshot::channel());
        let both = async {
            tokio::join!(PollWhenWoken::new(Box::pin(a)), PollWhenWoken::new(Box::pin(b)))
        };
        tokio::spawn(async { (first.send(1), second.send(2)) });
        assert_eq!(share_wake_counter(both).await, (Ok(1), Ok(2)));
    }

    #[tokio::test]
    async fn it_wakes_the_task_that_it_has_moved_to() {
        let (sender, receiver) = oneshot::channel();
        let mut seldom = PollWhenWoken::new(Box::pin(receiver));
        assert!(futures::poll!(&mut seldom).is_pending());
        let moved = tokio::spawn(seldom);
        tokio::task::yield_now().await;
        sender.send(7).unwrap();
        assert_eq!(moved.await.unwrap(), Ok(7));
    }
}
