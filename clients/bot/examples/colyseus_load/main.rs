//! `decant-bot load` for the benchmark's peer in `bench/peers`: the same players, schedule and
//! checks, over Colyseus's handshake and framing.

mod frame;
mod link;

use std::process::ExitCode;

use clap::Parser;
use decant_bot::load;

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    args: load::Args,
}

fn main() -> anyhow::Result<ExitCode> {
    load::run(Command::parse().args, link::Colyseus::default())
}
