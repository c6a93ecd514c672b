//! Working out a hint, and saying it.

use decant_engine::{Game, Pour};
use decant_protocol::{ErrorCode, Hint, RaceId, Refusal, Seq};
use decant_solver::{Limits, Undecided, pours_to_take_back, solve_from};

use crate::games::Advice;

pub(in crate::games) fn advise(mut game: Game, limits: &Limits) -> Result<Advice, Refusal> {
    let unavailable = |why: String| Refusal::new(ErrorCode::HelpUnavailable, why);
    let undecided = |why: Undecided| unavailable(format!("no hint can be given: {why}"));
    let hopeless =
        || unavailable("this attempt can't be won within its move limit: start again".into());
    if let Some(way) = solve_from(&game, limits).into_result().map_err(undecided)? {
        let pours_left = way.distance().saturating_sub(1);
        return Ok(Advice { pour: way.next_pour(), take_back: 0, pours_left, cost: 0 });
    }
    let take_back = pours_to_take_back(&game, limits).map_err(undecided)?.ok_or_else(hopeless)?;
    (0..take_back).try_for_each(|_| game.undo()).map_err(|_| hopeless())?;
    let way = solve_from(&game, limits).into_result().map_err(undecided)?.ok_or_else(hopeless)?;
    Ok(Advice { pour: None, take_back, pours_left: way.distance(), cost: 0 })
}

pub(in crate::games) fn explain(game: &Game, advice: &Advice, race: &RaceId, seq: Seq) -> Hint {
    let pour = advice.pour.and_then(|pour| describe(game, pour));
    let (reason, completes) = pour.unwrap_or_else(|| {
        let pours = if advice.take_back == 1 { "pour" } else { "pours" };
        (format!("This board can't be won. Take back {} {pours}.", advice.take_back), false)
    });
    Hint::builder()
        .race(race.clone())
        .seq(seq)
        .maybe_pour(advice.pour)
        .take_back(advice.take_back)
        .reason(reason)
        .completes(completes)
        .pours_left(advice.pours_left)
        .cost(advice.cost)
        .build()
}

/// A pour and its point in words, and whether it completes a tube.
fn describe(game: &Game, pour: Pour) -> Option<(String, bool)> {
    let mut after = game.clone();
    let transfer = after.pour(pour).ok()?;
    let (color, source) = (transfer.color, after.board().tubes().get(pour.from)?);
    let joins = !game.board().tubes().get(pour.to)?.is_empty();
    let point = match source.top() {
        _ if after.is_won() => "solves the puzzle".into(),
        _ if transfer.completes => format!("completes {color}"),
        None => format!("empties tube {}", pour.from + 1),
        Some(under) if under == color => format!("makes room in tube {}", pour.from + 1),
        Some(under) if joins => format!("joins two runs of {color} and frees the {under} below"),
        Some(under) => format!("frees the {under} below"),
    };
    let (from, to) = (pour.from + 1, pour.to + 1);
    Some((format!("Pour {color} from tube {from} into tube {to}: it {point}."), transfer.completes))
}
