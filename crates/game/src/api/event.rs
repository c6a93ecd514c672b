//! Making, running and reading events.

use decant_engine::{Difficulty, Variation};
use decant_protocol::{
    EventId, EventPhase, EventStage, EventStanding, GameKind, GroupId, Player, PlayerId,
    PuzzleData, PuzzleId, RaceId, RoomCode, RoomSettings, Settings,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// An event to make.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct NewEvent {
    /// One line, of up to 60 characters.
    pub name: String,
    /// 1 to 10, run in this order.
    pub stages: Vec<EventStage>,
    #[serde(default)]
    pub settings: EventSettings,
    /// The pause between rounds, up to an hour. 10 seconds if left out.
    #[schemars(range(max = 3_600_000))]
    pub break_ms: Option<u64>,
    /// When it starts by itself, in milliseconds since 1970. Without it an organiser starts it.
    #[schemars(range(max = u64::MAX))]
    pub starts_at_ms: Option<u64>,
    /// Whether it is held again a week after `starts_at_ms`, under the same code, and so on.
    #[serde(default)]
    pub weekly: bool,
    /// Whether newcomers may enter after the start. They may if it is left out.
    pub late_entry: Option<bool>,
    /// The most entrants. The server's limit if left out.
    #[schemars(range(min = 2, max = 20_000))]
    pub max_entrants: Option<u32>,
    /// Where its final standings are posted: a name from `GET /webhooks`.
    pub webhook: Option<String>,
}

/// A place that the operator lets organisers post standings to.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct WebhookChoice {
    pub name: String,
}

/// A room's settings, for every race of an event.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct EventSettings {
    /// The size of a series's heats, 2 to 50. 4 if left out.
    #[schemars(range(min = 2, max = 50))]
    pub players: Option<u32>,
    /// For the stages that name none. A puzzle says its own.
    pub game: GameKind,
    pub difficulty: Option<Difficulty>,
    /// For the stages of tubes.
    pub variation: Option<Variation>,
    /// One puzzle for every round.
    pub puzzle: Option<Box<PuzzleData>>,
    /// Up to 20 puzzles, in any form that `decant solve` reads. A stage's rounds take those of its
    /// game in turn.
    pub puzzle_text: Option<String>,
    pub top_first: bool,
    /// One puzzle of the library for every round.
    pub puzzle_id: Option<PuzzleId>,
    /// The group whose event it is, from its owner or a moderator.
    pub group: Option<GroupId>,
}

impl From<EventSettings> for Settings {
    fn from(given: EventSettings) -> Self {
        Self::builder()
            .players(given.players.unwrap_or(4))
            .game(given.game)
            .maybe_difficulty(given.difficulty)
            .maybe_variation(given.variation)
            .maybe_puzzle(given.puzzle)
            .maybe_puzzle_text(given.puzzle_text)
            .maybe_puzzle_id(given.puzzle_id)
            .top_first(given.top_first)
            .maybe_group(given.group)
            .build()
    }
}

/// What a list shows of an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct EventHeading {
    pub id: EventId,
    /// Lets entrants in.
    pub code: RoomCode,
    pub name: String,
    pub phase: EventPhase,
    pub group: Option<GroupId>,
    /// Who made it, or for a weekly one, who made the first.
    pub creator: PlayerId,
    /// In milliseconds since 1970.
    pub created_ms: u64,
    /// When it started, or is set to.
    pub starts_at_ms: Option<u64>,
    pub weekly: bool,
    /// Whether it finished without having started.
    pub cancelled: bool,
}

/// An event, with its table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct EventView {
    #[serde(flatten)]
    pub heading: EventHeading,
    pub stages: Vec<EventStage>,
    /// Those of its first stage.
    pub settings: RoomSettings,
    pub break_ms: u64,
    pub organisers: Vec<Player>,
    pub paused: bool,
    pub entry_open: bool,
    /// Once a weekly event has finished, next week's.
    pub next_event: Option<EventId>,
    /// How many are in the standings.
    pub entrants: u32,
    pub standings: Vec<EventStanding>,
    /// As `after`, it gives the following standings. Null on the last page.
    pub next: Option<u32>,
    /// The races of those on this page, in order of starting. Those that are void are left out.
    pub races: Vec<EventRace>,
    /// One for each knock-out that has begun.
    pub brackets: Vec<BracketView>,
    /// Those whom an organiser removed.
    pub removed: Vec<Player>,
}

/// One race of an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct EventRace {
    /// Its id, and so its replay's.
    pub race: RaceId,
    pub stage: u32,
    pub round: u32,
    pub players: Vec<PlayerId>,
    pub finished: bool,
}

/// A knock-out, as far as it has got.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct BracketView {
    pub stage: u32,
    /// Each round's pairs. The winners of two neighbours meet in the next.
    pub rounds: Vec<Vec<PairView>>,
}

/// Two who meet in a knock-out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PairView {
    /// Null for a bye.
    pub sides: [Option<SideView>; 2],
    pub decided: bool,
    /// Null until it is decided, and then if neither came.
    pub winner: Option<PlayerId>,
}

/// One of a pair.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SideView {
    pub id: PlayerId,
    /// From 1.
    pub seed: u32,
    /// The races of this pair that they have won.
    pub wins: u32,
}

/// A round of an event.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct WhichRound {
    #[schemars(range(max = u32::MAX))]
    pub stage: u32,
    #[schemars(range(max = u32::MAX))]
    pub round: u32,
}

/// An entrant's name in one event.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct EntrantName {
    /// Null for their own again.
    pub name: Option<String>,
}

/// Someone to name as an organiser.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct NewOrganiser {
    pub id: PlayerId,
}
