//! A seed gives the same puzzle on every platform and in every version.
//!
//! Pin a new recipe by running this test with `UPDATE_GOLDEN=1`, and check that no older line has
//! changed.

use decant_solver::blocks::deal;
use serde_json::json;

use crate::puzzles::recipes;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/blocks/golden.jsonl");

#[test]
fn deals_match_the_golden_vectors() {
    let line = |recipe| {
        let deal = deal(recipe, "gülden 水").unwrap();
        let (name, wins) = (format!("{recipe:?}"), deal.difficulty().wins);
        format!("{}\n", json!([name, deal.par, wins, deal.puzzle]))
    };
    let lines: String = recipes().map(line).collect();
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(FILE, &lines).unwrap();
    }
    let golden = std::fs::read_to_string(FILE).unwrap();
    assert_eq!(lines.lines().collect::<Vec<_>>(), golden.lines().collect::<Vec<_>>());
}
