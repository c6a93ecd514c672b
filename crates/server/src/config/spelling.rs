//! Finding the setting that a wrong name was meant to be.

use strsim::normalized_damerau_levenshtein as likeness;

use super::section::Setting;

/// Advice for a name such as `race.count_down`.
pub(super) fn nearest(name: &str, settings: &[Setting]) -> String {
    let (section, key) = name.rsplit_once('.').unwrap_or(("", name));
    let Some(setting) = closest(section, key, settings) else { return String::new() };
    if setting.key == key {
        format!("did you mean {setting}? Put it under [{}]", setting.section)
    } else {
        format!("did you mean {setting}?")
    }
}

/// The key counts for most, so that a right key in the wrong section finds its own.
pub(super) fn closest<'a>(
    section: &str,
    key: &str,
    settings: &'a [Setting],
) -> Option<&'a Setting> {
    let key = match key {
        // Other servers' words for it, which no likeness would find.
        "port" | "host" | "bind" | "address" | "addr" => "listen",
        _ => key,
    };
    let score = |setting: &Setting| {
        let shares_a_word = setting.key.split('_').any(|word| key.split('_').any(|w| w == word));
        likeness(key, setting.key)
            + 0.3 * likeness(section, setting.section)
            + if shares_a_word { 0.2 } else { 0.0 }
    };
    // Reversed, because the last of equals wins.
    settings.iter().rev().max_by(|a, b| score(a).total_cmp(&score(b)))
}
