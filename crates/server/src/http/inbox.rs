//! A player's inbox.

use axum::Json;
use axum::extract::State;
use decant_game::api::{Inbox, ReadUpTo};
use decant_progress::inbox;
use schemars::JsonSchema;
use serde::Deserialize;

use super::api::{Answer, Body, Caller, Query, Records};

#[derive(Debug, Deserialize, JsonSchema)]
pub(super) struct Page {
    /// At most this many items.
    #[schemars(range(max = u64::MAX))]
    limit: Option<usize>,
    /// The `next` of the page before.
    #[schemars(range(max = u64::MAX))]
    after: Option<u64>,
}

pub(super) async fn list(
    State(cx): Records,
    Caller(account): Caller,
    Query(page): Query<Page>,
) -> Answer<Inbox> {
    let limit = page.limit.map_or(usize::MAX, |limit| limit.max(1));
    Ok(Json(inbox::read(&cx, &account.player.id, page.after, limit).await?))
}

pub(super) async fn mark_read(
    State(cx): Records,
    Caller(account): Caller,
    Body(read): Body<ReadUpTo>,
) -> Answer<Inbox> {
    Ok(Json(inbox::mark_read(&cx, &account.player.id, read.id).await?))
}
