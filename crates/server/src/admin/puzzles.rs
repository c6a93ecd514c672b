//! Looking after the library.

use std::sync::Arc;

use decant_game::api::{LibraryPage, LibraryPaging, PuzzleEntry, PuzzleFilter, PuzzleReport};
use decant_game::library::{LibraryPuzzle, Shelf};
use decant_node::Node;
use decant_progress::library::moderation::{self, Ruling};
use decant_progress::library::{self, featured, lists};
use decant_progress::{Progress, Result};
use decant_protocol::{ChallengeId, PuzzleId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::cluster::one_line;

/// A puzzle as the operator sees it, with every hidden colour.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct ManagedPuzzle {
    #[serde(flatten)]
    pub entry: PuzzleEntry,
    /// Those that are yet to be dealt with.
    pub reports: u64,
    pub hidden_reason: Option<String>,
    /// The latest daily that it is scheduled as.
    pub daily: Option<ChallengeId>,
}

/// Which puzzles.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct WhichState {
    /// All of them if left out.
    pub state: Option<Attention>,
}

/// Why a puzzle may need the operator.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Attention {
    Reported,
    Pending,
    Hidden,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct WhichPuzzle {
    /// Its id or its link.
    pub puzzle: String,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct HidePuzzle {
    /// Its id or its link.
    pub puzzle: String,
    /// Its creator is told this.
    pub reason: Option<String>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FeaturePuzzle {
    /// Null for none in that week.
    pub puzzle: Option<String>,
    /// Such as `2027-W02`. This week if left out.
    pub week: Option<String>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct FeaturedWeek {
    pub week: ChallengeId,
    pub puzzle: Option<PuzzleId>,
}

/// An id as someone copied it, or a link that ends with it.
pub(super) fn stored_id(typed: &str) -> PuzzleId {
    let last = typed.trim().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    last.to_lowercase().as_str().into()
}

pub async fn list(
    cx: &Progress,
    which: WhichState,
    filter: PuzzleFilter,
    paging: LibraryPaging,
) -> Result<LibraryPage<ManagedPuzzle>> {
    let shelf = match which.state {
        None => Shelf::All,
        Some(Attention::Reported) => Shelf::Reported,
        Some(Attention::Pending) => Shelf::Pending,
        Some(Attention::Hidden) => Shelf::Hidden,
    };
    let LibraryPage { items, next } = lists::puzzles(cx, shelf, filter, &paging).await?;
    Ok(LibraryPage { items: views(cx, items).await?, next })
}

pub async fn read(cx: &Progress, typed: &str) -> Result<ManagedPuzzle> {
    view(cx, library::get(cx, &stored_id(typed)).await?).await
}

pub async fn reports(
    cx: &Progress,
    typed: &str,
    paging: LibraryPaging,
) -> Result<LibraryPage<PuzzleReport>> {
    moderation::reports(cx, &stored_id(typed), &paging).await
}

pub async fn hide(node: Arc<Node>, wish: HidePuzzle) -> Result<ManagedPuzzle> {
    let reason = wish.reason.map(|reason| one_line("a reason", &reason)).transpose()?;
    rule(node, WhichPuzzle { puzzle: wish.puzzle }, Ruling::Hide(reason)).await
}

pub async fn rule(node: Arc<Node>, which: WhichPuzzle, ruling: Ruling) -> Result<ManagedPuzzle> {
    let cx = &node.progress;
    view(cx, moderation::rule(cx, &stored_id(&which.puzzle), ruling).await?).await
}

pub async fn feature(node: Arc<Node>, wish: FeaturePuzzle) -> Result<FeaturedWeek> {
    let puzzle = wish.puzzle.as_deref().map(stored_id);
    let week = featured::choose(&node.progress, puzzle.clone(), wish.week.as_deref()).await?;
    Ok(FeaturedWeek { week: week.id(), puzzle })
}

async fn view(cx: &Progress, puzzle: LibraryPuzzle) -> Result<ManagedPuzzle> {
    Ok(views(cx, vec![puzzle]).await?.swap_remove(0))
}

async fn views(cx: &Progress, puzzles: Vec<LibraryPuzzle>) -> Result<Vec<ManagedPuzzle>> {
    let entries = library::entries(cx, &puzzles, None).await?;
    let view = |(entry, puzzle): (PuzzleEntry, LibraryPuzzle)| ManagedPuzzle {
        entry: PuzzleEntry { puzzle: puzzle.dealt.revealed(), ..entry },
        reports: puzzle.tally.reports,
        hidden_reason: puzzle.status.hidden_reason,
        daily: puzzle.status.daily.map(|daily| daily.id()),
    };
    Ok(entries.into_iter().zip(puzzles).map(view).collect())
}
