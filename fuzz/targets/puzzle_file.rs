//! A file for `decant solve`, read with and without its options.
#![no_main]

use decant_fuzz::check_puzzle;
use decant::puzzles::file::{Options, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for options in [Options::default(), Options { top_first: true, capacity: Some(4) }] {
        match read(bytes, options) {
            Err(error) => {
                let text = error.to_string();
                assert_eq!(decant_term::plain(&text), text, "a refusal is safe to print");
            }
            Ok(entries) => {
                let puzzle = &entries[0].puzzle;
                assert!(puzzle.board().is_known());
                check_puzzle(puzzle);

                let written = serde_json::to_vec(puzzle).unwrap();
                assert_eq!(&read(&written, Options::default()).unwrap()[0].puzzle, puzzle);
            }
        }
    }
});
