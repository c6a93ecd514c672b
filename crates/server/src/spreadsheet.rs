//! Tables as CSV that a spreadsheet opens as it is meant.

/// Without it Excel reads the file in the system's old encoding. Programs that don't expect it take it
/// for part of the first heading, so put the least needed column first.
pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(crate) fn lines<const N: usize>(
    rows: impl IntoIterator<Item = [String; N]>,
) -> anyhow::Result<Vec<u8>> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.write_record(row))?;
    Ok(writer.into_inner()?)
}

/// A cell for what a user wrote. An apostrophe keeps it from being taken for a formula, a number or a date.
pub(crate) fn text(typed: &str) -> String {
    let is_formula = typed.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_numeric =
        typed.chars().all(|c| c.is_ascii() && (!c.is_ascii_alphabetic() || "eE".contains(c)));
    if is_formula || is_numeric && typed.contains(|c: char| c.is_ascii_digit()) {
        format!("'{typed}")
    } else {
        typed.into()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_stays_text() {
        for name in ["=1+1", "+A1", "-Zed", "@SUM(A1)", "＝1", "007", "1e5", "1/2", "12:30"] {
            assert_eq!(super::text(name), format!("'{name}"));
        }
        for name in ["Ada", "Player 1", "小明", "ليلى", "a=b", "E", "🙂"] {
            assert_eq!(super::text(name), name);
        }
    }
}
