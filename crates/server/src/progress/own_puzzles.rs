//! Checking a puzzle that a host has brought, and working out its par.

use decant_engine::Puzzle;
use decant_game::race::Dealt;
use decant_protocol::{ChallengeKind, ErrorCode, Refusal};
use decant_solver::Outcome;

use super::challenges;
use crate::node::{Lane, Node};

/// Enough for nearly every puzzle, in a few milliseconds. One that needs more waits its turn among
/// the other slow ones, and holds up no ordinary host.
const QUICK_STATES: u64 = 20_000;

pub async fn solve(node: &Node, puzzle: Puzzle) -> Result<Dealt, Refusal> {
    let invalid = |why: String| Err(Refusal::new(ErrorCode::InvalidPuzzle, why));
    if let Some(kind) = open_challenge_like(node, &puzzle).await? {
        let which = if kind == ChallengeKind::Weekly { "weekly" } else { "daily" };
        return invalid(format!("that is the board of the open {which}: race it once that closes"));
    }
    let limits = node.config.limits.solver();
    let quick = limits.clone().with_max_states(limits.max_states.min(QUICK_STATES));
    let search = |lane, limits| {
        let puzzle = puzzle.clone();
        node.workers.run(lane, move || decant_solver::solve(&puzzle, &limits))
    };
    let outcome = match search(Lane::Check, quick).await? {
        Outcome::LimitReached(_) => search(Lane::Slow, limits).await?,
        decided => decided,
    };
    match outcome {
        Outcome::Solved(solution) if solution.distance() == 0 => {
            invalid("it is already solved".into())
        }
        Outcome::Solved(solution) => Ok(Dealt { puzzle, solution: solution.into_pours() }),
        Outcome::Unsolvable => invalid("that puzzle is unsolvable".into()),
        Outcome::LimitReached(limit) => invalid(format!("its par can't be worked out: {limit}")),
        Outcome::ColorsUnknown => invalid("give every colour: the server hides them".into()),
    }
}

/// The race's replay, its review and its bots would all give the challenge's solution away.
async fn open_challenge_like(
    node: &Node,
    puzzle: &Puzzle,
) -> Result<Option<ChallengeKind>, Refusal> {
    let (calendar, now) = (node.config.challenges.calendar(), node.clock.now());
    let current = [ChallengeKind::Daily, ChallengeKind::Weekly].map(|k| calendar.current(k, now));
    let periods = current.into_iter().flat_map(|period| [period, period.after(-1)]);
    let mut open = Vec::new();
    for period in periods.filter(|period| challenges::is_open(node, *period)) {
        match challenges::posed(node, period).await {
            // Last week's was never dealt, so nobody is playing it.
            Err(refusal) if refusal.code == ErrorCode::ChallengeNotFound => {}
            posed => open.push(posed?),
        }
    }
    let puzzle = puzzle.clone();
    let find = move || Some(open.iter().find(|posed| posed.resembles(&puzzle))?.challenge.kind);
    node.workers.run(Lane::Check, find).await
}
