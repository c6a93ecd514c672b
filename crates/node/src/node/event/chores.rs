//! An event's slow work, one piece at a time. What is needed follows from the stored event alone, and
//! every piece can be repeated, so a new owner just does it all again.

use std::sync::Arc;
use std::time::Duration;

use decant_game::Time;
use decant_game::api::News;
use decant_game::events::{Request, Tournament};
use decant_game::games::Deal;
use decant_game::room::{ServerCommand, Source};
use decant_progress::feed::{Item, Topic};
use decant_progress::outbox::Task;
use decant_progress::{Result, events, settlement};
use decant_protocol::EventPhase;
use futures::future::BoxFuture;
use futures::{FutureExt, StreamExt, TryFutureExt, TryStreamExt, stream};

use super::followers::Followers;
use super::heats;
use crate::node::{Node, room};

/// How often the running heats are looked at, for a report that was lost.
const LOOK_MS: u64 = 3_000;
/// An arena's rounds end all the time, so its group's table follows at this pace.
const ARENA_TABLE_MS: u64 = 5_000;
const DAY_MS: u64 = 24 * 3_600_000;
const PAUSE: Duration = Duration::from_millis(200);
/// After a failure that needs the operator.
const LONG_PAUSE: Duration = Duration::from_secs(30);
const TOLD_AT_ONCE: usize = 32;

#[derive(Default)]
pub(super) struct Chores {
    running: Option<(Chore, BoxFuture<'static, Result<Done>>)>,
    /// For the next round.
    pub deal: Option<Deal>,
    /// What each kind was last done for.
    published: Option<(EventPhase, u64)>,
    closed: Option<decant_protocol::RaceId>,
    ended: bool,
    tabled: (u32, Time),
    looked: Time,
    concluded: bool,
    announced: bool,
}

#[derive(Clone, Debug)]
enum Chore {
    /// With the phase and the day.
    Publish(EventPhase, u64),
    /// With the first heat of the round that was voided.
    CloseVoided(decant_protocol::RaceId),
    Open(usize),
    EndRaces,
    Table(u32, Time),
    Deal,
    Conclude,
    Announce,
    Look(Time),
}

#[derive(Default)]
struct Done {
    requests: Vec<Request>,
    deal: Option<Deal>,
}

impl Chores {
    pub(super) fn are_done(&self, event: &Tournament, now: Time) -> bool {
        self.running.is_none() && self.needed(event, now).is_none()
    }

    pub(super) fn is_concluded(&self) -> bool {
        self.concluded
    }

    pub(super) fn is_announced(&self) -> bool {
        self.announced
    }

    pub(super) fn next_deadline(&self, event: &Tournament) -> Option<Time> {
        event.running().next().filter(|_| self.running.is_none()).map(|_| self.looked.plus(LOOK_MS))
    }

    /// Starts the next, unless one is running. The event must be all stored.
    pub(super) fn start(
        &mut self,
        node: &Arc<Node>,
        event: &Tournament,
        followers: &Followers,
        now: Time,
    ) {
        let Some(chore) = self.needed(event, now).filter(|_| self.running.is_none()) else {
            return;
        };
        let (work, clock, id) = (
            work(&chore, node.clone(), event, followers),
            node.progress.clock.clone(),
            event.plan().id.clone(),
        );
        let paced = work.or_else(async move |error| {
            if error.is_transient() {
                tokio::time::sleep(PAUSE).await;
            } else {
                tracing::error!(event = %id, %error, "an event's work failed, and is tried again");
                clock.sleep(LONG_PAUSE).await;
            }
            Err(error)
        });
        self.running = Some((chore, paced.boxed()));
    }

    /// Waits for the one that is running, and gives what the event must be told. Safe to cancel.
    pub(super) async fn done(&mut self) -> Vec<Request> {
        let Some((chore, work)) = &mut self.running else { return std::future::pending().await };
        let (done, chore) = (work.await, chore.clone());
        self.running = None;
        let Ok(Done { requests, deal }) = done else { return vec![] };
        match chore {
            Chore::Publish(phase, day) => self.published = Some((phase, day)),
            Chore::CloseVoided(first) => self.closed = Some(first),
            Chore::Open(_) => self.ended = false,
            // A heat that was called off sends no report.
            Chore::EndRaces => (self.ended, self.looked) = (true, Time::default()),
            Chore::Table(revision, at) => self.tabled = (revision, at),
            Chore::Deal => self.deal = deal,
            Chore::Conclude => self.concluded = true,
            Chore::Announce => self.announced = true,
            Chore::Look(at) => self.looked = at,
        }
        requests
    }

    fn needed(&self, event: &Tournament, now: Time) -> Option<Chore> {
        let (phase, is_racing) = (event.phase(), event.running().next().is_some());
        let voided = event.voided().next().filter(|first| self.closed.as_ref() != Some(first));
        let is_table_behind = event.plan().group.is_some()
            && self.tabled.0 != event.revision()
            && (!is_racing || self.tabled.1.plus(ARENA_TABLE_MS) <= now);
        let needs_deal =
            phase == EventPhase::Running && matches!(event.next_source(), Some(Source::Fresh(..)));
        Some(if let Some(first) = voided {
            Chore::CloseVoided(first.clone())
        } else if phase == EventPhase::Finished && !self.concluded {
            Chore::Conclude
        } else if phase == EventPhase::Finished {
            return (!self.announced).then_some(Chore::Announce);
        } else if let Some(serial) = event.unopened().next() {
            Chore::Open(serial)
        } else if self.published != Some((phase, now.0 / DAY_MS)) {
            Chore::Publish(phase, now.0 / DAY_MS)
        } else if event.is_ending() && !self.ended {
            Chore::EndRaces
        } else if is_table_behind {
            Chore::Table(event.revision(), now)
        } else if needs_deal && self.deal.as_ref().is_none_or(|deal| deal.game() != event.game()) {
            Chore::Deal
        } else {
            return (is_racing && self.looked.plus(LOOK_MS) <= now).then_some(Chore::Look(now));
        })
    }
}

fn work(
    chore: &Chore,
    node: Arc<Node>,
    event: &Tournament,
    followers: &Followers,
) -> BoxFuture<'static, Result<Done>> {
    let nothing = |()| Done::default();
    let tell = |requests| Done { requests, deal: None };
    match *chore {
        Chore::Publish(..) => {
            let heading = event.heading();
            async move { events::publish(&node.progress, &heading).await }.map_ok(nothing).boxed()
        }
        Chore::CloseVoided(_) => {
            heats::command(node, event.voided().cloned().collect(), ServerCommand::Close)
                .map_ok(nothing)
                .boxed()
        }
        Chore::EndRaces => {
            heats::command(node, event.running().cloned().collect(), ServerCommand::EndRace)
                .map_ok(nothing)
                .boxed()
        }
        Chore::Open(serial) => {
            let open = heats::open(node, event.plan(), event.lobbies(serial), followers);
            open.map_ok(move |()| tell(vec![Request::Opened(serial)])).boxed()
        }
        Chore::Look(_) => {
            heats::ended(node, event.running().cloned().collect()).map_ok(tell).boxed()
        }
        Chore::Table(..) => add_to_table(node, event).map_ok(nothing).boxed(),
        Chore::Deal => {
            let source = event.next_source().cloned();
            async move {
                let Some(Source::Fresh(recipe)) = source else {
                    return Ok(Done::default());
                };
                Ok(Done { requests: vec![], deal: Some(room::deal(&node.progress, recipe).await?) })
            }
            .boxed()
        }
        Chore::Conclude => conclude(node, event.clone()).map_ok(nothing).boxed(),
        Chore::Announce => announce(node, event.clone()).map_ok(nothing).boxed(),
    }
}

fn add_to_table(node: Arc<Node>, event: &Tournament) -> impl Future<Output = Result<()>> + use<> {
    let (id, revision, addition) =
        (event.plan().id.clone(), event.revision().to_string(), event.addition());
    async move {
        let Some(addition) = addition else { return Ok(()) };
        settlement::perform_or_note(
            &node.progress,
            id.as_str(),
            &revision,
            Task::AddToTable(Box::new(addition)),
        )
        .await
    }
}

/// What must be there when followers hear of an event's finish.
async fn conclude(node: Arc<Node>, event: Tournament) -> Result<()> {
    let (cx, plan) = (&node.progress, event.plan());
    add_to_table(node.clone(), &event).await?;
    events::conclude(cx, &plan.id).await?;
    if let Some(successor) = event.successor() {
        node.create_event(successor.clone()).await?;
    }
    events::publish(cx, &event.heading()).await
}

/// The rest, before its journal can go. It writes to every entrant's inbox, so followers don't wait
/// for it.
async fn announce(node: Arc<Node>, event: Tournament) -> Result<()> {
    let (cx, plan) = (&node.progress, event.plan());
    let standings: Vec<_> = event.standings(&event.ranking()).collect();
    let (at, entrants) = (event.finished_at().unwrap_or_default(), standings.len() as u32);
    let tell = |row: decant_protocol::EventStanding| {
        let (id, name) = (plan.id.clone(), plan.name.clone());
        let news = match event.started_at() {
            Some(_) => News::EventFinished { event: id, name, rank: row.rank, entrants },
            None => News::EventCancelled { event: id, name },
        };
        let task = Task::Tell { to: row.id.clone(), at, about: None, news };
        async move { settlement::perform_or_note(cx, plan.id.as_str(), row.id.as_str(), task).await }
    };
    if event.started_at().is_some() {
        let item = Item { at, topic: Topic::Event(plan.id.clone(), plan.webhook.clone()) };
        settlement::perform_or_note(cx, plan.id.as_str(), "feed", Task::AddToFeed(item)).await?;
    }
    stream::iter(standings).map(tell).buffer_unordered(TOLD_AT_ONCE).try_collect::<()>().await?;
    Ok(node.store().sync().await?)
}
