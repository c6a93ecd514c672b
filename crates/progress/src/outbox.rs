//! Work that must happen, though whoever caused it can't wait for it or may not live to finish it.
//!
//! A task is stored, and any node tries it until it is done. One that can never succeed is set aside
//! for the operator, and holds up no other. Every task is safe to do twice.

use std::time::Duration;

use decant_game::Time;
use decant_game::api::{HostedRace, News};
use decant_game::groups::Addition;
use decant_game::history::Summary;
use decant_game::profile::{FirstSolve, Played};
use decant_game::room::RoomId;
use decant_protocol::{ErrorCode, PlayerId, PuzzleId, RaceId};
use serde::{Deserialize, Serialize};

use crate::context::Progress;
use crate::error::{Error, Result};
use crate::feed;
use crate::records::{Kind, Retention};

/// How long a node has a task to itself.
const TURN: Duration = Duration::from_secs(30);
/// Each pause is twice the last, up to this.
const LONGEST_PAUSE: Duration = Duration::from_secs(600);
/// The most that a node takes on at once.
pub const BATCH: usize = 50;

/// Something to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Gives a player what a race earned them.
    Earn(Box<Earning>),
    /// Puts news in a player's inbox.
    Tell {
        to: PlayerId,
        at: Time,
        about: Option<PlayerId>,
        news: News,
    },
    AddToHistory(Box<Summary>),
    AddToTable(Box<Addition>),
    AddToFeed(feed::Item),
    NoteHosted {
        host: PlayerId,
        race: HostedRace,
    },
    /// Sees a player's deletion through.
    Delete(PlayerId),
    PayCreator(FirstSolve),
    /// Brings the library's lists in line with a puzzle.
    RefreshPuzzle(PuzzleId),
    /// Brings a player's part in the library in line with their account.
    RefreshPlayer(PlayerId),
}

/// One player's part in a race, with what else settling it needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Earning {
    pub room: RoomId,
    pub played: Played,
    /// The room's history, if it has one, and the name that its host gave them, if any.
    pub room_name: Option<(RaceId, Option<String>)>,
}

/// A task that isn't done yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub task: Task,
    pub noted: Time,
    pub attempts: u32,
    /// When it is next tried. `None` if it has been set aside.
    pub due: Option<Time>,
    /// Why it last failed.
    pub error: Option<String>,
}

impl Kind for Entry {
    const KIND: &'static str = "outbox";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(retention.players)
    }
}

impl Task {
    /// What kind it is, for the operator.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Earn(_) => "earn",
            Self::Tell { .. } => "tell",
            Self::AddToHistory(_) => "add_to_history",
            Self::AddToTable(_) => "add_to_table",
            Self::AddToFeed(_) => "add_to_feed",
            Self::NoteHosted { .. } => "note_hosted",
            Self::Delete(_) => "delete",
            Self::PayCreator(_) => "pay_creator",
            Self::RefreshPuzzle(_) => "refresh_puzzle",
            Self::RefreshPlayer(_) => "refresh_player",
        }
    }
}

impl Entry {
    fn new(id: &str, task: Task, now: Time) -> Self {
        Self { id: id.into(), task, noted: now, attempts: 0, due: Some(now + TURN), error: None }
    }

    fn fail(&mut self, error: &Error, now: Time) {
        let pause = Duration::from_secs(1 << self.attempts.min(10)).min(LONGEST_PAUSE);
        self.attempts += 1;
        self.error = Some(error.to_string());
        // What a later release wrote, a node of that release can do.
        self.due = matches!(error, Error::Unavailable(_) | Error::Newer(_)).then(|| now + pause);
        if self.due.is_none() {
            tracing::error!(id = self.id, %error, "a task is set aside: see `decant admin outbox`");
        }
    }
}

/// Notes a task that the caller is about to do itself, in case it can't finish.
pub(crate) async fn note_in_case(cx: &Progress, id: &str, task: Task) -> Result<()> {
    cx.records.create(id, &Entry::new(id, task, cx.clock.now())).await.map(drop)
}

/// Notes a task that the caller has tried, and can't do.
pub(crate) async fn note_failed(cx: &Progress, id: &str, task: Task, error: &Error) -> Result<()> {
    let mut entry = Entry::new(id, task, cx.clock.now());
    entry.fail(error, cx.clock.now());
    cx.records.create(id, &entry).await.map(drop)
}

/// Takes on some of the tasks that are due. Each must then be [reported](report) on.
pub async fn take_due(cx: &Progress) -> Result<Vec<Entry>> {
    let now = cx.clock.now();
    // One that is due far ahead was put off by a clock that was wrong.
    let is_due =
        |entry: &Entry| entry.due.is_some_and(|due| due <= now || due > now + 2 * LONGEST_PAUSE);
    let mut taken = Vec::new();
    for found in cx.records.find(None, BATCH, is_due).await? {
        let take = |entry: &mut Option<Entry>| {
            Ok(entry.as_mut().filter(|entry| is_due(entry)).map(|entry| {
                entry.due = Some(now + TURN);
                entry.clone()
            }))
        };
        match cx.records.update(&found.id, take).await {
            Err(Error::Newer(_)) => {}
            entry => taken.extend(entry?),
        }
    }
    Ok(taken)
}

pub async fn report(cx: &Progress, id: &str, outcome: Result<()>) -> Result<()> {
    let Err(error) = outcome else { return remove(cx, id).await };
    let fail = |entry: &mut Option<Entry>| {
        entry.iter_mut().for_each(|entry| entry.fail(&error, cx.clock.now()));
        Ok(())
    };
    cx.records.update(id, fail).await
}

/// Makes a task due at once, though it was set aside.
pub async fn retry(cx: &Progress, id: &str) -> Result<Entry> {
    let retry = |entry: &mut Option<Entry>| {
        let entry = entry.as_mut().ok_or_else(not_found)?;
        entry.due = Some(cx.clock.now());
        Ok(entry.clone())
    };
    cx.records.update(id, retry).await
}

/// Gives up on a task for good.
pub async fn discard(cx: &Progress, id: &str) -> Result<Entry> {
    let entry = cx.records.get(id).await?.ok_or_else(not_found)?;
    remove(cx, id).await.map(|()| entry)
}

pub(crate) async fn remove(cx: &Progress, id: &str) -> Result<()> {
    cx.records.remove::<Entry>(id).await
}

fn not_found() -> Error {
    Error::refused(ErrorCode::BadMessage, "no task in the outbox has that id")
}
