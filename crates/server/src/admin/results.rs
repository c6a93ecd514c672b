//! The feed of results, and how the webhooks are getting on with it.

use std::sync::Arc;

use decant_node::Node;
use decant_progress::feed::{self, Numbered, RaceResult, Topic};
use decant_progress::webhooks::{self, Delivery, DeliveryState, MOST_WAITING, Queue};
use decant_progress::{Error, Progress, Result};
use decant_protocol::ErrorCode;
use futures::{StreamExt, TryStreamExt, stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::bodies::{Filter, Listing};

/// A larger `limit` is taken as this.
pub const MOST_RESULTS: usize = 1_000;
/// Few enough that a page doesn't crowd out the rooms' own commits.
const READ_AT_ONCE: usize = 8;

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct WebhookView {
    pub name: String,
    /// Its address, without the path, which may be a secret.
    pub origin: String,
    /// The messages that are being sent or tried again.
    pub waiting: usize,
    /// The items of the feed that it has yet to get to.
    pub behind: u64,
    /// Those that outlasted `retention.results` before it did.
    pub missed: u64,
}

/// One delivery by its id, or all of a webhook's that haven't got through.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct WhichDeliveries {
    pub id: Option<String>,
    pub webhook: Option<String>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Resent {
    pub queued: usize,
    /// Whether the webhook's queue had no room for some. Ask again when it has.
    pub more: bool,
}

pub async fn list(cx: &Progress, filter: Filter) -> Result<Listing<RaceResult>> {
    let limit = filter.limit().clamp(1, MOST_RESULTS);
    let mut races = feed::races_after(cx, filter.after.as_deref(), limit + 1).await?;
    let more = races.len() > limit;
    races.truncate(limit);
    let next = races.last().filter(|_| more).map(Numbered::cursor);
    let view = |found: Numbered| async move {
        let Topic::Race(race) = &found.item.topic else { return Ok(None) };
        feed::race_result(cx, &found, race).await.map(Some)
    };
    let items: Vec<_> = stream::iter(races).map(view).buffered(READ_AT_ONCE).try_collect().await?;
    Ok(Listing { items: items.into_iter().flatten().collect(), more, next })
}

pub async fn webhooks(node: &Node, filter: Filter) -> Result<Listing<WebhookView>> {
    let (cx, mut views) = (&node.progress, Vec::new());
    let latest = feed::latest(cx).await?;
    for webhook in node.config.webhooks.iter().filter(|webhook| Some(webhook.id()) >= filter.after)
    {
        let Queue { reached, waiting, missed, .. } =
            cx.records.get(&webhook.id()).await?.unwrap_or_default();
        let (name, origin, behind) =
            (webhook.id(), webhook.origin(), latest.saturating_sub(reached));
        views.push(WebhookView { name, origin, waiting: waiting.len(), behind, missed });
    }
    views.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(Listing::new(views, filter.limit(), |view| view.name.clone()))
}

/// Latest first.
pub async fn deliveries(cx: &Progress, filter: Filter) -> Result<Listing<Delivery>> {
    let wanted = |delivery: &Delivery| {
        filter.webhook.as_ref().is_none_or(|name| *name == delivery.webhook)
            && !(filter.failed && delivery.state == DeliveryState::Delivered)
    };
    let found = cx.records.find(filter.after.as_deref(), filter.limit() + 1, wanted).await?;
    Ok(Listing::new(found, filter.limit(), |delivery| delivery.id.clone()))
}

pub async fn resend(node: Arc<Node>, which: WhichDeliveries) -> Result<Resent> {
    let (cx, refuse) = (&node.progress, |why| Error::refused(ErrorCode::BadMessage, why));
    let (webhook, mut found) = match (which.id, which.webhook) {
        (Some(id), None) => {
            let found: Delivery = cx
                .records
                .get(id.trim())
                .await?
                .ok_or_else(|| refuse("no delivery has that id"))?;
            (found.webhook.clone(), vec![found])
        }
        (None, Some(name)) => {
            let wanted =
                |found: &Delivery| found.webhook == name && found.state != DeliveryState::Delivered;
            let found = cx.records.find(None, MOST_WAITING + 1, wanted).await?;
            (name, found)
        }
        _ => return Err(refuse("give a delivery's `id`, or a `webhook`")),
    };
    if node.config.webhooks.iter().all(|known| known.id() != webhook) {
        return Err(refuse("this server has no webhook of that name"));
    }
    found.reverse();
    let mut queued = 0;
    let queue = |queue: &mut Queue| {
        queued = found.iter().filter(|found| queue.send(found.number, cx.clock.now())).count()
    };
    webhooks::change(cx, &webhook, queue).await?;
    Ok(Resent { queued, more: queued < found.len() })
}
