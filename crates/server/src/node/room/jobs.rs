//! A room's slow work. It runs beside the room, which goes on taking pours meanwhile.

use std::collections::BTreeMap;
use std::time::Duration;

use decant_engine::{Difficulty, Game, Variation};
use decant_game::race::{Dealt, Deed};
use decant_game::replay::Replay;
use decant_game::room::{Room, Source};
use decant_game::table::{Effect, HelpJob};
use decant_protocol::{Outcome, PlayerId, RaceId, Refusal, Seat, Seq};
use decant_solver::{Bot, Recipe};
use decant_store::Fence;
use futures::FutureExt;
use futures::future::BoxFuture;
use futures::stream::FuturesUnordered;

use super::{End, Owner, Step};
use crate::data::{codec, failed, internal};
use crate::node::{Lane, Node, RoomId};
use crate::progress::{help, settle};

/// The first and the longest pause before work that must be done is tried again.
const RETRY: (Duration, Duration) = (Duration::from_millis(100), Duration::from_secs(2));

#[derive(Default)]
pub(super) struct Jobs {
    pub running: FuturesUnordered<BoxFuture<'static, Done>>,
    /// Each keeps its plan between turns.
    bots: BTreeMap<Seat, Box<Bot>>,
}

pub(super) enum Done {
    Dealt(Source, Dealt),
    Thought {
        race: RaceId,
        seat: Seat,
        seq: Seq,
        bot: Option<Box<Bot>>,
        deed: Option<Deed>,
    },
    Helped(Box<HelpJob>, Result<Deed, Refusal>),
    Settled(BTreeMap<PlayerId, Outcome>),
    /// Whether the journal is still this owner's.
    Checked(bool),
}

impl Owner {
    pub(super) fn start_job(&mut self, effect: Effect) {
        let node = self.node.clone();
        let job = match effect {
            Effect::Deal(difficulty, variation) => async move {
                let dealt = persist(|| deal(&node, difficulty, variation)).await;
                Done::Dealt(Source::Fresh(difficulty, variation), dealt)
            }
            .boxed(),
            Effect::Think { race, seat, seq, skill, game } => {
                let new = || Box::new(Bot::new(skill, node.random(|entropy| entropy.number())));
                let bot = self.jobs.bots.remove(&seat).unwrap_or_else(new);
                async move {
                    let (bot, deed) = think(&node, bot, game).await.unzip();
                    Done::Thought { race, seat, seq, bot, deed }
                }
                .boxed()
            }
            Effect::Help(job) => async move {
                let help = help::give(&node, &job).await;
                Done::Helped(job, help)
            }
            .boxed(),
            Effect::Settle => {
                let (id, fence) = (self.id.clone(), self.fence);
                let mut seen = self.table.take_replay();
                async move { persist(|| settle_stored(&node, &id, fence, seen.take())).await }
                    .boxed()
            }
        };
        self.jobs.running.push(job);
    }

    pub(super) fn finish_job(&mut self, done: Done) -> Step {
        let now = self.now();
        match done {
            Done::Dealt(source, dealt) => self.table.dealt(source, dealt),
            Done::Thought { race, seat, seq, bot, deed } => {
                self.jobs.bots.extend(bot.map(|bot| (seat, bot)));
                self.table.thought(now, &race, seat, seq, deed);
            }
            Done::Helped(job, help) => self.table.helped(now, &job, help),
            Done::Settled(outcomes) => {
                // Dropping their thoughts too keeps a bot of this race out of the next.
                self.jobs = Jobs::default();
                self.table.settled(now, outcomes);
                self.node.metrics.games.inc();
            }
            Done::Checked(true) => {}
            Done::Checked(false) => return Err(End::Lost),
        }
        Ok(())
    }

    pub(super) fn verify(&mut self) {
        let (node, log, fence) = (self.node.clone(), self.id.log(), self.fence);
        let check = async move { Done::Checked(persist(|| node.holds(&log, fence)).await) };
        self.jobs.running.push(check.boxed());
    }
}

async fn persist<T, F: Future<Output = Result<T, Refusal>>>(mut work: impl FnMut() -> F) -> T {
    let (mut pause, longest) = RETRY;
    loop {
        if let Ok(done) = work().await {
            return done;
        }
        tokio::time::sleep(pause).await;
        pause = longest.min(pause * 2);
    }
}

async fn deal(node: &Node, difficulty: Difficulty, variation: Variation) -> Result<Dealt, Refusal> {
    // The seed is never stored or sent: it would give hidden colours away.
    let seed = node.random(|entropy| entropy.text(32));
    let work = move || decant_solver::deal(&Recipe::race(difficulty, variation), &seed);
    node.workers.run(Lane::Play, work).await?.map(Dealt::from).map_err(|error| internal(&error))
}

/// A bot's next deed, once it has taken its time over it.
async fn think(node: &Node, bot: Box<Bot>, game: Game) -> Option<(Box<Bot>, Deed)> {
    let turn = || {
        let (mut bot, game) = (bot.clone(), game.clone());
        node.workers.run(Lane::Play, move || bot.turn(&game).map(|turn| (bot, turn)))
    };
    let (bot, turn) = persist(turn).await?;
    node.clock.sleep(turn.think).await;
    Some((bot, Deed::Play(turn.action)))
}

/// Settles from stored events alone, so that every try, on any node, starts from the same facts.
/// Those are read back from the journal, unless this owner has `seen` them all stored.
async fn settle_stored(
    node: &Node,
    id: &RoomId,
    fence: Fence,
    seen: Option<(Room, Replay)>,
) -> Result<Done, Refusal> {
    let ended = match seen {
        Some(seen) => node.holds(&id.log(), fence).await?.then_some(seen),
        None => read_back(node, id, fence).await?,
    };
    // If the store has lost the end of the race, the room starts again from what is there.
    let Some((room, replay)) = ended else { return Ok(Done::Checked(false)) };
    settle::race(node, id, &room, replay).await.map(Done::Settled)
}

async fn read_back(
    node: &Node,
    id: &RoomId,
    fence: Fence,
) -> Result<Option<(Room, Replay)>, Refusal> {
    let log = node.data.store.log_read(&id.log()).await.map_err(failed)?;
    let Some(log) = log.filter(|log| log.head.fence == fence) else { return Ok(None) };
    // If it is damaged, no retry can help, and adopting it afresh finds that out.
    let Ok(events) = codec::journal(&log) else { return Ok(None) };
    let Ok(room) = Room::replay(&events) else { return Ok(None) };
    Ok(Replay::of(&room, &events).map(|replay| (room, replay)))
}
