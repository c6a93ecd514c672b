//! The file by which a command finds the server that is running on a data folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::Context;
use decant_config::from_here;
use serde::{Deserialize, Serialize};

const FILE: &str = "admin.json";

/// Where a server is, and its token.
#[derive(Serialize, Deserialize)]
pub(super) struct Card {
    pub address: SocketAddr,
    pub token: String,
}

/// A server's card in its data folder. It is locked while the server lives, so that one left by a
/// crash is known for what it is. Drop it before the store closes and lets another server in.
#[derive(Debug)]
pub struct Contact {
    path: PathBuf,
    /// Tells its own file from one in a folder that has replaced this one.
    token: String,
    _lock: File,
}

impl Contact {
    /// A node on Redis is found by its lease instead. A failure is only warned of: a full disk
    /// mustn't keep the server from starting.
    pub fn leave(store: &decant_config::Store, address: SocketAddr, token: String) -> Option<Self> {
        if store.redis.is_some() {
            return None;
        }
        let path = store.data_dir.join(FILE);
        let card = Card { address: from_here(address), token };
        match write(&path, &card) {
            Ok(lock) => Some(Self { path, token: card.token, _lock: lock }),
            Err(error) => {
                tracing::warn!(?path, %error, "can't write the file that `decant admin` looks for");
                None
            }
        }
    }
}

impl Drop for Contact {
    fn drop(&mut self) {
        if fs::read_to_string(&self.path).is_ok_and(|card| card.contains(&self.token)) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// A new file each time, since an old one would keep its permissions.
fn write(path: &Path, card: &Card) -> io::Result<File> {
    let _ = fs::remove_file(path);
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.read(true).write(true).create_new(true).open(path)?;
    file.write_all(&serde_json::to_vec(card)?)?;
    // Shared, because on Windows any other lock would keep readers out.
    file.lock_shared()?;
    Ok(file)
}

impl Card {
    /// `None` if no server is running on the folder.
    pub(super) fn read(folder: &Path) -> anyhow::Result<Option<Self>> {
        let path = folder.join(FILE);
        let file = match File::open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            opened => opened.with_context(|| {
                format!("can't read {}: run this as the server's user", path.display())
            })?,
        };
        match file.try_lock() {
            Ok(()) => Ok(None),
            // Where a file system can't tell, connecting will.
            Err(TryLockError::WouldBlock | TryLockError::Error(_)) => serde_json::from_reader(file)
                .with_context(|| format!("{} is damaged: restart the server", path.display())),
        }
    }
}
