//! Blocks against a plain breadth-first search and against tubes, in thread CPU time.
//!
//! It prints each ratio beside its target, and fails if one is missed or an answer differs.

#[path = "../../tests/blocks/oracle.rs"]
mod oracle;
#[path = "../speed/report.rs"]
mod report;

use std::hint::black_box;
use std::process::ExitCode;

use cpu_time::ThreadTime;
use decant_engine::blocks::Game;
use decant_engine::{Category, Difficulty, Variation};
use decant_solver::blocks::{self, Recipe};
use decant_solver::{Limits, pours_to_take_back};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use report::Report;

/// The baseline's cap, as for tubes.
const CAP: usize = 300_000;

/// Seeds of each recipe to solve, to deal, and to ask hints on.
const SOLVED: usize = 5;
const DEALT: usize = 1000;
const HINTED: usize = 25;

type Failure = Box<dyn std::error::Error>;

fn main() -> Result<ExitCode, Failure> {
    let mut report = Report { all_met: true };
    solving(&mut report)?;
    dealing(&mut report)?;
    hinting(&mut report)?;
    Ok(if report.all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Each recipe's name, with the recipe of that name in each game.
fn recipes() -> impl Iterator<Item = (&'static str, Recipe, decant_solver::Recipe)> {
    use decant_solver::Recipe as Tubes;
    let race = |&level: &Difficulty| {
        (level.name(), Recipe::Race(level), Tubes::race(level, Variation::Classic))
    };
    let daily = |&kind: &Category| (kind.name(), Recipe::Daily(kind), Tubes::category(kind));
    let weekly = ("weekly", Recipe::Weekly, Tubes::weekly());
    Difficulty::ALL.iter().map(race).chain(Category::ALL.iter().map(daily)).chain([weekly])
}

/// Every kind of deal, from its start and from halfway along its solution.
fn solving(report: &mut Report) -> Result<(), Failure> {
    let [mut ours, mut theirs, mut ratios, mut work] = <[Runs; 4]>::default();
    let mut gave_up = 0;
    for (name, recipe, _) in recipes() {
        for seed in 0..SOLVED {
            let deal = blocks::deal(recipe, &seed.to_string())?;
            let mut starts = vec![0, deal.solution.len() / 2];
            starts.dedup();
            for played in starts {
                let game = Game::resume(deal.puzzle.clone(), &deal.solution[..played], 0)?;
                let limits = Limits::default();
                let (solution, ms) = timed(|| blocks::solve_from(&game, &limits));
                let (Ok((distance, tried)), baseline_ms) = timed(|| oracle::distance(&game, CAP))
                else {
                    gave_up += 1;
                    continue;
                };
                if solution.into_result()?.map(|moves| moves.len()) != distance {
                    return Err(format!("the two differ on {name}, seed {seed}").into());
                }
                ours.0.push(ms);
                theirs.0.push(baseline_ms);
                ratios.0.push(baseline_ms / ms);
                work.0.push(tried as f64 / limits.progress.states() as f64);
            }
        }
    }
    println!("The baseline agreed on {} positions, and gave up on {gave_up}.", ours.0.len());
    println!("{:24}{:>11}{:>11}", "", "median ms", "p99 ms");
    println!("{:24}{ours}\n{:24}{theirs}", "solver", "baseline");
    println!("At the median, the baseline tried {:.0} times as many moves.\n", work.at(50));
    report.at_least("baseline median / solver median", theirs.at(50) / ours.at(50), 100.0);
    report.at_least("median of baseline / solver", ratios.at(50), 100.0);
    Ok(())
}

fn dealing(report: &mut Report) -> Result<(), Failure> {
    let expert = decant_solver::Recipe::race(Difficulty::Expert, Variation::Classic);
    let (mut tubes, mut races) = (Runs::default(), <[Runs; 4]>::default());
    // Seed by seed in turn, so that all meet the same load on the machine.
    for seed in (0..DEALT).map(|seed| seed.to_string()) {
        tubes.time(|| decant_solver::deal(&expert, &seed))?;
        for (runs, &level) in races.iter_mut().zip(Difficulty::ALL) {
            runs.time(|| blocks::deal(Recipe::Race(level), &seed))?;
        }
    }
    println!("\nDealing, {DEALT} seeds each\n{:24}{tubes}", "expert tubes");
    for (runs, level) in races.iter().zip(Difficulty::ALL) {
        println!("{level:24}{runs}");
    }
    for (runs, level) in races.iter().zip(Difficulty::ALL) {
        report.below(&format!("{level} p99 / expert tubes p99"), runs.at(99) / tubes.at(99), 10.0);
    }
    Ok(())
}

/// At the start and halfway, each before and after one random move.
fn hinting(report: &mut Report) -> Result<(), Failure> {
    println!(
        "\nHints, {} for each: median and p99 of Blocks, of tubes, and of Blocks' deal",
        4 * HINTED
    );
    let mut random = ChaCha8Rng::from_seed([0; 32]);
    let mut below = |bound: usize| random.next_u32() as usize % bound.max(1);
    let [mut all, mut all_tubes, mut expert, mut expert_tubes] = <[Runs; 4]>::default();
    for (name, recipe, tubes_recipe) in recipes() {
        let [mut ours, mut theirs, mut deals] = <[Runs; 3]>::default();
        for seed in (0..HINTED).map(|seed| seed.to_string()) {
            let deal = deals.time(|| blocks::deal(recipe, &seed))?;
            let tubes_deal = decant_solver::deal(&tubes_recipe, &seed)?;
            for (halves, strays) in [(0, false), (0, true), (1, false), (1, true)] {
                let line = &deal.solution[..deal.solution.len() * halves / 2];
                let mut game = Game::resume(deal.puzzle.clone(), line, 0)?;
                let mut tubes = decant_engine::Game::new(tubes_deal.puzzle.clone());
                for &pour in &tubes_deal.solution[..tubes_deal.solution.len() * halves / 2] {
                    tubes.pour(pour)?;
                }
                if strays {
                    let moves: Vec<_> = game.puzzle().legal_moves(game.position()).collect();
                    game.place(*moves.get(below(moves.len())).ok_or("no legal move")?)?;
                    let pours: Vec<_> = tubes.puzzle().legal_pours(tubes.position()).collect();
                    tubes.pour(pours.get(below(pours.len())).ok_or("no legal pour")?.pour)?;
                }
                ours.time(|| blocks::hint_knowing(&game, &deal.solution, &Limits::default()))?;
                theirs.time(|| tubes_hint(tubes))?;
            }
        }
        println!("{name:24}{ours}{theirs}{deals}");
        all.0.extend(&ours.0);
        all_tubes.0.extend(&theirs.0);
        if recipe == Recipe::Race(Difficulty::Expert) {
            (expert, expert_tubes) = (ours, theirs);
        }
    }
    println!("{:24}{all}{all_tubes}", "all");
    for (name, ours, theirs) in [("all", all, all_tubes), ("expert", expert, expert_tubes)] {
        for (figure, percent) in [("median", 50), ("p99", 99)] {
            let ratio = ours.at(percent) / theirs.at(percent);
            report.below(&format!("{name} hints: {figure} / that of tubes"), ratio, 1.0);
        }
    }
    Ok(())
}

/// The searches that a room makes for a hint on tubes.
fn tubes_hint(mut game: decant_engine::Game) -> Result<(), Failure> {
    let limits = Limits::default();
    if decant_solver::solve_from(&game, &limits).into_result()?.is_none()
        && let Some(undos) = pours_to_take_back(&game, &limits)?
    {
        (0..undos).try_for_each(|_| game.undo())?;
        black_box(decant_solver::solve_from(&game, &limits));
    }
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64() * 1000.0)
}

#[derive(Default)]
struct Runs(Vec<f64>);

impl Runs {
    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (result, ms) = timed(work);
        self.0.push(ms);
        result
    }

    fn at(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() * percent).div_ceil(100) - 1]
    }
}

impl std::fmt::Display for Runs {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:11.3}{:11.3}", self.at(50), self.at(99))
    }
}
