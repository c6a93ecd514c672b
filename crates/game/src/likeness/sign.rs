//! A text as a row of signs, each with the letters that it can be read as.

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

/// A letter, a digit, or a symbol that people write for a letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sign {
    /// Without its accents.
    pub shown: char,
    /// In lower case.
    readings: Vec<char>,
    /// Whether a space or punctuation comes before it.
    pub after_gap: bool,
    /// "TheAdmin" and "admin99" are two words each.
    pub starts_word: bool,
}

impl Sign {
    pub(super) fn is_digit(&self) -> bool {
        self.shown.is_ascii_digit()
    }

    /// A pattern's digits and symbols mean only themselves.
    pub(super) fn reads_as(&self, wanted: &Self) -> bool {
        if wanted.shown.is_ascii() {
            self.readings.contains(&wanted.shown)
        } else {
            wanted.readings.iter().any(|reading| self.readings.contains(reading))
        }
    }
}

pub(super) fn signs(text: &str) -> Vec<Sign> {
    let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let plain = text.nfkd().filter(|&c| !is_accent(c) && !ignorable.contains(c)).nfc();
    let (mut signs, mut before) = (Vec::new(), None::<char>);
    for shown in plain {
        let readings = readings(shown);
        if !readings.iter().any(|reading| reading.is_alphanumeric()) {
            before = None;
            continue;
        }
        let goes_on = before.is_some_and(|before| {
            let letters = before.is_alphabetic() && shown.is_alphabetic();
            letters && !(before.is_lowercase() && shown.is_uppercase())
                || before.is_numeric() && shown.is_numeric()
        });
        signs.push(Sign { shown, readings, after_gap: before.is_none(), starts_word: !goes_on });
        before = Some(shown);
    }
    signs.chunk_by_mut(|_, next| !next.after_gap).for_each(read_strokes);
    signs
}

/// Indic vowel signs and the voicing marks of kana make other letters, and so stay.
fn is_accent(c: char) -> bool {
    is_combining_mark(c) && !c.is_alphabetic() && !matches!(c, '\u{3099}' | '\u{309a}')
}

/// Cyrillic В looks like B and means в, which doesn't look like b. So a sign has several readings.
fn readings(shown: char) -> Vec<char> {
    let small = shown.to_lowercase().next().unwrap_or(shown);
    // Greek has another small sigma for the end of a word.
    let small = if small == 'ς' { 'σ' } else { small };
    let mut readings = vec![small];
    if shown.is_ascii() {
        readings.extend(written_for(shown).chars());
    } else {
        readings.extend([shown, small].into_iter().filter_map(look_alike));
    }
    readings
}

fn written_for(c: char) -> &'static str {
    match c {
        '0' => "o",
        '1' | '|' => "il",
        '!' => "i",
        '3' => "e",
        '4' | '@' => "a",
        '5' | '$' => "s",
        '7' => "t",
        _ => "",
    }
}

/// From Unicode's table of confusable characters, which writes m as rn.
fn look_alike(c: char) -> Option<char> {
    let like: Vec<char> = skeleton(c.encode_utf8(&mut [0; 4])).filter(|&c| !is_accent(c)).collect();
    match like[..] {
        ['r', 'n'] => Some('m'),
        [one] => one.to_lowercase().next(),
        _ => None,
    }
}

/// A capital I and a small l look the same, but one passes for the other only where its own case is
/// out of place: in "heII" and "ADMlN", and not in "Heli" or "HELI".
fn read_strokes(word: &mut [Sign]) {
    let has_small = word.iter().any(|sign| sign.shown.is_lowercase() && sign.shown != 'l');
    let capitals = word.iter().filter(|sign| sign.shown.is_uppercase()).count();
    for (at, sign) in word.iter_mut().enumerate() {
        match sign.shown {
            'I' if has_small && at > 0 => sign.readings.push('l'),
            'l' if !has_small && capitals > 1 => sign.readings.push('i'),
            _ => {}
        }
    }
}
