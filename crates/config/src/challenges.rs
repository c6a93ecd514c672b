//! The settings of daily and weekly challenges.

use std::fmt;

use decant_game::calendar::Calendar;
use decant_protocol::BoardKind;
use jiff::tz::TimeZone;

use super::Span;
use super::form::{Form, List, Written};

section! {
    /// Daily and weekly challenges. Every node of a cluster must have the same.
    [challenges] Challenges {
        /// The daily changes at midnight in this zone, such as "Europe/Berlin".
        time_zone: Zone = Zone(TimeZone::UTC) => Text(|name| name.to_owned().try_into());
        /// The last rank of each of the weekly's three tiers, in rising order.
        weekly_tiers: [u64; 3] = [10, 100, 1000] => Tiers;
        /// The board that the tiers go by: "unhinted", "best" or "first".
        weekly_board: BoardKind = BoardKind::Unhinted => Choice(&[
            ("unhinted", BoardKind::Unhinted),
            ("best", BoardKind::Best),
            ("first", BoardKind::First),
        ]);
        /// A run of ten pours, or five Blocks moves, or more that averages less is held for review.
        fastest_pour: Span = Span::millis(100) => Span::millis(0)..=Span::seconds(10);
    }
}

impl Challenges {
    pub fn calendar(&self) -> Calendar {
        Calendar(self.time_zone.0.clone())
    }
}

/// A time zone, by its IANA name.
#[derive(Clone, Debug)]
pub struct Zone(pub TimeZone);

impl TryFrom<String> for Zone {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let zone = TimeZone::get(&name).ok().filter(|zone| zone.iana_name().is_some());
        zone.map(Self)
            .ok_or_else(|| format!("{name:?} is not a time zone such as UTC or Europe/Berlin"))
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.iana_name().unwrap_or("UTC"))
    }
}

struct Tiers;

const RANKS: List<std::ops::RangeInclusive<u64>> = List(1..=1_000_000);

impl Form<[u64; 3]> for Tiers {
    fn read(&self, written: &Written) -> Result<[u64; 3], String> {
        match RANKS.read(written)?[..] {
            [a, b, c] if a < b && b < c => Ok([a, b, c]),
            ref ranks => {
                Err(format!("{ranks:?} is not three rising ranks such as [10, 100, 1000]"))
            }
        }
    }

    fn show(&self, ranks: &[u64; 3]) -> Option<toml::Value> {
        RANKS.show(&ranks.to_vec())
    }

    fn range(&self) -> Option<String> {
        RANKS.0.range()
    }
}
