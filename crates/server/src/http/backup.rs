//! A backup, sent as it is read.

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use futures::TryStreamExt;

use super::Operator;
use super::api::Here;
use crate::backup;

/// A failure breaks the connection, and the backup then lacks its end.
pub(super) async fn export(State(node): Here, operator: Operator) -> impl IntoResponse {
    // Logged as it begins, since even part of one gives much away.
    operator.log("export", &node.config.store.place(), &Ok(()));
    let pieces = backup::stream(node.data.store.clone(), jiff::Timestamp::now())
        .inspect_err(|error| tracing::error!(%error, "an export failed"));
    let headers = [
        (header::CONTENT_TYPE, "application/gzip"),
        // Or nginx would spool the secret to its own disk.
        (header::HeaderName::from_static("x-accel-buffering"), "no"),
    ];
    (headers, Body::from_stream(pieces))
}
