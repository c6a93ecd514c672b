//! From the settings that a host or an organiser sends to what their races are dealt from.

use std::sync::Arc;

use decant_engine::Variation;
use decant_game::api::{EventSettings, NewEvent, PuzzleDraft};
use decant_game::events::{Defaults, Plan};
use decant_game::games::{Puzzle, Recipe};
use decant_game::name;
use decant_game::room::{Setup, Source};
use decant_progress::solvers::Lane;
use decant_progress::{Error, Progress, Result, events, library, own_puzzles};
use decant_protocol::{ErrorCode, EventId, PlayerId, Refusal, Settings};
use decant_reader::Options;

use crate::guard::full;
use crate::node::Node;
use crate::refusals::quoting;

const MOST_PUZZLES: usize = 20;

pub(crate) fn brings_puzzle(settings: &Settings) -> bool {
    settings.puzzle.is_some() || settings.puzzle_text.is_some()
}

pub async fn for_room(cx: &Progress, settings: &Settings) -> Result<Setup> {
    let setup = for_change(cx, settings).await?;
    setup.require_fit_for(settings.group.as_ref())?;
    Ok(setup)
}

/// For a room that exists, and knows whose group it is.
pub(crate) async fn for_change(cx: &Progress, settings: &Settings) -> Result<Setup> {
    Ok(up_to(1, cx, settings, || Ok(())).await?.swap_remove(0))
}

/// Reads one puzzle as a host's is read, in the editors' lane.
pub async fn read_draft(cx: &Progress, draft: PuzzleDraft) -> Result<Puzzle> {
    let read = move || {
        let PuzzleDraft { puzzle, text, top_first } = draft;
        let unclear = || Refusal::new(ErrorCode::BadMessage, "give one of `puzzle` and `text`");
        if puzzle.is_some() == text.is_some() {
            return Err(unclear());
        }
        let data = puzzle.map(|json| decant_protocol::decode(&json.to_string())).transpose();
        let data = data.map_err(|why| quoting(ErrorCode::InvalidPuzzle, &why))?;
        let settings = Settings::builder().players(1).maybe_puzzle(data).maybe_puzzle_text(text);
        own_puzzles(&settings.top_first(top_first).build(), 1)?.pop().ok_or_else(unclear)
    };
    Ok(cx.solvers.run_soon(Lane::Edit, read).await??)
}

/// An event as it is wished for, but for its puzzles.
pub fn plan(node: &Node, wish: &NewEvent, creator: PlayerId) -> Result<Plan, Refusal> {
    if wish.webhook.as_ref().is_some_and(|chosen| webhook_choices(node).all(|name| name != *chosen))
    {
        return Err(Refusal::new(
            ErrorCode::InvalidSettings,
            "`webhook` is none that `GET /webhooks` lists",
        ));
    }
    let (cx, config) = (&node.progress, &node.config);
    let name = name::choose_title(&wish.name, &config.access.refused_names)?;
    let defaults =
        Defaults { limit: *config.race.time_limit, max_entrants: config.limits.event_entrants };
    let plan = cx.random(|entropy| Plan::new(wish, creator, defaults, cx.clock.now(), entropy))?;
    Ok(Plan { name, ..plan })
}

/// Gives a plan its puzzles and its code, and makes its event.
pub async fn hold(
    node: &Arc<Node>,
    plan: Plan,
    settings: EventSettings,
    allow: impl Fn() -> Result<(), Refusal>,
) -> Result<EventId> {
    if node.event_count() >= node.config.limits.events {
        return Err(full("events", node.config.limits.events).into());
    }
    let setups = up_to(MOST_PUZZLES, &node.progress, &settings.into(), allow).await?;
    setups.iter().try_for_each(|setup| setup.require_fit_for(plan.group.as_ref()))?;
    let mut plan = plan.playing(setups)?;
    events::reserve_code(&node.progress, &mut plan).await?;
    let id = plan.id.clone();
    node.create_event(plan).await.map(|()| id)
}

/// The names of the webhooks that an organiser may pick.
pub fn webhook_choices(node: &Node) -> impl Iterator<Item = String> {
    node.config.webhooks.iter().filter(|webhook| webhook.for_organisers).map(|webhook| webhook.id())
}

/// One for each puzzle that the settings bring, or one that is dealt afresh. Each puzzle must be
/// allowed before it is solved.
async fn up_to(
    most: usize,
    cx: &Progress,
    settings: &Settings,
    allow: impl Fn() -> Result<(), Refusal>,
) -> Result<Vec<Setup>> {
    let Settings { players, game, difficulty, variation, .. } = *settings;
    let (difficulty, variation) = (difficulty.unwrap_or_default(), variation.unwrap_or_default());
    let fresh = Source::Fresh(Recipe { game, difficulty, variation });
    // Checked first, so that a slip here costs no solving.
    let fresh = Setup::shared(players, fresh)?;
    if let Some(id) = &settings.puzzle_id {
        if brings_puzzle(settings) || variation != Variation::Classic {
            let why = "give `puzzle_id` with no other puzzle and no variation";
            return Err(Error::refused(ErrorCode::InvalidSettings, why));
        }
        let puzzle = library::raceable(cx, id).await?;
        let setup = Setup::shared(players, Source::Fixed(Box::new(puzzle.dealt)))?;
        return Ok(vec![setup.of_library(puzzle.id, puzzle.audience.group().cloned())]);
    }
    if !brings_puzzle(settings) {
        return Ok(vec![fresh]);
    }
    // Reading a puzzle runs its match expression, which is too slow for a thread that serves sockets.
    let wish = settings.clone();
    let puzzles = cx.solvers.run(Lane::Check, move || own_puzzles(&wish, most)).await??;
    let (are_several, mut setups) = (puzzles.len() > 1, Vec::new());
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
    Ok(setups)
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
        (Some(data), None) => Ok(vec![Puzzle::from_data(data).map_err(|error| invalid(&error))?]),
        (None, Some(text)) => {
            let options = Options { top_first: settings.top_first, capacity: None };
            let all = decant_reader::read_any(text.as_bytes(), options)
                .map_err(|error| invalid(&error.without_flags()))?;
            match (all.len(), most) {
                (count, _) if (1..=most).contains(&count) => {
                    Ok(all.into_iter().map(|level| level.entry.into()).collect())
                }
                (count, 1) => Err(invalid(&format_args!("that is {count} puzzles: give one"))),
                (count, _) => {
                    Err(invalid(&format_args!("that is {count} puzzles: give 1 to {most}")))
                }
            }
        }
    }
}
