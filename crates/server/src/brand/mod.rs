//! The page as its operator has made it: all that `[page]` names, read and checked once.

mod accent;
mod catalogue;
mod document;
mod image;
mod messages;
pub(crate) mod picture;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Context;
use axum::body::Bytes;
use decant_config::{Config, Language, Page, Rgb};
use serde_json::json;
use sha2::{Digest, Sha256};

use self::accent::Palette;
use self::catalogue::Catalogue;
pub(crate) use self::document::{Preview, Subject};
use self::image::{Image, Use};

/// Gives a file of the built page, as text.
type Assets = fn(&str) -> Option<&'static str>;

/// The folder of the files that are made from the settings.
const FOLDER: &str = "brand";

#[derive(Debug)]
pub struct Brand {
    settings: Page,
    assets: Assets,
    catalogue: Catalogue,
    palette: Option<Palette>,
    /// By their paths, each of which holds a hash of the file.
    files: HashMap<String, File>,
    icon: Option<(String, Image)>,
    picture: Option<String>,
    stylesheet: Option<String>,
    /// What the page's script reads, as JSON.
    for_script: String,
    /// The pictures that stand for any invitation and any event, drawn when first asked for.
    drawn: [OnceLock<Bytes>; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct File {
    pub content_type: &'static str,
    pub bytes: Bytes,
}

impl Brand {
    pub(crate) fn load(config: &Config) -> anyhow::Result<Self> {
        Self::of(&config.page, |path| str::from_utf8(decant_web::asset(path)?.bytes).ok())
    }

    fn of(page: &Page, assets: Assets) -> anyhow::Result<Self> {
        let mut files = HashMap::new();
        let mut add = |name: &str, content_type, bytes: Bytes| {
            let path = format!("{FOLDER}/{}-{name}", fingerprint(&bytes));
            files.insert(path.clone(), File { content_type, bytes });
            path
        };
        let mut image = |name: &str, path: &Option<PathBuf>, purpose| -> anyhow::Result<_> {
            let Some(path) = path else { return Ok(None) };
            let image = Image::read(path, purpose).with_context(|| format!("page.{name}"))?;
            let name = format!("{name}.{}", image.extension);
            Ok(Some((add(&name, image.content_type, image.bytes.clone()), image)))
        };
        let logo = image("logo", &page.logo, Use::Logo)?.map(|(path, _)| path);
        let dark_logo = image("dark_logo", &page.dark_logo, Use::Logo)?.map(|(path, _)| path);
        anyhow::ensure!(logo.is_some() || dark_logo.is_none(), "page.dark_logo needs page.logo");
        let icon = image("icon", &page.icon, Use::Icon)?;
        let picture = image("picture", &page.picture, Use::Preview)?.map(|(path, _)| path);

        let palette = page.accent.map(Palette::of);
        let stylesheet = (palette.as_ref())
            .map(|palette| add("theme.css", "text/css; charset=utf-8", palette.css().into()));

        let catalogue = Catalogue::load(page, assets)?;
        let mut text: BTreeMap<&Language, String> = BTreeMap::new();
        for (language, source) in catalogue.own_files() {
            let (name, bytes) = (format!("{language}.ftl"), source.to_owned().into());
            text.insert(language, add(&name, "text/plain; charset=utf-8", bytes));
        }

        let for_script = json!({
            "title": page.title,
            "logo": logo,
            "darkLogo": dark_logo,
            "terms": page.terms_url,
            "privacy": page.privacy_url,
            "games": page.games,
            "modes": page.modes,
            "languages": catalogue.offered(),
            "text": text,
            "parents": page.frame_ancestors,
        })
        .to_string();
        Ok(Self {
            settings: page.clone(),
            assets,
            catalogue,
            palette,
            files,
            icon,
            picture,
            stylesheet,
            for_script,
            drawn: Default::default(),
        })
    }

    /// A file that the settings gave, which may be cached for ever.
    pub(crate) fn file(&self, path: &str) -> Option<&File> {
        self.files.get(path)
    }

    pub(crate) fn accent(&self) -> Rgb {
        self.settings.accent.unwrap_or(accent::DEFAULT)
    }

    /// The picture for links to events, or for all others. The first call takes some milliseconds.
    pub(crate) fn drawn(&self, event: bool) -> Bytes {
        let draw = || match self.settings.games.first() {
            _ if event => picture::podium(self.accent()),
            Some(&"blocks") => picture::any_grid(self.accent()),
            _ => picture::any_tubes(self.accent()),
        };
        self.drawn[usize::from(event)].get_or_init(|| draw().into()).clone()
    }
}

/// Reads every file that the settings name, as a server would.
pub(crate) fn check(config: &Config) -> anyhow::Result<()> {
    Brand::load(config).map(drop)
}

/// A short name for some bytes, which is the same on every node.
pub(crate) fn fingerprint(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
