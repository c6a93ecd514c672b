//! A campaign that the operator has brought, in place of the endless one.

use decant_protocol::{ErrorCode, Refusal};
use serde::{Deserialize, Serialize};

use crate::games::Deal;

/// The operator's levels, from level 1. There is at least one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnLevels {
    pub levels: Vec<OwnLevel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnLevel {
    /// Stands for its puzzle. Progress is kept under this, and so follows it to any number.
    pub key: String,
    pub title: Option<String>,
    pub dealt: Deal,
}

impl OwnLevels {
    pub fn count(&self) -> u32 {
        self.levels.len() as u32
    }

    pub fn get(&self, level: u32) -> Result<&OwnLevel, Refusal> {
        let found = level.checked_sub(1).and_then(|index| self.levels.get(index as usize));
        let why = || format!("there is no level {level}: they go from 1 to {}", self.count());
        found.ok_or_else(|| Refusal::new(ErrorCode::LevelLocked, why()))
    }
}
