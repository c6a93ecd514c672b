//! What one word in a tube means.

use unicode_normalization::UnicodeNormalization;

const PADDING: &[&str] =
    &["", "-", "--", "–", "—", "−", "_", "__", ".", "-1", "empty", "blank", "none", "nil", "null"];
const UNKNOWN: &[&str] = &["unknown", "hidden"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Color,
    /// An empty slot.
    Padding,
    /// A unit whose colour isn't given.
    Unknown,
    /// JSON's `null`: a hidden unit below a colour, but padding on top, where nothing hides.
    Null,
}

#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub meaning: Meaning,
    /// As it was written.
    pub word: String,
    /// The same for every spelling of one colour.
    pub key: String,
    pub line: usize,
}

impl Slot {
    pub(super) fn new(word: &str, line: usize) -> Self {
        let key = key(word);
        let meaning = if PADDING.contains(&key.as_str()) {
            Meaning::Padding
        } else if UNKNOWN.contains(&key.as_str()) || key.chars().all(|c| c == '?') {
            Meaning::Unknown
        } else {
            Meaning::Color
        };
        Self { meaning, word: bare(word).into(), key, line }
    }

    pub(super) fn null(line: usize) -> Self {
        Self { meaning: Meaning::Null, ..Self::new("null", line) }
    }
}

pub(super) fn is_padding(word: &str) -> bool {
    PADDING.contains(&key(word).as_str())
}

/// A whole number, also when it is written `07` or `7.0`.
pub(super) fn number(word: &str) -> Option<usize> {
    let (whole, fraction) = word.trim().split_once('.').unwrap_or((word.trim(), ""));
    let digits = whole.bytes().all(|b| b.is_ascii_digit()) && fraction.bytes().all(|b| b == b'0');
    whole.parse().ok().filter(|_| digits)
}

/// Without a closing full stop, or the brackets that a spreadsheet took into its quotes.
fn bare(word: &str) -> &str {
    let word = word.trim();
    let bare = word.trim_start_matches('[').trim_end_matches([']', '.']).trim();
    if bare.is_empty() { word } else { bare }
}

pub(super) fn key(word: &str) -> String {
    let word: String = bare(word).nfkc().collect();
    // Through upper case, so that `WEISS` is `weiß`.
    let folded = || word.split_whitespace().collect::<Vec<_>>().join(" ").to_uppercase();
    number(&word).map_or_else(|| folded().to_lowercase(), |number| number.to_string())
}
