//! The bodies of the HTTP API. Their JSON is a promise; these Rust types are not.

mod asyncapi;
mod challenge;
mod history;
mod inbox;
mod player;

use decant_protocol::{Leaderboard, Refusal};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Serialize;
use serde_json::Value;

pub use asyncapi::asyncapi;
pub use challenge::*;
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
}

/// The JSON Schema of the API's answers, with its name.
pub fn schemas() -> Vec<(&'static str, Value)> {
    let generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    vec![("api", generator.into_root_schema_for::<Api>().to_value())]
}
