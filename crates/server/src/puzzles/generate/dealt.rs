//! A dealt puzzle of either game, and how it is printed.

use decant_engine::Difficulty;
use decant_protocol::PuzzleData;
use decant_solver::{DealError, Estimate};
use decant_term::Palette;
use serde::Serialize;

use crate::puzzles::{blocks, draw};

pub(super) enum Recipe {
    Tubes(decant_solver::Recipe),
    Blocks(decant_solver::blocks::Recipe),
}

pub(super) enum Dealt {
    Tubes(decant_solver::Deal),
    Blocks(decant_solver::blocks::Deal),
}

/// Equal for two puzzles that differ only in an order or in colours that don't matter.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Likeness {
    Tubes(Vec<decant_engine::Tube>),
    Blocks { filled: Vec<(usize, usize)>, shapes: Vec<Vec<String>> },
}

/// One line of `--json`.
#[derive(Serialize)]
struct Line<'a, Puzzle, Move> {
    #[serde(flatten)]
    puzzle: Puzzle,
    /// A puzzle of tubes carries its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<u32>,
    estimate: Rated,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<&'a [Move]>,
}

#[derive(Serialize)]
struct Rated {
    rating: Difficulty,
    wins: u32,
    playouts: u32,
}

impl Recipe {
    pub(super) fn deal(&self, seed: &str) -> Result<Dealt, DealError> {
        match self {
            Self::Tubes(recipe) => decant_solver::deal(recipe, seed).map(Dealt::Tubes),
            Self::Blocks(recipe) => decant_solver::blocks::deal(*recipe, seed).map(Dealt::Blocks),
        }
    }
}

impl Dealt {
    pub(super) fn likeness(&self) -> Likeness {
        match self {
            Self::Tubes(deal) => {
                let mut tubes = deal.puzzle.board().tubes().to_vec();
                tubes.sort_unstable();
                Likeness::Tubes(tubes)
            }
            Self::Blocks(deal) => {
                let pieces = deal.puzzle.pieces().iter();
                let mut shapes: Vec<_> = pieces.map(|piece| piece.shape.to_rows()).collect();
                shapes.sort_unstable();
                let filled = deal.puzzle.board().items().map(|(cell, _)| cell).collect();
                Likeness::Blocks { filled, shapes }
            }
        }
    }

    pub(super) fn to_json(&self, solution: bool) -> serde_json::Result<String> {
        let estimate = self.rated();
        match self {
            Self::Tubes(deal) => serde_json::to_string(&Line {
                puzzle: PuzzleData::new(&deal.puzzle, Some(deal.par)),
                par: None,
                estimate,
                moves: solution.then_some(&deal.solution[..]),
            }),
            Self::Blocks(deal) => serde_json::to_string(&Line {
                puzzle: &deal.puzzle,
                par: Some(deal.par),
                estimate,
                moves: solution.then_some(&deal.solution[..]),
            }),
        }
    }

    pub(super) fn in_words(&self, title: &str, solution: bool) -> anyhow::Result<String> {
        let palette = Palette::default();
        let (size, par, picture, moves) = match self {
            Self::Tubes(deal) => (
                draw::size(&deal.puzzle),
                deal.par,
                draw::puzzle(&deal.puzzle, &palette, solution),
                draw::pours(&deal.puzzle, &deal.solution, &palette)?,
            ),
            Self::Blocks(deal) => (
                blocks::size(&deal.puzzle),
                deal.par,
                blocks::puzzle(&deal.puzzle),
                blocks::moves(&deal.puzzle, &deal.solution)?,
            ),
        };
        let Rated { rating, wins, playouts } = self.rated();
        let mut lines = vec![draw::heading(&format!("{title}: {size}, par {par}"))];
        lines.extend(picture);
        lines.push(format!("Rated {rating}: careless play won {wins} of {playouts} games."));
        if solution {
            lines.push(String::new());
            lines.extend(moves);
        }
        Ok(lines.join("\n"))
    }

    fn rated(&self) -> Rated {
        let estimate @ Estimate { wins, playouts, .. } = match self {
            Self::Tubes(deal) => deal.difficulty(),
            Self::Blocks(deal) => deal.difficulty(),
        };
        Rated { rating: estimate.rating(), wins, playouts }
    }
}
