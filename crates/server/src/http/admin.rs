//! The operator's API.

use std::sync::Arc;

use aide::axum::ApiRouter;
use aide::axum::routing::{get_with, post_with};
use aide::transform::TransformOperation;
use axum::Json;
use axum::extract::State;
use decant_node::Node;
use decant_node::refusals::internal;
use decant_progress::Result;
use decant_progress::library::moderation::Ruling;
use decant_protocol::Refusal;
use futures::FutureExt;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tokio::sync::oneshot;

use super::api::{Answer, Body, ById, Here, Path, Query, Records};
use super::openapi::{Api, named};
use super::{App, Operator, backup, leaderboards, replays};
use crate::admin::{
    self, bookings, charts, cluster, dailies, events, log, outbox, players, puzzles, results,
    rooms, runs,
};

pub(super) const API: Api = Api {
    prefix: admin::PREFIX,
    description: "The operator's API of a Water Sort race server.",
    token: "The setting `admin.token`, or the token of a player who has one of `admin.claims`.",
    guarded: true,
    routes,
};

#[rustfmt::skip]
fn routes() -> ApiRouter<App> {
    ApiRouter::new()
        .api_route("/status", get_with(
            async |State(node): Here| answer(cluster::status(&node).await),
            named("getStatus", "The nodes, and how busy each is")))
        .api_route("/rooms", get_with(
            async |State(node): Here, Query(q)| answer(rooms::list(&node, q).await),
            named("listRooms", "The open rooms")))
        .api_route("/players", get_with(
            async |State(node): Here, Query(q)| answer(players::list(&node, q).await),
            named("listPlayers", "Find players")))
        .api_route("/players/{id}", get_with(
            async |State(node): Here, Path(ById { id })| answer(players::page(&node, &id).await),
            named("getPlayer", "One player's games, devices and groups")))
        .api_route("/charts", get_with(
            async |State(cx): Records, Query(q)| answer(charts::read(&cx, q).await),
            named("getCharts", "Players, games and latency, minute by minute")))
        .api_route("/room", get_with(
            async |State(node): Here, Query(q)| answer(rooms::watch(&node, q).await),
            named("watchRoom", "Any room, as a spectator would see it")))
        .api_route("/events", get_with(
            async |State(cx): Records, Query(q)| answer(events::list(&cx, q).await),
            named("listEvents", "The events that are yet to finish")))
        .api_route("/events/{id}", get_with(
            async |State(cx): Records, Path(ById { id }), Query(q)| answer(events::read(&cx, &id, q).await),
            named("getEvent", "Any event, with its standings")))
        .api_route("/results", get_with(
            async |State(cx): Records, Query(q)| answer(results::list(&cx, q).await),
            named("listResults", "Every finished race, oldest first")))
        .api_route("/webhooks", get_with(
            async |State(node): Here, Query(q)| answer(results::webhooks(&node, q).await),
            named("listWebhooks", "The webhooks, and how far behind each is")))
        .api_route("/deliveries", get_with(
            async |State(cx): Records, Query(q)| answer(results::deliveries(&cx, q).await),
            named("listDeliveries", "What became of each message to a webhook, latest first")))
        .api_route("/log", get_with(
            async |State(cx): Records, Query(q)| answer(log::list(&cx, q).await),
            named("listActions", "What operators have done, latest first")))
        .api_route("/held", get_with(
            async |State(cx): Records, Query(q)| answer(runs::held(&cx, q).await),
            named("listHeldRuns", "The runs that are held for review")))
        .api_route("/outbox", get_with(
            async |State(cx): Records, Query(q)| answer(outbox::list(&cx, q).await),
            named("listTasks", "The tasks that are waiting or set aside")))
        .api_route("/boards/{challenge}", get_with(leaderboards::any_challenge,
            named("getLeaderboard", "A challenge's board")))
        .api_route("/ratings", get_with(leaderboards::any_ratings,
            named("getRatings", "The rating board")))
        .api_route("/replays/{id}", get_with(replays::any_replay,
            named("getReplay", "Any replay")))
        .api_route("/export", get_with(backup::export,
            named("exportBackup", "A backup")))
        .merge(action("announce", cluster::announce,
            named("announce", "Show a message to every player")))
        .merge(action("withdraw", cluster::withdraw,
            named("withdraw", "Take the message down")))
        .merge(action("drain", |node, which| cluster::drain(node, which, true),
            named("drain", "Move a node's rooms and players to the others")))
        .merge(action("undrain", |node, which| cluster::drain(node, which, false),
            named("undrain", "Let a node take players again")))
        .merge(action("forget_archive", cluster::forget_archive,
            named("forgetArchive", "Give up on a lost archive, and the replays in it")))
        .merge(action("close", rooms::close,
            named("closeRoom", "Close a room")))
        .merge(action("rooms", bookings::book,
            named("bookRoom", "Make a room ahead, with reserved seats")))
        .merge(action("events", events::hold,
            named("holdEvent", "Make an event, whose arenas are rated")))
        .merge(action("start_event", events::start,
            named("startEvent", "Start an event")))
        .merge(action("close_event", events::close,
            named("closeEvent", "End an event as it stands, for good")))
        .merge(action("deliveries/resend", results::resend,
            named("resend", "Send messages to a webhook again")))
        .merge(action("sign_out", players::sign_out,
            named("signOut", "Sign a player's devices out")))
        .merge(action("rename", players::rename,
            named("renamePlayer", "Change a player's name")))
        .merge(action("ban", players::ban,
            named("banPlayer", "Ban a player")))
        .merge(action("unban", players::unban,
            named("unbanPlayer", "Lift a ban")))
        .merge(action("remove_result", runs::remove,
            named("removeResult", "Take a player off a challenge's boards")))
        .merge(action("held/clear", runs::clear,
            named("clearRun", "Put a held run on the boards")))
        .merge(action("held/reject", runs::reject,
            named("rejectRun", "Keep a held run off the boards")))
        .merge(action("outbox/retry", outbox::retry,
            named("retryTask", "Try a task again now")))
        .merge(action("outbox/discard", outbox::discard,
            named("discardTask", "Give up on a task")))
        .merge(library_routes())
}

#[rustfmt::skip]
fn library_routes() -> ApiRouter<App> {
    ApiRouter::new()
        .api_route("/puzzles", get_with(
            async |State(cx): Records, Query(which), Query(filter), Query(paging)| {
                answer(puzzles::list(&cx, which, filter, paging).await)
            },
            named("listPuzzles", "The library's puzzles, in any state")))
        .api_route("/puzzles/{id}", get_with(
            async |State(cx): Records, Path(ById { id })| answer(puzzles::read(&cx, &id).await),
            named("getPuzzle", "Any puzzle")))
        .api_route("/puzzles/{id}/reports", get_with(
            async |State(cx): Records, Path(ById { id }), Query(q)| answer(puzzles::reports(&cx, &id, q).await),
            named("listReports", "What players have reported of a puzzle, latest first")))
        .api_route("/dailies", get_with(
            async |State(cx): Records| answer(dailies::list(&cx).await),
            named("listDailies", "The dailies that are scheduled")))
        .merge(action("puzzles/hide", puzzles::hide,
            named("hidePuzzle", "Take a puzzle out of lists and play")))
        .merge(action("puzzles/restore", |node, which| puzzles::rule(node, which, Ruling::Restore),
            named("restorePuzzle", "Bring a hidden puzzle back")))
        .merge(action("puzzles/approve", |node, which| puzzles::rule(node, which, Ruling::Approve),
            named("approvePuzzle", "Publish a puzzle that waits for approval")))
        .merge(action("puzzles/dismiss", |node, which| puzzles::rule(node, which, Ruling::Dismiss),
            named("dismissReports", "Close a puzzle's reports")))
        .merge(action("puzzles/feature", puzzles::feature,
            named("featurePuzzle", "Choose a week's featured puzzle")))
        .merge(action("dailies/schedule", dailies::schedule,
            named("scheduleDaily", "Make a puzzle a date's daily")))
        .merge(action("dailies/unschedule", dailies::unschedule,
            named("unscheduleDaily", "Have a date dealt as any other")))
}

fn answer<T>(outcome: Result<T>) -> Answer<T> {
    Ok(Json(outcome?))
}

/// A route that changes something. It is logged with its answer, or if it fails, with its request.
fn action<B, T, F>(
    name: &'static str,
    act: fn(Arc<Node>, B) -> F,
    describe: impl FnOnce(TransformOperation<'_>) -> TransformOperation<'_>,
) -> ApiRouter<App>
where
    B: Serialize + DeserializeOwned + JsonSchema + Send + 'static,
    T: Serialize + JsonSchema + Send + 'static,
    F: Future<Output = Result<T>> + Send + 'static,
{
    let handler = move |State(node): Here, Operator(by): Operator, Body(body): Body<B>| async move {
        // On a task of its own, so that a caller who hangs up leaves nothing half done or unlogged.
        let (reply, answer) = oneshot::channel();
        let task = async move {
            let request = json!(body);
            let outcome = act(node.clone(), body).await.map_err(Refusal::from);
            let (subject, failure) =
                (outcome.as_ref().map_or(request, |done| json!(done)), outcome.as_ref().err());
            log::note(&node.progress, by, name, subject, failure).await;
            drop(reply.send(outcome));
        };
        // Boxed, so that tokio's code for a task isn't compiled again for each route.
        tokio::spawn(task.boxed());
        Answer::Ok(Json(answer.await.unwrap_or_else(|error| Err(internal(&error)))?))
    };
    ApiRouter::new().api_route(&format!("/{name}"), post_with(handler, describe))
}
