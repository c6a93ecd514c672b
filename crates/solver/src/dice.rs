//! Random choices that are the same on every platform and in every version.
//!
//! Libraries change how they shuffle and pick from ranges, so only ChaCha's raw words are used.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

#[derive(Clone, Debug)]
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    /// Dice for one purpose. Those for another purpose are unrelated, even with the same seed.
    pub(crate) fn new(purpose: &str, seed: &[u8]) -> Self {
        let key = Sha256::new().chain_update(purpose).chain_update([0]).chain_update(seed);
        Self(ChaCha8Rng::from_seed(key.finalize().into()))
    }

    /// A number below `bound`. For bounds as small as ours, the bias is under one in 100,000.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub(crate) fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Fisher and Yates's shuffle.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
