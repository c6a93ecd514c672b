//! The `export` command.

use std::io::{self, Cursor, Read, Write};
use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use decant_config::{ArchiveUrl, Config, Flags};
use decant_node::storage;
use decant_progress::archive::identity;
use decant_progress::records::{Kind, Records};
use decant_progress::secret::Secret;
use decant_store::{Archive, OpenError, RedisStore, SqliteStore, Store};
use futures::stream::BoxStream;
use futures::{StreamExt, TryStreamExt};
use tempfile::TempDir;
use tokio::runtime::{Handle, Runtime};

use super::format::Contents;
use super::output::Output;
use super::reader::Reader;
use super::{ArchiveSource, progress, refuse_unfinished, scan};
use crate::remote::Client;
use crate::signals;

/// Far longer than a server takes over one page, with every retry.
const SILENCE: Duration = Duration::from_secs(60);

const ADVICE: &str = " On the embedded store, an export with the server stopped may save more.";

type Pieces = BoxStream<'static, anyhow::Result<Vec<u8>>>;

/// The flags of `export`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The file to write, or - for standard output
    file: PathBuf,
    /// Ask the server at this address, with the token in admin.token
    #[arg(long)]
    url: Option<String>,
    /// Replace the file even if it is a backup of another installation, or this one has no players
    #[arg(long)]
    overwrite: bool,
    /// Leave out the replays that are in the archive, which the backup then depends on
    #[arg(long)]
    without_archive: bool,
    #[command(flatten)]
    flags: Flags,
}

/// Writes a backup, and reads it back on the way.
pub fn run(args: Args) -> anyhow::Result<()> {
    let config = args.flags.load()?;
    // Never shut down: after Ctrl-C a thread may still be using it, or be stuck on a full pipe.
    let runtime = ManuallyDrop::new(Runtime::new()?);
    runtime.block_on(export(&args, &config))
}

async fn export(args: &Args, config: &Config) -> anyhow::Result<()> {
    // Opening a named pipe waits for its reader, so Ctrl-C keeps its usual effect until then.
    let (output, sink) = Output::open(&args.file)?;
    let stop = signals::stop().context("can't listen for signals")?;
    let work = async {
        let Source { pieces, store, _copy } = source(config, args).await?;
        let asked_a_server = store.is_none();
        let (piece, runtime) = (Cursor::default(), Handle::current());
        let tap = Tap { pieces, piece, sink, runtime, failure: None };
        let contents = tokio::task::spawn_blocking(|| tap.drain()).await?;
        if let Some(store) = store {
            store.close().await;
        }
        let contents = contents?;
        let file = output.keep(&contents, args.overwrite)?.unwrap_or_else(|| args.file.clone());
        if let Some(losses) = contents.losses() {
            let advice = if asked_a_server && contents.store_is_damaged { ADVICE } else { "" };
            let cause = if contents.store_is_damaged {
                "the store is damaged"
            } else {
                "the archive failed"
            };
            bail!(
                "{cause}, and {file:?} has the rest of it: {contents}. Missing: {losses}.{advice}"
            );
        }
        progress::say(format_args!("Exported {contents}."));
        Ok(())
    };
    tokio::select! {
        done = work => done,
        () = stop => bail!("interrupted: no backup was made"),
    }
}

/// Where a backup's bytes come from.
struct Source {
    pieces: Pieces,
    /// The store, if this process has opened it.
    store: Option<Arc<dyn Store>>,
    /// Holds what could be read of a damaged one.
    _copy: Option<TempDir>,
}

async fn source(config: &Config, args: &Args) -> anyhow::Result<Source> {
    if args.url.is_some() {
        return download(config, args).await;
    }
    progress::say(format_args!("Exporting from {}", config.store.place()));
    let (folder, mut lost, mut copy) = (&config.store.data_dir, None, None);
    let store: Arc<dyn Store> = if let Some(redis) = &config.store.redis {
        Arc::new(RedisStore::connect(redis).await?)
    } else {
        let found = SqliteStore::is_in(folder).with_context(|| format!("can't read {folder:?}"));
        ensure!(found?, "there is no store in {folder:?}: name yours with --data-dir or --redis");
        Arc::new(match SqliteStore::check(folder) {
            Ok(()) => SqliteStore::open(folder)?,
            Err(OpenError::FolderInUse(_)) => return download(config, args).await,
            Err(OpenError::Damaged { place, cause }) => {
                lost = Some(format!("whatever was in the damaged part of {place} ({cause})"));
                let into = copy.insert(TempDir::new().context("can't make a folder: set TMPDIR")?);
                SqliteStore::salvage(folder, into.path())?
            }
            Err(error) => return Err(error.into()),
        })
    };
    refuse_unfinished(&*store).await?;
    // An empty backup would replace a good one, and nobody would know until it was needed.
    ensure!(
        lost.is_some() || store.kinds().await?.iter().any(|kind| kind == Secret::KIND),
        "no server has used this store: check --data-dir, or the database and prefix in --redis"
    );
    let (records, now) = (config.records(store.clone()), jiff::Timestamp::now());
    let archive = if args.without_archive {
        None
    } else {
        Some(ArchiveSource { archive: archive(config, &records).await, records, now: now.into() })
    };
    let pieces = scan::stream_after_loss(store.clone(), archive, now, lost).boxed();
    Ok(Source { pieces, store: Some(store), _copy: copy })
}

/// The one in the settings, or else the folder that the store remembers. A bucket needs settings.
async fn archive(config: &Config, records: &Records) -> Option<Archive> {
    let mut settings = config.archive.clone();
    if settings.url.is_none() {
        let url = identity::in_use(records).await.ok()??.place.parse::<ArchiveUrl>().ok();
        settings.url = url.filter(|url| url.folder().is_some());
    }
    storage::archive(&settings)
}

async fn download(config: &Config, args: &Args) -> anyhow::Result<Source> {
    let url = args.url.as_deref();
    let client = Client::find(config, url).await?;
    if url.is_some() {
        progress::say(format_args!("Exporting from the store of {client}"));
    }
    let query = if args.without_archive { "?without_archive=true" } else { "" };
    let response = client.get(&format!("/admin/v1/export{query}")).await?;
    let broken = |error| anyhow!("the server stopped sending the backup ({error}): see its log");
    let pieces = response.bytes_stream().map_ok(Vec::from).map_err(broken).boxed();
    Ok(Source { pieces, store: None, _copy: None })
}

/// Writes each piece of a backup out as it is read.
struct Tap {
    pieces: Pieces,
    piece: Cursor<Vec<u8>>,
    sink: Box<dyn Write + Send>,
    runtime: Handle,
    /// Kept here, since the reader would take it for a fault of the backup.
    failure: Option<anyhow::Error>,
}

impl Tap {
    fn drain(mut self) -> anyhow::Result<Contents> {
        let checked = Reader::open(&mut self).and_then(|(header, reader)| {
            let bar = progress::bar("Exporting", header.about);
            reader.check(|items| bar.set_position(items))
        });
        match self.failure {
            Some(failure) => Err(failure),
            None => checked.map_err(|fault| anyhow!("what the server sent {fault}")),
        }
    }

    /// Gives whether there was another.
    fn next_piece(&mut self) -> anyhow::Result<bool> {
        let next = async { tokio::time::timeout(SILENCE, self.pieces.try_next()).await };
        let next = self.runtime.block_on(next).ok().context("nothing has come for a minute")?;
        let Some(piece) = next? else { return Ok(false) };
        let written = self.sink.write_all(&piece).and_then(|()| self.sink.flush());
        self.piece = Cursor::new(piece);
        written.map(|()| true).context("can't write the backup")
    }
}

impl Read for Tap {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.piece.position() == self.piece.get_ref().len() as u64 {
            match self.next_piece() {
                Ok(true) => {}
                Ok(false) => break,
                Err(failure) => {
                    self.failure = Some(failure);
                    return Err(io::ErrorKind::Other.into());
                }
            }
        }
        self.piece.read(buffer)
    }
}
