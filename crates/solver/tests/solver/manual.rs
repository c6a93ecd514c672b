//! The worked example in `docs/rules.md` is true.

use decant_engine::{Game, Pour};
use serde_json::Value;

use crate::boards::puzzle;
use crate::dealing::{classic_par, par_of};
use crate::oracle;

#[test]
fn the_new_variation_has_the_par_and_the_solution_that_the_manual_gives() {
    let manual = include_str!("../../../../docs/rules.md");
    let (_, example) = manual.split_once("## A new variation").unwrap();
    let mut blocks = example.split("```json").skip(1).filter_map(|rest| rest.split("```").next());
    let thimbles = puzzle(blocks.next().unwrap());
    let printed: Value = serde_json::from_str(blocks.next().unwrap()).unwrap();
    let moves: Vec<Pour> = serde_json::from_value(printed["moves"].clone()).unwrap();

    assert_eq!(printed["par"], par_of(&thimbles));
    assert_eq!(printed["par"], moves.len());
    assert!(oracle::wins(&Game::new(thimbles.clone()), &moves));
    assert!(example.contains(&format!("the same board has a par of {}.", classic_par(&thimbles))));
}
