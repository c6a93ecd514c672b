//! The owner of one room: it feeds a [`LiveRoom`] and carries out what that asks for.
//!
//! It is run by the room's task, and for a single request by the session that brings it.

mod handle;
mod jobs;
mod lifecycle;
mod parking;
mod writing;

use std::sync::Arc;
use std::task::{Context, Poll, Waker, ready};

use decant_game::live_room::{LiveRoom, ViewerId};
use decant_game::room::{Outages, Request, RoomId};
use decant_game::{Time, events};
use decant_progress::clock::{Alarm, Steady};
use decant_protocol::EventId;
use decant_store::Fence;
use futures::StreamExt;
use smol_str::SmolStr;
use tokio::sync::mpsc;

pub(super) use handle::{Handle, Input};
pub(super) use jobs::deal;
pub(super) use lifecycle::{adopt, open, reserve};

use self::writing::Writing;
use super::{Downstream, Node};

/// The most inputs in one turn, so that a flood can't put off commits and timers.
const TURN: usize = 64;
/// How often a room looks whether the store is back, in case it isn't woken.
const OUTAGE_POLL_MS: u64 = 1_000;

/// Why a room's task ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum End {
    Closed,
    /// Everything is stored, for another node to go on from.
    HandedOver,
    /// The journal is no longer this task's, or no longer what it was.
    Lost,
}

type Step = Result<(), End>;

struct Owner {
    node: Arc<Node>,
    id: RoomId,
    /// The name of its journal.
    log: SmolStr,
    /// It holds this owner in turn, until the room's reservation is dropped.
    handle: Arc<Handle>,
    task: Waker,
    /// Set when a session finds the end, for the task to act on.
    ended: Option<End>,
    fence: Fence,
    /// The fence that this one replaced.
    predecessor: Option<Fence>,
    clock: Steady,
    alarm: Alarm,
    live_room: LiveRoom<Downstream>,
    /// The position of the journal's first entry, its last lobby, and the next entry to send.
    start: u64,
    lobby_at: u64,
    end: u64,
    writing: Writing,
    jobs: jobs::Jobs,
    /// For a heat's event, once its racers have had their results.
    report: Option<Box<(EventId, events::Request)>>,
}

impl Owner {
    /// A turn in a large room can be long, and its task merges the requests that wait.
    fn is_open_to_visits(&self) -> bool {
        self.ended.is_none() && self.live_room.is_small()
    }

    /// The time, for anything that may find a deadline due. No deadline passes in an outage.
    fn now(&mut self) -> Time {
        let now = self.clock.now();
        self.live_room.note_outages(now, outages(&self.node));
        now
    }

    /// Serves a request in its session's task. The room's own is woken only if that leaves it work.
    fn visit(&mut self, viewer: ViewerId, request: Request) {
        self.live_room.warm(viewer);
        let (now, jobs) = (self.now(), self.jobs.running.len());
        let step = self.collect(now).and_then(|()| {
            self.live_room.request(now, viewer, request);
            self.turn(now)
        });
        self.ended = step.err();
        if self.ended.is_some() || self.jobs.running.len() > jobs {
            self.task.wake_by_ref();
        }
    }

    fn poll(&mut self, cx: &mut Context<'_>, inbox: &mut mpsc::Receiver<Input>) -> Poll<End> {
        if !self.task.will_wake(cx.waker()) {
            self.task = cx.waker().clone();
            let now = self.now();
            self.ended = self.ended.or_else(|| self.turn(now).err());
        }
        loop {
            if let Some(end) = self.ended {
                return Poll::Ready(end);
            }
            let step = ready!(self.step(cx, inbox));
            let now = self.now();
            self.ended = step.and_then(|()| self.turn(now)).err();
        }
    }

    /// Takes in the next thing that has happened.
    fn step(&mut self, cx: &mut Context<'_>, inbox: &mut mpsc::Receiver<Input>) -> Poll<Step> {
        let now = self.clock.now();
        if self.writing.is_awaited()
            && let Some(outcome) = self.handle.receipt.take()
        {
            return Poll::Ready(self.committed(now, outcome));
        }
        if let Poll::Ready(Some(done)) = self.jobs.running.poll_next_unpin(cx) {
            return Poll::Ready(self.collect(now).and_then(|()| self.finish_job(done)));
        }
        if let Poll::Ready(Some(first)) = inbox.poll_recv(cx) {
            let rest = (1..TURN).map_while(|_| inbox.try_recv().ok());
            let inputs = std::iter::once(first).chain(rest);
            return Poll::Ready(self.collect(now).map(|()| inputs.for_each(|i| self.take(i))));
        }
        self.alarm.poll(cx).map(|()| self.collect(now))
    }

    fn take(&mut self, input: Input) {
        let now = self.now();
        match input {
            Input::Enter(entry) => {
                let (entrance, down, seen) = *entry;
                if seen == self.fence || Some(seen) == self.predecessor {
                    self.live_room.enter(now, down.id, entrance, down);
                } else {
                    // Someone may have owned the room since. The link breaks, and is tried again.
                    self.verify();
                }
            }
            Input::Request(request) => {
                let (id, request) = *request;
                self.handle.dequeued();
                self.live_room.request(now, id, request);
            }
            Input::Detach(id) => self.live_room.detach(now, id),
            Input::Stalled => self.live_room.stalled(),
            Input::Wake => {}
            Input::Verify => self.verify(),
        }
    }

    /// Does what is due, and arranges to be woken for what will be.
    fn turn(&mut self, now: Time) -> Step {
        self.live_room.turn(now);
        self.write(now, self.live_room.is_urgent());
        while let Some(effect) = self.live_room.poll_effect() {
            self.start_job(effect);
        }
        if let Some(report) = self.report.take_if(|_| self.live_room.is_stored()) {
            let node = self.node.clone();
            // If it is lost, the event finds the race's replay.
            self.node.spawn(async move { drop(node.ask_event(&report.0, report.1).await) });
        }
        if self.live_room.is_closed() {
            return Err(End::Closed);
        }
        if self.writing.is_awaited() {
            self.handle.receipt.wake_when_given(&self.task);
        }
        let poll = self.live_room.is_in_outage().then(|| now.plus(OUTAGE_POLL_MS));
        let times = [self.live_room.next_deadline(), self.writing.alarm(), poll];
        self.alarm.set(times.into_iter().flatten().min());
        Ok(())
    }
}

fn outages(node: &Node) -> Outages {
    let decant_cluster::Outages { total_ms, ongoing } = node.cluster.health.outages();
    Outages { total_ms, ongoing }
}
