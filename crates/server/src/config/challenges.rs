//! The settings of daily and weekly challenges.

use decant_game::calendar::Calendar;
use decant_protocol::BoardKind;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::Span;

/// Daily and weekly challenges. Every node of a cluster must have the same.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Challenges {
    /// The daily changes at midnight in this zone, such as `Europe/Berlin`.
    pub time_zone: Zone,
    /// The last rank of each of the weekly's three tiers.
    pub weekly_tiers: [u64; 3],
    /// The board that the tiers go by: `unhinted`, `best` or `first`.
    pub weekly_board: BoardKind,
    /// A run of ten pours or more that averages less than this is held for review.
    pub fastest_pour: Span,
}

impl Default for Challenges {
    fn default() -> Self {
        Self {
            time_zone: Zone(TimeZone::UTC),
            weekly_tiers: [10, 100, 1000],
            weekly_board: BoardKind::Unhinted,
            fastest_pour: Span::millis(100),
        }
    }
}

impl Challenges {
    pub fn calendar(&self) -> Calendar {
        Calendar(self.time_zone.0.clone())
    }
}

/// A time zone, by its IANA name.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Zone(TimeZone);

impl TryFrom<String> for Zone {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let zone = TimeZone::get(name.trim());
        zone.map(Self)
            .map_err(|_| format!("{name:?} is not a time zone such as UTC or Europe/Berlin"))
    }
}

impl From<Zone> for String {
    fn from(zone: Zone) -> Self {
        zone.0.iana_name().unwrap_or("UTC").into()
    }
}
