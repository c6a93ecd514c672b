//! Seeds and levels give the same puzzles on every platform and in every version.
//!
//! A failure here means that players' levels would change under them. Pin a new recipe by running
//! this test with `UPDATE_GOLDEN=1`, and check that no older line has changed.

use decant_engine::{Category, Difficulty, Variation};
use decant_solver::{Recipe, deal, deal_level};
use serde_json::json;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solver/golden.jsonl");

/// Not ASCII, so that the encoding of a seed is pinned too.
const SEED: &str = "gülden 水";

#[test]
fn deals_match_the_golden_vectors() {
    let levels = [1, 2, 4, 11, 21, 36, 56, 81, 111, 131, 151, 161, 171, 181, 191, 201, u32::MAX];
    let levels = levels.map(|level| (format!("level {level}"), deal_level(level)));
    let races = Variation::ALL.iter().map(|&variation| {
        (variation.to_string(), deal(&Recipe::race(Difficulty::Medium, variation), SEED))
    });
    let daily = |&category| (format!("{category}"), deal(&Recipe::category(category), SEED));
    let weekly = ("weekly".to_owned(), deal(&Recipe::weekly(), SEED));
    let deals = levels.into_iter().chain(races).chain(Category::ALL.iter().map(daily));

    let mut lines = String::new();
    for (name, deal) in deals.chain([weekly]) {
        let deal = deal.unwrap();
        let (par, wins) = (deal.par, deal.difficulty().wins);
        lines += &format!("{}\n", json!([name, par, wins, deal.puzzle]));
    }
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(FILE, &lines).unwrap();
    }
    let golden = std::fs::read_to_string(FILE).unwrap();
    assert_eq!(lines.lines().count(), golden.lines().count());
    lines.lines().zip(golden.lines()).for_each(|(line, pinned)| assert_eq!(line, pinned));
}
