//! A player.

use bon::Builder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::PlayerId;

/// A player, as anyone may see them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Player {
    /// Their id.
    pub id: PlayerId,
    /// Their name, which is plain text and need not be unique.
    #[builder(into)]
    pub name: String,
    /// Whether they are a declared program.
    #[serde(default)]
    #[builder(default)]
    pub bot: bool,
}
