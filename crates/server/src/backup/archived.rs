//! The replays that are in the archive: reading them for a backup, and putting them back.

use std::time::Duration;

use anyhow::{Context, anyhow};
use decant_game::Time;
use decant_game::replay::Replay;
use decant_progress::archive::{self, Problem, Whole, erasure, identity};
use decant_progress::parts::{Long, part_id};
use decant_progress::records::{Kind, Records};
use decant_store::{Archive, Put, Retry};
use futures::future::try_join_all;

use super::format::{Blob, Contents, Item};
use super::patiently;

/// Long enough for a hiccup, and short enough that a backup says in good time what it lacks.
const PATIENCE: Retry = Retry::pausing(200, 1_000).for_at_most(Duration::from_secs(2));

/// Where a backup finds the replays that have left the store.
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
        id: &str,
        now: Time,
    ) -> Result<Option<Item>, Problem> {
        let read = || async {
            let is_erased = erasure::is_noted(&self.records, id).await?;
            if is_erased { Ok(None) } else { Whole::read(archive, id).await }
        };
        let whole = PATIENCE.run(read, is_passing).await?.filter(|whole| whole.expires > now);
        Ok(whole.map(|Whole { id, expires, values }| Item::Archived {
            id,
            ttl_ms: expires.since(now),
            values: values.into_iter().map(Blob::from).collect(),
        }))
    }
}

pub(super) fn is_passing(problem: &Problem) -> bool {
    !matches!(problem, Problem::Other(error) if !error.is_transient())
}

/// Where an import puts such replays: in the archive if there is one, and else in the store.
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
    pub(super) async fn write(&self, replays: Vec<(&str, u64, &[Blob])>) -> anyhow::Result<()> {
        if replays.is_empty() {
            return Ok(());
        }
        let Some((archive, _)) = &self.archive else { return self.write_to_store(replays).await };
        anyhow::ensure!(
            replays.iter().all(|(id, ..)| archive::can_hold(id)),
            "a replay's id is damaged"
        );
        let now = archive::confirmed(&self.records, jiff::Timestamp::now().into()).await?;
        let whole = |&(id, ttl_ms, values): &(&str, u64, &[Blob])| Whole {
            id: id.into(),
            expires: now.plus(ttl_ms),
            values: values.iter().map(|value| value.bytes().into()).collect(),
        };
        let write = || archive::write_all(archive, replays.iter().map(whole).collect());
        PATIENCE.run(write, is_passing).await.context("can't write to the archive")
    }

    /// Tells the store where they are.
    pub(super) async fn finish(&self) -> anyhow::Result<()> {
        let Some((archive, id)) = &self.archive else { return Ok(()) };
        identity::confirm(archive, id).await.context("the archive went during the import")?;
        identity::forget(&self.records).await?;
        Ok(identity::bind(&self.records, archive, id).await?)
    }

    async fn write_to_store(&self, replays: Vec<(&str, u64, &[Blob])>) -> anyhow::Result<()> {
        let store = &self.records.store;
        let write = async |(id, ttl_ms, values): (&str, u64, &[Blob])| {
            for (nth, value) in values.iter().enumerate() {
                let (kind, id) = match nth.checked_sub(1) {
                    None => (Replay::KIND, id.to_owned()),
                    Some(part) => (Replay::PART, part_id(id, part)),
                };
                let put = Put::new(None, value.bytes()).expiring(Duration::from_millis(ttl_ms));
                let _ = patiently(|| store.put(kind, &id, put)).await?;
            }
            anyhow::Ok(())
        };
        try_join_all(replays.into_iter().map(&write)).await.map(drop)
    }
}
