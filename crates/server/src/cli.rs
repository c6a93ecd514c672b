//! The command line, and which command each word starts.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::{conformance, puzzles, serve, verify};

/// Water Sort races, puzzles and replays.
#[derive(Debug, Parser)]
#[command(name = "decant", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Run the server. This is what `decant` alone does
    Serve(serve::Args),
    /// Find a shortest solution to each puzzle in a file
    Solve(puzzles::solve::Args),
    /// Deal solvable puzzles, each with its exact par
    Generate(puzzles::generate::Args),
    /// Check that a replay is legal and gives the results that it claims
    Verify(verify::Args),
    /// Try a client against the protocol, on a scripted local server
    Conformance(conformance::Args),
}

impl Cli {
    /// Runs the command. A failure's cause goes to standard error.
    pub fn run(self) -> ExitCode {
        let outcome = match self.command.unwrap_or_else(|| Command::Serve(serve::Args::default())) {
            Command::Verify(args) => verify::run(args),
            Command::Conformance(args) => conformance::run(args),
            Command::Serve(args) => serve::run(args),
            Command::Solve(args) => puzzles::solve::run(args),
            Command::Generate(args) => puzzles::generate::run(args),
        };
        match outcome {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => {
                // Not `eprintln!`, which panics when standard error is closed.
                let _ = writeln!(io::stderr(), "error: {error:#}");
                ExitCode::FAILURE
            }
        }
    }
}
