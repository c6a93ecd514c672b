//! The feed: every race, event and challenge that has finished, and every puzzle that needs the
//! operator, numbered in one order for all nodes.
//!
//! It holds no names. Those are looked up by each reading, so a deleted player's is left nowhere.

mod views;

use decant_game::Time;
use decant_game::challenge::ChallengeKey;
use decant_game::room::Room;
use decant_protocol::{
    ChallengeId, ErrorCode, EventId, EventRound, GameKind, GroupId, PlayerId, PuzzleId, RaceId,
    RoomCode, RoomKind, Standing,
};
use decant_store::{Entry, Window, value};
use serde::{Deserialize, Serialize};

pub use self::views::{
    ChallengeResult, EventResult, Finished, PuzzleNews, RaceResult, WithSub, race_result, view,
};
use crate::context::Progress;
use crate::error::{Error, Result};

/// Its name in the store.
pub const INDEX: &str = "feed";
const VERSION: u32 = 1;
const RACE: &str = "race.finished";
/// The most that one call to the store reads.
const PAGE: usize = 200;

/// Something that has finished, and when.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub at: Time,
    pub topic: Topic,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Race(Box<Race>),
    /// With the webhook that its organiser chose.
    Event(EventId, Option<String>),
    Challenge(ChallengeKey),
    /// A puzzle that waits for approval, with when it was last ruled on.
    Submitted(PuzzleId, Time),
    Report(PuzzleId, PlayerId),
}

/// All that is kept of a race here. Its replay may be deleted sooner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    race: RaceId,
    pub kind: RoomKind,
    #[serde(default, skip_serializing_if = "GameKind::is_tubes")]
    game: GameKind,
    code: Option<RoomCode>,
    event: Option<EventRound>,
    group: Option<GroupId>,
    history: Option<RaceId>,
    challenge: Option<ChallengeId>,
    level: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle_id: Option<PuzzleId>,
    standings: Vec<Standing>,
}

/// An item in its place.
#[derive(Clone, Debug)]
pub struct Numbered {
    /// From 1, with no gaps.
    pub number: u64,
    pub item: Item,
}

impl Item {
    /// `None` before the race has ended.
    pub(crate) fn of(room: &Room) -> Option<Self> {
        let (lobby, (started_at, ms)) = (room.lobby(), room.span()?);
        let race = Race {
            race: lobby.race.clone(),
            kind: lobby.mode.kind(),
            game: lobby.game(),
            code: lobby.code.clone(),
            event: lobby.mode.heat().map(|heat| heat.of.clone()),
            group: lobby.group.clone(),
            history: lobby.history().cloned(),
            challenge: lobby.mode.challenge().map(|challenge| challenge.id.clone()),
            level: lobby.mode.level(),
            puzzle_id: lobby.setup.puzzle_id.clone(),
            standings: room.standings(),
        };
        Some(Self { at: started_at.plus(ms), topic: Topic::Race(Box::new(race)) })
    }
}

impl Topic {
    /// The `type` of a webhook's message.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Race(_) => RACE,
            Self::Event(..) => "event.finished",
            Self::Challenge(_) => "challenge.finished",
            Self::Submitted(..) => "puzzle.submitted",
            Self::Report(..) => "puzzle.reported",
        }
    }

    /// The id of the race, event or challenge, or one that starts with the puzzle's.
    pub fn id(&self) -> String {
        match self {
            Self::Race(race) => race.race.to_string(),
            Self::Event(id, _) => id.to_string(),
            Self::Challenge(key) => key.to_string(),
            Self::Submitted(id, since) => format!("{id}/{}", since.0),
            Self::Report(id, player) => format!("{id}/{player}"),
        }
    }

    fn member(&self) -> String {
        format!("{}/{}", self.name(), self.id())
    }
}

impl Numbered {
    /// It names the item too, so that a cursor from a store that has since been replaced is refused.
    pub fn cursor(&self) -> String {
        format!("{}-{}", self.number, self.item.topic.id())
    }

    fn decode(entry: &Entry) -> Result<Self> {
        let item = value::decode(VERSION, &entry.payload);
        let item = item.map_err(|cause| Error::unreadable("an item of the feed", &cause))?;
        Ok(Self { number: entry.number(), item })
    }
}

/// Adding it again changes nothing.
pub async fn add(cx: &Progress, item: &Item) -> Result<()> {
    let payload = value::encode(VERSION, item);
    Ok(cx.records.store.index_append(INDEX, &item.topic.member(), &payload).await?)
}

pub(crate) async fn has(cx: &Progress, topic: &Topic) -> Result<bool> {
    Ok(cx.records.store.index_get(INDEX, &topic.member()).await?.is_some())
}

pub(crate) async fn has_race(cx: &Progress, race: &RaceId) -> Result<bool> {
    Ok(cx.records.store.index_get(INDEX, &format!("{RACE}/{race}")).await?.is_some())
}

/// The number of the latest item, or 0.
pub async fn latest(cx: &Progress) -> Result<u64> {
    Ok(around(cx, u64::MAX, 1).await?.last().map_or(0, Entry::number))
}

/// Some items from this number on. None only at the end.
pub async fn from(cx: &Progress, number: u64, most: usize) -> Result<Vec<Numbered>> {
    let entries = around(cx, number, most.min(PAGE) as u32).await?;
    entries
        .iter()
        .filter(|entry| entry.number() >= number)
        .take(most)
        .map(Numbered::decode)
        .collect()
}

/// Consecutive entries that span a number, or else are at the end that is nearest to it. A number
/// only suggests a rank: the oldest may go meanwhile, and a running server's backup can have gaps.
async fn around(cx: &Progress, number: u64, reach: u32) -> Result<Vec<Entry>> {
    let store = &cx.records.store;
    let Window { entries, totals } = store.index_range(INDEX, 0, 1).await?;
    let Some(oldest) = entries.first() else { return Ok(vec![]) };
    let mut rank = number.saturating_sub(oldest.entry.number()).min(totals.len - 1);
    loop {
        let Window { entries, totals } = store.index_range(INDEX, rank, reach.max(1) + 1).await?;
        let end = totals.len.saturating_sub(1);
        rank = match entries.first().zip(entries.last()) {
            None if rank == 0 => return Ok(vec![]),
            None => end,
            Some((first, _)) if rank > 0 && first.entry.number() > number => {
                rank.saturating_sub(first.entry.number() - number)
            }
            Some((_, last)) if last.rank < end && last.entry.number() < number => last.rank,
            Some(_) => return Ok(entries.into_iter().map(|ranked| ranked.entry).collect()),
        };
    }
}

/// Up to this many races that came after a cursor, or else from the oldest that is kept.
pub async fn races_after(
    cx: &Progress,
    cursor: Option<&str>,
    most: usize,
) -> Result<Vec<Numbered>> {
    let (mut races, mut next) = (Vec::new(), None);
    if let Some(cursor) = cursor {
        let number = cursor.split_once('-').and_then(|(number, _)| number.parse::<u64>().ok());
        let why = "`after` is no cursor of the feed";
        let number = number.ok_or_else(|| Error::refused(ErrorCode::BadMessage, why))?;
        match from(cx, number, 1).await?.pop() {
            Some(found) if found.number != number || found.cursor() == cursor => {}
            _ => {
                return Err(expired("that cursor is from another store, or from after its backup"));
            }
        }
        next = Some(number.saturating_add(1));
    }
    while races.len() < most {
        let page = from(cx, next.unwrap_or(0), most - races.len()).await?;
        let Some((first, last)) = page.first().zip(page.last()) else { break };
        if next.replace(last.number + 1).is_some_and(|next| next != first.number)
            && from(cx, 0, 1).await?.first().is_some_and(|oldest| oldest.number >= first.number)
        {
            return Err(expired("results after that cursor are older than retention.results"));
        }
        races.extend(page.into_iter().filter(|found| matches!(found.item.topic, Topic::Race(_))));
    }
    Ok(races)
}

/// Removes the oldest items for as long as they are due. The latest stays, for the numbers to go on from.
pub(crate) async fn trim(cx: &Progress, is_due: impl Fn(Time) -> bool) -> Result<()> {
    loop {
        let mut page = from(cx, 0, PAGE).await?;
        page.pop();
        // One from a clock that was far ahead goes with those around it.
        let now = cx.clock.now();
        let passed = page.iter().take_while(|found| is_due(found.item.at) || found.item.at > now);
        let passed: Vec<_> = passed.collect();
        let Some(last) = passed.iter().rposition(|found| is_due(found.item.at)) else {
            return Ok(());
        };
        // One at a time, so that the numbers never have a gap.
        for found in &passed[..=last] {
            cx.records.store.index_remove(INDEX, &found.item.topic.member()).await?;
        }
    }
}

fn expired(why: &str) -> Error {
    Error::refused(ErrorCode::CursorExpired, format!("{why}: start again without `after`"))
}
