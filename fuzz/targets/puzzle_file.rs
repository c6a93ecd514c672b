//! A file for `decant solve`, read with and without its options.
#![no_main]

use decant_fuzz::check_puzzle;
use decant_game::games::Puzzle;
use decant_reader::{Options, read_any};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for options in [Options::default(), Options { top_first: true, capacity: Some(4) }] {
        match read_any(bytes, options) {
            Err(error) => {
                let text = error.to_string();
                assert_eq!(decant_term::plain(&text), text, "a refusal is safe to print");
            }
            Ok(mut levels) => {
                let puzzle = Puzzle::from(levels.remove(0).entry);
                assert!(!matches!(&puzzle, Puzzle::Tubes(tubes) if !tubes.board().is_known()));
                check_puzzle(&puzzle);

                let written = serde_json::to_vec(&puzzle.to_data(None)).unwrap();
                let again = read_any(&written, Options::default()).unwrap().remove(0);
                assert_eq!(Puzzle::from(again.entry), puzzle);
            }
        }
    }
});
