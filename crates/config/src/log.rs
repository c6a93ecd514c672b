//! The settings of the log.

use tracing_subscriber::filter::Targets;

section! {
    /// The log, which goes to standard error.
    [log] Log {
        /// "off", "error", "warn", "info", "debug" or "trace". A part of the server can have a
        /// level of its own, as in "warn,decant_store=debug".
        level: String = "info".into() => Text(levels);
        /// "text", or "json" for one object a line.
        format: LogFormat = LogFormat::Text
            => Choice(&[("text", LogFormat::Text), ("json", LogFormat::Json)]);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    Json,
}

/// Stricter than `Targets`, to which a misspelt level is a module's name, and so turns off
/// the rest of the log.
fn levels(text: &str) -> Result<String, String> {
    const LEVELS: [&str; 6] = ["off", "error", "warn", "info", "debug", "trace"];
    let filter = text.to_lowercase().replace(char::is_whitespace, "");
    let mut levels = filter.split(',').filter_map(|part| part.rsplit('=').next());
    if levels.all(|level| LEVELS.contains(&level)) && filter.parse::<Targets>().is_ok() {
        Ok(filter)
    } else {
        Err(format!("{text:?} is not one of {}", LEVELS.join(", ")))
    }
}
