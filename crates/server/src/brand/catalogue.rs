//! The languages on offer, the operator's own text, and the few messages that the server shows.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use decant_config::{Language, Page, text_of};
use decant_term::plain;

use super::Assets;
use super::messages::{Messages, PRODUCT, fill};

const MOST_PROBLEMS: usize = 10;

#[derive(Debug)]
pub(super) struct Catalogue {
    title: String,
    /// Never empty. The first is the default.
    offered: Vec<Language>,
    /// For each language that is built in, the messages that go into the HTML.
    served: BTreeMap<Language, Messages>,
    /// The operator's files.
    own: BTreeMap<Language, (String, Messages)>,
}

impl Catalogue {
    pub(super) fn load(page: &Page, assets: Assets) -> anyhow::Result<Self> {
        let sources: BTreeMap<String, String> =
            serde_json::from_str(assets("text/served.json").unwrap_or("{}"))?;
        let mut served = BTreeMap::new();
        for (tag, source) in sources {
            served.insert(tag.parse().map_err(anyhow::Error::msg)?, Messages::parse(&source).0);
        }
        let own = page.text.as_deref().map(|folder| read_folder(folder, assets));
        let own = own.transpose().context("page.text")?.unwrap_or_default();

        let mut all: Vec<Language> = served.keys().chain(own.keys()).cloned().collect();
        all.push(Language::english());
        all.sort_by_key(|language| (*language != Language::english(), language.clone()));
        all.dedup();
        // A build without the page knows no languages, and shows none.
        let unknown = page.languages.iter().find(|language| !all.contains(language));
        if let Some(language) = unknown.filter(|_| !served.is_empty()) {
            let all: Vec<_> = all.iter().map(Language::as_str).collect();
            bail!(
                "page.languages: there is no {language}: choose among {}, or add {language}.ftl to \
                 the folder page.text",
                all.join(", ")
            );
        }
        let offered = if page.languages.is_empty() { all } else { page.languages.clone() };
        Ok(Self { title: page.title.clone(), offered, served, own })
    }

    pub(super) fn offered(&self) -> &[Language] {
        &self.offered
    }

    pub(super) fn own_files(&self) -> impl Iterator<Item = (&Language, &str)> {
        self.own.iter().map(|(language, (source, _))| (language, source.as_str()))
    }

    /// The language with this tag if it is on offer, and otherwise the default.
    pub(super) fn choose(&self, tag: Option<&str>) -> &Language {
        let wanted = self.offered.iter().find(|language| Some(language.as_str()) == tag);
        wanted.unwrap_or(&self.offered[0])
    }

    /// A message, looked for as the page does: in the operator's files, and then in those built in.
    pub(super) fn say(&self, language: &Language, id: &str, values: &[(&str, String)]) -> String {
        let base = Some(language.primary()).filter(|primary| self.served.contains_key(primary));
        let base = base.unwrap_or_else(Language::english);
        let own = [language, &base].into_iter().filter_map(|tag| Some(&self.own.get(tag)?.1));
        let Some(pattern) = own.chain(self.served.get(&base)).find_map(|file| file.get(id)) else {
            return if id == PRODUCT { self.title.clone() } else { String::new() };
        };
        fill(pattern, &|name| match name.strip_prefix('$') {
            Some(name) => {
                let given = values.iter().find(|(given, _)| *given == name);
                given.map(|(_, value)| value.clone()).unwrap_or_default()
            }
            None => self.say(language, name, &[]),
        })
    }
}

fn read_folder(
    folder: &Path,
    assets: Assets,
) -> anyhow::Result<BTreeMap<Language, (String, Messages)>> {
    let english = assets("text/en.ftl").map(|source| Messages::parse(source).0);
    let (mut files, mut problems) = (BTreeMap::new(), Vec::new());
    for (language, path) in files_in(folder)? {
        let source = text_of(&path, "file of messages")?;
        let (messages, mut found) = Messages::parse(&source);
        found.extend(english.iter().flat_map(|english| messages.check(&source, english)));
        ensure!(!found.is_empty() || !messages.is_empty(), "{path:?} has no messages");
        found.sort();
        let locate = |(line, why)| plain(&format!("{}, line {line}: {why}", path.display()));
        problems.extend(found.into_iter().map(locate));
        let is_new = assets(&format!("text/{}.ftl", language.primary())).is_none();
        let lacking = english.as_ref().map_or(0, |english| messages.lacks(english));
        if is_new && lacking > 0 {
            tracing::warn!(%language, lacking, "some messages aren't translated, and stay English");
        }
        let earlier = files.insert(language.clone(), (source, messages));
        ensure!(earlier.is_none(), "{folder:?} has two files for {language}: remove one");
    }
    ensure!(!files.is_empty(), "{folder:?} has no file such as en.ftl");
    let count = problems.len();
    problems.truncate(MOST_PROBLEMS);
    match count {
        0 => Ok(files),
        1 => bail!(problems.concat()),
        _ => bail!("there are {count} problems:\n  {}", problems.join("\n  ")),
    }
}

fn files_in(folder: &Path) -> anyhow::Result<Vec<(Language, PathBuf)>> {
    ensure!(!folder.is_file(), "{folder:?} is a file: name the folder that holds it");
    let paths = std::fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>());
    let mut paths = paths.with_context(|| format!("can't read the folder {folder:?}"))?;
    paths.sort();
    let mut files = Vec::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        // Notepad adds this unasked.
        ensure!(!name.ends_with(".ftl.txt"), "{path:?} must end in .ftl: remove .txt");
        if let Some(tag) = name.strip_suffix(".ftl").filter(|_| !name.starts_with('.')) {
            let language = tag.parse().map_err(|why| anyhow!("rename {path:?}: {why}"))?;
            files.push((language, path));
        }
    }
    Ok(files)
}
