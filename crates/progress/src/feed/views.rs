//! The feed's items as the operator gets them, with players' present names.

use decant_game::api::{Creator, PuzzleReport};
use decant_game::challenge::ChallengeKey;
use decant_game::library::{LibraryPuzzle, Play};
use decant_game::name::FORMER_PLAYER;
use decant_game::replay::ghost_owner;
use decant_protocol::{
    ChallengeId, ChallengeKind, EventId, EventStanding, GameKind, GroupId, PlayerId, PuzzleId,
    RaceId, RoomCode, RoomKind, Standing,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Numbered, Race, Topic};
use crate::accounts::Account;
use crate::boards::{self, Rows};
use crate::context::Progress;
use crate::error::Result;
use crate::{events, groups};

const LEADERS: u32 = 100;
/// Each call to the store must end within its deadline.
const AT_ONCE: usize = 500;

/// A row, with who its player is to the operator's issuer.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "{T}WithSub")]
pub struct WithSub<T> {
    #[serde(flatten)]
    pub row: T,
    /// Left out unless they have signed in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sub: Option<String>,
}

/// A finished race.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct RaceResult {
    /// As `after`, it gives those that finished since.
    pub cursor: String,
    /// Its id, and so its replay's.
    pub race: RaceId,
    pub kind: RoomKind,
    pub game: GameKind,
    /// Its room's.
    pub code: Option<RoomCode>,
    pub event: Option<EventId>,
    pub group: Option<GroupId>,
    pub challenge: Option<ChallengeId>,
    pub level: Option<u32>,
    /// What its puzzle is in the library.
    pub puzzle_id: Option<PuzzleId>,
    /// In milliseconds since 1970.
    pub finished_ms: u64,
    pub standings: Vec<WithSub<Standing>>,
}

#[derive(Clone, Debug, Serialize)]
pub struct EventResult {
    pub id: EventId,
    pub name: String,
    pub group: Option<GroupId>,
    pub standings: Vec<WithSub<EventStanding>>,
}

/// A daily or a weekly that has closed, with the top of the board that a weekly pays by.
#[derive(Clone, Debug, Serialize)]
pub struct ChallengeResult {
    pub id: ChallengeId,
    pub kind: ChallengeKind,
    pub game: GameKind,
    pub total: u64,
    pub standings: Vec<WithSub<decant_protocol::LeaderboardEntry>>,
}

/// A puzzle that needs the operator. What has been deleted since is null.
#[derive(Clone, Debug, Serialize)]
pub struct PuzzleNews {
    pub id: PuzzleId,
    pub title: Option<String>,
    pub creator: Option<Creator>,
    /// Null for one that waits for approval.
    pub report: Option<PuzzleReport>,
}

/// The `data` of a webhook's message.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Finished {
    Race(RaceResult),
    Event(EventResult),
    Challenge(ChallengeResult),
    Submitted(PuzzleNews),
    Reported(PuzzleNews),
}

pub async fn view(cx: &Progress, found: &Numbered) -> Result<Finished> {
    Ok(match &found.item.topic {
        Topic::Race(race) => Finished::Race(race_result(cx, found, race).await?),
        Topic::Event(id, _) => Finished::Event(event_result(cx, id).await?),
        Topic::Challenge(key) => Finished::Challenge(challenge_result(cx, *key).await?),
        Topic::Submitted(id, _) => Finished::Submitted(puzzle_news(cx, id, None).await?),
        Topic::Report(id, by) => Finished::Reported(puzzle_news(cx, id, Some(by)).await?),
    })
}

async fn puzzle_news(cx: &Progress, id: &PuzzleId, by: Option<&PlayerId>) -> Result<PuzzleNews> {
    let mut news = PuzzleNews { id: id.clone(), title: None, creator: None, report: None };
    let Some(puzzle) = cx.records.get::<LibraryPuzzle>(id.as_str()).await? else { return Ok(news) };
    news.creator = Some(named(cx, &puzzle.creator).await?);
    if let Some(by) = by
        && let Some(Play { report: Some(report), .. }) =
            cx.records.get(&Play::id(by, id.as_str())).await?
    {
        news.report = Some(report.view(named(cx, by).await?, puzzle.status.reviewed));
    }
    Ok(PuzzleNews { title: Some(puzzle.title), ..news })
}

async fn named(cx: &Progress, id: &PlayerId) -> Result<Creator> {
    Ok(Creator { id: id.clone(), name: cx.records.names(&[id.as_str()]).await?.concat() })
}

/// Players go by the names that the race's own results show.
pub async fn race_result(cx: &Progress, found: &Numbered, race: &Race) -> Result<RaceResult> {
    let Race {
        race,
        kind,
        game,
        code,
        event,
        group,
        history,
        challenge,
        level,
        puzzle_id,
        standings,
        delayed_end: _,
    } = race.clone();
    let event = event.map(|round| round.id);
    let scope = event.as_ref().map(events::scope).or(history);
    let other_name = groups::other_names(cx, scope, group.as_ref()).await?;
    let owners: Vec<_> = standings.iter().map(|standing| ghost_owner(&standing.id)).collect();
    let accounts = cx.records.get_readable::<Account>(&owners).await?;
    let named = |(mut row, account): (Standing, Option<Account>)| {
        let own = account.as_ref().filter(|account| account.player.id == row.id);
        let sub = own.and_then(Account::sub).map(String::from);
        match account.filter(Account::is_active) {
            Some(account) => row.name = other_name(&account).unwrap_or(account.player.name),
            None if row.name.is_empty() => row.name = FORMER_PLAYER.into(),
            // One of the server's bots.
            None => {}
        }
        WithSub { row, sub }
    };
    let standings = standings.into_iter().zip(accounts).map(named).collect();
    let (cursor, finished_ms) = (found.cursor(), found.item.at.0);
    Ok(RaceResult {
        cursor,
        race,
        kind,
        game,
        code,
        event,
        group,
        challenge,
        level,
        puzzle_id,
        finished_ms,
        standings,
    })
}

async fn event_result(cx: &Progress, id: &EventId) -> Result<EventResult> {
    let event = events::read(cx, id).await?;
    let mut view = event.view(None);
    view.name(&events::names(cx, &event, view.people()).await?);
    let standings = with_subs(cx, view.standings, |row| &row.id).await?;
    Ok(EventResult {
        id: id.clone(),
        name: view.heading.name,
        group: view.heading.group,
        standings,
    })
}

async fn challenge_result(cx: &Progress, challenge: ChallengeKey) -> Result<ChallengeResult> {
    let top = Rows::From { offset: 0, limit: LEADERS };
    let board = boards::read(cx, boards::paying(cx, challenge), top, None).await?;
    let standings = with_subs(cx, board.entries, |row| &row.id).await?;
    Ok(ChallengeResult {
        id: board.id,
        kind: board.kind,
        game: board.game,
        total: board.total,
        standings,
    })
}

async fn with_subs<T>(
    cx: &Progress,
    rows: Vec<T>,
    id: fn(&T) -> &PlayerId,
) -> Result<Vec<WithSub<T>>> {
    let (ids, mut subs) = (Vec::from_iter(rows.iter().map(|row| id(row).as_str())), Vec::new());
    for ids in ids.chunks(AT_ONCE) {
        let accounts = cx.records.get_readable::<Account>(ids).await?;
        subs.extend(accounts.iter().map(|account| account.as_ref()?.sub().map(String::from)));
    }
    Ok(rows.into_iter().zip(subs).map(|(row, sub)| WithSub { row, sub }).collect())
}
