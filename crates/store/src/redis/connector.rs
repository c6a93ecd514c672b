//! Making a session: finding the master, connecting, and checking that its data is ours to use.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use futures::future::select_ok;
use redis::{AsyncConnectionConfig, ErrorKind, RedisError, RedisResult, cmd};
use tokio::time::timeout;

use super::{
    connection::Connection,
    dialler::Dialler,
    durability::Waits,
    keys::{Keys, USUAL_SHARDS},
    link::no_answer,
    notices::Listener,
    sentinel::Sentinels,
    settings,
    url::{Host, RedisUrl, Topology},
};
use crate::{DEADLINE, Durability, LAYOUT, OpenError, notice::Hub};

/// The connections that make up a working link. They are given up and made again together.
pub(super) struct Session {
    pub(super) commands: Connection,
    pub(super) listener: Listener,
    /// `None` if writes wait for nothing.
    pub(super) waits: Option<Waits>,
    /// Whom Sentinel named, if it was asked.
    master: Option<Host>,
    layout_key: String,
    /// Whether `commands` has answered since the last beat.
    pub(super) answered: AtomicBool,
}

impl Session {
    /// Uses the connections, so that a dead one is noticed even while nothing else is sent.
    pub(super) async fn beat(&self) -> RedisResult<()> {
        if !self.answered.swap(false, Relaxed) {
            self.commands.query::<()>(cmd("EXISTS").arg(&self.layout_key)).await?;
        }
        self.listener.catch_up().await?;
        if let Some(waits) = &self.waits {
            waits.survey().await?;
        }
        Ok(())
    }
}

pub(super) struct Connector {
    dialler: Dialler,
    sentinels: Option<Sentinels>,
    keys: Keys,
    hub: Arc<Hub>,
    durability: Durability,
}

impl Connector {
    pub(super) fn new(
        url: &RedisUrl,
        keys: Keys,
        hub: Arc<Hub>,
        durability: Durability,
    ) -> Result<Self, OpenError> {
        let sentinels = match &url.topology {
            Topology::Sentinel { master } => Some(Sentinels::new(master, &url.hosts)),
            Topology::Single | Topology::Cluster => None,
        };
        Ok(Self { dialler: Dialler::new(url)?, sentinels, keys, hub, durability })
    }

    pub(super) async fn connect(&mut self) -> Result<Session, OpenError> {
        let attempt = timeout(DEADLINE, self.try_connect()).await;
        attempt.unwrap_or_else(|_| Err(self.unreachable(no_answer())))
    }

    /// While no Sentinel answers, the master that we have is the best guess.
    pub(super) async fn master_has_moved(&mut self, session: &Session) -> bool {
        self.master().await.is_ok_and(|master| master != session.master)
    }

    async fn master(&mut self) -> RedisResult<Option<Host>> {
        match &mut self.sentinels {
            Some(sentinels) => sentinels.master(&self.dialler).await.map(Some),
            None => Ok(None),
        }
    }

    async fn try_connect(&mut self) -> Result<Session, OpenError> {
        let master = self.master().await.map_err(|error| self.explain(&error))?;
        let hosts = master.as_ref().map_or(&self.dialler.url.hosts[..], std::slice::from_ref);
        let commands = self.dial(hosts).await.map_err(|error| self.explain(&error))?;
        self.check_layout(&commands).await?;

        // A notice published on any node of a cluster reaches all the others.
        let listen = |host| Box::pin(Listener::connect(&self.dialler, host, &self.keys, &self.hub));
        let listening = select_ok(hosts.iter().map(listen));
        let listener = listening.await.map_err(|error| self.explain(&error))?.0;
        listener.check_permissions().await.map_err(|error| self.explain(&error))?;
        self.check_scripts(&commands).await.map_err(|error| self.explain(&error))?;
        let waits = self.waits(hosts).await.map_err(|error| self.explain(&error))?;
        // For whoever has subscribed meanwhile.
        listener.catch_up().await.map_err(|error| self.explain(&error))?;
        let (layout_key, answered) = (self.keys.layout(), AtomicBool::new(false));
        Ok(Session { commands, listener, waits, master, layout_key, answered })
    }

    /// Fails if this user may not run scripts, or read the clock as they do.
    async fn check_scripts(&self, redis: &Connection) -> RedisResult<()> {
        redis.query::<()>(cmd("EVAL").arg(("return", 1, self.keys.layout()))).await?;
        redis.query(&cmd("TIME")).await
    }

    async fn waits(&self, hosts: &[Host]) -> RedisResult<Option<Waits>> {
        if self.durability == Durability::Unsynced {
            return Ok(None);
        }
        let connections = tokio::try_join!(self.dial(hosts), self.dial(hosts), self.dial(hosts))?;
        Waits::new(self.keys.clone(), connections.into()).await.map(Some)
    }

    async fn dial(&self, hosts: &[Host]) -> RedisResult<Connection> {
        let dialler = &self.dialler;
        if dialler.url.topology == Topology::Cluster {
            return dialler.cluster().await.map(Connection::Cluster);
        }
        let server = dialler.server(&hosts[0], dialler.login(), AsyncConnectionConfig::new());
        let server = Connection::Single(server.await?);
        settings::check_mode(&server).await?;
        Ok(server)
    }

    async fn check_layout(&self, redis: &Connection) -> Result<(), OpenError> {
        // Stamped before it is read, so that of two new nodes that differ, one is refused.
        match stamp(redis, &self.keys).await {
            // A full Redis can still be read, and deleted from to make room.
            Err(error) if error.code() != Some("OOM") => return Err(self.explain(&error)),
            _ => {}
        }
        let key = self.keys.layout();
        let found: Option<Vec<u8>> =
            redis.query(cmd("GET").arg(&key)).await.map_err(|error| self.explain(&error))?;
        let (place, asked) = (format!("Redis at {}", self.dialler.url.address()), self.keys.shards);
        match found.map(|text| parse_layout(&String::from_utf8_lossy(&text))) {
            Some(Some((found, _))) if found > LAYOUT => {
                Err(OpenError::NewerLayout { place, found })
            }
            Some(Some((_, found))) if found != asked => {
                Err(OpenError::OtherShards { place, found, asked })
            }
            Some(None) => Err(OpenError::Damaged { place, cause: format!("{key} isn't a number") }),
            Some(Some(_)) | None => Ok(()),
        }
    }

    fn explain(&self, error: &RedisError) -> OpenError {
        if error.kind() == ErrorKind::AuthenticationFailed || error.code() == Some("NOAUTH") {
            OpenError::LoginRefused { address: self.dialler.url.address() }
        } else if error.code() == Some("NOPERM") {
            let url = &self.dialler.url;
            let (address, rules) = (url.address(), self.keys.permissions());
            OpenError::Forbidden { address, cause: url.redact(error), rules }
        } else {
            self.unreachable(self.dialler.url.redact(error))
        }
    }

    fn unreachable(&self, cause: String) -> OpenError {
        OpenError::Unreachable { address: self.dialler.url.address(), cause }
    }
}

/// Notes the layout if none is noted. Even when that changes nothing, Redis refuses it whenever
/// it would refuse any write: when it is full, read-only or unable to persist.
pub(super) async fn stamp(redis: &Connection, keys: &Keys) -> RedisResult<()> {
    // In the same key, so that a release that knows only the usual number refuses any other.
    let layout = match keys.shards {
        USUAL_SHARDS => LAYOUT.to_string(),
        shards => format!("{LAYOUT}/{shards}"),
    };
    redis.query(cmd("SET").arg(keys.layout()).arg(layout).arg("NX")).await
}

/// The version, and the number of shards.
fn parse_layout(text: &str) -> Option<(u32, u32)> {
    match text.split_once('/') {
        Some((version, shards)) => version.parse().ok().zip(shards.parse().ok()),
        None => Some((text.parse().ok()?, USUAL_SHARDS)),
    }
}

/// Why an attempt to reconnect failed, without the advice that suits a start-up.
pub(super) fn cause(error: OpenError) -> String {
    match error {
        OpenError::Unreachable { cause, .. } => cause,
        other => other.to_string(),
    }
}
