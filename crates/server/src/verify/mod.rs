//! The `verify` command.

mod event;
mod outline;

use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use decant_game::replay::{Act, FORMAT, Replay, ReplayEvent};
use decant_solver::Limits;
use decant_term::plain;

use self::outline::Outline;

/// Above the replay of a full room in which every seat sent every command that it may, indented.
const MOST_MIB: u64 = 256;
const MAX_BYTES: u64 = MOST_MIB << 20;
/// Shuffles are the only events that stay large once decoded. This is thousands of them.
const MOST_SHUFFLES_MIB: usize = 16;

/// The arguments of `verify`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A replay from /api/v1/replays/ID, an event's record from /api/v1/events/ID/record, or - for standard input
    #[arg(value_name = "REPLAY_FILE")]
    file: PathBuf,
}

/// Succeeds only if the races are legal and give the results that the file claims.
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
    let report = check(&bytes)
        .map_err(|error| anyhow::anyhow!("{name}: {}", plain(&format!("{error:#}"))))?;
    // The verdict is the exit status, so a closed pipe changes nothing.
    let _ = io::stdout().write_all(report.as_bytes());
    Ok(())
}

fn report(replay: &Replay) -> String {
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
    report
}

/// Reads a replay or an event's record as editors and shells save it, verifies it, and gives its results.
pub fn check(bytes: &[u8]) -> anyhow::Result<String> {
    ensure!(bytes.len() as u64 <= MAX_BYTES, "it passes the limit of {MOST_MIB} MiB for a replay");
    let (text, encoding, damaged) = encoding_rs::UTF_8.decode(bytes);
    ensure!(!damaged, "it is not valid {} text: save it as UTF-8", encoding.name());
    if let Some(format) = event::format_of(&text) {
        return event::check(&text, format);
    }
    let replay = read(&text)?;
    replay.verify(&Limits::default())?;
    Ok(report(&replay))
}

fn read(text: &str) -> anyhow::Result<Replay> {
    #[derive(serde::Deserialize)]
    #[serde(expecting = "a replay")]
    struct Versioned {
        format: u32,
    }
    let Outline { heading, events } = serde_json::from_str(text).context("it is not a replay")?;
    let Versioned { format } = decant_protocol::decode(&heading).context("it is not a replay")?;
    ensure!(
        format <= FORMAT,
        "it has format {format}, and this version reads up to {FORMAT}: upgrade Decant"
    );
    let mut replay: Replay = decant_protocol::decode(&heading).context("it is not a replay")?;
    let mut shuffles = 0;
    for (index, text) in events.iter().map(|event| event.get()).enumerate() {
        let event: ReplayEvent = decant_protocol::decode(text)
            .with_context(|| format!("it is not a replay: events[{index}]"))?;
        shuffles += if matches!(event.act, Act::Shuffle { .. }) { text.len() } else { 0 };
        ensure!(
            shuffles <= MOST_SHUFFLES_MIB << 20,
            "its shuffles pass the limit of {MOST_SHUFFLES_MIB} MiB in all"
        );
        replay.events.push(event);
    }
    Ok(replay)
}
