//! A draft's colours: how many units each has, and which of the palette it becomes.

use decant_engine::Color;
use decant_term::{Palette, counted};

use super::slot::{self, Slot};
use super::{ReadError, quote};

/// Every unit of each colour, with the colours in order of first appearance.
pub(super) struct Census<'a>(Vec<Vec<&'a Slot>>);

impl<'a> Census<'a> {
    pub(super) fn new(units: impl Iterator<Item = &'a Slot>) -> Self {
        let mut colors: Vec<Vec<&Slot>> = Vec::new();
        for unit in units {
            match colors.iter_mut().find(|color| color[0].key == unit.key) {
                Some(color) => color.push(unit),
                None => colors.push(vec![unit]),
            }
        }
        Self(colors)
    }

    /// The count that most colours have. The longest tube gets a vote too, and breaks ties.
    pub(super) fn usual_count(&self, longest: usize) -> usize {
        let counts = || self.0.iter().map(Vec::len);
        let votes = |count: usize| counts().filter(|&other| other == count).count();
        // One unit is a slip, however many colours have made it.
        let plausible = counts().chain([longest]).filter(|&count| count > 1);
        let rank = |&count: &usize| match votes(count) {
            all if all == self.0.len() => (usize::MAX, true),
            some => (some + usize::from(count == longest), count == longest),
        };
        plausible.max_by_key(rank).unwrap_or(longest)
    }

    pub(super) fn check_counts(&self, capacity: usize) -> Result<(), ReadError> {
        // Enough to show a slip and the colour that it was meant to be, twice over.
        const LISTED: usize = 4;
        let mut wrong: Vec<_> = self.0.iter().filter(|units| units.len() != capacity).collect();
        wrong.sort_by_key(|units| (units.len() > 1, usize::MAX - units.len().abs_diff(capacity)));
        if wrong.is_empty() {
            return Ok(());
        }
        let mut faults: Vec<String> = wrong.iter().take(LISTED).map(|units| tell(units)).collect();
        if wrong.len() > LISTED {
            faults.push(format!("and {} more", wrong.len() - LISTED));
        }
        let zeros = wrong.iter().any(|units| units[0].key == "0" && units.len() >= 2 * capacity);
        let hint = if zeros { ". If 0 means an empty slot, write -1 or leave it out" } else { "" };
        let faults = faults.join("; ");
        Err(ReadError::new(format!("each colour needs {capacity} units, but {faults}{hint}")))
    }

    /// Gives a colour its own place in the palette where it has one, and otherwise a free one.
    pub(super) fn assign(&self, line: usize) -> Result<Assignment<'a>, ReadError> {
        let mut places = [None; Color::COUNT];
        let mut strangers = Vec::new();
        for unit in self.0.iter().map(|units| units[0]) {
            match own_place(&unit.key).filter(|color| places[color.index()].is_none()) {
                Some(color) => places[color.index()] = Some(unit),
                None => strangers.push(unit),
            }
        }
        let stranger = strangers.first().copied();
        for unit in strangers {
            let free = places.iter_mut().find(|place| place.is_none()).ok_or_else(|| {
                let (found, most) = (self.0.len(), Color::COUNT);
                ReadError::at(line, format!("there are {found} colours, and the most is {most}"))
            })?;
            *free = Some(unit);
        }
        Ok(Assignment { places, stranger })
    }
}

/// Which of the file's colours each of the palette's stands for.
pub(super) struct Assignment<'a> {
    places: [Option<&'a Slot>; Color::COUNT],
    /// A colour that had no place of its own, if there is one.
    pub stranger: Option<&'a Slot>,
}

impl Assignment<'_> {
    pub(super) fn color(&self, unit: &Slot) -> Option<Color> {
        Color::all().find(|color| self.places[color.index()].is_some_and(|s| s.key == unit.key))
    }

    pub(super) fn palette(&self) -> Palette {
        let named = |color: Color| Some((color, self.places[color.index()]?.word.as_str()));
        Palette::named(Color::all().filter_map(named))
    }
}

/// The palette's colour of that number or name.
pub(super) fn own_place(key: &str) -> Option<Color> {
    Color::all().find(|color| color.name() == key || slot::number(key) == Some(color.index()))
}

fn tell(units: &[&Slot]) -> String {
    let mut lines: Vec<String> = units.iter().map(|unit| format!("line {}", unit.line)).collect();
    lines.dedup();
    format!("{} has {} ({})", quote(&units[0].word), counted(units.len(), "unit"), lines.join(", "))
}
