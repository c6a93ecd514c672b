//! The feed: every race, event and challenge that has finished, and every puzzle that needs the
//! operator, numbered in one order for all nodes.
//!
//! It holds no names. Those are looked up by each reading, so a deleted player's is left nowhere.
//!
//! Its items are in one index of the store. With an archive, the older ones [move](moving) there.

mod adding;
pub mod moving;
mod reading;
pub mod retention;
mod views;

use std::time::Duration;

use decant_game::Time;
use decant_game::challenge::ChallengeKey;
use decant_game::room::Room;
use decant_protocol::{
    ChallengeId, EventId, EventRound, GameKind, GroupId, PlayerId, PuzzleId, RaceId, RoomCode,
    RoomKind, Standing,
};
use decant_store::{Entry, Store, value};
use serde::{Deserialize, Serialize};

pub use self::adding::{add, admit_late, forget_archive, look_at_start};
pub(crate) use self::adding::{has, has_race};
pub(crate) use self::reading::oldest_time;
pub use self::reading::{from, last_entry, latest, races_after};
pub use self::views::{
    ChallengeResult, EventResult, Finished, PuzzleNews, RaceResult, WithSub, race_result, view,
};
use crate::error::{Error, Result};

/// Its name in the store.
pub const INDEX: &str = "feed";
/// The index of the races that [can't be numbered yet](adding).
const LATE: &str = "feed/late";
/// The index of the few moved items that must be [known without the archive](Topic::noted_for), in
/// the order in which they can be forgotten.
const NOTES: &str = "feed/notes";
/// All its indexes, in the order in which an item passes through them.
pub const INDEXES: [&str; 3] = [LATE, INDEX, NOTES];
const VERSION: u32 = 1;
const RACE: &str = "race.finished";
/// The most that one call to the store reads.
const MOST_READ: usize = 200;
/// Above every number, and no longer than a key.
const END: u64 = 9_999_999_999_999_999;
/// A heat's event asks after it as soon as that has an owner.
const HEAT_NOTED: Duration = Duration::from_secs(24 * 3600);
/// More than clocks drift apart.
const MOST_SKEW: Duration = Duration::from_secs(60);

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    delayed_end: Option<Time>,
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
            delayed_end: room.delayed_end(),
        };
        Some(Self { at: started_at.plus(ms), topic: Topic::Race(Box::new(race)) })
    }

    /// When it was ready to be added. `at` leaves out a race's pauses, which may have lasted days.
    fn ready_at(&self) -> Time {
        match &self.topic {
            Topic::Race(race) => race.delayed_end.unwrap_or(self.at),
            _ => self.at,
        }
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

    /// How long the store must know of it after it has moved. Of an ordinary race it keeps nothing.
    fn noted_for(&self, retention: Duration) -> Option<Duration> {
        match self {
            Self::Race(race) => race.event.is_some().then_some(HEAT_NOTED),
            Self::Event(..) | Self::Challenge(_) | Self::Submitted(..) | Self::Report(..) => {
                Some(retention)
            }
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

/// Some of the entries that the store has, from a number on.
async fn stored(store: &dyn Store, number: u64, most: usize) -> Result<Vec<Entry>> {
    let keys = [number.min(END), END].map(Entry::key_of);
    let most = most.min(MOST_READ) as u32;
    Ok(store.index_between(INDEX, &keys[0][..]..&keys[1][..], 0, most).await?.entries)
}

async fn remove(store: &dyn Store, index: &str, entries: &[Entry]) -> Result<()> {
    for entries in entries.chunks(MOST_READ) {
        let members: Vec<_> = entries.iter().map(|entry| entry.member.as_str()).collect();
        store.index_remove_many(index, &members).await?;
    }
    Ok(())
}

/// Whether a time must have come from a clock that was wrong.
fn is_far_ahead(time: Time, now: Time) -> bool {
    time > now + MOST_SKEW
}
