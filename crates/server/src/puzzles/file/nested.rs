//! Puzzles written as nested lists and objects: one, a list of them, or one after another.

use super::draft::{Draft, Row};
use super::slot::{self, Slot};
use super::token::{Kind, Tokens};
use super::tree::{Node, Parser, Shape};
use super::{AnyEntry, Options, ReadError, blocks, quote};

/// The tokens from the first bracket on, if the text is of this form. A title may come before
/// it, and so may the start of its line, such as `level = `.
pub(super) fn start(text: &str) -> Option<Tokens<'_>> {
    let mut tokens = Tokens::new(text);
    let mut lines = Vec::new();
    loop {
        let here = tokens.clone();
        let token = tokens.next()?;
        if lines.last() != Some(&token.line) && token.kind != Kind::Separator('\t') {
            lines.push(token.line);
        }
        if lines.len() > 2 {
            return None;
        }
        if let Kind::Open(open) = token.kind {
            let mut inner = tokens.clone().filter(|token| token.kind != Kind::Separator('\t'));
            let nests = matches!(inner.next(), Some(next) if matches!(next.kind, Kind::Open(_)));
            if nests || open == '{' {
                return Some(here);
            }
        }
    }
}

pub(super) fn read(tokens: Tokens<'_>, options: Options) -> Result<Vec<AnyEntry>, ReadError> {
    let mut parser = Parser::new(tokens);
    let mut entries = Vec::new();
    while let Some(value) = parser.next_value()? {
        let puzzles = match &value.shape {
            Shape::List(items) if items.first().is_some_and(is_puzzle) => items.as_slice(),
            _ => std::slice::from_ref(&value),
        };
        for puzzle in puzzles {
            entries.push(match blocks::read(puzzle)? {
                Some(read) => AnyEntry::Blocks { puzzle: read, line: puzzle.line },
                None => AnyEntry::Tubes(Box::new(draft(puzzle)?.finish(options)?)),
            });
        }
    }
    Ok(entries)
}

/// Tells a puzzle from a tube.
fn is_puzzle(node: &Node<'_>) -> bool {
    match &node.shape {
        Shape::Object(_) => true,
        Shape::List(items) => items.first().is_some_and(|item| item.text().is_none()),
        Shape::Word(_) | Shape::Quoted(_) => false,
    }
}

fn draft(puzzle: &Node<'_>) -> Result<Draft, ReadError> {
    let line = puzzle.line;
    if let Some(text) = puzzle.text() {
        return Err(ReadError::at(line, format!("expected a puzzle, and found {}", quote(text))));
    }
    let tubes = match puzzle.shape {
        Shape::List(_) => puzzle,
        _ => puzzle
            .field(&["tubes", "bottles"])?
            .ok_or_else(|| ReadError::at(line, "this object has no `tubes` or `bottles`"))?,
    };
    let Shape::List(tubes) = &tubes.shape else {
        return Err(ReadError::at(tubes.line, "the tubes must be a list of lists"));
    };
    Draft::check_tube_count(line, tubes.len())?;
    let capacity = puzzle.field(&["capacity"])?.map(|node| {
        let number = node.text().and_then(slot::number);
        number.ok_or_else(|| ReadError::at(node.line, "the capacity must be a whole number"))
    });
    Ok(Draft {
        line,
        rows: tubes.iter().map(row).collect::<Result<_, _>>()?,
        capacity: capacity.transpose()?,
        rules: puzzle.field(&["rules"])?.map(Node::to_json).transpose()?,
    })
}

fn row(tube: &Node<'_>) -> Result<Row, ReadError> {
    let line = tube.line;
    let unit = |node: &Node<'_>| match node.text() {
        Some(_) if node.is_null() => Ok(Slot::null(node.line)),
        Some(word) => Ok(Slot::new(word, node.line)),
        None => Err(ReadError::at(node.line, "a colour must be a number or a name")),
    };
    match &tube.shape {
        Shape::List(units) => {
            Row::check_length(line, units.len())?;
            Ok(Row { line, slots: units.iter().map(unit).collect::<Result<_, _>>()? })
        }
        _ if !tube.is_null() && tube.text().is_some_and(slot::is_padding) => {
            Ok(Row { line, slots: Vec::new() })
        }
        _ => Err(ReadError::at(line, "a tube must be a list of colours, such as [0, 1, 1, 0]")),
    }
}
