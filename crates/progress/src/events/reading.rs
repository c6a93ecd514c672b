//! Reading an event on any node, from what its owner has stored.

use std::sync::Arc;
use std::time::Duration;

use decant_game::events::{Entry, Tournament};
use decant_protocol::{ErrorCode, EventId, EventPhase, RaceId};
use serde::{Deserialize, Serialize};

use super::{heading, not_found};
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::journals;
use crate::parts::{self, Long, aside};
use crate::records::{Kind, Retention};

/// A journal up to this long is folded in less time than a move to another thread takes.
const SHORT: usize = 200;

/// The journal of an event that has finished.
#[derive(Debug, Serialize, Deserialize)]
struct Concluded {
    log: Vec<Entry>,
}

impl Kind for Concluded {
    const KIND: &'static str = "event_log";
    const VERSION: u32 = journals::VERSION;

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        super::lifetime(retention)
    }
}

impl Long for Concluded {
    type Item = Entry;
    const LIST: &'static str = "log";
    const PART: &'static str = "event_log_part";

    fn list(&mut self) -> &mut Vec<Entry> {
        &mut self.log
    }
}

/// An event with all that has been acknowledged of it.
pub async fn read(cx: &Progress, id: &EventId) -> Result<Arc<Tournament>> {
    let fold = async {
        let log = log(cx, id).await?;
        let is_short = log.len() <= SHORT;
        let fold = move || Tournament::replay(&log).map_err(Error::failed);
        if is_short { fold() } else { aside(fold).await }
    };
    cx.readings.share(id, fold).await
}

/// The journal goes only once the log is stored, so in this order one of them is found.
pub async fn log(cx: &Progress, id: &EventId) -> Result<Vec<Entry>> {
    let journal = cx.records.store.log_read(&journals::log_of_event(id)).await?;
    if let Some(journal) = journal.filter(|journal| !journal.entries.is_empty()) {
        let is_short = journal.entries.len() <= SHORT;
        let decode = move || {
            journals::decode(&journal).map_err(|cause| Error::unreadable("an event", &cause))
        };
        return if is_short { decode() } else { aside(decode).await };
    }
    let stored = parts::open::<Concluded>(cx, id.as_str()).await?.ok_or_else(not_found)?;
    Ok(stored.filled(cx, |_, _| true).await?.log)
}

/// Stores a finished event's journal as its log.
pub async fn conclude(cx: &Progress, id: &EventId) -> Result<()> {
    let log = log(cx, id).await?;
    parts::create(&cx.records, id.as_str(), Concluded { log }).await.map(drop)
}

/// Whether somebody could still race the puzzle of this heat.
pub async fn keeps_back(cx: &Progress, id: &EventId, race: &RaceId) -> Result<bool> {
    let asked = async {
        Ok(heading(cx, id).await?.phase != EventPhase::Finished
            && read(cx, id).await?.keeps_back(race))
    };
    asked.await.or_else(
        |error: Error| if error.is(ErrorCode::EventNotFound) { Ok(false) } else { Err(error) },
    )
}
