//! Short ways to make the values that the tests store.

use std::{fmt::Debug, time::Duration};

use decant_store::{
    Append, Appended, Claimed, Entry, Error, Fence, LogHead, Put, RedisStore, Result, Store,
    Subscription, Version, Written, testing::eventually,
};
use futures::{FutureExt, StreamExt};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

pub(crate) const HOUR: Duration = Duration::from_secs(3600);

/// Seeded random numbers.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }
}

pub(crate) async fn create(store: &dyn Store, kind: &str, id: &str, value: &[u8]) -> Version {
    let put = Put::new(None, value);
    assert_eq!(store.put(kind, id, put).await, Ok(Written::Done));
    put.version
}

pub(crate) async fn value(store: &dyn Store, kind: &str, id: &str) -> Option<Vec<u8>> {
    store.get(kind, id).await.unwrap().map(|record| record.value)
}

pub(crate) fn entry(member: &str, key: &[u8], weight: u32) -> Entry {
    let payload = format!("{member} weighs {weight}").into_bytes();
    Entry { member: member.to_owned(), key: key.to_vec(), weight, payload }
}

/// Entries whose rank, key and weight are all their number.
pub(crate) fn numbered(count: u32) -> Vec<Entry> {
    (0..count).map(|i| entry(&format!("p{i}"), &i.to_be_bytes(), i)).collect()
}

pub(crate) fn head(owner: &str) -> LogHead {
    LogHead { fence: Fence::random(), owner: owner.into() }
}

pub(crate) async fn new_log(store: &dyn Store, log: &str) -> Fence {
    let head = head("first");
    assert_eq!(store.log_claim(log, None, &head).await, Ok(Claimed::Won));
    head.fence
}

/// Entries of one byte each.
pub(crate) fn letters(text: &str) -> Vec<Vec<u8>> {
    text.bytes().map(|letter| vec![letter]).collect()
}

pub(crate) fn appending(log: &str, fence: Fence, position: u64, text: &str) -> Append {
    Append { log: log.to_owned(), fence, position, entries: letters(text) }
}

pub(crate) async fn append(
    store: &dyn Store,
    log: &str,
    fence: Fence,
    position: u64,
    text: &str,
) -> Result<Appended> {
    Ok(store.log_append(&[appending(log, fence, position, text)]).await?[0])
}

pub(crate) async fn entries(store: &dyn Store, log: &str) -> Vec<Vec<u8>> {
    store.log_read(log).await.unwrap().unwrap().entries
}

pub(crate) async fn next_notice(subscription: &mut Subscription) -> Option<Vec<u8>> {
    tokio::time::timeout(Duration::from_secs(60), subscription.next()).await.expect("a notice")
}

pub(crate) async fn recovered(store: &dyn Store) {
    eventually("the store answers", async || store.ping().await.ok()).await;
}

pub(crate) async fn connect(url: &str) -> Box<dyn Store> {
    Box::new(RedisStore::connect(url).await.unwrap())
}

/// The cause of a call's failure, which must be one that is worth retrying.
#[track_caller]
pub(crate) fn unavailable<T: Debug>(outcome: Result<T>) -> String {
    match outcome {
        Err(Error::Unavailable(cause)) => cause,
        other => panic!("expected the store to be unavailable, but got {other:?}"),
    }
}

/// Publishes a notice again and again until it arrives.
pub(crate) async fn hears_again(
    publisher: &dyn Store,
    topic: &str,
    subscription: &mut Subscription,
    notice: &[u8],
) {
    eventually("the notice arrives", async || {
        publisher.publish(topic, notice).await.ok()?;
        let mut arrived = std::iter::from_fn(|| subscription.next().now_or_never().flatten());
        arrived.find(|arrived| arrived == notice)
    })
    .await;
}
