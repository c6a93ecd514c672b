//! Standard output, with a progress line on standard error that keeps out of its way.

use std::fmt;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

/// Work that ends sooner shows no progress, which would only flicker.
const PATIENCE: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(100);

/// Prints one answer for each of a known number of puzzles.
pub(super) struct Output(ProgressBar);

impl Output {
    /// `detail` tells how the puzzle in hand is going. Progress shows only on a terminal.
    pub(super) fn new(
        verb: &'static str,
        puzzles: u64,
        detail: impl Fn() -> String + Clone + Send + Sync + 'static,
    ) -> anyhow::Result<Self> {
        let status = move |state: &ProgressState, line: &mut dyn fmt::Write| {
            if state.elapsed() >= PATIENCE {
                let (number, seconds) = (puzzles.min(state.pos() + 1), state.elapsed().as_secs());
                let _ = write!(line, "{verb} {number} of {puzzles}, {seconds} s{}", detail());
            }
        };
        let style = ProgressStyle::with_template("{status}")?.with_key("status", status);
        let bar = ProgressBar::new(puzzles).with_style(style).with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(TICK);
        }
        Ok(Self(bar))
    }

    /// Prints an answer. False if the reader has gone, as `head` does, which is no failure.
    pub(super) fn answer(&self, text: &str) -> anyhow::Result<bool> {
        self.0.inc(1);
        match self.0.suspend(|| writeln!(anstream::stdout(), "{text}")) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
            written => written.map(|()| true).context("can't write the output"),
        }
    }
}
