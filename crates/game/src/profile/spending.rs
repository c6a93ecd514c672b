//! Paying for help. The profile and the race's journal can't be written together, so help is paid
//! for first, with a receipt, and a receipt for help that never reached the journal is refunded.

use decant_protocol::{Cause, ErrorCode, PowerUp, PowerUps, RaceId, Refusal};
use serde::{Deserialize, Serialize};

use super::Profile;
use crate::challenge::{ChallengeKey, hint_coins};
use crate::games::Position;
use crate::help::HelpJob;

/// Receipts go when their race is settled. This bounds those of races that the store has lost.
const MOST_RECEIPTS: usize = 256;
/// More hints than any one puzzle needs.
const MOST_HINTED: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Receipt {
    race: RaceId,
    /// How many helps the race had before this one.
    nth: u32,
    paid: Paid,
    /// The board, if it was for a hint.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    board: Option<Position>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Paid {
    Hint { challenge: ChallengeKey, coins: u32 },
    PowerUp(PowerUp),
}

impl Profile {
    /// Pays for help, in place of any earlier payment for the same. Gives the price in coins.
    /// A hint is paid for once on each board, in however many attempts it is reached.
    pub fn pay_for_help(&mut self, job: &HelpJob) -> Result<u32, Refusal> {
        self.refund(&job.race, job.racer.helps);
        let board = (job.power_up == PowerUp::Hint).then(|| job.racer.state.position());
        if board.as_ref().is_some_and(|board| self.hinted.contains(board)) {
            return Ok(0);
        }
        let (paid, coins) = if let Some(attempt) = job.mode.attempt() {
            let challenge = attempt.challenge.key;
            let coins = hint_coins(self.progress(challenge).hints);
            self.pay(coins, "this hint")?;
            self.progress_mut(challenge).hints += 1;
            (Paid::Hint { challenge, coins }, coins)
        } else {
            if *count(&mut self.power_ups(), job.power_up) == 0 {
                return Err(Refusal::new(
                    ErrorCode::CannotAfford,
                    "you have none of that power-up",
                ));
            }
            *count(&mut self.power_ups_used, job.power_up) += 1;
            (Paid::PowerUp(job.power_up), 0)
        };
        self.receipts.drain(..self.receipts.len().saturating_sub(MOST_RECEIPTS - 1));
        self.hinted.extend(board.clone());
        self.hinted.drain(..self.hinted.len().saturating_sub(MOST_HINTED));
        self.receipts.push(Receipt { race: job.race.clone(), nth: job.racer.helps, paid, board });
        Ok(coins)
    }

    /// Refunds whatever a race was paid beyond the helps that it gave, and drops its receipts.
    pub(super) fn close_receipts(&mut self, race: &RaceId, given: u32) {
        self.refund(race, given);
        self.receipts.retain(|receipt| receipt.race != *race);
    }

    pub(super) fn pay(&mut self, coins: u32, what: &str) -> Result<(), Refusal> {
        let short = || format!("{what} costs {coins} coins, and you have {}", self.coins);
        let left = self.coins.checked_sub(coins.into());
        self.coins = left.ok_or_else(|| {
            Refusal::new(ErrorCode::CannotAfford, short())
                .because(Cause::TooFewCoins { price: coins, coins: self.coins })
        })?;
        Ok(())
    }

    fn refund(&mut self, race: &RaceId, given: u32) {
        let ungiven = |receipt: &mut Receipt| receipt.race == *race && receipt.nth >= given;
        for receipt in self.receipts.extract_if(.., ungiven).collect::<Vec<_>>() {
            self.hinted.retain(|board| Some(board) != receipt.board.as_ref());
            let taken = match receipt.paid {
                Paid::Hint { challenge, coins } => {
                    self.coins += u64::from(coins);
                    &mut self.progress_mut(challenge).hints
                }
                Paid::PowerUp(power_up) => count(&mut self.power_ups_used, power_up),
            };
            *taken = taken.saturating_sub(1);
        }
    }
}

fn count(power_ups: &mut PowerUps, which: PowerUp) -> &mut u32 {
    match which {
        PowerUp::ExtraTube => &mut power_ups.extra_tube,
        PowerUp::Shuffle => &mut power_ups.shuffle,
        _ => &mut power_ups.hint,
    }
}
