//! What one finished game does to a profile, once.

use decant_protocol::{Outcome, RaceId, RatingChange};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Played, Profile, Run};
use crate::api::{HostedRace, News, RecentGame};
use crate::room::{Mode, RoomId};

/// Also how many games may pass before a race that is still unsettled could be counted twice.
const MOST_RECENT: usize = 40;
/// Outcomes are wanted only by a settlement that is run again, and by a player who was away.
const MOST_SETTLED: usize = 6;
/// A teacher's lessons for a few weeks.
const MOST_HOSTED: usize = 100;

/// What came of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settled {
    pub race: RaceId,
    /// The room that it was in.
    pub room: RoomId,
    pub outcome: Outcome,
    /// For a challenge's boards.
    pub run: Option<Run>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub did_nothing: bool,
}

impl Profile {
    /// Applies a game that was played on `day`. Applying it again gives the same answer.
    pub fn settle(&mut self, played: &Played, room: &RoomId, day: Date) -> Settled {
        let mut settled = Settled {
            race: played.race.clone(),
            room: room.clone(),
            outcome: Outcome::default(),
            run: None,
            did_nothing: played.did_nothing,
        };
        if self.recent.iter().any(|game| game.replay == played.race) {
            return self.settled(&played.race).cloned().unwrap_or(settled);
        }
        self.close_receipts(&played.race, played.helps);
        let had = self.unlocked_cosmetics();
        let outcome = &mut settled.outcome;
        let score;
        (score, settled.run) = match &played.mode {
            Mode::Challenge(attempt) => self.settle_attempt(attempt, played, outcome),
            Mode::Level(level) => (self.settle_level(*level, None, played, outcome), None),
            Mode::OwnLevel { level, key } => {
                (self.settle_level(*level, Some(key), played, outcome), None)
            }
            Mode::Ghost { .. } | Mode::Library => (0, None),
            Mode::Private | Mode::Matched { .. } | Mode::Heat(_) | Mode::Booked(_) => {
                (self.settle_race(played, outcome), None)
            }
        };
        // Anyone can publish a puzzle that is won in one move.
        let score = if played.puzzle_id.is_some() { 0 } else { score };
        let percent = 100 + u64::from(self.streak.multiplier_percent(day));
        outcome.points = (u64::from(score) * percent + 50) / 100;
        let unlocked = self.unlocked_cosmetics().into_iter().filter(|id| !had.contains(id));
        outcome.unlocked = unlocked.map(Into::into).collect();
        self.points += outcome.points;
        self.xp += u64::from(outcome.xp);
        self.coins += u64::from(outcome.coins);
        self.count(played, settled.outcome.rating);
        self.settled.push_front(settled.clone());
        if self.settled.len() > MOST_SETTLED {
            // Races that went on without them must not push out the one whose end they missed.
            let unplayed = self.settled.iter().skip(1).rposition(|settled| settled.did_nothing);
            self.settled.remove(unplayed.map_or(MOST_SETTLED, |index| index + 1));
        }
        settled
    }

    /// What came of one of the player's last few games.
    pub fn settled(&self, race: &RaceId) -> Option<&Settled> {
        self.settled.iter().find(|settled| settled.race == *race)
    }

    /// Notes a race that the player hosted. Noting it again changes nothing.
    pub fn note_hosted(&mut self, race: &HostedRace) {
        if !self.hosted.contains(race) {
            self.hosted.push_front(race.clone());
            self.hosted.truncate(MOST_HOSTED);
        }
    }

    /// The games in some rooms whose results the player may have missed, oldest first: the last in
    /// which they played, and those since. A room itself gives those of its `present` race.
    pub fn maybe_missed(&self, rooms: &[RoomId], present: Option<&RaceId>) -> Vec<&Settled> {
        let past =
            |settled: &&Settled| rooms.contains(&settled.room) && Some(&settled.race) != present;
        let mut games: Vec<_> = self.settled.iter().filter(past).collect();
        let played = games.iter().position(|settled| !settled.did_nothing);
        games.truncate(played.map_or(usize::MAX, |index| index + 1));
        games.reverse();
        games
    }

    fn settle_race(&mut self, played: &Played, outcome: &mut Outcome) -> u32 {
        let standing = &played.standing;
        self.statistics.races += u64::from(!standing.absent);
        self.statistics.wins += u64::from(standing.finished && standing.place == 1);
        if played.mode.rules().rated {
            self.sit_outs = self.sit_outs.then(played.did_nothing);
        }
        if let Some(moved) = played.rating {
            let rating = self.move_rating(played.game, moved, played.started_at);
            outcome.rating = Some(rating);
            if played.is_news() {
                let (replay, place, players) =
                    (played.race.clone(), standing.place, played.players);
                let news = News::RaceRated { game: played.game, replay, place, players, rating };
                self.inbox.add(played.started_at.plus(played.played_ms), None, news);
            }
        }
        standing.score
    }

    fn count(&mut self, played: &Played, rating: Option<RatingChange>) {
        let (standing, statistics) = (&played.standing, &mut self.statistics);
        if !standing.absent {
            statistics.games += 1;
            statistics.time_played_ms += played.played_ms;
        }
        statistics.best_combo = statistics.best_combo.max(played.best_combo);
        if standing.finished {
            statistics.solved += 1;
            statistics.moves += u64::from(standing.moves);
        }
        self.recent.push_front(RecentGame {
            replay: played.race.clone(),
            seat: standing.seat,
            kind: played.mode.kind(),
            game: played.game,
            challenge: played.mode.challenge().map(|challenge| challenge.id.clone()),
            level: played.mode.level(),
            puzzle_id: played.puzzle_id.clone(),
            started_ms: played.started_at.0,
            place: standing.place,
            players: played.players,
            time_ms: standing.time_ms,
            moves: standing.moves,
            score: standing.score,
            stars: standing.stars,
            rating,
        });
        self.recent.truncate(MOST_RECENT);
    }
}
