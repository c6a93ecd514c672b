//! Deleting a replay from the archive, which may be away, or be about to receive it.
//!
//! A note in the store hides the replay at once. Its object is then deleted again and again, until
//! no move that began before the note can still land.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use decant_game::Time;
use decant_store::Archive;
use futures::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};

use super::{AT_ONCE, Problem, Shelf, identity, object};
use crate::context::Progress;
use crate::error::Result;
use crate::records::{Kind, Records, Retention};

/// Each pause is twice the last, so these passes take over ten minutes.
const FIRST_PAUSE: Duration = Duration::from_secs(5);
const PASSES: u32 = 8;
const BATCH: usize = 1_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Erasure {
    replay: String,
    passes: u32,
    due: Time,
}

impl Kind for Erasure {
    const KIND: &'static str = "erasure";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(retention.players.max(retention.replays))
    }
}

/// Call it once the replay has gone from the store, so that no move can begin afterwards.
pub(crate) async fn begin(cx: &Progress, id: &str) -> Result<()> {
    if !object::can_hold(id) || identity::in_use(&cx.records).await?.is_none() {
        return Ok(());
    }
    cx.records.set(id, &Erasure { replay: id.into(), passes: 0, due: cx.clock.now() }).await?;
    // A player has many, and mustn't wait for each on an archive that hangs.
    if let Some(archiving) = cx.archiving.as_ref().filter(|set| set.is_up.load(Relaxed))
        && archiving.archive.delete(&Shelf::Replays.key(id)).await.is_err()
    {
        archiving.is_up.store(false, Relaxed);
    }
    Ok(())
}

pub async fn is_noted(records: &Records, id: &str) -> Result<bool> {
    Ok(records.store.value(Erasure::KIND, id).await?.is_some())
}

/// Makes the passes that are due, in the archive with this id.
pub async fn go_on(cx: &Progress, archive: &Archive, archive_id: &str) -> Result<(), Problem> {
    let now = cx.clock.now();
    // One that is due far ahead was put off by a clock that was wrong.
    let is_due = |note: &Erasure| note.due <= now || note.due > now + FIRST_PAUSE * (1 << PASSES);
    let due = cx.records.find(None, BATCH, is_due).await?;
    if due.is_empty() {
        return Ok(());
    }
    let keys: Vec<_> = due.iter().map(|note| Shelf::Replays.key(&note.replay)).collect();
    let delete = |key: String| async move { archive.delete(&key).await };
    stream::iter(keys).map(delete).buffer_unordered(AT_ONCE).try_collect::<()>().await?;
    // Deleting from a disk that isn't mounted succeeds too.
    identity::confirm(archive, archive_id).await?;
    let advance = |Erasure { replay, passes, .. }| async move {
        let due = now + FIRST_PAUSE * (1 << passes.min(PASSES));
        let next = Erasure { replay, passes: passes + 1, due };
        if next.passes < PASSES {
            cx.records.set(&next.replay, &next).await
        } else {
            cx.records.remove::<Erasure>(&next.replay).await
        }
    };
    Ok(stream::iter(due).map(advance).buffer_unordered(AT_ONCE).try_collect().await?)
}
