//! The one interpreter of the rules: which moves are legal, and what each does.

use super::{Board, Clear, Effect, Hit, Illegal, Piece, Place, Puzzle, Tile, Wave};
use crate::containers::{Cell, Direction, Grid, GridError, Line, Slots};

/// Everything that decides what can happen next.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Position {
    /// The grid as it stands.
    pub board: Board,
    /// A slot for each of the puzzle's pieces, empty once it is placed.
    pub tray: Slots<Piece>,
    /// How many lines have hit in all.
    pub lines: u32,
    /// The most waves that one move has set off.
    pub waves: u32,
}

impl Puzzle {
    /// The position before any move.
    pub fn start(&self) -> Position {
        let tray = self.pieces().iter().copied().collect();
        Position { board: self.board().clone(), tray, lines: 0, waves: 0 }
    }

    /// The pieces that may be placed now, with their numbers.
    pub fn hand<'a>(
        &self,
        position: &'a Position,
    ) -> impl Iterator<Item = (usize, &'a Piece)> + use<'a> {
        position.tray.items().take(self.rules().slots.unwrap_or(usize::MAX))
    }

    /// Whether the goal is met. It is judged only after a move, so no puzzle starts won.
    pub fn is_won(&self, position: &Position) -> bool {
        !position.tray.is_full() && self.left(position) == 0
    }

    /// Every legal move, by piece, row and column.
    pub fn legal_moves(&self, position: &Position) -> impl Iterator<Item = Place> {
        let everywhere = move |(piece, _)| {
            position.board.cells().map(move |(row, col)| Place::new(piece, row, col))
        };
        self.hand(position).flat_map(everywhere).filter(move |&place| match self.rules().keep {
            None => self.fit(position, place).is_ok(),
            Some(_) => self.judge(position, place).is_ok(),
        })
    }

    /// What a move would do, without making it.
    pub fn judge(&self, position: &Position, place: Place) -> Result<Effect, Illegal> {
        self.resolve(position, place).map(|(_, effect)| effect)
    }

    /// Makes a move. An illegal one changes nothing.
    pub fn play(&self, position: &mut Position, place: Place) -> Result<Effect, Illegal> {
        let (board, effect) = self.resolve(position, place)?;
        position.board = board;
        position.tray.remove(place.piece);
        position.lines = position.lines.saturating_add(effect.lines() as u32);
        position.waves = position.waves.max(effect.waves.len() as u32);
        Ok(effect)
    }

    /// The piece, if it is in hand and lands on empty cells.
    fn fit(&self, position: &Position, place: Place) -> Result<Piece, Illegal> {
        if place.piece >= position.tray.capacity() {
            return Err(Illegal::NoSuchPiece);
        }
        let piece = position.tray.get(place.piece).ok_or(Illegal::AlreadyPlaced)?;
        if !self.hand(position).any(|(number, _)| number == place.piece) {
            return Err(Illegal::NotInHand);
        }
        let board = &position.board;
        if place.row.saturating_add(piece.shape.rows()) > board.rows()
            || place.col.saturating_add(piece.shape.cols()) > board.cols()
        {
            return Err(Illegal::OffGrid);
        }
        landing(piece, place).try_for_each(|cell| board.can_accept(cell)).map_err(refusal)?;
        Ok(*piece)
    }

    fn resolve(&self, position: &Position, place: Place) -> Result<(Board, Effect), Illegal> {
        let (piece, rules) = (self.fit(position, place)?, self.rules());
        let mut grid = position.board.0.clone();
        let cells: Vec<Cell> = landing(&piece, place).collect();
        for &cell in &cells {
            grid.place(cell, Tile::Block(piece.color)).map_err(refusal)?;
        }
        let (mut new, mut waves) = (cells.clone(), Vec::new());
        // It ends: only a fall makes new cells, and nothing falls for ever.
        while !new.is_empty() {
            let mut lines = lines(&grid, rules.clear);
            lines.retain(|line| line.cells().any(|cell| new.contains(&cell)));
            if lines.is_empty() {
                break;
            }
            let hits = hits(&grid, &lines);
            for hit in &hits {
                if rules.keep.is_some_and(|keep| hit.before == Tile::Block(keep)) {
                    return Err(Illegal::HitsKeptColor);
                }
                grid.remove(hit.cell);
                if let Some(tile) = hit.after {
                    grid.place(hit.cell, tile).map_err(refusal)?;
                }
            }
            let falls = grid.apply_gravity(|tile| rules.gravity && tile.falls());
            new = falls.iter().map(|fall| fall.to).collect();
            waves.push(Wave { lines, hits, falls });
        }
        Ok((Board(grid), Effect { cells, waves }))
    }
}

fn landing(piece: &Piece, place: Place) -> impl Iterator<Item = Cell> {
    piece.shape.cells().map(move |(row, col)| (place.row + row, place.col + col))
}

fn refusal(error: GridError) -> Illegal {
    if let GridError::Outside(_) = error { Illegal::OffGrid } else { Illegal::CellOccupied }
}

fn lines(grid: &Grid<Tile>, clear: Clear) -> Vec<Line> {
    match clear {
        Clear::Lines => grid.full_lines(),
        Clear::None => Vec::new(),
        Clear::Match(run) => {
            let directions = if run.diagonal { Direction::ALL } else { Direction::ORTHOGONAL };
            grid.find_matches(run.len, directions, |tile| tile.color())
        }
    }
}

/// What the lines do to each of their cells, judged by the grid before the wave.
fn hits(grid: &Grid<Tile>, lines: &[Line]) -> Vec<Hit> {
    let walled = |line: &Line| line.cells().any(|cell| grid.get(cell).is_some_and(|t| t.is_wall()));
    let mut cells: Vec<(Cell, bool)> = Vec::new();
    for line in lines {
        let walled = walled(line);
        cells.extend(line.cells().map(|cell| (cell, walled)));
    }
    // Of a cell's lines, one without a wall sorts first and stays.
    cells.sort_unstable();
    cells.dedup_by_key(|&mut (cell, _)| cell);
    let hit = |(cell, walled): (Cell, bool)| {
        let before = *grid.get(cell)?;
        let after = match before {
            Tile::Block(_) | Tile::CrackedWall => None,
            Tile::Star => walled.then_some(Tile::Star),
            Tile::Wall => Some(Tile::CrackedWall),
            Tile::Locked => Some(Tile::Locked),
        };
        Some(Hit { cell, before, after })
    };
    cells.into_iter().filter_map(hit).collect()
}
