//! The real program as a host meets it: settings, slips, a full disk, and what it prints.

#[cfg(target_os = "linux")]
mod clock;
mod data_folder;
#[cfg(target_os = "linux")]
mod full_disk;
mod health;
mod invitation;
mod log;
#[cfg(target_os = "linux")]
mod power_cut;
mod settings;
mod slips;

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;
use tokio::time::timeout;

use decant_testing::{Client, PATIENCE, Process, request};

/// Holds no run for being fast.
const QUICK: &str = "[race]\ncountdown = '1ms'\n[challenges]\nfastest_pour = '0ms'\n";

/// A new player who has solved the current `daily` or `weekly`, and their results.
async fn solver(server: &Process, name: &str, kind: &str) -> (Client, Value) {
    let mut player = server.guest(name).await;
    player.ask(json!({"type": "start_challenge", "kind": kind}), json!({"phase": "racing"})).await;
    player.solve().await;
    let results = player.results().await;
    (player, results)
}

/// What the API tells a player, or null if it refuses.
async fn api(server: &Process, player: &Client, path: &str) -> Value {
    let path = format!("/api/v1/{path}");
    let response = request(server.address, "GET", &path, Some(&player.token), None).await;
    if response.status == 200 { response.json() } else { Value::Null }
}

/// It takes connections, and never answers.
fn silent_listener() -> TcpListener {
    TcpListener::bind("127.0.0.1:0").unwrap()
}

/// A folder to run the program in.
struct Host {
    folder: TempDir,
    env: Vec<(&'static str, &'static str)>,
}

#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Host {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), env: vec![] }
    }

    /// With this in `decant.toml`, which `DECANT_CONFIG` names.
    fn with_file(text: impl AsRef<[u8]>) -> Self {
        let host = Self::new().env("DECANT_CONFIG", "decant.toml");
        fs::write(host.path().join("decant.toml"), text).unwrap();
        host
    }

    fn env(mut self, name: &'static str, value: &'static str) -> Self {
        self.env.push((name, value));
        self
    }

    fn path(&self) -> &Path {
        self.folder.path()
    }

    /// The arguments are parted by spaces. It must end by itself.
    async fn run(&self, line: &str) -> Ran {
        let mut command = Command::new(env!("CARGO_BIN_EXE_decant"));
        command.args(line.split(' ')).env_clear().envs(self.env.iter().copied());
        command.current_dir(self.path()).stdin(Stdio::null()).kill_on_drop(true);
        let output = timeout(PATIENCE, command.output()).await.expect("it ends by itself").unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ran {
    /// Gives its output.
    #[track_caller]
    fn succeeds(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.out
    }

    /// A panic would exit with 101.
    #[track_caller]
    fn fails(self, saying: &[&str]) -> Self {
        assert_eq!((self.code, self.out.as_str()), (Some(1), ""), "{self:?}");
        let error = self.err.split_once("error: ").map_or("", |(_, error)| error);
        for words in saying {
            assert!(error.contains(words), "wanted {words:?}: {self:?}");
        }
        self
    }
}

/// Builds one of the C files beside this one in a folder, and gives the value for `LD_PRELOAD`.
#[cfg(target_os = "linux")]
fn preload(name: &str, folder: &Path) -> String {
    let source = format!("{}/tests/server/host/{name}.c", env!("CARGO_MANIFEST_DIR"));
    let library = folder.join(format!("{name}.so")).display().to_string();
    let flags = ["-shared", "-fPIC", &source, "-ldl", "-o", &library];
    assert!(std::process::Command::new("cc").args(flags).status().unwrap().success());
    library
}
