//! Checks a race's results against the engine.

use decant_protocol::Standing;

use super::games::Progress;
use super::race::Race;
use super::tally::Fault;
use crate::AnyGame;

/// Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Merit {
    Finished { time_ms: u64, moves: u32 },
    Unfinished { progress: Progress, moves: u32 },
    Absent,
}

impl Merit {
    /// Given the racer's game at the end. The load's players never forfeit.
    pub(super) fn of(standing: &Standing, game: &AnyGame) -> Self {
        match *standing {
            Standing { time_ms: Some(time_ms), moves, .. } => Self::Finished { time_ms, moves },
            Standing { absent: true, .. } => Self::Absent,
            Standing { moves, .. } => Self::Unfinished { progress: Progress::of(game), moves },
        }
    }

    pub(super) fn time_ms(self) -> Option<u64> {
        if let Self::Finished { time_ms, .. } = self { Some(time_ms) } else { None }
    }
}

pub(super) fn check(race: &mut Race, standings: &[Standing]) -> Result<(), Fault> {
    let mut seats: Vec<_> = standings.iter().map(|standing| standing.seat.index()).collect();
    seats.sort_unstable();
    if !seats.iter().copied().eq(0..race.tracks.len()) {
        return Err(Fault::Wrong(format!("the results list seats {seats:?}")));
    }
    let mut order = Vec::new();
    for standing in standings {
        // Level racers share a place, as in 1, 1, 3.
        let ahead = standings.iter().take_while(|other| other.place != standing.place).count();
        expect(standing, "place", standing.place, ahead as u32 + 1)?;
        order.extend(check_one(race, standing)?.map(|merit| (merit, standing)));
    }
    for ((merit, above), (next_merit, below)) in order.iter().zip(order.iter().skip(1)) {
        if merit.cmp(next_merit) != above.place.cmp(&below.place) {
            let how = if above.place == below.place { "level with" } else { "above" };
            let (above, below) = (above.seat.0, below.seat.0);
            return Err(Fault::Wrong(format!("seat {above} is placed {how} seat {below}")));
        }
    }
    Ok(())
}

/// Gives the seat's merit, if that can be known.
fn check_one(race: &mut Race, standing: &Standing) -> Result<Option<Merit>, Fault> {
    let (par, par_time_ms, running_since) = (race.par(), race.par_time_ms, race.running_since);
    let Standing { seat, moves, time_ms, .. } = *standing;
    let track = race.track(seat)?;
    expect(standing, "id", &standing.id, &track.player)?;
    track.check_finish(seat, time_ms)?;
    let finished = time_ms.map(|time_ms| Merit::Finished { time_ms, moves });
    if !track.ours {
        return Ok(finished);
    }
    // Pours that came after the race had closed don't count.
    expect(standing, "moves", moves, moves.clamp(track.acked, track.pours()))?;
    let replayed = (moves < track.pours()).then(|| track.game_at(moves));
    let game = replayed.as_ref().unwrap_or(&track.game);
    expect(standing, "finished", standing.finished, game.is_won())?;
    expect(standing, "having a time", time_ms.is_some(), game.is_won())?;
    expect(standing, "forfeited", standing.forfeited, false)?;

    let score = time_ms.map(|time_ms| {
        let mut score = game.score(par, time_ms);
        if let Some(par_time_ms) = par_time_ms {
            score.stars = 1 + u8::from(moves <= par) + u8::from(time_ms <= par_time_ms);
        }
        score
    });
    expect(standing, "score", standing.score, score.map_or(0, |score| score.total))?;
    expect(standing, "stars", standing.stars, score.map_or(0, |score| score.stars))?;
    expect(standing, "breakdown", standing.breakdown, score)?;
    if let (Some(time_ms), Some(start), Some(last)) = (time_ms, running_since, track.sent.last()) {
        // Two machines' clocks need not run at quite the same rate.
        let least = last.due.saturating_duration_since(start).as_millis() as u64 * 99 / 100;
        expect(standing, "time_ms", time_ms, time_ms.max(least.saturating_sub(50)))?;
    }
    // The load's players never undo.
    expect(standing, "absent", standing.absent, moves == 0)?;
    Ok(Some(Merit::of(standing, game)))
}

fn expect<T>(standing: &Standing, what: &str, told: T, right: T) -> Result<(), Fault>
where
    T: PartialEq + std::fmt::Debug,
{
    if told == right {
        return Ok(());
    }
    let seat = standing.seat.0;
    Err(Fault::Wrong(format!("in the results, seat {seat}'s {what} is {told:?}, not {right:?}")))
}
