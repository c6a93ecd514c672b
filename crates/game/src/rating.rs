//! Glicko-2 ratings. A race counts as a game against each opponent, won or lost by place.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

/// Fewer rated races than this say too little to rank anyone.
pub const PROVISIONAL_RACES: u32 = 10;

/// A player's strength, on the Elo scale.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub races: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self::from_glicko(Glicko2Rating::new(), 0)
    }
}

impl Rating {
    pub fn shown(self) -> i32 {
        self.value.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.races < PROVISIONAL_RACES
    }

    /// This rating, moved as a race moved the one that its player entered with. The two differ
    /// only if the player left that race and finished another before it ended.
    #[must_use]
    pub fn moved(self, before: Self, after: Self) -> Self {
        Self { value: self.value + after.value - before.value, races: self.races + 1, ..after }
    }

    fn from_glicko(
        Glicko2Rating { rating, deviation, volatility }: Glicko2Rating,
        races: u32,
    ) -> Self {
        // Rounded, so that a rating reads back from JSON exactly as it was written.
        let round = |x: f64| (x * 1e6).round() / 1e6;
        Self {
            value: round(rating),
            deviation: round(deviation),
            volatility: round(volatility),
            races,
        }
    }

    fn glicko(self) -> Glicko2Rating {
        Glicko2Rating { rating: self.value, deviation: self.deviation, volatility: self.volatility }
    }
}

/// The ratings after a race, given each racer's rating and place.
pub fn rate(racers: &[(Rating, u32)]) -> Vec<Rating> {
    let rate_one = |&(rating, place): &(Rating, u32)| {
        let opponents = racers.iter().filter(|(_, theirs)| *theirs != place);
        let outcome = |theirs| if place < theirs { Outcomes::WIN } else { Outcomes::LOSS };
        let games: Vec<_> =
            opponents.map(|&(other, theirs)| (other.glicko(), outcome(theirs))).collect();
        let after = glicko2_rating_period(&rating.glicko(), &games, &Glicko2Config::new());
        Rating::from_glicko(after, rating.races + 1)
    };
    racers.iter().map(rate_one).collect()
}
