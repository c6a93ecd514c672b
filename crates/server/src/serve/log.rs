//! The server's log, as text or JSON.

use std::io;

use anstream::{AutoStream, ColorChoice};
use decant_config::{Log, LogFormat};
use tracing::Level;
use tracing::subscriber::set_global_default;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;

use crate::output::Reported;

/// Not by way of `init`, which would bring in tungstenite's own log: that prints messages whole,
/// tokens and all.
pub(super) fn start(settings: &Log) -> anyhow::Result<()> {
    let levels = tracing_subscriber::registry().with(settings.level.parse::<Targets>()?);
    let log = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        // It would report a failed write with `eprintln!`, which then panics: on a full disk, say.
        .log_internal_errors(false);
    let coloured = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
    Ok(match settings.format {
        LogFormat::Text => set_global_default(levels.with(log.with_ansi(coloured))),
        LogFormat::Json => set_global_default(levels.with(log.json().flatten_event(true))),
    }?)
}

/// Puts a fatal error in a JSON log, whose reader would drop a line of text.
pub(super) fn last_words(format: LogFormat, error: anyhow::Error) -> anyhow::Error {
    if format == LogFormat::Json && tracing::enabled!(Level::ERROR) {
        tracing::error!("{error:#}");
        return Reported.into();
    }
    error
}
