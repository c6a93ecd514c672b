//! The lines of a backup: a header, the items, and an end that vouches for all before it.

use std::fmt;

use decant_progress::archive::Shelf;
use decant_progress::archive::pages::Page;
use decant_progress::feed;
use indicatif::HumanCount;
use jiff::Timestamp;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use sha2::{Digest, Sha256};

use decant_progress::accounts::{Account, hex};
use decant_progress::records::Kind;
use decant_progress::secret::{self, Secret};

/// Raise it when an older version would misread a backup, or restore less than it holds.
pub(super) const FORMAT: u32 = 2;
/// That of a backup which holds nothing from an archive.
pub(super) const FORMAT_OF_STORE: u32 = 1;

/// How the note of a loss begins, if the archive is to blame.
pub(super) const LOST_FROM_ARCHIVE: &str = "part of the archive";

/// Twice the journal of a full room in which every seat uses up its commands.
const MOST_ENTRIES: usize = 2_000_000;
pub(super) const TOO_MANY_ENTRIES: &str = "a log has more entries than the limit of 2,000,000";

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
        #[serde(deserialize_with = "entries")]
        entries: Vec<Blob>,
    },
    /// A replay or a history from the archive.
    Archived {
        #[serde(default)]
        shelf: Shelf,
        id: String,
        ttl_ms: u64,
        /// Its record's, and then those of its parts.
        #[serde(deserialize_with = "entries")]
        values: Vec<Blob>,
    },
    /// Some of the feed's items, from the archive.
    Results(Page),
    /// Something that the store was too damaged to give, or that the archive didn't.
    Lost {
        what: String,
    },
    /// With the hash of every byte before this line.
    End {
        sha256: String,
    },
}

/// Bytes, which are readable in a backup wherever they are text.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Blob {
    Text(String),
    Binary { hex: Hex },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Hex(Vec<u8>);

/// By hand, because serde would first build a tree of whatever is there, at 32 bytes an element.
impl<'de> Deserialize<'de> for Blob {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = Blob;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("text, or bytes in hexadecimal")
            }

            fn visit_str<E>(self, text: &str) -> Result<Blob, E> {
                Ok(Blob::Text(text.into()))
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Blob, A::Error> {
                match map.next_entry::<&str, Hex>()? {
                    Some(("hex", hex)) => Ok(Blob::Binary { hex }),
                    _ => Err(de::Error::missing_field("hex")),
                }
            }
        }
        deserializer.deserialize_any(Either)
    }
}

fn entries<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Blob>, D::Error> {
    struct Entries;
    impl<'de> Visitor<'de> for Entries {
        type Value = Vec<Blob>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a log's entries")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<Blob>, A::Error> {
            let mut entries = Vec::new();
            while let Some(entry) = list.next_element()? {
                if entries.len() == MOST_ENTRIES {
                    return Err(de::Error::custom(TOO_MANY_ENTRIES));
                }
                entries.push(entry);
            }
            Ok(entries)
        }
    }
    deserializer.deserialize_seq(Entries)
}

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
            Self::Log { entries: values, .. } | Self::Archived { values, .. } => values,
            Self::Results(_) | Self::Lost { .. } | Self::End { .. } => &[],
        }
    }
}

/// What a backup holds, in its operator's terms.
#[derive(Debug, Default)]
pub struct Contents {
    pub items: u64,
    /// The latest format of any stored value.
    pub value_format: u32,
    /// How many parts of the store were too damaged to copy, and the first of them.
    pub lost: u64,
    first_lost: String,
    /// Whether any of that is not the archive's.
    pub(super) store_is_damaged: bool,
    /// The hash of its secret, which tells one installation from another.
    pub(super) installation: Option<String>,
    /// What its archive is marked with.
    pub(super) archive_owner: Option<String>,
    /// How many objects it has from there.
    pub(super) archived: u64,
    pub(super) players: u64,
    replays: u64,
    rows: u64,
    rooms: u64,
}

impl Contents {
    pub(super) fn add(&mut self, item: &Item) {
        self.items += 1;
        let formats =
            item.values().iter().filter_map(|value| decant_store::value::version_of(value.bytes()));
        self.value_format = formats.fold(self.value_format, u32::max);
        match item {
            Item::Record { kind, id, value, .. } => {
                if kind == Secret::KIND && id == secret::ID {
                    // Without its version, which an upgrade raises.
                    let secret = value.bytes().splitn(2, |byte| *byte == b':').last();
                    self.installation = secret.map(|secret| hex(&Sha256::digest(secret)));
                    let secret = decant_store::value::decode(Secret::VERSION, value.bytes());
                    self.archive_owner = secret.ok().as_ref().map(Secret::archive_owner);
                }
                self.players += u64::from(kind == Account::KIND);
                self.replays += u64::from(kind == decant_game::replay::Replay::KIND);
            }
            Item::Entry { index, .. } => {
                self.rows += u64::from(!feed::INDEXES.contains(&index.as_str()))
            }
            Item::Log { .. } => self.rooms += 1,
            Item::Archived { shelf, .. } => {
                self.archived += 1;
                self.replays += u64::from(*shelf == Shelf::Replays);
            }
            Item::Results(_) => self.archived += 1,
            Item::Lost { what } => {
                if self.lost == 0 {
                    self.first_lost = decant_term::plain(&decant_term::shorten(what, 200));
                }
                self.lost += 1;
                self.store_is_damaged |= !what.starts_with(LOST_FROM_ARCHIVE);
            }
            Item::End { .. } => {}
        }
    }

    /// What is missing, if anything is.
    pub(super) fn losses(&self) -> Option<String> {
        let more =
            if self.lost > 1 { format!(", and {} more", self.lost - 1) } else { String::new() };
        (self.lost > 0).then(|| format!("{}{more}", self.first_lost))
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
