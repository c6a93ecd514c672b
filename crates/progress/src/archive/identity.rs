//! Telling the archive from an empty mount point, another bucket or a copy.
//!
//! The archive has a marker with a random id, and the store notes that id before the first replay
//! moves. A copy has the same marker, so each node also leaves its name there for the others to find.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use decant_store::{Archive, Version, value};
use futures::TryStreamExt;
use serde::{Deserialize, Serialize};

use super::{Problem, Shelf, pages};
use crate::context::Progress;
use crate::context::archiving::Archiving;
use crate::error::{Error, Result};
use crate::records::{Kind, Records, Retention};

pub const ID: &str = "archive";
const MARKER: &str = "decant-archive";
const VERSION: u32 = 1;
const NODES: &str = "nodes";
/// More than a marker or a node's name takes.
const SMALL: u64 = 4 << 10;

/// What the store knows of its archive.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Binding {
    pub id: String,
    pub place: String,
    /// Whether replays may have moved. Until then the operator can choose another place.
    used: bool,
}

impl Kind for Binding {
    const KIND: &'static str = "archive";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        None
    }
}

#[derive(Serialize, Deserialize)]
struct Marker {
    id: String,
    installation: String,
}

/// The archive as a node has just found it.
#[derive(Clone, Debug)]
pub struct Sight {
    pub id: String,
    pub in_use: bool,
}

/// The archive to which replays have moved, if any have.
pub async fn in_use(records: &Records) -> Result<Option<Binding>> {
    Ok(records.get::<Binding>(ID).await?.filter(|binding| binding.used))
}

/// Checks a node's archive, sets it up if it is new, and leaves the node's name in it.
pub async fn look(cx: &Progress, archiving: &Archiving, node: &str) -> Result<Sight, Problem> {
    let archive = &archiving.archive;
    let look = async {
        let (sight, name) = (recognise(cx, archive).await?, format!("{NODES}/{node}"));
        if !shows(archive, node).await? {
            archive.write(&name, node.into()).await?;
        }
        Ok::<_, Problem>(sight)
    };
    let sight = look.await;
    archiving.is_up.store(sight.is_ok(), Relaxed);
    sight
}

/// Whether a node has left its name in this archive.
pub async fn shows(archive: &Archive, node: &str) -> Result<bool, Problem> {
    Ok(archive.read(&format!("{NODES}/{node}"), Some(0..SMALL)).await?.is_some())
}

/// Removes the names of nodes that have gone. One that lives after all writes its name again.
pub async fn tidy(archive: &Archive, living: &[String]) -> Result<(), Problem> {
    let names: Vec<String> = archive.names(NODES).try_collect().await?;
    for node in names.iter().filter(|node| !living.contains(node)) {
        archive.delete(&format!("{NODES}/{node}")).await?;
    }
    Ok(())
}

/// Fails unless this is the archive with that id.
pub async fn confirm(archive: &Archive, id: &str) -> Result<(), Problem> {
    match marker(archive).await? {
        Some(marker) if marker.id == id => Ok(()),
        Some(_) => Err(Problem::new("it is not the archive that replays were moved to")),
        None => Err(unmarked()),
    }
}

/// Notes that replays are about to move to an archive. From then on no other will do.
pub async fn bind(records: &Records, archive: &Archive, id: &str) -> Result<(), Problem> {
    let bind = |binding: &mut Option<Binding>| {
        if binding.as_ref().is_some_and(|other| other.used && other.id != id) {
            return Err(Error::failed("replays have just moved to another archive"));
        }
        *binding = Some(Binding { id: id.into(), place: archive.place().into(), used: true });
        Ok(())
    };
    records.update(ID, bind).await?;
    Ok(records.store.sync().await?)
}

/// Gives up on the archive and the replays in it. Gives where it was.
pub async fn forget(records: &Records) -> Result<Option<String>> {
    let binding = records.get_undamaged::<Binding>(ID).await?;
    records.remove::<Binding>(ID).await?;
    Ok(binding.map(|binding| binding.place))
}

/// Readies an archive for the replays of a backup, and gives its id.
pub async fn claim(archive: &Archive, installation: &str) -> Result<String, Problem> {
    match marker(archive).await? {
        Some(marker) if marker.installation == installation => Ok(marker.id),
        Some(_) if holds_anything(archive).await? => Err(foreign()),
        _ => mark(archive, installation).await,
    }
}

async fn holds_anything(archive: &Archive) -> Result<bool, Problem> {
    for folder in Shelf::ALL.map(Shelf::folder).into_iter().chain([pages::FOLDER]) {
        if archive.names(folder).try_next().await?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

async fn recognise(cx: &Progress, archive: &Archive) -> Result<Sight, Problem> {
    let (binding, installation) = (cx.records.get::<Binding>(ID).await?, cx.secret.archive_owner());
    if let Some(Binding { id, used: true, .. }) = binding {
        return confirm(archive, &id).await.map(|()| Sight { id, in_use: true });
    }
    let has_been_seen = binding.as_ref().is_some_and(|binding| binding.place == archive.place());
    let id = match marker(archive).await? {
        Some(marker) if marker.installation == installation => marker.id,
        Some(_) => return Err(foreign()),
        None if has_been_seen => return Err(unmarked()),
        None => mark(archive, &installation).await?,
    };
    if binding.is_none() {
        let seen = Binding { id: id.clone(), place: archive.place().into(), used: false };
        cx.records.create(ID, &seen).await?;
    }
    Ok(Sight { id, in_use: false })
}

async fn marker(archive: &Archive) -> Result<Option<Marker>, Problem> {
    let marker = archive.read(MARKER, Some(0..SMALL)).await?;
    let marker = marker.map(|bytes| value::decode(VERSION, &bytes)).transpose();
    marker.map_err(|cause| Problem::new(format!("its file {MARKER} can't be read: {cause}")))
}

/// Two nodes may both do this. Neither moves anything until both have read the same id back.
async fn mark(archive: &Archive, installation: &str) -> Result<String, Problem> {
    let id = format!("{:016x}", Version::random().bits());
    let marker = Marker { id, installation: installation.into() };
    archive.write(MARKER, value::encode(VERSION, &marker)).await?;
    Ok(marker.id)
}

fn unmarked() -> Problem {
    Problem::new(format!("it lacks the file {MARKER}: check that it is mounted, and archive.url"))
}

fn foreign() -> Problem {
    Problem::new("it is another installation's: empty it, or choose another place")
}
