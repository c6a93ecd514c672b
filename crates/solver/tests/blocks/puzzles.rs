//! Puzzles for tests: written out, or drawn from a seed under any mixture of rules.

use decant_engine::blocks::{Game, Goal, Place, Puzzle, Shape};
use decant_engine::{Category, Difficulty};
use decant_solver::blocks::Recipe;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

pub(crate) const SHAPES: [&str; 14] = [
    "x", "x", "xx", "xx", "x/x", "x/x", "xxx", "x/x/x", "xx/x.", ".x/xx", "x./xx", "xx/xx", "x.x",
    "x./.x",
];

pub(crate) fn puzzle(grid: &[impl AsRef<str>], shapes: &[&str], rules: Value) -> Puzzle {
    let grid: Vec<&str> = grid.iter().map(AsRef::as_ref).collect();
    let pieces: Vec<Value> = shapes.iter().map(|shape| piece(shape, 0)).collect();
    let data = json!({"game": "blocks", "grid": grid, "pieces": pieces, "rules": rules});
    serde_json::from_value(data).unwrap()
}

fn piece(shape: &str, color: usize) -> Value {
    json!({"shape": shape.split('/').collect::<Vec<_>>(), "color": color})
}

pub(crate) fn recipes() -> impl Iterator<Item = Recipe> {
    let races = Difficulty::ALL.iter().copied().map(Recipe::Race);
    races.chain(Category::ALL.iter().copied().map(Recipe::Daily)).chain([Recipe::Weekly])
}

/// Whether the engine accepts each move, and the last wins.
pub(crate) fn wins(game: &Game, moves: &[Place]) -> bool {
    let mut game = game.clone();
    moves.iter().all(|&place| game.place(place).is_ok()) && game.is_won()
}

/// The seeds of a property test. `PROPTEST_CASES` asks for more of them.
pub(crate) fn seeds(cases: u64) -> std::ops::Range<u64> {
    0..std::env::var("PROPTEST_CASES").map_or(cases, |text| text.parse().unwrap())
}

pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub(crate) fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// Up to that many legal moves, stopping short of a win.
    pub(crate) fn wander(&mut self, game: &mut Game, moves: usize) {
        for _ in 0..moves {
            let legal: Vec<Place> = game.puzzle().legal_moves(game.position()).collect();
            let mut next = game.clone();
            if legal.is_empty() || next.place(self.pick(&legal)).is_err() || next.is_won() {
                return;
            }
            *game = next;
        }
    }

    /// A small grid, or a large one that is nearly full, so that a plain search can finish.
    pub(crate) fn puzzle(&mut self) -> Puzzle {
        let large = self.one_in(8);
        let [rows, cols] = [(); 2].map(|()| 3 + self.below(if large { 8 } else { 2 }));
        let colors = self.pick(&[&[0, 1][..], &[0, 1], &[0, 1, 2], &[0, 5, 9, 12, 15]]);
        let mut tiles: Vec<char> = "0123456789abcdef".chars().collect();
        tiles = colors.iter().flat_map(|&color| [tiles[color]; 3]).collect();
        tiles.extend(self.pick(&["", "", "#", "*", "*Ww", "**W", "#*Ww"]).chars());
        let gaps = 4 + self.below(8);
        let mut cell = |_| if self.below(rows * cols) < gaps { '.' } else { self.pick(&tiles) };
        let grid: Vec<String> = (0..rows).map(|_| (0..cols).map(&mut cell).collect()).collect();
        let count = 2 + self.below(if large { 2 } else { 4 });
        let pieces: Vec<Value> =
            (0..count).map(|_| piece(self.pick(&SHAPES), self.pick(colors))).collect();
        let data = json!({"game": "blocks", "grid": grid, "pieces": pieces, "rules": self.rules()});
        let puzzle = serde_json::from_value(data).unwrap();
        if self.one_in(5) { self.with_pattern(&puzzle) } else { puzzle }
    }

    fn rules(&mut self) -> Value {
        let run = json!({"match": 2 + self.below(3), "diagonal": self.one_in(2)});
        let clear =
            [json!("lines"), json!("lines"), json!("lines"), run.clone(), run, json!("none")];
        let goals = [
            json!("clear"),
            json!("fill"),
            json!("stars"),
            json!({"color": 0}),
            json!({"lines": 1 + self.below(7)}),
            json!({"waves": 1 + self.below(3)}),
        ];
        json!({
            "clear": self.pick(&clear),
            "goal": self.pick(&goals),
            "gravity": self.one_in(3),
            "slots": self.one_in(4).then(|| 1 + self.below(3)),
            "keep": self.one_in(5).then(|| self.below(3)),
            "move_limit": self.one_in(6).then(|| 1 + self.below(4)),
        })
    }

    /// The goal becomes wherever some moves lead, now and then with one cell changed.
    fn with_pattern(&mut self, puzzle: &Puzzle) -> Puzzle {
        let mut game = Game::new(puzzle.clone());
        let moves = 1 + self.below(5);
        self.wander(&mut game, moves);
        let (board, changed) = (game.board(), (self.below(12), self.below(3)));
        let mark = |cell| if board.is_occupied(cell) != (cell == changed) { 'x' } else { '.' };
        let row = |row| (0..board.cols()).map(|col| mark((row, col))).collect();
        let rows: Vec<String> = (0..board.rows()).map(row).collect();
        let mut rules = puzzle.rules().clone();
        rules.goal = Goal::Pattern(Shape::parse(&rows).unwrap());
        puzzle.with_rules(rules).unwrap()
    }
}
