//! A room's side of the group commit: sending its events, and hearing that they are stored.

use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use decant_cluster::journal::{Entry, Place};
use decant_game::Time;
use decant_game::live_room::Batch;
use decant_game::room::Event;
use decant_store::Appended;

use super::{End, Owner, Step};

/// Discarded entries that a journal may carry before it is worth a call to trim them.
const TRIM_AFTER: u64 = 64;
/// An ack's wait for a ride begins no later than this after its pour, however long the commit waits.
const ACK_HEAD_START: Duration = Duration::from_millis(100);

/// The append that a room has out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Writing {
    Nothing,
    /// It is stored no sooner than `earliest`, and the room needn't hear of that before `until`.
    Dozing {
        place: Place,
        earliest: Time,
        until: Time,
    },
    /// The room is woken when it is stored.
    Awaited(Place),
    /// The same, and it doesn't wait to share a commit.
    Urgent,
}

impl Writing {
    pub(super) fn is_awaited(self) -> bool {
        matches!(self, Self::Awaited(_) | Self::Urgent)
    }

    pub(super) fn alarm(self) -> Option<Time> {
        if let Self::Dozing { until, .. } = self { Some(until) } else { None }
    }
}

impl Owner {
    /// Gives the journal what the live room has for it, as far as the append that is out allows.
    pub(super) fn write(&mut self, now: Time, hurry: bool) {
        self.writing = match self.writing {
            Writing::Nothing => self.submit(now, hurry),
            Writing::Dozing { place, .. } | Writing::Awaited(place) if hurry => {
                self.node.journal.hurry(place, &self.handle);
                Writing::Urgent
            }
            Writing::Dozing { place, until, .. } if now >= until => Writing::Awaited(place),
            Writing::Dozing { place, earliest, .. } if self.live_room.has_more() => {
                let may_doze =
                    self.amend(place) && self.live_room.indifferent_until(earliest).is_some();
                if may_doze { self.writing } else { Writing::Awaited(place) }
            }
            unchanged => unchanged,
        };
    }

    fn submit(&mut self, now: Time, hurry: bool) -> Writing {
        let Some(Batch { events, urgent }) = self.live_room.take_batch() else {
            return Writing::Nothing;
        };
        let position = self.end;
        let events = events.map(|event| {
            if matches!(event, Event::Lobby(_)) {
                self.lobby_at = self.end;
            }
            self.end += 1;
            event.clone()
        });
        let (writer, log, events) = (self.handle.clone(), self.log.clone(), events.collect());
        let entry = Entry { writer, log, fence: self.fence, position, events };
        if urgent || hurry {
            self.node.journal.submit_urgent(entry);
            return Writing::Urgent;
        }
        let (place, wait) = self.node.journal.submit(entry);
        let earliest = now + wait.min(ACK_HEAD_START);
        let until = self.live_room.indifferent_until(earliest);
        until.map_or(Writing::Awaited(place), |until| Writing::Dozing { place, earliest, until })
    }

    /// Adds the live room's latest pours to the append that is out, unless that has left.
    fn amend(&mut self, place: Place) -> bool {
        self.node.journal.amend(place, &self.handle, |events| {
            events.extend(self.live_room.extend_batch().inspect(|_| self.end += 1).cloned());
        })
    }

    /// Takes in a commit that came while the room dozed.
    pub(super) fn collect(&mut self, now: Time) -> Step {
        let Writing::Dozing { earliest, .. } = self.writing else { return Ok(()) };
        let Some(outcome) = self.handle.receipt.take() else { return Ok(()) };
        // Counted from the earliest that it can have come, no ack is late.
        self.committed(earliest.min(now), outcome)
    }

    pub(super) fn committed(&mut self, at: Time, outcome: Appended) -> Step {
        self.writing = Writing::Nothing;
        if outcome != Appended::Stored {
            tracing::warn!(room = %self.id, ?outcome, "the journal refused an append");
            return Err(End::Lost);
        }
        if self.lobby_at >= self.start + TRIM_AFTER {
            self.start = self.lobby_at;
            self.trim();
        }
        self.live_room.stored(at).map_err(|error| {
            tracing::error!(room = %self.id, %error);
            End::Lost
        })
    }

    /// Stores and acknowledges what it has.
    pub(super) async fn hand_over(&mut self) -> End {
        while self.ended.is_none() {
            self.write(self.clock.now(), true);
            if self.live_room.is_stored() {
                self.live_room.flush(self.clock.now());
                break;
            }
            let receipt = &self.handle.receipt;
            let outcome = poll_fn(|cx| {
                receipt.take().map(Poll::Ready).unwrap_or_else(|| {
                    receipt.wake_when_given(cx.waker());
                    Poll::Pending
                })
            })
            .await;
            self.ended = self.committed(self.clock.now(), outcome).err();
        }
        self.ended.unwrap_or(End::HandedOver)
    }

    /// If it fails, the next trim takes these entries too.
    fn trim(&self) {
        let (store, log, fence, start) =
            (self.node.store().clone(), self.log.clone(), self.fence, self.start);
        self.node.spawn(async move { drop(store.log_truncate(&log, fence, start).await) });
    }
}
