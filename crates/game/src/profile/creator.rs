//! What a creator earns when others solve their puzzles.

use std::collections::VecDeque;

use decant_protocol::{PlayerId, PuzzleId, RaceId};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Profile;
use crate::Time;
use crate::api::{CreatorEarnings, News};

const COINS_PER_SOLVE: u32 = 10;
/// About one daily's prize, so that an army of guests earns no more than playing does.
const DAILY_CAP: u32 = 200;
/// Three days of payments: far longer than a settlement goes on being repeated.
const MOST_RECEIPTS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Earnings {
    in_all: u64,
    /// The last day with any, and how many.
    day: Option<Date>,
    that_day: u32,
    receipts: VecDeque<(RaceId, PlayerId)>,
}

/// A player's first solve of somebody else's puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FirstSolve {
    pub puzzle: PuzzleId,
    pub solver: PlayerId,
    pub race: RaceId,
}

impl Earnings {
    fn on(&self, day: Date) -> u32 {
        if self.day >= Some(day) { self.that_day } else { 0 }
    }
}

impl Profile {
    /// Pays for a solve, unless it is paid for or the day's cap is reached.
    pub fn pay_creator(&mut self, solve: &FirstSolve, title: &str, today: Date, now: Time) {
        let earned = self.creator.get_or_insert_default();
        let receipt = (solve.race.clone(), solve.solver.clone());
        if earned.on(today) >= DAILY_CAP || earned.receipts.contains(&receipt) {
            return;
        }
        let coins = COINS_PER_SOLVE;
        (earned.that_day, earned.day) = (earned.on(today) + coins, earned.day.max(Some(today)));
        earned.in_all += u64::from(coins);
        earned.receipts.push_front(receipt);
        earned.receipts.truncate(MOST_RECEIPTS);
        self.coins += u64::from(coins);
        let news = News::PuzzleSolved { puzzle: solve.puzzle.clone(), title: title.into(), coins };
        self.inbox.add(now, Some(&solve.solver), news);
    }

    pub fn creator_earnings(&self, today: Date) -> CreatorEarnings {
        CreatorEarnings {
            coins: self.creator.as_ref().map_or(0, |earned| earned.in_all),
            coins_today: self.creator.as_ref().map_or(0, |earned| earned.on(today)),
            daily_cap: DAILY_CAP,
            coins_per_solve: COINS_PER_SOLVE,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solve_pays_once_and_a_day_pays_up_to_its_cap() {
        let (mut profile, monday) = (Profile::default(), Date::constant(2027, 1, 4));
        let mut pay = |solver: u32, day| {
            let solver = solver.to_string().as_str().into();
            let solve = FirstSolve { puzzle: "p".into(), solver, race: "r".into() };
            profile.pay_creator(&solve, "A title", day, Time(0));
            profile.coins
        };
        assert_eq!([pay(0, monday), pay(0, monday)], [10, 10]);
        assert_eq!((1..30).map(|solver| pay(solver, monday)).max(), Some(200));
        let tuesday = monday.tomorrow().unwrap();
        assert_eq!([pay(0, tuesday), pay(30, tuesday)], [200, 210]);
    }
}
