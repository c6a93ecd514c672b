//! Durations as people write them.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;
use std::time::Duration;

/// A duration with its unit, such as `250ms`, `30s` or `90d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span(Duration);

impl Span {
    pub const fn millis(count: u64) -> Self {
        Self(Duration::from_millis(count))
    }

    pub const fn seconds(count: u64) -> Self {
        Self::millis(count * 1000)
    }

    pub const fn minutes(count: u64) -> Self {
        Self::seconds(count * 60)
    }

    pub const fn days(count: u64) -> Self {
        Self::minutes(count * 24 * 60)
    }
}

impl Deref for Span {
    type Target = Duration;

    fn deref(&self) -> &Duration {
        &self.0
    }
}

impl FromStr for Span {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim() == "0" {
            return Ok(Self::millis(0));
        }
        let day = jiff::SpanRelativeTo::days_are_24_hours();
        let span = text.trim().to_lowercase().parse::<jiff::Span>();
        let duration = span.and_then(|span| span.to_duration(day)).and_then(Duration::try_from);
        // The server's clock counts milliseconds.
        let whole = duration.ok().filter(|time| time.subsec_nanos().is_multiple_of(1_000_000));
        whole.map(Self).ok_or_else(|| {
            format!("{text:?} is not a duration such as 250ms, 30s, 10m, 12h or 90d")
        })
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ms = self.0.as_millis();
        let units = [(86_400_000, "d"), (3_600_000, "h"), (60_000, "m"), (1000, "s")];
        let whole = units.into_iter().find(|(size, _)| ms > 0 && ms.is_multiple_of(*size));
        let (size, unit) = whole.unwrap_or((1, "ms"));
        write!(f, "{}{unit}", ms / size)
    }
}
