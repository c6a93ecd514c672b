//! The embedded back end: one SQLite file, used by one process.

mod calls;
mod clock;
mod database;
mod files;
mod folder;
mod indexes;
mod logs;
mod marks;
mod records;
mod salvage;
mod scrub;
mod tape;
#[cfg(test)]
mod tests;
mod worker;

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use async_trait::async_trait;

use self::{clock::Clock, database::Database, worker::Worker};
use crate::{Clocks, Durability, Error, OpenError, Result, Store, notice::Hub};

/// A [`Store`] on SQLite.
pub struct SqliteStore {
    runner: Runner,
    hub: Arc<Hub>,
}

/// Where calls run.
enum Runner {
    Thread(Worker),
    /// On the caller's task. `None` once closed.
    Inline(Box<Mutex<Option<Database>>>),
}

impl SqliteStore {
    /// Opens the store in a folder, creating both if need be, and locks it against other
    /// processes. This blocks while it reads the logs; later disk work has its own thread.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, OpenError> {
        Self::open_with(folder.as_ref(), Durability::Synced)
    }

    /// The same, with a choice of what a write waits for.
    pub fn open_with(folder: &Path, durability: Durability) -> Result<Self, OpenError> {
        let (database, lock) = folder::open(folder, durability)?;
        let worker =
            Worker::spawn(database, lock).map_err(|cause| folder::not_writable(folder, cause))?;
        Ok(Self { runner: Runner::Thread(worker), hub: Arc::default() })
    }

    /// Whether a folder holds a store, for a caller that mustn't create one.
    pub fn is_in(folder: &Path) -> std::io::Result<bool> {
        folder::holds_a_store(folder)
    }

    /// Reads the whole of an existing store, changing nothing, and fails if any of it is damaged.
    pub fn check(folder: &Path) -> Result<(), OpenError> {
        let _lock = folder::lock(folder)?;
        salvage::check(folder)
    }

    /// A new store in the empty folder `into`, with all that can be read of a damaged one.
    pub fn salvage(folder: &Path, into: &Path) -> Result<Self, OpenError> {
        let _lock = folder::lock(folder)?;
        salvage::copy(folder, into)?;
        Self::open_with(into, Durability::Unsynced)
    }

    /// Renames a damaged store's files, so that a new one can be made. Gives where they went.
    pub fn set_aside(folder: &Path) -> Result<PathBuf, OpenError> {
        let _lock = folder::lock(folder)?;
        salvage::set_aside(folder).map_err(|cause| folder::not_writable(folder, cause))
    }

    /// A store in memory, for tests on tokio's paused clock: each call runs at once on the
    /// caller's task, and expiry follows [`tokio::time`].
    pub fn in_memory() -> Self {
        let database = rusqlite::Connection::open_in_memory()
            .and_then(|sql| database::create_tables(&sql).map(|()| sql))
            .and_then(|sql| database::create_temporary_tables(&sql).map(|()| sql))
            .map(|sql| Database::new(sql, Clock::of_tokio(), None))
            .expect("SQLite can create empty tables in memory");
        Self { runner: Runner::Inline(Box::new(Mutex::new(Some(database)))), hub: Arc::default() }
    }

    /// Runs `call` in a transaction, and answers once that has been committed.
    async fn run<T: Send + 'static>(
        &self,
        call: impl FnOnce(&mut Database) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        match &self.runner {
            Runner::Thread(worker) => worker.run(call).await,
            Runner::Inline(database) => {
                let mut database = database.lock().unwrap_or_else(PoisonError::into_inner);
                let database = database.as_mut().ok_or(Error::Closed)?;
                database.sweep_if_due();
                database.transact(call)
            }
        }
    }
}

#[async_trait]
impl Store for SqliteStore {
    async fn ping(&self) -> Result<()> {
        self.run(Database::check_writable).await
    }

    async fn warnings(&self) -> Result<Vec<String>> {
        self.run(|_| Ok(Vec::new())).await
    }

    async fn clocks(&self) -> Result<Clocks> {
        let now = self.run(|db| Ok(db.now)).await?;
        let unconfirmed = Duration::from_millis(now.system.saturating_sub(now.confirmed));
        Ok(Clocks { ahead_millis: 0, unconfirmed })
    }

    async fn close(&self) {
        self.hub.close();
        match &self.runner {
            Runner::Thread(worker) => worker.close().await,
            Runner::Inline(database) => {
                *database.lock().unwrap_or_else(PoisonError::into_inner) = None;
            }
        }
    }
}

impl fmt::Debug for SqliteStore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SqliteStore").finish_non_exhaustive()
    }
}
