//! Tells a title or a header row from a tube.
//!
//! Each colour is written many times, so a heading shows by words that appear nowhere else. The
//! test leans towards "tube": a heading taken for a tube is refused by the counts, but a mistyped
//! tube taken for a heading could leave a smaller puzzle that still adds up.

use std::collections::{HashMap, HashSet};

use super::colors::own_place;
use super::line::{Line, is_rule};
use super::slot;

/// A title, its underline, a note and a header row.
pub(super) const MAX_HEADINGS: usize = 4;

/// How many of the first lines are not tubes.
#[derive(Default)]
pub(super) struct Headings {
    /// These name no colour.
    pub likely: usize,
    /// These may, as "The red level" does.
    pub possible: usize,
}

pub(super) fn headings(lines: &[Line<'_>]) -> Headings {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for word in lines.iter().flat_map(Line::words) {
        *uses.entry(slot::key(word)).or_default() += 1;
    }
    let is_name = |key: &String| slot::number(key).is_none();
    let is_known = |key: &String| uses[key] > 1 || (own_place(key).is_some() && is_name(key));
    // Where tubes are spelt like `RRBG`, every line is a word that appears nowhere else.
    let lettered = lines.iter().skip(lines.len() / 2).all(|line| line.words().count() <= 1);

    let mut headings = Headings::default();
    let before_the_last = &lines[..lines.len().saturating_sub(1)];
    for (index, line) in before_the_last.iter().enumerate().take(MAX_HEADINGS) {
        let keys = line.words().filter(|word| !slot::is_padding(word)).map(slot::key);
        let (known, strange): (Vec<String>, Vec<String>) = keys.partition(is_known);
        if line.labelled || strange.is_empty() || strange.len() < known.len() {
            break;
        }
        let likely = match &strange[..] {
            [only] if is_rule(only) && index == 0 => break,
            [only] if is_rule(only) => true,
            [only] if lettered && known.is_empty() => {
                if index > 0 || only.chars().collect::<HashSet<_>>().len() <= 2 {
                    break;
                }
                false
            }
            _ => !known.iter().any(is_name),
        };
        headings.likely += usize::from(likely && headings.likely == index);
        headings.possible += 1;
    }
    headings
}
