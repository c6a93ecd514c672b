//! The task that runs one room: it feeds a [`Table`] and carries out what that asks for.

mod jobs;
mod tenure;

use std::pin::pin;
use std::sync::Arc;

use decant_game::Time;
use decant_game::room::{Event, Request};
use decant_game::table::{Batch, Entrance, Table, ViewerId};
use decant_store::{Append, Appended, Fence};
use futures::StreamExt;
use tokio::sync::{mpsc, oneshot};

pub(super) use tenure::{adopt, open, reserve};

use super::journal::Receipt;
use super::{Downstream, Node, RoomId};
use crate::clock::Steady;
use crate::data::codec;

/// Discarded entries that a journal may carry before it is worth a call to trim them.
const TRIM_AFTER: u64 = 64;
/// The largest entry whose buffer is kept for the next.
const SPARE_BYTES: usize = 128;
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
    writing: Option<oneshot::Receiver<Receipt>>,
    /// The last append, if it was no larger than a pour's.
    spare: Option<Append>,
    /// While the room isn't to be woken for `writing`: since when, and until when.
    dozing: Option<(Time, Time)>,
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
            // Setting it costs less than a wake-up for nothing.
            let due = self.table.next_deadline().into_iter();
            let due = due.chain(self.dozing.map(|(_, until)| until)).min();
            if due != alarm_at {
                alarm_at = due;
                alarm.set(clock.until(due));
            }
            let going_on = tokio::select! {
                biased;
                receipt = commit(&mut self.writing), if self.dozing.is_none() => {
                    self.committed(clock.now(), receipt)
                }
                () = &mut draining => return Box::pin(self.hand_over()).await,
                Some(done) = self.jobs.running.next(), if !self.jobs.running.is_empty() => {
                    self.rouse() && self.finish_job(done)
                }
                Some(input) = inbox.recv() => self.rouse() && {
                    self.take(input);
                    (1..TURN).map_while(|_| inbox.try_recv().ok()).for_each(|input| self.take(input));
                    true
                },
                () = &mut alarm, if alarm_at.is_some() => {
                    alarm_at = None;
                    self.rouse()
                }
            };
            if !going_on {
                return End::Lost;
            }
        }
    }

    /// Takes in a commit that came while the room dozed. Gives whether the room is still this task's.
    fn rouse(&mut self) -> bool {
        let Some((since, _)) = self.dozing.take() else { return true };
        let receipt = match self.writing.as_mut().map(oneshot::Receiver::try_recv) {
            None | Some(Err(oneshot::error::TryRecvError::Empty)) => return true,
            Some(answer) => answer.ok(),
        };
        // The earliest that it can have come, so that no ack is late.
        self.committed(since, receipt)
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
        self.write(now, self.table.is_urgent());
        while let Some(effect) = self.table.poll_effect() {
            self.start_job(effect);
        }
    }

    fn write(&mut self, now: Time, hurry: bool) {
        let Some(Batch { events, urgent }) = self.table.take_batch() else {
            if self.writing.is_some() && hurry {
                self.node.journal.hurry();
            }
            return;
        };
        let (log, mut entries) = match self.spare.take() {
            Some(Append { log, entries, .. }) => (log, entries),
            None => (self.id.log(), Vec::new()),
        };
        let position = self.end;
        for (index, event) in events.enumerate() {
            if matches!(event, Event::Lobby(_)) {
                self.lobby_at = self.end;
            }
            self.end += 1;
            match entries.get_mut(index) {
                Some(entry) => codec::encode_over(entry, event),
                None => entries.push(codec::encode(event)),
            }
        }
        let append = Append { log, fence: self.fence, position, entries };
        let urgent = urgent || hurry;
        self.writing = Some(self.node.journal.submit(append, urgent));
        if !urgent {
            self.dozing = self.table.indifferent_until(now).map(|until| (now, until));
        }
    }

    /// Gives whether the room is still this task's.
    fn committed(&mut self, now: Time, receipt: Option<Receipt>) -> bool {
        self.writing = None;
        // The committer only goes when the node stops.
        let Some((outcome, append)) = receipt else { return false };
        if matches!(&append.entries[..], [entry] if entry.capacity() <= SPARE_BYTES) {
            self.spare = Some(append);
        }
        if outcome != Appended::Stored {
            tracing::warn!(room = %self.id, ?outcome, "the journal refused an append");
            return false;
        }
        if self.lobby_at >= self.start + TRIM_AFTER {
            self.start = self.lobby_at;
            self.trim();
        }
        let applied = self.table.stored(now);
        applied.inspect_err(|error| tracing::error!(room = %self.id, %error)).is_ok()
    }

    /// Takes nothing more, and stores and acknowledges what it has.
    async fn hand_over(&mut self) -> End {
        loop {
            self.write(self.clock.now(), true);
            if self.table.is_stored() {
                self.table.flush(self.clock.now());
                return End::HandedOver;
            }
            let receipt = commit(&mut self.writing).await;
            if !self.committed(self.clock.now(), receipt) {
                return End::Lost;
            }
        }
    }
}

/// The receipt for the append that is out. Without one it waits for ever.
async fn commit(writing: &mut Option<oneshot::Receiver<Receipt>>) -> Option<Receipt> {
    match writing {
        Some(answer) => answer.await.ok(),
        None => std::future::pending().await,
    }
}
