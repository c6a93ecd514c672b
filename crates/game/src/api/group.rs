//! Groups: their rosters, tables and reports.

use decant_protocol::{GroupId, Player, PlayerId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A group to make.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct NewGroup {
    /// One line, of up to 60 characters.
    pub name: String,
    /// Whether its members go by names that the server makes up, wherever the group shows them.
    #[serde(default)]
    pub made_up_names: bool,
}

/// What to change of a group.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct GroupChange {
    pub name: Option<String>,
    pub made_up_names: Option<bool>,
}

/// What a member may do. Each may do all that those before it may.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Member,
    /// Runs its rooms and events, removes members, and sees how they are doing.
    Moderator,
    /// Names moderators, changes the group and deletes it. There is one.
    Owner,
}

/// A member's new role. Making another the owner makes the present one a moderator.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct NewRole {
    pub role: Role,
}

/// A group, as one of its members sees it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct GroupView {
    pub id: GroupId,
    /// Lets people join. Null unless you are its owner or a moderator.
    pub code: Option<String>,
    pub name: String,
    /// Yours.
    pub role: Role,
    pub made_up_names: bool,
    /// The owner and moderators first, then by name.
    pub members: Vec<MemberView>,
    /// For the owner and moderators: those who were removed, and can be let back.
    pub removed: Vec<Player>,
    /// When each season began, in milliseconds since 1970. The last is the present one.
    pub seasons: Vec<u64>,
}

/// One of a group's members.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct MemberView {
    pub id: PlayerId,
    pub name: String,
    pub role: Role,
    /// For the owner and moderators, where `name` is made up: the name that the player chose.
    pub own_name: Option<String>,
    /// For the owner and moderators: whether the owner made this player, and can print them a card.
    pub has_card: bool,
}

/// A group that a player is in.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Membership {
    pub id: GroupId,
    pub name: String,
    pub role: Role,
    pub members: u32,
    /// The name that they go by there, if it is made up.
    pub made_up_name: Option<String>,
}

/// A row of a group's table.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct TableRow {
    /// From 1. Members with the same points share one.
    pub rank: u32,
    pub id: PlayerId,
    pub name: String,
    pub points: u32,
    pub races: u32,
}

/// How one member is doing.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct MemberProgress {
    pub id: PlayerId,
    pub name: String,
    /// Where `name` is made up, the name that the player chose.
    pub own_name: Option<String>,
    /// The group's races that they took part in, in this season.
    pub races: u32,
    /// How many of those they solved.
    pub solved: u32,
    pub points: u32,
    /// Their mean time in those that they solved.
    pub average_ms: Option<u64>,
    /// When they last took part in one, in milliseconds since 1970.
    pub last_raced_ms: Option<u64>,
    /// Whether they have solved today's daily of either game.
    pub solved_today: bool,
    /// Their streak of dailies, in days.
    pub streak: u32,
    /// The campaign levels that they have completed, and the stars that those earned.
    pub levels: u32,
    pub stars: u32,
}

/// Which season.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct WhichSeason {
    /// From 1. The present one if left out.
    #[schemars(range(min = 1, max = 200))]
    pub season: Option<u32>,
}
