//! The days and weeks that challenges belong to.

use decant_protocol::{ChallengeId, ChallengeKind};
use jiff::civil::{Date, ISOWeekDate, Weekday};
use jiff::tz::TimeZone;
use jiff::{Span, ToSpan};

use crate::Time;

/// How many past dailies can still be played.
pub const ARCHIVE_DAYS: i64 = 7;

/// The day of a daily, or the week of a weekly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Period {
    /// For a week, its Monday.
    pub first_day: Date,
    pub kind: ChallengeKind,
}

/// Dailies change at midnight in one zone. Weeks are ISO weeks in UTC.
#[derive(Clone, Debug)]
pub struct Calendar(pub TimeZone);

impl Period {
    /// Reads `20261225` or `2026-W53`, and nothing that [`Period::id`] would write otherwise.
    pub fn parse(id: &str) -> Option<Self> {
        let period = match id.split_once("-W") {
            Some((year, week)) => {
                let monday =
                    ISOWeekDate::new(year.parse().ok()?, week.parse().ok()?, Weekday::Monday);
                Self { first_day: monday.ok()?.date(), kind: ChallengeKind::Weekly }
            }
            None => {
                Self { first_day: Date::strptime("%Y%m%d", id).ok()?, kind: ChallengeKind::Daily }
            }
        };
        (period.first_day.year() >= 1970 && period.id().as_str() == id).then_some(period)
    }

    pub fn id(self) -> ChallengeId {
        let format = if self.is_weekly() { "%G-W%V" } else { "%Y%m%d" };
        self.first_day.strftime(format).to_string().as_str().into()
    }

    pub fn is_weekly(self) -> bool {
        self.kind == ChallengeKind::Weekly
    }

    /// The period this many later, or earlier if negative.
    #[must_use]
    pub fn after(self, periods: i64) -> Self {
        let days: Span = (periods * if self.is_weekly() { 7 } else { 1 }).days();
        Self { first_day: self.first_day.saturating_add(days), ..self }
    }

    /// Days since 1970.
    pub fn day_number(self) -> i64 {
        self.first_day.duration_since(Date::constant(1970, 1, 1)).as_hours() / 24
    }

    /// The time that an attempt may take.
    pub fn limit_ms(self) -> u64 {
        if self.is_weekly() { 600_000 } else { 300_000 }
    }
}

impl Calendar {
    pub fn current(&self, kind: ChallengeKind, now: Time) -> Period {
        let today = self.zone(kind).to_datetime(now.timestamp()).date();
        let into_week =
            if kind == ChallengeKind::Weekly { today.weekday().to_monday_zero_offset() } else { 0 };
        Period { first_day: today.saturating_sub(into_week.days()), kind }
    }

    /// The period that an id names, or without one the current. `None` if it is yet to come.
    pub fn find(&self, kind: ChallengeKind, id: Option<&str>, now: Time) -> Option<Period> {
        let current = self.current(kind, now);
        match id {
            None | Some("current") => Some(current),
            Some(id) => {
                Period::parse(id).filter(|period| period.kind == kind && *period <= current)
            }
        }
    }

    /// When the next period begins, whether this one had 23 hours or 25.
    pub fn ends(&self, period: Period) -> Time {
        let midnight = period.after(1).first_day.to_zoned_datetime(self.zone(period.kind));
        midnight.map_or(Time(u64::MAX), |midnight| midnight.timestamp().into())
    }

    /// When an attempt begun at the last moment must have ended. Until then, whatever would help
    /// with the puzzle is kept back.
    pub fn closes(&self, period: Period) -> Time {
        self.ends(period).plus(period.limit_ms())
    }

    /// The past dailies that can be played, latest first.
    pub fn archive(&self, now: Time) -> impl Iterator<Item = Period> + use<> {
        let today = self.current(ChallengeKind::Daily, now);
        (1..=ARCHIVE_DAYS).map(move |days| today.after(-days))
    }

    /// Whether an attempt may start now.
    pub fn is_playable(&self, period: Period, now: Time) -> bool {
        period == self.current(period.kind, now) || self.archive(now).any(|past| past == period)
    }

    fn zone(&self, kind: ChallengeKind) -> TimeZone {
        if kind == ChallengeKind::Weekly { TimeZone::UTC } else { self.0.clone() }
    }
}
