//! Codes that people read out and type.

/// Longer than any code, so that a huge one isn't copied.
const LONGEST_CODE: usize = 24;

/// A code as it is shown: in capitals, in groups of four.
pub(crate) fn grouped(code: &str) -> String {
    let groups: Vec<_> = code.as_bytes().chunks(4).map(String::from_utf8_lossy).collect();
    groups.join("-").to_uppercase()
}

/// A typed code as it is stored. Codes have no I, L or O, so those are taken for digits.
pub(crate) fn canonical(typed: &str) -> String {
    let symbols = typed.chars().filter(|c| !c.is_whitespace() && *c != '-').take(LONGEST_CODE);
    symbols.collect::<String>().to_lowercase().replace(['i', 'l'], "1").replace('o', "0")
}
