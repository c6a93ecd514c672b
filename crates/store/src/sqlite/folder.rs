//! The data folder: creating it, locking it, and opening its database only if that is ours.

use std::{
    fmt::Display,
    fs::{self, DirBuilder, File, TryLockError},
    io::{self, Read},
    path::Path,
};

use rusqlite::{Connection, OpenFlags, config::DbConfig};

use super::{
    clock::Clock,
    database::{self, APPLICATION_ID, Database},
    files::{self, DATABASE_FILE, WAL_FILE, Watch},
    logs::OpenLogs,
};
use crate::{Durability, Error, LAYOUT, OpenError};

const LOCK_FILE: &str = "decant.lock";
const DRAFT_FILE: &str = "decant.sqlite.new";

/// On macOS only `fullfsync` empties the drive's own cache. The limit lets the WAL shrink again
/// after a burst.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 8388608;";

/// The folder's database, and the file whose lock keeps other processes out.
pub(super) fn open(folder: &Path, durability: Durability) -> Result<(Database, File), OpenError> {
    let lock = lock(folder)?;
    if !holds_a_store(folder).map_err(|cause| not_writable(folder, cause))? {
        create(folder).map_err(|cause| not_writable(folder, cause))?;
    }
    let (sql, stamp) = connect_if_ours(folder)?;
    let database = prepare(folder, sql, stamp, durability);
    database.map(|database| (database, lock)).map_err(|error| explain(folder, error))
}

pub(super) fn holds_a_store(folder: &Path) -> io::Result<bool> {
    Ok(has_commits_in_wal(folder) || folder.join(DATABASE_FILE).try_exists()?)
}

/// A store that was closed leaves none.
fn has_commits_in_wal(folder: &Path) -> bool {
    fs::metadata(folder.join(WAL_FILE)).is_ok_and(|wal| wal.len() > 0)
}

/// A connection that has changed nothing.
pub(super) fn connect_if_ours(folder: &Path) -> Result<(Connection, Stamp), OpenError> {
    let file = folder.join(DATABASE_FILE);
    let place = format!("{file:?}");
    // Merely opening a database makes a file beside it, so look at its header first.
    let header = Stamp::in_header(&file).map_err(|cause| not_writable(folder, cause))?;
    // SQLite would take it for a new database, and delete its WAL.
    let emptied =
        || explain(folder, Error::Damaged("it is empty, cut short or missing".to_owned()));
    header.ok_or_else(emptied)?.check(&place)?;
    // After a crash the latest stamp may be in the WAL, where only SQLite can read it.
    let (sql, stamp) = connect(&file).map_err(|error| explain(folder, error.into()))?;
    stamp.check(&place)?;
    Ok((sql, stamp))
}

pub(super) fn explain(folder: &Path, error: Error) -> OpenError {
    match error {
        Error::Damaged(cause) => {
            OpenError::Damaged { place: format!("{:?}", folder.join(DATABASE_FILE)), cause }
        }
        Error::Unavailable(cause) => not_writable(folder, cause),
        Error::Closed => not_writable(folder, error),
    }
}

/// It gets its name only once it is whole, so an empty database is always a damaged one.
pub(super) fn create(folder: &Path) -> io::Result<()> {
    let draft = Path::new(".").join(folder).join(DRAFT_FILE);
    let file = files::private().write(true).create(true).truncate(true).open(&draft)?;
    let fill = |sql: Connection| {
        sql.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
        database::create_tables(&sql)
    };
    Connection::open(&draft).and_then(fill).map_err(io::Error::other)?;
    file.sync_all()?;
    drop(file);
    fs::rename(draft, folder.join(DATABASE_FILE))?;
    files::sync_names(folder);
    Ok(())
}

pub(super) fn not_writable(folder: &Path, cause: impl Display) -> OpenError {
    OpenError::FolderNotWritable { folder: folder.to_owned(), cause: cause.to_string() }
}

pub(super) fn lock(folder: &Path) -> Result<File, OpenError> {
    let mut builder = DirBuilder::new();
    // The store holds the installation's secret.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    let lock = builder
        .recursive(true)
        .create(folder)
        .and_then(|()| {
            files::private().create(true).append(true).read(true).open(folder.join(LOCK_FILE))
        })
        .map_err(|cause| not_writable(folder, cause))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(OpenError::FolderInUse(folder.to_owned())),
        Err(TryLockError::Error(cause)) => Err(not_writable(folder, cause)),
    }
}

/// Opens the database in a way that leaves it as it was if the connection is dropped.
fn connect(file: &Path) -> rusqlite::Result<(Connection, Stamp)> {
    // The bundled SQLite would read a relative path that starts with "file:" as a URI.
    let file = Path::new(".").join(file);
    let sql = Connection::open_with_flags(file, OpenFlags::default())?;
    sql.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // No shared-memory file, and no locking calls in each transaction.
    sql.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    let read =
        |pragma| sql.pragma_query_value(None, pragma, |row| row.get(0).map(i32::cast_unsigned));
    let stamp = Stamp { application: read("application_id")?, layout: read("user_version")? };
    Ok((sql, stamp))
}

fn prepare(
    folder: &Path,
    sql: Connection,
    stamp: Stamp,
    durability: Durability,
) -> Result<Database, Error> {
    if sql.is_readonly(rusqlite::MAIN_DB)? {
        return Err(Error::Unavailable(format!("{DATABASE_FILE} is read-only")));
    }
    let new = stamp == Stamp::default();
    if new && sql.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? {
        return Err(Error::Damaged("it has another program's tables".to_owned()));
    }
    sql.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    let crashed = has_commits_in_wal(folder);
    files::make_private(folder);
    sql.execute_batch(SETTINGS)?;
    // With `NORMAL`, a power cut may lose the last commits but corrupts nothing.
    let synchronous = if durability == Durability::Synced { "FULL" } else { "NORMAL" };
    sql.pragma_update(None, "synchronous", synchronous)?;
    if new {
        database::create_tables(&sql)?;
    }
    // The versions that kept no clock left deleted data in the file.
    if !Clock::is_stored(&sql)?
        && sql.prepare("SELECT 1 FROM records")?.exists([])?
        && let Err(error) = sql.execute_batch("VACUUM")
    {
        tracing::warn!(%error, "could not wipe deleted data");
    }
    sql.pragma_update(None, "temp_store", "MEMORY")?;
    database::create_temporary_tables(&sql)?;
    let clock = Clock::load(&sql)?;
    let files = Watch::new(folder).map_err(|cause| Error::Unavailable(cause.to_string()))?;
    let mut database = Database::new(sql, clock, Some(files));
    // A crash may have come between a deletion and its scrub.
    if crashed {
        database.scrub.want();
        database.scrub.want_rebuild();
    }
    database.transact(|db| db.with_logs(|_, _| Ok(())))?;
    // On a full disk the logs can still be read, only more slowly.
    if let Err(error) = database.transact(|db| db.with_logs(OpenLogs::gather)) {
        tracing::warn!(%error, "could not gather the logs");
    }
    Ok(database)
}

/// Whose a database is, and its layout. Both are 0 in a new one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Stamp {
    application: u32,
    layout: u32,
}

impl Stamp {
    /// `None` if it has no header.
    fn in_header(file: &Path) -> io::Result<Option<Self>> {
        use io::ErrorKind::{NotFound, UnexpectedEof};
        let mut header = [0; 72];
        match File::open(file).and_then(|mut file| file.read_exact(&mut header)) {
            Err(error) if matches!(error.kind(), NotFound | UnexpectedEof) => Ok(None),
            Err(error) => Err(error),
            Ok(()) => {
                // The offsets are those of SQLite's file format.
                let word = |at: usize| u32::from_be_bytes(std::array::from_fn(|i| header[at + i]));
                Ok(Some(Self { application: word(68), layout: word(60) }))
            }
        }
    }

    fn check(self, place: &str) -> Result<(), OpenError> {
        let place = place.to_owned();
        if self != Self::default() && self.application != APPLICATION_ID {
            Err(OpenError::Damaged { place, cause: "its header is not one of ours".to_owned() })
        } else if self.layout > LAYOUT {
            Err(OpenError::NewerLayout { place, found: self.layout })
        } else {
            Ok(())
        }
    }
}
