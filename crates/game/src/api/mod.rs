//! The bodies of the HTTP API. Their JSON is a promise; these Rust types are not.

mod account;
mod asyncapi;
mod challenge;
mod event;
mod group;
mod history;
mod inbox;
mod library;
mod player;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use account::*;
pub use asyncapi::asyncapi;
pub use challenge::*;
pub use event::*;
pub use group::*;
pub use history::*;
pub use inbox::*;
pub use library::*;
pub use player::*;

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
