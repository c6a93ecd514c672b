//! The data folder: creating it, locking it, and opening its database only if that is ours.

use std::{
    fmt::Display,
    fs::{DirBuilder, File, TryLockError},
    io::{self, Read},
    path::Path,
};

use rusqlite::{Connection, OpenFlags, config::DbConfig};

use super::{
    database::{self, APPLICATION_ID, Clock, Database},
    logs::OpenLogs,
};
use crate::{Error, LAYOUT, OpenError};

pub(super) const DATABASE_FILE: &str = "decant.sqlite";
const LOCK_FILE: &str = "decant.lock";

/// With `NORMAL`, a commit is in the kernel's hands, so it survives the process; a power cut may
/// lose the last ones but corrupts nothing. The limit lets the WAL shrink again after a burst.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA journal_size_limit = 8388608;
    PRAGMA temp_store = MEMORY;";

/// The folder's database, and the file whose lock keeps other processes out.
pub(super) fn open(folder: &Path) -> Result<(Database, File), OpenError> {
    let lock = lock(folder)?;
    let file = folder.join(DATABASE_FILE);
    let place = format!("{file:?}");
    let explain = |error: Error| match error {
        Error::Damaged(cause) => OpenError::Damaged { place: place.clone(), cause },
        Error::Unavailable(cause) => not_writable(folder, cause),
        Error::Closed => not_writable(folder, error),
    };

    // Merely opening a database makes a file beside it, so look at its header first.
    Stamp::in_header(&file).map_err(|cause| not_writable(folder, cause))?.check(&place)?;
    // After a crash the latest stamp may be in the WAL, where only SQLite can read it.
    let (sql, stamp) = connect(&file).map_err(|error| explain(error.into()))?;
    stamp.check(&place)?;
    prepare(sql, stamp).map(|database| (database, lock)).map_err(explain)
}

pub(super) fn not_writable(folder: &Path, cause: impl Display) -> OpenError {
    OpenError::FolderNotWritable { folder: folder.to_owned(), cause: cause.to_string() }
}

fn lock(folder: &Path) -> Result<File, OpenError> {
    let mut builder = DirBuilder::new();
    // The store holds the installation's secret.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    let lock = builder
        .recursive(true)
        .create(folder)
        .and_then(|()| {
            File::options().create(true).append(true).read(true).open(folder.join(LOCK_FILE))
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

fn prepare(sql: Connection, stamp: Stamp) -> Result<Database, Error> {
    if sql.is_readonly(rusqlite::MAIN_DB)? {
        return Err(Error::Unavailable(format!("{DATABASE_FILE} is read-only")));
    }
    let new = stamp == Stamp::default();
    if new && sql.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? {
        return Err(Error::Damaged("it has another program's tables".to_owned()));
    }
    sql.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    sql.execute_batch(SETTINGS)?;
    if new {
        database::create_tables(&sql)?;
    }
    database::create_temporary_tables(&sql)?;
    let mut database = Database::new(sql, Clock::System);
    database.transact(|db| db.with_logs(|_, _| Ok(())))?;
    // On a full disk the logs can still be read, only more slowly.
    if let Err(error) = database.transact(|db| db.with_logs(OpenLogs::gather)) {
        tracing::warn!(%error, "could not gather the logs");
    }
    Ok(database)
}

/// Whose a database is, and its layout. Both are 0 in a new one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Stamp {
    application: u32,
    layout: u32,
}

impl Stamp {
    fn in_header(file: &Path) -> io::Result<Self> {
        use io::ErrorKind::{NotFound, UnexpectedEof};
        let mut header = [0; 72];
        match File::open(file).and_then(|mut file| file.read_exact(&mut header)) {
            Err(error) if matches!(error.kind(), NotFound | UnexpectedEof) => Ok(Self::default()),
            Err(error) => Err(error),
            Ok(()) => {
                // The offsets are those of SQLite's file format.
                let word = |at: usize| u32::from_be_bytes(std::array::from_fn(|i| header[at + i]));
                Ok(Self { application: word(68), layout: word(60) })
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
