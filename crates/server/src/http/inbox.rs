//! A player's inbox.

use axum::Json;
use axum::extract::State;
use decant_game::api::{Inbox, ReadUpTo};
use serde::Deserialize;

use super::api::{Answer, Body, Caller, Here, Query};
use crate::progress::inbox;

#[derive(Debug, Deserialize)]
pub(super) struct Page {
    limit: Option<usize>,
    after: Option<u64>,
}

pub(super) async fn list(
    State(node): Here,
    Caller(account): Caller,
    Query(page): Query<Page>,
) -> Answer<Inbox> {
    let limit = page.limit.map_or(usize::MAX, |limit| limit.max(1));
    Ok(Json(inbox::read(&node, &account.player.id, page.after, limit).await?))
}

pub(super) async fn mark_read(
    State(node): Here,
    Caller(account): Caller,
    Body(read): Body<ReadUpTo>,
) -> Answer<Inbox> {
    Ok(Json(inbox::mark_read(&node, &account.player.id, read.id).await?))
}
