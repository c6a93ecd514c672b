//! The command line, and which command each word starts.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use decant_config::Flags;

use crate::admin;
use crate::backup;
use crate::brand;
use crate::conformance;
use crate::health;
use crate::output::{Reported, print};
use crate::serve;
use crate::verify;
use crate::{puzzles, show_config};

/// Water Sort races, puzzles and replays.
#[derive(Debug, Parser)]
#[command(name = "decant", version)]
#[command(after_help = "Examples:
  decant                           # play at http://127.0.0.1:8080/
  decant serve --listen :8080      # let the network in, with a QR code for phones
  decant generate --level 40       # deal a puzzle
  decant help serve                # a command's flags and examples")]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Run the server. This is what `decant` alone does
    #[command(after_help = "Examples:
  decant serve --listen :8080                  # let the network in
  decant serve --config decant.toml
  decant serve --redis redis://127.0.0.1       # one node of a cluster
  DECANT_LOG_FORMAT=json decant serve          # every setting has a variable")]
    Serve(Flags),
    /// Check the settings, and print those that apply with secrets hidden
    #[command(after_help = "Examples:
  decant config --defaults > decant.toml       # a file to start from
  decant config --config decant.toml           # check it")]
    Config(show_config::Args),
    /// Ask the server that the same settings name whether it is ready, and exit with 0 or 1
    #[command(after_help = "Examples:
  decant health
  decant health --config /etc/decant.toml")]
    Health(Flags),
    /// Look after a running server: its rooms, players, boards and nodes
    #[command(after_help = "Examples:
  decant admin status                          # beside the data folder
  decant admin rooms --redis redis://127.0.0.1
  decant admin players ada                     # find a player's id
  decant admin ban 7c2m9xq4h0bd5rtw --reason spam
  decant admin drain --wait
  DECANT_ADMIN_TOKEN=... decant admin held --url https://example.org/sort/")]
    Admin(admin::command::Args),
    /// Write a backup of everything lasting. The server may be running
    #[command(after_help = "Examples:
  decant export backup.gz
  decant export --redis redis://127.0.0.1 backup.gz
  decant export --url https://example.org/sort/ backup.gz      # with DECANT_ADMIN_TOKEN set")]
    Export(backup::export::Args),
    /// Restore a backup to a store that no server is using
    #[command(after_help = "Examples:
  decant import --check backup.gz                   # only see that it is whole
  decant import --redis redis://127.0.0.1 backup.gz
  decant import --overwrite backup.gz               # erase what the store holds")]
    Import(backup::import::Args),
    /// Find a shortest solution to each puzzle in a file
    #[command(after_help = "Examples:
  decant solve puzzle.json
  decant solve --top-first tubes.txt
  decant generate --level 40 --json | decant solve --json -")]
    Solve(puzzles::solve::Args),
    /// Deal solvable puzzles, each with its exact par
    #[command(after_help = "Examples:
  decant generate --level 40
  decant generate --colors 8 --empty 1
  decant generate --difficulty hard --seed class-7b --count 30 --json")]
    Generate(puzzles::generate::Args),
    /// Check that a replay is legal and gives the results that it claims
    #[command(after_help = "Examples:
  decant verify race.json
  curl -s http://127.0.0.1:8080/api/v1/replays/ID | decant verify -")]
    Verify(verify::Args),
    /// Try a client against the protocol, on a scripted local server
    #[command(after_help = "Examples:
  decant conformance -- python my_client.py --url {url}")]
    Conformance(conformance::Args),
    /// Print a script that completes commands and flags in a shell
    #[command(after_help = "Examples:
  decant completions bash > ~/.local/share/bash-completion/completions/decant
  decant completions zsh > ~/.zfunc/_decant
  decant completions fish > ~/.config/fish/completions/decant.fish")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

impl Cli {
    /// The program's arguments. Flags without a command are those of `serve`.
    pub fn from_args() -> Self {
        let mut args: Vec<_> = std::env::args_os().collect();
        let first = args.get(1).and_then(|first| first.to_str()?.strip_prefix("--"));
        if first.is_some_and(|flag| !["help", "version", ""].contains(&flag)) {
            args.insert(1, "serve".into());
        }
        Self::try_parse_from(&args).unwrap_or_else(|error| {
            // The error quotes the argument at fault, which may be a URL that lacks its flag.
            Self::try_parse_from(args.iter().map(without_login)).err().unwrap_or(error).exit()
        })
    }

    /// Runs the command. A failure's cause goes to standard error.
    pub fn run(self) -> ExitCode {
        let outcome = match self.command.unwrap_or(Command::Serve(Flags::default())) {
            Command::Verify(args) => verify::run(args),
            Command::Conformance(args) => conformance::run(args),
            Command::Serve(flags) => serve::run(flags),
            Command::Config(args) => show_config::run(args, brand::check),
            Command::Health(flags) => health::run(flags),
            Command::Admin(args) => admin::command::run(args),
            Command::Export(args) => backup::export::run(args),
            Command::Import(args) => backup::import::run(args),
            Command::Solve(args) => puzzles::solve::run(args),
            Command::Generate(args) => puzzles::generate::run(args),
            Command::Completions { shell } => completions(shell),
        };
        match outcome {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) if error.is::<Reported>() => ExitCode::FAILURE,
            Err(error) => {
                // Not `eprintln!`, which panics when standard error is closed.
                let _ = writeln!(io::stderr(), "error: {error:#}");
                ExitCode::FAILURE
            }
        }
    }
}

fn without_login(arg: &OsString) -> OsString {
    let url = arg.to_str().and_then(|arg| arg.split_once("://"));
    let parts = url.and_then(|(scheme, rest)| Some((scheme, rest.rsplit_once('@')?.1)));
    parts.map_or_else(|| arg.clone(), |(scheme, place)| format!("{scheme}://***@{place}").into())
}

fn completions(shell: Shell) -> anyhow::Result<()> {
    // Into memory, because it panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "decant", &mut script);
    print(&script)
}
