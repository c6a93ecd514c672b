//! What a day's or a week's challenge is, and what it pays.

mod key;

use decant_engine::{Category, Difficulty};
use decant_protocol::{Badge, Challenge, ChallengeKind, PuzzleId, Tier};
use decant_solver::DealError;
use serde::{Deserialize, Serialize};

pub use self::key::{ChallengeKey, InvalidChallenge, KeyedChallenge};
use crate::games::Deal;

/// What the solution costs someone who hasn't solved the puzzle.
pub const SOLUTION_COINS: u32 = 100;
pub const FIRST_TRY_XP: u32 = 100;

/// A challenge with its board. It is stored, so that it stays the same if the generator changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealtChallenge {
    pub challenge: KeyedChallenge,
    pub dealt: Deal,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scheduled: Option<Scheduled>,
}

/// Which puzzle the operator chose for a daily.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scheduled {
    /// What it shares with its duplicates.
    pub fingerprint: String,
    /// What it is in the library, if it is there.
    pub puzzle: Option<PuzzleId>,
}

impl DealtChallenge {
    /// With its task, which format 1 didn't store.
    #[must_use]
    pub fn with_task(mut self) -> Self {
        self.challenge.challenge.task = Some(self.dealt.task());
        self
    }
}

/// What a first solve pays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prize {
    pub xp: u32,
    pub coins: u32,
}

impl Prize {
    /// What it comes to in an attempt: a daily from the archive pays half.
    #[must_use]
    pub fn share(self, archive: bool) -> Self {
        if archive { Self { xp: self.xp / 2, coins: self.coins / 2 } } else { self }
    }
}

/// The title, difficulty and prize of a challenge.
fn billing(kind: ChallengeKind, category: Option<Category>) -> (&'static str, Difficulty, Prize) {
    let (title, difficulty, xp, coins) = match category {
        Some(Category::ClearInOne) => ("Clear in one", Difficulty::Easy, 200, 100),
        Some(Category::PerfectFit) => ("Perfect fit", Difficulty::Medium, 300, 150),
        Some(Category::ChainReaction) => ("Chain reaction", Difficulty::Medium, 250, 125),
        Some(Category::Restricted) => ("Restricted", Difficulty::Medium, 300, 150),
        Some(Category::ColorMatch) => ("Colour match", Difficulty::Hard, 400, 200),
        Some(Category::Pattern) => ("Pattern", Difficulty::Medium, 350, 175),
        Some(Category::MinimumMoves) => ("Minimum moves", Difficulty::Hard, 450, 225),
        Some(Category::BlockBreaker) => ("Block breaker", Difficulty::Hard, 500, 250),
        _ if kind == ChallengeKind::Daily => ("The daily puzzle", Difficulty::Medium, 300, 150),
        _ => ("The grand puzzle", Difficulty::Expert, 500, 300),
    };
    (title, difficulty, Prize { xp, coins })
}

pub fn prize(challenge: &Challenge) -> Prize {
    billing(challenge.kind, challenge.category).2
}

/// The price of a hint, after this many on the same puzzle.
pub fn hint_coins(taken: u32) -> u32 {
    50 * taken.min(2)
}

/// Deals a challenge. Dailies go through the categories in turn.
pub fn deal(key: ChallengeKey, seed: &str) -> Result<DealtChallenge, DealError> {
    let period = key.period;
    let turn = period.day_number().rem_euclid(Category::ALL.len() as i64) as usize;
    let category = (!period.is_weekly()).then_some(Category::ALL[turn]);
    let dealt = Deal::challenge(key.game, category, seed)?;
    let (title, difficulty, _) = billing(period.kind, category);
    Ok(describe(key, dealt, title, category, difficulty))
}

/// A daily with a puzzle of the operator's choice. Without a title it has its category's.
pub fn chosen(
    key: ChallengeKey,
    dealt: Deal,
    title: Option<String>,
    difficulty: Difficulty,
    scheduled: Scheduled,
) -> DealtChallenge {
    let category = dealt.category();
    let title = title.as_deref().unwrap_or(billing(key.period.kind, category).0);
    let mut daily = describe(key, dealt, title, category, difficulty);
    (daily.challenge.challenge.scheduled, daily.scheduled) = (true, Some(scheduled));
    daily
}

fn describe(
    key: ChallengeKey,
    dealt: Deal,
    title: &str,
    category: Option<Category>,
    difficulty: Difficulty,
) -> DealtChallenge {
    let period = key.period;
    let limit_ms = period.limit_ms().min(dealt.time_limit_ms().unwrap_or(u64::MAX));
    let target_ms = match difficulty {
        Difficulty::Easy => 60_000,
        Difficulty::Medium => 180_000,
        Difficulty::Hard => 300_000,
        _ => 600_000,
    };
    let challenge = Challenge::builder()
        .game(key.game)
        .kind(period.kind)
        .id(period.id())
        .title(title)
        .objective(dealt.objective())
        .task(dealt.task())
        .maybe_category(category)
        .difficulty(difficulty)
        .par(dealt.par())
        .par_time_ms((limit_ms * 3 / 5).min(target_ms))
        .limit_ms(limit_ms);
    DealtChallenge {
        challenge: KeyedChallenge { key, challenge: challenge.build() },
        dealt,
        scheduled: None,
    }
}

/// A weekly's tiers, highest first, given the last rank of each of the top three.
pub fn tiers(last_ranks: [u64; 3]) -> Vec<Tier> {
    let prizes =
        [(1000, Badge::WeeklyChampion), (500, Badge::WeeklyElite), (250, Badge::WeeklyAchiever)];
    let ranked = last_ranks.into_iter().zip(prizes);
    let ranked = ranked.map(|(last, (coins, badge))| {
        Tier::builder().last_rank(last).coins(coins).badge(badge).build()
    });
    ranked.chain([Tier::builder().coins(50).build()]).collect()
}

/// The highest tier that a rank reaches. Without a rank it is the one for an attempt.
pub fn tier_for(tiers: &[Tier], rank: Option<u64>) -> Option<Tier> {
    let reaches =
        |tier: &&Tier| tier.last_rank.is_none_or(|last| rank.is_some_and(|rank| rank <= last));
    tiers.iter().find(reaches).copied()
}
