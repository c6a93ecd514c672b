//! The cluster's events, and those that the operator holds.

use std::sync::Arc;

use decant_game::api::{EventHeading, EventView, NewEvent, Paging};
use decant_game::events::{Action, Plan, Request};
use decant_node::Node;
use decant_node::setups;
use decant_progress::{Progress, Result, events, groups, journals};
use decant_protocol::EventId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::bodies::{Filter, Listing};
use super::players;

/// An event for the operator to hold. Its arenas are rated, unless it has puzzles of its own.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct OfficialEvent {
    #[serde(flatten)]
    pub event: NewEvent,
    /// A player to run it from the page, by id or `sub`.
    pub organiser: Option<String>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct WhichEvent {
    /// Its id or its code.
    pub event: String,
}

/// Those that are yet to finish.
pub async fn list(cx: &Progress, filter: Filter) -> Result<Listing<EventHeading>> {
    let logs = cx.records.store.log_heads().await?;
    let ids = logs.iter().filter_map(|(log, _)| journals::event_of(log));
    let ids =
        ids.filter(|id| Some(id.as_str()) >= filter.after.as_deref()).take(filter.limit() + 1);
    let mut page = Listing::new(ids.collect(), filter.limit(), EventId::to_string);
    let ids = std::mem::take(&mut page.items);
    let headings =
        cx.records.get_readable(&Vec::from_iter(ids.iter().map(EventId::as_str))).await?;
    Ok(Listing {
        items: headings.into_iter().flatten().collect(),
        more: page.more,
        next: page.next,
    })
}

pub async fn read(cx: &Progress, typed: &str, paging: Paging) -> Result<EventView> {
    let event = events::read(cx, &find(cx, typed).await?).await?;
    let mut view = event.view(Some(paging));
    view.name(&events::names(cx, &event, view.people()).await?);
    Ok(view)
}

pub async fn hold(
    node: Arc<Node>,
    OfficialEvent { event, organiser }: OfficialEvent,
) -> Result<EventHeading> {
    let organiser = match organiser {
        Some(typed) => Some(players::find(&node, &typed).await?),
        None => None,
    };
    let plan = setups::plan(&node, &event, organiser.clone().unwrap_or_else(|| "operator".into()))?;
    if let Some(group) = &plan.group {
        groups::get(&node.progress, group).await?;
    }
    let plan = Plan { official: true, organisers: Vec::from_iter(organiser), ..plan };
    events::heading(&node.progress, &setups::hold(&node, plan, event.settings, || Ok(())).await?)
        .await
}

pub async fn start(node: Arc<Node>, which: WhichEvent) -> Result<EventHeading> {
    ask(node, which, Request::Operate(Action::Start)).await
}

/// Its races end as they stand, and a weekly one isn't held again.
pub async fn close(node: Arc<Node>, which: WhichEvent) -> Result<EventHeading> {
    ask(node, which, Request::CallOff).await
}

async fn ask(node: Arc<Node>, which: WhichEvent, request: Request) -> Result<EventHeading> {
    let id = find(&node.progress, &which.event).await?;
    node.ask_event(&id, request).await?;
    Ok(events::read(&node.progress, &id).await?.heading())
}

async fn find(cx: &Progress, typed: &str) -> Result<EventId> {
    match cx.records.get::<EventHeading>(typed.trim()).await? {
        Some(event) => Ok(event.id),
        None => Ok(events::find(cx, typed).await?.id),
    }
}
