//! What lasts beyond a race: settlement, challenges, boards, replays and players' own data.
//!
//! The rules are in `decant-game`. What is here reads and writes the store around them, in steps
//! that can each be repeated, because any of them may fail after taking effect.

pub mod access;
pub mod bans;
pub mod boards;
mod bulk;
pub mod challenges;
pub mod deletion;
pub mod friends;
pub mod help;
pub mod histories;
pub mod inbox;
pub mod janitor;
pub mod live;
pub mod own_puzzles;
pub mod parts;
pub mod players;
pub mod ratings;
pub mod replays;
pub mod rows;
pub mod settle;
pub mod transfers;

use dashmap::DashMap;
use decant_protocol::WatchLeaderboard;

/// What a node keeps in memory of all this. None of it is the only copy.
#[derive(Debug, Default)]
pub struct Caches {
    pub bulk: bulk::Bulk,
    challenges: challenges::Cache,
    watched: DashMap<WatchLeaderboard, live::Publisher>,
}
