//! Bytes to text, in the encodings that editors and shells save.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;

/// The text, with `\n` for every kind of line ending and without invisible characters.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    let text = text.filter(|text| !text.contains('\0')).ok_or_else(|| {
        ReadError::new("this is not a text file, or it is damaged: save it as UTF-8 text or JSON")
    })?;
    // Joined files have a byte-order mark at each seam, and DOS tools end a file with Ctrl-Z.
    let text = text.trim_end_matches('\x1a').replace(['\u{feff}', '\u{200b}', '\u{2060}'], "");
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n"))
}

/// With no mark, UTF-16 shows in the zero half of its first character.
fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        // A wrong guess changes only how a name looks: equal names stay equal.
        _ => WINDOWS_1252,
    }
}
