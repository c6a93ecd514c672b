//! Laying out what a server said.

use decant_term::plain;
use serde_json::Value;

/// Lines with their columns aligned. Put names last: no padding suits every script.
pub(super) fn table<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Vec<String> {
    let rows: Vec<_> = [headings.map(str::to_owned)].into_iter().chain(rows).collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}"));
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// One line of JSON, with even those control and direction characters escaped that JSON allows.
pub(super) fn json(value: &Value) -> String {
    let escaped = |c: char| {
        let text = c.to_string();
        if plain(&text) == text { text } else { format!("\\u{:04x}", u32::from(c)) }
    };
    value.to_string().chars().map(escaped).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_keeps_its_meaning_and_holds_nothing_that_commands_a_terminal() {
        let value = serde_json::json!({"name": "\u{1b}[2J\u{9b}\u{7f}\u{202e}水🧪"});
        assert_eq!(json(&value), r#"{"name":"\u001b[2J\u009b\u007f\u202e水🧪"}"#);
        assert_eq!(serde_json::from_str::<Value>(&json(&value)).unwrap(), value);
    }
}
