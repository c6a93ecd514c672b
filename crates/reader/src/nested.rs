//! Puzzles written as nested lists and objects: one, a list of them, or one after another.

use super::draft::{Draft, Row};
use super::slot::{self, Slot};
use super::token::{Kind, Tokens};
use super::tree::{Node, Parser, Shape};
use super::{AnyEntry, Level, Options, ReadError, blocks, fields, quote};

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

pub(super) fn read(
    tokens: Tokens<'_>,
    options: Options,
) -> Result<Vec<Result<Level, ReadError>>, ReadError> {
    let mut parser = Parser::new(tokens);
    let mut levels = Vec::new();
    while let Some(value) = parser.next_value()? {
        let puzzles = match &value.shape {
            Shape::List(items) if items.first().is_some_and(is_puzzle) => items.as_slice(),
            _ => wrapped(&value)?.unwrap_or(std::slice::from_ref(&value)),
        };
        let options = Options { capacity: capacity(&value)?.or(options.capacity), ..options };
        levels.extend(puzzles.iter().map(|puzzle| level(puzzle, options)));
    }
    Ok(levels)
}

fn level(puzzle: &Node<'_>, options: Options) -> Result<Level, ReadError> {
    fields::check_no_stray_rule(puzzle, std::slice::from_ref(puzzle))?;
    let entry = match blocks::read(puzzle)? {
        Some(read) => AnyEntry::Blocks { puzzle: read, line: puzzle.line },
        None => AnyEntry::Tubes(Box::new(draft(puzzle)?.finish(options)?)),
    };
    Ok(Level { entry, names: fields::names(puzzle)? })
}

/// The levels of an object that only holds them, such as `{"levels":[…]}`.
fn wrapped<'n, 'a>(object: &'n Node<'a>) -> Result<Option<&'n [Node<'a>]>, ReadError> {
    let has_board =
        |node: &Node<'_>| !matches!(node.field(&["tubes", "bottles", "grid"]), Ok(None));
    let is_level = |node: &Node<'_>| match node.shape {
        Shape::Object(_) => has_board(node),
        _ => is_puzzle(node),
    };
    let Shape::Object(all) = &object.shape else { return Ok(None) };
    let mut lists = all.iter().filter_map(|(name, node)| match &node.shape {
        Shape::List(items) if items.first().is_some_and(is_level) => Some((name, items)),
        _ => None,
    });
    let Some((name, levels)) = lists.next().filter(|_| !has_board(object)) else { return Ok(None) };
    if let Some((other, _)) = lists.next() {
        let problem = format!("both {} and {} list levels: keep one", quote(name), quote(other));
        return Err(ReadError::at(object.line, problem));
    }
    fields::check_no_stray_rule(object, levels)?;
    match object.field(&["rules"])?.or(object.field(fields::EMPTY_TUBES)?) {
        Some(node) => Err(ReadError::at(node.line, "give rules and empty tubes in each level")),
        None => Ok(Some(levels)),
    }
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
    let mut rows: Vec<Row> = tubes.iter().map(row).collect::<Result<_, _>>()?;
    add_empty_tubes(puzzle, &mut rows)?;
    let rules = puzzle.field(&["rules"])?.map(Node::to_json).transpose()?;
    Ok(Draft { line, rows, capacity: capacity(puzzle)?, rules })
}

fn capacity(object: &Node<'_>) -> Result<Option<usize>, ReadError> {
    object.field(&["capacity"])?.map(|node| whole_number(node, "the capacity")).transpose()
}

fn whole_number(node: &Node<'_>, what: &str) -> Result<usize, ReadError> {
    let number = node.text().and_then(slot::number);
    number.ok_or_else(|| ReadError::at(node.line, format!("{what} must be a whole number")))
}

/// Some games count their empty tubes in place of listing them, and some do both.
fn add_empty_tubes(puzzle: &Node<'_>, rows: &mut Vec<Row>) -> Result<(), ReadError> {
    let Some(node) = puzzle.field(fields::EMPTY_TUBES)? else { return Ok(()) };
    let (line, counted) = (node.line, whole_number(node, "the count of empty tubes")?);
    let listed = rows.iter().filter(|row| row.slots.iter().all(|s| slot::is_padding(&s.word)));
    match listed.count() {
        0 => {
            Draft::check_tube_count(line, rows.len().saturating_add(counted))?;
            rows.extend(std::iter::repeat_n(Row { line, slots: Vec::new() }, counted));
        }
        listed if listed != counted => {
            let problem = format!("this counts {counted} empty tubes, but the list has {listed}");
            return Err(ReadError::at(line, problem));
        }
        _ => {}
    }
    Ok(())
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
