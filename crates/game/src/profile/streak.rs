//! Days in a row with a daily solved. Days are the puzzles' own, whenever the solve ended.

use std::cmp::Reverse;

use decant_protocol::Badge;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::api::{Milestone, StreakView};

const MILESTONES: [Milestone; 5] = [
    Milestone { days: 3, coins: 30, badge: None },
    Milestone { days: 7, coins: 70, badge: Some(Badge::WeekWarrior) },
    Milestone { days: 14, coins: 140, badge: None },
    Milestone { days: 30, coins: 300, badge: Some(Badge::MonthMaster) },
    Milestone { days: 100, coins: 1000, badge: Some(Badge::CenturySolver) },
];

/// Enough for the present streak to outlast several days that were solved under a wrong clock.
const MOST_EARLIER: usize = 7;

/// Days in a row with the daily solved.
///
/// It keeps a few stretches of days, and not just the latest: that one lies in the future if the
/// server's clock was ahead, and must neither end the present streak nor freeze it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    /// The length and the last day of the latest stretch.
    days: u32,
    last: Option<Date>,
    /// Latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Stretch>,
    /// The last day of the latest streak whose end the player has been told of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    told_of: Option<Date>,
    pub longest: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Stretch {
    first: Date,
    last: Date,
}

impl Stretch {
    fn holds(&self, day: Date) -> bool {
        (self.first..=self.last).contains(&day)
    }

    /// Its days up to and including `day`.
    fn days_until(&self, day: Date) -> u32 {
        (self.last.min(day) - self.first).get_days() as u32 + 1
    }
}

impl Streak {
    /// Its length today. It stands until a whole day has been missed.
    pub fn days(&self, today: Date) -> u32 {
        let alive = |stretch: &Stretch| stretch.last >= today.saturating_sub(1.day());
        self.begun_by(today).filter(alive).map_or(0, |stretch| stretch.days_until(today))
    }

    /// Counts a day's daily. Gives the new length, unless that day is counted already.
    pub(super) fn extend(&mut self, day: Date) -> Option<u32> {
        if self.counts(day) {
            return None;
        }
        let touches = |stretch: &Stretch| {
            stretch.holds(day.saturating_sub(1.day())) || stretch.holds(day.saturating_add(1.day()))
        };
        let (touching, mut all): (Vec<_>, Vec<_>) = self.stretches().partition(touches);
        all.truncate(MOST_EARLIER);
        all.push(touching.iter().fold(Stretch { first: day, last: day }, |one, other| Stretch {
            first: one.first.min(other.first),
            last: one.last.max(other.last),
        }));
        all.sort_by_key(|stretch| Reverse(stretch.last));
        let latest = all.remove(0);
        (self.days, self.last) = (latest.days_until(latest.last), Some(latest.last));
        self.earlier = all;
        self.longest = self.longest.max(self.days(day));
        Some(self.days(day))
    }

    /// The length of a streak of several days that has ended, unless it has been given before.
    pub(super) fn take_broken(&mut self, today: Date) -> Option<u32> {
        let stretch = self.begun_by(today).filter(|stretch| stretch.first < stretch.last)?;
        let is_news = self.days(today) == 0 && self.told_of != Some(stretch.last);
        is_news.then(|| {
            self.told_of = Some(stretch.last);
            stretch.days_until(today)
        })
    }

    fn counts(&self, day: Date) -> bool {
        self.stretches().any(|stretch| stretch.holds(day))
    }

    fn begun_by(&self, day: Date) -> Option<Stretch> {
        self.stretches().find(|stretch| stretch.first <= day)
    }

    /// Latest first.
    fn stretches(&self) -> impl Iterator<Item = Stretch> {
        let before_last = i64::from(self.days.saturating_sub(1)).days();
        let latest =
            self.last.map(|last| Stretch { first: last.saturating_sub(before_last), last });
        latest.into_iter().chain(self.earlier.iter().copied())
    }

    /// What the streak adds to points: 2% a day, up to 20%.
    pub(super) fn multiplier_percent(&self, today: Date) -> u32 {
        2 * self.days(today).min(10)
    }

    pub fn view(&self, today: Date) -> StreakView {
        let days = self.days(today);
        StreakView {
            days,
            longest: self.longest,
            today: self.counts(today),
            bonus_coins: bonus_coins(days + 1),
            multiplier_percent: self.multiplier_percent(today),
            next_milestone: MILESTONES.into_iter().find(|milestone| milestone.days > days),
        }
    }
}

/// The coins for reaching a length, with those of its milestone.
pub(super) fn coins(days: u32) -> u32 {
    bonus_coins(days) + MILESTONES.iter().find(|m| m.days == days).map_or(0, |m| m.coins)
}

/// The badges that a length deserves.
pub(super) fn badges(days: u32) -> impl Iterator<Item = Badge> {
    MILESTONES.into_iter().filter(move |m| m.days <= days).filter_map(|m| m.badge)
}

fn bonus_coins(days: u32) -> u32 {
    10 * days.min(20)
}
