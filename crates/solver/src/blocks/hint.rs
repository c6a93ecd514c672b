//! A best move with its reason, or how far to go back.

use decant_engine::Point;
use decant_engine::blocks::{Effect, Game, Goal, Place, Position, Puzzle, Tile};
use decant_engine::containers::Line;

use super::reason::{counted, reason};
use super::search::{Model, Search};
use crate::limits::Budget;
use crate::{Limit, Limits};

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The first move of a shortest win. `None` if the board can't be won as it stands.
    pub place: Option<Place>,
    /// The fewest undos after which it can be won. 0 if there is a `place`.
    pub take_back: u32,
    /// The fewest moves that win after following the hint.
    pub moves_left: u32,
    /// How many lines the move sets off.
    pub lines: u32,
    /// What the move is for. `None` without a `place`.
    pub point: Option<Point>,
    /// The hint and its point in English. Pieces, rows and columns count from 1.
    pub reason: String,
}

/// Works out a hint. `None` if the game is won, or if no number of undos lets it be won.
///
/// The limits cover the whole call, not each position that it tries. The [module's
/// example](super) uses it.
pub fn hint(game: &Game, limits: &Limits) -> Result<Option<Hint>, Limit> {
    hint_knowing(game, &[], limits)
}

/// The same as [`hint`] but quicker, given a shortest solution of the puzzle, such as its deal's.
///
/// A game that is on that solution's way needs no search. Moves that don't win are ignored, but a
/// win is trusted to be a shortest.
///
/// ```
/// use decant_engine::blocks::Game;
/// use decant_solver::Limits;
/// use decant_solver::blocks::{Recipe, deal, hint_knowing};
///
/// let deal = deal(Recipe::Weekly, "any text")?;
/// let no_search = Limits::default().with_max_states(0);
/// let hint = hint_knowing(&Game::new(deal.puzzle), &deal.solution, &no_search)?;
/// assert_eq!(hint.and_then(|hint| hint.place), Some(deal.solution[0]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint_knowing(
    game: &Game,
    solution: &[Place],
    limits: &Limits,
) -> Result<Option<Hint>, Limit> {
    if game.is_won() {
        return Ok(None);
    }
    let model = Model::new(game.puzzle());
    let mut search = Search::new(&model, Budget::new(limits));
    let way = way(game.puzzle(), solution).unwrap_or_default();
    let mut shortest = |game: &Game| {
        let (made, limit) = (game.line().len(), game.moves_left());
        // With fewer, the game's line would go on to beat par.
        let fewest = way.len().saturating_sub(made).max(1) as u32;
        if way.get(made) == Some(game.position()) {
            return Ok(limit
                .is_none_or(|limit| fewest <= limit)
                .then(|| solution[made..].to_vec()));
        }
        search.shortest_from(game.position(), fewest, limit)
    };
    if let Some(plan) = shortest(game)? {
        return Ok(onward(game, &plan));
    }
    let (mut game, mut take_back) = (game.clone(), 0);
    while game.undo().is_ok() {
        take_back += 1;
        if let Some(plan) = shortest(&game)? {
            let moves = counted(take_back as usize, "move");
            let reason = format!("This board can't be won. Take back {moves}.");
            let moves_left = plan.len() as u32;
            return Ok(Some(Hint {
                place: None,
                take_back,
                moves_left,
                lines: 0,
                point: None,
                reason,
            }));
        }
    }
    Ok(None)
}

/// The position before each move of a solution. `None` unless it wins.
fn way(puzzle: &Puzzle, solution: &[Place]) -> Option<Vec<Position>> {
    let (mut position, mut before) = (puzzle.start(), Vec::new());
    for &place in solution {
        before.push(position.clone());
        puzzle.play(&mut position, place).ok()?;
    }
    puzzle.is_won(&position).then_some(before)
}

fn onward(game: &Game, plan: &[Place]) -> Option<Hint> {
    let mut position = game.position().clone();
    let effects = plan.iter().map(|&place| game.puzzle().play(&mut position, place).ok());
    let effects: Vec<Effect> = effects.collect::<Option<_>>()?;
    let (&place, (now, later)) = (plan.first()?, effects.split_first()?);
    let point = match (now.waves.first(), later.is_empty()) {
        (None, true) => Point::Solves,
        (None, false) => preparation(game, now, later),
        (Some(first), solves) => {
            let changed = |tile| {
                now.hits().filter(|hit| hit.before == tile && hit.after != Some(tile)).count()
            };
            let [stars, broken, cracked] =
                [Tile::Star, Tile::CrackedWall, Tile::Wall].map(|tile| changed(tile) as u32);
            let (lines, waves) = (first.lines.clone(), now.waves.len() as u32);
            Point::Clears { lines, waves, stars, broken, cracked, solves }
        }
    };
    Some(Hint {
        place: Some(place),
        take_back: 0,
        moves_left: later.len() as u32,
        lines: now.lines() as u32,
        reason: reason(game.puzzle().rules(), place, &point),
        point: Some(point),
    })
}

/// What a move that sets off no wave is for, going by the rest of its plan.
fn preparation(game: &Game, now: &Effect, later: &[Effect]) -> Point {
    let rules = game.puzzle().rules();
    let waves = later.iter().flat_map(|effect| &effect.waves);
    // After the first wave, gravity may have moved the piece's blocks.
    let waves = waves.take(if rules.gravity { 1 } else { usize::MAX });
    let holds_it = |line: &&Line| line.cells().any(|cell| now.cells.contains(&cell));
    if let Some(&line) = waves.flat_map(|wave| &wave.lines).find(holds_it) {
        return Point::BuildsLine { line };
    }
    let cells = now.cells.len() as u32;
    match rules.goal {
        _ if rules.gravity && later.iter().any(|effect| !effect.waves.is_empty()) => {
            Point::Prepares
        }
        Goal::Fill => Point::Fills { cells },
        Goal::Pattern(_) => Point::BuildsPattern { cells },
        _ if rules.slots.is_some() => Point::BringsPiece,
        _ => Point::Prepares,
    }
}
