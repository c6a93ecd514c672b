//! The states that are known not to win, each with the most moves that were tried.

use hashbrown::HashTable;

use super::bits::Bits;
use super::model::{Model, State};
use crate::Limit;
use crate::limits::Budget;

/// A state's slot (5 bytes), in a hash table that is being copied into one of twice the size.
const SLOT_BYTES: usize = 18;

struct Record {
    hash: u64,
    tray: u32,
    tally: u32,
    moves: u32,
}

/// Whole states are compared, never just hashes.
pub(super) struct Failures<'a> {
    model: &'a Model,
    /// The sets of cells of every state, end to end, without those that the puzzle never uses.
    sets: Vec<Bits>,
    records: Vec<Record>,
    index: HashTable<u32>,
}

/// A state as it is stored.
pub(super) struct Key {
    sets: [Bits; 8],
    width: usize,
    record: Record,
}

impl<'a> Failures<'a> {
    pub(super) fn new(model: &'a Model) -> Self {
        Self { model, sets: Vec::new(), records: Vec::new(), index: HashTable::new() }
    }

    /// The claim that `moves` moves can't win a state.
    pub(super) fn key(&self, state: &State, moves: u32) -> Key {
        let State { filled, stars, walls, uncracked, tints: [a, b, c, d], tray, tally } = *state;
        let (sets, width) = match self.model.has_obstacles {
            true => ([filled, stars, walls, uncracked, a, b, c, d], 4 + self.model.planes),
            false => ([filled, a, b, c, d, 0, 0, 0], 1 + self.model.planes),
        };
        let words = sets[..width].iter().flat_map(|&set| [set as u64, (set >> 64) as u64]);
        let hash = words.fold(mix(0, u64::from(tray) << 32 | u64::from(tally)), mix);
        Key { sets, width, record: Record { hash, tray, tally, moves } }
    }

    pub(super) fn contains(&self, key: &Key) -> bool {
        self.find(key).is_some_and(|at| self.records[at].moves >= key.record.moves)
    }

    pub(super) fn insert(&mut self, key: Key, budget: &mut Budget) -> Result<(), Limit> {
        if let Some(at) = self.find(&key) {
            self.records[at].moves = key.record.moves;
            return Ok(());
        }
        let sets = &key.sets[..key.width];
        // A vector that doubles may hold its old and its new memory at once.
        budget.hold((3 * (size_of_val(sets) + size_of::<Record>()) + SLOT_BYTES) as u64)?;
        let Self { records, index, .. } = self;
        index.insert_unique(key.record.hash, records.len() as u32, |&at| records[at as usize].hash);
        records.push(key.record);
        self.sets.extend_from_slice(sets);
        Ok(())
    }

    fn find(&self, key: &Key) -> Option<usize> {
        let same = |&at: &u32| {
            let (record, start) = (&self.records[at as usize], at as usize * key.width);
            (record.tray, record.tally) == (key.record.tray, key.record.tally)
                && self.sets[start..][..key.width] == key.sets[..key.width]
        };
        self.index.find(key.record.hash, same).map(|&at| at as usize)
    }
}

/// Folds the halves of a wide product together, so that each bit of a word moves all of the hash.
fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
