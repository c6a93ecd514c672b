//! Which room a player is in, and which of their connections is the live one.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Kind;
use crate::config::Retention;
use crate::node::RoomId;

/// Where to look for a player. It is written before they enter a room, so it can name one that
/// refused them or has closed, but never misses one that holds their seat.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Whereabouts {
    pub room: Option<RoomId>,
    /// Counts the player's connections. Only the latest may write here.
    pub connection: u64,
    /// The hash of the `instance` in that connection's `hello`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub instance: Option<String>,
}

impl Kind for Whereabouts {
    const KIND: &'static str = "whereabouts";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        // It leads to results that the player missed, which are of no use without their replay.
        Some((*retention.replays).min(*retention.players))
    }
}
