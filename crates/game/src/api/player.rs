//! A player's own data: profile, campaign, friends and devices.

use std::collections::BTreeMap;

use decant_protocol::{
    Badge, ChallengeId, GameKind, Player, PlayerId, PowerUps, PuzzleId, RaceId, RatingChange,
    RoomKind, Token,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{HostedRace, InboxItem, YourChallenge};

/// A player's profile.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Profile")]
pub struct ProfileView {
    pub player: Player,
    pub xp: u64,
    pub coins: u64,
    /// The cumulative score, with the streak multiplier.
    pub points: u64,
    /// Campaign stars, which unlock worlds and cosmetics.
    pub stars: u32,
    /// Campaign levels completed.
    pub levels: u32,
    /// The world of the next level.
    pub world: u32,
    pub streak: StreakView,
    pub badges: Vec<Badge>,
    pub power_ups: PowerUps,
    pub statistics: Statistics,
    /// Over solved games. Null before the first.
    pub average_moves: Option<f64>,
    /// In tubes.
    pub rating: RatingView,
    /// In each game.
    pub ratings: BTreeMap<GameKind, RatingView>,
    /// Every cosmetic, locked ones too.
    pub cosmetics: Vec<Cosmetic>,
    /// Latest first.
    pub recent: Vec<RecentGame>,
    /// The private races that they hosted, latest first.
    pub hosted: Vec<HostedRace>,
}

/// Days in a row with either game's daily solved.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Streak")]
pub struct StreakView {
    /// 0 once a whole day has been missed.
    pub days: u32,
    pub longest: u32,
    /// Whether today's daily is counted yet.
    pub today: bool,
    /// The streak's coins for the next daily that extends it.
    pub bonus_coins: u32,
    /// What the streak adds to points, in percent.
    pub multiplier_percent: u32,
    pub next_milestone: Option<Milestone>,
}

/// What a streak pays on reaching some length.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Milestone {
    pub days: u32,
    pub coins: u32,
    pub badge: Option<Badge>,
}

/// Totals over every game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Statistics {
    pub games: u64,
    pub solved: u64,
    /// The moves of solved games, summed.
    pub moves: u64,
    pub best_combo: u32,
    pub time_played_ms: u64,
    /// Races against others, ghosts aside.
    pub races: u64,
    /// Those finished first.
    pub wins: u64,
}

/// A player's strength in matched races.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Rating")]
pub struct RatingView {
    pub value: i32,
    /// Glicko's rating deviation. It grows while the player is away.
    pub deviation: i32,
    pub races: u32,
    pub provisional: bool,
    /// After each of the latest rated races, oldest first.
    pub history: Vec<i32>,
}

/// What a cosmetic changes. One of each is chosen.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Tube,
    Background,
    Liquid,
    Pour,
    Sound,
}

/// A look or a sound.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Cosmetic {
    pub id: String,
    pub slot: Slot,
    pub name: String,
    /// The campaign stars that it takes.
    pub stars: u32,
    /// The streak that it takes, in days.
    pub streak: u32,
    pub unlocked: bool,
    pub chosen: bool,
}

/// A game that the player was in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RecentGame {
    pub replay: RaceId,
    pub seat: decant_protocol::Seat,
    pub kind: RoomKind,
    /// Tubes if left out.
    #[serde(default, skip_serializing_if = "GameKind::is_tubes")]
    pub game: GameKind,
    pub challenge: Option<ChallengeId>,
    pub level: Option<u32>,
    /// Left out unless its puzzle is from the library.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle_id: Option<PuzzleId>,
    /// In milliseconds since 1970.
    pub started_ms: u64,
    pub place: u32,
    pub players: u32,
    /// Null if they didn't finish.
    pub time_ms: Option<u64>,
    pub moves: u32,
    pub score: u32,
    pub stars: u8,
    /// What it did to their rating, if anything.
    #[serde(default)]
    pub rating: Option<RatingChange>,
}

/// Changes to a profile. What is left out stays as it is.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct ProfileChange {
    pub name: Option<String>,
    /// The ids of cosmetics to choose, each for its slot.
    #[serde(default)]
    pub cosmetics: Vec<String>,
}

/// A player's way through the campaign.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Campaign {
    /// Each level up to this one may be played, and so may any that is completed.
    pub unlocked: u32,
    pub stars: u32,
    pub power_ups: PowerUps,
    /// Up to the one after the player's own.
    pub worlds: Vec<World>,
    /// The completed levels, in order. Among the operator's own there may be gaps.
    pub levels: Vec<LevelBest>,
    /// Every level, if the operator has brought their own. Null for the endless campaign.
    pub own_levels: Option<Vec<LevelTitle>>,
}

/// One of the operator's own levels.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct LevelTitle {
    pub level: u32,
    pub title: Option<String>,
    pub game: GameKind,
}

/// Twenty levels.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct World {
    pub world: u32,
    pub first_level: u32,
    pub last_level: u32,
    /// The stars, from all worlds, that open it.
    pub stars_needed: u32,
    /// The stars earned in it.
    pub stars: u32,
}

/// A player's bests on one level, which may be from different runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct LevelBest {
    pub level: u32,
    pub stars: u8,
    pub score: u32,
    /// Null until it is solved without a power-up, like `time_ms`.
    pub moves: Option<u32>,
    pub time_ms: Option<u64>,
    /// The run of `time_ms`, or failing that, the first.
    pub replay: RaceId,
}

/// A player's friends, and the code that makes more.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Friends {
    /// Null until one is asked for.
    pub code: Option<String>,
    pub friends: Vec<Friend>,
}

/// What friends see of each other.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Friend {
    pub player: Player,
    /// In tubes.
    pub rating: i32,
    /// In each game.
    pub ratings: BTreeMap<GameKind, i32>,
    pub streak: u32,
    pub stars: u32,
    /// Their latest finished game.
    pub latest: Option<RecentGame>,
}

/// A friend code or a transfer code, in any letter case, with or without spaces and dashes.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Code {
    pub code: String,
}

/// A code that signs one other device in as this player.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Transfer {
    pub code: String,
    pub expires_in_ms: u64,
}

/// What a device keeps to be a player.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Credentials {
    pub player: Player,
    pub token: Token,
}

/// The tokens that a browser keeps in a cookie, in case its script storage is wiped.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct BrowserTokens {
    /// At most five: the present player's first, then any that the server didn't know.
    #[schemars(with = "Vec<String>", extend("not" = {"minItems": 6}), inner(pattern(r"^[A-Za-z0-9.]{1,128}$")))]
    pub tokens: Vec<Token>,
}

/// Everything that the server keeps of a player, but for tokens.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Export {
    /// In milliseconds since 1970.
    pub created_ms: u64,
    pub profile: ProfileView,
    pub campaign: Campaign,
    /// By id, which for Blocks has `blocks-` in front.
    pub challenges: BTreeMap<String, YourChallenge>,
    pub friends: Friends,
    pub inbox: Vec<InboxItem>,
    /// The names that hosts gave them, by the history of each room or the id of each event.
    pub room_names: BTreeMap<RaceId, String>,
    /// The events that they entered or organise.
    pub events: Vec<super::EventHeading>,
    pub groups: Vec<super::Membership>,
    /// Those of the library that they made, played, voted on or reported.
    pub puzzles: Vec<super::ExportedPuzzle>,
    pub creator: super::CreatorEarnings,
    pub account: super::AccountView,
    pub devices: Vec<super::DeviceView>,
    /// Those of their recent games and personal bests that haven't expired.
    pub replays: Vec<crate::replay::Replay>,
}

/// Part of the rating leaderboard, which leaves out provisional players.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Ratings {
    pub total: u64,
    pub entries: Vec<RatingEntry>,
}

/// One player's row.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct RatingEntry {
    pub rank: u64,
    pub id: PlayerId,
    pub name: String,
    pub rating: i32,
    pub races: u32,
}
