//! A room's slow work. It runs beside the room, which goes on taking pours meanwhile.

use std::collections::BTreeMap;

use decant_game::events::Request;
use decant_game::games::{Bot, Deal, Recipe, State};
use decant_game::help::HelpJob;
use decant_game::live_room::Effect;
use decant_game::race::SeatEvent;
use decant_game::replay::Replay;
use decant_game::room::{Room, RoomId, Source};
use decant_progress::solvers::Lane;
use decant_progress::{Error, Progress, Result, help, journals, settlement};
use decant_protocol::{EventId, Outcome, PlayerId, RaceId, Refusal, Seat, Seq};
use decant_store::{Fence, Retry};
use futures::future::BoxFuture;
use futures::stream::FuturesUnordered;
use futures::{FutureExt, TryFutureExt};

use super::{End, Owner, Step};
use crate::node::Node;

#[derive(Default)]
pub(super) struct Jobs {
    pub running: FuturesUnordered<BoxFuture<'static, Done>>,
    /// Each keeps its plan between turns.
    bots: BTreeMap<Seat, Box<Bot>>,
}

pub(super) enum Done {
    Dealt(Source, Deal),
    Thought {
        race: RaceId,
        seat: Seat,
        seq: Seq,
        bot: Option<Box<Bot>>,
        seat_event: Option<SeatEvent>,
    },
    Helped(Box<HelpJob>, Result<SeatEvent, Refusal>),
    Settled(BTreeMap<PlayerId, Outcome>),
    /// Whether the journal is still this owner's.
    Checked(bool),
}

impl Owner {
    pub(super) fn start_job(&mut self, effect: Effect) {
        let node = self.node.clone();
        let job = match effect {
            Effect::Deal(recipe) => async move {
                let dealt = persist(|| deal(&node.progress, recipe)).await;
                Done::Dealt(Source::Fresh(recipe), dealt)
            }
            .boxed(),
            Effect::Think { race, seat, seq, skill, state } => {
                let new = || {
                    Box::new(Bot::new(
                        &state,
                        skill,
                        node.progress.random(|entropy| entropy.number()),
                    ))
                };
                let bot = self.jobs.bots.remove(&seat).unwrap_or_else(new);
                async move {
                    let (bot, seat_event) = think(&node.progress, bot, state).await.unzip();
                    Done::Thought { race, seat, seq, bot, seat_event }
                }
                .boxed()
            }
            Effect::Help(job) => async move {
                let help = help::give(&node.progress, &job).await.map_err(Refusal::from);
                Done::Helped(job, help)
            }
            .boxed(),
            Effect::Settle => {
                let (id, fence) = (self.id.clone(), self.fence);
                let mut seen = self.live_room.take_replay();
                async move { persist(|| settle_stored(&node, &id, fence, seen.take())).await }
                    .boxed()
            }
        };
        self.jobs.running.push(job);
    }

    pub(super) fn finish_job(&mut self, done: Done) -> Step {
        let now = self.now();
        match done {
            Done::Dealt(source, dealt) => self.live_room.dealt(source, dealt),
            Done::Thought { race, seat, seq, bot, seat_event } => {
                self.jobs.bots.extend(bot.map(|bot| (seat, bot)));
                self.live_room.thought(now, &race, seat, seq, seat_event);
            }
            Done::Helped(job, help) => self.live_room.helped(now, &job, help),
            Done::Settled(outcomes) => {
                // Dropping their thoughts too keeps a bot of this race out of the next.
                self.jobs = Jobs::default();
                self.report = report(self.live_room.live()).map(Box::new);
                self.live_room.settled(now, outcomes);
                self.node.metrics.games.inc();
            }
            Done::Checked(true) => {}
            Done::Checked(false) => return Err(End::Lost),
        }
        Ok(())
    }

    pub(super) fn verify(&mut self) {
        let (node, log, fence) = (self.node.clone(), self.log.clone(), self.fence);
        let check = async move {
            Done::Checked(persist(|| node.cluster.ownership.holds(&log, fence).err_into()).await)
        };
        self.jobs.running.push(check.boxed());
    }
}

/// What a heat has to tell its event.
fn report(room: &Room) -> Option<(EventId, Request)> {
    let (lobby, event) = (room.lobby(), room.lobby().mode.heat()?.of.id.clone());
    let results =
        lobby.members.iter().map(|member| member.player.id.clone()).zip(room.race()?.merits());
    Some((event, Request::Report(lobby.race.clone(), Some(results.collect()))))
}

/// For work that the room can't go on without.
async fn persist<T, F: Future<Output = Result<T>>>(work: impl FnMut() -> F) -> T {
    let note = |error: &Error| {
        if !error.is_transient() {
            tracing::error!(%error, "a room's work failed, and is tried again");
        }
        true
    };
    match Retry::pausing(100, 2_000).run(work, note).await {
        Ok(done) => done,
        Err(_) => unreachable!("it never gives up"),
    }
}

pub(in crate::node) async fn deal(cx: &Progress, recipe: Recipe) -> Result<Deal> {
    // The seed is never stored or sent: it would give hidden colours away.
    let seed = cx.random(|entropy| entropy.text(32));
    let work = move || Deal::race(recipe, &seed);
    cx.solvers.run(Lane::Play, work).await?.map_err(Error::failed)
}

/// A bot's next move, once it has taken its time over it.
async fn think(cx: &Progress, bot: Box<Bot>, state: State) -> Option<(Box<Bot>, SeatEvent)> {
    let turn = || {
        let (mut bot, state) = (bot.clone(), state.clone());
        cx.solvers.run(Lane::Play, move || bot.turn(&state).map(|turn| (bot, turn)))
    };
    let (bot, (play, thinking)) = persist(turn).await?;
    cx.clock.sleep(thinking).await;
    Some((bot, SeatEvent::Play(play)))
}

/// Settles from stored events alone, so that every try, on any node, starts from the same facts.
/// Those are read back from the journal, unless this owner has `seen` them all stored.
async fn settle_stored(
    node: &Node,
    id: &RoomId,
    fence: Fence,
    seen: Option<(Room, Replay)>,
) -> Result<Done> {
    // Held for one try only, so that a race that keeps failing holds up no other.
    let _turn = node.settlements.acquire().await;
    let log = journals::log_of(id);
    let ended = match seen {
        Some(seen) => node.cluster.ownership.holds(&log, fence).await?.then_some(seen),
        None => read_back(node, &log, fence).await?,
    };
    // If the store has lost the end of the race, the room starts again from what is there.
    let Some((room, replay)) = ended else { return Ok(Done::Checked(false)) };
    settlement::race(&node.progress, id, &room, replay).await.map(Done::Settled)
}

async fn read_back(node: &Node, log: &str, fence: Fence) -> Result<Option<(Room, Replay)>> {
    let log = node.store().log_read(log).await?.filter(|log| log.head.fence == fence);
    // If it is damaged, no retry can help, and adopting it afresh finds that out.
    let Some(Ok((room, events))) = log.as_ref().map(journals::replay) else { return Ok(None) };
    Ok(Replay::of(&room, &events).map(|replay| (room, replay)))
}
