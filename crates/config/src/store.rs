//! The settings of the store, and of how long it keeps things.

use std::path::PathBuf;

use decant_store::RedisUrl;

use super::Span;
use super::form::{Form, Written};

/// Longer than any installation will run, and far from overflowing a date.
const CENTURY: Span = Span::days(36_500);

section! {
    /// Where everything lasting is kept.
    [store] Store {
        /// The folder of the embedded store. A relative path starts from the working folder.
        data_dir: PathBuf = "decant-data".into() => Folder;
        /// A Redis URL such as `redis://:PASSWORD@127.0.0.1:6379`. With one, `data_dir` isn't used
        /// unless `--data-dir` gives it. Servers that share a Redis are one game.
        redis: Option<String> = None => Optional(RedisLogin);
        /// Acknowledge a write only once it would survive a power cut or a failover: sync the embedded
        /// store, and wait for Redis's replicas and, where it reports them, its syncs.
        sync: bool = true => Switch;
        /// Start on a Redis that has no append-only file or that evicts keys, though it can lose
        /// players and results.
        accept_redis_data_loss: bool = false => Switch;
        /// How long pours wait to share a commit on a busy server. A quiet one waits an eighth of it.
        /// Opponents see them at once all the same.
        commit_window: Span = Span::millis(200) => Span::millis(0)..=Span::seconds(1);
    }
}

section! {
    /// How long things are kept.
    [retention] Retention {
        /// A guest who hasn't connected for this long is forgotten.
        players: Span = Span::days(365) => Span::days(1)..=CENTURY;
        /// The same for a player who has signed in or kept a recovery code. Without it they are kept.
        accounts: Option<Span> = None => Optional(Span::days(1)..=CENTURY);
        /// A replay, from the end of its race.
        replays: Span = Span::days(90) => Span::minutes(60)..=CENTURY;
        /// A challenge's leaderboards, from when it closes, and runs that are held for review.
        boards: Span = Span::days(60) => Span::days(1)..=CENTURY;
        /// The feed of results, which is also a webhook's backlog, and the log of deliveries.
        results: Span = Span::days(30) => Span::minutes(60)..=CENTURY;
    }
}

impl Store {
    /// The Redis URL without its passwords, or else the folder in full.
    pub fn place(&self) -> String {
        match self.redis.as_ref().and_then(|url| url.parse::<RedisUrl>().ok()) {
            Some(url) => url.to_string(),
            None => {
                let folder = std::path::absolute(&self.data_dir);
                folder.as_ref().unwrap_or(&self.data_dir).display().to_string()
            }
        }
    }
}

struct Folder;

impl Form<PathBuf> for Folder {
    fn read(&self, written: &Written) -> Result<PathBuf, String> {
        let text = written.text()?;
        if text.is_empty() {
            return Err("it is empty: name a folder".into());
        } else if text.starts_with(['"', '\'', '“', '‘']) {
            return Err("it starts with a quotation mark: name the folder without one".into());
        } else if text.contains("://") {
            return Err("it is a URL: name a folder, or give the URL as store.redis".into());
        }
        // No shell expands it in a file, or after `--data-dir=`.
        let path = PathBuf::from(text);
        let Ok(rest) = path.strip_prefix("~") else { return Ok(path) };
        let home = std::env::home_dir().ok_or("there is no home folder: write the path in full")?;
        Ok(home.join(rest))
    }

    fn show(&self, path: &PathBuf) -> Option<toml::Value> {
        Some(path.display().to_string().into())
    }
}
