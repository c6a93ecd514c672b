//! The page's name, look, languages and choice of games.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use super::address;
use super::form::{Choice, Form, List, Written};

const GAMES: Several = Several(&[("tubes", "tubes"), ("blocks", "blocks")]);
const MODES: Several = Several(&[
    ("matchmaking", "matchmaking"),
    ("rooms", "rooms"),
    ("daily", "daily"),
    ("weekly", "weekly"),
    ("campaign", "campaign"),
    ("events", "events"),
    ("groups", "groups"),
    ("library", "library"),
]);
const MAX_TITLE_CHARS: usize = 60;

section! {
    /// The browser's page. A relative path starts from the working folder.
    [page] Page {
        /// The game's name: on Home, in the browser's tab, in an installed app and in previews of
        /// links.
        title: String = "Decant".into() => Text(title);
        /// An SVG, PNG, JPEG or WebP file to show above the name on Home.
        logo: Option<PathBuf> = None => Optional(Place);
        /// Another for the dark theme.
        dark_logo: Option<PathBuf> = None => Optional(Place);
        /// An SVG or a square PNG file for the tab and an installed app. Phones need a PNG, and
        /// 512 by 512 suits them.
        icon: Option<PathBuf> = None => Optional(Place);
        /// A PNG or JPEG file for previews of links. 1200 by 630 suits chats. By default one is drawn.
        picture: Option<PathBuf> = None => Optional(Place);
        /// The colour of the main buttons, such as "#d6336c". Both themes take its hue.
        accent: Option<Rgb> = None => Optional(Text(str::parse));
        /// The address of your terms of use, which the page links to.
        terms_url: Option<String> = None => Optional(Text(link));
        /// The same for your privacy notice.
        privacy_url: Option<String> = None => Optional(Text(link));
        /// The games that the page offers. A new player starts with the first.
        games: Vec<&'static str> = GAMES.all() => GAMES;
        /// The ways to play that it offers. Other clients can still use them all.
        modes: Vec<&'static str> = MODES.all() => MODES;
        /// A folder of Fluent files, each named for its language. "en.ftl" replaces some of the
        /// page's English, and "fr.ftl" adds French.
        text: Option<PathBuf> = None => Optional(Place);
        /// Only some of the languages, such as ["de", "en"]. A browser that asks for none of them
        /// gets the first. By default there are all, with English first.
        languages: Vec<Language> = vec![] => List(Text(str::parse));
        /// The origins that may embed the page in a frame, such as `https://example.org`. The page
        /// tells them of its player's results.
        frame_ancestors: Vec<String> = vec![] => List(Text(address::parent));
    }
}

fn title(text: &str) -> Result<String, String> {
    match text.chars().count() {
        0 => Err("it is empty".into()),
        1..=MAX_TITLE_CHARS => Ok(text.into()),
        count => Err(format!("it has {count} characters, and the most is {MAX_TITLE_CHARS}")),
    }
}

fn link(text: &str) -> Result<String, &'static str> {
    address::outside(text).map(String::from)
}

/// A colour in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }
}

impl FromStr for Rgb {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.strip_prefix('#').unwrap_or(text).chars().map(|digit| digit.to_digit(16));
        let join = |value: u32, digit: &u32| value * 16 + digit;
        match digits.collect::<Option<Vec<_>>>().as_deref() {
            Some(&[r, g, b]) => Ok(Self::hex([r, r, g, g, b, b].iter().fold(0, join))),
            Some(digits) if digits.len() == 6 => Ok(Self::hex(digits.iter().fold(0, join))),
            _ => Err(format!("{text:?} is not a colour in hexadecimal, such as \"#d6336c\"")),
        }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A language tag as browsers write it: `fr`, `pt-PT` or `zh-Hant-TW`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Language(String);

impl Language {
    pub fn english() -> Self {
        Self("en".into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The language without its script and region.
    #[must_use]
    pub fn primary(&self) -> Self {
        Self(self.0.split('-').next().unwrap_or_default().into())
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let letters = |part: &str, count: usize| {
            part.len() == count && part.bytes().all(|byte| byte.is_ascii_alphabetic())
        };
        let is_area = |part: &str| part.len() == 3 && part.bytes().all(|b| b.is_ascii_digit());
        let lower = text.to_ascii_lowercase();
        let mut parts = lower.split(['-', '_']).peekable();
        let primary = parts.next_if(|part| letters(part, 2) || letters(part, 3));
        let script = parts.next_if(|part| letters(part, 4));
        let region = parts.next_if(|part| letters(part, 2) || is_area(part));
        let (Some(primary), None) = (primary, parts.next()) else {
            return Err(format!("{text:?} is not a language's tag, such as fr or pt-PT"));
        };
        let script = script.map(|name| name[..1].to_uppercase() + &name[1..]);
        let parts = [Some(primary.to_owned()), script, region.map(str::to_uppercase)];
        Ok(Self(parts.into_iter().flatten().collect::<Vec<_>>().join("-")))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// One or more of some words, each once.
struct Several(&'static [(&'static str, &'static str)]);

impl Several {
    fn all(&self) -> Vec<&'static str> {
        self.0.iter().map(|(word, _)| *word).collect()
    }
}

impl Form<Vec<&'static str>> for Several {
    fn read(&self, written: &Written) -> Result<Vec<&'static str>, String> {
        let words: Vec<_> = List(Choice(self.0)).read(written)?;
        match words.iter().enumerate().find(|(at, word)| words[..*at].contains(word)) {
            Some((_, word)) => Err(format!("it has {word} twice")),
            None if words.is_empty() => {
                Err(format!("it is empty: give some of {}", self.all().join(", ")))
            }
            None => Ok(words),
        }
    }

    fn show(&self, words: &Vec<&'static str>) -> Option<toml::Value> {
        Some(words.clone().into())
    }
}

/// A file or a folder. Only a server reads it, so the other commands work from anywhere.
struct Place;

impl Form<PathBuf> for Place {
    fn read(&self, written: &Written) -> Result<PathBuf, String> {
        match written.text()? {
            text if text.contains("://") => {
                Err("it is a URL: the page loads nothing from other hosts, so give a path".into())
            }
            text => Ok(text.into()),
        }
    }

    fn show(&self, path: &PathBuf) -> Option<toml::Value> {
        Some(path.display().to_string().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_and_languages_are_read_as_people_write_them() {
        let color = |text: &str| text.parse::<Rgb>().map(|color| color.to_string()).ok();
        assert_eq!(color("#D6336C").unwrap(), "#d6336c");
        assert_eq!(color("f80").unwrap(), "#ff8800");
        assert!(["red", "#d6336c80", "#+12", ""].iter().all(|text| color(text).is_none()));

        let tag = |text: &str| text.parse::<Language>().map(|tag| tag.0).ok();
        let tags = ["FR", "pt_br", "zh-hant-tw", "es-419"].map(|text| tag(text).unwrap());
        assert_eq!(tags, ["fr", "pt-BR", "zh-Hant-TW", "es-419"]);
        assert!(["french", "fr-", "f", "fr-FR-x", "é"].iter().all(|text| tag(text).is_none()));
    }

    #[test]
    fn only_a_named_origin_may_frame_the_page() {
        assert_eq!(address::parent("HTTPS://Example.org:443/").unwrap(), "https://example.org");
        let others =
            "* null example.org https://*.a.org https://a.org/game https://a.org;b ftp://a.org";
        for text in others.split(' ') {
            assert!(address::parent(text).is_err(), "{text}");
        }
    }
}
