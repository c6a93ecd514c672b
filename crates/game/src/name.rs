//! Players' names: any script, normalised, and unable to disturb the text around them.

use decant_protocol::{ErrorCode, Refusal};
use unicode_normalization::UnicodeNormalization;

use crate::entropy::Entropy;

pub const MAX_CHARS: usize = 32;
/// With this bound the names of a full room still fit in one message.
pub const MAX_BYTES: usize = 96;

/// The name as it will be shown: composed (NFC), trimmed, and with single spaces.
pub fn normalize(typed: &str) -> Result<String, Refusal> {
    let refuse = |why: String| Err(Refusal::new(ErrorCode::InvalidName, why));
    if let Some(bad) = typed.trim().chars().find(|&c| is_forbidden(c)) {
        let point = u32::from(bad);
        return refuse(format!(
            "a name can't hold the control or direction character U+{point:04X}"
        ));
    }
    let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if name.chars().count() > MAX_CHARS || name.len() > MAX_BYTES {
        return refuse(format!("a name has at most {MAX_CHARS} characters and {MAX_BYTES} bytes"));
    }
    if name.chars().all(is_blank) {
        return refuse("a name needs at least one visible character".into());
    }
    Ok(name)
}

/// A name for a guest who gave none.
pub fn invent(entropy: &mut Entropy) -> String {
    const MANNERS: [&str; 16] = [
        "Brisk", "Bubbly", "Calm", "Clever", "Deft", "Eager", "Fizzy", "Gentle", "Jolly", "Keen",
        "Lively", "Merry", "Nimble", "Plucky", "Steady", "Swift",
    ];
    const SWIMMERS: [&str; 16] = [
        "Beaver", "Crab", "Dolphin", "Duck", "Frog", "Heron", "Koi", "Manatee", "Narwhal", "Newt",
        "Otter", "Penguin", "Puffin", "Seal", "Turtle", "Walrus",
    ];
    let mut pick = |words: [&'static str; 16]| words[entropy.number() as usize % words.len()];
    format!("{} {}", pick(MANNERS), pick(SWIMMERS))
}

/// Controls, line breaks, and all that steers the direction of text. The joiners U+200C and U+200D
/// stay, because Persian, Indic scripts and emoji need them.
fn is_forbidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2066}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}')
}

fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || unicode_normalization::char::is_combining_mark(c)
        || matches!(c, '\u{ad}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}'..='\u{200d}')
        || matches!(c, '\u{2060}'..='\u{2064}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
        || matches!(c, '\u{e0000}'..='\u{e007f}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_in_any_script_are_kept_and_composed() {
        for name in ["李雷", "علی\u{200c}رضا", "Ζωή", "👩\u{200d}🔬", "<b>Bob</b> & \"co\""]
        {
            assert_eq!(normalize(name).unwrap(), name);
        }
        assert_eq!(normalize("  Zoe\u{308} \u{a0} B \n").unwrap(), "Zo\u{eb} B");
    }

    #[test]
    fn control_and_direction_characters_are_refused_by_number() {
        for (name, point) in [("a\nb", "000A"), ("\u{1b}[2J", "001B"), ("a\u{202e}b", "202E")] {
            assert!(normalize(name).unwrap_err().message.ends_with(point));
        }
    }

    #[test]
    fn invisible_and_overlong_names_are_refused() {
        for name in ["", " ", "\u{200b}\u{3164}", &"x".repeat(33), &"🧪".repeat(25)] {
            assert_eq!(normalize(name).unwrap_err().code, ErrorCode::InvalidName);
        }
    }
}
