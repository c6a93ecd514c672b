//! What the host of a private room asks about its players.

use bon::Builder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::PlayerId;

/// A bot to seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct AddBot {
    /// `beginner`, `casual`, `skilled`, `expert` or `perfect`. Casual if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[builder(into)]
    pub skill: Option<String>,
}

/// A player to remove.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct RemovePlayer {
    /// Their id, which unlike a seat can't pass to someone else meanwhile.
    pub id: PlayerId,
}

/// A removed player to let back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct ReadmitPlayer {
    /// Their id.
    pub id: PlayerId,
}

/// A name for a player, in this room and in the results of its races.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct RenamePlayer {
    /// Their id.
    pub id: PlayerId,
    /// Left out, they go by their own name again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[builder(into)]
    pub name: Option<String>,
}

/// Whether to keep newcomers out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct LockRoom {
    /// While it is, only those who were in the room when it was locked may join or watch.
    pub locked: bool,
}

/// The next host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct HandOver {
    /// Their id.
    pub id: PlayerId,
}
