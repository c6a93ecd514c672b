//! Checking a replay against nothing but the rules.

use decant_protocol::{Player, PuzzleData, RoomKind, Standing};
use decant_solver::Limits;

use super::{Act, FORMAT, Replay, ReplayEvent};
use crate::games::{Deal, LineMove, NoDeal, Puzzle};
use crate::race::{Placing, Race};
use crate::room::{MAX_SEATS, ModeRules};

/// Where a replay is wrong, as a path into its JSON, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {reason}")]
pub struct Flaw {
    pub place: String,
    pub reason: String,
}

fn flaw<T>(place: impl Into<String>, reason: impl ToString) -> Result<T, Flaw> {
    Err(Flaw { place: place.into(), reason: reason.to_string() })
}

impl Replay {
    /// Works out par again, plays every event through the engine, and compares what comes of that
    /// with everything that the replay claims.
    pub fn verify(&self, limits: &Limits) -> Result<(), Flaw> {
        let placing = match self.format {
            1 => Placing::BySeat,
            FORMAT => Placing::Shared,
            other => {
                return flaw(
                    "format",
                    format!("it is {other}, and this version reads 1 to {FORMAT}"),
                );
            }
        };
        if !(1..=MAX_SEATS).contains(&self.players.len()) {
            return flaw("players", format!("a race has 1 to {MAX_SEATS}"));
        }
        let dealt = check_puzzle("", &self.puzzle, self.solution.as_deref(), limits)?;
        if let Some(challenge) = &self.challenge {
            same("challenge.game", challenge.game, dealt.game())?;
            same("challenge.par", challenge.par, dealt.par())?;
            if self.kind == RoomKind::Challenge {
                same("limit_ms", self.limit_ms, Some(challenge.limit_ms))?;
            }
        }
        let mut race = Race::new(dealt, self.terms(), self.players.len());
        for (index, event) in self.events.iter().enumerate() {
            self.check_event(&format!("events[{index}]"), event, &mut race, limits)?;
        }
        if self.duration_ms < race.latest_ms()
            || race.closes_ms().is_some_and(|ms| self.duration_ms > ms)
        {
            return flaw(
                "duration_ms",
                "it is before the last event, or after the race had to end",
            );
        }
        for (index, (player, racer)) in self.players.iter().zip(race.racers()).enumerate() {
            same(&format!("players[{index}].seat"), player.seat.index(), index)?;
            let (claimed, found) = (&player.board, racer.state.revealed());
            same(&format!("players[{index}].tubes"), &claimed.tubes, &found.tubes)?;
            same(&format!("players[{index}].grid"), &claimed.grid, &found.grid)?;
            same(&format!("players[{index}].placed"), &claimed.placed, &found.placed)?;
        }
        let players =
            self.players.iter().map(|p| Player::builder().id(p.id.clone()).name(&p.name).build());
        let standings = race.standings(players.collect::<Vec<_>>().iter(), placing);
        same("standings.length", self.standings.len(), standings.len())?;
        let mut pairs = self.standings.iter().zip(&standings).enumerate();
        pairs.try_for_each(|(index, (claimed, found))| check_standing(index, claimed, found))
    }

    fn check_event(
        &self,
        place: &str,
        event: &ReplayEvent,
        race: &mut Race,
        limits: &Limits,
    ) -> Result<(), Flaw> {
        let ReplayEvent { seat, at_ms, act } = event;
        if race.racer(*seat).is_none() {
            return flaw(place, format!("there is no seat {}", seat.0));
        }
        if *at_ms < race.latest_ms() {
            return flaw(place, format!("at {at_ms} ms it is earlier than the event before it"));
        }
        if let Some(closes) = race.closes_ms().filter(|closes| at_ms >= closes) {
            return flaw(
                place,
                format!("at {at_ms} ms it is after the race ended, at {closes} ms"),
            );
        }
        let rules = ModeRules::of(self.kind);
        let allows = |help| {
            rules.is_some_and(|rules| {
                rules.help.contains(&help) || rules.replayed_help.contains(&help)
            })
        };
        if !act.power_up().is_none_or(allows) {
            return flaw(place, "this kind of race allows no such help");
        }
        if let Act::Shuffle { puzzle, solution } = act {
            check_puzzle(&format!("{place}."), puzzle, Some(solution), limits)?;
        }
        let Some(seat_event) = act.seat_event() else {
            return flaw(place, "its puzzle is malformed");
        };
        race.record(*seat, *at_ms, &seat_event).or_else(|why| {
            let what = match act {
                Act::Pour { from, to } => {
                    let [from, to] = [from, to].map(|tube| tube.saturating_add(1));
                    format!("pour from tube {from} to tube {to} (counting from 1)")
                }
                Act::Place { piece, row, col } => {
                    let [piece, row, col] = [piece, row, col].map(|n| n.saturating_add(1));
                    format!("placing of piece {piece} at row {row}, column {col} (counting from 1)")
                }
                _ => "move".into(),
            };
            flaw(place, format!("seat {}'s {what} at {at_ms} ms is illegal: {why}", seat.0))
        })
    }
}

/// `prefix` leads to the object that holds `puzzle` and `solution`.
fn check_puzzle(
    prefix: &str,
    data: &PuzzleData,
    solution: Option<&[LineMove]>,
    limits: &Limits,
) -> Result<Deal, Flaw> {
    let place = format!("{prefix}puzzle");
    let puzzle = Puzzle::from_data(data).or_else(|why| flaw(&place, why))?;
    if Puzzle::trusted(data).is_ok_and(|claimed| claimed != puzzle) {
        return flaw(format!("{place}.rules.match_table"), "it isn't what `match` gives");
    }
    let dealt = puzzle.deal(limits).or_else(|why| match why {
        NoDeal::Unsolvable => flaw(&place, "it is unsolvable"),
        other => flaw(&place, other),
    })?;
    same(&format!("{place}.par"), data.par, Some(dealt.par()))?;
    let is_shortest = |moves: &[_]| moves.len() == dealt.par() as usize && puzzle.is_won_by(moves);
    if !solution.is_none_or(is_shortest) {
        return flaw(format!("{prefix}solution"), "it doesn't solve the puzzle in par");
    }
    Ok(dealt)
}

/// Compared as JSON, so that a field added to standings is checked without being listed here.
fn check_standing(index: usize, claimed: &Standing, found: &Standing) -> Result<(), Flaw> {
    if claimed.seat == found.seat && (&claimed.id, &claimed.name) != (&found.id, &found.name) {
        let why = format!("its id or name differs from that of players[{}]", found.seat.0);
        return flaw(format!("standings[{index}]"), why);
    }
    let (claimed, found) = (serde_json::json!(claimed), serde_json::json!(found));
    let fields = found.as_object().into_iter().flatten().map(|(field, _)| field.as_str());
    // If the seat is wrong then so is all the rest, and the seat is what explains it.
    let mut fields = ["seat"].into_iter().chain(fields);
    fields.try_for_each(|field| {
        same(&format!("standings[{index}].{field}"), &claimed[field], &found[field])
    })
}

fn same<T: PartialEq + serde::Serialize>(place: &str, claimed: T, found: T) -> Result<(), Flaw> {
    if claimed == found {
        return Ok(());
    }
    let (claimed, found) = (serde_json::json!(claimed), serde_json::json!(found));
    flaw(place, format!("the replay claims {claimed}, but playing it through gives {found}"))
}
