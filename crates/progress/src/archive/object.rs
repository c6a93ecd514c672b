//! A replay or a room's history as one object: a line that describes it, then each of its stored values on a line.
//!
//! The values are copied as they are, so nothing that a later release wrote is lost, and a long
//! replay is read a part at a time here too.

use std::ops::Range;

use decant_game::Time;
use decant_store::{Archive, value};
use futures::{Stream, TryStreamExt};
use serde::{Deserialize, Serialize};

use super::Problem;
use crate::error::Error;

const VERSION: u32 = 1;
/// All of an ordinary replay, and the first line of the longest.
const FIRST_READ: u64 = 64 << 10;

/// Which kind of record an object holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shelf {
    #[default]
    Replays,
    Histories,
}

#[derive(Serialize, Deserialize)]
struct Header {
    expires: Time,
    /// Of each value, without its line break.
    lengths: Vec<u64>,
}

/// An archived record, in memory.
#[derive(Debug)]
pub struct Whole {
    pub shelf: Shelf,
    pub id: String,
    pub expires: Time,
    /// Its record's value, and then those of its parts.
    pub values: Vec<Vec<u8>>,
}

/// Where an archived record's values are.
#[derive(Debug)]
pub(crate) struct Outline {
    key: String,
    pub expires: Time,
    values: Vec<Range<u64>>,
    /// The object's first bytes.
    start: Vec<u8>,
}

/// Whether an id, which may come from anyone, is safe in a key.
pub fn can_hold(id: &str) -> bool {
    (2..=64).contains(&id.len()) && id.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z'))
}

impl Shelf {
    pub const ALL: [Self; 2] = [Self::Replays, Self::Histories];

    /// Every id that an archive has on it.
    pub fn ids(
        self,
        archive: &Archive,
    ) -> impl Stream<Item = Result<String, Problem>> + Send + Unpin + use<> {
        let names = archive.names(self.folder()).err_into();
        names
            .try_filter(|name| std::future::ready(can_hold(name)))
            .map_ok(move |name| self.spell(&name))
    }

    pub(super) fn folder(self) -> &'static str {
        match self {
            Self::Replays => "replays",
            Self::Histories => "histories",
        }
    }

    /// Under its first two characters, so that no folder holds too many.
    pub(super) fn key(self, id: &str) -> String {
        let name = self.spell(id);
        format!("{}/{}/{name}", self.folder(), name.get(..2).unwrap_or(&name))
    }

    /// Turns an id into its object's name, and back. A history has the id of its first race, and
    /// is written backwards so that a search for that id finds the replay alone.
    fn spell(self, id: &str) -> String {
        match self {
            Self::Replays => id.into(),
            Self::Histories => id.chars().rev().collect(),
        }
    }
}

impl Whole {
    pub async fn read(archive: &Archive, shelf: Shelf, id: &str) -> Result<Option<Self>, Problem> {
        let key = &shelf.key(id);
        let Some(bytes) = archive.read(key, None).await? else { return Ok(None) };
        let outline = Outline::of(key, bytes)?;
        let values = outline.values.iter().map(|range| outline.held(range).ok_or_else(|| cut(key)));
        let values = values.collect::<Result<_, _>>()?;
        Ok(Some(Self { shelf, id: id.into(), expires: outline.expires, values }))
    }

    pub(crate) async fn write(self, archive: &Archive) -> Result<(), Problem> {
        let Self { shelf, id, expires, values } = self;
        let lengths = values.iter().map(|value| value.len() as u64).collect();
        let mut bytes = value::encode(VERSION, &Header { expires, lengths });
        for value in values {
            bytes.push(b'\n');
            bytes.extend(value);
        }
        bytes.push(b'\n');
        Ok(archive.write(&shelf.key(&id), bytes).await?)
    }
}

impl Outline {
    pub(crate) async fn read(
        archive: &Archive,
        shelf: Shelf,
        id: &str,
    ) -> Result<Option<Self>, Problem> {
        let key = &shelf.key(id);
        let start = archive.read(key, Some(0..FIRST_READ)).await?;
        Ok(start.map(|start| Self::of(key, start)).transpose()?)
    }

    /// The record's value is the first, and its parts' follow.
    pub(crate) async fn value(&self, archive: &Archive, nth: usize) -> Result<Vec<u8>, Problem> {
        let range = self.values.get(nth).ok_or_else(|| cut(&self.key))?;
        if let Some(value) = self.held(range) {
            return Ok(value);
        }
        if (self.start.len() as u64) < FIRST_READ {
            return Err(cut(&self.key).into());
        }
        let read = archive.read(&self.key, Some(range.clone())).await?;
        let value = read.ok_or_else(|| Problem::new("an object went while it was being read"))?;
        if value.len() as u64 == range.end - range.start {
            Ok(value)
        } else {
            Err(cut(&self.key).into())
        }
    }

    fn of(key: &str, start: Vec<u8>) -> Result<Self, Error> {
        let line = start.split(|byte| *byte == b'\n').next().unwrap_or_default();
        let Header { expires, lengths } = value::decode(VERSION, line)
            .map_err(|cause| Error::unreadable(format_args!("the archive's {key}"), &cause))?;
        let mut end = line.len() as u64;
        let place = |length: u64| {
            let begin = end.saturating_add(1);
            end = begin.saturating_add(length);
            begin..end
        };
        Ok(Self {
            key: key.into(),
            expires,
            values: lengths.into_iter().map(place).collect(),
            start,
        })
    }

    fn held(&self, range: &Range<u64>) -> Option<Vec<u8>> {
        let range = usize::try_from(range.start).ok()?..usize::try_from(range.end).ok()?;
        self.start.get(range).map(Vec::from)
    }
}

fn cut(key: &str) -> Error {
    Error::failed(format_args!("the archive's {key} is cut short"))
}
