//! A backup, sent as it is read.

use aide::OperationOutput;
use aide::generate::GenContext;
use aide::openapi::Operation;
use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use futures::TryStreamExt;

use super::Operator;
use super::api::Here;
use super::openapi::{Like, Responses, file};
use crate::admin::log;
use crate::backup;

pub(super) struct Backup;

impl OperationOutput for Backup {
    type Inner = ();

    fn inferred_responses(_: &mut GenContext, _: &mut Operation) -> Responses {
        file("application/gzip", "A file for `decant import`")
    }
}

/// A failure breaks the connection, and the backup then lacks its end.
pub(super) async fn export(State(node): Here, Operator(by): Operator) -> Like<Backup> {
    // Logged as it begins, since even part of one gives much away.
    log::note(&node.progress, by, "export", node.config.store.place().into(), None).await;
    let pieces = backup::stream(node.store().clone(), jiff::Timestamp::now())
        .inspect_err(|error| tracing::error!(%error, "an export failed"));
    let headers = [
        (header::CONTENT_TYPE, "application/gzip"),
        // Or nginx would spool the secret to its own disk.
        (header::HeaderName::from_static("x-accel-buffering"), "no"),
    ];
    Like::new((headers, Body::from_stream(pieces)))
}
