//! A fresh store of either kind, and what it costs in CPU, memory and time to start.

use std::{
    env, fs,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use decant_store::{Durability, RedisStore, SqliteStore, Store, testing::RedisServer};
use rustix::time::{ClockId, clock_gettime};
use tempfile::TempDir;

use crate::boards::{BOARD, LARGE};

/// The benchmark runs itself again, with a folder in this variable, to measure a clean start.
pub(crate) const RESTART: &str = "STORE_BENCH_RESTART";

#[derive(Clone, Copy, Debug)]
pub(crate) enum Backend {
    Sqlite,
    Redis,
}

pub(crate) struct Place {
    pub(crate) store: Box<dyn Store>,
    home: Home,
}

enum Home {
    Folder(TempDir),
    Server(RedisServer),
}

impl Place {
    pub(crate) async fn new(backend: Backend) -> Result<Self> {
        Ok(match backend {
            Backend::Sqlite => {
                let folder = TempDir::new()?;
                Self { store: Box::new(unsynced(&folder)?), home: Home::Folder(folder) }
            }
            Backend::Redis => {
                // A rewrite in the background would take a core from whatever is being timed.
                let config = "appendfsync everysec\nauto-aof-rewrite-percentage 0";
                let redis = RedisServer::start_with(config).await;
                let store = Box::new(RedisStore::connect(&redis.url()).await?);
                Self { store, home: Home::Server(redis) }
            }
        })
    }

    /// Closes the store and opens it again, as a restart of the server does.
    pub(crate) async fn reopen(&mut self) -> Result<()> {
        self.store.close().await;
        self.store = match &self.home {
            Home::Folder(folder) => Box::new(unsynced(folder)?),
            Home::Server(redis) => Box::new(RedisStore::connect(&redis.url()).await?),
        };
        Ok(())
    }

    /// The CPU seconds that this process has used so far, and those that Redis has.
    pub(crate) async fn cpu(&self) -> Result<[f64; 2]> {
        let own = Duration::try_from(clock_gettime(ClockId::ProcessCPUTime))?.as_secs_f64();
        let Home::Server(redis) = &self.home else { return Ok([own, 0.0]) };
        Ok([own, info(redis, "used_cpu_user").await? + info(redis, "used_cpu_sys").await?])
    }

    /// Prints the size of a store that holds the large board, and how long it takes to start.
    pub(crate) async fn report_size_and_start_up(self) -> Result<()> {
        self.store.close().await;
        match self.home {
            Home::Folder(folder) => {
                let bytes = fs::metadata(folder.path().join("decant.sqlite"))?.len();
                println!("  disk per entry: {:.0} bytes", bytes as f64 / LARGE as f64);
                let status = Command::new(env::current_exe()?).env(RESTART, folder.path()).status();
                ensure!(status?.success(), "the restart failed");
            }
            Home::Server(mut redis) => {
                let bytes = info(&redis, "used_memory").await?;
                println!("  memory per entry: {:.0} bytes, in Redis", bytes / LARGE as f64);
                redis.command::<()>(&["BGREWRITEAOF"]).await;
                while info(&redis, "aof_rewrite_in_progress").await? > 0.0 {
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
                redis.kill();
                let began = Instant::now();
                redis.restart().await;
                println!("  Redis's own restart at a million: {:.1?}", began.elapsed());
                let began = Instant::now();
                first_answer(&RedisStore::connect(&redis.url()).await?, began).await?;
            }
        }
        Ok(())
    }
}

/// A sync takes as long whatever the store holds, and would hide how the store's own work grows.
fn unsynced(folder: &TempDir) -> Result<SqliteStore> {
    Ok(SqliteStore::open_with(folder.path(), Durability::Unsynced)?)
}

pub(crate) async fn report_start_up(folder: &Path) -> Result<()> {
    let (before, began) = (private_memory(), Instant::now());
    let store = SqliteStore::open(folder)?;
    first_answer(&store, began).await?;
    match private_memory().zip(before) {
        Some((after, before)) => println!(
            "  memory per entry: {:.1} bytes, with SQLite's fixed cache",
            (after - before) / LARGE as f64
        ),
        None => println!("  memory per entry: measured only on Linux"),
    }
    Ok(())
}

async fn first_answer(store: &dyn Store, began: Instant) -> Result<()> {
    let top = store.index_range(BOARD, 0, 100).await?;
    ensure!(top.totals.len == LARGE as u64, "entries were lost");
    println!("  start-up at a million, to the first top 100: {:.1?}", began.elapsed());
    Ok(())
}

fn private_memory() -> Option<f64> {
    Some(1024.0 * field(&fs::read_to_string("/proc/self/status").ok()?, "RssAnon")?)
}

async fn info(redis: &RedisServer, name: &str) -> Result<f64> {
    field(&redis.command::<String>(&["INFO"]).await, name).with_context(|| format!("no {name}"))
}

/// The number on the line that starts with `name:`.
fn field(text: &str, name: &str) -> Option<f64> {
    let rest = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'))?;
    rest.split_whitespace().next()?.parse().ok()
}
