//! The owner of one event: it feeds a [`Tournament`], stores what that decides, and only then acts.

mod calls;
mod chores;
mod followers;
mod heats;
mod lifecycle;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use decant_cluster::journal::{self, Journal, Writer};
use decant_game::Time;
use decant_game::events::{Change, Context, Entry, Request, Tournament};
use decant_game::games::Games;
use decant_game::live_room::{Notice, ViewerId};
use decant_game::room::Source;
use decant_progress::journals;
use decant_protocol::{EventId, PlayerId};
use decant_store::{Appended, Fence};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

pub use self::calls::EventNews;
use self::chores::Chores;
use self::followers::Followers;
pub(super) use self::lifecycle::adopt;
use super::{Downstream, DrainState, Node};
use crate::connection::OwnerEvent;

/// The most inputs that share a commit.
const TURN: usize = 256;
/// How long entrants have to come back after an outage, before anyone is seated without them.
const RETURN: Duration = Duration::from_secs(5);
/// A start at a set time follows the system's clock, which may be set meanwhile.
const LONGEST_SLEEP: Duration = Duration::from_secs(30);

/// What a link to an event is opened for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum EventCall {
    Follow(Follower),
    /// It hears `Accepted` or `Refused`, and no more.
    Ask(Request),
}

/// A session that wants an event's messages for its client.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Follower {
    pub player: PlayerId,
    /// The node that they are connected to.
    pub node: String,
    pub purpose: Purpose,
    /// Those that their client can draw.
    pub games: Games,
}

/// Why a session follows an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Enter,
    Return,
    Leave,
    Watch,
}

#[derive(Debug)]
pub(super) enum Input {
    /// With the fence that the journal had when the link was opened.
    Call(Box<(EventCall, Downstream, Fence)>),
    Detach(ViewerId),
    /// It may have been taken over.
    Verify,
}

/// The events that a node owns.
#[derive(Debug)]
pub(super) struct Events {
    inboxes: Mutex<BTreeMap<EventId, mpsc::Sender<Input>>>,
    journal: Journal<Receipts>,
}

/// Where the journal leaves the outcome of an event's append.
#[derive(Debug)]
struct Receipts(mpsc::UnboundedSender<Appended>);

/// Why an event's task ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum End {
    Finished,
    HandedOver,
    /// The journal is no longer this task's.
    Lost,
}

struct Owner {
    node: Arc<Node>,
    log: String,
    fence: Fence,
    /// The fence that this one replaced.
    predecessor: Fence,
    event: Tournament,
    /// How many entries are stored, and those that are yet to be.
    stored: u64,
    unstored: Vec<Entry>,
    /// The calls that are answered once those are.
    answers: Vec<(Downstream, Result<Option<Follower>, decant_protocol::Refusal>)>,
    followers: Followers,
    chores: Chores,
    not_before: Time,
}

impl Follower {
    /// What it asks of the event first.
    pub fn request(&self) -> Option<Request> {
        let player = self.player.clone();
        match self.purpose {
            Purpose::Enter => Some(Request::Enter(player)),
            Purpose::Return => Some(Request::Return(player)),
            Purpose::Leave => Some(Request::Leave(player)),
            Purpose::Watch => None,
        }
    }
}

impl Default for Events {
    fn default() -> Self {
        Self { inboxes: Mutex::default(), journal: Journal::new(Duration::ZERO) }
    }
}

impl Events {
    pub(super) fn is_empty(&self) -> bool {
        self.inboxes.lock().is_empty()
    }

    /// Has those that are here, but aren't among these logs, check that they still should be.
    pub(super) fn verify_all_but(&self, logs: &[String]) {
        let mut others = self.inboxes.lock().clone();
        logs.iter()
            .filter_map(|log| journals::event_of(log))
            .for_each(|id| drop(others.remove(&id)));
        others.values().for_each(|inbox| drop(inbox.try_send(Input::Verify)));
    }
}

impl Node {
    /// The events that it owns.
    pub fn event_count(&self) -> usize {
        self.events.inboxes.lock().len()
    }

    pub(super) async fn commit_events_forever(self: Arc<Self>) {
        self.events.journal.commit_forever(self.store(), &self.cluster.tasks).await;
    }
}

impl Writer for Receipts {
    type Event = Entry;

    fn encode(entry: &Entry, bytes: &mut Vec<u8>) {
        *bytes = journals::encode(entry);
    }

    fn needs_sync(_: &Entry) -> bool {
        true
    }

    fn committed(&self, outcome: Appended) {
        let _ = self.0.send(outcome);
    }

    fn stalled(&self) {}
}

impl Owner {
    async fn run(
        &mut self,
        inbox: &mut mpsc::Receiver<Input>,
    ) -> Result<std::convert::Infallible, End> {
        let (clock, handover) =
            (self.node.progress.clock.clone(), self.node.cluster.tasks.handover());
        loop {
            self.advance();
            self.commit().await?;
            self.answer();
            self.chores.start(&self.node, &self.event, &self.followers, clock.now());
            self.followers.publish(&self.node, &self.event, self.chores.is_concluded()).await;
            if self.chores.is_announced() {
                return Err(End::Finished);
            }
            let wait = self.next_deadline().map(|at| Duration::from_millis(at.since(clock.now())));
            tokio::select! {
                biased;
                () = handover.cancelled() => return Err(End::HandedOver),
                requests = self.chores.done() => requests.into_iter().for_each(|request| drop(self.decide(request))),
                Some(first) = inbox.recv() => {
                    let rest: Vec<_> = (1..TURN).map_while(|_| inbox.try_recv().ok()).collect();
                    for input in [first].into_iter().chain(rest) {
                        self.take(input).await?;
                    }
                }
                () = clock.sleep(wait.unwrap_or(LONGEST_SLEEP).min(LONGEST_SLEEP)) => {}
            }
        }
    }

    async fn take(&mut self, input: Input) -> Result<(), End> {
        let (call, down) = match input {
            Input::Detach(id) => {
                self.answers.retain(|(down, _)| down.id != id);
                self.followers.remove(id);
                return Ok(());
            }
            Input::Call(call) if [self.fence, self.predecessor].contains(&call.2) => {
                (call.0, call.1)
            }
            // Someone may have owned the event since. The link breaks, and is tried again.
            Input::Call(_) | Input::Verify => {
                let holds = self.node.cluster.ownership.holds(&self.log, self.fence).await;
                return if matches!(holds, Ok(false)) { Err(End::Lost) } else { Ok(()) };
            }
        };
        let (request, follower) = match call {
            EventCall::Ask(request) => (Some(request), None),
            EventCall::Follow(follower) => (follower.request(), Some(follower)),
        };
        let entering = follower.as_ref().filter(|follower| follower.purpose == Purpose::Enter);
        let drawn = entering.map_or(Ok(()), |follower| {
            self.event.plan().games().try_for_each(|game| follower.games.require(game))
        });
        let decided = drawn.and_then(|()| request.map_or(Ok(()), |request| self.decide(request)));
        self.answers.push((down, decided.map(|()| follower)));
        Ok(())
    }

    fn decide(&mut self, request: Request) -> Result<(), decant_protocol::Refusal> {
        let changes = self.event.decide(request.clone())?;
        self.followers.note_request(&request);
        changes.into_iter().for_each(|change| self.apply(change));
        Ok(())
    }

    fn apply(&mut self, change: Change) {
        self.followers.note(&self.event, &change);
        let entry = Entry { at: self.node.progress.clock.now(), change };
        match self.event.apply(&entry) {
            Ok(()) => self.unstored.push(entry),
            Err(error) => {
                tracing::error!(journal = self.log, %error, "an event refused its own change")
            }
        }
    }

    /// Does what is due. It waits for the chores, so that each step finds the last one's done.
    fn advance(&mut self) {
        let now = self.node.progress.clock.now();
        if self.node.cluster.health.outages().ongoing
            || self.node.drain_state() != DrainState::Serving
        {
            self.not_before = now + RETURN;
        }
        while self.chores.are_done(&self.event, now) {
            let mut deal = match self.event.next_source() {
                Some(Source::Fixed(deal)) => Some((**deal).clone()),
                _ => self.chores.deal.take(),
            };
            let change = self.with_context(|context| {
                self.node
                    .progress
                    .random(|entropy| self.event.tick(now, context, &mut deal, entropy))
            });
            self.chores.deal = deal;
            let Some(change) = change else { return };
            self.apply(change);
        }
    }

    fn next_deadline(&self) -> Option<Time> {
        let now = self.node.progress.clock.now();
        let due = || self.with_context(|context| self.event.next_deadline(now, context));
        let own = self.chores.are_done(&self.event, now).then(due).flatten();
        [own, self.chores.next_deadline(&self.event), self.followers.next_deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    fn with_context<T>(&self, then: impl FnOnce(&Context<'_>) -> T) -> T {
        let game = self.event.game();
        then(&Context {
            is_here: &|player| self.followers.can_play(player, game),
            not_before: self.not_before,
            countdown: *self.node.config.race.countdown,
            zone: &self.node.config.challenges.time_zone.0,
        })
    }

    async fn commit(&mut self) -> Result<(), End> {
        if self.unstored.is_empty() {
            return Ok(());
        }
        let ((writer, mut receipts), position) = (mpsc::unbounded_channel(), self.stored);
        self.stored += self.unstored.len() as u64;
        let (writer, events) = (Arc::new(Receipts(writer)), self.unstored.drain(..).collect());
        let entry = journal::Entry {
            writer,
            log: self.log.as_str().into(),
            fence: self.fence,
            position,
            events,
        };
        self.node.events.journal.submit_urgent(entry);
        if receipts.recv().await == Some(Appended::Stored) { Ok(()) } else { Err(End::Lost) }
    }

    fn answer(&mut self) {
        for (mut down, answer) in self.answers.drain(..) {
            match answer {
                Err(refusal) => down.say(OwnerEvent::Room(Notice::Refused(refusal))),
                Ok(follower) => {
                    down.say(OwnerEvent::Accepted);
                    follower
                        .into_iter()
                        .zip([down])
                        .for_each(|(follower, down)| self.followers.add(follower, down));
                }
            }
        }
    }
}
