//! Finding the texts that hold a piece of text, without looking at the others.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

/// The bytes that are kept of each suffix. With its text's number that makes 16.
pub(super) const KEPT: usize = 12;

/// The start of every suffix of some numbered texts, in order.
#[derive(Debug, Default)]
pub(super) struct Suffixes(BTreeSet<([u8; KEPT], u32)>);

/// Text as it is compared: without case, accents or width, and with single spaces.
pub(super) fn fold(text: &str) -> String {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if words.is_ascii() {
        return words.to_ascii_lowercase();
    }
    let bare = words.nfkd().filter(|c| !('\u{300}'..='\u{36f}').contains(c));
    // By way of capitals, so that ß is ss and ς is σ.
    let capitals = bare.flat_map(char::to_lowercase).flat_map(char::to_uppercase);
    capitals.flat_map(char::to_lowercase).nfc().collect()
}

impl Suffixes {
    pub(super) fn replace(&mut self, number: u32, old: &str, new: &str) {
        if old != new {
            for start in starts(old) {
                self.0.remove(&(start, number));
            }
            self.0.extend(starts(new).map(|start| (start, number)));
        }
    }

    /// The texts that hold the first [`KEPT`] bytes of a piece, once for each place.
    pub(super) fn holding<'a>(&'a self, piece: &str) -> impl Iterator<Item = u32> + use<'a> {
        let range = (padded(piece, 0), 0)..=(padded(piece, u8::MAX), u32::MAX);
        self.0.range(range).map(|(_, number)| *number)
    }
}

fn starts(text: &str) -> impl Iterator<Item = [u8; KEPT]> {
    text.char_indices().map(|(at, _)| padded(&text[at..], 0))
}

fn padded(text: &str, padding: u8) -> [u8; KEPT] {
    let (mut start, len) = ([padding; KEPT], text.len().min(KEPT));
    start[..len].copy_from_slice(&text.as_bytes()[..len]);
    start
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_width_make_no_difference() {
        let pairs = [
            ("Die STRAẞE", "die strasse"),
            ("ΟΔΟΣ", "οδός"),
            ("İSTANBUL", "ıstanbul"),
            ("Cafe\u{301}  ＡＢ", " CAFÉ ab"),
        ];
        pairs.into_iter().for_each(|(a, b)| assert_eq!(fold(a), fold(b)));
        assert_ne!(fold("か"), fold("が"));
    }
}
