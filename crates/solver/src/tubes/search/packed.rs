//! Tubes spelt out unit by unit, for a match table, under which a tube can hold nearly anything.

use std::cell::{Cell, RefCell};

use decant_engine::{Color, MatchTable, Tube};

use super::bound::Weigher;
use super::moves::bits;
use super::stack::{Kind, Run, Stack, Stacks, hash};

/// A search stays with the same few contents for long, so a small cache holds nearly all of them.
const CACHED: usize = 1024;

/// A tube's kind and contents. The fields' order makes a fuller tube of one kind the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Contents {
    /// Its place in [`Packed::kinds`].
    kind: u8,
    len: u8,
    /// How many units are hidden. They are the lowest, since only a unit in sight ever moves.
    covered: u8,
    /// Four bits a unit, with the top one lowest. Bytes, so that the whole needs no padding.
    units: [u8; 8],
}

impl Contents {
    #[inline]
    fn word(self) -> u64 {
        u64::from_le_bytes(self.units)
    }

    /// Bottom first.
    fn colors(self) -> impl Iterator<Item = Color> {
        let color = move |depth| Color::try_from((self.word() >> (4 * depth)) as u8 & 15).ok();
        (0..self.len).rev().filter_map(color)
    }

    #[inline]
    fn with(self, color: u8, units: u8) -> Self {
        let word = (0..units).fold(self.word(), |word, _| word << 4 | u64::from(color));
        Self { len: self.len + units, units: word.to_le_bytes(), ..self }
    }

    #[inline]
    fn hash(self) -> u32 {
        let head = u32::from_le_bytes([self.kind, self.len, self.covered, 0]);
        hash(self.word().wrapping_add(u64::from(head).wrapping_mul(0xd6e8_feb8_6659_fd93)))
    }
}

pub(crate) struct Packed {
    weigher: Weigher,
    /// By colour, those that it may land on, one bit each.
    tops: [u32; Color::COUNT],
    kinds: Vec<Kind>,
    cache: Vec<Cell<Option<(Contents, Stack)>>>,
    /// Kept only for its memory.
    runs: RefCell<Vec<Run>>,
}

impl Packed {
    pub(super) fn new(weigher: Weigher, table: &MatchTable) -> Self {
        let mut tops = [0; Color::COUNT];
        for item in Color::all() {
            tops[item.index()] = table.tops(item).map(|top| 1 << top.index()).sum();
        }
        let cache = vec![Cell::new(None); CACHED];
        Self { weigher, tops, kinds: Vec::new(), cache, runs: RefCell::default() }
    }

    pub(super) fn add_tube(&mut self, kind: Kind, runs: &[Run]) -> Contents {
        let known = self.kinds.iter().position(|known| *known == kind);
        let number = known.unwrap_or(self.kinds.len());
        self.kinds.extend(known.is_none().then_some(kind));
        let covered = runs.iter().filter(|run| run.covered).count() as u8;
        let empty = Contents { kind: number as u8, covered, ..Contents::default() };
        runs.iter().fold(empty, |contents, run| contents.with(run.color.index() as u8, run.len))
    }

    #[cold]
    fn unpack(&self, contents: Contents) -> Stack {
        let (kind, mut runs) = (self.kinds[usize::from(contents.kind)], self.runs.borrow_mut());
        runs.clear();
        for (height, color) in (0..).zip(contents.colors()) {
            Run::stack(&mut runs, color, height < contents.covered);
        }
        let stack = runs.split_last().map_or(Stack::empty(kind), |(top, below)| {
            Stack::new(&self.weigher, kind, below, top.color, top.len)
        });
        Stack { hash: contents.hash(), ..stack }
    }
}

impl Stacks for Packed {
    type Id = Contents;

    #[inline]
    fn get(&self, contents: Contents) -> Stack {
        let slot = &self.cache[contents.hash() as usize % CACHED];
        if let Some((_, stack)) = slot.get().filter(|(cached, _)| *cached == contents) {
            return stack;
        }
        let stack = self.unpack(contents);
        slot.set(Some((contents, stack)));
        stack
    }

    #[inline]
    fn give(&self, contents: Contents, units: u8) -> Contents {
        let len = contents.len - units;
        // The unit that is then on top comes into sight.
        let covered = contents.covered.min(len.saturating_sub(1));
        Contents { len, covered, units: (contents.word() >> (4 * units)).to_le_bytes(), ..contents }
    }

    #[inline]
    fn take(&self, contents: Contents, color: u8, units: u8) -> Contents {
        contents.with(color, units)
    }

    #[inline]
    fn takers(&self, by_top: &[u32; Color::COUNT], color: u8) -> u32 {
        bits(self.tops[usize::from(color & 15)]).fold(0, |takers, top| takers | by_top[top & 15])
    }

    fn tube(&self, contents: Contents) -> Option<Tube> {
        Tube::new(contents.colors()).ok()
    }
}
