//! A best move with its reason, or how far to go back.

use decant_engine::blocks::{Clear, Effect, Game, Goal, Place, Tile};
use decant_engine::containers::{Direction, Line};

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
    /// The hint and its point in English. Pieces, rows and columns count from 1.
    pub reason: String,
}

/// Works out a hint. `None` if the game is won, or if no number of undos lets it be won.
///
/// The limits cover the whole call, not each position that it tries. The [module's
/// example](super) uses it.
pub fn hint(game: &Game, limits: &Limits) -> Result<Option<Hint>, Limit> {
    if game.is_won() {
        return Ok(None);
    }
    let model = Model::new(game.puzzle());
    let mut search = Search::new(&model, Budget::new(limits));
    if let Some(plan) = search.shortest(game.position(), game.moves_left())? {
        return Ok(onward(game, &plan));
    }
    let (mut game, mut take_back) = (game.clone(), 0);
    while game.undo().is_ok() {
        take_back += 1;
        if let Some(plan) = search.shortest(game.position(), game.moves_left())? {
            let moves = counted(take_back as usize, "move");
            let reason = format!("This board can't be won. Take back {moves}.");
            let moves_left = plan.len() as u32;
            return Ok(Some(Hint { place: None, take_back, moves_left, lines: 0, reason }));
        }
    }
    Ok(None)
}

fn onward(game: &Game, plan: &[Place]) -> Option<Hint> {
    let mut position = game.position().clone();
    let effects = plan.iter().map(|&place| game.puzzle().play(&mut position, place).ok());
    let effects: Vec<Effect> = effects.collect::<Option<_>>()?;
    let (&place, (now, later)) = (plan.first()?, effects.split_first()?);
    let point = match (now.waves.is_empty(), later.is_empty()) {
        (true, true) => "solves the puzzle".into(),
        (true, false) => preparation(game, now, later),
        (false, true) => format!("{}, which solves the puzzle", clearing(game, now)),
        (false, false) => clearing(game, now),
    };
    let (piece, row, col) = (place.piece + 1, place.row + 1, place.col + 1);
    Some(Hint {
        place: Some(place),
        take_back: 0,
        moves_left: later.len() as u32,
        lines: now.lines() as u32,
        reason: format!("Put piece {piece} at row {row}, column {col}: it {point}."),
    })
}

/// What a move's waves do.
fn clearing(game: &Game, effect: &Effect) -> String {
    let lines = match &effect.waves[..] {
        [wave] => match &wave.lines[..] {
            [line] => format!("completes {}", name(game, line)),
            [one, two] if game.puzzle().rules().clear == Clear::Lines => {
                format!("completes {} and {}", name(game, one), name(game, two))
            }
            lines => format!("completes {} lines at once", lines.len()),
        },
        waves => format!("sets off {} waves", waves.len()),
    };
    let changed =
        |tile| effect.hits().filter(|h| h.before == tile && h.after != Some(tile)).count();
    let results = [
        ("frees", Tile::Star, "star"),
        ("breaks", Tile::CrackedWall, "wall"),
        ("cracks", Tile::Wall, "wall"),
    ];
    match results.into_iter().find(|&(_, tile, _)| changed(tile) > 0) {
        Some((verb, tile, noun)) => format!("{lines} and {verb} {}", counted(changed(tile), noun)),
        None => lines,
    }
}

/// What a move that sets off no wave is for, going by the rest of its plan.
fn preparation(game: &Game, now: &Effect, later: &[Effect]) -> String {
    let rules = game.puzzle().rules();
    let waves = later.iter().flat_map(|effect| &effect.waves);
    // After the first wave, gravity may have moved the piece's blocks.
    let waves = waves.take(if rules.gravity { 1 } else { usize::MAX });
    let holds_it = |line: &&Line| line.cells().any(|cell| now.cells.contains(&cell));
    if let Some(line) = waves.flat_map(|wave| &wave.lines).find(holds_it) {
        return format!("helps to complete {}", name(game, line));
    }
    let cells = counted(now.cells.len(), "cell");
    match rules.goal {
        _ if rules.gravity && later.iter().any(|effect| !effect.waves.is_empty()) => {
            "prepares the board for a later wave".into()
        }
        Goal::Fill => format!("fills {cells}, and the rest can still be filled"),
        Goal::Pattern(_) => format!("makes {cells} of the pattern, and the rest can still be made"),
        _ if rules.slots.is_some() => "brings the next piece into your hand".into(),
        _ => "prepares the board for a later wave".into(),
    }
}

fn name(game: &Game, line: &Line) -> String {
    let (row, col) = line.start;
    let place = match line.direction {
        Direction::Right => format!("row {}", row + 1),
        Direction::Down => format!("column {}", col + 1),
        Direction::DownRight | Direction::DownLeft => "a diagonal".into(),
    };
    match game.puzzle().rules().clear {
        Clear::Match(_) => format!("a run of {} in {place}", line.len),
        Clear::Lines | Clear::None => place,
    }
}

fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
