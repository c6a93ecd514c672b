//! The server as a child process, and its memory, from `/proc`.

use std::fs;
use std::net::SocketAddr;
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result};
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};

/// Only what lets the long races be played quickly, and by clients that read only when they wait.
const CONFIG: &str = r#"
race = { countdown = "1ms", time_limit = "60m" }
connection = { heartbeat = "60m" }
limits = { messages = "1000000/1s" }
"#;

pub(crate) struct Server {
    pub(crate) address: SocketAddr,
    child: Child,
    _output: Lines<BufReader<ChildStdout>>,
}

impl Server {
    pub(crate) async fn start(
        program: &Path,
        folder: &Path,
        redis: Option<String>,
    ) -> Result<Self> {
        fs::write(folder.join("decant.toml"), CONFIG)?;
        let mut child = Command::new(program)
            .args(["serve", "--config", "decant.toml", "--listen", "127.0.0.1:0"])
            .env_clear()
            .env("DECANT_LOG", "warn")
            .envs(redis.map(|url| ("DECANT_REDIS", url)))
            .current_dir(folder)
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .with_context(|| format!("can't run {}", program.display()))?;
        let mut output = BufReader::new(child.stdout.take().context("no output")?).lines();
        loop {
            let line = output.next_line().await?.context("the server didn't start")?;
            if let Some((_, rest)) = line.split_once("http://") {
                let address = rest.split(['/', ' ']).next().unwrap_or(rest).parse()?;
                return Ok(Self { address, child, _output: output });
            }
        }
    }

    pub(crate) async fn kill(mut self) -> Result<()> {
        Ok(self.child.kill().await?)
    }

    /// The most memory that it has had since it started.
    pub(crate) fn peak_mib(&self) -> Result<f64> {
        let id = self.child.id().context("the server has ended")?;
        let status = fs::read_to_string(format!("/proc/{id}/status"))?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        Ok(peak.context("the server has ended")?.trim_end_matches("kB").trim().parse::<f64>()?
            / 1024.0)
    }
}
