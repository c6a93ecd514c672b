//! The client under test, where it is a command that we run.

use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::Context;

/// How often to look whether it has ended.
const POLL: Duration = Duration::from_millis(20);

/// It is killed when dropped.
pub(super) struct Program(Child);

impl Program {
    pub(super) fn start(
        name: &str,
        arguments: &[String],
        url: &str,
        verbose: bool,
    ) -> anyhow::Result<Self> {
        let output = || if verbose { Stdio::from(io::stderr()) } else { Stdio::null() };
        let child = Command::new(name)
            .args(arguments.iter().map(|argument| argument.replace("{url}", url)))
            .stdin(Stdio::null())
            .stdout(output())
            .stderr(output())
            .spawn();
        child.map(Self).with_context(|| format!("can't run {name}"))
    }

    pub(super) async fn exit(&mut self) -> ExitStatus {
        loop {
            if let Ok(Some(status)) = self.0.try_wait() {
                return status;
            }
            tokio::time::sleep(POLL).await;
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
