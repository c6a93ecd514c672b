//! Players' names: any script, normalised, and unable to disturb the text around them.

use decant_protocol::{Cause, ErrorCode, Refusal};
use icu_properties::props::{
    DefaultIgnorableCodePoint, ExtendedPictographic, GeneralCategory, GeneralCategoryGroup,
};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;

use crate::entropy::Entropy;
use crate::likeness::{Likeness, Pattern};

pub const MAX_CHARS: usize = 32;
/// With this bound the names of a full room still fit in one message.
pub const MAX_BYTES: usize = 96;
/// What a deleted or banned player is shown as, and so nobody's own name.
pub const FORMER_PLAYER: &str = "Former player";

/// The longest name of an event or a group.
const MAX_TITLE_CHARS: usize = 60;

/// The name as it will be shown: composed (NFC), trimmed, and with single spaces.
pub fn normalize(typed: &str) -> Result<String, Refusal> {
    normalize_within(typed, MAX_CHARS, MAX_BYTES)
}

/// The name of an event or a group, unless the operator refuses a word in it.
pub fn choose_title(typed: &str, refused: &[Pattern]) -> Result<String, Refusal> {
    allowed(normalize_within(typed, MAX_TITLE_CHARS, 4 * MAX_TITLE_CHARS)?, refused)
}

fn normalize_within(typed: &str, most_chars: usize, most_bytes: usize) -> Result<String, Refusal> {
    let invalid = |why: String| Refusal::new(ErrorCode::InvalidName, why);
    if let Some(bad) = typed.trim().chars().find(|&c| is_forbidden(c)) {
        let point = u32::from(bad);
        return Err(invalid(format!(
            "a name can't hold the control or direction character U+{point:04X}"
        )));
    }
    let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if name.chars().count() > most_chars || name.len() > most_bytes {
        return Err(invalid(format!(
            "a name has at most {most_chars} characters and {most_bytes} bytes"
        ))
        .because(Cause::NameTooLong { most: most_chars as u64 }));
    }
    if name.chars().all(is_blank) {
        return Err(
            invalid("a name needs at least one visible character".into()).because(Cause::NameBlank)
        );
    }
    if Likeness::of(&name).is(&Pattern::within(FORMER_PLAYER)) {
        let why =
            format!("{FORMER_PLAYER:?} stands for players who have gone: choose another name");
        return Err(Refusal::new(ErrorCode::NameRefused, why));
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

/// Whether a character draws nothing by itself, or nothing that fonts agree on.
fn is_blank(c: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    let unseen = GeneralCategoryGroup::Mark
        .union(GeneralCategoryGroup::Separator)
        .union(GeneralCategoryGroup::Other);
    // That set also holds the places that are kept for future emoji.
    unseen.contains(category) && !CodePointSetData::new::<ExtendedPictographic>().contains(c)
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
        // Letters and symbols whose picture is empty: Braille, an object, hieroglyphs and a note.
        || matches!(c, '\u{2800}' | '\u{fffc}' | '\u{13441}' | '\u{13442}' | '\u{1d159}')
}

/// A name that somebody typed, as it will be shown, unless it holds a refused word.
pub fn choose(typed: &str, refused: &[Pattern]) -> Result<String, Refusal> {
    allowed(normalize(typed)?, refused)
}

fn allowed(name: String, refused: &[Pattern]) -> Result<String, Refusal> {
    if is_refused(&name, refused) {
        let why = "that name isn't allowed on this server: choose another";
        return Err(Refusal::new(ErrorCode::NameRefused, why));
    }
    Ok(name)
}

/// A made-up name that holds no refused word.
pub fn invent_allowed(entropy: &mut Entropy, refused: &[Pattern]) -> String {
    /// A list that refuses this many in a row refuses nearly all.
    const TRIES: usize = 20;
    let mut names = (0..TRIES).map(|_| invent(entropy));
    names.find(|name| !is_refused(name, refused)).unwrap_or_else(|| "Guest".into())
}

fn is_refused(name: &str, refused: &[Pattern]) -> bool {
    !refused.is_empty() && {
        let name = Likeness::of(name);
        refused.iter().any(|pattern| name.matches(pattern))
    }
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

    #[test]
    fn no_character_that_draws_nothing_makes_a_name() {
        let blanks = [
            0xad, 0x34f, 0x600, 0x115f, 0x17b4, 0x180b, 0x2065, 0x2800, 0xe000, 0xfe0f, 0xffa0,
            0xfff0, 0xfffc, 0xffff, 0x13430, 0x13441, 0x1bca0, 0x1d159, 0x1d173, 0xe0080, 0xe0fff,
        ];
        for blank in blanks.map(|point| char::from_u32(point).unwrap()) {
            let refusal = normalize(&format!("{blank} {blank}")).unwrap_err();
            assert_eq!(refusal.code, ErrorCode::InvalidName, "{blank:?}");
            assert!(normalize(&format!("A{blank}")).is_ok(), "{blank:?}");
        }
        for name in [".", "_", "7", "\u{2764}\u{fe0f}", "\u{2801}"] {
            assert_eq!(normalize(name).unwrap(), name);
        }
    }

    #[test]
    fn nobody_may_pass_for_a_former_player() {
        let disguises = "Former player,FORMER  PLAYER,formerplayer,Former_player.,F0rmer pIayer,\
            Forrner p1ayer,F\u{43e}rmer pl\u{430}yer,For\u{200b}mer player\u{3164},Former\u{2800}player";
        for name in disguises.split(',') {
            assert_eq!(normalize(name).unwrap_err().code, ErrorCode::NameRefused, "{name}");
        }
        for name in ["Former", "Player 1", "Farmer player", "Transformer player"] {
            assert_eq!(normalize(name).unwrap(), name);
        }
    }
}
