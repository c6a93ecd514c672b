//! An event's standings, worked out from its races by the protocol's rules. It shares no code with
//! the server's, or it would share its mistakes.

use std::cmp::{Ordering, Reverse};
use std::collections::{HashMap, HashSet};

use decant_protocol::{EventStage, Format, PlayerId, PuzzleData};

use crate::load::standings::Merit;

#[derive(Debug)]
pub(super) struct Heat {
    pub stage: u32,
    pub round: u32,
    pub puzzle: PuzzleData,
    pub outcomes: Vec<(PlayerId, Merit)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Row {
    pub id: PlayerId,
    pub points: u32,
    pub reached: u32,
    pub races: u32,
    pub total_ms: u64,
    pub entry: u32,
}

/// An entrant by their place in the order of entering, and how they did.
type Outcome = (usize, Merit);

struct Scorer {
    rows: Vec<Row>,
    indexes: HashMap<PlayerId, usize>,
    /// Wins in a row, in arenas.
    streaks: Vec<u32>,
    /// Races missed in a row. After two, an entrant may go unseated.
    misses: Vec<u32>,
    limit_ms: u64,
}

/// Entrants are in order of entering, and heats in order of stage, round and start.
pub(super) fn standings(
    stages: &[EventStage],
    entrants: &[PlayerId],
    heats: &[Heat],
) -> Result<Vec<Row>, String> {
    let row = |(entry, id): (u32, &PlayerId)| Row {
        id: id.clone(),
        points: 0,
        reached: 0,
        races: 0,
        total_ms: 0,
        entry,
    };
    let mut scorer = Scorer {
        rows: (1..).zip(entrants).map(row).collect(),
        indexes: entrants.iter().cloned().zip(0..).collect(),
        streaks: vec![0; entrants.len()],
        misses: vec![0; entrants.len()],
        limit_ms: 0,
    };
    if heats.iter().any(|heat| heat.stage as usize >= stages.len()) {
        return Err("a race is of no stage".into());
    }
    for (number, stage) in (0..).zip(stages) {
        let heats: Vec<_> = heats.iter().filter(|heat| heat.stage == number).collect();
        scorer.stage(stage, &heats).map_err(|why| format!("in stage {number}, {why}"))?;
    }
    Ok(scorer.order().into_iter().map(|index| scorer.rows[index].clone()).collect())
}

impl Scorer {
    fn order(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.rows.len()).collect();
        order.sort_by_key(|index| {
            let Row { reached, points, races, total_ms, entry, .. } = self.rows[*index];
            (Reverse(reached), Reverse(points), races == 0, total_ms, entry)
        });
        order
    }

    fn stage(&mut self, stage: &EventStage, heats: &[&Heat]) -> Result<(), String> {
        self.limit_ms = stage.limit_ms.ok_or("there is no time limit")?;
        let mut seeds = self.order();
        self.rows.iter_mut().for_each(|row| row.reached = 0);
        match stage.format {
            Format::Series { races } => {
                let rounds: Vec<_> = heats.chunk_by(|a, b| a.round == b.round).collect();
                if !rounds.iter().map(|heats| heats[0].round).eq(0..races) {
                    return Err(format!("{} rounds were run, of {races}", rounds.len()));
                }
                rounds.into_iter().try_for_each(|heats| self.series_round(heats))
            }
            Format::Knockout { top, best_of } => {
                seeds.truncate(top.map_or(usize::MAX, |top| top as usize));
                self.knockout(&seeds, best_of, heats)
            }
            Format::Arena { .. } => heats.iter().try_for_each(|heat| self.arena_race(heat)),
        }
    }

    /// Adds a race to its racers' counts and times.
    fn take(&mut self, heat: &Heat) -> Result<Vec<Outcome>, String> {
        let take = |(id, merit): &(PlayerId, Merit)| {
            let index = *self.indexes.get(id).ok_or(format!("{id} raced, and never entered"))?;
            self.rows[index].races += u32::from(*merit != Merit::Absent);
            self.rows[index].total_ms += merit.time_ms().unwrap_or(u64::MAX).min(self.limit_ms);
            self.misses[index] = if *merit == Merit::Absent { self.misses[index] + 1 } else { 0 };
            Ok((index, *merit))
        };
        heat.outcomes.iter().map(take).collect()
    }

    fn take_pair(&mut self, heat: &Heat) -> Result<[Outcome; 2], String> {
        self.take(heat)?.try_into().map_err(|_| format!("round {} isn't in pairs", heat.round))
    }

    fn series_round(&mut self, heats: &[&Heat]) -> Result<(), String> {
        let (round, mut field) = (heats[0].round, Vec::new());
        for heat in heats {
            if heat.puzzle != heats[0].puzzle {
                return Err(format!("round {round} has two puzzles"));
            }
            field.extend(self.take(heat)?);
        }
        let seated: HashSet<_> = field.iter().map(|(index, _)| *index).collect();
        if seated.len() < field.len() {
            return Err(format!("round {round} seats someone twice"));
        }
        for (index, row) in self.rows.iter_mut().enumerate() {
            if seated.contains(&index) {
                continue;
            } else if self.misses[index] < 2 {
                return Err(format!("round {round} has no race for {}", row.id));
            }
            row.total_ms += self.limit_ms;
        }
        field.retain(|(_, merit)| *merit != Merit::Absent);
        for (index, merit) in &field {
            let beaten = field.iter().filter(|(_, other)| merit < other).count();
            self.rows[*index].points += beaten as u32 + u32::from(merit.time_ms().is_some());
        }
        Ok(())
    }

    fn arena_race(&mut self, heat: &Heat) -> Result<(), String> {
        let [first, second] = self.take_pair(heat)?;
        for ((index, own), (_, theirs)) in [(first, second), (second, first)] {
            let streak = std::mem::take(&mut self.streaks[index]);
            self.rows[index].points += match own.cmp(&theirs) {
                Ordering::Less => {
                    self.streaks[index] = streak + 1;
                    if streak >= 2 { 4 } else { 2 }
                }
                Ordering::Equal => own.time_ms().is_some().into(),
                Ordering::Greater => 0,
            };
        }
        Ok(())
    }

    fn knockout(&mut self, seeds: &[usize], best_of: u32, heats: &[&Heat]) -> Result<(), String> {
        let mut races: HashMap<_, Vec<[Merit; 2]>> = HashMap::new();
        let seed_of: HashMap<_, _> = seeds.iter().copied().zip(0..).collect();
        for heat in heats {
            let mut pair =
                self.take_pair(heat)?.map(|(index, merit)| (seed_of.get(&index).copied(), merit));
            pair.sort();
            races
                .entry((heat.round, pair.map(|side| side.0)))
                .or_default()
                .push(pair.map(|side| side.1));
        }
        // Each place holds a seed. The first meets the last, and the winner takes the first's place.
        let size = seeds.len().next_power_of_two().max(2);
        let mut places: Vec<_> =
            (0..size).map(|seed| (seed < seeds.len()).then_some(seed)).collect();
        for round in 0.. {
            places.iter().flatten().for_each(|seed| self.rows[seeds[*seed]].reached = round + 1);
            if places.len() == 1 {
                break;
            }
            let meet = |place: usize| match (places[place], places[places.len() - 1 - place]) {
                (Some(a), Some(b)) => {
                    let pair = [a.min(b), a.max(b)];
                    let legs = races.remove(&(round, pair.map(Some))).unwrap_or_default();
                    let won = winner(&legs, best_of).map(|side| side.map(|side| pair[side]));
                    let (a, b, legs) = (pair[0] + 1, pair[1] + 1, legs.len());
                    won.ok_or(format!(
                        "seeds {a} and {b} meet in round {round}, and had {legs} races"
                    ))
                }
                (a, b) => Ok(a.or(b)),
            };
            places = (0..places.len() / 2).map(meet).collect::<Result<_, _>>()?;
        }
        match races.keys().next() {
            Some((round, _)) => Err(format!("round {round} has a pair that isn't in the bracket")),
            None => Ok(()),
        }
    }
}

/// Which side goes on, if either, where the better seed is the first. `None` unless the last of
/// these races is the one that decides it.
fn winner(legs: &[[Merit; 2]], best_of: u32) -> Option<Option<usize>> {
    let (mut wins, mut is_rerun) = ([0, 0], false);
    for (played, leg @ [first, second]) in (1..).zip(legs) {
        let decided = if leg.contains(&Merit::Absent) {
            leg.iter().position(|merit| *merit != Merit::Absent)
        } else {
            is_rerun = first == second && !is_rerun;
            let side = usize::from(second < first);
            wins[side] += u32::from(!is_rerun);
            if wins[side] <= best_of / 2 {
                continue;
            }
            Some(side)
        };
        return (played == legs.len()).then_some(decided);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::{Merit, winner};

    #[test]
    fn a_pair_is_decided_by_its_last_race_and_no_earlier() {
        let time = |time_ms| Merit::Finished { time_ms, moves: 9 };
        let (first, second, level) = ([time(1), time(2)], [time(2), time(1)], [time(1); 2]);
        assert_eq!(winner(&[second], 1), Some(Some(1)));
        assert_eq!(winner(&[level], 1), None);
        assert_eq!(winner(&[level, level], 1), Some(Some(0)));
        assert_eq!(winner(&[level, second], 1), Some(Some(1)));
        assert_eq!(winner(&[first, second, second], 3), Some(Some(1)));
        assert_eq!(winner(&[first, first, second], 3), None);
        assert_eq!(winner(&[first, [Merit::Absent, time(1)]], 5), Some(Some(1)));
        assert_eq!(winner(&[[Merit::Absent; 2]], 1), Some(None));
    }
}
