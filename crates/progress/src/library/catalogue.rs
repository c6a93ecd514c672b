//! The catalogue in the store: a row for each puzzle and each creator, in the order in which they
//! last changed. A node reads on from where it was before it answers, so no list is ever behind.

use decant_game::library::{Catalogue, Row};
use decant_protocol::{PlayerId, PuzzleId};
use decant_store::{Entry, Slice, value};
use serde::{Deserialize, Serialize};

use crate::context::Progress;
use crate::error::Result;

const INDEX: &str = "library/catalogue";
const VERSION: u32 = 1;
/// Few enough that taking them in holds up no socket for long.
const PAGE: u32 = 250;

/// What is deleted keeps its row, with nothing in it, so that the numbers never go back.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Puzzle(PuzzleId, Option<Box<Row>>),
    Creator(PlayerId, Option<String>),
}

impl Change {
    fn member(&self) -> String {
        match self {
            Self::Puzzle(id, _) => format!("puzzle/{id}"),
            Self::Creator(id, _) => format!("creator/{id}"),
        }
    }

    /// Stores it unless it says nothing new, and gives whether it did.
    pub async fn write(&self, cx: &Progress) -> Result<bool> {
        let (store, member, payload) =
            (&cx.records.store, self.member(), value::encode(VERSION, self));
        let is_new = match store.index_get(INDEX, &member).await? {
            Some(stored) => stored.entry.payload != payload,
            None => !matches!(self, Self::Puzzle(_, None) | Self::Creator(_, None)),
        };
        if is_new {
            store.index_move_last(INDEX, &member, &payload).await?;
        }
        Ok(is_new)
    }
}

pub(super) async fn has_creator(cx: &Progress, id: &PlayerId) -> Result<bool> {
    let member = Change::Creator(id.clone(), None).member();
    Ok(cx.records.store.index_get(INDEX, &member).await?.is_some())
}

/// Looks at the catalogue, once it has every change that was stored before the call.
pub(super) async fn read<T>(cx: &Progress, look: impl FnOnce(&Catalogue) -> T) -> Result<T> {
    if !read_on(cx).await? {
        // After a start there may be a whole library to read, which one caller does for all.
        let _turn = cx.bulk.read(INDEX).await;
        while !read_on(cx).await? {}
    }
    Ok(look(&cx.library.replica.lock().catalogue))
}

/// Takes in a page of changes, and gives whether that was all.
async fn read_on(cx: &Progress) -> Result<bool> {
    let (store, last) = (&cx.records.store, cx.library.replica.lock().last.clone());
    let from = Entry::key_of(last.as_ref().map_or(0, |(number, _)| *number));
    let Slice { entries, len } = store.index_between(INDEX, &from[..]..&[u8::MAX], 0, PAGE).await?;
    // A store that has lost its latest writes, as in a failover, gives their numbers out again.
    let mut has_gone_back = false;
    if let Some((number, member)) = &last
        && entries.first().is_none_or(|first| first.member != *member)
    {
        let moved = store.index_get(INDEX, member).await?;
        has_gone_back = moved.is_none_or(|moved| moved.entry.number() <= *number);
    }
    let mut replica = cx.library.replica.lock();
    if has_gone_back {
        *replica = Default::default();
    }
    let reached = replica.last.as_ref().map(|(number, _)| *number);
    if reached < last.map(|(number, _)| number) {
        return Ok(false);
    }
    for entry in entries.iter().filter(|entry| Some(entry.number()) > reached) {
        match value::decode(VERSION, &entry.payload) {
            Ok(Change::Puzzle(id, row)) => replica.catalogue.set(&id, row.map(|row| *row)),
            Ok(Change::Creator(id, name)) => replica.catalogue.name(&id, &name.unwrap_or_default()),
            Err(cause) => {
                tracing::error!(entry.member, %cause, "the library's lists pass over a row")
            }
        }
        replica.last = Some((entry.number(), entry.member.clone()));
    }
    Ok(len <= u64::from(PAGE))
}
