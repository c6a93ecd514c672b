//! The real `decant admin`.

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use decant::remote::Contact;
use serde_json::Value;

use super::TestServer;

#[derive(Debug)]
pub struct Admin {
    pub flags: Vec<String>,
    pub env: Vec<(&'static str, String)>,
    folder: PathBuf,
    _contact: Option<Contact>,
}

impl Admin {
    /// Run in a folder, with some flags.
    pub fn within(folder: &Path, flags: &[&str]) -> Self {
        let flags = flags.iter().map(ToString::to_string).collect();
        Self { flags, env: vec![], folder: folder.into(), _contact: None }
    }

    /// For a server on SQLite, until it restarts.
    pub fn of(server: &TestServer) -> Self {
        let _contact =
            Contact::leave(&server.config.store, server.address, server.node().admin_token());
        Self { _contact, ..Self::within(&server.config.store.data_dir, &["--data-dir", "."]) }
    }

    /// What it prints for a person. It must succeed.
    pub async fn text(&self, args: &[&str]) -> String {
        let Output { status, stdout, stderr } = self.run(args).await;
        assert!(status.success(), "{args:?}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    pub async fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.text(&[args, &["--json"]].concat()).await).unwrap()
    }

    /// Checks that it fails, and that its error holds these words.
    pub async fn fails(&self, args: &[&str], words: &str) {
        let Output { status, stdout, stderr } = self.run(args).await;
        let error = String::from_utf8_lossy(&stderr);
        assert!(status.code() == Some(1) && stdout.is_empty(), "{args:?}: {status}, {error}");
        assert!(error.contains(words), "{args:?}: {error}");
    }

    async fn run(&self, args: &[&str]) -> Output {
        let mut command = Command::new(crate::program());
        command.arg("admin").args(args).args(&self.flags).envs(self.env.iter().cloned());
        command.current_dir(&self.folder).stdin(Stdio::null());
        // The server may be on this test's own thread.
        tokio::task::spawn_blocking(move || command.output().unwrap()).await.unwrap()
    }
}
