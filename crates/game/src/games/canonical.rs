//! One description for all the ways of writing a puzzle: in any order of tubes, or of pieces that
//! are all in hand, and in any colours.
//!
//! Colours are told apart by how the puzzle looks from each, until each has a label of its own. The
//! description is the whole puzzle in those labels, so two different puzzles never share one.
//! Libraries store its hash: a change here must leave every puzzle's description as it is.

use std::collections::BTreeSet;

use decant_engine::blocks::{self, Clear, Tile};
use decant_engine::{Board, Color, Goal};
use serde::Serialize;
use serde_json::{Value, json};

use super::Puzzle;

/// A number for each colour.
type Labels = [u32; Color::COUNT];
/// The parts of a puzzle in which colours figure, sorted. Each starts with what kind of part it is.
type Parts = Vec<Vec<u32>>;

/// Stands for a field that is left out, and for the colour that is being looked from.
const NONE: u32 = u32::MAX;
const MARKED: u32 = u32::MAX - 1;

impl Puzzle {
    /// What it shares with exactly its duplicates.
    pub fn canonical(&self) -> String {
        let description = match self {
            Self::Tubes(puzzle) => {
                let colors = Vec::from_iter(BTreeSet::from_iter(units(puzzle.board()).flatten()));
                let parts = settled(&colors, |labels| tubes_parts(puzzle, &colors, labels));
                let colored = ["tubes", "goal", "first", "match", "match_table"];
                json!([puzzle.capacity(), without(puzzle.rules(), &colored), parts])
            }
            Self::Blocks(puzzle) => {
                let rules = puzzle.rules();
                let parts = match rules.clear {
                    Clear::Match(_) => {
                        let colors: Vec<_> = Color::all().collect();
                        settled(&colors, |labels| blocks_parts(puzzle, labels))
                    }
                    // Then a colour matters only if a rule names it.
                    Clear::Lines | Clear::None => {
                        let named = |color| {
                            let is_goal = rules.goal == blocks::Goal::Color(color);
                            u32::from(is_goal) + 2 * u32::from(rules.keep == Some(color))
                        };
                        let mut labels = Labels::default();
                        Color::all().for_each(|color| labels[color.index()] = named(color));
                        sorted(blocks_parts(puzzle, &labels))
                    }
                };
                let colored: &[&str] = match rules.goal {
                    blocks::Goal::Color(_) => &["keep", "goal"],
                    _ => &["keep"],
                };
                let size = [puzzle.board().rows(), puzzle.board().cols()];
                json!([size, without(rules, colored), parts])
            }
        };
        description.to_string()
    }
}

/// The parts once every colour has its own label.
fn settled(colors: &[Color], describe: impl Fn(&Labels) -> Parts) -> Parts {
    let from = |labels: &Labels, color: Color| {
        let mut marked = *labels;
        marked[color.index()] = MARKED;
        (labels[color.index()], sorted(describe(&marked)))
    };
    // Labels each colour by how many come before it, for as long as that tells more of them apart.
    let refined = |mut labels: Labels| loop {
        let views: Vec<_> = colors.iter().map(|color| from(&labels, *color)).collect();
        let before = labels;
        for (color, own) in colors.iter().zip(&views) {
            labels[color.index()] = views.iter().filter(|other| *other < own).count() as u32;
        }
        if labels == before {
            return (views.into_iter().collect::<BTreeSet<_>>(), labels);
        }
    };
    let (_, mut labels) = refined(Labels::default());
    let plain = sorted(describe(&Labels::default()));
    // Colours that figure nowhere are all alike, and needn't be told apart.
    let used: Vec<_> =
        colors.iter().filter(|color| from(&Labels::default(), **color).1 != plain).collect();
    loop {
        let sharing = |label| used.iter().filter(move |color| labels[color.index()] == label);
        let Some(tied) = (0..Color::COUNT as u32).find(|label| sharing(*label).count() > 1) else {
            return sorted(describe(&labels));
        };
        // Of colours that look alike, the one that is put first is that which makes the least view.
        let put_first = |first: &&Color| {
            let mut split = labels;
            sharing(tied).filter(|color| *color != first).for_each(|c| split[c.index()] += 1);
            refined(split)
        };
        let choices = sharing(tied).map(put_first);
        labels = choices.min_by(|a, b| a.0.cmp(&b.0)).map_or(labels, |(_, labels)| labels);
    }
}

fn tubes_parts(puzzle: &decant_engine::Puzzle, colors: &[Color], labels: &Labels) -> Parts {
    let (rules, label) = (puzzle.rules(), |color: Color| labels[color.index()]);
    let mut parts = Parts::new();
    for (index, tube) in units(puzzle.board()).enumerate() {
        let rule = rules.tube(index);
        let capacity = rule.and_then(|rule| rule.capacity).unwrap_or(puzzle.capacity());
        let opens_after = rule.and_then(|rule| rule.opens_after).unwrap_or(0);
        let accepts = rule.and_then(|rule| rule.accepts.as_ref());
        let refused = colors.iter().filter(|color| accepts.is_some_and(|all| !all.contains(color)));
        let mut part = vec![0, capacity as u32, opens_after as u32];
        part.extend(sorted(refused.copied().map(label).collect()));
        parts.push(part.into_iter().chain([NONE]).chain(tube.into_iter().map(label)).collect());
    }
    match &rules.goal {
        Goal::Complete(color) => parts.push(vec![1, label(*color)]),
        Goal::Pattern(pattern) => {
            let tubes = units(pattern).filter(|tube| !tube.is_empty());
            parts.extend(
                tubes.map(|tube| [2].into_iter().chain(tube.into_iter().map(label)).collect()),
            );
        }
        _ => {}
    }
    parts.extend(rules.first.map(|color| vec![3, label(color)]));
    for (&item, &top) in colors.iter().flat_map(|item| colors.iter().map(move |top| (item, top))) {
        if rules.matches(item, top) != (item == top) {
            parts.push(vec![4, u32::from(item == top), label(item), label(top)]);
        }
    }
    parts
}

fn blocks_parts(puzzle: &blocks::Puzzle, labels: &Labels) -> Parts {
    let (rules, label) = (puzzle.rules(), |color: Color| labels[color.index()]);
    let cell = |symbol: char| match Tile::from_symbol(symbol).and_then(Tile::color) {
        Some(color) => [NONE, label(color)],
        None => [symbol.into(), NONE],
    };
    let grid = puzzle.board().to_rows().concat();
    let mut parts = vec![[0].into_iter().chain(grid.chars().flat_map(cell)).collect()];
    for (index, piece) in puzzle.pieces().iter().enumerate() {
        let turn = if rules.slots.is_some_and(|hand| index >= hand) { index as u32 } else { 0 };
        let cells = piece.shape.cells().flat_map(|(row, col)| [row as u32, col as u32]);
        parts.push([1, turn, label(piece.color)].into_iter().chain(cells).collect());
    }
    if let blocks::Goal::Color(color) = rules.goal {
        parts.push(vec![2, label(color)]);
    }
    parts.extend(rules.keep.map(|color| vec![3, label(color)]));
    parts
}

fn units(board: &Board) -> impl Iterator<Item = Vec<Color>> {
    board.tubes().iter().map(|tube| tube.units().iter().filter_map(|unit| unit.color()).collect())
}

fn sorted<T: Ord>(mut all: Vec<T>) -> Vec<T> {
    all.sort_unstable();
    all
}

/// So a rule that is added later tells puzzles apart by default.
fn without(rules: &impl Serialize, fields: &[&str]) -> Value {
    let mut rules = json!(rules);
    if let Some(rules) = rules.as_object_mut() {
        rules.retain(|field, _| !fields.contains(&field.as_str()));
    }
    rules.sort_all_objects();
    rules
}
