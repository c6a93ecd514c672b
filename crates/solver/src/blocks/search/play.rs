//! The engine's rules again, on bits. Property tests hold the two together.

use decant_engine::blocks::{Clear, Goal, Match};

use super::bits::{Bits, STRIDE};
use super::model::{Model, Move, State};

/// The lines of one wave.
#[derive(Default)]
struct Wave {
    lines: u32,
    hit: Bits,
    /// The cells of those lines that hold no wall.
    unwalled: Bits,
}

impl Model {
    /// The state after a move, and how many lines it set off. `None` if it hits a kept block.
    pub(in crate::blocks) fn play(&self, state: &State, step: &Move) -> Option<(State, u32)> {
        self.settle(self.put(state, step), step.cells)
    }

    /// The state with a piece on the grid, before any wave.
    #[inline]
    pub(super) fn put(&self, state: &State, step: &Move) -> State {
        let mut next = *state;
        next.filled |= step.cells;
        next.tray &= !(1 << step.piece);
        for (plane, set) in next.tints.iter_mut().enumerate() {
            if step.tint >> plane & 1 == 1 {
                *set |= step.cells;
            }
        }
        next
    }

    /// Runs the waves that the `new` cells set off.
    pub(super) fn settle(&self, mut state: State, mut new: Bits) -> Option<(State, u32)> {
        let (mut lines, mut waves) = (0, 0);
        while new != 0 {
            let wave = match self.clear {
                Clear::Lines => self.full_lines(&state, new),
                Clear::Match(run) => self.runs(&state, new, run),
                Clear::None => break,
            };
            if wave.lines == 0 {
                break;
            }
            if wave.hit & self.kept(&state) != 0 {
                return None;
            }
            let stays = self.locked | state.uncracked | state.stars & !wave.unwalled;
            let gone = wave.hit & !stays;
            state.uncracked &= !wave.hit;
            let sets = [&mut state.filled, &mut state.stars, &mut state.walls];
            sets.into_iter().chain(&mut state.tints).for_each(|set| *set &= !gone);
            (lines, waves) = (lines + wave.lines, waves + 1);
            new = if self.gravity { self.drop(&mut state) } else { 0 };
        }
        match self.goal {
            Goal::Lines(_) => state.tally += lines,
            Goal::Waves(needed) if waves >= needed => state.tally = waves,
            _ => {}
        }
        Some((state, lines))
    }

    fn full_lines(&self, state: &State, new: Bits) -> Wave {
        let mut wave = Wave::default();
        for &line in &self.lines {
            if line & !state.filled == 0 && line & new != 0 {
                wave.lines += 1;
                wave.hit |= line;
                wave.unwalled |= if line & state.walls == 0 { line } else { 0 };
            }
        }
        wave
    }

    fn runs(&self, state: &State, new: Bits, run: Match) -> Wave {
        let mut wave = Wave::default();
        let mut unseen = new & self.blocks(state);
        while unseen != 0 {
            let same = self.tinted(state, self.tint_at(state, unseen.trailing_zeros()));
            unseen &= !same;
            wave.add_runs::<1>(same, new, run.len);
            wave.add_runs::<STRIDE>(same, new, run.len);
            if run.diagonal {
                wave.add_runs::<{ STRIDE - 1 }>(same, new, run.len);
                wave.add_runs::<{ STRIDE + 1 }>(same, new, run.len);
            }
        }
        wave
    }

    /// Drops whatever can fall, a row at a time. Gives the cells where it landed.
    fn drop(&self, state: &mut State) -> Bits {
        let mut landed = 0;
        loop {
            let loose = state.filled & !(self.locked | state.walls);
            let falling = loose & self.empty(state) >> STRIDE;
            if falling == 0 {
                return landed;
            }
            landed |= falling;
            let sets = [&mut landed, &mut state.filled, &mut state.stars];
            for set in sets.into_iter().chain(&mut state.tints[..self.planes]) {
                *set = *set & !falling | (*set & falling) << STRIDE;
            }
        }
    }
}

impl Wave {
    /// Adds each whole run of `len` or more cells of `same`, `STEP` apart, that holds a new cell.
    fn add_runs<const STEP: u32>(&mut self, same: Bits, new: Bits, len: usize) {
        let starts = (1..len).fold(same, |starts, _| starts & starts >> STEP);
        if starts == 0 {
            return;
        }
        let runs = (1..len).fold(starts, |runs, _| runs | runs << STEP);
        let (mut found, mut grown) = (0, runs & new);
        while grown != found {
            found = grown;
            grown = (found | found << STEP | found >> STEP) & runs;
        }
        self.lines += (found & !(found << STEP)).count_ones();
        self.hit |= found;
    }
}
