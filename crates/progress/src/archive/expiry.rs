//! Deleting archived replays and histories when their time is up.
//!
//! Before they are written, a list of them is filed in the archive under the hour by which they
//! expire. So the work follows what expires, and not what is kept.

use std::collections::BTreeMap;

use decant_game::Time;
use decant_store::Archive;
use futures::{StreamExt, TryStreamExt, stream};
use sha2::{Digest, Sha256};

use super::{AT_ONCE, Outline, Problem, Shelf, confirmed, identity, object};
use crate::accounts::hex;
use crate::context::Progress;
use crate::error::Error;

const FOLDER: &str = "expiry";
const HOUR_MS: u64 = 3_600_000;

/// A node's place among those that share some work.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub nth: usize,
    pub of: usize,
}

pub(crate) async fn note(
    archive: &Archive,
    objects: Vec<(Shelf, String, Time)>,
) -> Result<(), Problem> {
    let mut lists = BTreeMap::<_, String>::new();
    for (shelf, id, expires) in objects {
        let list = lists.entry(hour(expires.plus(HOUR_MS - 1))).or_default();
        list.extend([label(shelf), id.as_str(), "\n"]);
    }
    // Named by what it holds, so that trying again adds no other.
    let write = |(hour, list): (String, String)| async move {
        let name = hex(&Sha256::digest(&list)[..12]);
        archive.write(&format!("{FOLDER}/{hour}/{name}"), list.into()).await
    };
    Ok(stream::iter(lists).map(write).buffer_unordered(AT_ONCE).try_collect().await?)
}

/// Goes through a share of the lists that are due. One that fails holds up no other.
pub async fn sweep(
    cx: &Progress,
    archive: &Archive,
    archive_id: &str,
    share: Share,
) -> Result<(), Problem> {
    let (now, mut outcome) = (confirmed(&cx.records, cx.clock.now()).await?, Ok(()));
    let mut hours = archive.folders(FOLDER).await?;
    hours.retain(|name| *name <= hour(now));
    for hour in hours {
        let mut names: Vec<String> =
            archive.names(&format!("{FOLDER}/{hour}")).try_collect().await?;
        names.retain(|name| name.bytes().map(usize::from).sum::<usize>() % share.of == share.nth);
        for name in names {
            let key = format!("{FOLDER}/{hour}/{name}");
            let cleared = clear(archive, &key, now).await;
            // A list is all that leads to its replays, and a disk that isn't mounted has none of them.
            identity::confirm(archive, archive_id).await?;
            match cleared {
                Ok(()) => archive.delete(&key).await?,
                failed => outcome = failed,
            }
        }
    }
    outcome
}

async fn clear(archive: &Archive, list: &str, now: Time) -> Result<(), Problem> {
    let list = archive.read(list, None).await?.unwrap_or_default();
    let ids = String::from_utf8_lossy(&list);
    let ids: Vec<_> = ids.lines().filter_map(parse).collect();
    let delete = |(shelf, id): (Shelf, String)| async move {
        match Outline::read(archive, shelf, &id).await {
            // A restore has given it longer, and put it on another list.
            Ok(Some(outline)) if outline.expires > now => Ok(()),
            Ok(_) | Err(Problem::Other(Error::Failed(_))) => {
                Ok(archive.delete(&shelf.key(&id)).await?)
            }
            Err(problem) => Err(problem),
        }
    };
    stream::iter(ids).map(delete).buffer_unordered(AT_ONCE).try_collect().await
}

/// What stands before an id on its line.
fn label(shelf: Shelf) -> &'static str {
    match shelf {
        Shelf::Replays => "",
        Shelf::Histories => "history ",
    }
}

fn parse(line: &str) -> Option<(Shelf, String)> {
    Shelf::ALL.into_iter().find_map(|shelf| {
        let id = line.strip_prefix(label(shelf)).filter(|id| object::can_hold(id))?;
        Some((shelf, id.into()))
    })
}

/// These sort as their times do.
fn hour(time: Time) -> String {
    time.timestamp().strftime("%Y-%m-%dT%HZ").to_string()
}
