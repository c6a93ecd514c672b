//! The JSON of the admin API, which `decant admin --json` prints as it comes.

use decant_game::api::{DeviceView, EventHeading, Membership, ProfileView};
use decant_protocol::{
    Announcement, ChallengeId, GameKind, Phase, Player, PlayerId, RaceId, RoomKind,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The whole cluster.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Status {
    pub players: usize,
    pub rooms: usize,
    pub nodes: Vec<NodeView>,
    pub private: bool,
    pub announcement: Option<Announcement>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct NodeView {
    pub id: String,
    pub address: String,
    pub version: String,
    pub players: usize,
    pub rooms: usize,
    pub drained: bool,
    /// Left out if it has no archive, and needs none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub archive: Option<ArchiveView>,
}

/// How one node is doing with the archive.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct ArchiveView {
    pub url: Option<String>,
    /// How many of its replays are due to move.
    pub waiting: usize,
    /// Why it isn't moving them, or what else last failed.
    pub problem: Option<String>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct ForgottenArchive {
    /// Where it was. Null if the store knew of none.
    pub url: Option<String>,
}

/// What `drain` or `undrain` changed.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Drained {
    pub nodes: Vec<NodeView>,
    /// How many nodes are left to take players.
    pub serving: usize,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Announced {
    pub announcement: Option<Announcement>,
}

/// A page of a list.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "{T}List")]
pub struct Listing<T> {
    pub items: Vec<T>,
    /// Whether the limit left any out.
    pub more: bool,
    /// As `after`, it gives the following page. Null on the last.
    pub next: Option<String>,
}

impl<T> Listing<T> {
    /// From up to one more than the limit, in the order of their ids.
    pub(super) fn new(mut items: Vec<T>, limit: usize, id: impl Fn(&T) -> String) -> Self {
        let next = items.get(limit).map(id);
        items.truncate(limit);
        Self { items, more: next.is_some(), next }
    }
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct RoomView {
    /// Its code, if it has one.
    pub id: String,
    pub node: String,
    pub kind: RoomKind,
    #[serde(default)]
    pub game: GameKind,
    pub phase: Phase,
    pub seats: usize,
    pub host: Option<PlayerId>,
    pub players: Vec<Player>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct PlayerView {
    #[serde(flatten)]
    pub player: Player,
    /// Who they are to the issuer, if they have signed in.
    pub sub: Option<String>,
    pub name_locked: bool,
    pub created_ms: u64,
    /// The last room that they entered and haven't left. It may have closed since.
    pub room: Option<String>,
    pub ban: Option<BanView>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct BanView {
    pub since_ms: u64,
    pub reason: Option<String>,
}

/// All that the operator is shown of one player.
#[derive(Debug, Serialize, JsonSchema)]
pub struct PlayerPage {
    #[serde(flatten)]
    pub player: PlayerView,
    /// When they last connected, to within a day.
    pub seen_ms: u64,
    pub profile: ProfileView,
    pub devices: Vec<DeviceView>,
    pub groups: Vec<Membership>,
    pub events: Vec<EventHeading>,
}

/// A run that is held for review.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct HeldView {
    pub replay: RaceId,
    #[serde(default)]
    pub game: GameKind,
    pub challenge: ChallengeId,
    pub player: PlayerId,
    pub name: String,
    pub time_ms: u64,
    pub moves: u32,
    pub finished_ms: u64,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Cleared {
    #[serde(flatten)]
    pub run: HeldView,
    /// The player's, on `best`.
    pub rank: u64,
    /// What a weekly that has closed has now paid them in all.
    pub tier_coins: Option<u32>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Removed {
    pub player: PlayerId,
    pub name: String,
    #[serde(default)]
    pub game: GameKind,
    pub challenge: ChallengeId,
}

/// A task in the outbox.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct TaskView {
    pub id: String,
    pub kind: String,
    pub noted_ms: u64,
    pub attempts: u32,
    /// When it is next tried. Null if it has been set aside.
    pub due_ms: Option<u64>,
    /// Why it last failed.
    pub error: Option<String>,
}

/// A task that has been tried again.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Retried {
    pub id: String,
    /// Null if it is done.
    pub still_waiting: Option<TaskView>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct WhichTask {
    pub id: String,
}

/// The body of an action that needs none.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Nothing {}

/// The query of a listing. Each route reads the fields that concern it, and refuses any that none has.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Filter {
    /// At most this many items: 100 by default.
    limit: Option<usize>,
    /// The `next` of the page before.
    pub after: Option<String>,
    /// A room's id, or a player's id or part of their name.
    pub search: Option<String>,
    /// Only the rooms of the node with this id.
    pub node: Option<String>,
    /// Only the rooms that are counting down or racing.
    pub racing: bool,
    /// Only the players who are banned.
    pub banned: bool,
    /// Only the player who has signed in with this.
    pub sub: Option<String>,
    /// Only the deliveries to the webhook with this name.
    pub webhook: Option<String>,
    /// Only the deliveries that haven't got through.
    pub failed: bool,
}

impl Filter {
    pub const DEFAULT_LIMIT: usize = 100;

    pub(super) fn limit(&self) -> usize {
        self.limit.unwrap_or(Self::DEFAULT_LIMIT).min(100_000)
    }
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Announce {
    pub message: String,
    pub expires_in_ms: u64,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct WhichNodes {
    /// An id or an address. A lone node needs none.
    pub node: Option<String>,
    #[serde(default)]
    pub all: bool,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct WhichRoom {
    pub room: String,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct WhichPlayer {
    pub player: String,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct WhichDevices {
    pub player: String,
    /// All of theirs, if it is left out.
    pub device: Option<String>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct WhichRun {
    pub replay: String,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct WhichResult {
    pub player: String,
    /// An id, or `daily` or `weekly` for the current one.
    pub challenge: String,
    #[serde(default)]
    pub game: GameKind,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Rename {
    pub player: String,
    /// Without one the server makes one up.
    pub name: Option<String>,
    #[serde(default)]
    pub lock: bool,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct BanPlayer {
    pub player: String,
    pub reason: Option<String>,
}
