//! `decant-bot load` for the benchmark's peer in `bench/colyseus`: the same players, schedule and
//! checks, over Colyseus's handshake and framing.

mod frame;
mod link;
#[allow(dead_code, reason = "Decant's own transport goes unused here")]
#[path = "../../src/bin/decant-bot/load/mod.rs"]
mod load;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    args: load::Args,
}

fn main() -> anyhow::Result<ExitCode> {
    load::run(Command::parse().args, link::Colyseus::default())
}
