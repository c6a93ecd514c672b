//! A puzzle in the form that the search works on.

use decant_engine::Color;
use decant_engine::blocks::{Clear, Goal, MAX_SIDE, Piece, Place, Position, Puzzle, Tile};

use super::bits::{self, Bits, LineSet, cells, members};

/// Enough to tell 16 colours apart.
const TINT_PLANES: usize = 4;

/// A position, without what the rules can't tell apart.
#[derive(Clone, Copy)]
pub(in crate::blocks) struct State {
    pub filled: Bits,
    pub stars: Bits,
    /// Cracked or not.
    pub walls: Bits,
    pub uncracked: Bits,
    /// Each block's tint, a bit in each plane. Colours that the rules treat alike share a tint.
    pub tints: [Bits; TINT_PLANES],
    /// The unplaced pieces.
    pub tray: u32,
    /// The lines or waves that count towards the goal.
    pub tally: u32,
}

/// Pieces that have one shape and one tint.
pub(in crate::blocks) struct Kind {
    pub pieces: u32,
    pub size: u32,
    pub tint: u8,
    /// Its cells, with its corner at the top left of the grid.
    pub(super) shape: Bits,
    /// The same bits from the other end. Shifted, they are the corners that cover one cell.
    reversed: Bits,
    pub(super) offsets: Vec<u32>,
    /// Where its corner may be, for it to lie inside the grid.
    corners: Bits,
    rows: LineSet,
    cols: LineSet,
}

/// A piece at a place where it fits.
#[derive(Clone, Copy)]
pub(in crate::blocks) struct Move {
    pub cells: Bits,
    /// The rows and columns that its cells lie in.
    pub touches: LineSet,
    pub piece: u8,
    pub tint: u8,
    corner: u8,
}

pub(in crate::blocks) struct Model {
    pub clear: Clear,
    pub gravity: bool,
    pub goal: Goal,
    pub slots: u32,
    pub board: Bits,
    pub locked: Bits,
    /// The cells that end filled, under the goals `clear`, `fill` and `pattern`.
    pub target: Bits,
    /// The cells of each member of a [`LineSet`]. One that the grid lacks has none.
    pub lines: [Bits; 2 * MAX_SIDE],
    /// The largest first.
    pub kinds: Vec<Kind>,
    pub(super) pieces: u32,
    /// Each piece that fits the grid, as a set of one, with its size. The largest first.
    pub(super) sizes: Vec<(u32, u32)>,
    /// How many of a state's planes of tints are in use.
    pub(super) planes: usize,
    /// Whether the puzzle has a star or a wall.
    pub(super) has_obstacles: bool,
    keep: Option<Color>,
    tints: [u8; Color::COUNT],
}

impl Model {
    pub(in crate::blocks) fn new(puzzle: &Puzzle) -> Self {
        let (grid, rules) = (puzzle.board(), puzzle.rules());
        let (rows, cols) = (grid.rows(), grid.cols());
        let board = bits::rectangle(rows, cols);
        let locked = tiles(puzzle.board(), |tile| tile == Tile::Locked);
        let tints = tints(puzzle);
        let mut kinds: Vec<Kind> = Vec::new();
        for (number, piece) in puzzle.pieces().iter().enumerate() {
            let new = Kind::new(number, piece, tints[piece.color.index()], (rows, cols));
            match kinds.iter_mut().find(|kind| (kind.shape, kind.tint) == (new.shape, new.tint)) {
                Some(kind) => kind.pieces |= new.pieces,
                None => kinds.push(new),
            }
        }
        kinds.retain(|kind| kind.corners != 0);
        kinds.sort_by_key(|kind| std::cmp::Reverse(kind.size));
        let sizes =
            |&Kind { pieces, size, .. }: &Kind| members(pieces).map(move |n| (1 << n, size));
        let line = |line: usize| match line.checked_sub(MAX_SIDE) {
            None => bits::rectangle(1, cols) << bits::index((line, 0)) & board,
            Some(col) => bits::rectangle(rows, 1) << col & board,
        };
        Self {
            clear: rules.clear,
            gravity: rules.gravity,
            goal: rules.goal,
            slots: rules.slots.unwrap_or(usize::MAX).min(puzzle.pieces().len()) as u32,
            board,
            locked,
            target: match rules.goal {
                Goal::Fill => board,
                Goal::Pattern(pattern) => bits::bits(pattern.cells()),
                _ => locked,
            },
            lines: std::array::from_fn(line),
            sizes: kinds.iter().flat_map(sizes).collect(),
            kinds,
            pieces: u32::MAX >> (32 - puzzle.pieces().len()),
            planes: (u8::BITS - tints.iter().fold(0, |all, t| all | t).leading_zeros()) as usize,
            has_obstacles: tiles(grid, |tile| tile == Tile::Star || tile.is_wall()) != 0,
            keep: rules.keep,
            tints,
        }
    }

    pub(in crate::blocks) fn state(&self, position: &Position) -> State {
        let board = &position.board;
        let in_plane = |plane, color: Color| self.tints[color.index()] >> plane & 1 == 1;
        State {
            filled: tiles(board, |_| true),
            stars: tiles(board, |tile| tile == Tile::Star),
            walls: tiles(board, Tile::is_wall),
            uncracked: tiles(board, |tile| tile == Tile::Wall),
            tints: std::array::from_fn(|plane| match plane < self.planes {
                true => tiles(board, |tile| tile.color().is_some_and(|c| in_plane(plane, c))),
                false => 0,
            }),
            tray: position.tray.items().fold(0, |tray, (piece, _)| tray | 1 << piece),
            tally: if let Goal::Lines(_) = self.goal { position.lines } else { 0 },
        }
    }

    pub(in crate::blocks) fn empty(&self, state: &State) -> Bits {
        self.board & !state.filled
    }

    pub(super) fn blocks(&self, state: &State) -> Bits {
        state.filled & !self.obstacles(state)
    }

    /// The cells that a hit may leave filled.
    pub(super) fn obstacles(&self, state: &State) -> Bits {
        state.stars | state.walls | self.locked
    }

    pub(super) fn tinted(&self, state: &State, tint: u8) -> Bits {
        let planes = state.tints[..self.planes].iter().enumerate();
        planes.fold(self.blocks(state), |same, (plane, &set)| {
            same & if tint >> plane & 1 == 1 { set } else { !set }
        })
    }

    pub(super) fn tint_at(&self, state: &State, cell: u32) -> u8 {
        let planes = state.tints[..self.planes].iter().enumerate();
        planes.fold(0, |tint, (plane, set)| tint | ((set >> cell & 1) as u8) << plane)
    }

    /// The blocks that must not be hit.
    pub(in crate::blocks) fn kept(&self, state: &State) -> Bits {
        self.keep.map_or(0, |color| self.tinted(state, self.tints[color.index()]))
    }

    /// The cells whose contents the goal doesn't allow.
    pub(in crate::blocks) fn unwanted(&self, state: &State) -> Bits {
        match self.goal {
            Goal::Clear | Goal::Fill | Goal::Pattern(_) => state.filled & !self.target,
            Goal::Stars => state.stars,
            Goal::Color(color) => self.tinted(state, self.tints[color.index()]),
            Goal::Lines(_) | Goal::Waves(_) => 0,
        }
    }

    /// Whether the goal is a set of cells to fill, so that a move can win without a wave.
    pub(in crate::blocks) fn builds(&self) -> bool {
        matches!(self.goal, Goal::Fill | Goal::Pattern(_))
    }

    pub(in crate::blocks) fn is_goal(&self, state: &State) -> bool {
        match self.goal {
            Goal::Lines(count) | Goal::Waves(count) => state.tally >= count,
            _ => self.unwanted(state) == 0 && self.target & !state.filled == 0,
        }
    }

    /// The pieces that could be placed within that many moves, 1 or more.
    pub(super) fn reach(&self, tray: u32, moves: u32) -> u32 {
        let count = self.slots + moves - 1;
        if count >= tray.count_ones() {
            return tray;
        }
        members(tray).take(count as usize).fold(0, |reach, piece| reach | 1 << piece)
    }

    /// Every move that fits, with one piece of each kind in hand.
    pub(in crate::blocks) fn moves(&self, state: &State) -> impl Iterator<Item = Move> {
        let (hand, empty) = (self.reach(state.tray, 1), self.empty(state));
        let held = self.kinds.iter().filter(move |kind| kind.pieces & hand != 0);
        held.flat_map(move |kind| cells(kind.fits(empty)).map(move |corner| kind.at(hand, corner)))
    }

    /// Every way to fill `cell` with one of `pieces` that lies wholly in `free`.
    pub(super) fn covers(&self, pieces: u32, free: Bits, cell: u32) -> impl Iterator<Item = Move> {
        let held = self.kinds.iter().filter(move |kind| kind.pieces & pieces != 0);
        held.flat_map(move |kind| {
            let reaches = kind.reversed >> (Bits::BITS - 1 - cell) & kind.corners;
            let fitting = cells(reaches).filter(move |&at| kind.shape << at & !free == 0);
            fitting.map(move |corner| kind.at(pieces, corner))
        })
    }
}

impl Kind {
    fn new(number: usize, piece: &Piece, tint: u8, (rows, cols): (usize, usize)) -> Self {
        let shape = &piece.shape;
        let spare = |side: usize, used| (side + 1).saturating_sub(used);
        let offsets: Vec<u32> = shape.cells().map(bits::index).collect();
        Self {
            pieces: 1 << number,
            size: offsets.len() as u32,
            tint,
            shape: bits::bits(shape.cells()),
            reversed: bits::bits(shape.cells()).reverse_bits(),
            offsets,
            corners: bits::rectangle(spare(rows, shape.rows()), spare(cols, shape.cols())),
            rows: shape.cells().fold(0, |set, (row, _)| set | 1 << row),
            cols: shape.cells().fold(0, |set, (_, col)| set | 1 << (MAX_SIDE + col)),
        }
    }

    /// The corners at which it lies wholly in `free`.
    pub(super) fn fits(&self, free: Bits) -> Bits {
        self.offsets.iter().fold(self.corners, |corners, offset| corners & free >> offset)
    }

    /// The move of its first piece among `pieces`.
    fn at(&self, pieces: u32, corner: u32) -> Move {
        let (row, col) = bits::cell(corner);
        Move {
            cells: self.shape << corner,
            touches: self.rows << row | self.cols << col,
            piece: (self.pieces & pieces).trailing_zeros() as u8,
            tint: self.tint,
            corner: corner as u8,
        }
    }
}

impl From<&Move> for Place {
    fn from(step: &Move) -> Self {
        let (row, col) = bits::cell(step.corner.into());
        Self::new(step.piece.into(), row, col)
    }
}

fn tiles(board: &decant_engine::blocks::Board, wanted: impl Fn(Tile) -> bool) -> Bits {
    bits::bits(board.items().filter(|&(_, &tile)| wanted(tile)).map(|(cell, _)| cell))
}

/// A tint of its own for each colour that the rules can tell from the rest, which share 0.
fn tints(puzzle: &Puzzle) -> [u8; Color::COUNT] {
    let rules = puzzle.rules();
    let mut told: Vec<Color> = rules.keep.into_iter().collect();
    if let Goal::Color(color) = rules.goal {
        told.push(color);
    }
    let matches = matches!(rules.clear, Clear::Match(_));
    if matches {
        told.extend(puzzle.board().items().filter_map(|(_, tile)| tile.color()));
        told.extend(puzzle.pieces().iter().map(|piece| piece.color));
    }
    told.sort_unstable();
    told.dedup();
    let mut tints = [0; Color::COUNT];
    // Under `match` no colour in play is left over to need 0.
    for (tint, color) in (u8::from(!matches)..).zip(told) {
        tints[color.index()] = tint;
    }
    tints
}
