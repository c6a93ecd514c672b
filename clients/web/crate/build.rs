//! Builds the page with npm, inside `OUT_DIR`, and writes the table of files that `lib.rs` embeds.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

/// All that the Vite build reads of the page.
const SOURCES: &[&str] = &[
    "index.html",
    "package.json",
    "package-lock.json",
    "public",
    "src",
    "tsconfig.json",
    "vite.config.ts",
];
/// And of `decant-client`, on which the page is built.
const CLIENT_SOURCES: &[&str] = &["package.json", "src", "tsconfig.json"];

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    let table = if is_set("DECANT_SKIP_WEB") {
        String::new()
    } else if let Some(dist) = setting("DECANT_WEB_DIST") {
        println!("cargo::rerun-if-changed={dist}");
        table(Path::new(&dist)).unwrap_or_else(|cause| {
            println!("cargo::error=DECANT_WEB_DIST={dist} holds no built page: {cause}");
            String::new()
        })
    } else {
        build(&out.join("page")).and_then(|dist| table(&dist)).unwrap_or_else(|cause| {
            report(&cause);
            String::new()
        })
    };
    fs::write(out.join("assets.rs"), format!("&[{table}]"))
}

fn setting(name: &str) -> Option<String> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn is_set(name: &str) -> bool {
    setting(name).is_some_and(|value| value != "0" && value != "false")
}

fn report(cause: &io::Error) {
    // Installing Node often changes PATH, and is then reason enough to try again.
    println!("cargo::rerun-if-env-changed=PATH");
    let level = if is_set("DECANT_REQUIRE_WEB") || is_set("CI") { "error" } else { "warning" };
    let text = format!(
        "the browser client was not built: {cause}\n\
         It needs npm and Node.js 20.19 or later. To try again, run `cargo clean -p decant-web`."
    );
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        println!("cargo::{level}={line}");
    }
}

/// Builds a copy of the sources in `work`, and gives the folder that holds the result.
fn build(work: &Path) -> io::Result<PathBuf> {
    // `crate/js` holds links to the client's sources, which `cargo package` turns into copies. A
    // checkout without symbolic links, as on Windows, has only the originals.
    let client = if Path::new("crate/js/src").is_dir() { "crate/js" } else { "../js" };
    copy(Path::new(client), CLIENT_SOURCES, &work.join("js"))?;
    let work = &work.join("web");
    copy(Path::new(""), SOURCES, work)?;

    // Written last and kept among the packages, so that a broken install is never trusted.
    let installed = work.join("node_modules/.installed-lock.json");
    let lock = fs::read("package-lock.json")?;
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        npm(work, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    npm(work, &["run", "build"])?;
    Ok(work.join("dist"))
}

/// Copies files and folders from one folder to another, in place of any earlier copies.
fn copy(from: &Path, sources: &[&str], to: &Path) -> io::Result<()> {
    for source in sources {
        println!("cargo::rerun-if-changed={}", from.join(source).display());
        if to.join(source).is_dir() {
            fs::remove_dir_all(to.join(source))?;
        }
        for file in files(&from.join(source))? {
            let copy = to.join(file.strip_prefix(from).map_err(io::Error::other)?);
            fs::create_dir_all(copy.parent().unwrap_or(to))?;
            fs::write(copy, fs::read(file)?)?;
        }
    }
    Ok(())
}

fn npm(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    let output = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(arguments)
        .current_dir(folder)
        .env("NODE_ENV", "production")
        .env("NO_COLOR", "1")
        .stdin(Stdio::null())
        .output()
        .map_err(|cause| io::Error::other(format!("npm could not be run: {cause}")))?;
    if output.status.success() {
        return Ok(());
    }
    let (command, said) = (arguments.join(" "), String::from_utf8_lossy(&output.stderr));
    Err(io::Error::other(format!("`npm {command}` failed:\n{said}")))
}

/// The file at a path, or every file under it, in order.
fn files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut found = Vec::new();
    for entry in fs::read_dir(path)? {
        found.extend(files(&entry?.path())?);
    }
    found.sort();
    Ok(found)
}

/// A Rust expression for each file of a built page.
fn table(dist: &Path) -> io::Result<String> {
    let dist = std::path::absolute(dist)?;
    if !dist.join("index.html").is_file() {
        return Err(io::Error::other(format!("there is no index.html in {}", dist.display())));
    }
    let mut rows = String::new();
    for file in files(&dist)? {
        let extension = file.extension().and_then(|text| text.to_str()).unwrap_or_default();
        if matches!(extension, "gz" | "br") {
            continue;
        }
        let name = file.strip_prefix(&dist).map_err(io::Error::other)?;
        let name = name.to_string_lossy().replace('\\', "/");
        let compressed = |suffix: &str| match dist.join(format!("{name}.{suffix}")) {
            path if path.is_file() => format!("Some(include_bytes!({path:?}))"),
            _ => "None".to_owned(),
        };
        let mut hash = DefaultHasher::new();
        hash.write(&fs::read(&file)?);
        rows += &format!(
            "({name:?}, Asset {{ content_type: {:?}, bytes: include_bytes!({file:?}), \
             gzip: {}, brotli: {}, etag: {:?}, immutable: {} }}),\n",
            content_type(extension),
            compressed("gz"),
            compressed("br"),
            format!("W/\"{:016x}\"", hash.finish()),
            name.starts_with("assets/"),
        );
    }
    Ok(rows)
}

fn content_type(extension: &str) -> &'static str {
    match extension {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" | "ftl" => "text/plain; charset=utf-8",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        _ => "application/octet-stream",
    }
}
