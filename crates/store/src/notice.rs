//! Lossy notices, and their delivery to the subscribers within this process.

use std::{
    collections::{HashMap, HashSet},
    pin::Pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    task::{Context, Poll},
};

use async_trait::async_trait;
use futures::Stream;
use tokio::sync::mpsc;

use crate::{Error, Result};

/// How many notices wait for one subscriber before later ones are dropped: a burst from every
/// room of a busy node fits.
const BACKLOG: usize = 1024;

/// Hints that something changed. They are lost in an outage and when a subscriber falls behind,
/// so nothing may depend on one arriving.
#[async_trait]
pub trait Notices {
    /// Sends a notice to the topic's subscribers on every node, this one included.
    async fn publish(&self, topic: &str, notice: &[u8]) -> Result<()>;

    /// The notices published on a topic from now on. It carries on by itself after an outage.
    async fn subscribe(&self, topic: &str) -> Result<Subscription>;
}

/// A stream of notices, which ends when the store is closed. Drop it to unsubscribe.
#[derive(Debug)]
pub struct Subscription {
    notices: mpsc::Receiver<Vec<u8>>,
    topic: String,
    hub: Weak<Hub>,
}

impl Stream for Subscription {
    type Item = Vec<u8>;

    fn poll_next(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Vec<u8>>> {
        self.notices.poll_recv(cx)
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.notices.close();
        if let Some(hub) = self.hub.upgrade() {
            hub.prune(&self.topic);
        }
    }
}

/// This process's subscribers.
#[derive(Debug, Default)]
pub(crate) struct Hub(Mutex<Subscribers>);

#[derive(Debug, Default)]
struct Subscribers {
    by_topic: HashMap<String, Vec<mpsc::Sender<Vec<u8>>>>,
    closed: bool,
}

impl Hub {
    pub(crate) fn subscribe(self: &Arc<Self>, topic: &str) -> Result<Subscription> {
        let (sender, notices) = mpsc::channel(BACKLOG);
        self.open()?.by_topic.entry(topic.to_owned()).or_default().push(sender);
        Ok(Subscription { notices, topic: topic.to_owned(), hub: Arc::downgrade(self) })
    }

    pub(crate) fn deliver(&self, topic: &str, notice: &[u8]) -> Result<()> {
        for subscriber in self.open()?.by_topic.get(topic).into_iter().flatten() {
            // A subscriber whose backlog is full misses this one.
            let _ = subscriber.try_send(notice.to_vec());
        }
        Ok(())
    }

    pub(crate) fn topics(&self) -> HashSet<String> {
        self.lock().by_topic.keys().cloned().collect()
    }

    pub(crate) fn close(&self) {
        *self.lock() = Subscribers { closed: true, ..Subscribers::default() };
    }

    fn prune(&self, topic: &str) {
        let by_topic = &mut self.lock().by_topic;
        let Some(subscribers) = by_topic.get_mut(topic) else { return };
        subscribers.retain(|subscriber| !subscriber.is_closed());
        if subscribers.is_empty() {
            by_topic.remove(topic);
        }
    }

    fn open(&self) -> Result<MutexGuard<'_, Subscribers>> {
        Some(self.lock()).filter(|subscribers| !subscribers.closed).ok_or(Error::Closed)
    }

    fn lock(&self) -> MutexGuard<'_, Subscribers> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
