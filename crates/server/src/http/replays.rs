//! Replays and their reviews.

use axum::extract::State;
use axum::{Extension, Json};
use decant_game::replay::{Replay, Review};
use decant_protocol::Seat;
use serde::Deserialize;

use super::api::{Answer, Caller, Here, Path, Query};
use crate::guard::{Act, Visitor};
use crate::progress::replays::{self, Access};

#[derive(Debug, Deserialize)]
pub(super) struct Whose {
    seat: Option<Seat>,
}

pub(super) async fn replay(
    State(node): Here,
    caller: Option<Caller>,
    Path(id): Path<String>,
) -> Answer<Replay> {
    let mut replay = replays::load(&node, &id).await?;
    let caller = Caller::profiled(caller, &node).await?;
    if replays::access(&node, &replay, caller.as_ref())? == Access::WithoutSolution {
        replay.solution = None;
    }
    Ok(Json(replay))
}

pub(super) async fn review(
    State(node): Here,
    Extension(visitor): Extension<Visitor>,
    caller: Option<Caller>,
    Path(id): Path<String>,
    Query(whose): Query<Whose>,
) -> Answer<Review> {
    visitor.allow(Act::Solve, caller.as_ref().map(|caller| &caller.0.player.id))?;
    let caller = Caller::profiled(caller, &node).await?;
    Ok(Json(replays::review(&node, &id, whose.seat, caller.as_ref()).await?))
}
