//! The SQLite connection with what is kept in memory beside it, and the transactions that keep
//! the two in step.

use std::{collections::BTreeMap, time::Duration};

use rusqlite::{Connection, ErrorCode, config::DbConfig};

use super::{
    clock::{Clock, Now},
    files::Watch,
    indexes::OpenIndexes,
    logs::OpenLogs,
    records,
    scrub::Scrub,
};
use crate::{Error, LAYOUT, Result};

/// Marks the file as Decant's in SQLite's header.
pub(super) const APPLICATION_ID: u32 = u32::from_be_bytes(*b"DCNT");

/// How often to look for rubbish: soon enough that little gathers, and an idle server stays idle.
pub(super) const SWEEP_INTERVAL: Duration = Duration::from_secs(1);

/// How many rows of each table one sweep deletes, so that a call waits only milliseconds for it.
pub(super) const SWEEP_ROWS: usize = 256;

/// More than the number of distinct statements, so that none is ever parsed twice.
const CACHED_STATEMENTS: usize = 64;

pub(super) struct Database {
    pub(super) sql: Connection,
    pub(super) now: Now,
    pub(super) clock: Clock,
    pub(super) scrub: Scrub,
    /// `None` in memory.
    files: Option<Watch>,
    pub(super) indexes: OpenIndexes,
    /// When each node's lease ends, and its info.
    pub(super) leases: BTreeMap<String, (u64, Vec<u8>)>,
    /// `None` until read from the file.
    logs: Option<OpenLogs>,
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
    pub(super) fn new(sql: Connection, clock: Clock, files: Option<Watch>) -> Self {
        sql.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        // Or SQLite would plan a statement with a range afresh for each value. It can't fail.
        let _ = sql.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true);
        Self {
            sql,
            now: Now::default(),
            scrub: Scrub::default(),
            files,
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
        self.now = self.clock.now();
        let changes = self.sql.total_changes();
        let outcome = self.execute("BEGIN").and_then(|()| work(self)).and_then(|answer| {
            if self.sql.total_changes() == changes {
                self.execute("COMMIT")?;
            } else {
                self.clock.save_if_due(&self.sql)?;
                self.write_files("COMMIT")?;
            }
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

    /// Runs statements that write to the files, if those are still the ones that were opened.
    pub(super) fn write_files(&mut self, statements: &str) -> Result<()> {
        self.check_files()?;
        let written = self.sql.execute_batch(statements);
        self.files.iter_mut().for_each(Watch::note_writes);
        Ok(written?)
    }

    /// Finishes wiping deleted data, for as long as there is `time`, and closes the connection.
    pub(super) fn close(mut self, time: Duration) {
        let until = self.clock.running() + time.as_millis() as u64;
        // A scrub that is under way doesn't cover what was deleted after it began.
        for _ in 0..2 {
            while self.scrub(true) && self.clock.running() < until {}
        }
        if self.check_files().is_err() {
            // Or closing would write to whatever has taken the database's place.
            let _ = self.sql.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
        }
    }

    fn check_files(&self) -> Result<()> {
        self.files.as_ref().map_or(Ok(()), Watch::check).map_err(Error::Unavailable)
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
        self.check_files()?;
        if self.failing {
            self.sql.execute_batch(
                "INSERT INTO tape VALUES (0, zeroblob(65536)); DELETE FROM tape WHERE id = 0",
            )?;
        }
        Ok(())
    }

    /// Deletes a little of what has expired or been dropped. Returns whether more is waiting.
    pub(super) fn sweep_if_due(&mut self) -> bool {
        let now = self.clock.running();
        if self.swept.is_some_and(|swept| now - swept < SWEEP_INTERVAL.as_millis() as u64) {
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
