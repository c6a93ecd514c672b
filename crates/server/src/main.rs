//! The `decant` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    decant::cli::Cli::from_args().run()
}
