//! What an organiser chooses when they make an event, and the bounds on that.

use std::time::Duration;

use decant_engine::Variation;
use decant_protocol::{
    ErrorCode, EventId, EventStage, Format, GroupId, PlayerId, PuzzleId, Refusal, RoomCode,
};
use jiff::ToSpan;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::api::NewEvent;
use crate::entropy::Entropy;
use crate::games::{GameKind, Recipe};
use crate::room::{Setup, Source};
use crate::{Time, millis};

const MOST_STAGES: usize = 10;
const MOST_RACES: u32 = 50;
const DEFAULT_BREAK_MS: u64 = 10_000;
const HOUR_MS: u64 = 3_600_000;
const DAY_MS: u64 = 24 * HOUR_MS;
const MOST_DAYS_AHEAD: u64 = 90;
/// A weekly event outlasts a school's summer holidays, and then stops if nobody comes.
const MOST_EMPTY_WEEKS: u32 = 10;

/// An event as it was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub id: EventId,
    pub code: RoomCode,
    pub name: String,
    pub creator: PlayerId,
    pub organisers: Vec<PlayerId>,
    pub created: Time,
    /// Each has its time limit, and its game unless that is tubes.
    pub stages: Vec<EventStage>,
    pub heat_size: usize,
    /// The rounds of each game take those of that game in turn.
    pub sources: Vec<Source>,
    /// What its one puzzle is in the library, if it is from there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle_id: Option<PuzzleId>,
    pub break_ms: u64,
    pub group: Option<GroupId>,
    pub starts_at: Option<Time>,
    pub weekly: bool,
    pub late_entry: bool,
    pub max_entrants: usize,
    /// How many weeks in a row it has been called off.
    pub empty_weeks: u32,
    /// The name of the operator's webhook that its organiser chose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub webhook: Option<String>,
    /// Whether the operator made it, so that its arenas are rated.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub official: bool,
}

/// What the operator's settings say of events.
#[derive(Clone, Copy, Debug)]
pub struct Defaults {
    pub limit: Duration,
    pub max_entrants: usize,
}

fn invalid<T>(why: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::new(ErrorCode::InvalidSettings, why))
}

fn within(what: &str, value: u64, least: u64, most: u64) -> Result<(), Refusal> {
    if (least..=most).contains(&value) {
        Ok(())
    } else {
        invalid(format!("{what} is {value}, and must be {least} to {most}"))
    }
}

impl Plan {
    /// Checks all that needs no solver. The name must have been checked, and the puzzles are added by
    /// [`Plan::playing`].
    pub fn new(
        wish: &NewEvent,
        creator: PlayerId,
        defaults: Defaults,
        now: Time,
        entropy: &mut Entropy,
    ) -> Result<Self, Refusal> {
        within("the number of stages", wish.stages.len() as u64, 1, MOST_STAGES as u64)?;
        wish.stages.iter().enumerate().try_for_each(|(index, stage)| check_stage(index, stage))?;
        let break_ms = wish.break_ms.unwrap_or(DEFAULT_BREAK_MS);
        within("break_ms", break_ms, 0, HOUR_MS)?;
        let max_entrants = wish.max_entrants.map_or(defaults.max_entrants, |most| most as usize);
        within("max_entrants", max_entrants as u64, 2, defaults.max_entrants as u64)?;
        match wish.starts_at_ms.map(Time) {
            None if wish.weekly => return invalid("a weekly event needs starts_at_ms"),
            Some(at) if now.since(at) > 60_000 => {
                return invalid("starts_at_ms is in the past: it counts milliseconds since 1970");
            }
            Some(at) if at.since(now) > MOST_DAYS_AHEAD * DAY_MS => {
                return invalid(format!("starts_at_ms is more than {MOST_DAYS_AHEAD} days ahead"));
            }
            _ => {}
        }
        let limited = |stage: &EventStage| EventStage {
            limit_ms: stage.limit_ms.or(Some(millis(defaults.limit))),
            ..*stage
        };
        Ok(Self {
            id: entropy.event_id(),
            code: entropy.room_code(),
            name: wish.name.clone(),
            organisers: vec![creator.clone()],
            creator,
            created: now,
            stages: wish.stages.iter().map(limited).collect(),
            heat_size: 2,
            sources: Vec::new(),
            puzzle_id: None,
            break_ms,
            group: wish.settings.group.clone(),
            starts_at: wish.starts_at_ms.map(Time),
            weekly: wish.weekly,
            late_entry: wish.late_entry.unwrap_or(true),
            max_entrants,
            empty_weeks: 0,
            webhook: wish.webhook.clone(),
            official: false,
        })
    }

    /// With the size of its heats and its puzzles, from a setup for each, or from one that deals
    /// afresh. A stage that names no game plays the first setup's.
    pub fn playing(mut self, setups: Vec<Setup>) -> Result<Self, Refusal> {
        let Some(first) = setups.first().cloned() else { return Ok(self) };
        for stage in &mut self.stages {
            stage.game = stage.game.or(Some(first.source.game())).filter(|game| !game.is_tubes());
        }
        (self.heat_size, self.puzzle_id) = (first.seats(), first.puzzle_id.clone());
        self.sources = match first.source {
            Source::Fresh(recipe) => self.recipes(recipe)?.map(Source::Fresh).collect(),
            Source::Fixed(_) => setups.into_iter().map(|setup| setup.source).collect(),
        };
        if let Some(stage) = self.games().position(|game| self.sources_of(game).next().is_none()) {
            let game = self.game_of(stage).title();
            return invalid(format!("stages[{stage}] plays {game}, and no puzzle is of that game"));
        }
        match self.sources.iter().position(|source| !self.plays(source.game())) {
            Some(index) => {
                let (number, game) = (index + 1, self.sources[index].game().title());
                invalid(format!("puzzle {number} is of {game}, and no stage has that `game`"))
            }
            None => Ok(self),
        }
    }

    /// The game of each stage.
    pub fn games(&self) -> impl Iterator<Item = GameKind> {
        self.stages.iter().map(|stage| stage.game.unwrap_or_default())
    }

    pub(super) fn game_of(&self, stage: usize) -> GameKind {
        self.games().nth(stage).unwrap_or_default()
    }

    pub(super) fn sources_of(&self, game: GameKind) -> impl Iterator<Item = &Source> + Clone {
        self.sources.iter().filter(move |source| source.game() == game)
    }

    fn plays(&self, game: GameKind) -> bool {
        self.games().any(|played| played == game)
    }

    /// One for each game that it plays. A variation is for tubes, if there is a stage of those.
    fn recipes(&self, wished: Recipe) -> Result<impl Iterator<Item = Recipe>, Refusal> {
        if !self.plays(GameKind::Tubes) {
            Recipe { game: self.game_of(0), ..wished }.check()?;
        }
        let games = GameKind::ALL.into_iter().filter(|game| self.plays(*game));
        Ok(games.map(move |game| {
            let variation = if game.is_tubes() { wished.variation } else { Variation::Classic };
            Recipe { game, variation, ..wished }
        }))
    }

    /// Whether a puzzle may come again in a later round.
    pub(super) fn repeats_puzzles(&self) -> bool {
        self.sources.iter().any(|source| matches!(source, Source::Fixed(_)))
    }

    /// The same event at the same hour in a later week, if it is to be held again.
    pub(super) fn next_week(
        &self,
        was_held: bool,
        now: Time,
        zone: &TimeZone,
        entropy: &mut Entropy,
    ) -> Option<Self> {
        let empty_weeks = if was_held { 0 } else { self.empty_weeks + 1 };
        let goes_on = self.weekly
            && empty_weeks < MOST_EMPTY_WEEKS
            && (self.official || !self.organisers.is_empty());
        let first = self.starts_at.filter(|_| goes_on)?.timestamp().to_zoned_datetime(zone.clone());
        let mut weeks = (1..).map_while(|weeks: i64| first.checked_add(weeks.weeks()).ok());
        let starts_at =
            Some(weeks.find(|start| Time::from(start.timestamp()) > now)?.timestamp().into());
        Some(Self { id: entropy.event_id(), created: now, starts_at, empty_weeks, ..self.clone() })
    }
}

fn check_stage(index: usize, stage: &EventStage) -> Result<(), Refusal> {
    let within =
        |field, value, least, most| within(&format!("stages[{index}].{field}"), value, least, most);
    stage.limit_ms.map_or(Ok(()), |limit_ms| within("limit_ms", limit_ms, 1_000, HOUR_MS))?;
    match stage.format {
        Format::Series { races } => within("races", races.into(), 1, MOST_RACES.into()),
        Format::Arena { duration_ms } => within("duration_ms", duration_ms, 1_000, DAY_MS),
        Format::Knockout { best_of, .. } if best_of % 2 == 0 || best_of > 9 => {
            invalid(format!("stages[{index}].best_of is {best_of}, and must be 1, 3, 5, 7 or 9"))
        }
        Format::Knockout { top, .. } => {
            top.map_or(Ok(()), |top| within("top", top.into(), 2, 1_000_000))
        }
    }
}
