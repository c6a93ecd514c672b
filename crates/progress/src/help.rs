//! Giving a hint or a power-up, and charging for it only once it can be given.

use decant_game::help::HelpJob;
use decant_game::profile::Profile;
use decant_game::race::SeatEvent;

use crate::context::Progress;
use crate::error::Result;
use crate::solvers::Lane;

/// What a room is to record. If it never does, settlement refunds the price.
pub async fn give(cx: &Progress, job: &HelpJob) -> Result<SeatEvent> {
    // A trial on a copy, so that asking for what one can't afford costs no solving.
    cx.records.profile(&job.player).await?.pay_for_help(job)?;
    let (copy, limits) = (job.clone(), cx.settings().solver_limits());
    let seed = cx.random(|entropy| entropy.text(32));
    let mut seat_event =
        cx.solvers.run_soon(Lane::Help, move || copy.work_out(&limits, &seed)).await??;
    let pay = |profile: &mut Profile| Ok(profile.pay_for_help(job)?);
    let coins = cx.records.change_profile(&job.player, pay).await?;
    if let SeatEvent::Hint(advice) = &mut seat_event {
        advice.cost = coins;
    }
    Ok(seat_event)
}
