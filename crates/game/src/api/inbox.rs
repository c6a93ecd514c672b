//! What has happened to a player while they weren't looking.

use decant_protocol::{
    Badge, ChallengeId, EventId, GameKind, Player, PuzzleId, RaceId, RatingChange,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Part of a player's inbox, which keeps the latest 50 items.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Inbox {
    /// Latest first.
    pub items: Vec<InboxItem>,
    /// Give it as `after` for the following items. Null if there are none.
    pub next: Option<u64>,
    /// In the whole inbox.
    pub unread: u32,
}

/// One piece of news.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct InboxItem {
    /// Later items have higher ones.
    pub id: u64,
    /// In milliseconds since 1970.
    pub at_ms: u64,
    pub unread: bool,
    /// The other player that it is about, if any.
    pub player: Option<Player>,
    pub news: News,
}

/// What an item says. Pass over a `type` that you don't know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum News {
    /// A weekly has closed, and paid these coins. `rank` is on the board that pays.
    WeeklyPaid {
        #[serde(default, skip_serializing_if = "GameKind::is_tubes")]
        game: GameKind,
        challenge: ChallengeId,
        coins: u32,
        rank: Option<u64>,
        badge: Option<Badge>,
    },
    /// `player` raced the ghost of your run in `of`. The times are null for who didn't finish.
    GhostRaced {
        of: RaceId,
        replay: RaceId,
        winner: Winner,
        your_time_ms: Option<u64>,
        their_time_ms: Option<u64>,
    },
    /// A whole day went by without the daily.
    StreakBroken { days: u32 },
    /// `player` entered your friend code.
    NewFriend,
    /// The operator changed your name. If it is `locked`, you can't change it back.
    Renamed { name: String, locked: bool },
    /// A rated race ended after you had left it, or counted you as leaving it.
    RaceRated {
        #[serde(default, skip_serializing_if = "GameKind::is_tubes")]
        game: GameKind,
        replay: RaceId,
        place: u32,
        players: u32,
        rating: RatingChange,
    },
    /// An event that you were in has finished.
    EventFinished { event: EventId, name: String, rank: u32, entrants: u32 },
    /// An event that you had entered was called off before it started.
    EventCancelled { event: EventId, name: String },
    /// An organiser removed you from an event.
    RemovedFromEvent { event: EventId, name: String },
    /// You are now an organiser of an event.
    MadeOrganiser { event: EventId, name: String },
    /// Its owner or a moderator removed you from a group, or deleted it.
    RemovedFromGroup { name: String },
    /// `player` solved your puzzle, which earned you these coins.
    PuzzleSolved { puzzle: PuzzleId, title: String, coins: u32 },
    /// The operator approved your puzzle, or restored it.
    PuzzleApproved { puzzle: PuzzleId, title: String },
    /// The operator hid your puzzle, or turned it down.
    PuzzleHidden { puzzle: PuzzleId, title: String, reason: Option<String> },
    /// Your puzzle is this week's featured one.
    PuzzleFeatured { puzzle: PuzzleId, title: String },
}

/// Who won a race against your ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Winner {
    You,
    They,
    Neither,
}

/// How far the player has read.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct ReadUpTo {
    /// This item and all before it.
    pub id: u64,
}
