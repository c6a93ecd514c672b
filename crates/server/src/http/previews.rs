//! What a chat shows of a link.
//!
//! A link keeps its code in the fragment, which is never sent. Its query says only what to show,
//! and names an event or a puzzle by an id that can't be guessed. So no answer here depends on a code.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use decant_game::api::PuzzleEntry;
use decant_node::Node;
use decant_node::access;
use decant_node::guard::{Act, Visitor};
use decant_progress::solvers::Lane;
use decant_progress::{events, library};
use decant_protocol::{ErrorCode, Refusal};
use serde::Deserialize;

use super::App;
use super::api::Refused;
use crate::brand::{Preview, Subject, picture};

/// A person is waiting for the page too, and needs no preview.
const PATIENCE: Duration = Duration::from_millis(500);
const LONGEST_ID: usize = 64;

#[derive(Debug, Default, Deserialize)]
struct Link {
    invite: Option<String>,
    event: Option<String>,
    puzzle: Option<String>,
    #[serde(rename = "in")]
    language: Option<String>,
}

pub(super) fn routes() -> Router<App> {
    Router::new()
        .route("/previews/game.png", get(async |State(app)| drawn(app, false).await))
        .route("/previews/event.png", get(async |State(app)| drawn(app, true).await))
        .route("/previews/puzzles/{file}", get(board))
}

pub(super) async fn of(node: &Node, uri: &Uri, headers: &HeaderMap) -> Preview {
    let link = Query::<Link>::try_from_uri(uri).map(|query| query.0).unwrap_or_default();
    let kind = link.event.as_ref().map(|_| "event").or(link.puzzle.as_ref().map(|_| "puzzle"));
    let kind = kind.or(link.invite.as_deref()).unwrap_or_default();
    let found = tokio::time::timeout(PATIENCE, look_up(node, &link)).await.ok().flatten();
    let subject = found.unwrap_or_else(|| Subject::Kind(kind.into()));
    Preview { subject, language: link.language, address: address(node, headers) }
}

async fn look_up(node: &Node, link: &Link) -> Option<Subject> {
    let Some(id) = link.event.as_deref() else {
        let PuzzleEntry { id, title, par, .. } = puzzle(node, link.puzzle.as_deref()?).await?;
        return Some(Subject::Puzzle { id: id.to_string(), title, par });
    };
    if !may_show(node, id) {
        return None;
    }
    let event = events::heading(&node.progress, &id.into()).await.ok()?;
    events::require_reader(&node.progress, &event, None).await.ok()?;
    Some(Subject::Event { name: event.name })
}

async fn puzzle(node: &Node, id: &str) -> Option<PuzzleEntry> {
    if may_show(node, id) {
        library::entry(&node.progress, &id.into(), None).await.ok()
    } else {
        None
    }
}

/// A preview shows only what the API would show to anyone without a token.
fn may_show(node: &Node, id: &str) -> bool {
    id.len() <= LONGEST_ID
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        && access::admit_stranger(node).is_ok()
        && access::require_admission(node, None).is_ok()
}

/// The page's address as the sender reached it, which is all that these headers can change.
fn address(node: &Node, headers: &HeaderMap) -> String {
    if let Some(public) = &node.config.server.public_url {
        return public.clone();
    }
    let first = |name: &str| Some(headers.get(name)?.to_str().ok()?.split(',').next()?.trim());
    let host = first("x-forwarded-host").or(first("host"));
    let Some(host) = host.and_then(|host| host.parse::<Authority>().ok()) else {
        return String::new();
    };
    let scheme = if first("x-forwarded-proto") == Some("https") { "https" } else { "http" };
    let prefix = first("x-forwarded-prefix").filter(|prefix| prefix.starts_with('/'));
    format!("{scheme}://{host}{}/", prefix.unwrap_or_default().trim_end_matches('/'))
}

async fn drawn(app: App, event: bool) -> Result<Response, Refused> {
    let brand = app.brand.clone();
    Ok(png(app.node.progress.solvers.run_soon(Lane::Slow, move || brand.drawn(event)).await?))
}

async fn board(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(file): Path<String>,
) -> Result<Response, Refused> {
    let not_found = || Refusal::new(ErrorCode::PuzzleNotFound, "no puzzle has that picture");
    let id = file.strip_suffix(".png").ok_or_else(not_found)?;
    visitor.allow(Act::Check, None)?;
    let (entry, accent) = (puzzle(&app.node, id).await.ok_or_else(not_found)?, app.brand.accent());
    let draw = move || picture::puzzle(accent, &entry.puzzle);
    Ok(png(app.node.progress.solvers.run_soon(Lane::Slow, draw).await?.into()))
}

fn png(bytes: Bytes) -> Response {
    let headers = [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "max-age=3600")];
    (headers, bytes).into_response()
}
