//! Reads puzzles as people save them. `docs/puzzles.md` lists the forms.
//!
//! Bytes become text, and text becomes tokens. Nested lists and a tube a line each give a
//! [`Draft`](draft::Draft), and one set of checks turns a draft into a puzzle. Because every colour
//! must have the same count, a form that is misread is nearly always refused rather than solved.
//!
//! This crate is internal to Decant: its API may change in any release.

mod blocks;
mod colors;
mod direction;
mod draft;
mod drawing;
pub mod encoding;
mod fields;
mod headings;
mod line;
mod nested;
mod slot;
mod text;
mod token;
mod tree;

use std::io::{self, Read};

use decant_engine::Puzzle;
use decant_term::{Palette, shorten};
use serde_json::{Map, Value};

/// The most that is read: about 40,000 puzzles of 16 colours.
pub const MAX_BYTES: usize = 8 * 1024 * 1024;

/// What a file can't say for itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Each tube is written from its top down.
    pub top_first: bool,
    /// The capacity of puzzles that don't give theirs.
    pub capacity: Option<usize>,
}

/// A puzzle of tubes from a file.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The puzzle, with every colour known.
    pub puzzle: Puzzle,
    /// Its colours, as the file calls them.
    pub palette: Palette,
    /// Where it starts, from 1.
    pub line: usize,
}

/// A puzzle of either game from a file.
#[derive(Clone, Debug)]
pub enum AnyEntry {
    /// One of tubes.
    Tubes(Box<Entry>),
    /// One of Blocks.
    Blocks {
        /// The puzzle.
        puzzle: decant_engine::blocks::Puzzle,
        /// Where it starts, from 1.
        line: usize,
    },
}

impl From<AnyEntry> for decant_game::games::Puzzle {
    fn from(entry: AnyEntry) -> Self {
        match entry {
            AnyEntry::Tubes(entry) => Self::Tubes(entry.puzzle),
            AnyEntry::Blocks { puzzle, .. } => Self::Blocks(puzzle),
        }
    }
}

impl AnyEntry {
    /// Where it starts, from 1.
    pub fn line(&self) -> usize {
        match self {
            Self::Tubes(entry) => entry.line,
            Self::Blocks { line, .. } => *line,
        }
    }
}

/// A puzzle with what its file calls it.
#[derive(Clone, Debug)]
pub struct Level {
    /// The puzzle.
    pub entry: AnyEntry,
    /// Those that it has of `id`, `level`, `number`, `name` and `title`.
    pub names: Map<String, Value>,
}

impl Level {
    /// Its `title`, or else its `name`.
    pub fn title(&self) -> Option<String> {
        let given = ["title", "name"].into_iter().filter_map(|field| self.names.get(field));
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        given.filter(|value| !value.is_null()).map(text).find(|title| !title.trim().is_empty())
    }
}

impl From<Entry> for Level {
    fn from(entry: Entry) -> Self {
        Self { entry: AnyEntry::Tubes(Box::new(entry)), names: Map::new() }
    }
}

/// Why a file was refused. It is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

impl ReadError {
    /// The same for someone who pasted the text, and has no command line.
    pub fn without_flags(&self) -> String {
        let text = self.0.replace("use --top-first", "turn on \"top first\"");
        let text = text.replace("leave out --top-first", "turn off \"top first\"");
        text.replace("use --capacity ", "begin with the line capacity: ")
    }

    /// The same for a file that a setting names.
    pub fn for_a_setting(&self) -> String {
        let text = self.0.replace("use --top-first", "write each tube from its bottom up");
        text.replace("use --capacity ", "give it the capacity ")
    }

    fn new(problem: impl AsRef<str>) -> Self {
        // A cause that quotes a huge field must not flood the screen.
        const LONGEST: usize = 600;
        Self(shorten(problem.as_ref(), LONGEST))
    }

    fn at(line: usize, problem: impl std::fmt::Display) -> Self {
        Self::new(format!("line {line}: {problem}"))
    }
}

/// Reads a file of puzzles to race, which must all be of tubes. There is at least one.
pub fn read(bytes: &[u8], options: Options) -> Result<Vec<Entry>, ReadError> {
    let tubes = |level: Level| match level.entry {
        AnyEntry::Tubes(entry) => Ok(*entry),
        AnyEntry::Blocks { line, .. } => {
            Err(ReadError::at(line, "this is a Blocks puzzle, and only tubes can be raced"))
        }
    };
    read_any(bytes, options)?.into_iter().map(tubes).collect()
}

/// Reads every puzzle in a file, of either game, or refuses it whole. There is at least one.
pub fn read_any(bytes: &[u8], options: Options) -> Result<Vec<Level>, ReadError> {
    read_each(bytes, options)?.into_iter().collect()
}

/// The same, where a fault within one puzzle of a list leaves the others to be read.
pub fn read_each(
    bytes: &[u8],
    options: Options,
) -> Result<Vec<Result<Level, ReadError>>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::new(format!("the input is over {} MiB", MAX_BYTES >> 20)));
    }
    let text = encoding::decode(bytes)?;
    if let Some(tokens) = nested::start(&text) {
        // Only the heading, since a level may well be titled "Bottom Up".
        direction::check(&text[..text.len() - tokens.clone().bytes_after_next()], options)?;
        nested::read(tokens, options)
    } else if drawing::is_drawing(&text) {
        Ok(drawing::read(&text)?.into_iter().map(Level::from).map(Ok).collect())
    } else {
        direction::check(&text, options)?;
        Ok(vec![text::read(&text, options).map(Level::from)])
    }
}

/// Reads one byte past the limit at most, so that an endless input is refused too.
pub fn load(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A word of the file, fit to go in a message.
fn quote(word: &str) -> String {
    format!("\"{}\"", shorten(word, 40))
}
