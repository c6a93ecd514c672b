//! The settings, with their defaults.

mod challenges;
mod limits;
mod span;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::Context;
use decant_game::room::Timing;
use serde::{Deserialize, Serialize};

pub use challenges::{Challenges, Zone};
pub use limits::{Limits, Rate};
pub use span::Span;

use crate::guard::Network;

/// Every setting.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub server: Server,
    pub store: Store,
    pub race: Race,
    pub challenges: Challenges,
    pub connection: Connection,
    pub limits: Limits,
    pub retention: Retention,
}

/// Where the server listens.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Server {
    /// The address for the page, the API and the socket.
    pub listen: SocketAddr,
    /// The host and port at which other nodes reach this one. By default it is worked out from
    /// `listen`.
    pub advertise: Option<String>,
    /// The proxies whose `X-Forwarded-For` is believed, as addresses or ranges.
    pub trusted_proxies: Vec<Network>,
    /// Origins other than the server's own whose pages may use it, or `*` for all.
    pub allowed_origins: Vec<String>,
}

impl Default for Server {
    fn default() -> Self {
        Self {
            listen: ([127, 0, 0, 1], 8080).into(),
            advertise: None,
            trusted_proxies: vec![],
            allowed_origins: vec![],
        }
    }
}

/// Where everything lasting is kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Store {
    /// The folder of the embedded store.
    pub data_dir: PathBuf,
    /// A Redis URL, to use in place of the embedded store.
    pub redis: Option<String>,
    /// How long pours wait to share a commit. Opponents see them at once all the same.
    pub commit_window: Span,
}

impl Default for Store {
    fn default() -> Self {
        Self { data_dir: "decant-data".into(), redis: None, commit_window: Span::millis(25) }
    }
}

/// The times of a race.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Race {
    /// From everyone being ready to the start.
    pub countdown: Span,
    /// How long the rest play on after the first finish.
    pub grace: Span,
    /// The longest race, unless its rules have a limit of their own.
    pub time_limit: Span,
    /// A room in which nothing happens for this long is closed.
    pub idle_timeout: Span,
}

impl Default for Race {
    fn default() -> Self {
        Self {
            countdown: Span::seconds(3),
            grace: Span::seconds(30),
            time_limit: Span::minutes(10),
            idle_timeout: Span::minutes(30),
        }
    }
}

impl Race {
    pub fn timing(&self) -> Timing {
        Timing {
            countdown: *self.countdown,
            grace: *self.grace,
            limit: *self.time_limit,
            idle: *self.idle_timeout,
        }
    }
}

/// How a connection is kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Connection {
    /// A quiet client is pinged this often, and dropped when two pings in a row go unanswered.
    pub heartbeat: Span,
    /// The time for a request's headers, and then for `hello`.
    pub handshake_timeout: Span,
}

impl Default for Connection {
    fn default() -> Self {
        Self { heartbeat: Span::seconds(10), handshake_timeout: Span::seconds(10) }
    }
}

/// How long things are kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Retention {
    /// A player who hasn't connected for this long is forgotten.
    pub players: Span,
    /// Replays.
    pub replays: Span,
    /// A challenge's leaderboards, from when it closes, and runs that are held for review.
    pub boards: Span,
}

impl Default for Retention {
    fn default() -> Self {
        Self { players: Span::days(365), replays: Span::days(90), boards: Span::days(60) }
    }
}

impl Config {
    /// Reads a TOML file. What it leaves out keeps its default.
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let text = std::fs::read_to_string(path)
            .with_context(|| format!("can't read the configuration file {}", path.display()))?;
        toml::from_str(text.trim_start_matches('\u{feff}'))
            .with_context(|| format!("in {}", path.display()))
    }
}
