use std::fs;

use super::accent::{ACCENT_TEXT, NEUTRALS, contrast};
use super::document::KINDS;
use super::*;

macro_rules! web {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../clients/web/", $path))
    };
}

const SERVED: &str = web!("src/text/en/served.ftl");

/// The page's own sources, in place of its build.
fn assets(path: &str) -> Option<&'static str> {
    let english = "product = Decant\nquick-race = Quick race\nyou-are = You are { $name }\n";
    match path {
        "index.html" => Some(web!("index.html")),
        "manifest.webmanifest" => Some(web!("public/manifest.webmanifest")),
        "text/en.ftl" => Some(format!("{english}{SERVED}").leak()),
        "text/served.json" => {
            let german = "preview-race = Ein Rennen in { product }";
            Some(json!({"en": SERVED, "de": german}).to_string().leak())
        }
        _ => None,
    }
}

fn with_text(files: &[(&str, &[u8])]) -> Result<Brand, String> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    let page = Page { text: Some(folder.path().into()), ..Page::default() };
    Brand::of(&page, assets).map_err(|error| format!("{error:#}"))
}

fn title_of(brand: &Brand, subject: Subject, language: &str) -> String {
    let preview = Preview { subject, language: Some(language.into()), ..Preview::default() };
    let html = brand.document(&preview).unwrap();
    html.split("og:title\" content=\"").nth(1).unwrap().split('"').next().unwrap().into()
}

#[test]
fn whatever_the_accent_no_text_has_less_contrast_than_it_has_without_one() {
    let levels = [0, 0x30, 0x76, 0x7b, 0xc0, 0xfb, 0xff];
    let mut random = fastrand::Rng::with_seed(7);
    let corners = (0..343).map(|n| Rgb([n / 49, n / 7 % 7, n % 7].map(|level| levels[level])));
    for accent in corners.chain((0..400).map(|_| Rgb::hex(random.u32(..1 << 24)))) {
        let palette = Palette::of(accent);
        assert_eq!(palette.color("accent"), [accent; 2]);
        assert!(contrast(accent, palette.color("on-accent")[0]) >= 4.5, "{accent}");
        let (grounds, inks) = NEUTRALS.split_at(7);
        for (ink, own_ink) in inks.iter().chain([&("accent-text", ACCENT_TEXT)]) {
            for (ground, own_ground) in grounds {
                for theme in 0..2 {
                    let own = contrast(Rgb::hex(own_ink[theme]), Rgb::hex(own_ground[theme]));
                    let now = contrast(palette.color(ink)[theme], palette.color(ground)[theme]);
                    assert!(now >= own.max(4.5), "{accent}: {ink} on {ground} has {now}");
                }
            }
        }
    }
}

#[test]
fn the_colours_here_are_the_pages_own() {
    let theme = web!("src/ui/theme.css").replace("#fff,", "#ffffff,");
    for (name, both) in NEUTRALS.into_iter().chain([("accent-text", ACCENT_TEXT)]) {
        let [light, dark] = both.map(Rgb::hex);
        assert!(theme.contains(&format!("--{name}: light-dark({light}, {dark});")), "{name}");
    }
    let fills = web!("src/tubes/board/palette.ts").lines().filter(|l| l.starts_with("  paint(\""));
    let fills: Vec<Rgb> = fills.map(|l| l.split('"').nth(3).unwrap().parse().unwrap()).collect();
    assert_eq!(fills, picture::COLORS.map(Rgb::hex));
}

#[test]
fn a_title_stays_text_in_the_html_and_the_manifest() {
    let title = "</title><b> & \"{ $x }\"";
    let brand = Brand::of(&Page { title: title.into(), ..Page::default() }, assets).unwrap();
    let subject = Subject::Event { name: "\"><script>".into() };
    let html = brand.document(&Preview { subject, ..Preview::default() }).unwrap();
    assert!(html.contains("<title>&lt;/title&gt;&lt;b&gt; &amp; &quot;{ $x }&quot;</title>"));
    assert!(!html.contains("<b>") && !html.contains("<script>") && !html.contains("Decant"));
    let manifest: serde_json::Value = serde_json::from_str(&brand.manifest().unwrap()).unwrap();
    assert_eq!(manifest["name"], title);
}

#[test]
fn a_preview_is_in_the_sharers_language_and_the_operators_words() {
    let french = "-jeu = Tri\npreview-race = Une course de { -jeu }\nproduct = Trieur";
    let files = [("fr.ftl", french.as_bytes()), ("de_AT.ftl", b"product = Sortierer")];
    let brand = with_text(&files).unwrap();
    let title = |kind: &str, language| title_of(&brand, Subject::Kind(kind.into()), language);
    assert_eq!(title("race", "de"), "Ein Rennen in Decant");
    assert_eq!(title("race", "de-AT"), "Ein Rennen in Sortierer");
    assert_eq!(title("race", "fr"), "Une course de Tri");
    assert_eq!(title("watch", "fr"), "Watch a race in Trieur");
    assert_eq!(title("other", "xx"), "Decant");
    assert!(KINDS.iter().all(|kind| title(kind, "en").contains("Decant")));
}

#[test]
fn a_file_of_messages_is_read_however_it_was_saved() {
    let text = "\u{feff}# Ours\r\npreview-race = Allez, \u{e7}a part\r\n\r\n";
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &wide] {
        let files = [("FR.FTL", bytes), ("._fr.ftl", b"\0"), ("notes.txt", b"")];
        let brand = with_text(&files).unwrap();
        assert_eq!(title_of(&brand, Subject::Kind("race".into()), "fr"), "Allez, \u{e7}a part");
    }
}

#[test]
fn a_fault_in_a_file_of_messages_is_named_with_its_line() {
    let cases: [(&str, &[u8], &str); 12] = [
        (
            "en.ftl",
            b"\nquick-rase = Go",
            "line 2: quick-rase is not one of the page's messages: did you mean quick-race?",
        ),
        ("en.ftl", b"you-are = { $nom }", "you-are uses $nom, and can use $name, product"),
        ("en.ftl", b"you-are = { name }", "you-are uses name, and can use $name, product"),
        ("en.ftl", b"product = { product }", "product uses product, and can use nothing"),
        ("en.ftl", b"-a = { -a }", "-a uses -a"),
        ("en.ftl", b"product = A\nproduct = B", "line 2: product is given twice"),
        ("en.ftl", b"product = A\nquick-race: Go", "line 2: expected"),
        ("en.ftl", b"product = A\n\tB", "indent with ordinary spaces"),
        ("en.ftl", b"# Nothing", "has no messages"),
        ("fr.ftl", b"product = D\xe9canter", "line 1: it is not UTF-8 text"),
        ("french.ftl", b"product = A", "\"french\" is not a language's tag"),
        ("fr.ftl.txt", b"product = A", "remove .txt"),
    ];
    for (name, bytes, expected) in cases {
        let error = with_text(&[(name, bytes)]).unwrap_err();
        assert!(error.starts_with("page.text: ") && error.contains(expected), "{error}");
    }
    let page = Page { languages: vec!["fr".parse().unwrap()], ..Page::default() };
    let error = Brand::of(&page, assets).unwrap_err().to_string();
    assert!(error.contains("there is no fr: choose among en, de"), "{error}");
}

#[test]
fn an_image_that_would_not_show_is_refused() {
    let (folder, wide) = (tempfile::tempdir().unwrap(), picture::podium(accent::DEFAULT));
    let icon = |bytes: &[u8]| {
        let path = folder.path().join("icon.png");
        fs::write(&path, bytes).unwrap();
        let brand = Brand::of(&Page { icon: Some(path), ..Page::default() }, assets);
        brand.map_err(|error| format!("{error:#}"))
    };
    let cases: [(&[u8], &str); 5] = [
        (&wide, "is 1200 by 630, and must be square"),
        (&wide[..wide.len() / 2], "is a damaged PNG"),
        (b"GIF89a", "is not an SVG or a PNG image"),
        (b"<svg></svg>", "add xmlns"),
        (&[0; (1 << 20) + 1], "the limit is 1 MiB"),
    ];
    for (bytes, expected) in cases {
        let error = icon(bytes).unwrap_err();
        assert!(error.starts_with("page.icon: ") && error.contains(expected), "{error}");
    }
    let brand = icon(web!("public/icon.svg").as_bytes()).unwrap();
    assert_eq!(brand.file(&brand.icon.as_ref().unwrap().0).unwrap().content_type, "image/svg+xml");
}
