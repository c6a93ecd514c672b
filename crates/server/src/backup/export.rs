//! The `export` command.

use std::io::{self, Cursor, Read, Write};
use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use decant_store::{OpenError, RedisStore, SqliteStore, Store};
use futures::stream::BoxStream;
use futures::{StreamExt, TryStreamExt};
use http_body_util::BodyExt;
use tokio::runtime::{Handle, Runtime};

use super::format::Contents;
use super::output::Output;
use super::reader::Reader;
use super::{progress, refuse_unfinished, scan};
use crate::admin::Client;
use crate::config::{Config, Flags};
use crate::data::Kind;
use crate::data::secret::Secret;
use crate::serve::signals;

/// Far longer than a server takes over one page, with every retry.
const SILENCE: Duration = Duration::from_secs(60);

type Pieces = BoxStream<'static, anyhow::Result<Vec<u8>>>;

/// The flags of `export`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The file to write, or - for standard output
    file: PathBuf,
    /// Ask the server at this address, with the token in admin.token
    #[arg(long)]
    url: Option<String>,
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
        let (pieces, store) = source(config, args.url.as_deref()).await?;
        let (piece, runtime) = (Cursor::default(), Handle::current());
        let tap = Tap { pieces, piece, sink, runtime, failure: None };
        let contents = tokio::task::spawn_blocking(|| tap.drain()).await?;
        if let Some(store) = store {
            store.close().await;
        }
        let contents = contents?;
        output.keep().with_context(|| format!("can't write to {:?}", args.file))?;
        progress::say(format_args!("Exported {contents}."));
        Ok(())
    };
    tokio::select! {
        done = work => done,
        () = stop => bail!("interrupted: no backup was made"),
    }
}

/// A backup's bytes, and the store if this process has opened it.
async fn source(
    config: &Config,
    url: Option<&str>,
) -> anyhow::Result<(Pieces, Option<Arc<dyn Store>>)> {
    let folder = &config.store.data_dir;
    let store: Arc<dyn Store> = match (url, &config.store.redis) {
        (Some(_), _) => return Ok((download(config, url).await?, None)),
        (None, Some(redis)) => Arc::new(RedisStore::connect(redis).await?),
        (None, None) => {
            let found =
                SqliteStore::is_in(folder).with_context(|| format!("can't read {folder:?}"));
            ensure!(
                found?,
                "there is no store in {folder:?}: name yours with --data-dir or --redis"
            );
            match SqliteStore::open(folder) {
                Err(OpenError::FolderInUse(_)) => return Ok((download(config, None).await?, None)),
                opened => Arc::new(opened?),
            }
        }
    };
    refuse_unfinished(&*store).await?;
    // An empty backup would replace a good one, and nobody would know until it was needed.
    ensure!(
        store.kinds().await?.iter().any(|kind| kind == Secret::KIND),
        "no server has used this store: check --data-dir, or the database and prefix in --redis"
    );
    Ok((scan::stream(store.clone(), jiff::Timestamp::now()).boxed(), Some(store)))
}

async fn download(config: &Config, url: Option<&str>) -> anyhow::Result<Pieces> {
    let response = Client::find(config, url).await?.get("/admin/v1/export").await?;
    let broken = |error| anyhow!("the server stopped sending the backup ({error}): see its log");
    Ok(response.into_body().into_data_stream().map_ok(Vec::from).map_err(broken).boxed())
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
