//! The settings as TOML.

use decant_term::plain;

use super::section::{Section, Setting};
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
        let repeats = (section.repeats)(&defaults).is_some();
        let heading =
            if repeats { format!("# [[{}]]", section.name) } else { format!("[{}]", section.name) };
        text += &format!("\n\n{}{heading}\n", comment(section.doc));
        for setting in &section.settings {
            text += &format!("\n{}", comment(setting.doc));
            text.extend(setting.range.iter().map(|range| format!("# From {range}.\n")));
            text += &format!("{}\n", assignment(setting, &defaults, 0));
        }
    }
    text
}

impl Loaded {
    /// Every setting, with the source of each that was given.
    pub fn to_toml(&self) -> String {
        let line = |setting: &Setting, table: usize| {
            let source = self.sources.get(&(setting.to_string(), table));
            let source = source.map(|source| format!("  # {}", plain(source))).unwrap_or_default();
            format!("{}{source}\n", assignment(setting, &self.config, table))
        };
        let mut tables = Vec::new();
        for Section { name, settings, repeats, .. } in Config::sections() {
            let repeats = repeats(&self.config);
            let heading =
                if repeats.is_some() { format!("[[{name}]]") } else { format!("[{name}]") };
            for table in 0..repeats.unwrap_or(1) {
                let lines: String = settings.iter().map(|setting| line(setting, table)).collect();
                tables.push(format!("{heading}\n{lines}"));
            }
        }
        tables.join("\n")
    }
}

fn assignment(setting: &Setting, config: &Config, table: usize) -> String {
    match (setting.show)(config, table) {
        Some(value) => format!("{} = {value}", setting.key),
        None => format!("# {} = \"\"", setting.key),
    }
}
