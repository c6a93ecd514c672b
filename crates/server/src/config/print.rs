//! The settings as TOML.

use decant_term::plain;

use super::section::Setting;
use super::{Config, Loaded};

const HEADING: &str = "\
# Every setting of Decant, with its default. Keep only those that you change, and run
#
#     decant serve --config decant.toml
#
# A variable such as DECANT_RACE_GRACE overrides its setting here, and a flag overrides both.
# `decant config --defaults` prints this file.
";

/// The text of `config/decant.toml`.
pub fn commented_defaults() -> String {
    let comment = |doc: &[&str]| doc.iter().map(|line| format!("#{line}\n")).collect::<String>();
    let (defaults, mut text) = (Config::default(), HEADING.to_owned());
    for section in Config::sections() {
        text += &format!("\n\n{}[{}]\n", comment(section.doc), section.name);
        for setting in &section.settings {
            text += &format!("\n{}", comment(setting.doc));
            text.extend(setting.range.iter().map(|range| format!("# From {range}.\n")));
            text += &format!("{}\n", assignment(setting, &defaults));
        }
    }
    text
}

impl Loaded {
    /// Every setting, with the source of each that was given.
    pub(super) fn to_toml(&self) -> String {
        let line = |setting: &Setting| {
            let source = self.sources.get(&setting.to_string());
            let source = source.map(|source| format!("  # {}", plain(source))).unwrap_or_default();
            format!("{}{source}\n", assignment(setting, &self.config))
        };
        let sections = Config::sections().into_iter().map(|section| {
            format!("[{}]\n{}", section.name, section.settings.iter().map(line).collect::<String>())
        });
        sections.collect::<Vec<_>>().join("\n")
    }
}

fn assignment(setting: &Setting, config: &Config) -> String {
    match (setting.show)(config) {
        Some(value) => format!("{} = {value}", setting.key),
        None => format!("# {} = \"\"", setting.key),
    }
}
