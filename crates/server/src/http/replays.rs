//! Replays and their reviews.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use decant_protocol::Seat;
use serde::Deserialize;

use super::api::{Caller, Here, Path, Query, Refused};
use crate::guard::{Act, Visitor};
use crate::node::Node;
use crate::progress::parts::{Long, Stored};
use crate::progress::replays::{self, Access};

#[derive(Debug, Deserialize)]
pub(super) struct Whose {
    seat: Option<Seat>,
}

pub(super) async fn replay(
    State(node): Here,
    caller: Option<Caller>,
    Path(id): Path<String>,
) -> Result<Response, Refused> {
    let mut replay = replays::open(&node, &id).await?;
    let caller = Caller::profiled(caller, &node).await?;
    if replays::access(&node, &replay.head, caller.as_ref())? == Access::WithoutSolution {
        replay.head.solution = None;
    }
    send(node, replay)
}

pub(super) async fn review(
    State(node): Here,
    Extension(visitor): Extension<Visitor>,
    caller: Option<Caller>,
    Path(id): Path<String>,
    Query(whose): Query<Whose>,
) -> Result<Response, Refused> {
    visitor.allow(Act::Solve, caller.as_ref().map(|caller| &caller.0.player.id))?;
    let caller = Caller::profiled(caller, &node).await?;
    let review = replays::review(&node, &id, whose.seat, caller.as_ref()).await?;
    send(node, review)
}

/// For the operator, who may see any.
pub(super) async fn any_replay(
    State(node): Here,
    Path(id): Path<String>,
) -> Result<Response, Refused> {
    let replay = replays::open(&node, &id.to_lowercase()).await?;
    send(node, replay)
}

/// A long one is sent as it is read. If the store then fails, the connection breaks.
fn send<T: Long>(node: Arc<Node>, stored: Stored<T>) -> Result<Response, Refused> {
    if stored.parts() == 0 {
        return Ok(Json(stored.head).into_response());
    }
    let body = Body::from_stream(stored.json(node)?);
    Ok(([(header::CONTENT_TYPE, "application/json")], body).into_response())
}
