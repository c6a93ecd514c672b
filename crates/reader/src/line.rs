//! The lines of a plain text file, without their labels and comments.

use super::ReadError;
use super::draft::Draft;
use super::headings::MAX_HEADINGS;
use super::slot;
use super::token::{Kind, Tokens};

/// Far more than a full tube with a label, quotes and separators, or a title, can need. It bounds
/// the bytes of one word too.
pub(super) const MAX_TOKENS: usize = 1024;
const LABELS: &[&str] = &["tube", "bottle", "flask", "vial", "jar"];

/// A line with its label and comment taken off.
pub(super) struct Line<'a> {
    pub number: usize,
    pub tokens: Vec<Kind<'a>>,
    /// It is certainly a tube, even with nothing in it.
    pub labelled: bool,
}

/// The lines that hold something, and the capacity if one of them gives it.
pub(super) fn lines(text: &str) -> Result<(Vec<Line<'_>>, Option<usize>), ReadError> {
    let (mut lines, mut capacity, mut only_separators) = (Vec::new(), None, None);
    let mut tokens = Tokens::new(text).peekable();
    while let Some(number) = tokens.peek().map(|token| token.line) {
        let same_line = std::iter::from_fn(|| tokens.next_if(|token| token.line == number));
        let mut line: Vec<Kind<'_>> = same_line.take(MAX_TOKENS + 1).map(|t| t.kind).collect();
        let words: Vec<&str> = line.iter().filter_map(word).collect();
        if line.len() > MAX_TOKENS || words.iter().any(|word| word.len() > MAX_TOKENS) {
            return Err(ReadError::at(number, "this line is far too long for a tube"));
        }
        if heads_columns(&line) {
            let problem = "each tube is a column here: write a tube a line, from its bottom up";
            return Err(ReadError::at(number, problem));
        }
        if let [name, value] = words[..]
            && name.eq_ignore_ascii_case("capacity")
            && capacity.is_none()
        {
            let wrong = || ReadError::at(number, "the capacity must be a whole number");
            capacity = Some(slot::number(value).ok_or_else(wrong)?);
        } else if words.is_empty() && !line.iter().any(|kind| matches!(kind, Kind::Open(_))) {
            let visible = |kind: &Kind<'_>| matches!(kind, Kind::Separator(c) if *c != '\t');
            let after_a_tube = !lines.is_empty() && line.iter().any(visible);
            only_separators = only_separators.or(after_a_tube.then_some(number));
        } else {
            let labelled = line.drain(..label(&line)).count() > 0;
            lines.push(Line { number, tokens: line, labelled });
            Draft::check_tube_count(number, lines.len().saturating_sub(MAX_HEADINGS))?;
        }
    }
    // A spreadsheet writes a blank row so. It is no tube if the empty ones are marked otherwise.
    let marked = lines.iter().any(|line| line.words().all(slot::is_padding));
    match only_separators.filter(|_| !marked) {
        Some(line) => Err(ReadError::at(
            line,
            "there are only separators here: write - for an empty tube, or delete the line",
        )),
        None => Ok((lines, capacity)),
    }
}

/// Whether it is a header such as `Tube 1,Tube 2`.
fn heads_columns(line: &[Kind<'_>]) -> bool {
    let is_tube = |field: &&String| {
        let stem = field.trim_end_matches(|c: char| c.is_ascii_digit());
        let noun = stem.trim_end_matches([' ', '_']);
        stem.len() < field.len() && LABELS.iter().any(|label| label.eq_ignore_ascii_case(noun))
    };
    fields(line).iter().filter(is_tube).count() > 1
}

/// How many tokens make a label such as `Tube 3:`, `3)`, `3.` or a bullet.
fn label(line: &[Kind<'_>]) -> usize {
    let numeral = |word: &str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_digit());
    let noun = |word: &str| LABELS.iter().any(|label| label.eq_ignore_ascii_case(word));
    let joined = |word: &str| {
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
        stem.len() < word.len() && (stem.is_empty() || stem.eq_ignore_ascii_case("t") || noun(stem))
    };
    match line {
        [Kind::Word(name), Kind::Word(n), Kind::Colon, ..] if noun(name) && numeral(n) => 3,
        [Kind::Word(name), Kind::Word(n), ..] if noun(name) && numeral(n) => 2,
        [Kind::Word(name), Kind::Colon | Kind::Close('('), ..] if joined(name) => 2,
        [Kind::Word(name), ..] if name.strip_suffix('.').is_some_and(numeral) => 1,
        [Kind::Word("•"), ..] => 1,
        _ => 0,
    }
}

impl<'a> Line<'a> {
    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter_map(word)
    }

    pub(super) fn is_separated(&self) -> bool {
        fields(&self.tokens).len() > 1
    }

    /// The line is one tube, unless it is a row of bracketed ones.
    pub(super) fn tubes(&self) -> Vec<&[Kind<'a>]> {
        let opens = |part: &[Kind<'_>]| {
            let first = part.iter().find(|kind| !matches!(kind, Kind::Separator(_)));
            first.map(|kind| matches!(kind, Kind::Open(_)))
        };
        let parts = self.tokens.split_inclusive(|kind| matches!(kind, Kind::Close(_)));
        let parts: Vec<_> = parts.filter(|part| opens(part).is_some()).collect();
        let bracketed = parts.len() > 1 && parts.iter().all(|part| opens(part) == Some(true));
        if bracketed { parts } else { vec![&self.tokens] }
    }
}

/// What stands between separators.
pub(super) fn fields(tokens: &[Kind<'_>]) -> Vec<String> {
    let fields = tokens.split(|kind| matches!(kind, Kind::Separator(_)));
    let words = fields.map(|field| field.iter().filter_map(word).collect::<Vec<_>>());
    words.filter(|words| !words.is_empty()).map(|words| words.join(" ")).collect()
}

pub(super) fn word<'k>(kind: &'k Kind<'_>) -> Option<&'k str> {
    match kind {
        Kind::Word(word) => Some(word),
        Kind::Quoted(text) => Some(text),
        _ => None,
    }
}

/// A ruled line, such as the one under a title.
pub(super) fn is_rule(word: &str) -> bool {
    word.len() > 2 && word.chars().all(|c| c == '-')
}
