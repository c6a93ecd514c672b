//! Finding the setting that a wrong name was meant to be.

use strsim::{damerau_levenshtein, normalized_damerau_levenshtein as likeness};

use super::section::Setting;

/// About one slip in four letters.
const CLOSE: f64 = 0.7;

/// For a name that is like no setting.
pub(super) const SEE_ALL: &str = "`decant config --defaults` lists them all";

/// Advice for a name such as `race.count_down`.
pub(super) fn nearest(name: &str, settings: &[Setting]) -> String {
    let (section, key) = name.rsplit_once('.').unwrap_or(("", name));
    match closest(section, key, settings) {
        None => SEE_ALL.into(),
        Some(setting) if setting.key == key => {
            format!("did you mean {setting}? Put it under [{}]", setting.section)
        }
        Some(setting) => format!("did you mean {setting}?"),
    }
}

/// The name that a slip or two would have made into this one.
pub fn most_alike(typed: &str, names: impl Iterator<Item = String>) -> Option<String> {
    let slips = |name: &String| damerau_levenshtein(typed, name);
    names.filter(|name| slips(name) <= (name.len() / 3).min(2)).min_by_key(slips)
}

/// A setting whose key is nearly this one. Within its own section, the key may also have words
/// added or left out, as in `grace_period`.
pub(super) fn closest<'a>(
    section: &str,
    key: &str,
    settings: &'a [Setting],
) -> Option<&'a Setting> {
    let key = match (section, key) {
        // Other servers' words for it, which no likeness would find.
        ("" | "server" | "metrics", "port" | "host" | "bind" | "address" | "addr") => "listen",
        _ => key,
    };
    let within =
        |part: &str, whole: &str| part.split('_').all(|a| whole.split('_').any(|b| a == b));
    let is_close = |setting: &&Setting| {
        likeness(key, setting.key) >= CLOSE
            || (likeness(section, setting.section) >= CLOSE
                && (within(key, setting.key) || within(setting.key, key)))
    };
    let score =
        |setting: &Setting| likeness(key, setting.key) + 0.3 * likeness(section, setting.section);
    // Reversed, because the last of equals wins.
    settings.iter().rev().filter(is_close).max_by(|a, b| score(a).total_cmp(&score(b)))
}
