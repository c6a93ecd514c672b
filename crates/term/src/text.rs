//! Text made safe and short enough to print.

use unicode_width::UnicodeWidthChar;

/// The text with every character that could command a terminal, or reorder a line, spelled out.
pub fn plain(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// The text made [`plain`], and cut with an ellipsis if it is wider than `columns`.
pub fn shorten(text: &str, columns: usize) -> String {
    let safe = plain(text);
    if width(&safe) <= columns { safe } else { prefix(&safe, columns.saturating_sub(1)) + "…" }
}

/// A number with its noun: "1 pour", "2 pours".
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A time as a stopwatch shows it: "1:07.3".
pub fn clock(ms: u64) -> String {
    format!("{}:{:02}.{}", ms / 60_000, ms / 1000 % 60, ms / 100 % 10)
}

pub(crate) fn width(text: &str) -> usize {
    text.chars().filter_map(UnicodeWidthChar::width).sum()
}

/// As much of the text's start as fits.
pub(crate) fn prefix(text: &str, columns: usize) -> String {
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used <= columns
    };
    text.chars().take_while(fits).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_and_direction_marks_are_spelled_out() {
        assert_eq!(plain("a\x1b[2J\u{9b}\r\u{202e}é"), r"a\u{1b}[2J\u{9b}\r\u{202e}é");
    }

    #[test]
    fn shortening_counts_columns_and_not_characters() {
        assert_eq!(shorten("水水水", 6), "水水水");
        assert_eq!(shorten("水水水", 5), "水水…");
    }

    #[test]
    fn the_clock_rounds_down() {
        assert_eq!(clock(67_399), "1:07.3");
    }
}
