//! The store's files on disk: keeping them private, and noticing when they are no longer ours.
//!
//! An open file outlives its name, so SQLite goes on committing to a database that has been
//! deleted or replaced, and all of that is gone at the next start.

use std::{
    fs::{self, File, OpenOptions},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

pub(super) const DATABASE_FILE: &str = "decant.sqlite";
pub(super) const WAL_FILE: &str = "decant.sqlite-wal";

/// Options that create a file for its owner alone, since the store holds the installation's secret.
pub(super) fn private() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Takes away others' rights to files that were copied in, or that an earlier version made.
pub(super) fn make_private(folder: &Path) {
    #[cfg(unix)]
    for file in [DATABASE_FILE, WAL_FILE].map(|name| folder.join(name)) {
        let private = std::os::unix::fs::PermissionsExt::from_mode(0o600);
        if let Err(error) = fs::set_permissions(&file, private)
            && error.kind() != io::ErrorKind::NotFound
        {
            tracing::warn!(?file, %error, "can't keep other users from reading it");
        }
    }
}

/// Makes a folder's name, and the names in it, outlast a power cut. Not every system can.
pub(super) fn sync_names(folder: &Path) {
    for folder in std::path::absolute(folder).iter().flat_map(|folder| folder.ancestors()) {
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
}

/// The database and its WAL as this process last left them.
pub(super) struct Watch {
    folder: PathBuf,
    left: [Seen; 2],
}

struct Seen {
    identity: (u64, u64),
    len: u64,
    modified: Option<SystemTime>,
}

impl Watch {
    pub(super) fn new(folder: &Path) -> io::Result<Self> {
        let folder = std::path::absolute(folder)?;
        Ok(Self { left: look(&folder)?, folder })
    }

    /// Says what is wrong if the files have been deleted, moved, replaced or copied over. Within a
    /// transaction SQLite leaves the database alone, and only adds to the WAL.
    pub(super) fn check(&self) -> Result<(), String> {
        let [left_database, left_wal] = &self.left;
        let what = match look(&self.folder) {
            Ok([database, wal])
                if database.identity == left_database.identity
                    && (database.len, database.modified)
                        == (left_database.len, left_database.modified)
                    && wal.identity == left_wal.identity
                    && wal.len >= left_wal.len =>
            {
                return Ok(());
            }
            Ok(_) => "has been replaced or changed".to_owned(),
            Err(error) if error.kind() == io::ErrorKind::NotFound => "has been deleted".to_owned(),
            Err(error) => format!("can't be found ({error})"),
        };
        Err(format!(
            "the data in {:?} {what} under the running server: put it back, or restart the \
             server to use what is there now",
            self.folder
        ))
    }

    /// Takes in this process's own writes, which must have followed a successful check.
    pub(super) fn note_writes(&mut self) {
        for (left, seen) in self.left.iter_mut().zip(look(&self.folder).into_iter().flatten()) {
            if seen.identity == left.identity {
                *left = seen;
            }
        }
    }
}

fn look(folder: &Path) -> io::Result<[Seen; 2]> {
    let see = |name| {
        let file = fs::metadata(folder.join(name))?;
        io::Result::Ok(Seen {
            identity: identity(&file),
            len: file.len(),
            modified: file.modified().ok(),
        })
    };
    Ok([see(DATABASE_FILE)?, see(WAL_FILE)?])
}

#[cfg(unix)]
fn identity(file: &fs::Metadata) -> (u64, u64) {
    use std::os::unix::fs::MetadataExt;
    (file.dev(), file.ino())
}

/// Windows lets nobody delete or replace a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &fs::Metadata) -> (u64, u64) {
    (0, 0)
}
