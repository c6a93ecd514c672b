//! Wiping what has been deleted from the files, so that a deleted player's name can't be read there.
//!
//! SQLite zeroes what it frees. That leaves removed logs on the tape, earlier copies of pages in the
//! WAL, and now and then a row's copy in the unused part of a page that it was moved from.

use super::database::Database;
use crate::Result;

/// The pause between scrubs, which grows with the open logs because each scrub copies them all.
const PAUSE_MILLIS: u64 = 1_000;
const PAUSE_FOR_EACH_LOG: u64 = 500;
const LONGEST_PAUSE: u64 = 5 * 60 * 1000;

/// The largest file that is rebuilt after a record is deleted. Calls wait meanwhile.
const LARGEST_REBUILT: u64 = 32 << 20;
/// The pause after a rebuild, as a multiple of the time that it took.
const REST: u64 = 100;

#[derive(Default)]
pub(super) struct Scrub {
    /// Whether a log's entries or a record have been deleted since the last scrub began.
    wanted: bool,
    rebuild: bool,
    under_way: bool,
    /// When the last one ended.
    ended: u64,
    may_rebuild_at: u64,
}

impl Scrub {
    pub(super) fn want(&mut self) {
        self.wanted = true;
    }

    pub(super) fn want_rebuild(&mut self) {
        self.rebuild = true;
    }
}

impl Database {
    /// Does a little of a scrub, if one is due or the store is `closing`. Returns whether more is
    /// waiting.
    pub(super) fn scrub(&mut self, closing: bool) -> bool {
        let now = self.clock.running();
        let pause = PAUSE_MILLIS + PAUSE_FOR_EACH_LOG * self.open_logs() as u64;
        let rebuild = self.scrub.rebuild && (closing || now >= self.scrub.may_rebuild_at);
        let due = closing || now >= self.scrub.ended + pause.min(LONGEST_PAUSE);
        if !(self.scrub.under_way || due && (self.scrub.wanted || rebuild)) {
            return false;
        }
        let beginning = !std::mem::replace(&mut self.scrub.under_way, true);
        self.scrub.wanted &= !beginning;
        let renewed = self.transact(|db| {
            db.with_logs(|logs, sql| {
                if beginning {
                    logs.retire_tape();
                }
                logs.sweep(sql)
            })
        });
        if renewed == Ok(true) {
            return true;
        }
        if let Err(error) = self.wipe_files(rebuild).and(renewed) {
            tracing::debug!(%error, "could not wipe deleted data");
            self.scrub.wanted = true;
        }
        (self.scrub.under_way, self.scrub.ended) = (false, self.clock.running());
        false
    }

    fn wipe_files(&mut self, rebuild: bool) -> Result<()> {
        let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        if rebuild && self.sql.query_row(size, [], |row| row.get::<_, u64>(0))? <= LARGEST_REBUILT {
            let began = self.clock.running();
            let rebuilt = self.write_files("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
            self.scrub.may_rebuild_at = began + REST * (self.clock.running() - began);
            rebuilt?;
        } else {
            self.write_files("PRAGMA wal_checkpoint(TRUNCATE)")?;
        }
        self.scrub.rebuild &= !rebuild;
        Ok(())
    }
}
