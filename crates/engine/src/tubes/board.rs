//! A row of tubes, and who may see what in it.

use serde::{Deserialize, Serialize};

use crate::{Color, InvalidPuzzle, Tube, Unit};

/// A row of tubes, counted from 0.
//
// Serialising writes every colour that this copy holds, hidden ones too. What goes to a client
// must come from `seen_by_player` or `seen_by_others`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Board(Vec<Tube>);

impl Board {
    /// A board from colour numbers, each tube bottom first.
    pub fn from_colors(tubes: &[impl AsRef<[u8]>]) -> Result<Self, InvalidPuzzle> {
        let tube = |numbers: &[u8]| {
            let colors = numbers.iter().map(|&number| Color::try_from(number));
            Tube::new(colors.collect::<Result<Vec<_>, _>>()?)
        };
        tubes.iter().map(|numbers| tube(numbers.as_ref())).collect()
    }

    /// Its tubes, in order.
    #[inline]
    pub fn tubes(&self) -> &[Tube] {
        &self.0
    }

    /// How many runs of one colour it holds: the fewer, the nearer to sorted.
    pub fn runs(&self) -> usize {
        self.0.iter().map(Tube::runs).sum()
    }

    /// The colours that this copy holds, in palette order.
    pub fn colors(&self) -> impl Iterator<Item = Color> + Clone + use<> {
        let known = self.units().filter_map(Unit::color);
        let set = known.fold(0u16, |set, color| set | 1 << color.index());
        Color::all().filter(move |color| set >> color.index() & 1 == 1)
    }

    /// Whether this copy holds the colour of every unit.
    pub fn is_known(&self) -> bool {
        self.units().all(|unit| unit.color().is_some())
    }

    /// A copy without the colours that its player hasn't uncovered.
    pub fn seen_by_player(&self) -> Self {
        self.map(Unit::seen_by_player)
    }

    /// A copy without the colours that were hidden at the deal, wherever they are now.
    pub fn seen_by_others(&self) -> Self {
        self.map(Unit::seen_by_others)
    }

    /// A copy with every colour that it holds in plain sight.
    pub fn revealed(&self) -> Self {
        self.map(Unit::revealed)
    }

    pub(crate) fn units(&self) -> impl Iterator<Item = Unit> {
        self.0.iter().flat_map(|tube| tube.units().iter().copied())
    }

    /// Moves the top `units` of one tube onto another. The caller has checked that they fit.
    pub(crate) fn shift(&mut self, from: usize, to: usize, units: usize) {
        let source = self.0[from];
        let kept = source.len() - units;
        self.0[to].push(&source.units()[kept..]);
        self.0[from].truncate(kept);
    }

    fn map(&self, change: fn(Unit) -> Unit) -> Self {
        self.0.iter().map(|tube| tube.map(change)).collect()
    }
}

impl FromIterator<Tube> for Board {
    fn from_iter<I: IntoIterator<Item = Tube>>(tubes: I) -> Self {
        Self(tubes.into_iter().collect())
    }
}
