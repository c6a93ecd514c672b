//! Tubes, blocks, rules and other people's text, as a terminal shows them.
//!
//! This crate is internal to `decant` and `decant-bot`, and may change in any release.
//!
//! What it draws is always styled. Write it through `anstream`, which takes the styles out for a
//! pipe or under `NO_COLOR`; every unit has a mark as well as a colour, so nothing is lost.

pub mod blocks;
mod palette;
mod picture;
mod rules;
mod text;

pub use palette::Palette;
pub use picture::Picture;
pub use rules::describe_rules;
pub use text::{clock, counted, plain, shorten};

/// The columns and rows of the terminal on standard output, or the classic size if there is none.
pub fn screen_size() -> (usize, usize) {
    terminal_size::terminal_size_of(std::io::stdout())
        .map_or((80, 24), |(columns, rows)| (columns.0.into(), rows.0.into()))
}
