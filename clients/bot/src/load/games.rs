//! What the checks need to know of each game.

use std::cmp::Reverse;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use decant_engine::{Board, blocks};
use decant_protocol::{LineMove, RoomPlayer, SeatBoard, Snapshot};
use serde::Serialize;

use crate::AnyGame;

/// How far an unfinished racer has got. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Progress {
    Tubes { complete: Reverse<usize>, runs: usize },
    Blocks(blocks::Progress),
}

impl Progress {
    pub(super) fn of(game: &AnyGame) -> Self {
        match game {
            AnyGame::Tubes(game) => Self::Tubes {
                complete: Reverse(game.puzzle().completed(game.board()).count()),
                runs: game.board().runs(),
            },
            AnyGame::Blocks(game) => Self::Blocks(game.progress()),
        }
    }
}

/// All that is shown of one racer's game.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Shown<'a> {
    Tubes(&'a Board),
    Blocks {
        grid: &'a blocks::Board,
        placed: Option<Vec<usize>>,
        progress: Option<blocks::Progress>,
    },
}

impl<'a> Shown<'a> {
    pub(super) fn of(game: &'a AnyGame) -> Self {
        match game {
            AnyGame::Tubes(game) => Self::Tubes(game.board()),
            AnyGame::Blocks(game) => Self::Blocks {
                grid: game.board(),
                placed: Some(game.placed().collect()),
                progress: Some(game.progress()),
            },
        }
    }

    pub(super) fn in_boards(board: &'a SeatBoard) -> Self {
        Self::grid(&board.grid, &board.placed, board.progress).unwrap_or(Self::Tubes(&board.tubes))
    }

    pub(super) fn in_room(player: &'a RoomPlayer) -> Option<Self> {
        let tubes = player.tubes.as_ref().map(Self::Tubes);
        Self::grid(&player.grid, &player.placed, player.progress).or(tubes)
    }

    fn grid(
        grid: &'a Option<blocks::Board>,
        placed: &Option<Vec<usize>>,
        progress: Option<blocks::Progress>,
    ) -> Option<Self> {
        Some(Self::Blocks { grid: grid.as_ref()?, placed: placed.clone(), progress })
    }

    /// It in eight bytes, since a long run holds millions.
    pub(super) fn fingerprint(&self) -> u64 {
        match self {
            Self::Tubes(board) => fingerprint(board),
            Self::Blocks { grid, placed, progress } => {
                BuildHasherDefault::<DefaultHasher>::new().hash_one((grid, placed, progress))
            }
        }
    }
}

/// The viewer's line in a snapshot.
pub(super) fn line(room: &Snapshot) -> Vec<LineMove> {
    let pours = room.line.iter().copied().map(LineMove::Pour);
    pours.chain(room.places.iter().copied().map(LineMove::Place)).collect()
}

/// FNV-1a over the units.
fn fingerprint(board: &Board) -> u64 {
    const HIDDEN: usize = 16;
    const TUBE_ENDS: usize = 17;
    let symbols = board.tubes().iter().flat_map(|tube| {
        let units = tube.units().iter().map(|unit| unit.color().map_or(HIDDEN, |c| c.index()));
        units.chain([TUBE_ENDS])
    });
    symbols.fold(0xcbf2_9ce4_8422_2325, |hash, symbol| {
        (hash ^ symbol as u64).wrapping_mul(0x100_0000_01b3)
    })
}
