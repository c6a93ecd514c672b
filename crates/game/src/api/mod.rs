//! The bodies of the HTTP API. Their JSON is a promise; these Rust types are not.

mod asyncapi;
mod challenge;
mod event;
mod group;
mod history;
mod inbox;
mod player;

use decant_protocol::{Leaderboard, Refusal};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use asyncapi::asyncapi;
pub use challenge::*;
pub use event::*;
pub use group::*;
pub use history::*;
pub use inbox::*;
pub use player::*;

use crate::replay::{Replay, Review};

/// How busy the game is, on all nodes together.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Status {
    /// Players connected.
    pub players: usize,
    /// Rooms open.
    pub rooms: usize,
}

/// A page of a list.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "{T}List")]
pub struct List<T> {
    pub items: Vec<T>,
    /// As `after`, it gives the following page. Null on the last.
    pub next: Option<u32>,
}

/// Which page of a list.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
pub struct Paging {
    /// At most this many items: 1,000 by default and at most.
    #[schemars(range(max = u32::MAX))]
    pub limit: Option<u32>,
    /// The `next` of the page before.
    #[schemars(range(max = u32::MAX))]
    pub after: Option<u32>,
}

impl Paging {
    const MOST: u32 = 1_000;

    pub fn of<T>(self, all: impl IntoIterator<Item = T>) -> List<T> {
        let (skipped, limit) =
            (self.after.unwrap_or(0), self.limit.unwrap_or(Self::MOST).clamp(1, Self::MOST));
        let mut rest = all.into_iter().skip(skipped as usize);
        let items = rest.by_ref().take(limit as usize).collect();
        List { items, next: rest.next().map(|_| skipped + limit) }
    }
}

/// Every body that the HTTP API answers with.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "it exists for its schema")]
struct Api {
    status: Status,
    error: Refusal,
    profile: ProfileView,
    friends: Friends,
    inbox: Inbox,
    history: HistoryView,
    tokens: BrowserTokens,
    transfer: Transfer,
    credentials: Credentials,
    export: Export,
    campaign: Campaign,
    challenge: ChallengeCard,
    archive: Archive,
    solution: Solution,
    leaderboard: Leaderboard,
    ratings: Ratings,
    replay: Replay,
    review: Review,
    event: EventView,
    event_record: crate::events::Record,
    event_heading: EventHeading,
    events: List<EventHeading>,
    group: GroupView,
    groups: List<Membership>,
    group_table: List<TableRow>,
    group_progress: List<MemberProgress>,
}

/// The JSON Schema of the API's answers, with its name.
pub fn schemas() -> Vec<(&'static str, Value)> {
    let generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    vec![("api", generator.into_root_schema_for::<Api>().to_value())]
}
