//! Rounds as they are planned, raced and scored.

use std::collections::BTreeSet;

use decant_protocol::{EventRound, Format, Player, PlayerId, RaceId};

use super::bracket::Bracket;
use super::scores::{Outcome, Stage};
use super::{Damaged, HeatResults, Presence, Round, Tournament};
use crate::Time;
use crate::api::WhichRound;
use crate::groups::{Addition, Origin};
use crate::room::{Heat, Lobby, Member, Mode};

/// How long a heat waits for a racer who isn't connected: a reload, or in a knock-out a minute.
const PATIENCE_MS: u64 = 5_000;
const KNOCKOUT_PATIENCE_MS: u64 = 60_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct RoundState {
    pub stage: usize,
    pub round: Round,
    pub opened: bool,
    pub void: bool,
    /// How many of its heats are yet to end.
    left: usize,
    /// Those that closed without a result.
    pub lost: BTreeSet<RaceId>,
    /// A series's results so far.
    field: Vec<Outcome>,
    /// In a knock-out, the place of each heat's pair.
    places: Vec<usize>,
}

impl RoundState {
    pub(super) fn which(&self) -> WhichRound {
        WhichRound { stage: self.stage as u32, round: self.round.number }
    }
}

fn damaged<T>(why: impl Into<String>) -> Result<T, Damaged> {
    Err(Damaged(why.into()))
}

impl Tournament {
    /// The serial numbers of the rounds whose rooms are yet to be made.
    pub fn unopened(&self) -> impl Iterator<Item = usize> {
        self.open_rounds.iter().copied().filter(|serial| self.is_unopened(*serial))
    }

    /// The rooms of such a round. Their people's names are yet to be filled in.
    pub fn lobbies(&self, serial: usize) -> Vec<Lobby> {
        let Some(RoundState { stage, round, .. }) = self.rounds.get(serial) else { return vec![] };
        let Some(deal) = &round.deal else { return vec![] };
        let format = self.plan.stages[*stage].format;
        let is_knockout = matches!(format, Format::Knockout { .. });
        let heat = Heat {
            of: EventRound::builder()
                .id(self.plan.id.clone())
                .stage(*stage as u32)
                .round(round.number)
                .build(),
            starts_at: round.starts_at,
            limit_ms: round.limit_ms,
            patience_ms: if is_knockout { KNOCKOUT_PATIENCE_MS } else { PATIENCE_MS },
            // Nobody may race a puzzle that they have seen for a rating.
            rated: self.plan.official
                && matches!(format, Format::Arena { .. })
                && !self.plan.repeats_puzzles(),
        };
        let watchers: BTreeSet<_> =
            self.plan.organisers.iter().filter(|id| self.may_watch(id)).cloned().collect();
        let member =
            |id: &PlayerId| Member::client(Player::builder().id(id.clone()).name("").build());
        let lobbies =
            round.heats.iter().filter(|planned| self.pending.contains_key(&planned.race)).map(
                |planned| {
                    let (mode, members) = (
                        Mode::Heat(Box::new(heat.clone())),
                        planned.players.iter().map(member).collect(),
                    );
                    Lobby {
                        locked: Some(watchers.clone()),
                        group: self.plan.group.clone(),
                        ..Lobby::fixed(planned.race.clone(), mode, deal.clone(), members)
                            .on_puzzle(self.plan.puzzle_id.clone())
                    }
                },
            );
        lobbies.collect()
    }

    /// The heats whose rooms have been made, and are yet to end.
    pub fn running(&self) -> impl Iterator<Item = &RaceId> {
        self.pending
            .iter()
            .filter(|(_, (serial, _))| self.rounds[*serial].opened)
            .map(|(race, _)| race)
    }

    /// Those of one round.
    pub fn running_in(&self, which: WhichRound) -> impl Iterator<Item = &RaceId> {
        self.running().filter(move |race| self.rounds[self.pending[*race].0].which() == which)
    }

    /// The heats of the latest round that was voided, whose rooms may still be open.
    pub fn voided(&self) -> impl Iterator<Item = &RaceId> {
        let latest = self.rounds.iter().rev().take(2).find(|state| state.void);
        latest.into_iter().flat_map(|state| &state.round.heats).map(|heat| &heat.race)
    }

    /// The heat that a player should be in now.
    pub fn seat_of(&self, player: &PlayerId) -> Option<&RaceId> {
        let race =
            self.entrant(player).filter(|entrant| entrant.state == Presence::In)?.race.as_ref()?;
        self.rounds[self.pending.get(race)?.0].opened.then_some(race)
    }

    /// Who has a seat in a heat that is yet to end.
    pub fn racers_in(&self, race: &RaceId) -> &[PlayerId] {
        self.pending
            .get(race)
            .map_or(&[], |(serial, place)| &self.rounds[*serial].round.heats[*place].players)
    }

    /// Everyone who has a seat in a round.
    pub fn racers_of(&self, serial: usize) -> impl Iterator<Item = &PlayerId> {
        self.rounds
            .get(serial)
            .into_iter()
            .flat_map(|state| &state.round.heats)
            .flat_map(|heat| &heat.players)
    }

    /// Whether somebody could still race this heat's puzzle, so that its replay is kept back.
    pub fn keeps_back(&self, race: &RaceId) -> bool {
        let has_it =
            |serial: &usize| self.rounds[*serial].round.heats.iter().any(|heat| heat.race == *race);
        self.finished_at.is_none()
            && (self.plan.repeats_puzzles() || self.open_rounds.iter().any(has_it))
    }

    /// What its races add to its group's table. `None` without a group, and before the start.
    pub fn addition(&self) -> Option<Addition> {
        let (group, started_at) = self.plan.group.clone().zip(self.started_at)?;
        let counted = self.entrants.iter().zip(&self.scores.of);
        let counted = counted
            .filter(|(entrant, score)| entrant.state != Presence::Removed && score.tally.races > 0);
        let origin = match self.finished_at {
            Some(_) => Origin::Event(self.plan.id.clone()),
            None => Origin::EventSoFar(self.plan.id.clone(), self.revision),
        };
        let tallies = counted.map(|(entrant, score)| (entrant.id.clone(), score.tally)).collect();
        Some(Addition { group, started_at, origin, tallies })
    }

    /// An organiser who races too would see others' moves on their own puzzle.
    pub(super) fn may_watch(&self, player: &PlayerId) -> bool {
        let may_race =
            |entrant: &super::Entrant| entrant.race.is_some() || self.plan.repeats_puzzles();
        self.is_organiser(player) && !self.entrant(player).is_some_and(may_race)
    }

    pub(super) fn is_unopened(&self, serial: usize) -> bool {
        self.open_rounds.contains(&serial) && !self.rounds[serial].opened
    }

    /// Those who are in the event, best first.
    pub(super) fn contenders(&self) -> Vec<usize> {
        let mut all: Vec<_> = (0..self.entrants.len())
            .filter(|index| self.entrants[*index].state == Presence::In)
            .collect();
        all.sort_by_cached_key(|index| self.scores.key(*index));
        all
    }

    pub(super) fn begin_stage(&mut self, at: Time) -> Result<(), Damaged> {
        let Some(next) =
            self.plan.stages.get(self.scores.begun).filter(|_| self.pending.is_empty())
        else {
            return damaged("a stage begins during a race, or after the last");
        };
        let stage = match next.format {
            Format::Series { races } => Stage::Series { planned: 0, races },
            Format::Arena { duration_ms } => Stage::Arena {
                ends_at: at.plus(duration_ms),
                planned: 0,
                paired_at: Time::default(),
            },
            Format::Knockout { top, best_of } => {
                let mut seeds = self.contenders();
                seeds.truncate(top.map_or(usize::MAX, |top| top as usize));
                Stage::Knockout(Bracket::new(&seeds, best_of))
            }
        };
        if let Stage::Knockout(earlier) = std::mem::replace(&mut self.scores.stage, stage) {
            self.scores.brackets.push((self.scores.begun - 1, earlier));
        }
        self.scores.of.iter_mut().for_each(|score| score.reached = 0);
        (self.scores.begun, self.before_round) = (self.scores.begun + 1, None);
        self.advance_bracket();
        Ok(())
    }

    pub(super) fn plan_round(&mut self, round: &Round, at: Time) -> Result<(), Damaged> {
        let is_arena = matches!(self.scores.stage, Stage::Arena { .. });
        if !is_arena && !self.pending.is_empty() {
            return damaged("a round begins before the last has ended");
        }
        self.before_round = (!is_arena).then(|| self.scores.clone());
        let (serial, mut heats) = (self.rounds.len(), Vec::new());
        for (place, heat) in round.heats.iter().enumerate() {
            let racers = heat.players.iter().map(|player| self.seat(player, &heat.race));
            heats.push(racers.collect::<Result<Vec<_>, _>>()?);
            self.pending.insert(heat.race.clone(), (serial, place));
        }
        let places = self.plan_in_stage(round, &heats, at)?;
        let (stage, left) = (self.scores.begun - 1, heats.len());
        let (lost, field) = Default::default();
        self.rounds.push(RoundState {
            stage,
            round: round.clone(),
            opened: false,
            void: false,
            left,
            lost,
            field,
            places,
        });
        self.open_rounds.insert(serial);
        *self.scores.rounds.entry(self.plan.game_of(stage)).or_default() += usize::from(left > 0);
        if left == 0 {
            self.end_round(serial, at);
        }
        Ok(())
    }

    pub(super) fn note_opened(&mut self, serial: usize) -> Result<(), Damaged> {
        let Some(state) = self.rounds.get_mut(serial) else {
            return damaged("a round opens before it is planned");
        };
        (state.opened, state.round.deal) = (true, None);
        Ok(())
    }

    pub(super) fn end_heat(
        &mut self,
        race: &RaceId,
        results: Option<&HeatResults>,
        at: Time,
    ) -> Result<(), Damaged> {
        let Some(&(serial, place)) = self.pending.get(race) else {
            return damaged(format!("the race {race} ends twice, or was never planned"));
        };
        let players = self.rounds[serial].round.heats[place].players.clone();
        let outcome =
            |player: &PlayerId| match results.into_iter().flatten().find(|(id, _)| id == player) {
                Some((_, merit)) => Ok((self.index_of(player)?, *merit)),
                None => damaged(format!("the race {race} has no result for {player}")),
            };
        let outcomes = results
            .map(|_| players.iter().map(outcome).collect::<Result<Vec<_>, _>>())
            .transpose()?;
        self.pending.remove(race);
        self.unseat(&players, at);
        match outcomes {
            Some(outcomes) => self.score_heat(serial, place, outcomes, at),
            None => drop(self.rounds[serial].lost.insert(race.clone())),
        }
        self.rounds[serial].left -= 1;
        if self.rounds[serial].left == 0 {
            self.end_round(serial, at);
        }
        Ok(())
    }

    pub(super) fn void(&mut self, at: Time) -> Result<(), Damaged> {
        let Some((before, latest)) = self.before_round.take().zip(self.rounds.last_mut()) else {
            return damaged("there is no round to void");
        };
        (latest.void, latest.round.deal) = (true, None);
        // Who came back in the meantime is still back.
        let misses: Vec<_> = self.scores.of.iter().map(|score| score.misses).collect();
        self.scores = before;
        self.scores.grow_to(self.entrants.len());
        self.scores
            .of
            .iter_mut()
            .zip(misses)
            .for_each(|(score, misses)| score.misses = score.misses.min(misses));
        self.entrants.iter_mut().for_each(|entrant| entrant.race = None);
        self.pending.clear();
        self.open_rounds.clear();
        (self.next_round_at, self.revision) = (at.plus(self.plan.break_ms), self.revision + 1);
        Ok(())
    }

    fn seat(&mut self, player: &PlayerId, race: &RaceId) -> Result<usize, Damaged> {
        let index = self.index_of(player)?;
        let entrant = &mut self.entrants[index];
        if entrant.state != Presence::In || entrant.race.replace(race.clone()).is_some() {
            return damaged(format!("{player} is seated twice, or after leaving"));
        }
        Ok(index)
    }

    fn unseat(&mut self, players: &[PlayerId], at: Time) {
        for index in players.iter().filter_map(|player| self.indexes.get(player)) {
            let entrant = &mut self.entrants[*index];
            (entrant.race, entrant.free_at) = (None, at.plus(self.plan.break_ms));
        }
    }

    /// Gives the place of each heat's pair, in a knock-out.
    fn plan_in_stage(
        &mut self,
        round: &Round,
        heats: &[Vec<usize>],
        at: Time,
    ) -> Result<Vec<usize>, Damaged> {
        let bye = round.bye.as_ref().map(|player| self.index_of(player)).transpose()?;
        match &mut self.scores.stage {
            Stage::Series { planned, races } if *planned < *races => *planned += 1,
            Stage::Arena { planned, paired_at, .. } if heats.iter().all(|heat| heat.len() == 2) => {
                (*planned, *paired_at) = (*planned + 1, at);
                bye.inspect(|bye| self.scores.of[*bye].byes += 1);
            }
            Stage::Knockout(bracket) => {
                let is_there = |entrant: usize| self.entrants[entrant].state == Presence::In;
                bracket.pairs_mut().iter_mut().for_each(|pair| pair.walk_over(is_there));
                let due = bracket
                    .pairs()
                    .iter()
                    .enumerate()
                    .filter_map(|(place, pair)| Some((place, Vec::from(pair.to_race()?))));
                let (places, pairs): (_, Vec<_>) = due.unzip();
                return if pairs == heats {
                    Ok(places)
                } else {
                    damaged("a round's pairs aren't the bracket's")
                };
            }
            _ => return damaged("a round doesn't fit its stage"),
        }
        Ok(Vec::new())
    }

    fn score_heat(&mut self, serial: usize, place: usize, outcomes: Vec<Outcome>, at: Time) {
        let state = &mut self.rounds[serial];
        let (&[first, second], Stage::Knockout(_) | Stage::Arena { .. }) =
            (&outcomes[..], &self.scores.stage)
        else {
            return state.field.extend(outcomes);
        };
        self.scores.add_pair(&outcomes, state.round.limit_ms, at);
        match &mut self.scores.stage {
            Stage::Knockout(bracket) => bracket.add_race(state.places[place], [first, second]),
            _ => self.scores.add_arena_points([first, second]),
        }
    }

    fn end_round(&mut self, serial: usize, at: Time) {
        let state = &mut self.rounds[serial];
        state.round.deal = None;
        if let Stage::Series { .. } = self.scores.stage {
            self.scores.add_series_round(
                &std::mem::take(&mut state.field),
                state.round.limit_ms,
                at,
            );
        }
        if !state.round.heats.is_empty() {
            self.next_round_at = at.plus(self.plan.break_ms);
        }
        self.open_rounds.remove(&serial);
        self.revision += 1;
        self.advance_bracket();
    }

    fn advance_bracket(&mut self) {
        if let Stage::Knockout(bracket) = &mut self.scores.stage {
            bracket.advance();
            bracket.reached().for_each(|(entrant, round)| self.scores.of[entrant].reached = round);
        }
    }
}
