//! What one finished game does to a profile, once.

use std::time::Duration;

use decant_protocol::{Outcome, RaceId, RatingChange, Standing};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Profile, Run};
use crate::api::RecentGame;
use crate::rating::Rating;
use crate::room::{Mode, Room};
use crate::{Time, millis};

/// Also how many games may pass before a race that is still unsettled could be counted twice.
const MOST_RECENT: usize = 40;
/// Outcomes are wanted only by a settlement that is run again, and by a player who was away.
const MOST_SETTLED: usize = 4;
const MOST_RATINGS: usize = 100;
/// A shorter run is too short for its pace to say anything.
const FEWEST_POURS_TO_HOLD: u32 = 10;

/// One player's part in a finished game.
#[derive(Clone, Debug)]
pub struct Played {
    pub race: RaceId,
    pub mode: Mode,
    pub standing: Standing,
    pub started_at: Time,
    pub players: u32,
    /// Until they finished or left, or the race ended.
    pub played_ms: u64,
    pub helps: u32,
    pub restarted: bool,
    pub best_combo: u32,
    /// Whether a person is unlikely to have poured so fast.
    pub implausible: bool,
    /// In a rated race, the rating that they entered with and what the race makes of it.
    pub rating: Option<(Rating, Rating)>,
}

/// What came of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settled {
    pub race: RaceId,
    /// The room that it was in.
    pub room: String,
    pub outcome: Outcome,
    /// For a challenge's boards.
    pub run: Option<Run>,
}

impl Played {
    /// The part of each client in a race that has ended, those who left too. A run that averages
    /// less than `fastest_pour` is implausible.
    pub fn all(room: &Room, fastest_pour: Duration) -> Vec<Self> {
        let (Some(race), Some((started_at, ended_ms))) = (room.race(), room.span()) else {
            return vec![];
        };
        let (lobby, ratings) = (room.lobby(), room.ratings_after());
        let played = |standing: Standing| {
            let index = standing.seat.index();
            let member = lobby.members.get(index).filter(|member| !member.is_driven())?;
            let racer = race.racer(standing.seat)?;
            let pours = racer.game.pours();
            let too_fast =
                racer.finished_ms.is_some_and(|ms| ms < u64::from(pours) * millis(fastest_pour));
            Some(Self {
                race: lobby.race.clone(),
                mode: lobby.mode.clone(),
                standing,
                started_at,
                players: lobby.members.len() as u32,
                played_ms: racer.finished_ms.or(racer.forfeited_ms).unwrap_or(ended_ms),
                helps: racer.helps,
                restarted: racer.game.restarts() > 0,
                best_combo: racer.game.position().combo.best,
                implausible: too_fast && pours >= FEWEST_POURS_TO_HOLD && !member.player.bot,
                rating: member.rating.zip(ratings.get(index).copied()),
            })
        };
        room.standings().into_iter().filter_map(played).collect()
    }
}

impl Profile {
    /// Applies a game that was played on `day`. Applying it again gives the same answer.
    pub fn settle(&mut self, played: &Played, room: &str, day: Date) -> Settled {
        let mut settled = Settled {
            race: played.race.clone(),
            room: room.into(),
            outcome: Outcome::default(),
            run: None,
        };
        if self.recent.iter().any(|game| game.replay == played.race) {
            return self
                .settled
                .iter()
                .find(|known| known.race == played.race)
                .cloned()
                .unwrap_or(settled);
        }
        self.close_receipts(&played.race, played.helps);
        let had: Vec<_> = self.unlocked_cosmetics().map(|cosmetic| cosmetic.id).collect();
        let outcome = &mut settled.outcome;
        let score;
        (score, settled.run) = match &played.mode {
            Mode::Challenge(attempt) => self.settle_attempt(attempt, played, outcome),
            Mode::Level(level) => (self.settle_level(*level, played, outcome), None),
            Mode::Ghost { .. } => (0, None),
            Mode::Private | Mode::Matched { .. } => (self.settle_race(played, outcome), None),
        };
        let percent = 100 + u64::from(self.streak.multiplier_percent(day));
        outcome.points = (u64::from(score) * percent + 50) / 100;
        outcome.unlocked =
            self.unlocked_cosmetics().map(|c| c.id).filter(|id| !had.contains(id)).collect();
        self.points += outcome.points;
        self.xp += u64::from(outcome.xp);
        self.coins += u64::from(outcome.coins);
        self.count(played);
        self.settled.push_front(settled.clone());
        self.settled.truncate(MOST_SETTLED);
        settled
    }

    /// The player's latest game in a room, if it is recent enough to be remembered.
    pub fn settled_in(&self, room: &str) -> Option<&Settled> {
        self.settled.iter().find(|settled| settled.room == room)
    }

    fn settle_race(&mut self, played: &Played, outcome: &mut Outcome) -> u32 {
        self.statistics.races += 1;
        self.statistics.wins += u64::from(played.standing.finished && played.standing.place == 1);
        if let Some((entered, after)) = played.rating {
            let change = RatingChange::builder().before(self.rating.shown());
            self.rating = self.rating.moved(entered, after);
            let change =
                change.after(self.rating.shown()).provisional(self.rating.is_provisional());
            outcome.rating = Some(change.build());
            self.rating_history.push_back(self.rating.shown());
            self.rating_history.drain(..self.rating_history.len().saturating_sub(MOST_RATINGS));
        }
        played.standing.score
    }

    fn count(&mut self, played: &Played) {
        let (standing, statistics) = (&played.standing, &mut self.statistics);
        statistics.games += 1;
        statistics.time_played_ms += played.played_ms;
        statistics.best_combo = statistics.best_combo.max(played.best_combo);
        if standing.finished {
            statistics.solved += 1;
            statistics.moves += u64::from(standing.moves);
        }
        self.recent.push_front(RecentGame {
            replay: played.race.clone(),
            seat: standing.seat,
            kind: played.mode.kind(),
            challenge: played.mode.challenge().map(|challenge| challenge.id.clone()),
            level: played.mode.level(),
            started_ms: played.started_at.0,
            place: standing.place,
            players: played.players,
            time_ms: standing.time_ms,
            moves: standing.moves,
            score: standing.score,
            stars: standing.stars,
        });
        self.recent.truncate(MOST_RECENT);
    }
}
