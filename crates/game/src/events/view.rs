//! An event as its entrants, watchers and readers see it.

use std::collections::BTreeSet;

use decant_protocol::{
    EntrantStatus, EventPhase, EventStanding, EventUpdate, Format, Player, PlayerId, RoomSettings,
    YourEntry,
};

use super::bracket::{Bracket, Pair, Side};
use super::scores::Stage;
use super::{Presence, Tournament};
use crate::Time;
use crate::api::{
    BracketView, EventHeading, EventRace, EventView, List, Paging, PairView, SideView,
};
use crate::room::{Names, RoomId};

/// The order of the standings at one moment. Working it out takes a sort, so it is kept for a while.
#[derive(Clone, Debug, Default)]
pub struct Ranking {
    order: Vec<usize>,
    /// By entrant.
    ranks: Vec<Option<u32>>,
}

impl Tournament {
    /// Those who were removed aren't in it, nor those who left without racing.
    pub fn ranking(&self) -> Ranking {
        let is_listed = |index: &usize| match self.entrants[*index].state {
            Presence::In => true,
            Presence::Left => self.scores.of[*index].tally.races > 0,
            Presence::Removed => false,
        };
        let mut order: Vec<_> = (0..self.entrants.len()).filter(is_listed).collect();
        order.sort_by_cached_key(|index| self.scores.key(*index));
        let mut ranks = vec![None; self.entrants.len()];
        (1..).zip(&order).for_each(|(rank, index)| ranks[*index] = Some(rank));
        Ranking { order, ranks }
    }

    /// The rows, with blank names.
    pub fn standings(&self, ranking: &Ranking) -> impl Iterator<Item = EventStanding> {
        (1..).zip(&ranking.order).map(|(rank, &index)| {
            let score = &self.scores.of[index];
            EventStanding::builder()
                .rank(rank)
                .id(self.entrants[index].id.clone())
                .name(String::new())
                .points(score.points)
                .reached(score.reached)
                .races(score.tally.races)
                .total_ms(self.scores.total_ms(index))
                .entry(index as u32 + 1)
                .build()
        })
    }

    pub fn heading(&self) -> EventHeading {
        let plan = &self.plan;
        EventHeading {
            id: plan.id.clone(),
            code: plan.code.clone(),
            name: plan.name.clone(),
            phase: self.phase(),
            group: plan.group.clone(),
            creator: plan.creator.clone(),
            created_ms: plan.created.0,
            starts_at_ms: self.started_at.or(plan.starts_at).map(|at| at.0),
            weekly: plan.weekly,
            cancelled: self.finished_at.is_some() && self.started_at.is_none(),
        }
    }

    /// With one page of the standings, or all. Its names are blank: see [`EventView::name`].
    pub fn view(&self, paging: Option<Paging>) -> EventView {
        let ranking = self.ranking();
        let all = self.standings(&ranking);
        let List { items: standings, next } = match paging {
            Some(paging) => paging.of(all),
            None => List { items: all.collect(), next: None },
        };
        let shown: BTreeSet<_> = standings.iter().map(|row| &row.id).collect();
        let is_whole = standings.len() == ranking.order.len();
        let races = self
            .races()
            .filter(|race| is_whole || race.players.iter().any(|id| shown.contains(id)));
        let unnamed = |id: &PlayerId| Player::builder().id(id.clone()).name("").build();
        let removed = self.entrants.iter().filter(|entrant| entrant.state == Presence::Removed);
        EventView {
            heading: self.heading(),
            stages: self.plan.stages.clone(),
            settings: self.settings(),
            break_ms: self.plan.break_ms,
            organisers: self.plan.organisers.iter().map(unnamed).collect(),
            paused: self.paused_at.is_some(),
            entry_open: self.is_entry_open(),
            next_event: self.successor().map(|plan| plan.id.clone()),
            entrants: ranking.order.len() as u32,
            races: races.collect(),
            standings,
            next,
            brackets: self.brackets(),
            removed: removed.map(|entrant| unnamed(&entrant.id)).collect(),
        }
    }

    /// The message for one player. Its cost doesn't depend on the size of the event.
    pub fn update(
        &self,
        now: Time,
        player: &PlayerId,
        ranking: &Ranking,
        leaders: &[EventStanding],
    ) -> EventUpdate {
        let (plan, latest, index) =
            (&self.plan, self.rounds.last(), self.indexes.get(player).copied());
        let you = index.map(|index| {
            let you = YourEntry::builder().maybe_rank(ranking.ranks.get(index).copied().flatten());
            you.points(self.scores.of[index].points).status(self.status(index, now)).build()
        });
        let until = |at: Time| at.since(self.paused_at.unwrap_or(now));
        let leading_heat =
            || ranking.order.iter().find_map(|index| self.seat_of(&self.entrants[*index].id));
        let watch = self.may_watch(player).then(leading_heat).flatten();
        EventUpdate::builder()
            .id(plan.id.clone())
            .code(plan.code.clone())
            .name(plan.name.clone())
            .phase(self.phase())
            .stages(plan.stages.clone())
            .maybe_group(plan.group.clone())
            .paused(self.paused_at.is_some())
            .entrants(ranking.order.len() as u32)
            .maybe_stage(latest.map(|latest| latest.which().stage))
            .maybe_round(latest.map(|latest| latest.which().round))
            .voided(latest.is_some_and(|latest| latest.void))
            .late_entry(plan.late_entry)
            .racing(self.pending.len() as u32)
            .revision(self.revision)
            .maybe_starts_in_ms(self.starts_at(index).map(until))
            .maybe_ends_in_ms(self.arena_ends_at().map(until))
            .entry_open(self.is_entry_open())
            .maybe_entry_closes_in_ms(self.entry_closes_at().map(until))
            .leaders(leaders.into())
            .maybe_you(you)
            .organiser(self.is_organiser(player))
            .maybe_watch(watch.map(|race| RoomId::Heat(race.clone()).to_string()))
            .maybe_next_event(self.successor().map(|plan| plan.id.clone()))
            .build()
    }

    /// Whether its rounds overlap, each with a few of the entrants.
    pub fn is_in_arena(&self) -> bool {
        self.arena_ends_at().is_some()
    }

    /// The races that count, or may yet.
    pub(super) fn races(&self) -> impl Iterator<Item = EventRace> {
        self.rounds.iter().filter(|state| !state.void).flat_map(move |state| {
            state.round.heats.iter().filter(|heat| !state.lost.contains(&heat.race)).map(
                move |heat| EventRace {
                    race: heat.race.clone(),
                    stage: state.which().stage,
                    round: state.which().round,
                    players: heat.players.clone(),
                    finished: !self.pending.contains_key(&heat.race),
                },
            )
        })
    }

    fn arena_ends_at(&self) -> Option<Time> {
        match self.scores.stage {
            Stage::Arena { ends_at, .. } if self.finished_at.is_none() => Some(ends_at),
            _ => None,
        }
    }

    fn starts_at(&self, index: Option<usize>) -> Option<Time> {
        match self.phase() {
            EventPhase::Open => self.plan.starts_at,
            _ if self.finished_at.or(self.paused_at).is_some() => None,
            _ if self.is_in_arena() => index
                .map(|index| &self.entrants[index])
                .filter(|own| own.race.is_none())
                .map(|own| own.free_at),
            _ => self.pending.is_empty().then_some(self.next_round_at),
        }
    }

    /// Known once the next thing to begin is what closes it.
    fn entry_closes_at(&self) -> Option<Time> {
        let stages = &self.plan.stages[self.scores.begun..];
        let closes_on_beginning = match stages {
            [] => true,
            [only] if only.format == (Format::Series { races: 1 }) => true,
            [next, ..] => matches!(next.format, Format::Knockout { .. }),
        };
        let at = match self.scores.stage {
            Stage::NotBegun => {
                self.plan.starts_at.filter(|_| closes_on_beginning || !self.plan.late_entry)
            }
            Stage::Arena { ends_at, .. } => closes_on_beginning.then_some(ends_at),
            Stage::Series { planned, races } => {
                self.starts_at(None).filter(|_| planned + 1 >= races && closes_on_beginning)
            }
            Stage::Knockout(_) => None,
        };
        at.filter(|_| self.is_entry_open())
    }

    fn status(&self, index: usize, now: Time) -> EntrantStatus {
        let entrant = &self.entrants[index];
        let (is_out, has_bye) = match &self.scores.stage {
            Stage::Knockout(bracket) => {
                let (round, reached) = (bracket.rounds.len() as u32, self.scores.of[index].reached);
                let raced = || {
                    self.rounds
                        .last()
                        .is_some_and(|latest| latest.round.starts_at < entrant.free_at)
                };
                (reached < round, reached > round && !raced())
            }
            _ => (false, false),
        };
        match entrant.state {
            Presence::Removed => EntrantStatus::Removed,
            Presence::Left => EntrantStatus::Left,
            _ if self.finished_at.is_some() => EntrantStatus::Finished,
            _ if self.started_at.is_none() => EntrantStatus::BeforeStart,
            _ if entrant.race.is_some() => EntrantStatus::Racing,
            _ if is_out => EntrantStatus::Out,
            _ if !self.is_seatable(index) => EntrantStatus::Away,
            _ if self.paused_at.is_some() => EntrantStatus::Paused,
            _ if self.arena_ends_at().is_some_and(|ends_at| now < ends_at) => {
                if now < entrant.free_at { EntrantStatus::Break } else { EntrantStatus::NoOpponent }
            }
            _ if self.pending.is_empty() => EntrantStatus::Break,
            _ if has_bye => EntrantStatus::Bye,
            _ => EntrantStatus::OthersRacing,
        }
    }

    fn settings(&self) -> RoomSettings {
        let (plan, unknown) = (&self.plan, RoomSettings::builder());
        match plan.sources_of(plan.game_of(0)).next() {
            Some(source) => source.settings(plan.heat_size),
            None => unknown.game(plan.game_of(0)).players(plan.heat_size as u32).build(),
        }
    }

    fn brackets(&self) -> Vec<BracketView> {
        let id = |side: Side| self.entrants[side.entrant].id.clone();
        let side =
            |side: Side| SideView { id: id(side), seed: side.seed as u32 + 1, wins: side.wins };
        let pair = |pair: &Pair| PairView {
            sides: pair.sides.map(|present| present.map(side)),
            decided: pair.winner.is_some(),
            winner: pair.winner.flatten().map(id),
        };
        let view = |(stage, bracket): (usize, &Bracket)| BracketView {
            stage: stage as u32,
            rounds: bracket.rounds.iter().map(|pairs| pairs.iter().map(pair).collect()).collect(),
        };
        let present = match &self.scores.stage {
            Stage::Knockout(bracket) => Some((self.scores.begun - 1, bracket)),
            _ => None,
        };
        self.scores
            .brackets
            .iter()
            .map(|(stage, bracket)| (*stage, bracket))
            .chain(present)
            .map(view)
            .collect()
    }
}

impl EventView {
    /// Those whose names it needs.
    pub fn people(&self) -> Vec<PlayerId> {
        let others = self.organisers.iter().chain(&self.removed).map(|player| &player.id);
        self.standings.iter().map(|row| &row.id).chain(others).cloned().collect()
    }

    pub fn name(&mut self, names: &Names) {
        let others = self
            .organisers
            .iter_mut()
            .chain(&mut self.removed)
            .map(|player| (&player.id, &mut player.name));
        for (id, name) in
            self.standings.iter_mut().map(|row| (&row.id, &mut row.name)).chain(others)
        {
            names.get(id).inspect(|known| name.clone_from(known));
        }
    }
}
