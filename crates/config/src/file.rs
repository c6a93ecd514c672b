//! The configuration file. No message quotes one of its lines, which could hold a password.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::form::Written;
use super::section::Setting;
use super::sources::{Found, Given, Origin};

/// Room for a long list of refused names.
const MAX_BYTES: usize = 4 << 20;
/// Many times the number of settings, and the length of the longest one's name.
const MAX_KEYS: usize = 1_000;
const MAX_NAME_BYTES: usize = 200;
/// The section that may be given many times, and how many.
const REPEATED: &str = "webhooks";
const MAX_TABLES: usize = 50;

pub(super) fn read(path: &Path, settings: &[Setting], found: &mut Found) -> anyhow::Result<()> {
    let text = text_of(path, "configuration file")?;
    let breaks: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let place = |at: usize| {
        format!("{}, line {}", path.display(), breaks.partition_point(|&end| end < at) + 1)
    };
    let table = DeTable::parse(&text).map_err(|error| {
        let at = error.span().map_or(0, |span| span.start);
        anyhow!("{}: {}{}", place(at), error.message(), advice(&text, at))
    })?;
    let mut entries = Vec::new();
    flatten("", table.get_ref(), 0, &mut entries)
        .with_context(|| format!("{path:?} is not a configuration file"))?;
    entries.sort_by_key(|(_, _, value)| value.span().start);
    for (name, table, value) in entries {
        let source = place(value.span().start);
        let is_section = settings.iter().any(|setting| setting.section == name);
        let is_setting = settings.iter().any(|setting| setting.to_string() == name);
        let written = match value.get_ref() {
            DeValue::Table(_) if !is_setting => continue,
            _ if is_section => {
                Err(format!("{name} is a section: write [{name}] above its settings"))
            }
            _ if is_setting
                && found
                    .values
                    .iter()
                    .any(|earlier| earlier.name == name && earlier.table == table) =>
            {
                Err(format!("{name} is set twice: remove one"))
            }
            _ => written(value, &text).ok_or(format!("{name} can't hold a table or nested lists")),
        };
        match written {
            Ok(written) => {
                found.values.push(Given { name, table, written, source, origin: Origin::File })
            }
            Err(problem) => found.problems.push(format!("{source}: {problem}")),
        }
    }
    Ok(())
}

/// The text of a file that an operator wrote, which errors call `what`.
pub fn text_of(path: &Path, what: &str) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| {
            format!("can't read the {what} {path:?}: check its path and permissions")
        })?;
    ensure!(bytes.len() <= MAX_BYTES, "{path:?} is too large for a {what}: the limit is 4 MiB");
    // A byte-order mark chooses the encoding. A guess at any other could change a password.
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if let Some(at) = text.find(|c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER)) {
        let (line, encoding) = (text[..at].matches('\n').count() + 1, encoding.name());
        bail!("{}, line {line}: it is not {encoding} text: save the file as UTF-8", path.display());
    }
    Ok(text.into_owned())
}

/// Every value under its dotted name and the index of its table, down to those of an empty table.
fn flatten<'a, 'i>(
    prefix: &str,
    table: &'a DeTable<'i>,
    index: usize,
    entries: &mut Vec<(String, usize, &'a Spanned<DeValue<'i>>)>,
) -> anyhow::Result<()> {
    for (key, value) in table {
        let name = format!("{prefix}{}", key.get_ref().trim().to_lowercase().replace('-', "_"));
        ensure!(entries.len() < MAX_KEYS, "it has more keys than the limit of {MAX_KEYS}");
        ensure!(
            name.len() <= MAX_NAME_BYTES,
            "a key is longer than the limit of {MAX_NAME_BYTES} bytes"
        );
        match value.get_ref() {
            DeValue::Table(inner) if !inner.is_empty() => {
                flatten(&format!("{name}."), inner, index, entries)?;
            }
            DeValue::Array(tables)
                if name == REPEATED && tables.iter().all(|t| t.get_ref().is_table()) =>
            {
                ensure!(
                    tables.len() <= MAX_TABLES,
                    "it has more [[{name}]] than the limit of {MAX_TABLES}"
                );
                for (index, inner) in
                    tables.iter().filter_map(|t| t.get_ref().as_table()).enumerate()
                {
                    flatten(&format!("{name}."), inner, index, entries)?;
                }
            }
            _ => entries.push((name, index, value)),
        }
    }
    Ok(())
}

fn written(value: &Spanned<DeValue<'_>>, text: &str) -> Option<Written> {
    let scalar = |value: &Spanned<DeValue<'_>>| match value.get_ref() {
        DeValue::String(string) => Some(string.to_string()),
        DeValue::Array(_) | DeValue::Table(_) => None,
        // As it was typed, so that a password that looks like a number stays what it is.
        _ => text.get(value.span()).map(str::to_owned),
    };
    match value.get_ref() {
        DeValue::Array(items) => items.iter().map(scalar).collect::<Option<_>>().map(Written::Many),
        _ => scalar(value).map(Written::One),
    }
}

/// The usual causes of a syntax error, judged by the line that has it.
fn advice(text: &str, at: usize) -> &'static str {
    let (before, after) = text.split_at_checked(at).unwrap_or((text, ""));
    let (before, after) = (before.rsplit('\n').next(), after.split('\n').next());
    let line = [before, after].into_iter().flatten().collect::<String>();
    let value = line.split_once('=').map(|(_, value)| value.trim());
    if line.contains(['“', '”', '‘', '’', '„']) {
        ": use straight quotes"
    } else if line.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        ": retype the line's spaces, one of which is not an ordinary space"
    } else if line.contains('\\') {
        ": put a value with \\ in 'single quotes'"
    } else if value.is_some_and(|value| !value.starts_with(['"', '\'', '{']) && !line.contains('"'))
        && before.is_some_and(|before| before.contains('='))
    {
        ": put text in quotes, as in grace = \"30s\""
    } else if value.is_none() && !line.trim_start().starts_with(['[', '"', ']']) {
        ": write each setting as key = value, and start a comment with #"
    } else {
        ""
    }
}
