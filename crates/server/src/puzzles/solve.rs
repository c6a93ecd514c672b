//! `decant solve`: a shortest solution to each puzzle in a file.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use clap::value_parser;
use decant_engine::blocks::Place;
use decant_engine::{MAX_CAPACITY, Pour};
use decant_reader::{AnyEntry, Entry, Level};
use decant_solver::{Limit, Limits, Undecided, solve};
use decant_term::{counted, plain};
use indicatif::HumanCount;
use serde::Serialize;
use serde_json::{Map, Value};

use super::output::Output;
use super::{blocks, draw};

const MIB: usize = 1 << 20;

/// The command's arguments.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// JSON of either game, or plain text with a tube a line; - is standard input
    file: PathBuf,
    /// Print a line of JSON for each puzzle, with everything counted from 0
    #[arg(long)]
    json: bool,
    /// Read each tube from its top down, and not from its bottom up
    #[arg(long)]
    top_first: bool,
    /// The units that a tube holds, for puzzles that don't say [default: inferred]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=MAX_CAPACITY as i64))]
    capacity: Option<u8>,
    /// Give up on a puzzle after this many positions
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_states)]
    max_states: u64,
    /// Give up on a puzzle that needs more memory than this
    #[arg(long, value_name = "MIB", default_value_t = Limits::default().max_memory / MIB)]
    max_memory: usize,
}

/// One line of `--json`.
#[derive(Serialize)]
struct Answer<'a, Move> {
    #[serde(flatten)]
    names: &'a Map<String, Value>,
    par: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<&'a [Move]>,
}

/// Runs the command.
pub fn run(args: Args) -> anyhow::Result<()> {
    let name = match args.file.as_os_str() == "-" {
        true => "standard input".into(),
        false => plain(&args.file.to_string_lossy()),
    };
    let bytes = load(&args.file).with_context(|| format!("can't read {name}"))?;
    let capacity = args.capacity.map(usize::from);
    let options = decant_reader::Options { top_first: args.top_first, capacity };
    let levels = decant_reader::read_any(&bytes, options).with_context(|| name.clone())?;

    let limits = Limits::default()
        .with_max_states(args.max_states)
        .with_max_memory(args.max_memory.saturating_mul(MIB));
    let progress = limits.progress.clone();
    let output = Output::new("Solving", levels.len() as u64, move || {
        format!(
            ": par is {} or more, {} positions",
            progress.at_least(),
            HumanCount(progress.states())
        )
    })?;
    for (index, level) in levels.iter().enumerate() {
        let title = match levels.len() {
            1 => String::new(),
            all => format!("Puzzle {} of {all}: ", index + 1),
        };
        let text = answer(level, &title, &args, &limits).with_context(|| {
            format!("{name}: puzzle {} (line {})", index + 1, level.entry.line())
        })?;
        let gap = if index > 0 && !args.json { "\n" } else { "" };
        if !output.answer(&format!("{gap}{text}"))? {
            break;
        }
    }
    Ok(())
}

/// Solves one puzzle, and gives what to print.
fn answer(level: &Level, title: &str, args: &Args, limits: &Limits) -> anyhow::Result<String> {
    let stopped = |why, moves| undecided(why, args, limits.progress.at_least(), moves);
    match &level.entry {
        AnyEntry::Tubes(entry) => {
            let solution = solve(&entry.puzzle, limits).into_result();
            let solution = solution.map_err(|why| stopped(why, "pours"))?;
            let pours = solution.as_ref().map(|solution| solution.pours());
            if args.json { in_json(level, pours) } else { tubes_in_words(entry, pours, title) }
        }
        AnyEntry::Blocks { puzzle, .. } => {
            let solution = decant_solver::blocks::solve(puzzle, limits).into_result();
            let solution = solution.map_err(|why| stopped(why.into(), "moves"))?;
            let moves = solution.as_deref();
            if args.json { in_json(level, moves) } else { blocks_in_words(puzzle, moves, title) }
        }
    }
}

fn load(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path.as_os_str() == "-" {
        if io::stdin().is_terminal() {
            writeln!(io::stderr(), "Type a tube a line, - for an empty one, and end with Ctrl-D.")?;
        }
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path)?)
    };
    decant_reader::load(source)
}

fn undecided(why: Undecided, args: &Args, at_least: u32, moves: &str) -> anyhow::Error {
    let flag = match why {
        Undecided::LimitReached(Limit::States) => format!("--max-states {}", args.max_states),
        Undecided::LimitReached(Limit::Memory) => format!("--max-memory {}", args.max_memory),
        other => return other.into(),
    };
    anyhow!("{why} ({flag}). There may still be a solution, of {at_least} {moves} or more")
}

fn in_json<Move: Serialize>(level: &Level, moves: Option<&[Move]>) -> anyhow::Result<String> {
    Ok(serde_json::to_string(&Answer { names: &level.names, par: moves.map(<[_]>::len), moves })?)
}

fn blocks_in_words(
    puzzle: &decant_engine::blocks::Puzzle,
    moves: Option<&[Place]>,
    title: &str,
) -> anyhow::Result<String> {
    let mut lines = vec![draw::heading(&format!("{title}{}", blocks::size(puzzle)))];
    lines.extend(blocks::puzzle(puzzle));
    lines.push(String::new());
    match moves {
        Some(moves) => {
            let (par, count) = (moves.len(), counted(moves.len(), "move"));
            lines.push(draw::heading(&format!("Par {par}: the shortest solution takes {count}.")));
            lines.extend(blocks::moves(puzzle, moves)?);
        }
        None => lines.push(draw::heading("Unsolvable: no sequence of moves wins.")),
    }
    Ok(lines.join("\n"))
}

fn tubes_in_words(
    Entry { puzzle, palette, .. }: &Entry,
    moves: Option<&[Pour]>,
    title: &str,
) -> anyhow::Result<String> {
    let mut lines = vec![draw::heading(&format!("{title}{}", draw::size(puzzle)))];
    lines.extend(draw::puzzle(puzzle, palette, true));
    lines.push(String::new());
    match moves {
        Some([]) => lines.push(draw::heading("Par 0: it is solved already.")),
        Some(moves) => {
            let (par, pours) = (moves.len(), counted(moves.len(), "pour"));
            lines.push(draw::heading(&format!("Par {par}: the shortest solution takes {pours}.")));
            lines.extend(draw::pours(puzzle, moves, palette)?);
        }
        None => lines.push(draw::heading("Unsolvable: no sequence of pours wins.")),
    }
    Ok(lines.join("\n"))
}
