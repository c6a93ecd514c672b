//! The course of an event: everyone enters, it runs to its finish, and its standings are checked.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Context;
use decant_protocol::Format;
use tokio::task::spawn_local;
use tokio::time::{Instant, sleep};

use super::audit::audit;
use super::figures::Figures;
use super::organiser::Organiser;
use crate::load::conductor::{COUNTDOWN, Conductor, PULSE};
use crate::load::stage::Stage;
use crate::load::tally::Fault;

/// The server lengthens a round's countdown by this for each racer.
const SEATING: Duration = Duration::from_millis(1);
/// No deadline but the event's own.
const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);

/// Runs it until every entrant has heard of its finish, or the server falls silent.
pub(in crate::load) async fn hold(
    conductor: &mut Conductor<'_>,
    stage: &Rc<Stage>,
    organiser: &Rc<Organiser>,
) -> anyhow::Result<()> {
    let (args, Some(log)) = (&stage.args, &stage.event) else { return Ok(()) };
    let arrived = stage.began + args.ramp_up() + args.timeout;
    conductor.wait("Entering", arrived, || stage.playing.get() == args.players).await?;
    if stage.playing.get() < args.players {
        return Ok(());
    }
    organiser.start().await.context("can't start the event")?;
    log.borrow_mut().heard_at = Instant::now();
    let tables = spawn_local(fetch_tables(stage.clone(), organiser.clone()));
    let patience = args.timeout + args.pause + args.period() + COUNTDOWN + SEATING * args.players;
    let is_silent = || log.borrow().heard_at.elapsed() > patience;
    let is_over = || {
        let log = log.borrow();
        log.finished == args.players && (log.unfetched().is_none() || tables.is_finished())
    };
    let waited = conductor.wait("Measuring", arrived + YEAR, || is_over() || is_silent()).await;
    if is_silent() {
        let why = format!("the event is yet to finish, and nothing came in {patience:.0?}");
        stage.tally(Instant::now()).fault(Fault::Unanswered(why));
    }
    tables.abort();
    waited
}

/// Asks for the table at the end of each round, as a projector does.
async fn fetch_tables(stage: Rc<Stage>, organiser: Rc<Organiser>) {
    let (Some(log), Some(stages)) = (&stage.event, &stage.args.event) else { return };
    let is_arena = |number: u32| {
        matches!(
            stages.0.get(number as usize).map(|stage| stage.format),
            Some(Format::Arena { .. })
        )
    };
    loop {
        sleep(PULSE).await;
        let Some(revision) = log.borrow().unfetched() else { continue };
        match organiser.table().await {
            Ok(table) => {
                // An arena's rounds end all the time.
                let rest = table.races.last().is_some_and(|race| is_arena(race.stage));
                log.borrow_mut().fetched(revision, table);
                sleep(Duration::from_secs(rest.into())).await;
            }
            Err(error) => {
                let why = format!("no table came: {error:#}");
                return stage.tally(Instant::now()).fault(Fault::Unanswered(why));
            }
        }
    }
}

/// Checks an event that has finished, and ends one that hasn't, so that it isn't left to run.
pub(in crate::load) async fn conclude(stage: &Stage, organiser: &Organiser) -> Option<Figures> {
    let (log, stages) = (stage.event.as_ref()?, stage.args.event.as_ref()?);
    let mut checked = false;
    let outcome = if log.borrow().finished < stage.args.players {
        organiser.end().await.context("the event can't be ended").map(|_| Ok(()))
    } else {
        let both = tokio::try_join!(organiser.record(), organiser.table());
        checked = both.is_ok();
        both.context("no record came").map(|(record, table)| audit(&log.borrow(), &record, &table))
    };
    if let Err(fault) = outcome.unwrap_or_else(|why| Err(Fault::Unanswered(format!("{why:#}")))) {
        stage.tally(Instant::now()).fault(fault);
    }
    Some(Figures::new(organiser.id.clone(), &stages.0, &log.borrow(), checked))
}
