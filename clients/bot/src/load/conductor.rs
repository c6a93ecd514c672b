//! The course of a run: ramp up, measure, wait for what is owed, leave.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, bail};
use tokio::sync::watch;
use tokio::task::{JoinSet, spawn_local};
use tokio::time::{Instant, interval, sleep_until, timeout};

use super::cast::{Mix, Role};
use super::driver::Driver;
use super::event::{self, Log, Organiser};
use super::link::{Dialler, Link};
use super::player::{GLANCE, Player};
use super::report::Report;
use super::signal::stop_signal;
use super::stage::Stage;
use super::tally::Latency;
use super::terminal::Screen;
use super::{Args, machine};

const SECOND: Duration = Duration::from_secs(1);
/// How often the generator tests its own punctuality, and looks at how the run stands.
pub(super) const PULSE: Duration = Duration::from_millis(10);
/// The longest countdown that the protocol has by default.
pub(super) const COUNTDOWN: Duration = Duration::from_secs(5);

pub(super) async fn conduct(args: Args, dialler: impl Dialler) -> anyhow::Result<Report> {
    for url in &args.urls {
        let probe = timeout(args.timeout, async {
            dialler.dial(url).await?.close().await;
            anyhow::Ok(())
        });
        let reached = probe.await.context("the server did not answer").flatten();
        reached.with_context(|| format!("can't connect to {url}"))?;
    }
    let organiser = match &args.event {
        Some(stages) => Some(Organiser::new(&args, stages, &dialler).await),
        None => None,
    };
    let organiser = organiser.transpose().context("can't make the event")?.map(Rc::new);
    let log = organiser.as_ref().map(|organiser| Log::new(organiser.code.clone()));
    let (stage, dialler) = (Rc::new(Stage::new(args, log)), Rc::new(dialler));
    let args = &stage.args;
    let (heads, cast) = if organiser.is_some() {
        (Mix::default(), (0..args.players).map(|_| (Role::Entrant, Rc::default())).collect())
    } else {
        let heads = args.mix.heads(args.players, args.room_size);
        (heads, heads.cast(args.room_size))
    };
    let (stop, stopped) = watch::channel(());
    let mut players = JoinSet::new();
    for (index, (role, party)) in (0..).zip(cast) {
        let (stage, dialler) = (stage.clone(), dialler.clone());
        let arrives = stage.began + args.ramp_up() * index / args.players;
        let player = Player::new(stage.clone(), index, role, party);
        let driver = Driver { stage, dialler, player, url: index as usize, link: None };
        players.spawn_local(driver.run(arrives, stopped.clone()));
    }
    spawn_local(take_pulse(stage.clone()));
    let signals = Rc::new(Cell::new(0));
    spawn_local(count_signals(signals.clone()));
    let mut conductor = Conductor { stage: &stage, screen: Screen::new(), signals: &signals };

    let everyone = |count: &Cell<u32>| count.get() == args.players;
    let arrived = stage.began + args.ramp_up() + args.timeout;
    if args.together {
        conductor.wait("Connecting", arrived, || everyone(&stage.welcomed)).await?;
        // Long enough for every player to learn of the instant, and set its timer.
        let instant = Instant::now() + GLANCE * 2;
        stage.doors_open.set(Some(instant));
        stage.tally(Instant::now()).opened = Some(instant);
        conductor.wait("Connecting", instant, || false).await?;
    } else if organiser.is_none() {
        conductor.wait("Ramping up", arrived + COUNTDOWN, || everyone(&stage.playing)).await?;
    }

    let (opened, cpu_before) = (conductor.turn(|tally| &mut tally.opened), machine::cpu_time());
    match &organiser {
        Some(organiser) => event::hold(&mut conductor, &stage, organiser).await?,
        None => conductor.wait("Measuring", opened + args.duration, || false).await?,
    }
    let (closed, cpu_after) = (conductor.turn(|tally| &mut tally.closed), machine::cpu_time());
    let cpu = cpu_after.zip(cpu_before).map(|(after, before)| after - before);

    stage.draining.set(true);
    conductor.wait("Finishing", closed + args.timeout, || everyone(&stage.settled)).await?;
    let abandoned = signals.get() > 1;
    let ended = Instant::now();
    let mut report = abandoned.then(|| Report::new(&stage, heads, cpu, true, ended, None));
    drop(stop);
    while let Some(player) = tokio::select! {
        player = players.join_next() => player,
        _ = stop_signal() => None,
    } {
        player.context("a player failed")?;
    }
    let figures = match &organiser {
        Some(organiser) => event::conclude(&stage, organiser).await,
        None => None,
    };
    conductor.screen.clear();
    let interrupted = signals.get() > 0;
    Ok(report
        .take()
        .unwrap_or_else(|| Report::new(&stage, heads, cpu, interrupted, ended, figures)))
}

pub(super) struct Conductor<'a> {
    stage: &'a Stage,
    screen: Screen,
    signals: &'a Cell<u32>,
}

impl Conductor<'_> {
    /// Keeps the series and the screen going. A signal ends the run, and another the wait after it.
    pub(super) async fn wait(
        &mut self,
        phase: &str,
        until: Instant,
        done: impl Fn() -> bool,
    ) -> anyhow::Result<()> {
        let (stage, mut second_ends) = (self.stage, Instant::now() + SECOND);
        while Instant::now() < until && !done() && self.signals.get() <= stage.draining.get().into()
        {
            if let Some(why) = stage.fatal.take() {
                self.screen.clear();
                bail!(why);
            }
            // The last second is left for the turn that follows, which would close a sliver.
            if second_ends <= Instant::now() && second_ends + PULSE * 10 < until {
                let mut tally = stage.tally(Instant::now());
                tally.close_second();
                self.screen.show(phase, stage, &tally);
                stage.forget_old_races();
                second_ends = (second_ends + SECOND).max(tally.now + SECOND / 2);
            }
            sleep_until(until.min(Instant::now() + PULSE)).await;
        }
        Ok(())
    }

    /// Opens or closes the window, at a boundary of the series.
    fn turn(&self, edge: fn(&mut super::tally::Tally) -> &mut Option<Instant>) -> Instant {
        let now = Instant::now();
        let mut tally = self.stage.tally(now);
        tally.close_second();
        let at = edge(&mut tally).map_or(now, |planned| planned.min(now));
        *edge(&mut tally).insert(at)
    }
}

/// Waits in the same line as the players, so it is as late as their pours are.
async fn take_pulse(stage: Rc<Stage>) {
    let mut pulse = interval(PULSE);
    loop {
        let due = pulse.tick().await;
        stage.tally(Instant::now()).time(Latency::Lag, due);
    }
}

async fn count_signals(signals: Rc<Cell<u32>>) {
    while stop_signal().await.is_ok() {
        signals.update(|count| count + 1);
    }
}
