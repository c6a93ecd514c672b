//! Days in a row with the daily solved. Days are the puzzles' own, whenever the solve ended.

use decant_protocol::Badge;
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

/// Days in a row with the daily solved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    /// Its length as of `last`.
    days: u32,
    last: Option<Date>,
    pub longest: u32,
}

impl Streak {
    /// Its length today. It stands until a whole day has been missed.
    pub fn days(&self, today: Date) -> u32 {
        let alive =
            self.last.is_some_and(|last| last >= today || last.tomorrow().ok() == Some(today));
        if alive { self.days } else { 0 }
    }

    /// Counts a day's daily. Gives the new length, unless that day or a later one is counted.
    pub(super) fn extend(&mut self, day: Date) -> Option<u32> {
        if self.last.is_some_and(|last| last >= day) {
            return None;
        }
        (self.days, self.last) = (self.days(day) + 1, Some(day));
        self.longest = self.longest.max(self.days);
        Some(self.days)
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
            today: self.last == Some(today),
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
