//! The HTTP routes.

mod page;
mod upgrade;

use std::sync::Arc;

use axum::extract::{FromRef, State};
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use tokio_util::task::TaskTracker;

use crate::node::Node;

/// What every handler can reach.
#[derive(Clone, Debug)]
pub struct App {
    pub node: Arc<Node>,
    /// The open WebSockets, which a stopping server waits for.
    pub sockets: TaskTracker,
}

impl FromRef<App> for Arc<Node> {
    fn from_ref(app: &App) -> Self {
        app.node.clone()
    }
}

pub fn router(app: App) -> Router {
    Router::new()
        .route("/ws", get(upgrade::client))
        .route("/relay", get(upgrade::relay))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(ready))
        .route("/api/v1/status", get(status))
        .fallback(get(page::asset))
        .with_state(app)
}

async fn ready(State(node): State<Arc<Node>>) -> (StatusCode, &'static str) {
    if node.draining.is_cancelled() {
        (StatusCode::SERVICE_UNAVAILABLE, "stopping\n")
    } else if !node.is_ready() {
        (StatusCode::SERVICE_UNAVAILABLE, "the store isn't answering\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn status(State(node): State<Arc<Node>>) -> Json<serde_json::Value> {
    let (players, rooms) = node.census();
    Json(serde_json::json!({ "players": players, "rooms": rooms }))
}
