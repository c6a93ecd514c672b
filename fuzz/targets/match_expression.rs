//! A puzzle's `rules.match`.
#![no_main]

use decant_engine::{Board, Rules};
use decant_fuzz::check_puzzle;
use decant_game::games::{Puzzle, tubes};

libfuzzer_sys::fuzz_target!(|source: &str| {
    let board = Board::from_colors(&[vec![0, 1], vec![1, 2], vec![2, 0], vec![]]).unwrap();
    let mut rules = Rules::default();
    rules.match_expression = Some(source.into());
    match tubes::checked(2, board, rules) {
        Ok(puzzle) => {
            let puzzle = Puzzle::Tubes(puzzle);
            check_puzzle(&puzzle);
            // Otherwise `verify` would refuse a sound replay.
            assert_eq!(Puzzle::from_data(&puzzle.to_data(None)), Ok(puzzle));
        }
        Err(why) => assert!(!why.to_string().ends_with("can't be worked out"), "it has no cause"),
    }
});
