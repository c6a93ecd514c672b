//! Places, scores and stars.

use std::cmp::Reverse;

use decant_protocol::{Player, Seat, Standing};

use super::{Race, Racer};

/// Lower is better. The seat breaks what ties remain.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Finished { time_ms: u64, moves: u32 },
    Unfinished { complete: Reverse<usize>, runs: usize, moves: u32 },
    Forfeited { at_ms: Reverse<u64> },
}

impl Race {
    /// In order of place, given the players in order of seat.
    pub fn standings<'a>(&self, players: impl Iterator<Item = &'a Player>) -> Vec<Standing> {
        let mut field: Vec<_> = (0..).map(Seat).zip(players.zip(&self.racers)).collect();
        field.sort_by_cached_key(|(_, (_, racer))| merit(racer));
        let standing = |(place, (seat, (player, racer))): (u32, (Seat, (&Player, &Racer)))| {
            let score = racer.finished_ms.map(|time_ms| {
                let mut score = racer.game.score(racer.par, time_ms);
                if let Some(par_time_ms) = self.terms.par_time_ms {
                    let within_par = racer.game.moves() <= racer.par;
                    score.stars = 1 + u8::from(within_par) + u8::from(time_ms <= par_time_ms);
                }
                score
            });
            Standing::builder()
                .seat(seat)
                .id(player.id.clone())
                .name(player.name.clone())
                .place(place)
                .finished(score.is_some())
                .maybe_time_ms(racer.finished_ms)
                .moves(racer.game.moves())
                .score(score.map_or(0, |score| score.total))
                .stars(score.map_or(0, |score| score.stars))
                .forfeited(racer.forfeited_ms.is_some())
                .maybe_breakdown(score)
                .build()
        };
        (1..).zip(field).map(standing).collect()
    }
}

fn merit(racer: &Racer) -> Merit {
    let (game, moves) = (&racer.game, racer.game.moves());
    match (racer.finished_ms, racer.forfeited_ms) {
        (Some(time_ms), _) => Merit::Finished { time_ms, moves },
        (None, Some(at_ms)) => Merit::Forfeited { at_ms: Reverse(at_ms) },
        (None, None) => Merit::Unfinished {
            complete: Reverse(game.puzzle().completed(game.board()).count()),
            runs: game.board().runs(),
            moves,
        },
    }
}
