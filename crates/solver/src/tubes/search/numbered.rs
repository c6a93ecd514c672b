//! A table of everything that a tube can come to hold, where liquid lands only on its own colour.
//!
//! Such a tube can only ever hold its first few runs, the last of them at any length, or a single
//! colour. That makes a few hundred contents, which are numbered once.

use decant_engine::{Color, Tube};

use super::bound::Weigher;
use super::stack::{Kind, Run, Stack, Stacks, hash};

/// A place in [`Numbered`]. The largest puzzle has under 12,000.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct StackId(u16);

/// Numbers stacks so that pouring is arithmetic. Those that differ only in the length of the top
/// run are consecutive, and an empty tube is followed by such a chain for each colour in turn.
pub(crate) struct Numbered {
    stacks: Vec<Stack>,
    /// For each stack, what is left once its top run is gone.
    bases: Vec<StackId>,
    empties: Vec<(Kind, StackId)>,
}

impl Numbered {
    pub(super) fn new() -> Self {
        // Enough for a race, where growing the lists would cost as much as filling them.
        const USUAL: usize = 256;
        let (stacks, bases) = (Vec::with_capacity(USUAL), Vec::with_capacity(USUAL));
        Self { stacks, bases, empties: Vec::new() }
    }

    pub(super) fn add_tube(
        &mut self,
        weigher: &Weigher,
        kind: Kind,
        origin: usize,
        runs: &[Run],
    ) -> StackId {
        let mut id = self.empty(weigher, kind);
        for (depth, run) in runs.iter().enumerate() {
            id = if depth == 0 {
                self.take(id, run.color.index() as u8, run.len)
            } else {
                let chain = self.add_chain(weigher, kind, origin, id, &runs[..depth], run.color);
                StackId(chain.0 + u16::from(run.len) - 1)
            };
        }
        id
    }

    fn empty(&mut self, weigher: &Weigher, kind: Kind) -> StackId {
        if let Some(&(_, id)) = self.empties.iter().find(|(known, _)| *known == kind) {
            return id;
        }
        let id = self.push(Stack::empty(kind), StackId::default());
        for color in Color::all() {
            self.add_chain(weigher, kind, 0, id, &[], color);
        }
        self.empties.push((kind, id));
        id
    }

    /// Adds a stack for each length of a run of `color` on `below`, and gives the first.
    fn add_chain(
        &mut self,
        weigher: &Weigher,
        kind: Kind,
        origin: usize,
        base: StackId,
        below: &[Run],
        color: Color,
    ) -> StackId {
        let first = StackId(self.stacks.len() as u16);
        for len in 1..=self.get(base).space {
            let stack = Stack::new(weigher, kind, below, color, len);
            self.push(Stack { origin: origin as u8, ..stack }, base);
        }
        first
    }

    fn push(&mut self, stack: Stack, base: StackId) -> StackId {
        let id = self.stacks.len() as u16;
        self.stacks.push(Stack { hash: hash(id.into()), ..stack });
        self.bases.push(base);
        StackId(id)
    }
}

impl Stacks for Numbered {
    type Id = StackId;

    #[inline]
    fn get(&self, id: StackId) -> Stack {
        self.stacks[usize::from(id.0)]
    }

    #[inline]
    fn give(&self, id: StackId, units: u8) -> StackId {
        match units == self.get(id).run {
            true => self.bases[usize::from(id.0)],
            false => StackId(id.0 - u16::from(units)),
        }
    }

    #[inline]
    fn take(&self, id: StackId, color: u8, units: u8) -> StackId {
        let stack = self.get(id);
        let chain = if stack.run == 0 { u16::from(color) * u16::from(stack.space) } else { 0 };
        StackId(id.0 + chain + u16::from(units))
    }

    #[inline]
    fn takers(&self, by_top: &[u32; Color::COUNT], color: u8) -> u32 {
        by_top[usize::from(color & 15)]
    }

    fn tube(&self, mut id: StackId) -> Option<Tube> {
        let mut colors = Vec::new();
        while let Stack { color, run: run @ 1.., .. } = self.get(id) {
            colors.resize(colors.len() + usize::from(run), Color::try_from(color).ok());
            id = self.give(id, run);
        }
        Tube::new(colors.into_iter().rev()).ok()
    }
}
