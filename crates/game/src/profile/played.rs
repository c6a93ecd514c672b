//! Each player's part in a race that has ended.

use std::cmp::Ordering;
use std::time::Duration;

use decant_protocol::{PlayerId, PuzzleId, RaceId, Standing};
use serde::{Deserialize, Serialize};

use crate::api::{News, Winner};
use crate::games::GameKind;
use crate::rating::Rating;
use crate::replay::ghost_owner;
use crate::room::{Mode, Room};
use crate::{Time, millis};

/// One player's part in a finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub race: RaceId,
    pub mode: Mode,
    #[serde(default, skip_serializing_if = "GameKind::is_tubes")]
    pub game: GameKind,
    /// What its puzzle is in the library, if it is from there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle_id: Option<PuzzleId>,
    pub standing: Standing,
    pub started_at: Time,
    pub players: u32,
    /// Until they finished or left, or the race ended.
    pub played_ms: u64,
    /// Whether they made no move, and didn't leave.
    pub did_nothing: bool,
    /// Whether they left the room before the end, and so aren't sent its results.
    pub left: bool,
    pub helps: u32,
    pub restarted: bool,
    pub best_combo: u32,
    /// Whether a person is unlikely to have moved so fast.
    pub implausible: bool,
    /// In a rated race, the rating that they entered with and what the race makes of it.
    pub rating: Option<(Rating, Rating)>,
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
            let member = lobby.members.get(standing.seat.index()).filter(|m| !m.is_driven())?;
            let rated = ratings.iter().find(|(seat, _)| *seat == standing.seat);
            let racer = race.racer(standing.seat)?;
            let pours = racer.state.moves_in_all();
            let too_fast =
                racer.finished_ms.is_some_and(|ms| ms < u64::from(pours) * millis(fastest_pour));
            Some(Self {
                race: lobby.race.clone(),
                mode: lobby.mode.clone(),
                game: lobby.game(),
                puzzle_id: lobby.setup.puzzle_id.clone(),
                standing,
                started_at,
                players: lobby.members.len() as u32,
                played_ms: racer.finished_ms.or(racer.forfeited_ms).unwrap_or(ended_ms),
                did_nothing: racer.did_nothing(),
                left: member.left,
                helps: racer.helps,
                restarted: racer.state.restarts() > 0,
                best_combo: racer.state.best_combo(),
                implausible: too_fast
                    && pours >= race.dealt.fewest_moves_to_hold()
                    && !member.player.bot,
                rating: member.rating.zip(rated.map(|(_, after)| *after)),
            })
        };
        room.standings().into_iter().filter_map(played).collect()
    }

    /// Whether it moves a rating where its player won't see, so that their inbox must tell them.
    pub fn is_news(&self) -> bool {
        self.rating.is_some() && (self.left || self.did_nothing)
    }

    /// If this was a real try against someone else's ghost, who that is and what they are told.
    pub fn news_for_ghost(&self, room: &Room) -> Option<(PlayerId, News)> {
        let Mode::Ghost { of, .. } = &self.mode else { return None };
        let racer = &self.standing;
        let ghost = room.standings().into_iter().find(|standing| standing.seat != racer.seat)?;
        let owner = PlayerId::from(ghost_owner(&ghost.id));
        let winner = match ghost.place.cmp(&racer.place) {
            Ordering::Less => Winner::You,
            Ordering::Equal => Winner::Neither,
            Ordering::Greater => Winner::They,
        };
        let news = News::GhostRaced {
            of: of.clone(),
            replay: self.race.clone(),
            winner,
            your_time_ms: ghost.time_ms,
            their_time_ms: racer.time_ms,
        };
        (owner != racer.id && racer.moves > 0).then_some((owner, news))
    }
}
