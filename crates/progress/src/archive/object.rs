//! A replay as one object: a line that describes it, then each of its stored values on a line.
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

const FOLDER: &str = "replays";
const VERSION: u32 = 1;
/// All of an ordinary replay, and the first line of the longest.
const FIRST_READ: u64 = 64 << 10;

#[derive(Serialize, Deserialize)]
struct Header {
    expires: Time,
    /// Of each value, without its line break.
    lengths: Vec<u64>,
}

/// An archived replay, in memory.
#[derive(Debug)]
pub struct Whole {
    pub id: String,
    pub expires: Time,
    /// Its record's value, and then those of its parts.
    pub values: Vec<Vec<u8>>,
}

/// Where an archived replay's values are.
#[derive(Debug)]
pub(crate) struct Outline {
    id: String,
    pub expires: Time,
    values: Vec<Range<u64>>,
    /// The object's first bytes.
    start: Vec<u8>,
}

/// Whether an id, which may come from anyone, is safe in a key.
pub fn can_hold(id: &str) -> bool {
    (2..=64).contains(&id.len()) && id.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z'))
}

/// The id of every replay in an archive.
pub fn all(
    archive: &Archive,
) -> impl Stream<Item = Result<String, Problem>> + Send + Unpin + use<> {
    archive.names(FOLDER).err_into().try_filter(|id| std::future::ready(can_hold(id)))
}

/// Under its first two characters, so that no folder holds too many.
pub(super) fn key(id: &str) -> String {
    format!("{FOLDER}/{}/{id}", id.get(..2).unwrap_or(id))
}

impl Whole {
    pub async fn read(archive: &Archive, id: &str) -> Result<Option<Self>, Problem> {
        let Some(bytes) = archive.read(&key(id), None).await? else { return Ok(None) };
        let outline = Outline::of(id, bytes)?;
        let values = outline.values.iter().map(|range| outline.held(range).ok_or_else(|| cut(id)));
        let values = values.collect::<Result<_, _>>()?;
        Ok(Some(Self { id: id.into(), expires: outline.expires, values }))
    }

    pub(crate) async fn write(self, archive: &Archive) -> Result<(), Problem> {
        let Self { id, expires, values } = self;
        let lengths = values.iter().map(|value| value.len() as u64).collect();
        let mut bytes = value::encode(VERSION, &Header { expires, lengths });
        for value in values {
            bytes.push(b'\n');
            bytes.extend(value);
        }
        bytes.push(b'\n');
        Ok(archive.write(&key(&id), bytes).await?)
    }
}

impl Outline {
    pub(crate) async fn read(archive: &Archive, id: &str) -> Result<Option<Self>, Problem> {
        let start = archive.read(&key(id), Some(0..FIRST_READ)).await?;
        Ok(start.map(|start| Self::of(id, start)).transpose()?)
    }

    /// The record's value is the first, and its parts' follow.
    pub(crate) async fn value(&self, archive: &Archive, nth: usize) -> Result<Vec<u8>, Problem> {
        let range = self.values.get(nth).ok_or_else(|| cut(&self.id))?;
        if let Some(value) = self.held(range) {
            return Ok(value);
        }
        if (self.start.len() as u64) < FIRST_READ {
            return Err(cut(&self.id).into());
        }
        let read = archive.read(&key(&self.id), Some(range.clone())).await?;
        let value = read.ok_or_else(|| Problem::new("a replay went while it was being read"))?;
        if value.len() as u64 == range.end - range.start {
            Ok(value)
        } else {
            Err(cut(&self.id).into())
        }
    }

    fn of(id: &str, start: Vec<u8>) -> Result<Self, Error> {
        let line = start.split(|byte| *byte == b'\n').next().unwrap_or_default();
        let Header { expires, lengths } = value::decode(VERSION, line).map_err(|cause| {
            Error::unreadable(format_args!("the archived replay {id:?}"), &cause)
        })?;
        let mut end = line.len() as u64;
        let place = |length: u64| {
            let begin = end.saturating_add(1);
            end = begin.saturating_add(length);
            begin..end
        };
        Ok(Self { id: id.into(), expires, values: lengths.into_iter().map(place).collect(), start })
    }

    fn held(&self, range: &Range<u64>) -> Option<Vec<u8>> {
        let range = usize::try_from(range.start).ok()?..usize::try_from(range.end).ok()?;
        self.start.get(range).map(Vec::from)
    }
}

fn cut(id: &str) -> Error {
    Error::failed(format_args!("the archived replay {id:?} is cut short"))
}
