//! Choosing the puzzle of a date's daily.

use std::sync::Arc;

use decant_game::api::{LibraryPage, PuzzleDraft};
use decant_game::challenge::DealtChallenge;
use decant_game::name;
use decant_node::Node;
use decant_node::setups;
use decant_progress::{Error, Progress, Result, dailies, library, own_puzzles};
use decant_protocol::{ChallengeId, ErrorCode, GameKind, PuzzleData, PuzzleId};
use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::puzzles::stored_id;

/// A daily to schedule: give `puzzle_id`, `puzzle` or `text`.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct NewDaily {
    /// Such as `2027-01-05`, from tomorrow to a year ahead.
    pub date: String,
    /// One from the library, or its link.
    pub puzzle_id: Option<String>,
    #[serde(flatten)]
    pub draft: PuzzleDraft,
    /// If left out, the library's or else the category's.
    pub title: Option<String>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct WhichDaily {
    pub date: String,
    #[serde(default)]
    pub game: GameKind,
}

/// A daily that the operator has chosen.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct ScheduledDaily {
    pub date: String,
    pub id: ChallengeId,
    pub game: GameKind,
    pub title: String,
    pub par: u32,
    /// With every hidden colour.
    pub puzzle: PuzzleData,
    /// The same puzzle in the library, if it is there.
    pub puzzle_id: Option<PuzzleId>,
}

pub async fn list(cx: &Progress) -> Result<LibraryPage<ScheduledDaily>> {
    Ok(LibraryPage { items: dailies::list(cx).await?.into_iter().map(view).collect(), next: None })
}

pub async fn schedule(node: Arc<Node>, wish: NewDaily) -> Result<ScheduledDaily> {
    let (cx, date) = (&node.progress, date(&wish.date)?);
    let title = wish.title.map(|title| name::choose_title(&title, &[])).transpose()?;
    let dealt = match (wish.puzzle_id, wish.draft.puzzle.is_some() || wish.draft.text.is_some()) {
        (Some(id), false) => library::get(cx, &stored_id(&id)).await?.dealt,
        (None, true) => own_puzzles::deal(cx, setups::read_draft(cx, wish.draft).await?).await?,
        _ => {
            let why = "give one of `puzzle_id`, `puzzle` and `text`";
            return Err(Error::refused(ErrorCode::BadMessage, why));
        }
    };
    dailies::schedule(cx, date, dealt, title).await.map(view)
}

pub async fn unschedule(node: Arc<Node>, which: WhichDaily) -> Result<ScheduledDaily> {
    let key = dailies::key(&node.progress, which.game, date(&which.date)?)?;
    dailies::unschedule(&node.progress, key).await.map(view)
}

fn date(typed: &str) -> Result<Date> {
    let why = "write the date as year, month and day, like 2027-01-05";
    typed.trim().parse().map_err(|_| Error::refused(ErrorCode::BadMessage, why))
}

fn view(DealtChallenge { challenge, dealt, scheduled }: DealtChallenge) -> ScheduledDaily {
    ScheduledDaily {
        date: challenge.key.period.first_day.to_string(),
        id: challenge.key.id(),
        game: dealt.game(),
        title: challenge.title.clone(),
        par: dealt.par(),
        puzzle: dealt.revealed(),
        puzzle_id: scheduled.and_then(|scheduled| scheduled.puzzle),
    }
}
