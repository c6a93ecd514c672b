//! Tubes as `solve` and `generate` draw them.

use super::draft::{Draft, Row};
use super::slot::Slot;
use super::{Entry, Options, ReadError};

const FLOOR: &str = "╰───╯";

pub(super) fn is_drawing(text: &str) -> bool {
    text.contains(FLOOR)
}

pub(super) fn read(text: &str) -> Result<Vec<Entry>, ReadError> {
    let mut drafts: Vec<Draft> = Vec::new();
    let mut shelf: Vec<Vec<&str>> = Vec::new();
    let mut finished = true;
    for (line, text) in (1..).zip(text.lines().map(str::trim)) {
        let unreadable = || {
            let problem = "a drawing with rules can't be read back: save it with --json";
            Err(ReadError::at(line, problem))
        };
        if text.contains(['║', '╚']) {
            return unreadable();
        } else if text.starts_with('│') {
            shelf.push(text.split('│').skip(1).step_by(2).collect());
            Row::check_length(line, shelf.len())?;
        } else if text.starts_with(FLOOR) {
            let tubes = text.matches(FLOOR).count();
            if shelf.iter().any(|level| level.len() != tubes) {
                return unreadable();
            }
            if std::mem::take(&mut finished) {
                let (line, capacity) = (line - shelf.len(), Some(shelf.len()));
                drafts.push(Draft { line, rows: Vec::new(), capacity, rules: None });
            }
            if let Some(draft) = drafts.last_mut() {
                Draft::check_tube_count(line, draft.rows.len() + tubes)?;
                let slots = |tube| shelf.iter().rev().map(move |level| level[tube]);
                draft.rows.extend((0..tubes).map(|tube: usize| Row {
                    line,
                    slots: slots(tube).map(|mark| Slot::new(mark, line)).collect(),
                }));
            }
            shelf.clear();
        } else if ["Par ", "Unsolvable", "Rated "].iter().any(|start| text.starts_with(start)) {
            finished = true;
        } else if !finished && !drafts.last().is_some_and(|draft| is_caption(text, draft)) {
            return unreadable();
        }
    }
    if drafts.is_empty() {
        return Err(ReadError::new("something stands before the drawing on each line: delete it"));
    }
    drafts.iter().map(|draft| draft.finish(Options::default())).collect()
}

/// The tubes' numbers, a blank line, or the key to the marks.
fn is_caption(text: &str, draft: &Draft) -> bool {
    let mut marks = draft.rows.iter().flat_map(|row| &row.slots);
    text.chars().all(|c| c.is_ascii_digit() || c == ' ')
        || marks.any(|mark| text.split(' ').next() == Some(&mark.word))
}
