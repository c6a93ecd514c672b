//! One throw-away `redis-server`.

use std::{
    env, fs,
    net::{Ipv4Addr, SocketAddr, TcpListener, UdpSocket},
    process::{Child, Command, Stdio},
};

use redis::{AsyncConnectionConfig, FromRedisValue};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::eventually;

/// A `redis-server` on a free port, with its append-only file in a temporary folder.
///
/// `REDIS_SERVER` in the environment names another program to run, such as `valkey-server`.
#[derive(Debug)]
pub struct RedisServer {
    /// Its environment. A change takes effect at the next `restart`.
    pub env: Vec<(String, String)>,
    port: Port,
    folder: TempDir,
    sentinel: bool,
    process: Option<Child>,
}

impl RedisServer {
    /// Starts a server and waits until it listens.
    pub async fn start() -> Self {
        Self::start_with("").await
    }

    /// The same with more lines for its configuration, in which `{port}` stands for its port.
    pub async fn start_with(config: &str) -> Self {
        // By default Redis puts off writing while a slow fsync runs, and a kill then loses
        // acknowledged writes. With no fsync it always writes before it answers.
        Self::launch(&format!("appendonly yes\nappendfsync no\nsave \"\"\n{config}"), false).await
    }

    pub(super) async fn launch(config: &str, sentinel: bool) -> Self {
        let (port, folder) = (Port::reserve(), TempDir::new().expect("a temporary folder"));
        let config = format!("bind 127.0.0.1\nport {{port}}\nlogfile log\n{config}\n");
        let config = config.replace("{port}", &port.number.to_string());
        fs::write(folder.path().join("redis.conf"), config).expect("a writable folder");
        let mut server = Self { env: Vec::new(), port, folder, sentinel, process: None };
        server.restart().await;
        server
    }

    /// Starts a replica of this server, and waits until it has its first copy.
    pub async fn replica(&self) -> Self {
        self.command::<()>(&["CONFIG", "SET", "repl-diskless-sync-delay", "0"]).await;
        let replica = Self::start_with(&format!("replicaof 127.0.0.1 {}", self.port.number)).await;
        replica.until_it_says(&["INFO", "replication"], "master_link_status:up").await;
        self.until_it_says(&["INFO", "replication"], "state=online").await;
        replica
    }

    pub fn address(&self) -> SocketAddr {
        (Ipv4Addr::LOCALHOST, self.port.number).into()
    }

    pub fn url(&self) -> String {
        format!("redis://{}", self.address())
    }

    /// Ends the process as `kill -9` does.
    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            let _ = process.kill();
            let _ = process.wait();
        }
    }

    /// Kills it if it is running, and starts it again with the same port and data.
    pub async fn restart(&mut self) {
        self.kill();
        let log = self.folder.path().join("log");
        fs::write(&log, "").expect("a writable folder");
        let program = env::var("REDIS_SERVER").unwrap_or_else(|_| "redis-server".to_owned());
        let process = Command::new(&program)
            .arg("./redis.conf")
            .args(self.sentinel.then_some("--sentinel"))
            .envs(self.env.iter().cloned())
            .current_dir(self.folder.path())
            .stdin(Stdio::null())
            .spawn()
            .unwrap_or_else(|cause| panic!("can't run {program} ({cause}): is it installed?"));
        let process = self.process.insert(process);
        let ready = if self.sentinel { "+monitor" } else { "Ready to accept connections" };
        eventually("Redis starts", async || {
            let said = fs::read_to_string(&log).unwrap_or_default();
            assert!(matches!(process.try_wait(), Ok(None)), "{program} stopped:\n{said}");
            said.contains(ready).then_some(())
        })
        .await;
    }

    /// Freezes the process, as `SIGSTOP` does. Its connections stay open.
    pub fn pause(&self) {
        self.signal(Signal::STOP);
    }

    pub fn resume(&self) {
        self.signal(Signal::CONT);
    }

    /// Sends one command, with no password or TLS.
    pub async fn command<T: FromRedisValue>(&self, words: &[&str]) -> T {
        let config =
            AsyncConnectionConfig::new().set_connection_timeout(None).set_response_timeout(None);
        let reply = async {
            let client = redis::Client::open(self.url())?;
            let mut redis = client.get_multiplexed_async_connection_with_config(&config).await?;
            redis::Cmd::new().arg(words).query_async(&mut redis).await
        };
        reply.await.unwrap_or_else(|error| panic!("{words:?} failed: {error}"))
    }

    /// Waits until a command's reply holds some text.
    pub(super) async fn until_it_says(&self, words: &[&str], text: &str) {
        let says = async || self.command::<String>(words).await.contains(text).then_some(());
        eventually(&format!("{words:?} says {text}"), says).await;
    }

    fn signal(&self, signal: Signal) {
        let process = self.process.as_ref().expect("a running server");
        kill_process(Pid::from_child(process), signal).expect("our own child takes signals");
    }
}

impl Drop for RedisServer {
    fn drop(&mut self) {
        self.kill();
    }
}

/// A TCP port that stays ours while its server is down.
#[derive(Debug)]
struct Port {
    number: u16,
    /// Holding the UDP port of the same number keeps other tests, in any process, off it.
    _claim: UdpSocket,
}

impl Port {
    /// Both it and a cluster's bus port, 10,000 higher, lie below the ports that the kernel hands
    /// to outgoing connections.
    fn reserve() -> Self {
        let attempt = |_| {
            let number = 12_000 + (getrandom::u32().ok()? % 10_000) as u16;
            let claim = UdpSocket::bind((Ipv4Addr::LOCALHOST, number)).ok()?;
            let free = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok();
            (free(number) && free(number + 10_000)).then_some(Self { number, _claim: claim })
        };
        (0..100).find_map(attempt).expect("a free port")
    }
}
