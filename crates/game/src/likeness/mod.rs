//! Finding a word in a name, whatever its case, spacing, accents and look-alike letters, without
//! finding it in ordinary names, initials and numbers.

mod sign;

use std::fmt;
use std::str::FromStr;

use self::sign::{Sign, signs};

/// Shorter words turn up by chance, as "anal" does in "Ana L" and "bum" in "Burn". So only one of
/// this length is found in pieces, or with "rn" for "m".
const LONG: usize = 5;
/// Up to this many single capitals are someone's initials.
const INITIALS: usize = 3;

/// Whole words to look for. A `*` at either end lets them be part of a longer word there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    typed: String,
    signs: Vec<Sign>,
    /// For a search, where finding too much does no harm.
    loose: bool,
}

/// A name, made ready to be held against many patterns.
#[derive(Debug)]
pub struct Likeness<'a> {
    name: &'a str,
    signs: Vec<Sign>,
}

/// Where a name spells a pattern.
struct Spelling {
    start: usize,
    end: usize,
    /// How many digits stand for letters.
    digits: usize,
    /// Whether the name has a gap where the pattern has none.
    split: bool,
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let typed = typed.trim();
        let words = typed.trim_matches('*');
        if words.trim().is_empty() || words.contains('*') {
            return Err(format!("{typed:?} is not a word, with or without a * at either end"));
        }
        Ok(Self { typed: typed.into(), signs: signs(&words.to_lowercase()), loose: false })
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
        Self { typed: format!("*{text}*"), signs: signs(&text.to_lowercase()), loose: true }
    }
}

impl<'a> Likeness<'a> {
    pub fn of(name: &'a str) -> Self {
        Self { name, signs: signs(name) }
    }

    pub fn matches(&self, pattern: &Pattern) -> bool {
        if pattern.signs.is_empty() {
            // An emoji, say.
            return self.name.contains(pattern.typed.trim_matches('*'));
        }
        let mut spellings = (0..self.signs.len()).filter_map(|start| self.spell(pattern, start));
        spellings.any(|spelling| pattern.loose || self.is_meant(pattern, &spelling))
    }

    /// Whether the name has the pattern's letters and no others.
    pub fn is(&self, pattern: &Pattern) -> bool {
        let has_letters = |signs: &[Sign]| signs.iter().any(|sign| sign.shown.is_alphanumeric());
        let mut spellings = (0..self.signs.len()).filter_map(|start| self.spell(pattern, start));
        spellings.any(|Spelling { start, end, .. }| {
            !has_letters(&self.signs[..start]) && !has_letters(&self.signs[end..])
        })
    }

    fn spell(&self, pattern: &Pattern, start: usize) -> Option<Spelling> {
        let mut spelling = Spelling { start, end: start, digits: 0, split: false };
        for wanted in &pattern.signs {
            let rest = &self.signs[spelling.end..];
            let sign = rest.first()?;
            spelling.split |= spelling.end > start && sign.after_gap && !wanted.after_gap;
            spelling.digits += usize::from(sign.is_digit() && !wanted.is_digit());
            spelling.end += match rest {
                _ if sign.reads_as(wanted) => 1,
                [Sign { shown: 'r', .. }, Sign { shown: 'n', after_gap: false, .. }, ..]
                    if wanted.shown == 'm' && pattern.signs.len() >= LONG =>
                {
                    2
                }
                _ => return None,
            };
        }
        Some(spelling)
    }

    /// Whether a reader would see the word there.
    fn is_meant(&self, pattern: &Pattern, spelling: &Spelling) -> bool {
        let Spelling { start, end, digits, split } = *spelling;
        let is_edge = |at: usize| self.signs.get(at).is_none_or(|sign| sign.starts_word);
        let (signs, whole) = (&self.signs[start..end], is_edge(start) && is_edge(end));
        let ends_in_digit = digits > 0 && signs.last().is_some_and(Sign::is_digit);
        // The stars don't reach across words, as in "Lucas Smith", or into a number: "Anna55".
        let placed = if split || ends_in_digit {
            whole
        } else {
            (is_edge(start) || pattern.typed.starts_with('*'))
                && (is_edge(end) || pattern.typed.ends_with('*'))
        };
        placed && (!split || is_one_word(signs)) && (digits == 0 || !is_number(signs, digits))
    }
}

/// Whether pieces such as "a d m i n" or "tea cher" are a word, and not names or initials.
fn is_one_word(signs: &[Sign]) -> bool {
    let pieces: Vec<_> = signs.chunk_by(|_, next| !next.after_gap).collect();
    let is_initial = |piece: &&[Sign]| matches!(piece, [sign] if sign.shown.is_uppercase());
    if pieces.len() == signs.len() {
        pieces.len() > INITIALS || !pieces.iter().all(is_initial)
    } else {
        let is_number = |piece: &&[Sign]| piece.iter().all(Sign::is_digit);
        signs.len() >= LONG && !pieces.iter().any(|piece| is_initial(piece) || is_number(piece))
    }
}

/// Whether the digits are just a number, as in "455", "A55" and "Ana1".
fn is_number(signs: &[Sign], digits: usize) -> bool {
    let is_small = |sign: &Sign| sign.shown.is_lowercase();
    let numbered_name = matches!(signs, [first, middle @ .., last]
        if first.shown.is_uppercase() && middle.iter().all(is_small) && last.is_digit());
    numbered_name || 2 * digits > signs.len() && !signs.iter().any(is_small)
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
    fn short_words_are_found_in_their_disguises() {
        for (pattern, names) in [
            ("hell", "Hell,HELL,heII,he11,h3ll,He|l,h e l l,H.E.L.L.,hell 2,GoToHell,H\u{435}ll"),
            ("ass", "a55,@$$,a s s,A5S,Big Ass"),
            ("shit", "SHlT,sh1t,5h17,sh!t"),
            ("teacher", "tea cher,T 3 A C H 3 R"),
            ("*ass*", "Badass,xx4ssxx,x a s s x"),
            ("88", "Ada 88,Ada88"),
        ] {
            names.split(',').for_each(|name| assert!(matches(pattern, name), "{pattern}: {name}"));
        }
    }

    #[test]
    fn ordinary_names_initials_and_numbers_are_not_caught() {
        for (pattern, names) in [
            ("hell", "Heli,HELI,heli,Heil,Hel\u{ed},Hel 1,Hel1,Hel!,He Li,Hel L.,Mic\u{200d}hell"),
            ("heil", "Hell,hell,HELL"),
            ("anal", "Ana L,Ana L.,ana l,Ana1,Ana 1,Ana12,Anai,A. Nal"),
            ("ass", "455,Room 455,Bob455,A55,A.S.S.,A. S. Smith,4 5 5"),
            ("*ass*", "Lucas Smith,Anna55,Anna 55,Player 14550"),
            ("tit", "717,T. I. T.,Tilt"),
            ("boob", "8008,B008"),
            ("penis", "Peni S.,Peni 5"),
            ("bum", "Burn"),
            ("porn", "Pom"),
            ("lan", "Ian,IAN"),
            ("88", "Ada 1988"),
            ("\u{30d0}\u{30ab}", "\u{30cf}\u{30ab}"),
        ] {
            names.split(',').for_each(|name| assert!(!matches(pattern, name), "{pattern}: {name}"));
        }
    }

    #[test]
    fn a_search_finds_text_across_words() {
        assert!(Likeness::of("Ada Lovelace").matches(&Pattern::within("DALO")));
    }

    #[test]
    fn a_pattern_without_letters_matches_only_itself() {
        assert!(matches("💩", "Ada💩") && !matches("💩", "Ada🧪"));
        for pattern in ["", " ", "*", "* *", "a*b"] {
            assert!(pattern.parse::<Pattern>().is_err(), "{pattern:?}");
        }
    }
}
