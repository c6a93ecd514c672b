//! A room's races and running score.

use axum::Json;
use axum::extract::State;
use decant_game::api::HistoryView;
use decant_progress::histories;

use super::api::{Answer, ById, MaybeCaller, Path, Records};

/// Like a replay, it is for whoever has its id and may use this server.
pub(super) async fn history(
    State(cx): Records,
    _: MaybeCaller,
    Path(ById { id }): Path<ById>,
) -> Answer<HistoryView> {
    Ok(Json(histories::read(&cx, &id.as_str().into()).await?))
}
