//! The lines of a backup: a header, the items, and an end that vouches for all before it.

use std::fmt;

use indicatif::HumanCount;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::data::account::{Account, hex};
use crate::data::{Kind, codec};

/// Raise it when an older version would misread a backup, or restore less than it holds.
pub(super) const FORMAT: u32 = 1;

/// The first line.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    /// The format. It is the one field that no later format may change.
    pub decant_backup: u32,
    /// The version of the program that wrote it.
    pub version: String,
    pub taken: Timestamp,
    /// Roughly how many items follow, for a progress bar.
    pub about: u64,
}

/// Every later line.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Item {
    Record {
        kind: String,
        id: String,
        /// The time that it had left, which doesn't run while it is in a backup.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ttl_ms: Option<u64>,
        value: Blob,
    },
    Entry {
        index: String,
        member: String,
        key: Blob,
        weight: u32,
        payload: Blob,
    },
    Log {
        name: String,
        entries: Vec<Blob>,
    },
    /// With the hash of every byte before this line.
    End {
        sha256: String,
    },
}

/// Bytes, which are readable in a backup wherever they are text.
#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Blob {
    Text(String),
    Binary { hex: Hex },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Hex(Vec<u8>);

impl From<Vec<u8>> for Blob {
    fn from(bytes: Vec<u8>) -> Self {
        match String::from_utf8(bytes) {
            Ok(text) => Self::Text(text),
            Err(error) => Self::Binary { hex: Hex(error.into_bytes()) },
        }
    }
}

impl Blob {
    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Binary { hex } => &hex.0,
        }
    }
}

impl From<Hex> for String {
    fn from(bytes: Hex) -> Self {
        hex(&bytes.0)
    }
}

impl TryFrom<String> for Hex {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let byte = |at| u8::from_str_radix(text.get(at..at + 2)?, 16).ok();
        let bytes: Option<_> = (0..text.len()).step_by(2).map(byte).collect();
        bytes.map(Self).ok_or("not hexadecimal")
    }
}

impl Item {
    /// The stored values that it holds.
    pub(super) fn values(&self) -> &[Blob] {
        match self {
            Self::Record { value, .. } | Self::Entry { payload: value, .. } => {
                std::slice::from_ref(value)
            }
            Self::Log { entries, .. } => entries,
            Self::End { .. } => &[],
        }
    }
}

/// What a backup holds, in its operator's terms.
#[derive(Debug, Default)]
pub struct Contents {
    pub items: u64,
    /// The latest format of any stored value.
    pub value_format: u32,
    players: u64,
    replays: u64,
    rows: u64,
    rooms: u64,
}

impl Contents {
    pub(super) fn add(&mut self, item: &Item) {
        self.items += 1;
        let formats = item.values().iter().filter_map(|value| codec::format_of(value.bytes()));
        self.value_format = formats.fold(self.value_format, u32::max);
        match item {
            Item::Record { kind, .. } => {
                self.players += u64::from(kind == Account::KIND);
                self.replays += u64::from(kind == decant_game::replay::Replay::KIND);
            }
            Item::Entry { .. } => self.rows += 1,
            Item::Log { .. } => self.rooms += 1,
            Item::End { .. } => {}
        }
    }
}

impl fmt::Display for Contents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [players, replays, rows, rooms] = [
            (self.players, "player"),
            (self.replays, "replay"),
            (self.rows, "leaderboard row"),
            (self.rooms, "open room"),
        ]
        .map(|(n, what)| format!("{} {what}{}", HumanCount(n), if n == 1 { "" } else { "s" }));
        write!(f, "{players}, {replays}, {rows} and {rooms}")
    }
}
