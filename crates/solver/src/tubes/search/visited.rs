//! The states that a search has reached, each with the one that it was reached from.

use decant_engine::Pour;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::{Space, Stacks, State};
use crate::Limit;
use crate::limits::Budget;

/// The most that a state costs besides its tubes: its record (12 bytes) and two places in a
/// search's lists (8 each), in vectors that may be half empty, and its slot (5) in a hash table
/// that is being copied into one of twice the size.
const OVERHEAD_BYTES: u64 = 2 * (12 + 2 * 8) + 18;

/// A state's place in [`Visited`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Node(u32);

impl Node {
    pub(super) const START: Self = Self(0);
}

struct Record {
    parent: Node,
    hash: u32,
    combo: u8,
}

pub(super) struct Visited<'a, S: Stacks> {
    space: &'a Space<S>,
    width: usize,
    /// The sorted tubes of every state, end to end.
    tubes: Vec<S::Id>,
    records: Vec<Record>,
    index: HashTable<Node>,
}

impl<'a, S: Stacks> Visited<'a, S> {
    /// A set that holds the space's start.
    pub(super) fn new(space: &'a Space<S>, budget: &mut Budget) -> Result<Self, Limit> {
        let start = space.start().sorted();
        let (tubes, records, index) = Default::default();
        let mut visited = Self { space, width: start.tubes().len(), tubes, records, index };
        visited.insert(&start, Node::START, budget)?;
        Ok(visited)
    }

    /// Adds a sorted state, unless it is there. Whole states are compared, never just hashes.
    #[inline]
    pub(super) fn insert(
        &mut self,
        state: &State<S::Id>,
        parent: Node,
        budget: &mut Budget,
    ) -> Result<Option<Node>, Limit> {
        let Self { space, width, tubes, records, index } = self;
        let hashes = state.tubes().iter().map(|&id| space.stack(id).hash);
        let hash = hashes.fold(state.combo.into(), u32::wrapping_add);
        let same = |&Node(node): &Node| {
            let node = node as usize;
            tubes[node * *width..][..*width] == *state.tubes() && records[node].combo == state.combo
        };
        let rehash = |&Node(node): &Node| widen(records[node as usize].hash);
        let Entry::Vacant(slot) = index.entry(widen(hash), same, rehash) else { return Ok(None) };
        // A vector that doubles may hold its old and its new memory at once.
        budget.spend(3 * size_of_val(state.tubes()) as u64 + OVERHEAD_BYTES)?;
        let node = Node(records.len() as u32);
        slot.insert(node);
        tubes.extend_from_slice(state.tubes());
        records.push(Record { parent, hash, combo: state.combo });
        Ok(Some(node))
    }

    #[inline]
    pub(super) fn state(&self, Node(node): Node) -> State<S::Id> {
        let mut state = self.space.start();
        state.tubes_mut().copy_from_slice(&self.tubes[node as usize * self.width..][..self.width]);
        state.combo = self.records[node as usize].combo;
        state
    }

    /// The pours from the start to a node, with the tubes numbered as in the puzzle.
    pub(super) fn line_to(&self, end: Node) -> Vec<Pour> {
        let parent = |&Node(node): &Node| Some(self.records[node as usize].parent);
        let back = std::iter::successors(Some(end), parent).take_while(|&node| node != Node::START);
        let path: Vec<Node> = back.collect();
        let mut state = self.space.start();
        let mut moves = Vec::new();
        let pour_to = |&node: &Node| {
            let next = self.state(node);
            self.space.moves(&state, &mut moves);
            let step = moves.iter().find(|step| state.after(step).sorted() == next);
            let step = step.expect("a state's moves don't depend on the order of its tubes");
            state = state.after(step);
            step.pour()
        };
        path.iter().rev().map(pour_to).collect()
    }
}

/// The table takes its slot from a hash's low bits and its tag from the high ones.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
