//! The shape of the source: which crate may use which, and no cycles inside one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each crate, with all of ours that it may use.
const LAYERS: [(&str, &[&str]); 10] = [
    ("engine", &[]),
    ("solver", &["engine"]),
    ("protocol", &["engine"]),
    ("game", &["engine", "solver", "protocol"]),
    ("store", &[]),
    ("cluster", &["store"]),
    ("progress", &["engine", "solver", "protocol", "game", "store"]),
    ("reader", &["engine", "protocol", "game", "term"]),
    ("config", &["protocol", "game", "store", "progress", "term"]),
    (
        "node",
        &[
            "engine", "solver", "protocol", "game", "store", "cluster", "progress", "reader",
            "config", "term",
        ],
    ),
];

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name)
}

/// The text of a module's file, or of all the files in its folder, without comments or tests.
fn source(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect();
    }
    let is_code = path.extension().is_some_and(|rs| rs == "rs") && !path.ends_with("tests.rs");
    let text = if is_code { fs::read_to_string(path).unwrap() } else { String::new() };
    let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
    lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// The first name of each path that starts with `crate::`, in braces or not.
fn named_from_root(source: &str) -> BTreeSet<&str> {
    fn first(path: &str) -> &str {
        path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    }
    let paths = source.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(first).collect()
}

/// Each top-level module of a crate, with those that it uses, by name or through a re-export.
fn imports(name: &str) -> BTreeMap<String, BTreeSet<String>> {
    let src = folder(name).join("src");
    let mut modules: BTreeMap<_, _> =
        (fs::read_dir(&src).unwrap().map(|entry| entry.unwrap().path()))
            .map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), source(&path)))
            .collect();
    let root = modules.remove("lib").unwrap();
    let exporter = |item: &str| {
        let mut exports =
            root.split("pub use ").skip(1).map(|rest| rest.split(';').next().unwrap());
        let export = exports.find(|list| {
            list.split(|c: char| !c.is_alphanumeric() && c != '_').any(|name| name == item)
        });
        export.map(|list| list.trim_start_matches("self::").split(':').next().unwrap().to_owned())
    };
    let module = |item: &str| {
        if modules.contains_key(item) { Some(item.to_owned()) } else { exporter(item) }
    };
    let used = |source: &str| named_from_root(source).into_iter().filter_map(module).collect();
    modules.iter().map(|(name, source)| (name.clone(), used(source))).collect()
}

#[test]
fn a_crate_uses_only_those_below_it() {
    for (name, allowed) in LAYERS {
        let manifest: toml::Table =
            fs::read_to_string(folder(name).join("Cargo.toml")).unwrap().parse().unwrap();
        let ours = manifest["dependencies"]
            .as_table()
            .unwrap()
            .keys()
            .filter(|used| used.starts_with("decant"));
        for used in ours {
            assert!(allowed.contains(&used.trim_start_matches("decant-")), "{name} uses {used}");
        }
    }
}

#[test]
fn no_two_modules_of_a_crate_import_each_other() {
    assert!(
        imports("node")["session"].contains("node") && imports("store")["redis"].contains("log")
    );
    let mut pairs = Vec::new();
    for name in LAYERS.map(|(name, _)| name).into_iter().chain(["server", "term", "../clients/bot"])
    {
        let imports = imports(name);
        for (module, used) in &imports {
            let is_mutual = |other: &&String| {
                module < *other && imports.get(*other).is_some_and(|back| back.contains(module))
            };
            pairs.extend(
                used.iter().filter(is_mutual).map(|other| format!("{name}: {module} and {other}")),
            );
        }
    }
    assert_eq!(pairs, [""; 0]);
}
