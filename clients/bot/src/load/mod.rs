//! `decant-bot load`: many players on a schedule, with every answer checked and timed.
//!
//! It is in the library so that a benchmark can call [`run`] with another [`Dialler`], and is no
//! part of the library's promise.
#![allow(missing_docs, async_fn_in_trait, reason = "only the program and a benchmark use it")]

mod args;
mod cast;
mod conductor;
mod driver;
mod event;
mod games;
mod html;
mod link;
mod machine;
mod player;
mod race;
mod report;
mod route;
mod stage;
mod standings;
mod tally;
mod terminal;
mod threshold;
mod view;

pub mod signal;

use std::fs::File;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;

pub use self::args::Args;
pub use self::link::{Broken, Dialler, Link, WebSockets};

/// Runs the command.
pub fn run(args: Args, dialler: impl Dialler) -> anyhow::Result<ExitCode> {
    machine::make_room_for(args.players)?;
    let (json, path) = (args.json, args.html.clone());
    let unwritable = |path: &std::path::Path| format!("can't write {}", path.display());
    if let Some(path) = &path {
        // Found out now, and not after an hour's run. An earlier report stays until then.
        File::options().append(true).create(true).open(path).with_context(|| unwritable(path))?;
    }
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    // One thread for solving, and one for a slow look-up of a name.
    let runtime = runtime.enable_all().max_blocking_threads(2).build()?;
    let report = tokio::task::LocalSet::new().block_on(&runtime, conductor::conduct(args, dialler));
    runtime.shutdown_background();
    let report = report?;

    let text = if json { serde_json::to_string(&report)? } else { terminal::summary(&report) };
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
        _ if json => report.failures.iter().for_each(|why| terminal::remark(why)),
        _ => {}
    }
    if let Some(path) = &path {
        std::fs::write(path, html::page(&report)).with_context(|| unwritable(path))?;
    }
    Ok(report.exit_code())
}
