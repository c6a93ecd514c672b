//! The `decant` program.

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    decant::cli::Cli::parse().run()
}
