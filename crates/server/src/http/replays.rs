//! Replays and their reviews.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::{Extension, Json};
use decant_game::replay::{Replay, Review};
use decant_game::visibility::Access;
use decant_node::guard::{Act, Visitor};
use decant_progress::parts::{Long, Stored};
use decant_progress::{Error, Progress, replays};
use decant_protocol::Seat;
use futures::{Stream, StreamExt, TryStreamExt, stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::api::{ById, MaybeCaller, Path, Query, Records, Refused};
use super::openapi::Like;

#[derive(Debug, Deserialize, JsonSchema)]
pub(super) struct Whose {
    /// The caller's or the winner's by default.
    #[schemars(with = "Option<u8>", range(max = 49))]
    seat: Option<Seat>,
}

type Streamed<T> = Result<Like<Json<T>>, Refused>;

pub(super) async fn replay(
    State(cx): Records,
    caller: MaybeCaller,
    Path(ById { id }): Path<ById>,
) -> Streamed<Replay> {
    let mut replay = replays::open(&cx, &id).await?;
    let caller = caller.profiled(&cx).await?;
    if replays::access(&cx, &replay.head, caller.as_ref()).await? == Access::WithoutSolution {
        replay.head.solution = None;
    }
    send(cx, replay)
}

pub(super) async fn review(
    State(cx): Records,
    Extension(visitor): Extension<Visitor>,
    caller: MaybeCaller,
    Path(ById { id }): Path<ById>,
    Query(whose): Query<Whose>,
) -> Streamed<Review> {
    visitor.allow(Act::Solve, caller.id())?;
    let caller = caller.profiled(&cx).await?;
    let review = replays::review(&cx, &id, whose.seat, caller.as_ref()).await?;
    send(cx, review)
}

/// For the operator, who may see any.
pub(super) async fn any_replay(
    State(cx): Records,
    Path(ById { id }): Path<ById>,
) -> Streamed<Replay> {
    let replay = replays::open(&cx, &id.to_lowercase()).await?;
    send(cx, replay)
}

/// A long one is sent as it is read. If the store then fails, the connection breaks.
fn send<T: Long>(cx: Arc<Progress>, stored: Stored<T>) -> Streamed<T> {
    if stored.parts() == 0 {
        return Ok(Like::new(Json(stored.head)));
    }
    let body = Body::from_stream(stored.json(cx)?);
    Ok(Like::new(([(header::CONTENT_TYPE, "application/json")], body)))
}

/// Sends a document whose list `replays` is empty, with these in that list.
pub(super) fn send_with_replays<T: Serialize>(
    cx: Arc<Progress>,
    document: &T,
    replays: impl Stream<Item = Result<Stored<Replay>, Error>> + Send + 'static,
) -> Streamed<T> {
    const OPENING: &str = "\"replays\":[";
    let mut before = serde_json::to_string(document).map_err(Error::failed)?;
    let at = before.rfind(OPENING).ok_or_else(|| Error::failed("a document lacks its replays"))?;
    let after = before.split_off(at + OPENING.len());
    let text = |text: String| stream::iter([Ok::<_, Error>(text.into_bytes())]);
    let each = replays.enumerate().map(move |(index, replay)| {
        let comma = if index == 0 { "" } else { "," };
        Ok::<_, Error>(text(comma.into()).chain(replay?.json(cx.clone())?))
    });
    let body = Body::from_stream(text(before).chain(each.try_flatten()).chain(text(after)));
    Ok(Like::new(([(header::CONTENT_TYPE, "application/json")], body)))
}
