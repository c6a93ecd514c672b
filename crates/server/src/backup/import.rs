//! The `import` command.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use decant_config::{Config, Flags, Loaded};
use decant_node::storage;
use decant_progress::records::NEWEST_VERSION;
use decant_store::{OpenError, SqliteStore, Store};

use super::archived::Destination;
use super::format::{Contents, Header};
use super::reader::{Fault, Reader};
use super::{lock, progress, restore};

/// The flags of `import`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The backup to read, or - for standard input
    file: PathBuf,
    /// Erase whatever the store holds first
    #[arg(long)]
    overwrite: bool,
    /// Only check that the backup is whole, and say what it holds
    #[arg(long, conflicts_with = "overwrite")]
    check: bool,
    #[command(flatten)]
    flags: Flags,
}

/// Reads the whole backup once to check it, and only then opens the store.
pub fn run(args: Args) -> anyhow::Result<()> {
    let loaded = (!args.check).then(|| args.flags.examine()).transpose()?;
    if let Some(Loaded { config, names_two_stores, .. }) = &loaded {
        let (place, folder) = (config.store.place(), &config.store.data_dir);
        ensure!(
            !(args.overwrite && *names_two_stores),
            "the settings name both {place} and the folder {folder:?}: say which to erase with \
             one of --redis and --data-dir; nothing was changed"
        );
        progress::say(format_args!("Importing into {place}"));
    }
    let name = match args.file.to_str() {
        Some("-") => "standard input".into(),
        _ => format!("{:?}", args.file),
    };
    let mut file = rewindable(&args.file).with_context(|| format!("can't read {name}"))?;
    let refused = |fault| anyhow!("{name} {fault}; nothing was changed");
    let (header, contents) = check(&file).map_err(refused)?;
    let (version, taken) = (header.version.escape_debug(), header.taken.strftime("%F %R UTC"));
    ensure!(
        contents.value_format <= NEWEST_VERSION,
        "{name} is from Decant {version}, which stores things differently: upgrade Decant; \
         nothing was changed"
    );
    if let Some(losses) = contents.losses() {
        let source = if contents.store_is_damaged { "store" } else { "archive" };
        progress::say(format_args!(
            "warning: it was saved from a damaged {source}. Missing: {losses}."
        ));
    }
    let Some(Loaded { config, .. }) = loaded else {
        progress::say(format_args!(
            "It is whole. Decant {version} took it at {taken}: {contents}."
        ));
        return Ok(());
    };

    if args.overwrite && config.store.redis.is_none() {
        set_aside_if_damaged(&config.store.data_dir)?;
    }
    file.rewind()?;
    let (_, reader) = Reader::open(file).map_err(refused)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let store = storage::open(&config.store).await?;
        let imported = import(&config, store.clone(), reader, &contents, args.overwrite).await;
        for warning in store.warnings().await.unwrap_or_default() {
            progress::say(format_args!("warning: {warning}"));
        }
        store.close().await;
        imported
    })?;
    progress::say(format_args!("Imported {contents}, as of {taken}."));
    Ok(())
}

/// A damaged database can't be emptied, and may yet be wanted.
fn set_aside_if_damaged(folder: &Path) -> anyhow::Result<()> {
    if SqliteStore::is_in(folder).unwrap_or(false)
        && let Err(OpenError::Damaged { place, cause }) = SqliteStore::check(folder)
    {
        let aside = SqliteStore::set_aside(folder)?;
        progress::say(format_args!("{place} is damaged ({cause}), and is kept as {aside:?}."));
    }
    Ok(())
}

/// Reads a backup to its end.
pub fn check(backup: impl Read) -> Result<(Header, Contents), Fault> {
    let (header, reader) = Reader::open(backup)?;
    let bar = progress::bar("Checking", header.about);
    Ok((header, reader.check(|items| bar.set_position(items))?))
}

async fn import(
    config: &Config,
    store: Arc<dyn Store>,
    reader: Reader<File>,
    contents: &Contents,
    overwrite: bool,
) -> anyhow::Result<()> {
    let (records, store) = (config.records(store.clone()), &*store);
    lock::refuse_in_use(store).await?;
    // What an interrupted import has left is of no use to anyone.
    ensure!(
        overwrite || lock::is_unfinished(store).await? || restore::is_empty(store).await?,
        "the store isn't empty: choose another, or add --overwrite to erase all that it holds; \
         nothing was changed"
    );
    let archived =
        Destination::prepare(records, storage::archive(&config.archive), contents).await?;
    let work = async {
        let erasing = progress::bar("Erasing", store.count().await.unwrap_or_default());
        restore::clear(store, &erasing).await?;
        drop(erasing);
        restore::fill(store, &archived, reader, &progress::bar("Importing", contents.items)).await
    };
    let unfinished = "the import failed, and no server will start on this store until one succeeds";
    lock::hold(store, async { work.await.context(unfinished) }).await
}

/// A pipe can be read only once, so it is copied to a file that has no name.
fn rewindable(path: &Path) -> anyhow::Result<File> {
    let mut pipe: Box<dyn Read> = if path == Path::new("-") {
        ensure!(!io::stdin().is_terminal(), "it is a terminal: name a file, or use a pipe");
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        let found = file.metadata()?;
        ensure!(!found.is_dir(), "it is a folder: name a file that `decant export` wrote");
        if found.is_file() {
            return Ok(file);
        }
        Box::new(file)
    };
    let spool = tempfile::tempfile().and_then(|mut spool| {
        io::copy(&mut pipe, &mut spool)?;
        spool.rewind().map(|()| spool)
    });
    spool.with_context(|| format!("can't keep a copy in {:?}: set TMPDIR", std::env::temp_dir()))
}
