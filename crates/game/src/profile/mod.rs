//! Everything that a player has earned, in one record, so that each change to it is atomic.
//!
//! A store's write can be applied yet reported as failed. So whatever must happen once is noted
//! here with the id of its cause, and doing it again changes nothing.

mod campaign;
mod challenges;
mod cosmetics;
mod creator;
mod inbox;
mod played;
mod ratings;
mod settle;
mod spending;
mod streak;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use decant_protocol::{Badge, Player, PlayerId, PowerUps};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use challenges::{MOST_CHALLENGES, Progress, Run};
pub use creator::FirstSolve;
pub use inbox::StoredInbox;
pub use played::Played;
pub use settle::Settled;
pub use streak::Streak;

use crate::Time;
use crate::api::{HostedRace, LevelBest, News, ProfileView, RecentGame, Slot, Statistics};
use crate::challenge::ChallengeKey;
use crate::games::{GameKind, Position};
use crate::own_levels::OwnLevels;
use crate::rating::{Rating, SitOuts};

/// Everything that a player has earned.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// Whether its player has signed in or kept a recovery code, and so is kept for longer.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lasting: bool,
    pub xp: u64,
    pub coins: u64,
    pub points: u64,
    pub badges: BTreeSet<Badge>,
    pub streak: Streak,
    /// In tubes, like `rated_at` and `rating_history`: see [`Profile::rating_in`].
    pub rating: Rating,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    other_ratings: BTreeMap<GameKind, ratings::GameRating>,
    /// In all games together.
    pub sit_outs: SitOuts,
    pub inbox: StoredInbox,
    pub friend_code: Option<String>,
    pub friends: BTreeSet<PlayerId>,
    /// Latest first.
    pub recent: VecDeque<RecentGame>,
    /// Latest first.
    hosted: VecDeque<HostedRace>,
    pub challenges: BTreeMap<ChallengeKey, Progress>,
    /// The completed levels of the endless campaign, from level 1.
    levels: Vec<LevelBest>,
    /// Those of the operator's own, by what stands for each one's puzzle.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    own_levels: BTreeMap<String, LevelBest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    creator: Option<creator::Earnings>,
    /// What is owned is what the levels have earned, less these.
    power_ups_used: PowerUps,
    receipts: Vec<spending::Receipt>,
    /// The latest boards that they have paid for a hint on.
    hinted: VecDeque<Position>,
    statistics: Statistics,
    rated_at: Option<Time>,
    rating_history: VecDeque<i32>,
    chosen: BTreeMap<Slot, String>,
    /// Latest first.
    settled: VecDeque<Settled>,
}

impl Profile {
    /// Tells the player of a streak that was over by `today`, once. Gives whether there was one.
    pub fn note_broken_streak(&mut self, today: Date, now: Time) -> bool {
        let broken = self.streak.take_broken(today);
        broken.map(|days| self.inbox.add(now, None, News::StreakBroken { days })).is_some()
    }

    pub fn view(
        &self,
        player: Player,
        own: Option<&OwnLevels>,
        today: Date,
        now: Time,
    ) -> ProfileView {
        let (levels, stars) = self.levels_and_stars(own);
        let Statistics { moves, solved, .. } = self.statistics;
        ProfileView {
            player,
            xp: self.xp,
            coins: self.coins,
            points: self.points,
            stars,
            levels,
            world: self.world(own),
            streak: self.streak.view(today),
            badges: self.badges.iter().copied().collect(),
            power_ups: self.power_ups(),
            statistics: self.statistics.clone(),
            average_moves: (solved > 0).then(|| (moves * 10 / solved) as f64 / 10.0),
            rating: self.rating_view(GameKind::Tubes, now),
            ratings: GameKind::ALL.map(|game| (game, self.rating_view(game, now))).into(),
            cosmetics: self.cosmetics(),
            recent: self.recent.iter().cloned().collect(),
            hosted: self.hosted.iter().cloned().collect(),
        }
    }
}
