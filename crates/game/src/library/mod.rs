//! The puzzles that players publish: who may see one, how it ranks, and what a solve does.

mod catalogue;
mod play;
mod suffixes;
mod tally;

use decant_engine::{Category, Difficulty};
use decant_protocol::{ChallengeId, ErrorCode, GroupId, PlayerId, PuzzleId, Refusal};
use serde::{Deserialize, Serialize};

pub use self::catalogue::{Catalogue, Listing, Position, Query, Row, Shelf};
pub use self::play::{LibraryRun, Play, Report};
pub use self::tally::Tally;
use crate::Time;
use crate::api::{Creator, PuzzleEntry, PuzzleState, Visibility};
use crate::challenge::ChallengeKey;
use crate::games::Deal;

/// A published puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LibraryPuzzle {
    pub id: PuzzleId,
    pub title: String,
    pub creator: PlayerId,
    pub created: Time,
    pub dealt: Deal,
    /// What it shares with its duplicates.
    pub fingerprint: String,
    /// How hard the solver finds it.
    pub estimate: Difficulty,
    pub audience: Audience,
    #[serde(default)]
    pub status: Status,
    #[serde(default)]
    pub tally: Tally,
}

/// Whom a puzzle is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    Public,
    /// Whoever has its link.
    Unlisted,
    Group(GroupId),
}

/// What has become of a puzzle. Each part is set and lifted by itself, so that lifting a ban, say,
/// doesn't bring back what the operator hid.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Status {
    /// Whether it is known to be no duplicate. Until then it doesn't exist for anyone.
    pub unique: bool,
    pub pending: bool,
    pub hidden: bool,
    pub hidden_reason: Option<String>,
    pub creator_banned: bool,
    /// The latest daily that it is scheduled as.
    pub daily: Option<ChallengeKey>,
    /// The last week in which it was featured.
    pub featured: Option<ChallengeId>,
    /// The reports up to this time have been dealt with.
    pub reviewed: Time,
}

pub fn not_found() -> Refusal {
    Refusal::new(ErrorCode::PuzzleNotFound, "there is no such puzzle, or it has been taken down")
}

impl Audience {
    /// From a request's two fields. `None` if it gives neither.
    pub fn of(
        visibility: Option<Visibility>,
        group: Option<GroupId>,
    ) -> Result<Option<Self>, Refusal> {
        match (visibility, group) {
            (None, None) => Ok(None),
            (Some(Visibility::Public), None) => Ok(Some(Self::Public)),
            (Some(Visibility::Unlisted), None) => Ok(Some(Self::Unlisted)),
            (None | Some(Visibility::Group), Some(group)) => Ok(Some(Self::Group(group))),
            _ => Err(Refusal::new(
                ErrorCode::BadMessage,
                "give `group` with the visibility \"group\", and with no other",
            )),
        }
    }

    pub fn group(&self) -> Option<&GroupId> {
        if let Self::Group(id) = self { Some(id) } else { None }
    }
}

impl LibraryPuzzle {
    /// `is_open` says whether a daily has yet to close.
    pub fn state(&self, is_open: impl Fn(ChallengeKey) -> bool) -> PuzzleState {
        match &self.status {
            status if status.hidden || status.creator_banned => PuzzleState::Hidden,
            status if status.daily.is_some_and(is_open) => PuzzleState::Scheduled,
            status if status.pending => PuzzleState::Pending,
            _ => PuzzleState::Published,
        }
    }

    /// Whether a viewer may know of it, if they are in its group.
    pub fn is_shown(&self, state: PuzzleState, viewer: Option<&PlayerId>) -> bool {
        state == PuzzleState::Published || viewer == Some(&self.creator)
    }

    /// The same for playing it alone. Its creator may try one that waits for approval.
    pub fn is_playable(&self, state: PuzzleState, player: &PlayerId) -> bool {
        state == PuzzleState::Published || state == PuzzleState::Pending && *player == self.creator
    }

    pub fn category(&self) -> Option<Category> {
        self.dealt.category()
    }

    /// What lists need of it. `None` while it may be a duplicate.
    pub fn row(&self) -> Option<Row> {
        let listing = match (self.state(|_| false), &self.audience) {
            (PuzzleState::Hidden, _) => Listing::Hidden,
            (PuzzleState::Pending, _) => Listing::Pending,
            (_, audience) => Listing::For(audience.clone()),
        };
        self.status.unique.then(|| Row {
            title: self.title.clone(),
            creator: self.creator.clone(),
            created: self.created,
            game: self.dealt.game(),
            category: self.category(),
            difficulty: self.tally.difficulty(self.estimate),
            listing,
            daily: self.status.daily,
            tally: self.tally,
        })
    }

    /// As a player may see it: with no solution, and nothing that its rules hide.
    pub fn entry(&self, state: PuzzleState, creator: String, play: Option<&Play>) -> PuzzleEntry {
        let Tally { plays, solvers, up, down, .. } = self.tally;
        PuzzleEntry {
            id: self.id.clone(),
            title: self.title.clone(),
            game: self.dealt.game(),
            par: self.dealt.par(),
            creator: Creator { id: self.creator.clone(), name: creator },
            plays,
            solvers,
            up,
            down,
            difficulty: self.tally.difficulty(self.estimate),
            category: self.category(),
            puzzle: self.dealt.shown(),
            visibility: match self.audience {
                Audience::Public => Visibility::Public,
                Audience::Unlisted => Visibility::Unlisted,
                Audience::Group(_) => Visibility::Group,
            },
            group: self.audience.group().cloned(),
            state,
            featured: self.status.featured.clone(),
            created_ms: self.created.0,
            you: play.map(Play::view),
        }
    }
}
