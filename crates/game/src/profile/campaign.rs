//! Levels, worlds, and the power-ups that they earn.

use decant_protocol::{ErrorCode, Outcome, PowerUps, Refusal};

use super::{Played, Profile};
use crate::api::{Campaign, LevelBest, World};

const WORLD_LEVELS: u32 = 20;
/// For each world before it. Two stars a level give 40, so there is room for a few poor levels.
const STARS_PER_WORLD: u32 = 35;

pub(super) fn world_of(level: u32) -> u32 {
    level.div_ceil(WORLD_LEVELS)
}

fn stars_needed(world: u32) -> u32 {
    (world - 1) * STARS_PER_WORLD
}

fn stars_of(levels: &[LevelBest]) -> u32 {
    levels.iter().map(|level| u32::from(level.stars)).sum()
}

impl Profile {
    pub fn stars(&self) -> u32 {
        stars_of(&self.levels)
    }

    pub(super) fn completed(&self) -> u32 {
        self.levels.len() as u32
    }

    /// The highest level that may be played.
    pub(super) fn unlocked(&self) -> u32 {
        let next = self.completed() + 1;
        if self.stars() >= stars_needed(world_of(next)) { next } else { next - 1 }
    }

    pub fn may_play(&self, level: u32) -> Result<(), Refusal> {
        let (next, world) = (self.completed() + 1, world_of(level));
        let why = match level {
            0 => "levels count from 1".into(),
            _ if level <= self.unlocked() => return Ok(()),
            _ if level > next => format!("level {level} is locked: finish level {next} first"),
            _ => format!(
                "world {world} opens at {} stars, and you have {}",
                stars_needed(world),
                self.stars()
            ),
        };
        Err(Refusal::new(ErrorCode::LevelLocked, why))
    }

    /// Earnings are derived from the levels, so no level can earn twice.
    pub fn power_ups(&self) -> PowerUps {
        let (earned, used) = (self.power_ups_earned(), self.power_ups_used);
        less(earned, used)
    }

    pub fn campaign(&self) -> Campaign {
        let mut by_world = self.levels.chunks(WORLD_LEVELS as usize);
        let world = |world| World {
            world,
            first_level: (world - 1) * WORLD_LEVELS + 1,
            last_level: world * WORLD_LEVELS,
            stars_needed: stars_needed(world),
            stars: by_world.next().map_or(0, stars_of),
        };
        Campaign {
            unlocked: self.unlocked(),
            stars: self.stars(),
            power_ups: self.power_ups(),
            worlds: (1..=world_of(self.unlocked()) + 1).map(world).collect(),
            levels: self.levels.clone(),
        }
    }

    /// Gives the score that counts towards points: only what improves on the level's best.
    pub(super) fn settle_level(
        &mut self,
        level: u32,
        played: &Played,
        outcome: &mut Outcome,
    ) -> u32 {
        let (standing, earned) = (&played.standing, self.power_ups_earned());
        let Some(time_ms) = standing.time_ms else { return 0 };
        if level == self.completed() + 1 {
            let replay = played.race.clone();
            self.levels.push(LevelBest {
                level,
                stars: 0,
                score: 0,
                moves: None,
                time_ms: None,
                replay,
            });
        }
        let Some(best) = self.levels.iter_mut().find(|best| best.level == level) else { return 0 };
        let before = best.clone();
        best.stars = best.stars.max(standing.stars);
        best.score = best.score.max(standing.score);
        if played.helps == 0 {
            best.moves = Some(best.moves.map_or(standing.moves, |moves| moves.min(standing.moves)));
            if best.time_ms.is_none_or(|best| time_ms < best) {
                (best.time_ms, best.replay) = (Some(time_ms), played.race.clone());
            }
        }
        outcome.new_best = *best != before;
        outcome.power_ups = less(self.power_ups_earned(), earned);
        standing.score.saturating_sub(before.score)
    }

    fn power_ups_earned(&self) -> PowerUps {
        let perfect = self.levels.iter().filter(|level| level.stars == 3).count() as u32;
        let earned = PowerUps::builder().hint(self.completed() / 5).extra_tube(perfect / 10);
        earned.shuffle(self.completed() / WORLD_LEVELS).build()
    }
}

fn less(from: PowerUps, taken: PowerUps) -> PowerUps {
    PowerUps::builder()
        .hint(from.hint.saturating_sub(taken.hint))
        .extra_tube(from.extra_tube.saturating_sub(taken.extra_tube))
        .shuffle(from.shuffle.saturating_sub(taken.shuffle))
        .build()
}
