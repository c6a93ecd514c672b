//! What has left the store for the archive: finding, erasing and expiring it.
//!
//! The store keeps nothing for a replay or a history, so one that isn't there is looked for by its
//! key. [`crate::mover`] moves those, and [`crate::feed::moving`] the feed's items.

pub mod erasure;
pub mod expiry;
pub mod identity;
mod object;
pub mod pages;

use decant_game::{Time, millis};
use decant_store::{Archive, ArchiveError};
use futures::{StreamExt, TryStreamExt, stream};

pub(crate) use self::object::Outline;
pub use self::object::{Shelf, Whole, can_hold};
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::records::Records;

/// What a reader is told, since what they asked for may well exist.
pub const AWAY: Error = Error::Unavailable("the archive is away");

/// How many calls one job makes to the archive at a time.
pub(crate) const AT_ONCE: usize = 32;

/// Why work on the archive failed, for the operator.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    #[error(transparent)]
    Other(#[from] Error),
}

impl Problem {
    pub fn new(cause: impl Into<String>) -> Self {
        Self::Archive(ArchiveError(cause.into()))
    }
}

impl From<decant_store::Error> for Problem {
    fn from(error: decant_store::Error) -> Self {
        Self::Other(error.into())
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        match problem {
            Problem::Archive(error) => {
                tracing::debug!(%error, "a call to the archive failed");
                AWAY
            }
            Problem::Other(error) => error,
        }
    }
}

/// Where an archived record's values are, unless it surely isn't in the archive.
pub(crate) async fn find(cx: &Progress, shelf: Shelf, id: &str) -> Result<Option<Outline>> {
    if !can_hold(id) {
        return Ok(None);
    }
    let Some(binding) = identity::in_use(&cx.records).await? else { return Ok(None) };
    if shelf == Shelf::Replays && erasure::is_noted(&cx.records, id).await? {
        return Ok(None);
    }
    let archive = own(cx)?;
    let mut found = Outline::read(archive, shelf, id).await?;
    if found.is_none() {
        identity::confirm(archive, &binding.id).await?;
        // It may have come back only since the first look.
        found = Outline::read(archive, shelf, id).await?;
    }
    let Some(found) = found else { return Ok(None) };
    let now = cx.clock.now();
    let has_expired = found.expires <= now && found.expires <= confirmed(&cx.records, now).await?;
    Ok((!has_expired).then_some(found))
}

/// Fails unless a reader could reach all that has moved just now.
pub async fn require(cx: &Progress) -> Result<()> {
    match identity::in_use(&cx.records).await? {
        Some(binding) => Ok(identity::confirm(own(cx)?, &binding.id).await?),
        None => Ok(()),
    }
}

/// Writes records to an archive, each after the note that will have it deleted one day.
pub async fn write_all(archive: &Archive, all: Vec<Whole>) -> Result<(), Problem> {
    let notes = all.iter().map(|whole| (whole.shelf, whole.id.clone(), whole.expires));
    expiry::note(archive, notes.collect()).await?;
    let writes = stream::iter(all).map(|whole| whole.write(archive));
    writes.buffer_unordered(AT_ONCE).try_collect().await
}

/// The time by which records expire, which a wrong system clock can't put forward.
pub async fn confirmed(records: &Records, now: Time) -> Result<Time> {
    let unconfirmed = records.store.clocks().await?.unconfirmed;
    Ok(Time(now.0.saturating_sub(millis(unconfirmed))))
}

pub(crate) fn own(cx: &Progress) -> Result<&Archive> {
    cx.archiving.as_ref().map(|archiving| &archiving.archive).ok_or(AWAY)
}
