//! The operator's routes.

use std::sync::Arc;

use axum::extract::State;
use axum::middleware::from_extractor_with_state;
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use decant_protocol::Refusal;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::api::{Answer, Body, Here, Query, Refused};
use super::{App, Operator, backup, leaderboards, replays};
use crate::admin::{cluster, players, rooms, runs};
use crate::data::internal;
use crate::node::Node;

/// Every one of them needs the token.
pub(super) fn routes(app: &App) -> Router<App> {
    let routes = Router::new()
        .route("/status", get(async |State(node): Here| answer(cluster::status(&node).await)))
        .route(
            "/rooms",
            get(async |State(node): Here, Query(q)| answer(rooms::list(&node, q).await)),
        )
        .route(
            "/players",
            get(async |State(node): Here, Query(q)| answer(players::list(&node, q).await)),
        )
        .route("/held", get(async |State(node): Here, Query(q)| answer(runs::held(&node, q).await)))
        .route("/boards/{challenge}", get(leaderboards::any_challenge))
        .route("/ratings", get(leaderboards::any_ratings))
        .route("/replays/{id}", get(replays::any_replay))
        .route("/export", get(backup::export))
        .route("/announce", action("announce", cluster::announce))
        .route("/withdraw", action("withdraw", |node, _: Map<_, _>| cluster::withdraw(node)))
        .route("/drain", action("drain", |node, which| cluster::drain(node, which, true)))
        .route("/undrain", action("undrain", |node, which| cluster::drain(node, which, false)))
        .route("/close", action("close", rooms::close))
        .route("/rename", action("rename", players::rename))
        .route("/ban", action("ban", players::ban))
        .route("/unban", action("unban", players::unban))
        .route("/remove_result", action("remove_result", runs::remove))
        .route("/held/clear", action("held/clear", runs::clear))
        .route("/held/reject", action("held/reject", runs::reject));
    super::in_json(routes).layer(from_extractor_with_state::<Operator, _>(app.clone()))
}

fn answer<T>(outcome: Result<T, Refusal>) -> Answer<T> {
    outcome.map(Json).map_err(Refused)
}

/// A route that changes something. It is logged with its answer, or if it fails, with its request.
fn action<B, T, F>(name: &'static str, act: fn(Arc<Node>, B) -> F) -> MethodRouter<App>
where
    B: Serialize + DeserializeOwned + Send + 'static,
    T: Serialize + Send + 'static,
    F: Future<Output = Result<T, Refusal>> + Send + 'static,
{
    post(move |State(node): Here, operator: Operator, Body(body): Body<B>| async move {
        // On a task of its own, so that a caller who hangs up leaves nothing half done or unlogged.
        let task = tokio::spawn(async move {
            let request = json!(body);
            let outcome: Result<Value, Refusal> = act(node, body).await.map(|done| json!(done));
            operator.log(name, outcome.as_ref().unwrap_or(&request), &outcome);
            outcome
        });
        answer(task.await.unwrap_or_else(|error| Err(internal(&error))))
    })
}
