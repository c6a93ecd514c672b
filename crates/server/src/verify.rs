//! The `verify` command.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use decant_game::replay::{FORMAT, Replay};
use decant_solver::Limits;
use decant_term::plain;

use crate::puzzles::file::encoding;

/// Above the replay of a full room in which every seat sent every command that it may, indented.
const MAX_BYTES: u64 = 256 << 20;

/// The arguments of `verify`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The replay, as /api/v1/replays/ID gives it, or - for standard input
    #[arg(value_name = "REPLAY_FILE")]
    file: PathBuf,
}

/// Succeeds only if the replay is legal and gives the results that it claims.
pub fn run(args: Args) -> anyhow::Result<()> {
    let name = args.file.display();
    let source: Box<dyn Read> = match args.file.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => {
            Box::new(std::fs::File::open(&args.file).with_context(|| format!("can't open {name}"))?)
        }
    };
    let mut bytes = Vec::new();
    source
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("can't read {name}"))?;
    let replay = check(&bytes)
        .map_err(|error| anyhow::anyhow!("{name}: {}", plain(&format!("{error:#}"))))?;

    let (par, events) = (replay.puzzle.par.unwrap_or(0), replay.events.len());
    let mut report =
        format!("The replay is sound: par is {par}, and its {events} events give these results.\n");
    for standing in &replay.standings {
        let time = standing
            .time_ms
            .map_or("unfinished".into(), |ms| format!("{}.{:03} s", ms / 1000, ms % 1000));
        let (place, name) = (standing.place, plain(&standing.name));
        let (moves, score, stars) = (standing.moves, standing.score, standing.stars);
        report +=
            &format!("{place:>3}. {name}: {time}, moves {moves}, score {score}, stars {stars}\n");
    }
    // The verdict is the exit status, so a closed pipe changes nothing.
    let _ = io::stdout().write_all(report.as_bytes());
    Ok(())
}

/// Reads a replay file as editors and shells save it, and verifies it.
pub fn check(bytes: &[u8]) -> anyhow::Result<Replay> {
    #[derive(serde::Deserialize)]
    #[serde(expecting = "a replay")]
    struct Versioned {
        format: u32,
    }
    ensure!(bytes.len() as u64 <= MAX_BYTES, "it is larger than any replay");
    let text = encoding::decode(bytes)?;
    let Versioned { format } = decant_protocol::decode(&text).context("it is not a replay")?;
    ensure!(
        format <= FORMAT,
        "it has format {format}, and this version reads up to {FORMAT}: upgrade Decant"
    );
    let replay: Replay = decant_protocol::decode(&text).context("it is not a replay")?;
    replay.verify(&Limits::default())?;
    Ok(replay)
}
