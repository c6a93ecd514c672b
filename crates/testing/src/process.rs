//! The real program as a child process, on the real clock.

use std::fs::{self, File};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::port::Port;
use super::{Client, eventually};

/// `decant serve`, run in a temporary folder, which holds its data.
#[derive(Debug)]
pub struct Process {
    pub address: SocketAddr,
    /// Its flags beyond `--listen` and `--config`. A change takes effect at the next `restart`.
    pub flags: Vec<String>,
    /// Its environment, likewise.
    pub env: Vec<(String, String)>,
    /// A program and its arguments that set something up and then become the server, likewise.
    pub wrapper: Vec<String>,
    child: Option<Child>,
    folder: TempDir,
    _port: Port,
}

impl Process {
    /// Starts it with some flags and the text of a configuration file, and waits until it listens.
    pub async fn start(flags: &[&str], config: &str) -> Self {
        let mut process = Self::new(flags, config);
        process.restart().await;
        process
    }

    /// The same, not yet started.
    pub fn new(flags: &[&str], config: &str) -> Self {
        let (port, folder) = (Port::reserve(), TempDir::new().unwrap());
        fs::write(folder.path().join("decant.toml"), config).unwrap();
        let flags = flags.iter().map(ToString::to_string).collect();
        let (env, wrapper) = Default::default();
        Self { address: port.address(), flags, env, wrapper, child: None, folder, _port: port }
    }

    /// Kills it if it is running, and starts it with the same port and data.
    pub async fn restart(&mut self) {
        self.spawn();
        eventually("the server listens", async || {
            let exit = self.child.as_mut()?.try_wait().unwrap();
            assert_eq!(exit, None, "the server stopped:\n{}", self.log());
            self.output().contains("Decant is at").then_some(())
        })
        .await;
    }

    /// The same without waiting, for a start that should fail.
    pub fn spawn(&mut self) {
        self.kill();
        let log = File::options().create(true).append(true).open(self.path("stderr"));
        let program = [&self.wrapper[..], &[crate::program().display().to_string()]].concat();
        let child = Command::new(&program[0])
            .args(&program[1..])
            .args(["serve", "--config", "decant.toml", "--listen", &self.address.to_string()])
            .args(&self.flags)
            .envs(self.env.iter().cloned())
            .current_dir(self.folder())
            .stdin(Stdio::null())
            .stdout(File::create(self.path("stdout")).unwrap())
            .stderr(log.unwrap())
            .spawn();
        self.child = Some(child.unwrap());
    }

    /// Ends it as `kill -9` does.
    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.kill();
            let _ = child.wait();
        }
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(self.child.as_ref().expect("a running server"))
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// Waits for it to end.
    pub async fn exit(&mut self) -> ExitStatus {
        let child = self.child.as_mut().expect("a running server");
        let status = eventually("the server exits", async || child.try_wait().unwrap()).await;
        self.child = None;
        status
    }

    /// All that it has written to standard error, in every life.
    pub fn log(&self) -> String {
        self.read("stderr")
    }

    /// What it has written to standard output, in this life.
    pub fn output(&self) -> String {
        self.read("stdout")
    }

    /// Its working folder.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// A new player.
    pub async fn guest(&self, name: &str) -> Client {
        Client::guest(self.address, name).await
    }

    fn path(&self, file: &str) -> PathBuf {
        self.folder().join(file)
    }

    fn read(&self, file: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(file)).unwrap_or_default()).into_owned()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("the log of {}:\n{}", self.address, self.log());
        }
    }
}
