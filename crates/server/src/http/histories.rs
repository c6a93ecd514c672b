//! A room's races and running score.

use axum::Json;
use axum::extract::State;
use decant_game::api::HistoryView;
use decant_protocol::RaceId;

use super::api::{Answer, Caller, Here, Path};
use crate::progress::histories;

/// Like a replay, it is for whoever has its id and may use this server.
pub(super) async fn history(
    State(node): Here,
    _: Option<Caller>,
    Path(id): Path<RaceId>,
) -> Answer<HistoryView> {
    Ok(Json(histories::read(&node, &id).await?))
}
