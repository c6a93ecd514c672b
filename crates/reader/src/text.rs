//! One puzzle in plain text, with a tube a line.

use std::collections::HashSet;

use super::colors::own_place;
use super::draft::{Draft, Row};
use super::headings::headings;
use super::line::{Line, MAX_TOKENS, fields, is_rule, lines, word};
use super::slot::{self, Slot};
use super::{Entry, Options, ReadError};

/// What ends a colour's name. The counts decide between these.
#[derive(Clone, Copy, PartialEq)]
enum Split {
    /// `light blue, red`
    Separators,
    /// `blue red`
    Spaces,
    /// `BR`
    Letters,
}

pub(super) fn read(text: &str, options: Options) -> Result<Entry, ReadError> {
    let (lines, capacity) = lines(text)?;
    let headings = headings(&lines);
    let mut first_error = None;
    // Without the headings first, since that is the reading whose faults are worth telling.
    for skipped in (0..=headings.likely).rev().chain(headings.likely + 1..=headings.possible) {
        let body = &lines[skipped..];
        for split in splits(body) {
            let read = rows(body, split).and_then(|rows| {
                let line = rows.first().map_or(1, |row| row.line);
                Draft { line, rows, capacity, rules: None }.finish(options)
            });
            match read {
                Ok(entry) => return Ok(entry),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
    }
    Err(first_error.unwrap_or_else(|| ReadError::new("there is no puzzle in it")))
}

/// The splits that could fit these lines, likeliest first.
fn splits(lines: &[Line<'_>]) -> Vec<Split> {
    let names_itself = |word: &str| own_place(&slot::key(word)).is_some();
    if lines.is_empty() {
        Vec::new()
    } else if lines.iter().any(Line::is_separated) {
        vec![Split::Separators, Split::Spaces]
    } else if lines.iter().any(|line| line.words().count() > 1) {
        vec![Split::Spaces]
    } else if lines.iter().flat_map(Line::words).any(names_itself) {
        vec![Split::Spaces, Split::Letters]
    } else {
        vec![Split::Letters, Split::Spaces]
    }
}

fn rows(lines: &[Line<'_>], split: Split) -> Result<Vec<Row>, ReadError> {
    let separated = lines.iter().filter(|line| line.is_separated());
    let names: HashSet<String> =
        separated.flat_map(|line| fields(&line.tokens)).map(|name| slot::key(&name)).collect();
    let mut rows = Vec::new();
    for line in lines {
        if split != Split::Letters && line.words().any(is_rule) {
            let problem =
                "is this row of dashes a tube? Write one - for an empty tube, or delete it";
            return Err(ReadError::at(line.number, problem));
        }
        for tube in line.tubes() {
            let words = tube.iter().filter_map(word);
            let fields = fields(tube);
            // A tube of one unit has no separator, so its name is known from other tubes.
            let whole = line.is_separated() || fields.iter().all(|f| names.contains(&slot::key(f)));
            let units: Vec<String> = match split {
                Split::Separators if whole => fields,
                Split::Letters if !words.clone().all(slot::is_padding) => {
                    words.flat_map(str::chars).take(MAX_TOKENS).map(String::from).collect()
                }
                _ => words.map(String::from).collect(),
            };
            let slots = units.iter().map(|unit| Slot::new(unit, line.number)).collect();
            rows.push(Row { line: line.number, slots });
        }
        Draft::check_tube_count(line.number, rows.len())?;
    }
    Ok(rows)
}
