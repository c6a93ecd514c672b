//! Places, scores and stars.

use std::cmp::Reverse;

use decant_engine::Score;
use decant_protocol::{Player, Seat, Standing};
use serde::{Deserialize, Serialize};

use super::{Race, Racer};
use crate::games::Progress;

/// How racers who are level, or who never played, are placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// Level racers share a place, and those who never took part come last.
    Shared,
    /// As replays of format 1 record: the lower seat goes first, and nobody is absent.
    BySeat,
}

/// How well a racer did. Lower is better, among any who raced the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Merit {
    Finished { time_ms: u64, moves: u32 },
    Unfinished { progress: Progress, moves: u32 },
    Forfeited { at_ms: Reverse<u64> },
    Absent,
}

impl Merit {
    pub fn time_ms(self) -> Option<u64> {
        if let Self::Finished { time_ms, .. } = self { Some(time_ms) } else { None }
    }
}

impl Race {
    /// In order of seat.
    pub fn merits(&self) -> impl Iterator<Item = Merit> {
        self.racers.iter().map(|racer| merit(racer, Placing::Shared))
    }

    /// In order of place and then of seat, given the players in order of seat.
    pub fn standings<'a>(
        &self,
        players: impl Iterator<Item = &'a Player>,
        placing: Placing,
    ) -> Vec<Standing> {
        let seats = (0..).map(Seat).zip(players.zip(&self.racers));
        let mut field: Vec<_> = seats
            .map(|(seat, (player, racer))| (merit(racer, placing), seat, player, racer))
            .collect();
        field.sort_by_key(|(merit, ..)| *merit);
        let standing = |(index, &(merit, seat, player, racer)): (_, &(_, _, &Player, &Racer))| {
            let ahead = match placing {
                Placing::Shared => field.partition_point(|(other, ..)| *other < merit),
                Placing::BySeat => index,
            };
            let score = self.score(racer);
            Standing::builder()
                .seat(seat)
                .id(player.id.clone())
                .name(player.name.clone())
                .place(ahead as u32 + 1)
                .finished(score.is_some())
                .maybe_time_ms(racer.finished_ms)
                .moves(racer.state.moves())
                .score(score.map_or(0, |score| score.total))
                .stars(score.map_or(0, |score| score.stars))
                .forfeited(racer.forfeited_ms.is_some())
                .absent(merit == Merit::Absent)
                .maybe_breakdown(score)
                .build()
        };
        field.iter().enumerate().map(standing).collect()
    }

    fn score(&self, racer: &Racer) -> Option<Score> {
        let time_ms = racer.finished_ms?;
        let mut score = racer.state.score(racer.par, time_ms);
        if let Some(par_time_ms) = self.terms.par_time_ms {
            let within_par = racer.state.moves() <= racer.par;
            score.stars = 1 + u8::from(within_par) + u8::from(time_ms <= par_time_ms);
        }
        Some(score)
    }
}

/// What a race adds to a running score: a point for each racer beaten, and one for finishing.
/// Those who never took part earn none, and count for nobody.
pub fn points(standing: &Standing, field: &[Standing]) -> u32 {
    let beaten = field.iter().filter(|other| !other.absent && other.place > standing.place);
    beaten.count() as u32 + u32::from(standing.finished)
}

fn merit(racer: &Racer, placing: Placing) -> Merit {
    let moves = racer.state.moves();
    match (racer.finished_ms, racer.forfeited_ms) {
        (Some(time_ms), _) => Merit::Finished { time_ms, moves },
        (None, Some(at_ms)) => Merit::Forfeited { at_ms: Reverse(at_ms) },
        (None, None) if !racer.took_part && placing == Placing::Shared => Merit::Absent,
        (None, None) => Merit::Unfinished { progress: racer.state.progress(), moves },
    }
}
