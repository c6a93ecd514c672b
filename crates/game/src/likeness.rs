//! Finding a word in a name, whatever its case, spacing, accents and look-alike letters.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

/// Whole words to look for. A `*` at either end lets them be part of a longer word there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    typed: String,
    readings: [Reading; 2],
}

/// A name, made ready to be held against many patterns.
#[derive(Debug)]
pub struct Likeness<'a> {
    name: &'a str,
    readings: [Reading; 2],
}

/// A text's letters, with those that look alike made the same, and where a word may begin or end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Reading {
    letters: String,
    breaks: BTreeSet<usize>,
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let typed = typed.trim();
        let words = typed.trim_matches('*');
        if words.trim().is_empty() || words.contains('*') {
            return Err(format!("{typed:?} is not a word, with or without a * at either end"));
        }
        Ok(Self { typed: typed.into(), readings: Reading::both(words) })
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

impl Pattern {
    /// Any text, anywhere in a name.
    pub fn within(text: &str) -> Self {
        Self { typed: format!("*{text}*"), readings: Reading::both(text) }
    }
}

impl<'a> Likeness<'a> {
    pub fn of(name: &'a str) -> Self {
        Self { name, readings: Reading::both(name) }
    }

    pub fn matches(&self, pattern: &Pattern) -> bool {
        let (open_start, open_end) = (pattern.typed.starts_with('*'), pattern.typed.ends_with('*'));
        let holds = |name: &Reading, word: &str| {
            name.letters.char_indices().any(|(at, _)| {
                name.letters[at..].starts_with(word)
                    && (open_start || name.breaks.contains(&at))
                    && (open_end || name.breaks.contains(&(at + word.len())))
            })
        };
        pattern.readings.iter().any(|word| match word.letters.as_str() {
            // An emoji, say.
            "" => self.name.contains(pattern.typed.trim_matches('*')),
            word => self.readings.iter().any(|name| holds(name, word)),
        })
    }
}

impl Reading {
    /// Cyrillic В looks like B and means в, which doesn't look like b. So a text is read twice.
    fn both(text: &str) -> [Self; 2] {
        [Self::new(text, |c| c.to_string()), Self::new(text, |c| c.to_lowercase().collect())]
    }

    fn new(text: &str, spell: fn(char) -> String) -> Self {
        let (mut reading, mut before) = (Self::default(), ' ');
        for c in text.chars() {
            // "TheAdmin" and "admin99" are two words each.
            let goes_on = before.is_alphabetic() && c.is_alphabetic();
            if !goes_on || before.is_lowercase() && c.is_uppercase() {
                reading.breaks.insert(reading.letters.len());
            }
            let plain: String = spell(c).nfkd().collect();
            let small = skeleton(&plain).collect::<String>().to_lowercase();
            let letters = skeleton(&small).flat_map(char::to_lowercase).map(as_letter);
            reading.letters.extend(letters.filter(|c| c.is_alphanumeric()));
            before = c;
        }
        reading.breaks.insert(reading.letters.len());
        reading
    }
}

/// What people write for letters, beyond Unicode's own table. That makes I an l, so i must follow.
fn as_letter(c: char) -> char {
    match c {
        '4' | '@' => 'a',
        '3' => 'e',
        'i' | '!' => 'l',
        '5' | '$' => 's',
        '7' => 't',
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn matches(pattern: &str, name: &str) -> bool {
        Likeness::of(name).matches(&pattern.parse().unwrap())
    }

    #[test]
    fn a_word_is_found_through_case_spacing_accents_and_look_alikes() {
        let disguises = "ADMIN,a d m i n,A.d-m_i.n,Ädmín,\u{430}dm\u{456}n,ADM\u{399}N,ａｄｍｉｎ,𝐚𝐝𝐦𝐢𝐧,\
            4dm1n,@dm!n,adrnin,ad\u{200d}min,The Admin,TheAdmin,admin99,admin!";
        for name in disguises.split(',') {
            assert!(matches("admin", name), "{name}");
        }
        assert!(
            matches("вор", "ВОР") && matches("ВОР", "вор") && matches("bot", "\u{412}0\u{422}")
        );
        assert!(matches("Mr Smith", "mrsmith"));
    }

    #[test]
    fn a_word_inside_another_counts_only_where_a_star_allows() {
        let names = ["badminton", "administer", "sysadmin", "Ada"];
        let found = |pattern| names.map(|name| matches(pattern, name));
        assert_eq!(found("admin"), [false, false, false, false]);
        assert_eq!(found("admin*"), [false, true, false, false]);
        assert_eq!(found("*admin"), [false, false, true, false]);
        assert_eq!(found("*admin*"), [true, true, true, false]);
    }

    #[test]
    fn a_pattern_without_letters_matches_only_itself() {
        assert!(matches("💩", "Ada💩") && !matches("💩", "Ada🧪"));
        for pattern in ["", " ", "*", "* *", "a*b"] {
            assert!(pattern.parse::<Pattern>().is_err(), "{pattern:?}");
        }
    }
}
