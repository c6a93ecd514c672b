//! Sending the feed to the operator's webhooks. Each has its own task and connections, so one that
//! hangs holds up nothing else.

mod chat;
mod message;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use decant_config::{Layout, Webhook};
use decant_node::Node;
use decant_node::outside;
use decant_progress::Result;
use decant_progress::feed;
use decant_progress::webhooks::{self, Delivery, DeliveryState, Queue, Waiting};
use futures::future::BoxFuture;
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use reqwest::{Client, Url};

/// How often the feed is looked at, and by other nodes whether the sender is still alive.
const LOOK: Duration = Duration::from_millis(500);
const STAND_BY: Duration = Duration::from_secs(2);
/// How long a receiver has to answer.
const PATIENCE: Duration = Duration::from_secs(10);
const AT_ONCE: usize = 32;

/// One webhook, and the way to its receiver.
struct Sender {
    node: Arc<Node>,
    id: String,
    webhook: Webhook,
    url: Url,
    client: Client,
}

/// A try that has ended, and the one that is to follow it.
type Tried = (Waiting, Option<Waiting>);

/// Starts a task for each webhook. A new one gets what finishes from now on.
pub(crate) async fn start(node: &Arc<Node>) -> anyhow::Result<()> {
    for webhook in node.config.webhooks.clone() {
        let (id, url) = (webhook.id(), webhook.url.clone().context("a webhook has no url")?);
        let client = outside::client_for(&url).timeout(PATIENCE).build();
        let client = client.with_context(|| format!("can't set up the webhook {id}"))?;
        webhooks::register(&node.progress, &id).await?;
        node.spawn(Arc::new(Sender { node: node.clone(), id, webhook, url, client }).run());
    }
    Ok(())
}

impl Sender {
    async fn run(self: Arc<Self>) {
        let mut trying = FuturesUnordered::<BoxFuture<'static, Tried>>::new();
        // An item is busy from the start of its try until the end of that is stored.
        let (mut busy, mut tried) = (BTreeSet::new(), Vec::<Tried>::new());
        // A chat shows messages in the order in which they come.
        let most = if self.webhook.layout() == Layout::Json { AT_ONCE } else { 1 };
        loop {
            let pause = match self.advance(&tried).await {
                Ok(queue) => {
                    for (waiting, _) in tried.drain(..) {
                        busy.remove(&waiting.number);
                    }
                    let (now, is_ours) =
                        (self.node.progress.clock.now(), queue.sender == self.node.id());
                    for waiting in
                        queue.waiting.into_iter().filter(|waiting| is_ours && waiting.is_due(now))
                    {
                        if busy.len() < most && busy.insert(waiting.number) {
                            trying.push(self.clone().attempt(waiting).boxed());
                        }
                    }
                    if is_ours { LOOK } else { STAND_BY }
                }
                Err(error) => {
                    tracing::debug!(webhook = self.id, %error, "a webhook waits for the store");
                    STAND_BY
                }
            };
            tokio::select! {
                Some(first) = trying.next() => tried.push(first),
                () = tokio::time::sleep(pause) => {}
            }
            tried.extend(std::iter::from_fn(|| trying.next().now_or_never().flatten()));
        }
    }

    /// Stores how tries went, takes the webhook over if its sender has gone, and queues what is new.
    async fn advance(&self, tried: &[Tried]) -> Result<Queue> {
        let (cx, own) = (&self.node.progress, self.node.id());
        let others = self.node.cluster.members.others();
        let is_taken = |queue: &Queue| others.iter().any(|other| other.identity.id == queue.sender);
        let known = cx.records.get::<Queue>(&self.id).await?.unwrap_or_default();
        let news = match is_taken(&known) {
            true => vec![],
            false => feed::from(cx, known.reached + 1, known.room() + tried.len()).await?,
        };
        let change = |queue: &mut Queue| {
            tried.iter().for_each(|(waiting, next)| queue.note(*waiting, *next));
            if !is_taken(queue) {
                own.clone_into(&mut queue.sender);
                queue.take(&news, |found| self.webhook.wants(&found.item.topic), cx.clock.now());
            }
        };
        let mut changed = known.clone();
        change(&mut changed);
        if changed.missed > known.missed {
            let missed = changed.missed - known.missed;
            tracing::error!(
                webhook = self.id,
                missed,
                "results outlasted retention.results unsent"
            );
        }
        if changed == known { Ok(known) } else { webhooks::change(cx, &self.id, change).await }
    }

    async fn attempt(self: Arc<Self>, waiting: Waiting) -> Tried {
        let (cx, number) = (&self.node.progress, waiting.number);
        let began = cx.clock.now();
        let (topic, error, next) =
            match feed::from(cx, number, 1).await.map(|mut found| found.pop()) {
                Ok(Some(found)) if found.number == number => {
                    let error = self.send(&found).await.err();
                    let next = error.as_ref().and_then(|_| waiting.again(began));
                    (Some(found.item.topic), error, next)
                }
                Ok(_) => (None, Some("it outlasted retention.results".into()), None),
                Err(error) => (None, Some(error.to_string()), waiting.again(began)),
            };
        let state = match (&error, next) {
            (None, _) => DeliveryState::Delivered,
            (Some(_), Some(_)) => DeliveryState::Retrying,
            (Some(error), None) => {
                tracing::error!(
                    webhook = self.id,
                    error,
                    "a message is given up: see `decant admin deliveries`"
                );
                DeliveryState::Failed
            }
        };
        let (topic, subject) =
            topic.map(|topic| (topic.name().to_owned(), topic.id())).unwrap_or_default();
        let (id, webhook) = (Delivery::id_of(&self.id, number), self.id.clone());
        let delivery = Delivery {
            id,
            webhook,
            number,
            topic,
            subject,
            state,
            tries: 0,
            tried_ms: began.0,
            error,
        };
        // Nothing is given up without a line in the log of deliveries.
        match webhooks::log(cx, delivery).await {
            Err(_) if state == DeliveryState::Failed => (waiting, Some(waiting)),
            _ => (waiting, next),
        }
    }

    async fn send(&self, found: &feed::Numbered) -> Result<(), String> {
        let data =
            feed::view(&self.node.progress, found).await.map_err(|error| error.to_string())?;
        let request =
            message::request(self.client.post(self.url.clone()), &self.webhook, found, &data);
        match request.send().await.map_err(outside::cause)?.status() {
            status if status.is_success() => Ok(()),
            status if status.is_redirection() => {
                Err(format!("it answered {status}, and redirects aren't followed"))
            }
            status => Err(format!("it answered {status}")),
        }
    }
}
