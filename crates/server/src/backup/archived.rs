//! What is in the archive: reading it for a backup, and putting it back.

use std::time::Duration;

use anyhow::{Context, anyhow};
use decant_game::Time;
use decant_game::replay::Replay;
use decant_progress::archive::pages::{self, Extent, Page};
use decant_progress::archive::{self, Problem, Shelf, Whole, erasure, identity};
use decant_progress::parts::{Long, part_id};
use decant_progress::records::Records;
use decant_progress::{feed, mover};
use decant_store::{Archive, Put, Retry};
use futures::future::try_join_all;

use super::format::{Blob, Contents, Item};
use super::patiently;

/// Long enough for a hiccup, and short enough that a backup says in good time what it lacks.
const PATIENCE: Retry = Retry::pausing(200, 1_000).for_at_most(Duration::from_secs(2));
/// A few hundred entries, for one call to the store.
const PAGES_AT_ONCE: usize = 32;

/// Where a backup finds what has left the store.
#[derive(Debug)]
pub struct ArchiveSource {
    pub records: Records,
    /// `None` if the settings name none.
    pub archive: Option<Archive>,
    pub now: Time,
}

impl ArchiveSource {
    /// The archive, if it is the one with this id.
    pub(super) async fn confirmed(&self, id: &str) -> Result<&Archive, Problem> {
        let archive = self.archive.as_ref().ok_or_else(|| Problem::new("archive.url isn't set"))?;
        PATIENCE.run(|| identity::confirm(archive, id), is_passing).await.map(|()| archive)
    }

    /// Nothing if it has been deleted, or has expired by `now`.
    pub(super) async fn item(
        &self,
        archive: &Archive,
        shelf: Shelf,
        id: &str,
        now: Time,
    ) -> Result<Option<Item>, Problem> {
        let read = || async {
            let is_erased = shelf == Shelf::Replays && erasure::is_noted(&self.records, id).await?;
            if is_erased { Ok(None) } else { Whole::read(archive, shelf, id).await }
        };
        let whole = PATIENCE.run(read, is_passing).await?.filter(|whole| whole.expires > now);
        Ok(whole.map(|Whole { shelf, id, expires, values }| Item::Archived {
            shelf,
            id,
            ttl_ms: expires.since(now),
            values: values.into_iter().map(Blob::from).collect(),
        }))
    }

    /// A page of the feed, unless it has just expired.
    pub(super) async fn results(
        &self,
        archive: &Archive,
        number: u64,
    ) -> Result<Option<Item>, Problem> {
        let read = || async {
            let page = Page::read(archive, number).await?;
            if page.is_none()
                && Extent::read(&self.records)
                    .await?
                    .is_some_and(|now| now.pages().contains(&number))
            {
                return Err(pages::missing(number).into());
            }
            Ok(page.map(Item::Results))
        };
        PATIENCE.run(read, is_passing).await
    }
}

pub(super) fn is_passing(problem: &Problem) -> bool {
    !matches!(problem, Problem::Other(error) if !error.is_transient())
}

/// A record's shelf, its id, the milliseconds that it has left, and its values.
pub(super) type Object<'a> = (Shelf, &'a str, u64, &'a [Blob]);

/// Where an import puts what was archived: in the archive if there is one, and else in the store.
pub(super) struct Destination {
    records: Records,
    /// With its id.
    archive: Option<(Archive, String)>,
}

impl Destination {
    /// It changes nothing in the store.
    pub(super) async fn prepare(
        records: Records,
        archive: Option<Archive>,
        contents: &Contents,
    ) -> anyhow::Result<Self> {
        let wanted = archive.zip(contents.archive_owner.as_ref()).filter(|_| contents.archived > 0);
        let Some((archive, owner)) = wanted else { return Ok(Self { records, archive: None }) };
        let id = identity::claim(&archive, owner).await.map_err(|problem| {
            anyhow!(
                "the archive at {} can't be used ({problem}); nothing was changed",
                archive.place()
            )
        })?;
        super::progress::say(format_args!("Archived replays go to {}", archive.place()));
        Ok(Self { records, archive: Some((archive, id)) })
    }

    /// A replay that moved during the export may be in the store already, whole or in part.
    pub(super) async fn write(&self, objects: Vec<Object<'_>>) -> anyhow::Result<()> {
        if objects.is_empty() {
            return Ok(());
        }
        let Some((archive, _)) = &self.archive else { return self.write_to_store(objects).await };
        anyhow::ensure!(
            objects.iter().all(|(_, id, ..)| archive::can_hold(id)),
            "an archived record's id is damaged"
        );
        let now = archive::confirmed(&self.records, jiff::Timestamp::now().into()).await?;
        let whole = |&(shelf, id, ttl_ms, values): &Object<'_>| Whole {
            shelf,
            id: id.into(),
            expires: now.plus(ttl_ms),
            values: values.iter().map(|value| value.bytes().into()).collect(),
        };
        let write = || archive::write_all(archive, objects.iter().map(whole).collect());
        PATIENCE.run(write, is_passing).await.context("can't write to the archive")
    }

    pub(super) async fn write_results(&self, all: &[&Page]) -> anyhow::Result<()> {
        if let Some((archive, _)) = &self.archive {
            let write = || pages::write_all(archive, all);
            return PATIENCE.run(write, is_passing).await.context("can't write to the archive");
        }
        for some in all.chunks(PAGES_AT_ONCE) {
            let entries: Vec<_> = some.iter().flat_map(|page| page.entries()).collect();
            patiently(|| self.records.store.index_replace(feed::INDEX, &entries)).await?;
        }
        Ok(())
    }

    /// Tells the store where they are.
    pub(super) async fn finish(&self) -> anyhow::Result<()> {
        let records = &self.records;
        if let Some((archive, id)) = &self.archive {
            identity::confirm(archive, id).await.context("the archive went during the import")?;
            identity::forget(records).await?;
            identity::bind(records, archive, id).await?;
        }
        match identity::in_use(records).await? {
            Some(_) => Ok(feed::moving::drop_moved(records).await?),
            None => Ok(feed::forget_archive(records).await?),
        }
    }

    async fn write_to_store(&self, objects: Vec<Object<'_>>) -> anyhow::Result<()> {
        let store = &self.records.store;
        let write = async |(shelf, id, ttl_ms, values): Object<'_>| {
            for (nth, value) in values.iter().enumerate() {
                let (kind, id) = match nth.checked_sub(1) {
                    None => (mover::kind(shelf), id.to_owned()),
                    Some(part) => (Replay::PART, part_id(id, part)),
                };
                let put = Put::new(None, value.bytes()).expiring(Duration::from_millis(ttl_ms));
                let _ = patiently(|| store.put(kind, &id, put)).await?;
            }
            anyhow::Ok(())
        };
        try_join_all(objects.into_iter().map(&write)).await.map(drop)
    }
}
