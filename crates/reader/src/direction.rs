//! A heading or a comment that says which way up the tubes are written.

use super::{Options, ReadError};

const TOP_FIRST: &[&str] = &["top to bottom", "top bottom", "top first", "top down"];
const BOTTOM_FIRST: &[&str] = &["bottom to top", "bottom top", "bottom first", "bottom up"];

/// Refuses a text that says one way and would be read the other.
pub(super) fn check(text: &str, options: Options) -> Result<(), ReadError> {
    let find = |phrases: &[&'static str]| {
        (1..).zip(text.lines()).find_map(|(number, line)| {
            let words = line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
            let line = format!(" {} ", words.collect::<Vec<_>>().join(" ").to_lowercase());
            let found = phrases.iter().find(|phrase| line.contains(&format!(" {phrase} ")));
            found.map(|phrase| (number, *phrase))
        })
    };
    let (agreeing, opposed, fix) = match options.top_first {
        true => (TOP_FIRST, BOTTOM_FIRST, "leave out --top-first"),
        false => (BOTTOM_FIRST, TOP_FIRST, "use --top-first"),
    };
    match find(opposed).filter(|_| find(agreeing).is_none()) {
        Some((line, phrase)) => {
            Err(ReadError::at(line, format!("this says that the tubes go {phrase}: {fix}")))
        }
        None => Ok(()),
    }
}
