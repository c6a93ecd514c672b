//! What the commands show while they work. All of it goes to standard error, leaving pipes clean.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const LOOK: &str = "{prefix:>9} {wide_bar} {percent:>3}%  {eta} left";

/// A bar that is drawn only on a terminal, and is wiped when it is dropped.
pub(super) fn bar(doing: &'static str, items: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(LOOK).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(items)
        .with_style(style)
        .with_prefix(doing)
        .with_finish(ProgressFinish::AndClear)
}

pub(super) fn say(line: impl Display) {
    // Not `eprintln!`, which panics when standard error is closed.
    let _ = writeln!(io::stderr(), "{line}");
}
