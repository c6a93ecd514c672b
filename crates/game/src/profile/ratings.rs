//! A player's rating in each game.

use std::collections::VecDeque;

use decant_protocol::{RatingChange, RoomKind};
use serde::{Deserialize, Serialize};

use super::Profile;
use crate::Time;
use crate::api::{RatingView, RecentGame};
use crate::games::GameKind;
use crate::rating::{RANGE, Rating};

const MOST_IN_HISTORY: usize = 100;

/// A rating in one game, with its past.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct GameRating {
    rating: Rating,
    rated_at: Option<Time>,
    history: VecDeque<i32>,
}

impl Profile {
    /// As of their last rated race in that game.
    pub fn rating_in(&self, game: GameKind) -> Rating {
        self.game_rating(game).rating
    }

    /// The same, made less certain by the time since.
    pub fn rating_at(&self, game: GameKind, now: Time) -> Rating {
        let GameRating { rating, rated_at, .. } = self.game_rating(game);
        // Profiles of format 1 have the time only in their recent games.
        let matched =
            |recent: &&RecentGame| recent.kind == RoomKind::Matched && recent.game == game;
        let last = rated_at.or_else(|| Some(Time(self.recent.iter().find(matched)?.started_ms)));
        rating.rested(last.map_or(0, |last| now.since(last)))
    }

    pub(super) fn rating_view(&self, game: GameKind, now: Time) -> RatingView {
        let GameRating { rating, history, .. } = self.game_rating(game);
        RatingView {
            value: rating.shown(),
            deviation: self.rating_at(game, now).deviation.round() as i32,
            races: rating.races,
            provisional: rating.is_provisional(),
            history: history.into_iter().filter(|past| RANGE.contains(&f64::from(*past))).collect(),
        }
    }

    /// Moves a rating as a race that started `at` moved the one that they `entered` it with.
    pub(super) fn move_rating(
        &mut self,
        game: GameKind,
        (entered, after): (Rating, Rating),
        at: Time,
    ) -> RatingChange {
        let GameRating { rating: before, mut history, .. } = self.game_rating(game);
        let (rating, rated_at) = (before.moved(entered, after), Some(at));
        history.push_back(rating.shown());
        history.drain(..history.len().saturating_sub(MOST_IN_HISTORY));
        if game.is_tubes() {
            (self.rating, self.rated_at, self.rating_history) = (rating, rated_at, history);
        } else {
            self.other_ratings.insert(game, GameRating { rating, rated_at, history });
        }
        let change = RatingChange::builder().before(before.shown()).after(rating.shown());
        change.provisional(rating.is_provisional()).build()
    }

    /// That of tubes is stored where format 1 has it.
    fn game_rating(&self, game: GameKind) -> GameRating {
        if game.is_tubes() {
            let history = self.rating_history.clone();
            return GameRating { rating: self.rating, rated_at: self.rated_at, history };
        }
        self.other_ratings.get(&game).cloned().unwrap_or_default()
    }
}
