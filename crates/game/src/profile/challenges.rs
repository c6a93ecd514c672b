//! A player's progress on each challenge, and what a solve earns.

use decant_protocol::{Badge, BoardKind, Outcome, RaceId, Refusal, Tier, Unranked};
use serde::{Deserialize, Serialize};

use super::{Played, Profile, streak};
use crate::Time;
use crate::api::{BestRun, News, YourChallenge};
use crate::challenge::{ChallengeKey, FIRST_TRY_XP, SOLUTION_COINS, hint_coins, prize, tier_for};
use crate::room::Attempt;

/// A month of both games' dailies and weeklies: far beyond the archive, and any weekly still to be paid.
pub const MOST_CHALLENGES: usize = 72;

/// A player's progress on one challenge, across attempts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub best: Option<BestRun>,
    pub gave_up: bool,
    pub(super) hints: u32,
    attempts: u32,
    first_seen: Option<Time>,
    solution_bought: bool,
    tier_coins: Option<u32>,
}

/// A solve, as the boards take it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub replay: RaceId,
    pub time_ms: u64,
    /// From the player's first sight of the puzzle.
    pub since_first_ms: u64,
    pub moves: u32,
    pub stars: u8,
    pub hints: u32,
    pub finished_at: Time,
}

impl Run {
    /// The boards that it qualifies for, each with the time that counts there. `best` is last.
    pub fn boards(&self) -> impl Iterator<Item = (BoardKind, u64)> + use<> {
        let unaided =
            [(BoardKind::First, self.since_first_ms), (BoardKind::Unhinted, self.time_ms)];
        let unaided = unaided.into_iter().take(if self.hints == 0 { 2 } else { 0 });
        unaided.chain([(BoardKind::Best, self.time_ms)])
    }
}

impl Progress {
    pub fn view(&self) -> YourChallenge {
        YourChallenge {
            attempts: self.attempts,
            best: self.best.clone(),
            hints: self.hints,
            next_hint_coins: hint_coins(self.hints),
            solution_coins: self.solution_coins(),
            gave_up_ranking: self.gave_up,
            tier_coins: self.tier_coins,
        }
    }

    fn solution_coins(&self) -> u32 {
        if self.best.is_some() || self.solution_bought { 0 } else { SOLUTION_COINS }
    }
}

impl Profile {
    pub fn progress(&self, challenge: ChallengeKey) -> Progress {
        self.challenges.get(&challenge).cloned().unwrap_or_default()
    }

    pub fn progress_mut(&mut self, challenge: ChallengeKey) -> &mut Progress {
        if self.challenges.len() >= MOST_CHALLENGES && !self.challenges.contains_key(&challenge) {
            self.challenges.pop_first();
        }
        self.challenges.entry(challenge).or_default()
    }

    /// Gives the price, which is 0 from the second time on.
    pub fn buy_solution(&mut self, challenge: ChallengeKey) -> Result<u32, Refusal> {
        let price = self.progress(challenge).solution_coins();
        self.pay(price, "the solution")?;
        self.progress_mut(challenge).solution_bought = true;
        Ok(price)
    }

    /// Brings what a weekly has paid up to the tier of a rank, or without one, of an attempt.
    /// Paying the same again adds nothing. Gives all that it has paid.
    pub fn pay_tier(
        &mut self,
        week: ChallengeKey,
        tiers: &[Tier],
        rank: Option<u64>,
        now: Time,
    ) -> u32 {
        let Some(tier) = tier_for(tiers, rank) else { return 0 };
        let paid = self.progress_mut(week).tier_coins.get_or_insert(0);
        let owed = tier.coins.saturating_sub(*paid);
        *paid += owed;
        let paid = *paid;
        self.coins += u64::from(owed);
        self.badges.extend(tier.badge);
        if owed > 0 {
            let (challenge, badge) = (week.id(), tier.badge);
            let news = News::WeeklyPaid { game: week.game, challenge, coins: owed, rank, badge };
            self.inbox.add(now, None, news);
        }
        paid
    }

    /// Gives the score that counts towards points, and the run if it is for the boards.
    pub(super) fn settle_attempt(
        &mut self,
        attempt: &Attempt,
        played: &Played,
        outcome: &mut Outcome,
    ) -> (u32, Option<Run>) {
        let (challenge, standing) = (&attempt.challenge, &played.standing);
        let progress = self.progress_mut(challenge.key);
        progress.attempts += 1;
        let first_seen = *progress.first_seen.get_or_insert(played.started_at);
        let Some(time_ms) = standing.time_ms else { return (0, None) };

        let (moves, stars, replay) = (standing.moves, standing.stars, played.race.clone());
        let pays = progress.best.is_none() && !progress.gave_up;
        outcome.first_try = pays && progress.attempts == 1 && !played.restarted;
        outcome.new_best =
            progress.best.as_ref().is_none_or(|b| (time_ms, moves) < (b.time_ms, b.moves));
        if outcome.new_best {
            progress.best = Some(BestRun { time_ms, moves, stars, replay: replay.clone() });
        }
        outcome.unranked = match (attempt.archive, progress.gave_up) {
            (true, _) => Some(Unranked::Archive),
            (_, true) => Some(Unranked::GaveUp),
            _ if attempt.seen => Some(Unranked::Seen),
            _ => played.implausible.then_some(Unranked::Held),
        };
        let finished_at = played.started_at.plus(time_ms);
        let since_first_ms = finished_at.since(first_seen).max(time_ms);
        let run = Run {
            replay,
            time_ms,
            since_first_ms,
            moves,
            stars,
            hints: progress.hints,
            finished_at,
        };

        let day = Some(challenge.key.period).filter(|p| !p.is_weekly() && !attempt.archive);
        let extended = day.and_then(|day| self.streak.extend(day.first_day));
        outcome.streak = day.map(|day| self.streak.days(day.first_day));
        if pays {
            let mut prize = prize(challenge);
            prize.xp += if outcome.first_try { FIRST_TRY_XP } else { 0 };
            let prize = prize.share(attempt.archive);
            outcome.streak_coins = extended.map_or(0, streak::coins);
            outcome.xp = prize.xp;
            outcome.coins = prize.coins + outcome.streak_coins;
            let first_try = (outcome.first_try && !attempt.archive).then_some(Badge::FirstTry);
            let deserved = first_try.into_iter().chain(streak::badges(extended.unwrap_or(0)));
            outcome.badges = deserved.filter(|badge| self.badges.insert(*badge)).collect();
        }
        let ranks = matches!(outcome.unranked, None | Some(Unranked::Held));
        (if pays { standing.score } else { 0 }, ranks.then_some(run))
    }
}
