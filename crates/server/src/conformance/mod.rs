//! The `conformance` command: a scripted server that tries a client against the protocol.
//!
//! Each case is a small race of its own, so that one fault doesn't fail the cases after it.
//! `protocol/conformance.md` is the manual.

mod case;
mod program;
mod race;
mod stage;
mod wire;

use std::io::{self, Write};
use std::net::Ipv4Addr;

use anyhow::{Context, ensure};
use clap::ValueEnum;
use decant_config::Span;
use decant_term::{counted, shorten};
use tokio::net::TcpListener;

use self::case::Case;
use self::program::Program;
use self::stage::Stage;
use self::wire::Wire;

/// The longest reason, which may quote what the client sent.
const LONGEST: usize = 400;

/// The arguments of `conformance`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Run only this case. It may be given more than once
    #[arg(long = "case", value_name = "NAME")]
    cases: Vec<Case>,
    /// The port to listen on, at 127.0.0.1 [default: any that is free]
    #[arg(long, conflicts_with = "command")]
    port: Option<u16>,
    /// How long the client may take over each step
    #[arg(long, value_name = "TIME", default_value = "15s")]
    patience: Span,
    /// Show every message, and what the command prints, on standard error
    #[arg(long, short)]
    verbose: bool,
    /// The client, which is run for each case with {url} replaced [default: wait for one]
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<String>,
}

/// Succeeds only if the client passes every case.
pub fn run(args: Args) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(try_cases(&args))
}

async fn try_cases(args: &Args) -> anyhow::Result<()> {
    let cases = if args.cases.is_empty() { Case::value_variants() } else { &args.cases };
    let (mut listener, mut url) = listen(args.port).await?;
    if args.command.is_empty() {
        report(&format!("Connect a client to {url}, and have it queue once for each case."));
    }
    let mut failures = 0;
    for &case in cases {
        let mut program = None;
        if let [name, arguments @ ..] = &args.command[..] {
            // A new port, so that nothing left over from the last run can stray into this one.
            (listener, url) = listen(None).await?;
            program = Some(Program::start(name, arguments, &url, args.verbose)?);
        }
        let mut stage = Stage::new(Wire::new(&listener, program, args.verbose), *args.patience);
        let verdict = case.play(&mut stage).await;
        stage.wire.close(stage::RESTARTING).await;
        drop(stage);
        report(&match &verdict {
            Ok(()) => format!("pass  {case}"),
            Err(why) => {
                let why = shorten(&format!("{why:#}"), LONGEST);
                format!("FAIL  {case}: {why}\n      See protocol/README.md, {}", case.section())
            }
        });
        failures += usize::from(verdict.is_err());
    }
    let all = counted(cases.len(), "case");
    ensure!(failures == 0, "the client failed {failures} of {all}");
    report(&format!("The client passed {all}."));
    Ok(())
}

async fn listen(port: Option<u16>) -> anyhow::Result<(TcpListener, String)> {
    let port = port.unwrap_or(0);
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
    let listener = listener.with_context(|| format!("can't listen on port {port}"))?;
    let url = format!("ws://{}/ws", listener.local_addr()?);
    Ok((listener, url))
}

/// The verdict is the exit status, so a closed pipe changes nothing.
fn report(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}
