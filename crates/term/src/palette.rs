//! What each colour is called, and how a unit of it looks.

use anstyle::{Ansi256Color, Style};
use decant_engine::Color;

use crate::text::{prefix, shorten, width};

/// The columns that a unit takes: enough for a mark that needs no key.
pub(crate) const MARK_WIDTH: usize = 3;
/// Longer than any real colour's name.
const NAME_WIDTH: usize = 24;

// From the 256-colour cube, which nearly every terminal has and no theme changes.
const BLACK: u8 = 16;
const WHITE: u8 = 231;
/// Each colour's shade, and the ink that shows best on it.
const SHADES: [(u8, u8); Color::COUNT] = [
    (160, WHITE),
    (26, WHITE),
    (34, BLACK),
    (226, BLACK),
    (91, WHITE),
    (208, BLACK),
    (218, BLACK),
    (30, WHITE),
    (18, WHITE),
    (154, BLACK),
    (51, BLACK),
    (204, BLACK),
    (178, BLACK),
    (42, BLACK),
    (141, BLACK),
    (117, BLACK),
];

/// A name and a short mark for each colour. All of it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([Label; Color::COUNT]);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Label {
    name: String,
    mark: String,
}

impl Default for Palette {
    fn default() -> Self {
        Self::named(Color::all().map(|color| (color, color.name())))
    }
}

impl Palette {
    /// Colours as someone else calls them. No two get the same mark.
    pub fn named<'a>(names: impl IntoIterator<Item = (Color, &'a str)>) -> Self {
        let mut labels: [Label; Color::COUNT] = Default::default();
        for (color, name) in names {
            let name = shorten(name, NAME_WIDTH);
            let initials = name.split([' ', '_', '-']).filter_map(|word| word.chars().next());
            let initials = Some(initials.collect::<String>()).filter(|all| width(all) > 1);
            let numbered = (2..).map(|n| format!("{}{n}", prefix(&name, 1)));
            let free = |mark: &String| {
                width(mark) > 0 && labels.iter().all(|l| !l.mark.eq_ignore_ascii_case(mark))
            };
            let marks = initials.into_iter().chain([name.clone()]).chain(numbered);
            let mark = marks.map(|mark| prefix(&mark, MARK_WIDTH)).find(free).unwrap_or_default();
            labels[color.index()] = Label { name, mark };
        }
        Self(labels)
    }

    /// What a colour is called in a sentence.
    pub fn name(&self, color: Color) -> String {
        match self.0[color.index()].name.as_str() {
            "" => color.name().into(),
            name if name.bytes().all(|b| b.is_ascii_digit()) => format!("colour {name}"),
            name => name.into(),
        }
    }

    /// Its name, on its shade.
    pub fn painted_name(&self, color: Color) -> String {
        let style = style(color);
        format!("{style}{}{style:#}", self.name(color))
    }

    /// One unit: its mark on its shade.
    pub fn unit(&self, color: Color) -> String {
        let mark = &self.0[color.index()].mark;
        let style = style(color);
        let spare = MARK_WIDTH.saturating_sub(width(mark));
        let (left, right) = (" ".repeat(spare / 2), " ".repeat(spare - spare / 2));
        format!("{style}{left}{mark}{right}{style:#}")
    }

    /// A key to the marks that aren't just the start of their names, if there are any.
    pub fn key(&self) -> Option<String> {
        let unclear = |color: &Color| {
            let label = &self.0[color.index()];
            !label.name.starts_with(&label.mark)
        };
        let entry = |color| format!("{} {}", self.unit(color), self.name(color));
        let entries: Vec<String> = Color::all().filter(unclear).map(entry).collect();
        (!entries.is_empty()).then(|| entries.join("  "))
    }
}

fn style(color: Color) -> Style {
    let (shade, ink) = SHADES[color.index()];
    Ansi256Color(ink).on(Ansi256Color(shade))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn marks(palette: &Palette) -> HashSet<&str> {
        palette.0.iter().map(|label| label.mark.as_str()).collect()
    }

    #[test]
    fn every_colour_has_its_own_mark_and_shade() {
        assert_eq!(marks(&Palette::default()).len(), Color::COUNT);
        assert_eq!(HashSet::from(SHADES).len(), Color::COUNT);
        assert_eq!(Palette::default().key(), None);
    }

    #[test]
    fn names_that_start_alike_get_different_marks_and_a_key() {
        let names: Vec<String> = Color::all().map(|color| format!("light{color}")).collect();
        let palette = Palette::named(Color::all().zip(names.iter().map(String::as_str)));
        assert_eq!(marks(&palette).len(), Color::COUNT);
        assert!(palette.key().unwrap().contains("lightblue"));
    }
}
