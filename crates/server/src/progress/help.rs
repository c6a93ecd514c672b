//! Working out a hint or a power-up, and charging for it only once it can be given.

use decant_engine::Game;
use decant_game::race::{Advice, Deed};
use decant_game::table::HelpJob;
use decant_protocol::{ErrorCode, PowerUp, Refusal};
use decant_solver::{Limits, Recipe, Undecided, pours_to_take_back, solve_from};

use crate::data::{internal, try_again};
use crate::node::{Lane, Node};

/// How long a request waits for the solver, queue and all.
pub const PATIENCE: std::time::Duration = std::time::Duration::from_secs(8);

/// The deed for a room to record. If it never does, settlement refunds the price.
pub async fn give(node: &Node, job: &HelpJob) -> Result<Deed, Refusal> {
    // A trial on a copy, so that asking for what one can't afford costs no solving.
    node.data.profile(&job.player).await?.pay_for_help(job)?;
    let (mut game, limits) = (job.racer.game.clone(), node.config.limits.solver());
    let mut deed = match (job.power_up, job.mode.level()) {
        (PowerUp::Hint, _) => {
            Deed::Hint(Box::new(solve_on(node, Lane::Help, move || advise(game, &limits)).await??))
        }
        (PowerUp::ExtraTube, _) => {
            game.add_tube().map_err(|_| unavailable("the board has no room for another tube"))?;
            Deed::ExtraTube
        }
        (PowerUp::Shuffle, Some(level)) => {
            let recipe = Recipe::level(level).map_err(|error| internal(&error))?;
            let seed = node.random(|entropy| entropy.text(32));
            let deal =
                solve_on(node, Lane::Help, move || decant_solver::deal(&recipe, &seed)).await?;
            Deed::Shuffle(Box::new(deal.map_err(|error| internal(&error))?.into()))
        }
        _ => return Err(unavailable("this game doesn't allow that")),
    };
    let coins = node.data.change_profile(&job.player, |profile| profile.pay_for_help(job)).await?;
    if let Deed::Hint(advice) = &mut deed {
        advice.cost = coins;
    }
    Ok(deed)
}

/// Runs work that somebody is waiting for at low priority. If they wait too long, work that hasn't
/// begun is dropped.
pub async fn solve_on<T: Send + 'static>(
    node: &Node,
    lane: Lane,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    let answer = tokio::time::timeout(PATIENCE, node.workers.run(lane, work)).await;
    answer.unwrap_or_else(|_| Err(try_again("the solver is busy")))
}

fn advise(mut game: Game, limits: &Limits) -> Result<Advice, Refusal> {
    let undecided = |why: Undecided| unavailable(&format!("no hint can be given: {why}"));
    let hopeless = || unavailable("this attempt can't be won within its move limit: start again");
    if let Some(way) = solve_from(&game, limits).into_result().map_err(undecided)? {
        let pours_left = way.distance().saturating_sub(1);
        return Ok(Advice { pour: way.next_pour(), take_back: 0, pours_left, cost: 0 });
    }
    let take_back = pours_to_take_back(&game, limits).map_err(undecided)?.ok_or_else(hopeless)?;
    (0..take_back).try_for_each(|_| game.undo()).map_err(|_| hopeless())?;
    let way = solve_from(&game, limits).into_result().map_err(undecided)?.ok_or_else(hopeless)?;
    Ok(Advice { pour: None, take_back, pours_left: way.distance(), cost: 0 })
}

fn unavailable(why: &str) -> Refusal {
    Refusal::new(ErrorCode::HelpUnavailable, why)
}
