//! Ways to mix a board.

use std::iter;

use decant_engine::{Board, Color, Puzzle, Rules, Tube};

use super::limits;
use crate::dice::Dice;
use crate::limits::Budget;
use crate::tubes::search::{Borders, Run};

/// The units in a tube, in all but the extra-long variation.
pub(super) const CAPACITY: usize = 5;

/// The swaps that a walk tries, for each unit on the board. Even when most are taken back,
/// this gives the mean par of true shuffles, which the benchmark checks.
const SWAPS_PER_UNIT: usize = 30;

/// Full tubes, laid end to end.
pub(super) struct Shuffle {
    pub units: Vec<Color>,
    pub capacity: usize,
}

impl Shuffle {
    fn sorted(colors: usize, capacity: usize) -> Self {
        let units = Color::all().take(colors).flat_map(|color| iter::repeat_n(color, capacity));
        Self { units: units.collect(), capacity }
    }

    /// Any arrangement, all equally likely.
    pub(super) fn uniform(colors: usize, capacity: usize, dice: &mut Dice) -> Self {
        let mut shuffle = Self::sorted(colors, capacity);
        dice.shuffle(&mut shuffle.units);
        shuffle
    }

    /// An arrangement with no two units of one colour next to each other in a tube, if swapping
    /// the offenders finds one soon.
    pub(super) fn scattered(colors: usize, dice: &mut Dice) -> Option<Self> {
        let mut shuffle = Self::uniform(colors, CAPACITY, dice);
        let units = &mut shuffle.units;
        for _ in 0..units.len() {
            let paired = |&at: &usize| at % CAPACITY > 0 && units[at] == units[at - 1];
            let Some(offender) = (0..units.len()).find(paired) else { return Some(shuffle) };
            let other = dice.below(units.len());
            units.swap(offender, other);
        }
        None
    }

    /// An arrangement that can be sorted with one empty tube, as almost no large shuffle can.
    ///
    /// It is a random walk from the sorted board that takes back each swap that loses it. A swap
    /// is as likely as its reverse, so in the long run it favours no board that it can reach.
    pub(super) fn walked(colors: usize, dice: &mut Dice) -> Self {
        let mut shuffle = Self::sorted(colors, CAPACITY);
        let units = shuffle.units.len();
        let (mut borders, mut runs, limits) = (Borders::default(), Vec::new(), limits());
        for _ in 0..units * SWAPS_PER_UNIT {
            let (a, b) = (dice.below(units), dice.below(units));
            if shuffle.units[a] == shuffle.units[b] {
                continue;
            }
            shuffle.units.swap(a, b);
            borders.clear();
            for tube in shuffle.tubes().chain([&[][..]]) {
                runs.clear();
                tube.iter().for_each(|&color| Run::stack(&mut runs, color, false));
                borders.add_tube(CAPACITY as u8, 0, &runs);
            }
            if borders.may_sort_start(&mut Budget::new(&limits)) != Ok(true) {
                shuffle.units.swap(a, b);
            }
        }
        shuffle
    }

    /// The puzzle with some empty tubes after the full ones. `None` if a tube starts complete.
    pub(super) fn puzzle(&self, empty: usize, rules: Rules) -> Option<Puzzle> {
        let mixed = |tube: &[Color]| Tube::new(tube.iter().copied()).ok().filter(|t| t.runs() > 1);
        let tubes = self.tubes().map(mixed).chain(iter::repeat_n(Some(Tube::EMPTY), empty));
        Puzzle::new(self.capacity, tubes.collect::<Option<Board>>()?, rules).ok()
    }

    fn tubes(&self) -> impl Iterator<Item = &[Color]> {
        self.units.chunks(self.capacity)
    }
}
