//! Publishing, finding and playing players' own puzzles.

use decant_engine::{Category, Difficulty};
use decant_protocol::{
    ChallengeId, GameKind, GroupId, LineMove, PlayerId, PuzzleData, PuzzleId, RaceId,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::BestRun;

/// What the library is like on this server.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Library {
    pub publishing: Publishing,
    /// This week's, if there is one.
    pub featured: Option<PuzzleEntry>,
}

/// Whether players may publish.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Publishing {
    #[default]
    Open,
    /// Each puzzle waits for the operator.
    Approval,
    Closed,
}

/// A published puzzle. It never has a solution.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PuzzleEntry {
    pub id: PuzzleId,
    pub title: String,
    pub game: GameKind,
    pub par: u32,
    pub creator: Creator,
    /// The players who have played it, other than its creator.
    pub plays: u64,
    /// Those of them who have solved it.
    pub solvers: u64,
    pub up: u64,
    pub down: u64,
    /// The solver's estimate until ten have played it, and then by how many of them solved it.
    pub difficulty: Difficulty,
    /// It follows from the rules.
    pub category: Option<Category>,
    /// As a racer sees it at the start.
    pub puzzle: PuzzleData,
    pub visibility: Visibility,
    pub group: Option<GroupId>,
    pub state: PuzzleState,
    /// The last week in which it was featured.
    pub featured: Option<ChallengeId>,
    /// In milliseconds since 1970.
    pub created_ms: u64,
    /// Null without a token.
    pub you: Option<YourPuzzle>,
}

/// Who made a puzzle.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Creator {
    pub id: PlayerId,
    pub name: String,
}

/// Who can find a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    Public,
    /// It is in no list, and whoever has its id can play it.
    Unlisted,
    /// Only the members of its group.
    Group,
}

/// Only its creator and the operator see a puzzle that isn't `published`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleState {
    Published,
    /// It waits for the operator's approval.
    Pending,
    Hidden,
    /// It is to be a daily, and comes back when that has closed.
    Scheduled,
}

/// What the caller has done with a puzzle.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct YourPuzzle {
    pub author: bool,
    pub played: bool,
    pub solved: bool,
    pub gave_up_ranking: bool,
    /// True is up.
    pub vote: Option<bool>,
    pub reported: bool,
    /// Their run on its leaderboard.
    pub best: Option<BestRun>,
}

/// An order of puzzles. In each, the newer of two equals comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Sort {
    #[default]
    New,
    /// By plays.
    Popular,
    /// By (up + 2) / (votes + 3).
    Top,
    /// Only those that are well liked and little played.
    Gems,
}

/// Which puzzles, in what order.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PuzzleFilter {
    pub sort: Sort,
    pub game: Option<GameKind>,
    pub category: Option<Category>,
    pub difficulty: Option<Difficulty>,
    /// A player's id.
    pub creator: Option<PlayerId>,
    /// Part of a title or of a creator's name, in any letter case.
    #[schemars(length(max = 200))]
    pub search: Option<String>,
}

/// Which page of one of the library's lists.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct LibraryPaging {
    /// At most this many items: 50 by default, and never over 100.
    #[schemars(range(max = u64::MAX))]
    pub limit: Option<u64>,
    /// The `next` of the page before.
    pub after: Option<String>,
}

impl LibraryPaging {
    pub fn limit(&self) -> usize {
        self.limit.unwrap_or(50).clamp(1, 100) as usize
    }
}

/// A page of one of the library's lists.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "{T}List")]
pub struct LibraryPage<T> {
    pub items: Vec<T>,
    /// As `after`, it gives the following page. Null on the last.
    pub next: Option<String>,
}

/// A puzzle to publish.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct NewPuzzle {
    /// One line, of up to 60 characters.
    pub title: String,
    // These two are read later, so that a fault in either is `invalid_puzzle`.
    #[schemars(with = "PuzzleData")]
    pub puzzle: Value,
    /// The author's own solution, which need not be a shortest one.
    #[schemars(with = "Vec<LineMove>")]
    pub moves: Value,
    /// `public` if left out, or with `group`, `group`.
    pub visibility: Option<Visibility>,
    /// One that the author is in.
    pub group: Option<GroupId>,
}

/// Changes to one's own puzzle. What is left out stays as it is.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct PuzzleChange {
    pub title: Option<String>,
    pub visibility: Option<Visibility>,
    pub group: Option<GroupId>,
}

/// A puzzle that is being made: give `puzzle` or `text`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PuzzleDraft {
    #[schemars(with = "Option<PuzzleData>")]
    pub puzzle: Option<Value>,
    /// One puzzle, in any form that `decant solve` reads.
    pub text: Option<String>,
    /// Whether each tube of `text` is written from its top down.
    pub top_first: bool,
}

/// What a short search makes of a draft.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct PuzzleCheck {
    /// As it was read. Null if it is malformed.
    pub puzzle: Option<PuzzleData>,
    /// Null if it wasn't searched.
    pub verdict: Option<Verdict>,
    pub par: Option<u32>,
    pub difficulty: Option<Difficulty>,
    pub category: Option<Category>,
    /// Why it can't be published.
    pub fault: Option<PuzzleFault>,
    /// The puzzle that it repeats, if the caller may be shown that.
    pub duplicate_of: Option<PuzzleId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Solvable,
    Unsolvable,
    /// The search ended with no answer. Publishing searches further.
    Limit,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PuzzleFault {
    pub code: FaultCode,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FaultCode {
    Malformed,
    AlreadySolved,
    Unsolvable,
    OpenChallenge,
    Duplicate,
}

impl PuzzleCheck {
    #[must_use]
    pub fn faulted(self, code: FaultCode, message: impl ToString) -> Self {
        Self { fault: Some(PuzzleFault { code, message: message.to_string() }), ..self }
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Vote {
    pub up: bool,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct NewReport {
    /// Up to 500 characters.
    #[schemars(length(min = 1))]
    pub reason: String,
}

/// What a player told the operator of a puzzle.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PuzzleReport {
    pub player: Creator,
    pub reason: String,
    /// In milliseconds since 1970.
    pub at_ms: u64,
    /// Whether the operator has yet to deal with it.
    pub open: bool,
}

/// Part of a puzzle's leaderboard: by time, then moves, then who was earlier.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PuzzleLeaderboard {
    pub items: Vec<PuzzleRank>,
    /// As `after`, it gives the following page. Null on the last.
    pub next: Option<String>,
    pub total: u64,
    /// The caller's own row, if they have one.
    pub you: Option<PuzzleRank>,
}

/// One player's fastest run.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PuzzleRank {
    pub rank: u64,
    pub id: PlayerId,
    pub name: String,
    pub time_ms: u64,
    pub moves: u32,
    pub stars: u8,
    pub replay: RaceId,
}

/// A row of the board of creators.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CreatorRank {
    pub rank: u64,
    pub id: PlayerId,
    pub name: String,
    #[serde(flatten)]
    pub totals: CreatorTotals,
}

/// Sums over a creator's public puzzles. The board goes by them in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
pub struct CreatorTotals {
    pub plays: u64,
    pub up: u64,
    pub solvers: u64,
    pub puzzles: u64,
}

/// What a player's puzzles have earned them.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CreatorEarnings {
    pub coins: u64,
    pub coins_today: u32,
    pub daily_cap: u32,
    /// For each other player's first solve of each puzzle.
    pub coins_per_solve: u32,
}

/// A player's part in one puzzle, in their export.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ExportedPuzzle {
    pub id: PuzzleId,
    #[serde(flatten)]
    pub you: YourPuzzle,
    /// The reason that they gave in a report.
    pub report: Option<String>,
    /// For one of their own, with every hidden colour.
    pub entry: Option<PuzzleEntry>,
}
