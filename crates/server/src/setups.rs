//! From the settings that a host or an organiser sends to what their races are dealt from.

use decant_engine::{Difficulty, Variation};
use decant_game::games::Puzzle;
use decant_game::room::{Setup, Source};
use decant_progress::{Error, Progress, Result, own_puzzles};
use decant_protocol::{ErrorCode, Refusal, Settings};

use crate::puzzles::file::{self, Options};
use crate::refusals::quoting;

pub(crate) fn brings_puzzle(settings: &Settings) -> bool {
    settings.puzzle.is_some() || settings.puzzle_text.is_some()
}

pub(crate) async fn for_room(cx: &Progress, settings: &Settings) -> Result<Setup> {
    Ok(up_to(1, cx, settings, || Ok(())).await?.swap_remove(0))
}

/// One for each puzzle that the settings bring, or one that is dealt afresh. Each puzzle must be
/// allowed before it is solved.
pub(crate) async fn up_to(
    most: usize,
    cx: &Progress,
    settings: &Settings,
    allow: impl Fn() -> Result<(), Refusal>,
) -> Result<Vec<Setup>> {
    let Settings { players, difficulty, variation, .. } = *settings;
    let fresh =
        Source::Fresh(difficulty.unwrap_or(Difficulty::Easy), variation.unwrap_or_default());
    // Checked first, so that a slip here costs no solving.
    let fresh = Setup::shared(players, fresh)?;
    let (puzzles, mut setups) = (own_puzzles(settings, most)?, Vec::new());
    let are_several = puzzles.len() > 1;
    for (number, puzzle) in (1..).zip(puzzles) {
        allow()?;
        let dealt = own_puzzles::deal(cx, puzzle).await.map_err(|error| match error {
            Error::Refused(why) if are_several => {
                Error::refused(why.code, format!("puzzle {number}: {}", why.message))
            }
            other => other,
        })?;
        setups.push(Setup::shared(players, Source::Fixed(Box::new(dealt)))?);
    }
    Ok(if setups.is_empty() { vec![fresh] } else { setups })
}

fn own_puzzles(settings: &Settings, most: usize) -> Result<Vec<Puzzle>, Refusal> {
    let unclear = |why| Err(Refusal::new(ErrorCode::InvalidSettings, why));
    let invalid = |why: &dyn std::fmt::Display| quoting(ErrorCode::InvalidPuzzle, why);
    match (&settings.puzzle, &settings.puzzle_text) {
        (None, None) => Ok(vec![]),
        (Some(_), Some(_)) => unclear("give `puzzle` or `puzzle_text`, not both"),
        _ if settings.variation.is_some_and(|variation| variation != Variation::Classic) => {
            unclear("give a variation or a puzzle, not both: a puzzle carries its own rules")
        }
        (Some(data), None) => {
            Ok(vec![Puzzle::Tubes(data.to_puzzle().map_err(|error| invalid(&error))?)])
        }
        (None, Some(text)) => {
            let options = Options { top_first: settings.top_first, capacity: None };
            let all = file::read(text.as_bytes(), options)
                .map_err(|error| invalid(&error.without_flags()))?;
            match (all.len(), most) {
                (count, _) if (1..=most).contains(&count) => {
                    Ok(all.into_iter().map(|read| Puzzle::Tubes(read.puzzle)).collect())
                }
                (count, 1) => Err(invalid(&format_args!("that is {count} puzzles: give one"))),
                (count, _) => {
                    Err(invalid(&format_args!("that is {count} puzzles: give 1 to {most}")))
                }
            }
        }
    }
}
