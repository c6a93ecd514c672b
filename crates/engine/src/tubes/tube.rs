//! A tube is a stack of units. Its contents are its only state; the rest is derived on demand.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Color, InvalidPuzzle, MAX_CAPACITY};

/// One layer of liquid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit(u8);

impl Unit {
    const COLOR: u8 = 0x0f;
    /// The player hasn't seen it yet.
    const COVERED: u8 = 0x10;
    /// It was covered at the deal, so onlookers never see it.
    const SECRET: u8 = 0x20;
    /// This copy of the board doesn't hold its colour.
    const ABSENT: u8 = 0x40;

    /// A hidden unit as a client holds it: with no colour at all.
    pub const UNKNOWN: Self = Self(Self::COVERED | Self::SECRET | Self::ABSENT);

    /// Its colour, hidden or not, if this copy of the board holds it.
    #[inline]
    pub const fn color(self) -> Option<Color> {
        if self.0 & Self::ABSENT == 0 { Some(Color(self.0 & Self::COLOR)) } else { None }
    }

    /// Its colour, if the player can see it.
    #[inline]
    pub const fn visible(self) -> Option<Color> {
        if self.0 & Self::COVERED == 0 { self.color() } else { None }
    }

    pub(crate) const fn covered(self) -> Self {
        Self(self.0 | Self::COVERED | Self::SECRET)
    }

    pub(crate) const fn seen_by_player(self) -> Self {
        if self.0 & Self::COVERED == 0 { Self(self.0 & Self::COLOR) } else { Self::UNKNOWN }
    }

    pub(crate) const fn seen_by_others(self) -> Self {
        if self.0 & Self::SECRET == 0 { self } else { Self::UNKNOWN }
    }

    pub(crate) fn revealed(self) -> Self {
        self.color().into()
    }
}

impl From<Color> for Unit {
    fn from(color: Color) -> Self {
        Self(color.0)
    }
}

impl From<Option<Color>> for Unit {
    fn from(color: Option<Color>) -> Self {
        color.map_or(Self::UNKNOWN, Self::from)
    }
}

impl fmt::Debug for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.visible(), self.color()) {
            (Some(color), _) => write!(f, "{}", color.0),
            (None, Some(color)) => write!(f, "({})", color.0),
            (None, None) => f.write_str("?"),
        }
    }
}

/// A stack of units, bottom first. Its capacity and what it accepts are in the puzzle's rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tube {
    len: u8,
    // Slots above `len` are always `VACANT`, so that the derived comparisons see contents only.
    units: [Unit; MAX_CAPACITY],
}

const VACANT: Unit = Unit(0);

impl Tube {
    /// A tube with nothing in it.
    pub const EMPTY: Self = Self { len: 0, units: [VACANT; MAX_CAPACITY] };

    /// A tube of these units, bottom first.
    pub fn new(units: impl IntoIterator<Item = impl Into<Unit>>) -> Result<Self, InvalidPuzzle> {
        let mut tube = Self::EMPTY;
        for unit in units {
            *tube.units.get_mut(usize::from(tube.len)).ok_or(InvalidPuzzle::TubeTooLong)? =
                unit.into();
            tube.len += 1;
        }
        Ok(tube)
    }

    /// Its units, bottom first.
    #[inline]
    pub fn units(&self) -> &[Unit] {
        &self.units[..self.len()]
    }

    /// How many units it holds.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether it holds nothing.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The colour on top, if there is one and the player can see it.
    #[inline]
    pub fn top(&self) -> Option<Color> {
        self.units().last()?.visible()
    }

    /// How many visible units of one colour lie together on top.
    #[inline]
    pub fn top_run(&self) -> usize {
        let Some(top) = self.top() else { return 0 };
        self.units().iter().rev().take_while(|unit| unit.visible() == Some(top)).count()
    }

    /// How many runs of one colour it holds. Each hidden unit counts as a run of its own.
    pub fn runs(&self) -> usize {
        self.units().chunk_by(|a, b| a.visible().is_some() && a.visible() == b.visible()).count()
    }

    pub(crate) fn push(&mut self, units: &[Unit]) {
        let len = self.len();
        self.units[len..len + units.len()].copy_from_slice(units);
        self.len += units.len() as u8;
    }

    /// Keeps the lowest `len` units, and uncovers the one that is then on top.
    pub(crate) fn truncate(&mut self, len: usize) {
        self.units[len..].fill(VACANT);
        self.len = len as u8;
        if let Some(top) = self.units[..len].last_mut()
            && top.color().is_some()
        {
            top.0 &= !Unit::COVERED;
        }
    }

    pub(crate) fn map(mut self, change: impl Fn(Unit) -> Unit) -> Self {
        let len = self.len();
        self.units[..len].iter_mut().for_each(|unit| *unit = change(*unit));
        self
    }

    /// The same tube with all but its top unit hidden.
    pub(crate) fn covered(mut self) -> Self {
        let below_top = self.len().saturating_sub(1);
        self.units[..below_top].iter_mut().for_each(|unit| *unit = unit.covered());
        self
    }
}

impl fmt::Debug for Tube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.units())
    }
}

impl Serialize for Tube {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.units().iter().map(|unit| unit.color()))
    }
}

impl<'de> Deserialize<'de> for Tube {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Vec::<Option<Color>>::deserialize(deserializer)?)
            .map_err(serde::de::Error::custom)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Tube {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Tube".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "description": "Units from bottom to top. A hidden unit is null.",
            "type": "array",
            "items": generator.subschema_for::<Option<Color>>(),
            // Type generators would turn `maxItems` into a union of tuples.
            "not": { "minItems": MAX_CAPACITY + 1 },
        })
    }
}
