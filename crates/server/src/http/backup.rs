//! A backup, sent as it is read.

use aide::OperationOutput;
use aide::generate::GenContext;
use aide::openapi::Operation;
use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use futures::TryStreamExt;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Operator;
use super::api::{Here, Query};
use super::openapi::{Like, Responses, file};
use crate::admin::log;
use crate::backup::{self, ArchiveSource};

#[derive(Debug, Deserialize, JsonSchema)]
pub(super) struct Extent {
    /// Leave out the replays that are in the archive.
    #[serde(default)]
    without_archive: bool,
}

pub(super) struct Backup;

impl OperationOutput for Backup {
    type Inner = ();

    fn inferred_responses(_: &mut GenContext, _: &mut Operation) -> Responses {
        file("application/gzip", "A file for `decant import`")
    }
}

/// A failure breaks the connection, and the backup then lacks its end.
pub(super) async fn export(
    State(node): Here,
    Operator(by): Operator,
    Query(extent): Query<Extent>,
) -> Like<Backup> {
    // Logged as it begins, since even part of one gives much away.
    log::note(&node.progress, by, "export", node.config.store.place().into(), None).await;
    let cx = &node.progress;
    let archive = (!extent.without_archive).then(|| ArchiveSource {
        records: cx.records.clone(),
        archive: cx.archiving.as_ref().map(|archiving| archiving.archive.clone()),
        now: cx.clock.now(),
    });
    let pieces = backup::stream(node.store().clone(), archive, jiff::Timestamp::now())
        .inspect_err(|error| tracing::error!(%error, "an export failed"));
    let headers = [
        (header::CONTENT_TYPE, "application/gzip"),
        // Or nginx would spool the secret to its own disk.
        (header::HeaderName::from_static("x-accel-buffering"), "no"),
    ];
    Like::new((headers, Body::from_stream(pieces)))
}
