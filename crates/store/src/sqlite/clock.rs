//! The database's clocks, and the row that keeps its expiry clock between runs.

use rusqlite::{Connection, OptionalExtension};
use tokio::time::Instant;

use crate::clock::{ExpiryClock, Reading, SHORT_LIFE_MILLIS, system_millis};

/// How often a commit carries the clock along. A crash sets it back by what came after.
const SAVE_MILLIS: u64 = 10_000;

/// When a transaction began, in milliseconds.
#[derive(Clone, Copy, Default)]
pub(super) struct Now {
    /// Since the store was opened.
    pub(super) running: u64,
    /// By the expiry clock.
    pub(super) confirmed: u64,
    pub(super) system: u64,
}

impl Now {
    /// A long life counts from the later clock, or downtime before it would be taken out of it.
    pub(super) fn expiry(self, ttl: u64) -> u64 {
        ttl + if ttl < SHORT_LIFE_MILLIS { self.confirmed } else { self.confirmed.max(self.system) }
    }
}

pub(super) struct Clock {
    opened: Instant,
    /// `None` in memory, where everything follows tokio's clock, which a test may have paused.
    expiry: Option<ExpiryClock>,
    saved: Option<u64>,
}

impl Clock {
    pub(super) fn of_tokio() -> Self {
        Self { opened: Instant::now(), expiry: None, saved: None }
    }

    pub(super) fn is_stored(sql: &Connection) -> rusqlite::Result<bool> {
        sql.table_exists(None, "clock")
    }

    pub(super) fn load(sql: &Connection) -> rusqlite::Result<Self> {
        let stored = Self::is_stored(sql)?.then(|| {
            let select = "SELECT now, lead, watched FROM clock";
            sql.query_row(select, [], |row| {
                Ok(Reading { now: row.get(0)?, lead: row.get(1)?, watched: row.get(2)? })
            })
        });
        let reading = match stored.transpose().optional()?.flatten() {
            Some(reading) => reading,
            None => Reading::at(last_run(sql)?),
        };
        Ok(Self { expiry: Some(ExpiryClock::resume(reading)), ..Self::of_tokio() })
    }

    pub(super) fn running(&self) -> u64 {
        self.opened.elapsed().as_millis() as u64
    }

    pub(super) fn now(&mut self) -> Now {
        let (running, system) = (self.running(), system_millis());
        match &mut self.expiry {
            Some(clock) => Now { running, confirmed: clock.observe(system).now, system },
            None => Now { running, confirmed: running, system: running },
        }
    }

    pub(super) fn save_if_due(&mut self, sql: &Connection) -> rusqlite::Result<()> {
        let running = self.running();
        let due = self.saved.is_none_or(|saved| running >= saved + SAVE_MILLIS);
        let Some(clock) = self.expiry.as_mut().filter(|_| due) else { return Ok(()) };
        let Reading { now, lead, watched } = clock.observe(system_millis());
        sql.execute_batch(&format!(
            "CREATE TABLE IF NOT EXISTS clock (now INTEGER, lead INTEGER, watched INTEGER) STRICT;
             DELETE FROM clock; INSERT INTO clock VALUES ({now}, {lead}, {watched})"
        ))?;
        self.saved = Some(running);
        Ok(())
    }
}

/// For a file with no clock. Nothing in it had expired when it was last used, and a server always
/// leaves a record with a minute to live.
fn last_run(sql: &Connection) -> rusqlite::Result<u64> {
    let select = "SELECT min(expires) FROM records WHERE expires IS NOT NULL";
    let first: Option<u64> = sql.query_row(select, [], |row| row.get(0))?;
    Ok(first.map_or(u64::MAX, |first| first.saturating_sub(60_000)).min(system_millis()))
}
