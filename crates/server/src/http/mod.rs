//! The HTTP routes.

mod admin;
mod api;
mod backup;
mod browser;
mod challenges;
mod gate;
mod histories;
mod inbox;
mod leaderboards;
mod metrics;
mod operator;
mod origin;
mod page;
mod players;
mod replays;
mod upgrade;

use std::sync::{Arc, LazyLock};

use axum::extract::{DefaultBodyLimit, FromRef, State};
use axum::http::{StatusCode, header};
use axum::middleware::{from_fn_with_state, map_response, map_response_with_state};
use axum::response::Response;
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use decant_game::api::{Status, asyncapi, openapi};
use decant_protocol::{ErrorCode, Refusal};
use tokio_util::task::TaskTracker;

use self::api::Refused;
pub use self::metrics::metrics_router;
pub use self::operator::Operator;
use crate::guard::Guard;
use crate::node::{Duty, Node};

static OPENAPI: LazyLock<serde_json::Value> = LazyLock::new(openapi);
static ASYNCAPI: LazyLock<serde_json::Value> = LazyLock::new(asyncapi);

/// What every handler can reach.
#[derive(Clone, Debug)]
pub struct App {
    pub node: Arc<Node>,
    pub guard: Arc<Guard>,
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
        .nest(
            "/api/v1",
            api_routes().layer(DefaultBodyLimit::max(app.node.config.limits.message_size)),
        )
        .nest(crate::admin::PREFIX, admin::routes(&app))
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

fn api_routes() -> Router<App> {
    let routes = Router::new()
        .route("/status", get(status))
        .route("/openapi.json", get(async || Json(&*OPENAPI)))
        .route("/asyncapi.json", get(async || Json(&*ASYNCAPI)))
        .route("/me", get(players::profile).patch(players::change).delete(players::delete))
        .route("/me/export", get(players::export))
        .route("/me/campaign", get(players::campaign))
        .route("/me/friend_code", post(players::friend_code))
        .route("/me/friends", get(players::list_friends).post(players::add_friend))
        .route("/me/friends/{id}", delete(players::remove_friend))
        .route("/me/inbox", get(inbox::list))
        .route("/me/inbox/read", post(inbox::mark_read))
        .route("/browser/keep", post(browser::keep))
        .route("/browser/recall", post(browser::recall))
        .route("/histories/{id}", get(histories::history))
        .route("/me/transfer", post(players::offer_transfer))
        .route("/transfers", post(players::claim_transfer))
        .route("/challenges/archive", get(challenges::archive))
        .route("/challenges/{kind}/{id}", get(challenges::card))
        .route("/challenges/{kind}/{id}/give_up_ranking", post(challenges::give_up_ranking))
        .route("/challenges/{kind}/{id}/solution", post(challenges::solution))
        .route("/leaderboards/ratings", get(leaderboards::ratings))
        .route("/leaderboards/{kind}/{id}", get(leaderboards::challenge))
        .route("/replays/{id}", get(replays::replay))
        .route("/replays/{id}/review", get(replays::review));
    in_json(routes)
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
    if node.draining.is_cancelled() {
        (StatusCode::SERVICE_UNAVAILABLE, "stopping\n")
    } else if node.is_outcast() {
        (StatusCode::SERVICE_UNAVAILABLE, "the store has another secret: restart this node\n")
    } else if node.duty() != Duty::Serving {
        (StatusCode::SERVICE_UNAVAILABLE, "drained\n")
    } else if !node.is_ready() {
        (StatusCode::SERVICE_UNAVAILABLE, "the store isn't answering, or is full\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn status(State(node): State<Arc<Node>>) -> Json<Status> {
    let (players, rooms) = node.census();
    Json(Status { players, rooms })
}
