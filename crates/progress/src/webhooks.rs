//! How far each webhook has got in the feed, what it still owes, and the log of what it has sent.
//!
//! Only a few hundred messages are in a webhook's queue. The rest of a backlog waits in the feed.

use std::time::Duration;

use decant_game::Time;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::context::Progress;
use crate::error::Result;
use crate::feed::{self, Numbered};
use crate::records::{Kind, Retention};

pub const MOST_WAITING: usize = 500;
/// From the start of each try to the next. The last is repeated.
const PAUSES_S: [u64; 7] = [1, 3, 6, 30, 120, 300, 900];
const GIVE_UP: Duration = Duration::from_secs(3 * 24 * 3600);

/// One webhook's progress, under its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Queue {
    /// The node that sends for it.
    pub sender: String,
    /// The number of the last item of the feed that has been queued or passed over.
    pub reached: u64,
    pub waiting: Vec<Waiting>,
    /// The items that left the feed before it got to them.
    pub missed: u64,
}

/// An item of the feed that is yet to get through.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Waiting {
    pub number: u64,
    since: Time,
    tries: u32,
    due: Time,
}

/// What became of one message to one webhook.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Delivery {
    pub id: String,
    pub webhook: String,
    /// Its item's place in the feed.
    pub number: u64,
    /// Such as `race.finished`.
    #[serde(rename = "type")]
    pub topic: String,
    /// The id of the race, event or challenge.
    pub subject: String,
    pub state: DeliveryState,
    pub tries: u32,
    /// When it was last tried, in milliseconds since 1970.
    pub tried_ms: u64,
    /// Why that failed.
    pub error: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DeliveryState {
    Delivered,
    /// It has failed, and will be tried again.
    Retrying,
    /// It has been given up, unless the operator sends it again.
    Failed,
}

impl Kind for Queue {
    const KIND: &'static str = "webhook";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        None
    }
}

impl Kind for Delivery {
    const KIND: &'static str = "delivery";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(retention.results)
    }
}

impl Queue {
    pub fn room(&self) -> usize {
        MOST_WAITING.saturating_sub(self.waiting.len())
    }

    /// Moves on through items of the feed, and queues those that are wanted, while there is room.
    pub fn take(&mut self, items: &[Numbered], wanted: impl Fn(&Numbered) -> bool, now: Time) {
        for found in items {
            if found.number > self.reached && (!wanted(found) || self.send(found.number, now)) {
                self.missed += found.number - self.reached - 1;
                self.reached = found.number;
            } else if found.number > self.reached {
                return;
            }
        }
    }

    /// Makes an item due now, with all its retries ahead of it. Gives whether there was room.
    pub fn send(&mut self, number: u64, now: Time) -> bool {
        self.waiting.retain(|waiting| waiting.number != number);
        let has_room = self.room() > 0;
        self.waiting.extend(has_room.then_some(Waiting { number, since: now, tries: 0, due: now }));
        has_room
    }

    /// Notes how a try went, unless the item has been queued afresh since.
    pub fn note(&mut self, tried: Waiting, next: Option<Waiting>) {
        if let Some(place) = self.waiting.iter().position(|waiting| *waiting == tried) {
            self.waiting.splice(place..=place, next);
        }
    }
}

impl Waiting {
    /// One that is due far ahead was put off by a clock that was wrong.
    pub fn is_due(&self, now: Time) -> bool {
        self.due <= now || self.due.since(now) > 2_000 * PAUSES_S[PAUSES_S.len() - 1]
    }

    /// What follows a try that began at this time and failed. `None` once it is given up.
    pub fn again(self, began: Time) -> Option<Self> {
        let pause_s = PAUSES_S.get(self.tries as usize).unwrap_or(&PAUSES_S[PAUSES_S.len() - 1]);
        // The server's own downtime must not use the days up.
        let is_over = self.since + GIVE_UP <= began && self.tries as usize >= PAUSES_S.len();
        (!is_over).then_some(Self {
            tries: self.tries + 1,
            due: began.plus(pause_s * 1_000),
            ..self
        })
    }
}

impl Delivery {
    /// In order of id, the latest come first.
    pub fn id_of(webhook: &str, number: u64) -> String {
        format!("{:016x}-{webhook}", u64::MAX - number)
    }
}

/// Starts a new webhook at the end of the feed.
pub async fn register(cx: &Progress, webhook: &str) -> Result<()> {
    let latest = feed::latest(cx).await?;
    let start = |queue: &mut Option<Queue>| {
        let queue = queue.get_or_insert_with(|| Queue { reached: latest, ..Queue::default() });
        Ok(queue.reached)
    };
    let reached = cx.records.update(webhook, start).await?;
    // A backup of a running server can hold a queue that is ahead of its feed.
    let latest = feed::latest(cx).await?;
    if reached > latest {
        change(cx, webhook, |queue| queue.reached = queue.reached.min(latest)).await?;
    }
    Ok(())
}

/// Changes a webhook's queue, and gives it.
pub async fn change(
    cx: &Progress,
    webhook: &str,
    mut change: impl FnMut(&mut Queue),
) -> Result<Queue> {
    let change = |queue: &mut Option<Queue>| {
        let queue = queue.get_or_insert_default();
        change(queue);
        Ok(queue.clone())
    };
    cx.records.update(webhook, change).await
}

/// Logs a try, counting it among the earlier ones.
pub async fn log(cx: &Progress, delivery: Delivery) -> Result<()> {
    let note = |stored: &mut Option<Delivery>| {
        // An item that has left the feed no longer says what it was.
        let earlier = stored.take().unwrap_or_else(|| delivery.clone());
        let (topic, subject) = if delivery.topic.is_empty() {
            (earlier.topic, earlier.subject)
        } else {
            (delivery.topic.clone(), delivery.subject.clone())
        };
        *stored = Some(Delivery { topic, subject, tries: earlier.tries + 1, ..delivery.clone() });
        Ok(())
    };
    cx.records.update(&delivery.id, note).await
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::feed::{Item, Topic};

    fn items(numbers: std::ops::RangeInclusive<u64>) -> Vec<Numbered> {
        let item = Item { at: Time(0), topic: Topic::Event("e".into(), None) };
        numbers.map(|number| Numbered { number, item: item.clone() }).collect()
    }

    #[test]
    fn a_backlog_waits_in_the_feed_and_what_expires_there_is_counted() {
        let mut queue = Queue::default();
        queue.take(&items(1..=600), |_| true, Time(0));
        assert_eq!((queue.reached, queue.waiting.len(), queue.missed), (500, 500, 0));
        queue.waiting.clear();
        queue.take(&items(550..=600), |found| found.number % 2 == 0, Time(0));
        assert_eq!((queue.reached, queue.waiting.len(), queue.missed), (600, 26, 49));
    }

    #[test]
    fn three_retries_come_within_twenty_seconds_and_the_last_after_three_days() {
        let first = Waiting { number: 1, since: Time(0), tries: 0, due: Time(0) };
        let tries: Vec<_> =
            std::iter::successors(Some(first), |last| last.again(last.due)).collect();
        assert_eq!(tries[3].due, Time(10_000));
        assert_eq!(tries.last().map(|last| last.due.0 / 3_600_000), Some(72));
    }
}
