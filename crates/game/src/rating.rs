//! Glicko ratings.
//!
//! A race moves a rating by the mean of what a game against each opponent would. Adding those
//! games up instead would take one run for many independent ones, and in large races it overshoots
//! further each time.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, decay_deviation, glicko};

/// Fewer rated races than this say too little to rank anyone.
pub const PROVISIONAL_RACES: u32 = 10;
/// Every rating is within this: over four times the usual spread of skill on either side.
pub const RANGE: RangeInclusive<f64> = 100.0..=3500.0;

/// How far skill may drift between two races. It keeps a regular's deviation near 60.
const DRIFT_PER_RACE: f64 = 10.4;
/// The same for a day without a race. A year away takes a deviation of 60 to about 240.
const DRIFT_PER_DAY: f64 = 12.0;
const DAY_MS: u64 = 24 * 3600 * 1000;

/// A player's strength, on the Elo scale.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredRating")]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub races: u32,
}

/// A rating as any version stored it. JSON has null for a number that overflowed.
#[derive(Deserialize)]
struct StoredRating {
    value: Option<f64>,
    deviation: Option<f64>,
    /// Only format 1 has it. It began at 0.06, and grew only when a rating was diverging.
    volatility: Option<f64>,
    races: u32,
}

impl From<StoredRating> for Rating {
    /// One that has diverged says nothing of its player, who starts again from the default.
    fn from(StoredRating { value, deviation, volatility, races }: StoredRating) -> Self {
        let steady = volatility.is_none_or(|volatility| volatility < 0.2);
        match value.zip(deviation) {
            Some((value, deviation)) if steady && RANGE.contains(&value) => {
                Self { value, deviation: deviation.min(Self::default().deviation), races }
            }
            _ => Self { races, ..Self::default() },
        }
    }
}

impl Default for Rating {
    fn default() -> Self {
        Self::from_glicko(GlickoRating::new(), 0)
    }
}

impl Rating {
    pub fn shown(self) -> i32 {
        self.value.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.races < PROVISIONAL_RACES
    }

    /// This rating after so long without a rated race: the same, but less certain.
    #[must_use]
    pub fn rested(self, ms: u64) -> Self {
        let c = DRIFT_PER_DAY * ((ms / DAY_MS) as f64).sqrt();
        Self::from_glicko(decay_deviation(&self.glicko(), &GlickoConfig { c }), self.races)
    }

    /// This rating, moved as a race moved the one that its player entered with. The two differ
    /// only if the player left that race and finished another before it ended.
    #[must_use]
    pub fn moved(self, before: Self, after: Self) -> Self {
        let rating = self.value + after.value - before.value;
        Self::from_glicko(GlickoRating { rating, deviation: after.deviation }, self.races + 1)
    }

    fn from_glicko(GlickoRating { rating, deviation }: GlickoRating, races: u32) -> Self {
        // Rounded, so that a rating reads back from JSON exactly as it was written.
        let round = |x: f64| (x * 1e6).round() / 1e6;
        let value = round(rating).clamp(*RANGE.start(), *RANGE.end());
        Self { value, deviation: round(deviation), races }
    }

    fn glicko(self) -> GlickoRating {
        GlickoRating { rating: self.value, deviation: self.deviation }
    }
}

/// The ratings after a race between two or more, given each racer's rating and place.
pub fn rate(racers: &[(Rating, u32)]) -> Vec<Rating> {
    let (config, share) = (GlickoConfig { c: DRIFT_PER_RACE }, 1.0 / (racers.len() as f64 - 1.0));
    let mut means = vec![GlickoRating { rating: 0.0, deviation: 0.0 }; racers.len()];
    for (one, (rating, place)) in racers.iter().enumerate() {
        for (other, (their_rating, their_place)) in racers.iter().enumerate().take(one) {
            let outcome = match place.cmp(their_place) {
                std::cmp::Ordering::Less => Outcomes::WIN,
                std::cmp::Ordering::Equal => Outcomes::DRAW,
                std::cmp::Ordering::Greater => Outcomes::LOSS,
            };
            let after = glicko(&rating.glicko(), &their_rating.glicko(), &outcome, &config);
            for (index, after) in [(one, after.0), (other, after.1)] {
                means[index].rating += after.rating * share;
                means[index].deviation += after.deviation * share;
            }
        }
    }
    let rated = racers.iter().zip(means);
    rated.map(|((before, _), after)| Rating::from_glicko(after, before.races + 1)).collect()
}

/// Which of a player's latest matched races they sat out, a bit for each.
///
/// Sitting out is unrated, since a phone may have locked. So that it can't be used to dodge every
/// strong opponent, a third in ten counts as leaving.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SitOuts(u16);

impl SitOuts {
    /// The races that make ten with the next.
    const REMEMBERED: u32 = 9;

    /// The same after one more race.
    #[must_use]
    pub fn then(self, sat_out: bool) -> Self {
        Self((self.0 << 1 | u16::from(sat_out)) & ((1 << Self::REMEMBERED) - 1))
    }

    /// Whether sitting out the next race would count as leaving it.
    pub fn are_used_up(self) -> bool {
        self.0.count_ones() >= 2
    }
}
