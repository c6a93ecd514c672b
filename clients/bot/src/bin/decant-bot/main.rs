//! The `decant-bot` program.

mod play;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use decant_bot::load;

/// Plays on a Decant server.
#[derive(Debug, Parser)]
#[command(name = "decant-bot", version)]
enum Command {
    /// Race as a declared bot, and show the race
    Play(play::Args),
    /// Load a server with many players, time its answers and check them
    Load(load::Args),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Play(args) => play::run(args),
        Command::Load(args) => load::run(args, load::WebSockets),
    };
    outcome.unwrap_or_else(|error| {
        // A cause may quote the server.
        let _ = writeln!(io::stderr(), "error: {}", decant_term::plain(&format!("{error:#}")));
        ExitCode::FAILURE
    })
}
