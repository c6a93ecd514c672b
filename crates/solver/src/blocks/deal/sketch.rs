//! A puzzle in the making, and the steps that play it backwards from its goal.
//!
//! Nothing here need be exactly right: the solver judges every candidate.

use decant_engine::Color;
use decant_engine::blocks::{Board, Clear, Piece, Puzzle, Rules, Tile};

use super::forms::{self, Form, Mask, SIDE, neighbours};
use crate::dice::Dice;

/// The first of the palette, which are the easiest to tell apart.
const COLORS: usize = 8;

/// Bands of lines to try before concluding that none is free.
const BAND_TRIES: usize = 24;

/// Of this many random places for a piece, it takes the snuggest.
const PLACES_COMPARED: usize = 6;

pub(super) struct Sketch {
    pub blocks: Mask,
    pub walls: Mask,
    pub locked: Mask,
    pub stars: Mask,
    /// Blocks that have a colour of their own. The rest have the palette's first.
    pub painted: Vec<(Mask, Color)>,
    pub palette: Vec<Color>,
    /// Played backwards, the last to be placed comes first.
    pub pieces: Vec<Form>,
    /// Where pieces have been lifted from.
    holes: Mask,
}

impl Sketch {
    pub(super) fn new(dice: &mut Dice) -> Self {
        let mut palette: Vec<Color> = Color::all().take(COLORS).collect();
        dice.shuffle(&mut palette);
        let (painted, pieces) = Default::default();
        Self { blocks: 0, walls: 0, locked: 0, stars: 0, painted, palette, pieces, holes: 0 }
    }

    pub(super) fn filled(&self) -> Mask {
        self.blocks | self.walls | self.locked | self.stars
    }

    /// Takes back a move that set off no wave. It prefers to widen a hole, since a hole of one
    /// piece's shape gives that piece away.
    pub(super) fn lift(&mut self, forms: &[Form], dice: &mut Dice) -> Option<()> {
        self.lift_from(&[], forms, dice)
    }

    /// Takes back a move whose piece lay in each of `lines`.
    pub(super) fn lift_from(
        &mut self,
        lines: &[Mask],
        forms: &[Form],
        dice: &mut Dice,
    ) -> Option<()> {
        let places = forms.iter().flat_map(|form| form.places(self.blocks));
        let fits = |&at: &Mask| lines.iter().all(|line| line & at != 0);
        let places: Vec<Mask> = places.filter(fits).collect();
        let edge = neighbours(self.holes & !self.blocks);
        let drawn = (0..PLACES_COMPARED).filter_map(|_| dice.pick(&places));
        let place = drawn.max_by_key(|place| (place & edge).count_ones())?;
        self.blocks &= !place;
        self.holes |= place;
        self.pieces.push(Form::of(place));
        Some(())
    }

    /// Takes back a move that cleared a band.
    ///
    /// A block in the way becomes a wall, which this wave cracks.
    pub(super) fn unclear(&mut self, band: Band, forms: &[Form], dice: &mut Dice) -> Option<()> {
        let line = if band.across { forms::row } else { forms::column };
        let draw = |_| {
            let first = dice.below(SIDE + 1 - band.width);
            let lines: Vec<Mask> = (first..first + band.width).map(line).collect();
            let cells: Mask = lines.iter().sum();
            let free = cells & self.walls == 0 && (cells & self.blocks).count_ones() <= band.walls;
            free.then_some((lines, cells))
        };
        let (lines, cells) = (0..BAND_TRIES).find_map(draw)?;
        let before = (self.blocks, self.walls);
        self.walls |= cells & self.blocks;
        self.blocks = (self.blocks | cells) & !(self.walls | self.locked);
        self.lift_from(&lines, forms, dice).or_else(|| {
            (self.blocks, self.walls) = before;
            None
        })
    }

    /// Adds pieces that no solution need use, each unlike the rest.
    pub(super) fn add_decoys(&mut self, count: usize, forms: &[Form], dice: &mut Dice) {
        for _ in 0..count {
            let unused: Vec<Form> =
                forms.iter().copied().filter(|f| !self.pieces.contains(f)).collect();
            self.pieces.extend(dice.pick(&unused));
        }
    }

    pub(super) fn board(&self) -> Option<Board> {
        let special =
            [(self.walls, Tile::Wall), (self.locked, Tile::Locked), (self.stars, Tile::Star)];
        let painted = self.painted.iter().map(|&(mask, color)| (mask, Tile::Block(color)));
        let plain = (self.blocks, Tile::Block(*self.palette.first()?));
        let layers: Vec<_> = special.into_iter().chain(painted).chain([plain]).collect();
        let symbol = |at| {
            let layer = layers.iter().find(|(mask, _)| mask & forms::cell(at) != 0);
            layer.map_or('.', |(_, tile)| tile.symbol())
        };
        let row = |row| (0..SIDE).map(|col| symbol((row, col))).collect();
        Board::parse(&(0..SIDE).map(row).collect::<Vec<String>>()).ok()
    }

    /// The pieces in their present order, in colours that mean nothing. `None` if a line is full,
    /// which would look like a fault.
    pub(super) fn puzzle(&self, rules: Rules) -> Option<Puzzle> {
        let unused = |color: &&Color| self.painted.iter().all(|(_, used)| used != *color);
        let colors = self.palette.iter().skip(1).filter(unused).cycle();
        let piece = |(form, &color): (&Form, _)| Some(Piece::new(form.shape()?, color));
        let pieces = self.pieces.iter().zip(colors).map(piece).collect::<Option<_>>()?;
        let is_open = forms::lines().all(|line| line & !self.filled() != 0);
        let clears = rules.clear == Clear::Lines;
        Puzzle::new(self.board()?, pieces, rules).ok().filter(|_| is_open || !clears)
    }

    /// The same with the pieces in a random order, which then says nothing of the solution.
    pub(super) fn shuffled(mut self, rules: Rules, dice: &mut Dice) -> Option<Puzzle> {
        dice.shuffle(&mut self.pieces);
        self.puzzle(rules)
    }
}

/// Neighbouring rows or columns that one move clears.
#[derive(Clone, Copy)]
pub(super) struct Band {
    pub across: bool,
    pub width: usize,
    /// How many blocks may be in the way.
    pub walls: u32,
}

/// Each cell of `within`, with that chance in a hundred.
pub(super) fn scatter(within: Mask, percent: usize, dice: &mut Dice) -> Mask {
    forms::cells(within).filter(|_| dice.chance(percent)).map(forms::cell).sum()
}

/// That many cells of `within`, or all of them if it has fewer.
pub(super) fn choose(within: Mask, count: usize, dice: &mut Dice) -> Mask {
    let mut cells: Vec<Mask> = forms::cells(within).map(forms::cell).collect();
    dice.shuffle(&mut cells);
    cells.into_iter().take(count).sum()
}
