//! `decant export` and `decant import`, as an operator runs them.

mod archive;
mod damage;
mod fixtures;
mod history;
mod live;
mod moving;
mod refusals;
mod rescue;
mod sample;

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

const ADMIN_TOKEN: &str = "the-operators-own-token";

/// How a command ended.
#[derive(Debug)]
struct Ran {
    success: bool,
    stdout: Vec<u8>,
    stderr: String,
}

impl Ran {
    #[track_caller]
    fn succeeds(self, saying: &str) -> Self {
        assert!(self.success && self.stderr.contains(saying), "wanted {saying:?}: {}", self.stderr);
        self
    }

    #[track_caller]
    fn fails(self, saying: &str) {
        let said =
            self.stderr.lines().any(|line| line.starts_with("error: ") && line.contains(saying));
        assert!(!self.success && said, "wanted an error with {saying:?}: {}", self.stderr);
    }
}

/// The program in a folder, with arguments that are parted by spaces.
fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_decant"));
    command.args(line.split(' ')).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

async fn decant(folder: &Path, line: &str) -> Ran {
    run(command(folder, line), vec![]).await
}

/// On a thread of its own, since the server that it talks to may be on the test's.
async fn run(mut command: Command, input: Vec<u8>) -> Ran {
    let wait = move || {
        let mut child = command.spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(&input);
        child.wait_with_output().unwrap()
    };
    let output = tokio::task::spawn_blocking(wait).await.unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    Ran { success: output.status.success(), stdout: output.stdout, stderr }
}

fn unpack(backup: &[u8]) -> String {
    let mut text = String::new();
    flate2::read::GzDecoder::new(backup).read_to_string(&mut text).unwrap();
    text
}

fn lines(backup: &[u8]) -> Vec<Value> {
    unpack(backup).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The names in a folder, in order.
fn listing(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
