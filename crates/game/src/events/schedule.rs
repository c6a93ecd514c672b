//! What an event does by itself, and when.

use std::time::Duration;

use decant_protocol::{EventPhase, PlayerId};
use jiff::tz::TimeZone;

use super::scores::Stage;
use super::{Change, PlannedHeat, Presence, Round, Tournament};
use crate::Time;
use crate::entropy::Entropy;
use crate::games::{Deal, GameKind};
use crate::room::Source;

/// An event that nobody starts, or that stays paused, finishes after this long without a change.
const FORGOTTEN: Duration = Duration::from_secs(30 * 24 * 3600);
/// How long after its set time an event waits for a second entrant.
const LATEST_START: Duration = Duration::from_secs(30 * 60);
/// What the countdown is lengthened by for each racer, so that all are seated before it ends.
const SEATING_US: u64 = 1_000;
const NOW: Time = Time(0);

/// What an event's decisions depend on besides its journal.
pub struct Context<'a> {
    pub is_here: &'a dyn Fn(&PlayerId) -> bool,
    /// No race is planned before this, while entrants come back after an outage.
    pub not_before: Time,
    pub countdown: Duration,
    /// The zone in which a weekly event keeps its hour.
    pub zone: &'a TimeZone,
}

impl std::fmt::Debug for Context<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Context").finish_non_exhaustive()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Due {
    Start,
    BeginStage,
    Round,
    Finish,
}

impl Tournament {
    /// When [`Tournament::tick`] will next have something to do.
    pub fn next_deadline(&self, now: Time, context: &Context<'_>) -> Option<Time> {
        self.next_due(now, context).map(|(at, _)| at)
    }

    /// The game of the present stage, or before any has begun, of the first.
    pub fn game(&self) -> GameKind {
        self.plan.game_of(self.scores.begun.saturating_sub(1))
    }

    /// Where the present stage's next puzzle comes from.
    pub fn next_source(&self) -> Option<&Source> {
        let mut sources = self.plan.sources_of(self.game());
        let rounds = self.scores.rounds.get(&self.game()).copied().unwrap_or(0);
        sources.nth(rounds.checked_rem(sources.clone().count())?)
    }

    /// Whatever is due. A round takes the `deal`, and waits while there is none of its game.
    pub fn tick(
        &self,
        now: Time,
        context: &Context<'_>,
        deal: &mut Option<Deal>,
        entropy: &mut Entropy,
    ) -> Option<Change> {
        let (_, due) = self.next_due(now, context).filter(|(at, _)| *at <= now)?;
        Some(match due {
            Due::Start => Change::Started,
            Due::BeginStage => Change::StageBegun,
            Due::Round => {
                let deal = deal.take_if(|deal| deal.game() == self.game())?;
                Change::RoundPlanned(Box::new(self.next_round(now, context, deal, entropy)))
            }
            Due::Finish => {
                let was_held = self.started_at.is_some();
                let successor = self.plan.next_week(was_held, now, context.zone, entropy);
                Change::Finished {
                    successor: successor.filter(|_| was_held || !self.ending).map(Box::new),
                }
            }
        })
    }

    fn next_due(&self, now: Time, context: &Context<'_>) -> Option<(Time, Due)> {
        let finish = |at| self.pending.is_empty().then_some((at, Due::Finish));
        match (self.phase(), self.plan.starts_at) {
            (EventPhase::Finished, _) => None,
            _ if self.ending => finish(NOW),
            (EventPhase::Open, Some(at)) if self.active >= 2 => {
                Some((at.max(context.not_before), Due::Start))
            }
            (EventPhase::Open, Some(at)) => finish((at + LATEST_START).max(context.not_before)),
            _ if self.started_at.is_none() || self.paused_at.is_some() => {
                finish(self.changed_at + FORGOTTEN)
            }
            _ => self.next_in_stage(now, context),
        }
    }

    fn next_in_stage(&self, now: Time, context: &Context<'_>) -> Option<(Time, Due)> {
        let after_break = self.next_round_at.max(context.not_before);
        let after_stage = |over_at: Time| match self.scores.begun < self.plan.stages.len() {
            true => (after_break.max(over_at), Due::BeginStage),
            false => (over_at, Due::Finish),
        };
        let is_over = match &self.scores.stage {
            Stage::Arena { ends_at, paired_at, .. } => {
                let pairing =
                    self.pairing_at(*paired_at, context).map(|at| at.max(context.not_before));
                let pairing =
                    pairing.filter(|at| now.max(*at) < *ends_at).map(|at| (at, Due::Round));
                return pairing.or(self.pending.is_empty().then(|| after_stage(*ends_at)));
            }
            Stage::NotBegun => true,
            Stage::Series { planned, races } => planned >= races,
            Stage::Knockout(bracket) => bracket.is_over(),
        };
        self.pending
            .is_empty()
            .then(|| if is_over { after_stage(NOW) } else { (after_break, Due::Round) })
    }

    fn next_round(
        &self,
        now: Time,
        context: &Context<'_>,
        deal: Deal,
        entropy: &mut Entropy,
    ) -> Round {
        let is_in = |index: &usize| self.entrants[*index].state == Presence::In;
        let (number, (heats, bye)) = match &self.scores.stage {
            Stage::Arena { planned, .. } => (*planned, self.pair_free(now, context)),
            Stage::Knockout(bracket) => {
                let pairs = bracket.pairs().iter().filter_map(|pair| pair.to_race());
                let pairs = pairs.filter(|pair| pair.iter().all(is_in)).map(Vec::from);
                (bracket.rounds.len() as u32 - 1, (pairs.collect(), None))
            }
            Stage::Series { planned, .. } => (*planned, (self.series_heats(context), None)),
            Stage::NotBegun => (0, (vec![], None)),
        };
        let id = |index: usize| self.entrants[index].id.clone();
        let seating = Duration::from_micros(SEATING_US * heats.iter().flatten().count() as u64);
        let stage_limit = self.plan.stages[self.scores.begun - 1].limit_ms;
        let planned = |heat: Vec<usize>| PlannedHeat {
            race: entropy.race_id(),
            players: heat.into_iter().map(id).collect(),
        };
        Round {
            number,
            starts_at: now + context.countdown + seating,
            limit_ms: stage_limit.into_iter().chain(deal.time_limit_ms()).min().unwrap_or(u64::MAX),
            deal: Some(deal),
            heats: heats.into_iter().map(planned).collect(),
            bye: bye.map(id),
        }
    }

    /// Neighbours in the standings race each other, in heats of nearly one size. Those who aren't
    /// connected come last, so that they leave few gaps in the others' heats.
    fn series_heats(&self, context: &Context<'_>) -> Vec<Vec<usize>> {
        let mut field = self.contenders();
        field.retain(|index| self.is_seatable(*index));
        field.sort_by_key(|index| !(context.is_here)(&self.entrants[*index].id));
        let heats = field.len().div_ceil(self.plan.heat_size);
        let edge = |heat: usize| (heat * field.len()).div_ceil(heats);
        (0..heats).map(|heat| field[edge(heat)..edge(heat + 1)].to_vec()).collect()
    }
}
