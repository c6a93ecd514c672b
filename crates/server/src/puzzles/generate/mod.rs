//! `decant generate`: solvable puzzles with their exact par, from a seed.

mod dealt;

use std::collections::HashSet;
use std::io::{self, Write};
use std::str::FromStr;

use anyhow::{Context, bail};
use clap::{ArgGroup, value_parser};
use decant_engine::{Category, Difficulty, Variation};
use decant_protocol::GameKind;
use decant_solver::{InvalidRecipe, blocks, deal_level};
use decant_term::{counted, plain};

use self::dealt::{Dealt, Likeness, Recipe};
use super::output::Output;

/// After this many repeats in a row, a small size is taken to have no more puzzles.
const MAX_REPEATS: u32 = 2000;

/// The command's arguments.
#[derive(Debug, clap::Args)]
#[command(group = ArgGroup::new("size").args(["level", "colors", "difficulty", "category", "weekly"]))]
#[command(group = ArgGroup::new("kind").required(true).multiple(true)
    .args(["level", "colors", "difficulty", "category", "weekly", "variation"]))]
pub struct Args {
    /// tubes or blocks; Blocks takes --difficulty, --category or --weekly
    #[arg(long, value_name = "NAME", default_value = "tubes", value_parser = GameKind::from_str)]
    game: GameKind,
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

/// Runs the command.
pub fn run(args: Args) -> anyhow::Result<()> {
    let recipe = args.recipe()?;
    if let (Some(level), None, 1) = (args.level, &args.seed, args.count) {
        let output = Output::new("Dealing", 1, String::new)?;
        output.answer(&args.show(&Dealt::Tubes(deal_level(level)?), &format!("Level {level}"))?)?;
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
    fn recipe(&self) -> anyhow::Result<Recipe> {
        Ok(match self.game {
            GameKind::Tubes => Recipe::Tubes(self.tubes_recipe()?),
            GameKind::Blocks => Recipe::Blocks(self.blocks_recipe()?),
        })
    }

    fn tubes_recipe(&self) -> Result<decant_solver::Recipe, InvalidRecipe> {
        use decant_solver::Recipe;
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

    fn blocks_recipe(&self) -> anyhow::Result<blocks::Recipe> {
        let flag = match *self {
            Self { level: Some(_), .. } => "--level",
            Self { colors: Some(_), .. } => "--colors",
            Self { variation: Some(_), .. } => "--variation",
            Self { category: Some(category), .. } => return Ok(blocks::Recipe::Daily(category)),
            Self { weekly: true, .. } => return Ok(blocks::Recipe::Weekly),
            _ => return Ok(blocks::Recipe::Race(self.difficulty.unwrap_or_default())),
        };
        bail!(
            "{flag} is only for tubes: with --game blocks, use --difficulty, --category or --weekly"
        )
    }

    fn show(&self, dealt: &Dealt, title: &str) -> anyhow::Result<String> {
        match self.json {
            true => Ok(dealt.to_json(self.solution)?),
            false => dealt.in_words(title, self.solution),
        }
    }
}

/// The different puzzles that one seed gives. A longer series starts with the shorter one.
struct Series {
    recipe: Recipe,
    seed: String,
    drawn: u64,
    boards: HashSet<Likeness>,
}

impl Series {
    fn next(&mut self) -> anyhow::Result<Dealt> {
        for _ in 0..MAX_REPEATS {
            self.drawn += 1;
            // No argument can hold a NUL, so no other seed's series shares these.
            let seed = match self.drawn {
                1 => self.seed.clone(),
                later => format!("{}\0{later}", self.seed),
            };
            let dealt = self
                .recipe
                .deal(&seed)
                .with_context(|| format!("seed \"{}\"", plain(&self.seed)))?;
            if self.boards.insert(dealt.likeness()) {
                return Ok(dealt);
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
