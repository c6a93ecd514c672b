//! Working out a hint, and saying it.

use decant_engine::{Game, Point, Pour};
use decant_protocol::Refusal;
use decant_solver::{Limits, pours_to_take_back, solve_from};

use crate::games::{Advice, Explanation, hopeless, no_hint};

pub(in crate::games) fn advise(mut game: Game, limits: &Limits) -> Result<Advice, Refusal> {
    if let Some(way) = solve_from(&game, limits).into_result().map_err(no_hint)? {
        let pours_left = way.distance().saturating_sub(1);
        return Ok(Advice { pour: way.next_pour(), pours_left, ..Advice::default() });
    }
    let take_back = pours_to_take_back(&game, limits).map_err(no_hint)?.ok_or_else(hopeless)?;
    (0..take_back).try_for_each(|_| game.undo()).map_err(|_| hopeless())?;
    let way = solve_from(&game, limits).into_result().map_err(no_hint)?.ok_or_else(hopeless)?;
    Ok(Advice { take_back, pours_left: way.distance(), ..Advice::default() })
}

pub(in crate::games) fn explain(game: &Game, pour: Pour) -> Option<Explanation> {
    let mut after = game.clone();
    let transfer = after.pour(pour).ok()?;
    let (color, source) = (transfer.color, after.board().tubes().get(pour.from)?);
    let joins = game.board().tubes().get(pour.to)?.top() == Some(color);
    let (from, to) = (pour.from + 1, pour.to + 1);
    let (point, words) = match source.top() {
        _ if after.is_won() => (Point::Solves, "solves the puzzle".into()),
        _ if transfer.completes => (Point::CompletesTube, format!("completes {color}")),
        None => (Point::EmptiesTube, format!("empties tube {from}")),
        Some(below) if below == color => (Point::MakesRoom, format!("makes room in tube {from}")),
        Some(below) if joins => (
            Point::Frees { below, joins },
            format!("joins two runs of {color} and frees the {below} below"),
        ),
        Some(below) => (Point::Frees { below, joins }, format!("frees the {below} below")),
    };
    let reason = format!("Pour {color} from tube {from} into tube {to}: it {words}.");
    Some(Explanation { reason, color, point, completes: transfer.completes })
}
