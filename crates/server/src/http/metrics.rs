//! The scrape, and the count of refusals over HTTP.

use axum::Router;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use decant_protocol::ErrorCode;

use super::App;
use super::api::{Here, Refused};
use crate::data::internal;
use crate::metrics;

/// All that `metrics.listen` serves. It asks for no token: the operator keeps that address private.
pub fn metrics_router(app: App) -> Router {
    Router::new().route("/metrics", get(scrape)).with_state(app)
}

pub(super) async fn scrape(State(app): State<App>) -> Result<Response, Refused> {
    let text = metrics::render(&app.node, &app.guard).await.map_err(|error| internal(&error))?;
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
