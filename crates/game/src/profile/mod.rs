//! Everything that a player has earned, in one record, so that each change to it is atomic.
//!
//! A store's write can be applied yet reported as failed. So whatever must happen once is noted
//! here with the id of its cause, and doing it again changes nothing.

mod campaign;
mod challenges;
mod cosmetics;
mod settle;
mod spending;
mod streak;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use decant_protocol::{Badge, ChallengeId, Player, PlayerId, PowerUps};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use challenges::{Progress, Run};
pub use settle::{Played, Settled};
pub use streak::Streak;

use crate::api::{LevelBest, ProfileView, RatingView, RecentGame, Slot, Statistics};
use crate::rating::Rating;

/// Everything that a player has earned.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub xp: u64,
    pub coins: u64,
    pub points: u64,
    pub badges: BTreeSet<Badge>,
    pub streak: Streak,
    pub rating: Rating,
    pub friend_code: Option<String>,
    pub friends: BTreeSet<PlayerId>,
    /// Latest first.
    pub recent: VecDeque<RecentGame>,
    pub challenges: BTreeMap<ChallengeId, Progress>,
    /// The completed levels, from level 1.
    pub levels: Vec<LevelBest>,
    /// What is owned is what the levels have earned, less these.
    power_ups_used: PowerUps,
    receipts: Vec<spending::Receipt>,
    statistics: Statistics,
    rating_history: VecDeque<i32>,
    chosen: BTreeMap<Slot, String>,
    /// Latest first.
    settled: VecDeque<Settled>,
}

impl Profile {
    pub fn view(&self, player: Player, today: Date) -> ProfileView {
        let Statistics { moves, solved, .. } = self.statistics;
        ProfileView {
            player,
            xp: self.xp,
            coins: self.coins,
            points: self.points,
            stars: self.stars(),
            levels: self.completed(),
            world: campaign::world_of(self.unlocked()),
            streak: self.streak.view(today),
            badges: self.badges.iter().copied().collect(),
            power_ups: self.power_ups(),
            statistics: self.statistics.clone(),
            average_moves: (solved > 0).then(|| (moves * 10 / solved) as f64 / 10.0),
            rating: RatingView {
                value: self.rating.shown(),
                deviation: self.rating.deviation.round() as i32,
                races: self.rating.races,
                provisional: self.rating.is_provisional(),
                history: self.rating_history.iter().copied().collect(),
            },
            cosmetics: self.cosmetics(),
            recent: self.recent.iter().cloned().collect(),
        }
    }
}
