//! Levels, worlds, and the power-ups that they earn.
//!
//! `own` is the operator's levels, if those are the campaign. What is unlocked goes by the campaign
//! in force, and what is owned by every level that was ever completed.

use decant_protocol::{Cause, ErrorCode, Outcome, PowerUps, Refusal};

use super::{Played, Profile};
use crate::api::{Campaign, LevelBest, LevelTitle, World};
use crate::own_levels::{OwnLevel, OwnLevels};

const WORLD_LEVELS: u32 = 20;
/// For each world before it. Two stars a level give 40, so there is room for a few poor levels.
const STARS_PER_WORLD: u32 = 35;

fn world_of(level: u32) -> u32 {
    level.div_ceil(WORLD_LEVELS)
}

fn stars_needed(world: u32) -> u32 {
    (world - 1) * STARS_PER_WORLD
}

fn stars_of<'a>(levels: impl IntoIterator<Item = &'a LevelBest>) -> u32 {
    levels.into_iter().map(|level| u32::from(level.stars)).sum()
}

/// The first level that isn't completed.
fn next_of(completed: &[LevelBest]) -> u32 {
    completed.iter().zip(1..).take_while(|(best, level)| best.level == *level).count() as u32 + 1
}

/// Each level up to this one may be played.
fn unlocked(completed: &[LevelBest], own: Option<&OwnLevels>) -> u32 {
    let next = next_of(completed);
    let is_open = stars_of(completed) >= stars_needed(world_of(next));
    (if is_open { next } else { next - 1 }).min(own.map_or(u32::MAX, OwnLevels::count))
}

impl Profile {
    /// Every level that they have completed, in any campaign.
    pub fn levels_ever(&self) -> impl Iterator<Item = &LevelBest> {
        self.levels.iter().chain(self.own_levels.values())
    }

    pub(super) fn stars_ever(&self) -> u32 {
        stars_of(self.levels_ever())
    }

    /// How many levels they have completed, and with how many stars.
    pub fn levels_and_stars(&self, own: Option<&OwnLevels>) -> (u32, u32) {
        let completed = self.completed(own);
        (completed.len() as u32, stars_of(&completed))
    }

    pub(super) fn world(&self, own: Option<&OwnLevels>) -> u32 {
        world_of(unlocked(&self.completed(own), own))
    }

    pub fn may_play(&self, level: u32, own: Option<&OwnLevels>) -> Result<(), Refusal> {
        let completed = self.completed(own);
        let (next, world) = (next_of(&completed), world_of(level));
        let why = match level {
            0 => "levels count from 1".into(),
            _ if level <= unlocked(&completed, own) => return Ok(()),
            _ if completed.iter().any(|best| best.level == level) => return Ok(()),
            _ if level > next => format!("level {level} is locked: finish level {next} first"),
            _ => format!(
                "world {world} opens at {} stars, and you have {}",
                stars_needed(world),
                stars_of(&completed)
            ),
        };
        let refusal = Refusal::new(ErrorCode::LevelLocked, why);
        Err(match level {
            0 => refusal,
            _ if level > next => refusal.because(Cause::LevelAhead { level, next }),
            _ => {
                let (needed, stars) = (stars_needed(world), stars_of(&completed));
                refusal.because(Cause::WorldLocked { world, needed, stars })
            }
        })
    }

    /// Earnings are derived from the levels, so no level can earn twice.
    pub fn power_ups(&self) -> PowerUps {
        let (earned, used) = (self.power_ups_earned(), self.power_ups_used);
        less(earned, used)
    }

    pub fn campaign(&self, own: Option<&OwnLevels>) -> Campaign {
        let (levels, count) = (self.completed(own), own.map_or(u32::MAX, OwnLevels::count));
        let unlocked = unlocked(&levels, own);
        let world = |world| World {
            world,
            first_level: (world - 1) * WORLD_LEVELS + 1,
            last_level: count.min(world * WORLD_LEVELS),
            stars_needed: stars_needed(world),
            stars: stars_of(levels.iter().filter(|best| world_of(best.level) == world)),
        };
        let furthest = levels.last().map_or(unlocked, |best| best.level.max(unlocked));
        let title = |(own, level): (&OwnLevel, u32)| LevelTitle {
            level,
            title: own.title.clone(),
            game: own.dealt.game(),
        };
        Campaign {
            unlocked,
            stars: stars_of(&levels),
            power_ups: self.power_ups(),
            worlds: (1..=world_of(count).min(world_of(furthest) + 1)).map(world).collect(),
            own_levels: own.map(|own| own.levels.iter().zip(1..).map(title).collect()),
            levels,
        }
    }

    /// In order, each under its present number.
    fn completed(&self, own: Option<&OwnLevels>) -> Vec<LevelBest> {
        let Some(own) = own else { return self.levels.clone() };
        let best = |(own, level): (&OwnLevel, u32)| {
            Some(LevelBest { level, ..self.own_levels.get(&own.key)?.clone() })
        };
        own.levels.iter().zip(1..).filter_map(best).collect()
    }

    /// Gives the score that counts towards points: only what improves on the level's best. `key`
    /// is that of one of the operator's levels.
    pub(super) fn settle_level(
        &mut self,
        level: u32,
        key: Option<&String>,
        played: &Played,
        outcome: &mut Outcome,
    ) -> u32 {
        let (standing, earned) = (&played.standing, self.power_ups_earned());
        let Some(time_ms) = standing.time_ms else { return 0 };
        let replay = played.race.clone();
        let first = LevelBest { level, stars: 0, score: 0, moves: None, time_ms: None, replay };
        let best = match key {
            Some(key) => Some(self.own_levels.entry(key.clone()).or_insert(first)),
            None => {
                let is_next = level as usize == self.levels.len() + 1;
                self.levels.extend(is_next.then_some(first));
                self.levels.iter_mut().find(|best| best.level == level)
            }
        };
        let Some(best) = best else { return 0 };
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
        let completed = self.levels_ever().count() as u32;
        let perfect = self.levels_ever().filter(|level| level.stars == 3).count() as u32;
        let earned = PowerUps::builder().hint(completed / 5).extra_tube(perfect / 10);
        earned.shuffle(completed / WORLD_LEVELS).build()
    }
}

fn less(from: PowerUps, taken: PowerUps) -> PowerUps {
    PowerUps::builder()
        .hint(from.hint.saturating_sub(taken.hint))
        .extra_tube(from.extra_tube.saturating_sub(taken.extra_tube))
        .shuffle(from.shuffle.saturating_sub(taken.shuffle))
        .build()
}
