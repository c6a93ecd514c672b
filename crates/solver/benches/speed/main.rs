//! The solver and the generator against a capped breadth-first search, in thread CPU time.
//!
//! It prints each ratio beside its target, and fails if one is missed or an answer differs.

mod baseline;
mod report;

use std::process::ExitCode;

use cpu_time::ThreadTime;
use decant_engine::{Board, Category, Difficulty, Puzzle, Rules, Variation};
use decant_solver::{Deal, Limits, Recipe, deal, solve};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use baseline::Answer;
use report::Report;

const COLORS: usize = 16;
const CAPACITY: usize = 5;
const TUBES: usize = COLORS + 2;
const BOARDS: usize = 300;

/// Deals timed for each recipe. Odd, so that the median is one of them.
const DEALS: usize = 41;

/// The first level of each size.
const LEVELS: [u32; 15] = [1, 4, 11, 21, 36, 56, 81, 111, 131, 151, 161, 171, 181, 191, 201];

type Failure = Box<dyn std::error::Error>;

fn main() -> Result<ExitCode, Failure> {
    let mut report = Report { all_met: true };
    let baseline_ms = solving(&mut report)?;
    dealing(&mut report, baseline_ms)?;
    Ok(if report.all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Gives the baseline's median.
fn solving(report: &mut Report) -> Result<f64, Failure> {
    let mut random = ChaCha8Rng::from_seed([0; 32]);
    let (mut ours, mut theirs) = (Runs::default(), Runs::default());
    let (mut gave_up, mut unsolvable) = (0, 0);
    for _ in 0..BOARDS {
        let tubes = shuffle(&mut random);
        let puzzle = Puzzle::new(CAPACITY, Board::from_colors(&tubes)?, Rules::default())?;
        // Board by board in turn, so that both meet the same load on the machine.
        let solution = ours.time(|| solve(&puzzle, &Limits::default())).into_result()?;
        let exact = solution.map_or(Answer::Unsolvable, |line| Answer::Par(line.distance()));
        unsolvable += usize::from(exact == Answer::Unsolvable);
        match theirs.time(|| baseline::solve(&tubes)) {
            Answer::GaveUp => gave_up += 1,
            answer if answer == exact => {}
            answer => return Err(format!("{answer:?} against {exact:?} on {tubes:?}").into()),
        }
    }
    println!("{BOARDS} shuffles of {COLORS} colours, {unsolvable} of them unsolvable");
    println!("{:10}{:>11}{:>11}{:>11}{:>11}", "", "median ms", "p99 ms", "total ms", "peak MiB");
    for (name, runs) in [("solver", &ours), ("baseline", &theirs)] {
        let (median, p99, total) = (runs.percentile(50), runs.percentile(99), runs.total());
        let peak = runs.peak_bytes as f64 / f64::from(1 << 20);
        println!("{name:10}{median:11.2}{p99:11.2}{total:11.0}{peak:11.1}");
    }
    println!("The baseline gave up on {gave_up}, and agreed on the rest.\n");

    let median = theirs.percentile(50);
    report.at_least("baseline median / solver median", median / ours.percentile(50), 30.0);
    report.below("solver p99 / baseline median", ours.percentile(99) / median, 1.0);
    report.at_least("baseline total / solver total", theirs.total() / ours.total(), 20.0);
    Ok(median)
}

fn dealing(report: &mut Report, baseline_ms: f64) -> Result<(), Failure> {
    println!("\nDealing, {DEALS} seeds each: median / baseline median");
    let mut measure = |name: String, recipe: Recipe, target: f64| -> Result<f64, Failure> {
        let mut runs = Runs::default();
        let rate = |deal: &Deal| _ = std::hint::black_box(deal.difficulty());
        let deals =
            (0..DEALS).map(|seed| runs.time(|| deal(&recipe, &seed.to_string()).inspect(rate)));
        let deals: Vec<Deal> = deals.collect::<Result<_, _>>()?;
        let par = deals.iter().map(|deal| f64::from(deal.par)).sum::<f64>() / DEALS as f64;
        let (median, worst) = (runs.percentile(50), runs.percentile(100));
        let label = format!("{name:22} par {par:4.1} {median:6.1} ms, worst {worst:6.1}");
        report.below(&label, median / baseline_ms, target);
        Ok(par)
    };
    for &variation in Variation::ALL {
        for &difficulty in Difficulty::ALL {
            measure(format!("{variation} {difficulty}"), Recipe::race(difficulty, variation), 1.0)?;
        }
    }
    for &category in Category::ALL {
        measure(category.to_string(), Recipe::category(category), 5.0)?;
    }
    measure("weekly".into(), Recipe::weekly(), 5.0)?;
    let mut one_empty = Vec::new();
    for level in LEVELS {
        let par = measure(format!("level {level}"), Recipe::level(level)?, 5.0)?;
        match level {
            131 => one_empty.push((10, par, 38.5)),
            201 => one_empty.push((16, par, 63.0)),
            _ => {}
        }
    }
    println!();
    for (colors, par, target) in one_empty {
        report.at_least(&format!("mean par, {colors} colours and one empty tube"), par, target);
    }
    Ok(())
}

/// Any arrangement, solvable or not: the units in the order of random keys.
fn shuffle(random: &mut ChaCha8Rng) -> Vec<Vec<u8>> {
    let mut units: Vec<u8> = (0..COLORS * CAPACITY).map(|unit| (unit / CAPACITY) as u8).collect();
    units.sort_by_cached_key(|_| random.next_u64());
    let mut tubes: Vec<Vec<u8>> = units.chunks(CAPACITY).map(<[u8]>::to_vec).collect();
    tubes.resize(TUBES, Vec::new());
    tubes
}

#[derive(Default)]
struct Runs {
    ms: Vec<f64>,
    peak_bytes: u64,
}

impl Runs {
    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let mut result = None;
        let start = ThreadTime::now();
        let heap = allocation_counter::measure(|| result = Some(work()));
        self.ms.push(start.elapsed().as_secs_f64() * 1000.0);
        self.ms.sort_by(f64::total_cmp);
        self.peak_bytes = self.peak_bytes.max(heap.bytes_max);
        result.expect("the work was run")
    }

    fn percentile(&self, percent: usize) -> f64 {
        self.ms[(self.ms.len() * percent).div_ceil(100) - 1]
    }

    fn total(&self) -> f64 {
        self.ms.iter().sum()
    }
}
