//! A server inside the test's own process, on a clock that the test can move.
//!
//! Use it from a plain `#[tokio::test]`: on one thread, a skip can't fall between two readings of
//! the clock.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use decant::listener;
use decant::server::Server;
use decant_config::{Config, Span};
use decant_node::Node;
use decant_node::storage;
use decant_progress::Progress;
use decant_progress::clock::Clock;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::port::Port;
use super::{Client, RedisServer, lobby};

/// What a [`TestServer`] is made from.
#[derive(Debug)]
pub struct Builder {
    config: Config,
    clock: Clock,
}

impl Builder {
    /// Changes settings.
    pub fn config(mut self, change: impl FnOnce(&mut Config)) -> Self {
        change(&mut self.config);
        self
    }

    /// Starts the clock at a time such as `2027-01-01T23:59:00Z`.
    pub fn at(self, time: &str) -> Self {
        self.clock(Clock::starting_at(time.parse::<jiff::Timestamp>().unwrap().into()))
    }

    /// Shares a clock, as the nodes of one cluster must.
    pub fn clock(self, clock: Clock) -> Self {
        Self { clock, ..self }
    }

    /// Keeps everything in Redis, not in SQLite in a temporary folder.
    pub fn redis(self, redis: &RedisServer) -> Self {
        self.config(|config| config.store.redis = Some(redis.url()))
    }

    /// Uses a data folder that the test has filled.
    pub fn data_dir(self, folder: &Path) -> Self {
        self.config(|config| config.store.data_dir = folder.into())
    }

    pub async fn start(self) -> TestServer {
        let Self { mut config, clock } = self;
        let (port, folder) = (Port::reserve(), TempDir::new().unwrap());
        let address = port.address();
        config.server.listen = address;
        // An absolute path replaces the folder.
        config.store.data_dir = folder.path().join(&config.store.data_dir);
        let mut server =
            TestServer { address, clock, config, running: None, _port: port, _folder: folder };
        server.restart().await;
        server
    }
}

/// A running server.
#[derive(Debug)]
pub struct TestServer {
    pub address: SocketAddr,
    pub clock: Clock,
    /// A change takes effect at the next `restart`.
    pub config: Config,
    running: Option<Server>,
    _port: Port,
    _folder: TempDir,
}

impl TestServer {
    /// The default settings but one: there are no heartbeats, since three skips in quick
    /// succession would look like three missed pings.
    pub fn builder() -> Builder {
        let builder = Builder { config: Config::default(), clock: Clock::default() };
        let builder = builder.at("2026-12-23T12:00:00Z");
        builder.config(|config| config.connection.heartbeat = Span::days(3650))
    }

    pub async fn start() -> Self {
        Self::builder().start().await
    }

    pub fn node(&self) -> &Arc<Node> {
        &self.running.as_ref().expect("a running server").node
    }

    pub fn progress(&self) -> &Progress {
        &self.node().progress
    }

    /// Moves the clock on.
    pub fn skip(&self, duration: Duration) {
        self.clock.skip(duration);
    }

    /// Stops as on SIGTERM.
    pub async fn stop(&mut self) {
        if let Some(server) = self.running.take() {
            server.stop().await;
        }
    }

    /// Stops if it is running, and starts again with the same port and data.
    pub async fn restart(&mut self) {
        self.stop().await;
        let store = storage::open(&self.config.store).await.unwrap();
        // The last listener closes when its task next runs.
        let bind = async || listener::bind(self.address).ok();
        let listener = super::eventually("the port is free", bind).await;
        let server = Server::start(listener, self.config.clone(), store, self.clock.clone());
        self.running = Some(server.await.unwrap());
    }

    /// A new player.
    pub async fn guest(&self, name: &str) -> Client {
        Client::guest(self.address, name).await
    }

    /// `N` new players in a private room with these settings, racing. Each has read as far as its
    /// first `racing` snapshot.
    pub async fn race<const N: usize>(&self, settings: Value) -> [Client; N] {
        let mut players = lobby::<N>(self.address, settings).await;
        for player in &mut players {
            player.send(json!({"type": "ready"})).await;
        }
        self.skip_countdown(&mut players).await;
        players
    }

    /// Waits for a countdown, skips it, and has every client read as far as `racing`.
    pub async fn skip_countdown<'a>(&self, clients: impl IntoIterator<Item = &'a mut Client>) {
        let mut skipped = false;
        for client in clients {
            if !std::mem::replace(&mut skipped, true) {
                let room = client.expect(json!({"type": "room", "phase": "countdown"})).await;
                self.skip(Duration::from_millis(room["starts_in_ms"].as_u64().unwrap()));
            }
            client.expect(json!({"type": "room", "phase": "racing"})).await;
        }
    }
}

impl Drop for TestServer {
    fn drop(&mut self) {
        if let Some(server) = &self.running {
            server.node.cluster.tasks.stopped.cancel();
        }
    }
}
