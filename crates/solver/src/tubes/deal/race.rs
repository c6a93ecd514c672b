//! Shuffles under the classic rules and each variation: races and campaign levels.

use decant_engine::{PourRule, Rules, TubeRule, Variation};

use super::Solved;
use super::shuffle::{CAPACITY, Shuffle};
use crate::dice::Dice;

/// Anything shorter is no puzzle.
const MIN_PAR: u32 = 3;

const EXTRA_LONG_CAPACITY: usize = 7;

/// From this many colours, a second tube is locked.
const COLORS_FOR_TWO_LOCKS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Race {
    pub variation: Variation,
    pub colors: usize,
    pub empty: usize,
}

impl Race {
    /// Draws one candidate, and gives it if it fits.
    pub(super) fn draw(self, dice: &mut Dice) -> Option<Solved> {
        let Self { variation, colors, empty } = self;
        let shuffle = match variation {
            _ if empty == 1 => Shuffle::walked(colors, dice),
            Variation::Mystery => Shuffle::scattered(colors, dice)?,
            Variation::ExtraLong => Shuffle::uniform(colors, EXTRA_LONG_CAPACITY, dice),
            _ => Shuffle::uniform(colors, CAPACITY, dice),
        };
        let mut rules = Rules::default();
        match variation {
            Variation::BallSort => rules.pour = PourRule::Unit,
            Variation::Mystery => rules.hidden = true,
            Variation::LockedTubes => {
                rules.tubes = locks(colors, if colors < COLORS_FOR_TWO_LOCKS { 1 } else { 2 });
            }
            _ => {}
        }
        let solved = Solved::new(shuffle.puzzle(empty, rules)?).filter(|s| s.par() >= MIN_PAR)?;
        solved.limited(|rules, par| match variation {
            // 20 s to look and 5 s a pour, rounded up to ten seconds.
            Variation::Timed => {
                rules.time_limit_ms = Some(u64::from(20 + 5 * par).next_multiple_of(10) * 1000);
            }
            // Room for one slip in every five pours.
            Variation::LimitedMoves => rules.move_limit = Some(par + par.div_ceil(5)),
            _ => {}
        })
    }
}

/// Locks the last `count` of the full tubes, to open one by one as others are completed.
pub(super) fn locks(colors: usize, count: usize) -> Vec<TubeRule> {
    let lock = |opens_after| {
        let mut rule = TubeRule::new(colors - count + opens_after - 1);
        rule.opens_after = Some(opens_after);
        rule
    };
    (1..=count).map(lock).collect()
}
