//! The scrape, and the count of refusals over HTTP.

use axum::Router;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use decant_node::refusals::internal;
use decant_protocol::ErrorCode;

use super::App;
use super::api::{Here, Refused};

/// All that `metrics.listen` serves. It asks for no token: the operator keeps that address private.
pub fn metrics_router(app: App) -> Router {
    Router::new().route("/metrics", get(scrape)).with_state(app)
}

pub(super) async fn scrape(State(app): State<App>) -> Result<Response, Refused> {
    let App { node, guard, .. } = app;
    let archive = node.archive_report().unwrap_or_default();
    let gauges = [
        ("decant_connections", "Open TCP connections.", guard.connections()),
        ("decant_connections_limit", "The most connections.", node.config.limits.connections),
        ("decant_players", "Players connected to this node.", node.sessions.count()),
        ("decant_rooms", "Rooms that this node owns.", node.room_count()),
        ("decant_events", "Events that this node owns.", node.event_count()),
        (
            "decant_nodes",
            "Living nodes, as this one sees them.",
            node.cluster.members.others().len() + 1,
        ),
        ("decant_ready", "1 if the node can take players.", node.is_ready().into()),
        ("decant_store_up", "1 if the store is answering.", node.cluster.health.is_up().into()),
        ("decant_archive_waiting_replays", "Replays that are due to move.", archive.waiting),
        (
            "decant_archive_held_up",
            "1 if the archive is away, or not the same for every node.",
            archive.problem.is_some().into(),
        ),
    ];
    let text = node.metrics.render(&gauges).await.map_err(|error| internal(&error))?;
    let headers = [
        (header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    Ok((headers, text).into_response())
}

pub(super) async fn count_refusal(State(node): Here, response: Response) -> Response {
    if let Some(code) = response.extensions().get::<ErrorCode>() {
        node.metrics.refused(*code);
    }
    response
}
