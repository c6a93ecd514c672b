//! Why a store could not be opened, and why a call to an open one failed.

use std::path::PathBuf;

use crate::LAYOUT;

/// The outcome of a call to a store.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The store is slow, full or absent: try again. A write may have been applied.
    #[error("the store is unavailable: {0}")]
    Unavailable(String),
    /// The store holds something that this build didn't write. Trying again won't help.
    #[error("the store is damaged: {0}")]
    Damaged(String),
    /// The store has been closed.
    #[error("the store is closed")]
    Closed,
}

impl Error {
    /// Whether the same call may succeed later.
    pub fn is_unavailable(&self) -> bool {
        matches!(self, Self::Unavailable(_))
    }
}

/// Why a store could not be opened. No variant holds a password.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// Another process has the data folder.
    #[error(
        "the data folder {0:?} is in use by another server: stop that one, or choose another folder"
    )]
    FolderInUse(PathBuf),
    /// The data folder can't be created or written.
    #[error(
        "can't write to the data folder {folder:?} ({cause}): check its permissions and free space, or choose another folder"
    )]
    FolderNotWritable { folder: PathBuf, cause: String },
    /// The Redis URL makes no sense. It isn't repeated, since it may hold a password.
    #[error("the Redis URL is wrong: {0}")]
    BadUrl(String),
    /// Redis doesn't answer, or can't be used as it is.
    #[error("can't use Redis at {address} ({cause}): check the URL, and that Redis is running")]
    Unreachable { address: String, cause: String },
    /// Redis wants a password, or another one.
    #[error("Redis at {address} refused the login: check the user and password in the URL")]
    LoginRefused { address: String },
    /// The Redis user may not do all that the store needs.
    #[error(
        "the user of Redis at {address} lacks a permission ({cause}): grant it with `ACL SETUSER USER {rules}`"
    )]
    Forbidden { address: String, cause: String, rules: String },
    /// A later version wrote this data.
    #[error(
        "the data in {place} has layout {found}, and this version reads up to {LAYOUT}: upgrade Decant; nothing was changed"
    )]
    NewerLayout { place: String, found: u32 },
    /// The data is divided in another way than the URL says.
    #[error(
        "the data in {place} has {found} shards, and its URL says {asked}: put `shards={found}` in the URL, or export the data and import it into an empty Redis"
    )]
    OtherShards { place: String, found: u32, asked: u32 },
    /// The data is damaged, or belongs to some other program.
    #[error(
        "the data in {place} is damaged or isn't Decant's ({cause}): restore a backup with `decant import --overwrite`, or choose another place"
    )]
    Damaged { place: String, cause: String },
}
