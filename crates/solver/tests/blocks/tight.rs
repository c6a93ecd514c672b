//! No bound is too strong: a game that was played can be found again, with only its own pieces.
//!
//! Random puzzles seldom test this, since few are won with no cell to spare, or by breaking walls.

use decant_engine::blocks::{Game, Goal, Piece, Place, Position, Puzzle, Shape, Tile};
use decant_solver::Limits;
use decant_solver::blocks::solve;
use serde_json::json;

use crate::puzzles::{Random, SHAPES, puzzle, seeds, wins};

/// A small grid that is rich in walls and stars, with a piece of every shape.
fn playground(random: &mut Random) -> Puzzle {
    let [rows, cols] = [(); 2].map(|()| 3 + random.below(2));
    let tiles: Vec<char> =
        random.pick(&["...11W", "....1*Ww#", "...*W", "..1", "...1W#"]).chars().collect();
    let mut row = |_| (0..cols).map(|_| random.pick(&tiles)).collect();
    puzzle(&(0..rows).map(&mut row).collect::<Vec<String>>(), &SHAPES, json!({}))
}

/// Plays one piece, leaning towards a move that sets off lines, and puts it back in the tray.
fn play(puzzle: &Puzzle, position: &mut Position, random: &mut Random) -> Option<Piece> {
    let legal: Vec<Place> = puzzle.legal_moves(position).collect();
    let drawn = (0..legal.len().min(6)).map(|_| random.pick(&legal));
    let place = drawn.max_by_key(|&place| puzzle.judge(position, place).unwrap().lines())?;
    puzzle.play(position, place).unwrap();
    position.tray = puzzle.start().tray;
    Some(puzzle.pieces()[place.piece])
}

/// Goals that a position meets.
fn goals(start: &Position, position: &Position) -> Vec<Goal> {
    let board = &position.board;
    let mark = |cell| if board.is_occupied(cell) { 'x' } else { '.' };
    let row = |row| (0..board.cols()).map(|col| mark((row, col))).collect();
    let pattern = Shape::parse(&(0..board.rows()).map(row).collect::<Vec<String>>()).unwrap();
    let has_stars = |at: &Position| at.board.items().any(|(_, &tile)| tile == Tile::Star);
    let goals = [
        Some(Goal::Pattern(pattern)),
        (position.lines > 0).then_some(Goal::Lines(position.lines)),
        (has_stars(start) && !has_stars(position)).then_some(Goal::Stars),
    ];
    goals.into_iter().flatten().collect()
}

#[test]
fn par_is_at_most_the_length_of_a_game_that_was_played() {
    let mut stars = 0;
    for seed in seeds(1500) {
        let mut random = Random::new(seed << 8);
        let playground = playground(&mut random);
        let (mut position, mut pieces) = (playground.start(), Vec::new());
        while pieces.len() < 5 {
            let Some(piece) = play(&playground, &mut position, &mut random) else { break };
            pieces.push(piece);
            for goal in goals(&playground.start(), &position) {
                let mut rules = playground.rules().clone();
                rules.goal = goal;
                let tight = Puzzle::new(playground.board().clone(), pieces.clone(), rules).unwrap();
                let moves = solve(&tight, &Limits::default()).into_result().unwrap();
                let won = moves.is_some_and(|moves| wins(&Game::new(tight.clone()), &moves));
                assert!(won, "seed {seed}: {}", json!(tight));
                stars += usize::from(goal == Goal::Stars);
            }
        }
    }
    assert!(stars > 200, "{stars}");
}

#[test]
fn a_walled_star_is_freed_with_no_cell_to_spare() {
    // The star's row hits three times; or twice, after the wall's column has hit once.
    let by_its_row = (&["*W.", "W..", "...", "..."][..], 4);
    let from_across = (&["*W..", "W1..", ".1..", ".1..", "...."][..], 6);
    for (grid, cells) in [by_its_row, from_across] {
        let tight = puzzle(grid, &vec!["x"; cells], json!({"goal": "stars"}));
        let moves = solve(&tight, &Limits::default()).into_result().unwrap().unwrap();
        assert!(moves.len() == cells && wins(&Game::new(tight), &moves), "{grid:?}");
    }
}
