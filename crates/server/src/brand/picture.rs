//! The pictures in previews of links. They have no words, so they suit every language, and all
//! that matters is in the middle, since some chats crop them square.

use decant_config::Rgb;
use decant_engine::blocks::{Goal, Piece, Shape};
use decant_protocol::PuzzleData;

use super::accent::{mix, night};

pub(super) const WIDTH: usize = 1200;
pub(super) const HEIGHT: usize = 630;
const MIDDLE: (f64, f64) = (WIDTH as f64 / 2.0, HEIGHT as f64 / 2.0);

/// The page's own, from `palette.ts`.
pub(super) const COLORS: [u32; 16] = [
    0xe5323b, 0x2b6ef2, 0x3dbb4a, 0xffdf3d, 0x9a34d1, 0xff8324, 0xff9fd0, 0x0b8a8f, 0x4238b0,
    0xb9ee48, 0x33e2ea, 0xb81f63, 0xb9770e, 0x0a6b45, 0xb49cff, 0x93ccff,
];
const HIDDEN: Rgb = Rgb::hex(0x59607d);
const WHITE: Rgb = Rgb::hex(0xffffff);
const GOLD: Rgb = Rgb::hex(0xffc531);

/// A tube's capacity, and its colours from the bottom, with `None` for one that is hidden.
type Tube = (usize, Vec<Option<usize>>);

/// A puzzle of either game, as it is given: what it hides stays hidden.
pub(crate) fn puzzle(accent: Rgb, data: &PuzzleData) -> Vec<u8> {
    if let Ok(blocks) = data.to_blocks() {
        let target =
            if let Goal::Pattern(shape) = &blocks.rules().goal { Some(shape) } else { None };
        let mut canvas = grid(accent, &blocks.board().to_rows(), target);
        pieces(&mut canvas, blocks.pieces());
        return canvas.png();
    }
    let checked = data.to_puzzle().ok();
    let capacity = |index| checked.as_ref()?.rules().tube(index)?.capacity;
    let all = data.tubes.tubes().iter().enumerate().map(|(index, tube)| {
        let colors = tube.units().iter().map(|unit| Some(unit.color()?.index()));
        (capacity(index).unwrap_or(data.capacity), colors.collect())
    });
    tubes(accent, &all.collect::<Vec<_>>())
}

fn tubes(accent: Rgb, tubes: &[Tube]) -> Vec<u8> {
    let mut canvas = Canvas::new(accent);
    let tallest = tubes.iter().map(|(capacity, _)| *capacity).max().unwrap_or(1) as f64;
    // In widths of a tube.
    let (pitch, unit, rim, gap) = (1.45, 0.85, 0.45, 0.5);
    let row_height = tallest * unit + rim + gap;
    let scale_for = |rows: &usize| {
        let across = tubes.len().div_ceil(*rows) as f64 * pitch;
        (1000.0 / across).min(500.0 / (*rows as f64 * row_height - gap)).min(104.0)
    };
    let rows = (1..=4).rev().max_by(|a, b| scale_for(a).total_cmp(&scale_for(b))).unwrap_or(1);
    let (scale, across) = (scale_for(&rows), tubes.len().div_ceil(rows).max(1));
    let top = MIDDLE.1 - scale * (tubes.len().div_ceil(across) as f64 * row_height - gap) / 2.0;
    for (row, tubes) in tubes.chunks(across).enumerate() {
        let floor = top + scale * ((row + 1) as f64 * row_height - gap);
        let left = MIDDLE.0 - scale * (tubes.len() as f64 * pitch - (pitch - 1.0)) / 2.0;
        for (column, (capacity, units)) in tubes.iter().enumerate() {
            let (x, wall) = (left + scale * column as f64 * pitch, (scale * 0.05).max(1.5));
            let height = scale * (*capacity as f64 * unit + rim);
            let round = |grow: f64| [scale * 0.08 + grow, scale * 0.45 + grow];
            let glass = [x - wall, floor - height - wall, scale + 2.0 * wall, height + 2.0 * wall];
            canvas.fill(glass, round(wall), mix(canvas.ground, WHITE, 0.7));
            let inside = mix(canvas.ground, WHITE, 0.08);
            canvas.fill([x, floor - height, scale, height], round(0.0), inside);
            // Each is drawn down to the floor, from the top one, so that no seam shows.
            for (level, color) in units.iter().enumerate().rev() {
                let depth = scale * unit * (level + 1) as f64;
                canvas.fill([x, floor - depth, scale, depth], [0.0, scale * 0.45], paint(*color));
            }
        }
    }
    canvas.png()
}

/// Rows of a Blocks grid, in the protocol's symbols, with a dot on each cell that must be filled.
fn grid(accent: Rgb, rows: &[impl AsRef<str>], target: Option<&Shape>) -> Canvas {
    let mut canvas = Canvas::new(accent);
    let columns = rows.first().map_or(1, |row| row.as_ref().len()) as f64;
    let cell = 520.0 / columns.max(rows.len() as f64);
    let (left, top) = (MIDDLE.0 - cell * columns / 2.0, MIDDLE.1 - cell * rows.len() as f64 / 2.0);
    for (row, symbols) in rows.iter().enumerate() {
        for (column, symbol) in symbols.as_ref().chars().enumerate() {
            let (x, y) = (left + cell * column as f64, top + cell * row as f64);
            let grey = |share| mix(canvas.ground, WHITE, share);
            let (color, mark) = match symbol {
                '.' => (grey(0.1), None),
                '*' => (grey(0.1), Some((GOLD, 0.25))),
                'W' => (grey(0.6), None),
                'w' => (grey(0.6), Some((grey(0.35), 0.03))),
                '#' => (grey(0.3), Some((canvas.ground, 0.06))),
                _ => (paint(symbol.to_digit(16).map(|color| color as usize)), None),
            };
            let inset = |by: f64| {
                let side = cell * (1.0 - 2.0 * by);
                [x + cell * by, y + cell * by, side, side]
            };
            canvas.fill(inset(0.04), [cell * 0.16; 2], color);
            if let Some((color, round)) = mark {
                canvas.fill(inset(0.25), [cell * round; 2], color);
            }
            if target.is_some_and(|target| target.contains((row, column))) {
                canvas.fill(inset(0.4), [cell * 0.1; 2], WHITE);
            }
        }
    }
    canvas
}

/// The first six, on either side of the grid.
fn pieces(canvas: &mut Canvas, pieces: &[Piece]) {
    let shown = &pieces[..pieces.len().min(6)];
    let longest = shown.iter().map(|Piece { shape, .. }| shape.rows().max(shape.cols())).max();
    let cell = 150.0 / longest.unwrap_or(0).max(4) as f64;
    for (nth, Piece { shape, color, .. }) in shown.iter().enumerate() {
        let (side, level) = ((nth % 2) as f64 * 2.0 - 1.0, (nth / 2) as f64);
        let left = MIDDLE.0 + side * 430.0 - cell * shape.cols() as f64 / 2.0;
        let top = MIDDLE.1 + (level - (shown.len().div_ceil(2) - 1) as f64 / 2.0) * 175.0
            - cell * shape.rows() as f64 / 2.0;
        for (row, column) in shape.cells() {
            let (x, y) = (left + cell * column as f64, top + cell * row as f64);
            canvas.fill(
                [x, y, cell * 0.92, cell * 0.92],
                [cell * 0.16; 2],
                paint(Some(color.index())),
            );
        }
    }
}

pub(super) fn any_tubes(accent: Rgb) -> Vec<u8> {
    let colors: [&[usize]; 5] = [&[1, 6, 3, 10], &[3, 3, 1], &[2; 4], &[10, 10, 6, 1], &[6, 6]];
    tubes(accent, &colors.map(|units| (4, units.iter().copied().map(Some).collect())))
}

pub(super) fn any_grid(accent: Rgb) -> Vec<u8> {
    grid(accent, &["6....a", "66...a", "1..*.a", "11.333", "22.355", "22.445"], None).png()
}

pub(super) fn podium(accent: Rgb) -> Vec<u8> {
    let mut canvas = Canvas::new(accent);
    let steps = [(-1.0, 200.0, 0xc9cfe0), (0.0, 290.0, 0xffc531), (1.0, 140.0, 0xd98e4a)];
    for ((place, height, metal), color) in steps.into_iter().zip([10, 6, 2]) {
        let (x, top) = (MIDDLE.0 + place * 180.0, 540.0 - height);
        canvas.fill([x - 84.0, top, 168.0, height], [24.0, 8.0], Rgb::hex(metal));
        canvas.fill([x - 50.0, top - 76.0, 100.0, 68.0], [34.0, 8.0], paint(Some(color)));
        canvas.fill([x - 32.0, top - 148.0, 64.0, 64.0], [32.0; 2], paint(Some(color)));
    }
    canvas.png()
}

fn paint(color: Option<usize>) -> Rgb {
    color.and_then(|color| COLORS.get(color)).map_or(HIDDEN, |hex| Rgb::hex(*hex))
}

struct Canvas {
    pixels: Vec<u8>,
    ground: Rgb,
}

impl Canvas {
    /// A dark ground, with the accent along its foot.
    fn new(accent: Rgb) -> Self {
        const FOOT: usize = 18;
        let ground = night(accent);
        let pixels = [ground.0.repeat(WIDTH * (HEIGHT - FOOT)), accent.0.repeat(WIDTH * FOOT)];
        Self { pixels: pixels.concat(), ground }
    }

    /// A smooth rectangle, with one radius for its top corners and one for those at its foot.
    fn fill(&mut self, [left, top, width, height]: [f64; 4], radii: [f64; 2], color: Rgb) {
        let span =
            |from: f64, length: f64, most| from as usize..((from + length) as usize + 1).min(most);
        for y in span(top, height, HEIGHT) {
            let (below_top, above_foot) = (y as f64 + 0.5 - top, top + height - y as f64 - 0.5);
            let (radius, depth) = match radii {
                [_, foot] if above_foot < foot => (foot, above_foot),
                [top, _] if below_top < top => (top, below_top),
                _ => (0.0, below_top.min(above_foot)),
            };
            let dy = radius - depth;
            for x in span(left, width, WIDTH) {
                let dx = radius - (x as f64 + 0.5 - left).min(left + width - x as f64 - 0.5);
                let outside = if dx > 0.0 && dy > 0.0 { dx.hypot(dy) } else { dx.max(dy) } - radius;
                let pixel = &mut self.pixels[3 * (y * WIDTH + x)..][..3];
                if outside <= -0.5 {
                    pixel.copy_from_slice(&color.0);
                } else if outside < 0.5 {
                    let under = Rgb([pixel[0], pixel[1], pixel[2]]);
                    pixel.copy_from_slice(&mix(under, color, 0.5 - outside).0);
                }
            }
        }
    }

    fn png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, HEIGHT as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Up);
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(&self.pixels)?;
            writer.finish()
        });
        written.expect("the pixels fit the header, and memory takes any write");
        bytes
    }
}
