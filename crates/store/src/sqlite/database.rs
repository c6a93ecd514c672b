//! The SQLite connection with what is kept in memory beside it, and the transactions that keep
//! the two in step.

use std::{
    collections::BTreeMap,
    time::{Duration, SystemTime},
};

use rusqlite::{Connection, ErrorCode};

use super::{indexes::OpenIndexes, logs::OpenLogs, records};
use crate::{Error, LAYOUT, Result};

/// Marks the file as Decant's in SQLite's header.
pub(super) const APPLICATION_ID: u32 = u32::from_be_bytes(*b"DCNT");

/// How often to look for rubbish: soon enough that little gathers, and an idle server stays idle.
pub(super) const SWEEP_INTERVAL: Duration = Duration::from_secs(1);

/// How many rows of each table one sweep deletes, so that a call waits only milliseconds for it.
pub(super) const SWEEP_ROWS: usize = 256;

/// More than the number of distinct statements, so that none is ever parsed twice.
const CACHED_STATEMENTS: usize = 64;

pub(super) enum Clock {
    System,
    /// Counts from this instant on tokio's clock, which a test may have paused.
    Tokio(tokio::time::Instant),
}

impl Clock {
    fn millis(&self) -> u64 {
        let elapsed = match self {
            Self::System => SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(),
            Self::Tokio(start) => start.elapsed(),
        };
        elapsed.as_millis() as u64
    }
}

pub(super) struct Database {
    pub(super) sql: Connection,
    /// When the present transaction began, in milliseconds.
    pub(super) now: u64,
    pub(super) indexes: OpenIndexes,
    /// When each node's lease ends, and its info.
    pub(super) leases: BTreeMap<String, (u64, Vec<u8>)>,
    /// `None` until read from the file.
    logs: Option<OpenLogs>,
    clock: Clock,
    /// When a sweep last left nothing to do.
    swept: Option<u64>,
    /// Whether a transaction has failed since the last one that wrote anything.
    failing: bool,
}

pub(super) fn create_tables(sql: &Connection) -> rusqlite::Result<()> {
    let schema = include_str!("schema.sql");
    sql.execute_batch(&format!(
        "BEGIN; {schema}
         PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {LAYOUT}; COMMIT"
    ))
}

/// Who took which record is kept in memory, since a retry comes from the same process.
pub(super) fn create_temporary_tables(sql: &Connection) -> rusqlite::Result<()> {
    sql.execute_batch(
        "CREATE TEMP TABLE takers (
             version INTEGER NOT NULL, taker INTEGER NOT NULL, expires INTEGER NOT NULL,
             PRIMARY KEY (version, taker)
         ) STRICT;
         CREATE INDEX takers_by_expiry ON takers (expires)",
    )
}

impl Database {
    pub(super) fn new(sql: Connection, clock: Clock) -> Self {
        sql.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        Self {
            sql,
            now: 0,
            indexes: OpenIndexes::default(),
            leases: BTreeMap::new(),
            logs: None,
            clock,
            swept: None,
            failing: false,
        }
    }

    /// Commits all that `work` does, or none of it.
    pub(super) fn transact<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.now = self.clock.millis();
        let changes = self.sql.total_changes();
        let outcome = self.execute("BEGIN").and_then(|()| work(self)).and_then(|answer| {
            self.execute("COMMIT")?;
            Ok(answer)
        });
        if outcome.is_err() {
            // SQLite has often rolled back already, and then this fails harmlessly.
            let _ = self.execute("ROLLBACK");
            // Memory may now be ahead of the file.
            self.indexes = OpenIndexes::default();
            self.logs = None;
            self.failing = true;
        } else if self.sql.total_changes() != changes {
            self.failing = false;
        }
        outcome
    }

    pub(super) fn with_logs<T>(
        &mut self,
        work: impl FnOnce(&mut OpenLogs, &Connection) -> Result<T>,
    ) -> Result<T> {
        let logs = match &mut self.logs {
            Some(logs) => logs,
            unread => unread.insert(OpenLogs::load(&self.sql)?),
        };
        work(logs, &self.sql)
    }

    /// 0 until they have been read from the file.
    pub(super) fn open_logs(&self) -> usize {
        self.logs.as_ref().map_or(0, OpenLogs::count)
    }

    /// A full disk still answers reads, so after a failure this writes something harmless.
    pub(super) fn check_writable(&mut self) -> Result<()> {
        if self.failing {
            self.sql.execute_batch(
                "INSERT INTO tape VALUES (0, zeroblob(65536)); DELETE FROM tape WHERE id = 0",
            )?;
        }
        Ok(())
    }

    /// Deletes a little of what has expired or been dropped. Returns whether more is waiting.
    pub(super) fn sweep_if_due(&mut self) -> bool {
        let now = self.clock.millis();
        // The distance either way, because the system clock can be set back.
        if self.swept.is_some_and(|swept| now.abs_diff(swept) < SWEEP_INTERVAL.as_millis() as u64) {
            return false;
        }
        let outcome = self.transact(|db| {
            db.leases.retain(|_, (ends, _)| *ends > now);
            Ok(records::sweep(db)?
                | super::indexes::sweep(&db.sql)?
                | db.with_logs(OpenLogs::sweep)?)
        });
        let more = outcome.unwrap_or_else(|error| {
            tracing::warn!(%error, "could not delete expired data");
            false
        });
        self.swept = (!more).then_some(now);
        more
    }

    fn execute(&self, statement: &str) -> Result<()> {
        self.sql.prepare_cached(statement)?.execute([])?;
        Ok(())
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::{ConstraintViolation, DatabaseCorrupt, NotADatabase, TooBig, Unknown};
        match error.sqlite_error_code() {
            // Without a code, a column didn't hold what it should.
            None
            | Some(ConstraintViolation | DatabaseCorrupt | NotADatabase | TooBig | Unknown) => {
                Self::Damaged(format!("SQLite: {error}"))
            }
            Some(_) => Self::Unavailable(format!("SQLite: {error}")),
        }
    }
}
