//! `decant generate`: solvable puzzles with their exact par, from a seed.

use std::collections::HashSet;
use std::io::{self, Write};
use std::str::FromStr;

use anyhow::{Context, bail};
use clap::{ArgGroup, value_parser};
use decant_engine::{Category, Difficulty, Tube, Variation};
use decant_protocol::PuzzleData;
use decant_solver::{Deal, InvalidRecipe, Recipe, deal, deal_level};
use decant_term::{Palette, counted, plain};
use serde::Serialize;

use super::draw;
use super::output::Output;

/// After this many repeats in a row, a small size is taken to have no more puzzles.
const MAX_REPEATS: u32 = 2000;

/// The command's arguments.
#[derive(Debug, clap::Args)]
#[command(group = ArgGroup::new("size").args(["level", "colors", "difficulty", "category", "weekly"]))]
#[command(group = ArgGroup::new("kind").required(true).multiple(true)
    .args(["level", "colors", "difficulty", "category", "weekly", "variation"]))]
pub struct Args {
    /// A campaign level, from 1; with --seed or --count, other puzzles of its size
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// The number of colours, 2 to 16
    #[arg(long, alias = "colours", value_name = "N")]
    colors: Option<usize>,
    /// With --colors, the number of empty tubes [default: 2]
    #[arg(long, value_name = "N")]
    #[arg(conflicts_with_all = ["level", "difficulty", "category", "weekly", "variation"])]
    empty: Option<usize>,
    #[arg(long, value_name = "NAME", value_parser = Difficulty::from_str)]
    #[arg(help = one_of("The size of a race", Difficulty::ALL))]
    difficulty: Option<Difficulty>,
    #[arg(long, value_name = "NAME", value_parser = Variation::from_str)]
    #[arg(conflicts_with_all = ["level", "category", "weekly"])]
    #[arg(help = one_of("Other rules, sized by --colors or --difficulty", Variation::ALL))]
    variation: Option<Variation>,
    #[arg(long, value_name = "NAME", value_parser = Category::from_str)]
    #[arg(help = one_of("A kind of daily challenge", Category::ALL))]
    category: Option<Category>,
    /// A puzzle like the weekly challenge
    #[arg(long)]
    weekly: bool,
    /// Any text: the same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    /// How many different puzzles
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    count: u32,
    /// List a shortest solution too
    #[arg(long)]
    solution: bool,
    /// Print a line of JSON for each puzzle, hidden colours included
    #[arg(long)]
    json: bool,
}

/// One line of `--json`.
#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    puzzle: PuzzleData,
    estimate: Estimate,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<&'a [decant_engine::Pour]>,
}

#[derive(Serialize)]
struct Estimate {
    rating: Difficulty,
    wins: u32,
    playouts: u32,
}

/// Runs the command.
pub fn run(args: Args) -> anyhow::Result<()> {
    let recipe = args.recipe()?;
    if let (Some(level), None, 1) = (args.level, &args.seed, args.count) {
        let output = Output::new("Dealing", 1, String::new)?;
        output.answer(&args.show(&deal_level(level)?, &format!("Level {level}"))?)?;
        return Ok(());
    }
    let seed = args.seed.clone().map_or_else(pick_seed, Ok)?;
    let mut series = Series { recipe, seed, drawn: 0, boards: HashSet::new() };
    let output = Output::new("Dealing", args.count.into(), String::new)?;
    for number in 1..=args.count {
        let text = args.show(&series.next()?, &format!("Puzzle {number}"))?;
        let gap = if number > 1 && !args.json { "\n" } else { "" };
        if !output.answer(&format!("{gap}{text}"))? {
            break;
        }
    }
    Ok(())
}

impl Args {
    fn recipe(&self) -> Result<Recipe, InvalidRecipe> {
        let variation = self.variation.unwrap_or_default();
        match *self {
            Self { level: Some(level), .. } => Recipe::level(level),
            Self { colors: Some(colors), empty: Some(empty), .. } => Recipe::classic(colors, empty),
            Self { colors: Some(colors), .. } => Recipe::variation(variation, colors),
            Self { category: Some(category), .. } => Ok(Recipe::category(category)),
            Self { weekly: true, .. } => Ok(Recipe::weekly()),
            _ => Ok(Recipe::race(self.difficulty.unwrap_or_default(), variation)),
        }
    }

    fn show(&self, deal: &Deal, title: &str) -> anyhow::Result<String> {
        let difficulty = deal.difficulty();
        let Deal { puzzle, par, solution, .. } = deal;
        let (rating, wins, playouts) = (difficulty.rating(), difficulty.wins, difficulty.playouts);
        if self.json {
            return Ok(serde_json::to_string(&Line {
                puzzle: PuzzleData::new(puzzle, Some(*par)),
                estimate: Estimate { rating, wins, playouts },
                moves: self.solution.then_some(solution),
            })?);
        }
        let palette = Palette::default();
        let mut lines = vec![draw::heading(&format!("{title}: {}, par {par}", draw::size(puzzle)))];
        lines.extend(draw::puzzle(puzzle, &palette, self.solution));
        lines.push(format!("Rated {rating}: careless play won {wins} of {playouts} games."));
        if self.solution {
            lines.push(String::new());
            lines.extend(draw::pours(puzzle, solution, &palette)?);
        }
        Ok(lines.join("\n"))
    }
}

/// The different puzzles that one seed gives. A longer series starts with the shorter one.
struct Series {
    recipe: Recipe,
    seed: String,
    drawn: u64,
    /// With their tubes sorted, since the same tubes in another order are no new puzzle.
    boards: HashSet<Vec<Tube>>,
}

impl Series {
    fn next(&mut self) -> anyhow::Result<Deal> {
        for _ in 0..MAX_REPEATS {
            self.drawn += 1;
            // No argument can hold a NUL, so no other seed's series shares these.
            let seed = match self.drawn {
                1 => self.seed.clone(),
                later => format!("{}\0{later}", self.seed),
            };
            let deal = deal(&self.recipe, &seed)
                .with_context(|| format!("seed \"{}\"", plain(&self.seed)))?;
            let mut tubes = deal.puzzle.board().tubes().to_vec();
            tubes.sort_unstable();
            if self.boards.insert(tubes) {
                return Ok(deal);
            }
        }
        bail!("found only {} of this size", counted(self.boards.len(), "different puzzle"))
    }
}

fn pick_seed() -> anyhow::Result<String> {
    let seed = format!("{:016x}", getrandom::u64().context("can't pick a seed: use --seed")?);
    // The puzzles are still worth having if nobody reads this.
    let _ = writeln!(io::stderr(), "Using --seed {seed}");
    Ok(seed)
}

fn one_of(what: &str, names: &[impl ToString]) -> String {
    format!("{what}: {}", names.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))
}
