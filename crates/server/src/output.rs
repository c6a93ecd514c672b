//! What the commands share in writing to a terminal.

use std::io::{self, Write};

use anyhow::Context;

/// A failure that its command has explained already.
#[derive(Debug, thiserror::Error)]
#[error("the command failed")]
pub(crate) struct Reported;

/// Writes a command's whole output. A reader that has seen enough, as `head` does, is no failure.
pub(crate) fn print(output: &[u8]) -> anyhow::Result<()> {
    match io::stdout().write_all(output) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("can't write the output"),
    }
}
