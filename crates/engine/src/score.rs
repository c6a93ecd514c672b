//! Score and stars, in whole numbers so that every platform agrees.

use serde::{Deserialize, Serialize};

const BASE: i64 = 100;
const PER_MOVE_UNDER_PAR: i64 = 20;
const PER_MOVE_OVER_PAR: i64 = 5;
const PER_COMBO_STEP: u32 = 50;
const PER_TEN_SECONDS_SAVED: u64 = 10;

/// A score with its parts. `total` is `(base + efficiency + combo + speed)`, at least 0, times
/// 1.5 for `no_undo` and 1.2 for `no_restart`, with halves rounded up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Score {
    /// For solving the puzzle.
    pub base: u32,
    /// +20 for each move under par, -5 for each over.
    pub efficiency: i32,
    /// 0, 50, 100 and so on for pours in a row that each complete a tube.
    pub combo: u32,
    /// Under a time limit, 10 for each whole 10 s under 60% of it.
    pub speed: u32,
    /// Whether undo went unused.
    pub no_undo: bool,
    /// Whether restart went unused.
    pub no_restart: bool,
    /// The score.
    pub total: u32,
    /// 3 at or under par without undo, 2 within 1.5 times par, otherwise 1. 0 if unsolved.
    pub stars: u8,
}

/// The facts of a won game that its score depends on.
pub(crate) struct Solve {
    pub par: u32,
    pub moves: u32,
    pub combo_steps: u32,
    pub undone: bool,
    pub restarted: bool,
    pub time_ms: u64,
    pub time_limit_ms: Option<u64>,
}

pub(crate) fn score(solve: &Solve) -> Score {
    let spare = i64::from(solve.par) - i64::from(solve.moves);
    let efficiency = spare * if spare >= 0 { PER_MOVE_UNDER_PAR } else { PER_MOVE_OVER_PAR };
    let combo = solve.combo_steps * PER_COMBO_STEP;
    let par_time_ms = solve.time_limit_ms.map_or(0, |limit| limit.saturating_mul(3) / 5);
    let speed = par_time_ms.saturating_sub(solve.time_ms) / 10_000 * PER_TEN_SECONDS_SAVED;
    let speed = u32::try_from(speed).unwrap_or(u32::MAX);

    let subtotal = (BASE + efficiency + i64::from(combo) + i64::from(speed)).max(0);
    let percent = if solve.undone { 10 } else { 15 } * if solve.restarted { 10 } else { 12 };
    let stars = if spare >= 0 && !solve.undone {
        3
    } else if u64::from(solve.moves) * 2 <= u64::from(solve.par) * 3 {
        2
    } else {
        1
    };
    Score {
        base: BASE as u32,
        efficiency: efficiency.clamp(i32::MIN.into(), i32::MAX.into()) as i32,
        combo,
        speed,
        no_undo: !solve.undone,
        no_restart: !solve.restarted,
        total: u32::try_from((subtotal * percent + 50) / 100).unwrap_or(u32::MAX),
        stars,
    }
}
