//! The task that runs one room: it feeds a [`Table`] and carries out what that asks for.

mod jobs;
mod tenure;

use std::pin::pin;
use std::sync::Arc;

use decant_game::Time;
use decant_game::room::{Event, Request};
use decant_game::table::{Entrance, Table, ViewerId};
use decant_store::{Append, Appended, Fence};
use futures::StreamExt;
use tokio::sync::{mpsc, oneshot};

pub(super) use tenure::{adopt, open, reserve};

use super::{Downstream, Node, RoomId};
use crate::clock::Steady;
use crate::data::codec;

/// Discarded entries that a journal may carry before it is worth a call to trim them.
const TRIM_AFTER: u64 = 64;
/// The most inputs in one turn, so that a flood can't put off commits and timers.
const TURN: usize = 64;

/// What a room is sent.
#[derive(Debug)]
pub(super) enum Input {
    /// With the fence that the journal had when the line was opened.
    Enter(Box<(Entrance, Downstream, Fence)>),
    Request(ViewerId, Request),
    Detach(ViewerId),
    /// Its last append has failed, and is being tried again.
    Stalled,
    /// It may have been taken over.
    Verify,
}

/// Why a room's task ends.
#[derive(Debug, PartialEq, Eq)]
enum End {
    Closed,
    /// Everything is stored, for another node to go on from.
    HandedOver,
    /// The journal is no longer this task's, or no longer what it was.
    Lost,
}

struct Owner {
    node: Arc<Node>,
    id: RoomId,
    fence: Fence,
    /// The fence that this one replaced.
    predecessor: Option<Fence>,
    clock: Steady,
    table: Table<Downstream>,
    /// The position of the journal's first entry, its last lobby, and the next entry to send.
    start: u64,
    lobby_at: u64,
    end: u64,
    writing: Option<oneshot::Receiver<Appended>>,
    jobs: jobs::Jobs,
}

impl Owner {
    async fn run(&mut self, inbox: &mut mpsc::Receiver<Input>) -> End {
        let (node, clock) = (self.node.clone(), self.clock.clone());
        let mut draining = pin!(node.tenancy().cancelled_owned());
        let mut alarm_at = None;
        let mut alarm = pin!(clock.until(None));
        loop {
            self.turn(clock.now());
            if self.table.is_closed() {
                return End::Closed;
            }
            // An alarm that rings early costs less than setting one at every pour.
            if let Some(due) = self.table.next_deadline()
                && alarm_at.is_none_or(|at| due < at)
            {
                alarm_at = Some(due);
                alarm.set(clock.until(alarm_at));
            }
            let going_on = tokio::select! {
                biased;
                outcome = commit(&mut self.writing) => self.committed(outcome),
                () = &mut draining => return Box::pin(self.hand_over()).await,
                Some(done) = self.jobs.running.next() => self.finish_job(done),
                Some(input) = inbox.recv() => {
                    self.take(input);
                    (1..TURN).map_while(|_| inbox.try_recv().ok()).for_each(|input| self.take(input));
                    true
                }
                () = &mut alarm, if alarm_at.is_some() => {
                    alarm_at = None;
                    true
                }
            };
            if !going_on {
                return End::Lost;
            }
        }
    }

    fn take(&mut self, input: Input) {
        let now = self.clock.now();
        match input {
            Input::Enter(entry) => {
                let (entrance, down, seen) = *entry;
                if seen == self.fence || Some(seen) == self.predecessor {
                    self.table.enter(now, down.id, entrance, down);
                } else {
                    // Someone may have owned the room since. The line breaks, and is tried again.
                    self.verify();
                }
            }
            Input::Request(id, request) => self.table.request(now, id, request),
            Input::Detach(id) => self.table.detach(now, id),
            Input::Stalled => self.table.stalled(),
            Input::Verify => self.verify(),
        }
    }

    fn turn(&mut self, now: Time) {
        self.table.turn(now);
        self.write(self.table.is_urgent());
        while let Some(effect) = self.table.poll_effect() {
            self.start_job(effect);
        }
    }

    fn write(&mut self, hurry: bool) {
        let Some(batch) = self.table.take_batch() else {
            if self.writing.is_some() && hurry {
                self.node.journal.hurry();
            }
            return;
        };
        let position = self.end;
        let encode = |event: &Event| {
            if matches!(event, Event::Lobby(_)) {
                self.lobby_at = self.end;
            }
            self.end += 1;
            codec::encode(event)
        };
        let entries = batch.events.map(encode).collect();
        let append = Append { log: self.id.log(), fence: self.fence, position, entries };
        self.writing = Some(self.node.journal.submit(append, batch.urgent || hurry));
    }

    /// Gives whether the room is still this task's.
    fn committed(&mut self, outcome: Appended) -> bool {
        self.writing = None;
        if outcome != Appended::Stored {
            tracing::warn!(room = %self.id, ?outcome, "the journal refused an append");
            return false;
        }
        if self.lobby_at >= self.start + TRIM_AFTER {
            self.start = self.lobby_at;
            self.trim();
        }
        let applied = self.table.stored(self.clock.now());
        applied.inspect_err(|error| tracing::error!(room = %self.id, %error)).is_ok()
    }

    /// Takes nothing more, and stores and acknowledges what it has.
    async fn hand_over(&mut self) -> End {
        loop {
            self.write(true);
            if self.table.is_stored() {
                self.table.flush(self.clock.now());
                return End::HandedOver;
            }
            let outcome = commit(&mut self.writing).await;
            if !self.committed(outcome) {
                return End::Lost;
            }
        }
    }
}

/// The outcome of the append that is out. Without one it waits for ever.
async fn commit(writing: &mut Option<oneshot::Receiver<Appended>>) -> Appended {
    match writing {
        // The committer only goes when the node stops.
        Some(answer) => answer.await.unwrap_or(Appended::Fenced),
        None => std::future::pending().await,
    }
}
