//! The page's HTML and its manifest, with the operator's name and what a chat shows of a link.

use serde_json::{Value, json};

use super::Brand;
use super::messages::PRODUCT;
use super::picture::{HEIGHT, WIDTH};

/// What `index.html` has between these stands in for the brand while the page is being developed.
const MARKS: (&str, &str) = ("<!-- brand -->", "<!-- /brand -->");

/// The kinds of link that have a title of their own, each in the message `preview-KIND`.
pub(super) const KINDS: [&str; 7] =
    ["race", "watch", "group", "ghost", "challenge", "event", "puzzle"];

/// What a link leads to, as far as anyone who has the link may know.
#[derive(Debug, Default)]
pub(crate) enum Subject {
    #[default]
    Game,
    /// One of `KINDS`. Any other is taken for the game itself.
    Kind(String),
    Event {
        name: String,
    },
    Puzzle {
        id: String,
        title: String,
        par: u32,
    },
}

#[derive(Debug, Default)]
pub(crate) struct Preview {
    pub subject: Subject,
    /// The language of whoever shared the link.
    pub language: Option<String>,
    /// The page's whole address, ending in `/`, which a chat needs to fetch the picture.
    pub address: String,
}

impl Brand {
    /// `None` if the program was built without its page.
    pub(crate) fn document(&self, preview: &Preview) -> Option<String> {
        let (start, rest) = (self.assets)("index.html")?.split_once(MARKS.0)?;
        let (head, rest) = rest.split_once(MARKS.1)?.1.split_once("</head>")?;
        let (body, end) = rest.split_once("<noscript>")?;
        let end = end.split_once("</noscript>")?.1;

        let language = self.catalogue.choose(preview.language.as_deref());
        let say = |id: &str| self.catalogue.say(language, id, &[]);
        let product = say(PRODUCT);
        let mut tags = vec![format!("<title>{}</title>", escape(&product))];
        tags.push(meta("name", "description", &say("page-description")));
        tags.push(meta("name", "brand", &self.for_script));
        tags.extend(self.open_graph(preview).map(|(key, value)| meta("property", key, &value)));
        tags.push(meta("name", "twitter:card", "summary_large_image"));
        tags.extend(self.look());

        let start = start.replacen("lang=\"en\"", &format!("lang=\"{language}\""), 1);
        let (tags, notice) = (tags.join("\n    "), escape(&say("page-needs-script")));
        Some(format!("{start}{head}  {tags}\n  </head>{body}<noscript>{notice}</noscript>{end}"))
    }

    fn open_graph(&self, preview: &Preview) -> impl Iterator<Item = (&'static str, String)> {
        let language = self.catalogue.choose(preview.language.as_deref());
        let say = |id: &str| self.catalogue.say(language, id, &[]);
        let (title, description) = match &preview.subject {
            Subject::Event { name } => (name.clone(), say("preview-event")),
            Subject::Puzzle { title, par, .. } => {
                let par = [("par", par.to_string())];
                (title.clone(), self.catalogue.say(language, "preview-puzzle-par", &par))
            }
            Subject::Kind(kind) if KINDS.contains(&kind.as_str()) => {
                (say(&format!("preview-{kind}")), say("page-description"))
            }
            _ => (say(PRODUCT), say("page-description")),
        };
        let (picture, is_drawn) = match (&preview.subject, &self.picture) {
            (Subject::Puzzle { id, .. }, _) => (format!("previews/puzzles/{id}.png"), true),
            (_, Some(own)) => (own.clone(), false),
            (Subject::Event { .. }, None) => ("previews/event.png".into(), true),
            _ => ("previews/game.png".into(), true),
        };
        let size = [("og:image:width", WIDTH.to_string()), ("og:image:height", HEIGHT.to_string())];
        // With `og:url`, some chats would link to that, and lose the fragment.
        [
            ("og:type", "website".into()),
            ("og:site_name", say(PRODUCT)),
            ("og:title", title),
            ("og:description", description),
            ("og:image", format!("{}{picture}", preview.address)),
        ]
        .into_iter()
        .chain(size.into_iter().filter(move |_| is_drawn))
    }

    /// The icons and the colours. The stylesheet must come after the page's own.
    fn look(&self) -> Vec<String> {
        let link = |rel: &str, path: &str| format!("<link rel=\"{rel}\" href=\"./{path}\" />");
        let (icon, touch) = match &self.icon {
            Some((path, image)) => (path.as_str(), image.size.map(|_| path.as_str())),
            None => ("icon.svg", Some("icon-192.png")),
        };
        let mut tags = vec![link("icon", icon), link("manifest", "manifest.webmanifest")];
        tags.extend(touch.map(|path| link("apple-touch-icon", path)));
        let colors = match &self.palette {
            Some(palette) => palette.color("glow").map(|color| color.to_string()),
            None => ["#e4e7fe".into(), "#191e4a".into()],
        };
        tags.extend(["light", "dark"].into_iter().zip(colors).map(|(theme, color)| {
            let media = format!("(prefers-color-scheme: {theme})");
            format!("<meta name=\"theme-color\" media=\"{media}\" content=\"{color}\" />")
        }));
        tags.extend(self.stylesheet.as_deref().map(|path| link("stylesheet", path)));
        tags
    }

    pub(crate) fn manifest(&self) -> Option<String> {
        let mut manifest: Value =
            serde_json::from_str((self.assets)("manifest.webmanifest")?).ok()?;
        let say = |id| self.catalogue.say(self.catalogue.choose(None), id, &[]);
        manifest["name"] = say(PRODUCT).into();
        manifest["description"] = say("page-description").into();
        if let Some(palette) = &self.palette {
            let [_, dark] = palette.color("page");
            manifest["background_color"] = dark.to_string().into();
            manifest["theme_color"] = dark.to_string().into();
        }
        if let Some((path, image)) = &self.icon {
            let sizes = image.size.map_or("any".into(), |(side, _)| format!("{side}x{side}"));
            manifest["icons"] = json!([{"src": path, "sizes": sizes, "type": image.content_type}]);
        }
        Some(manifest.to_string())
    }
}

fn meta(attribute: &str, key: &str, content: &str) -> String {
    format!("<meta {attribute}=\"{key}\" content=\"{}\" />", escape(content))
}

/// For text, and for an attribute in double quotes.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
