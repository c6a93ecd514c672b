//! Moving rooms' histories. Each stays until its room has closed, so no race is added to one that
//! has moved, and no settlement needs the archive.

use decant_game::history::History;
use decant_protocol::RaceId;
use decant_store::{Record, Version, Written};
use futures::{StreamExt, TryStreamExt, stream};

use super::BATCH;
use crate::archive::{self, AT_ONCE, Problem, Shelf, Whole};
use crate::context::Progress;
use crate::context::archiving::Archiving;
use crate::error::{Error, Result};
use crate::histories::decode;
use crate::journals;
use crate::records::Kind;

/// A history that is due, and whose room has closed.
#[derive(Debug)]
pub struct Closed {
    id: RaceId,
    record: Record,
    history: History,
}

/// The next batch, and whether more are due. Those that must stay are put off.
pub async fn due(cx: &Progress, archiving: &Archiving) -> Result<(Vec<Closed>, bool)> {
    let now = cx.clock.now();
    let ids: Vec<_> = archiving.histories.lock().due(now).take(BATCH).cloned().collect();
    let has_more = ids.len() == BATCH;
    let look = |id: RaceId| async move {
        let Some((record, history)) = read(cx, &id).await? else {
            archiving.histories.lock().remove(&id);
            return Ok(None);
        };
        let due = history.last_start() + archiving.stay();
        if now < due || is_open(cx, &history).await? {
            archiving
                .histories
                .lock()
                .add(id, if now < due { due } else { now + archiving.stay() });
            return Ok(None);
        }
        // The room may have raced once more, and closed, since the first reading.
        let is_same = |(again, _): (Record, History)| again.version == record.version;
        let is_final = read(cx, &id).await?.is_some_and(is_same);
        Ok::<_, Error>(is_final.then_some(Closed { id, record, history }))
    };
    let closed: Vec<_> =
        stream::iter(ids).map(look).buffer_unordered(AT_ONCE).try_collect().await?;
    Ok((closed.into_iter().flatten().collect(), has_more))
}

/// Gives what [`release`] needs.
pub async fn copy(
    cx: &Progress,
    archiving: &Archiving,
    closed: Vec<Closed>,
) -> Result<Vec<(RaceId, Version)>, Problem> {
    let now = archive::confirmed(&cx.records, cx.clock.now()).await?;
    let copied = closed.iter().map(|closed| (closed.id.clone(), closed.record.version)).collect();
    let whole = |Closed { id, record, history }| async move {
        // A node that stalled in a settlement can make the record anew, with only that race.
        let there = match Whole::read(&archiving.archive, Shelf::Histories, id.as_str()).await {
            Err(Problem::Other(Error::Failed(_))) => None,
            read => read?,
        };
        let there = there.filter(|there| there.expires > now);
        let there = there.and_then(|there| decode(id.as_str(), there.values.first()?).ok());
        let expires = now + record.ttl.unwrap_or(cx.records.retention.replays);
        let whole = Whole {
            shelf: Shelf::Histories,
            id: id.to_string(),
            expires,
            values: vec![record.value],
        };
        Ok::<_, Problem>(there.is_none_or(|there| !there.covers(&history)).then_some(whole))
    };
    let all: Vec<_> =
        stream::iter(closed).map(whole).buffer_unordered(AT_ONCE).try_collect().await?;
    archive::write_all(&archiving.archive, all.into_iter().flatten().collect()).await?;
    Ok(copied)
}

pub async fn release(
    cx: &Progress,
    archiving: &Archiving,
    copied: Vec<(RaceId, Version)>,
) -> Result<()> {
    let release = |(id, version): (RaceId, Version)| async move {
        // After a conflict it stays due, and the next look finds what has become of it.
        if cx.records.store.delete(History::KIND, id.as_str(), version).await? == Written::Done {
            archiving.histories.lock().remove(&id);
        }
        Ok::<_, Error>(())
    };
    stream::iter(copied).map(release).buffer_unordered(AT_ONCE).try_collect().await
}

/// `None` if it has gone, or this release can't read it. Then it stays in the store.
async fn read(cx: &Progress, id: &RaceId) -> Result<Option<(Record, History)>> {
    let read = async {
        let Some(record) = cx.records.store.get(History::KIND, id.as_str()).await? else {
            return Ok(None);
        };
        decode(id.as_str(), &record.value).map(|history| Some((record, history)))
    };
    match read.await {
        Err(error) if !error.is_transient() => {
            tracing::warn!(%error, "a history is not archived");
            Ok(None)
        }
        read => read,
    }
}

/// A later room with the same code only makes it wait longer.
async fn is_open(cx: &Progress, history: &History) -> Result<bool> {
    let Some(room) = &history.room else { return Ok(false) };
    Ok(cx.records.store.log_head(&journals::log_of(room)).await?.is_some())
}
