//! The HTTP routes.

mod accounts;
mod admin;
mod api;
mod backup;
mod browser;
mod challenges;
mod events;
mod gate;
mod groups;
mod histories;
mod inbox;
mod leaderboards;
mod library;
mod metrics;
mod openapi;
mod operator;
mod origin;
mod page;
mod players;
mod previews;
mod replays;
mod routes;
mod spreadsheet;
mod upgrade;

use std::sync::{Arc, LazyLock};

use axum::extract::{DefaultBodyLimit, FromRef, State};
use axum::http::{StatusCode, header};
use axum::middleware::{
    from_extractor_with_state, from_fn_with_state, map_response, map_response_with_state,
};
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use decant_game::api::asyncapi;
use decant_node::guard::Guard;
use decant_node::{DrainState, Node};
use decant_progress::Progress;
use decant_protocol::{ErrorCode, Refusal};
use tokio_util::task::TaskTracker;

use self::api::Refused;
pub use self::metrics::metrics_router;
pub use self::operator::Operator;
use crate::brand::Brand;

static ASYNCAPI: LazyLock<serde_json::Value> = LazyLock::new(asyncapi);

/// What every handler can reach.
#[derive(Clone, Debug)]
pub struct App {
    pub node: Arc<Node>,
    pub guard: Arc<Guard>,
    pub brand: Arc<Brand>,
    /// The open WebSockets, which a stopping server waits for.
    pub sockets: TaskTracker,
}

impl FromRef<App> for Arc<Node> {
    fn from_ref(app: &App) -> Self {
        app.node.clone()
    }
}

impl FromRef<App> for Arc<Progress> {
    fn from_ref(app: &App) -> Self {
        app.node.progress.clone()
    }
}

/// The OpenAPI documents, each with the name of its file.
pub fn documents() -> [(&'static str, serde_json::Value); 2] {
    [("openapi", routes::API), ("admin.openapi", admin::API)]
        .map(|(name, api)| (name, serde_json::json!(api.build().1)))
}

pub fn router(app: App) -> Router {
    let players = routes::API.router().route("/asyncapi.json", get(async || Json(&*ASYNCAPI)));
    let body_limit = DefaultBodyLimit::max(app.node.config.limits.message_size);
    let operators_only = from_extractor_with_state::<Operator, _>(app.clone());
    Router::new()
        .route("/ws", get(upgrade::client))
        .nest(routes::API.prefix, in_json(players).layer(body_limit))
        .nest(admin::API.prefix, in_json(admin::API.router()).layer(operators_only))
        .merge(previews::routes())
        .fallback(get(page::asset))
        .layer(from_fn_with_state(app.clone(), gate::check))
        .layer(gate::cors(app.node.config.server.clone()))
        // Other nodes and a load balancer's checks come often from one address, and skip the gate.
        .route("/relay", get(upgrade::relay))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(ready))
        .route("/metrics", get(async |_: Operator, app| metrics::scrape(app).await))
        .layer(map_response_with_state(app.clone(), metrics::count_refusal))
        .with_state(app)
}

/// Has even a wrong route or method refused in JSON.
fn in_json(routes: Router<App>) -> Router<App> {
    // Answers depend on the caller and change by the second.
    let uncached = |response: Response| async { ([(header::CACHE_CONTROL, "no-store")], response) };
    routes
        .fallback(async || no_route("there is no such route"))
        .method_not_allowed_fallback(async || {
            (StatusCode::METHOD_NOT_ALLOWED, no_route("that route takes another method"))
        })
        .layer(map_response(uncached))
}

fn no_route(why: &str) -> Refused {
    Refusal::new(ErrorCode::NoSuchRoute, why).into()
}

async fn ready(State(node): State<Arc<Node>>) -> (StatusCode, &'static str) {
    if node.is_stopping() {
        (StatusCode::SERVICE_UNAVAILABLE, "stopping\n")
    } else if node.is_outcast() {
        (StatusCode::SERVICE_UNAVAILABLE, "the store has another secret: restart this node\n")
    } else if node.drain_state() != DrainState::Serving {
        (StatusCode::SERVICE_UNAVAILABLE, "drained\n")
    } else if !node.is_ready() {
        (StatusCode::SERVICE_UNAVAILABLE, "the store isn't answering, or is full\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}
