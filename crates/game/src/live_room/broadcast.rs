//! The hot path: opponents' boards, and the acks that ride along with them.
//!
//! Most of a pour's cost is system calls, so each viewer gets at most one write a turn.

use decant_protocol::{Seat, Seq};

use super::viewer::{Seats, Viewer};
use super::{LiveRoom, ViewerSink, wire};
use crate::Time;
use crate::room::Event;

/// Up to this many viewers, a board goes out at once: merging would save nothing.
const SMALL_ROOM: usize = 8;
/// In a larger room, the boards of this long go out together.
const MERGE_MS: u64 = 50;
/// How often a viewer that has fallen behind is tried again.
const RETRY_MS: u64 = 200;
/// How long an ack waits for a ride, out of the 250 ms that the protocol allows.
const ACK_WAIT_MS: u64 = 240;
/// A ride is worth waiting for only if one came this recently.
const TRAFFIC_MS: u64 = 1_000;

impl<P: ViewerSink> Viewer<P> {
    pub(super) fn owe_ack(&mut self, now: Time, seq: Seq) {
        let wait = if self.expects_ride(now) { ACK_WAIT_MS } else { 0 };
        self.ack = Some((seq, self.ack.map_or(now.plus(wait), |(_, due)| due)));
    }

    fn expects_ride(&self, now: Time) -> bool {
        now.since(self.boards_at) < TRAFFIC_MS
    }
}

impl<P: ViewerSink> LiveRoom<P> {
    /// Whether it has so few viewers that nothing for them is merged.
    pub fn is_small(&self) -> bool {
        self.viewers.len() <= SMALL_ROOM
    }

    /// If a commit at this time, of a batch that isn't urgent, would only start acks waiting for a
    /// ride, the time at which they would stop. Until then the room needn't be woken to hear of it.
    pub fn indifferent_until(&self, commit: Time) -> Option<Time> {
        let can_wait = |event: &Event| {
            let Event::Did { seat, .. } = event else { return false };
            let viewer = self.viewers.iter().find(|viewer| viewer.seat == Some(*seat));
            viewer.is_none_or(|viewer| viewer.expects_ride(commit))
        };
        self.unstored.iter().all(can_wait).then(|| commit.plus(ACK_WAIT_MS))
    }

    pub(super) fn moved(&mut self, seat: Seat) {
        let others = self.viewers.iter_mut().filter(|viewer| viewer.seat != Some(seat));
        others.filter(|viewer| viewer.is_in()).for_each(|viewer| viewer.behind.insert(seat));
    }

    /// Answers a repeated command. One that isn't stored yet gets its ack when it is.
    pub(super) fn ack_again(&mut self, index: usize, seq: Seq) {
        let viewer = &mut self.viewers[index];
        let racer = viewer.seat.and_then(|seat| self.stored.race()?.racer(seat));
        if let Some(racer) = racer.filter(|racer| racer.last_seq >= seq) {
            viewer.ack = Some((racer.last_seq, Time::default()));
        }
    }

    pub(super) fn broadcast(&mut self, now: Time) {
        if now >= self.boards_at && self.send_boards(now) && !self.is_small() {
            self.boards_at = now.plus(MERGE_MS);
        }
        for viewer in &mut self.viewers {
            if viewer.unflushed || viewer.ack.is_some_and(|(_, due)| due <= now) {
                viewer.send_ack(&self.stored.lobby().race);
                viewer.sink.flush();
                viewer.unflushed = false;
            }
        }
    }

    /// At the end of a race nothing waits any longer.
    pub(super) fn send_outstanding(&mut self, now: Time) {
        self.send_boards(now);
        self.viewers.iter_mut().for_each(|viewer| viewer.send_ack(&self.stored.lobby().race));
    }

    pub(super) fn broadcast_deadline(&self) -> Option<Time> {
        let due = |viewer: &Viewer<P>| {
            let boards = (!viewer.behind.is_empty() && self.shows_live_race())
                .then(|| self.boards_at.max(viewer.retry_at));
            boards.into_iter().chain(viewer.ack.map(|(_, due)| due)).min()
        };
        self.viewers.iter().filter_map(due).min()
    }

    /// Gives whether anything was sent.
    fn send_boards(&mut self, now: Time) -> bool {
        if !self.shows_live_race() {
            return false;
        }
        // Most viewers are behind by the same seats, so a message is written once for all of them.
        let mut written: Vec<(Seats, String)> = Vec::new();
        for viewer in self.viewers.iter_mut().filter(|viewer| !viewer.behind.is_empty()) {
            if viewer.sink.is_congested() {
                viewer.retry_at = now.plus(RETRY_MS);
                continue;
            }
            let seats = std::mem::take(&mut viewer.behind);
            let index = written.iter().position(|(of, _)| *of == seats).unwrap_or_else(|| {
                let game = |seat| Some((seat, &self.live.race()?.racer(seat)?.state));
                written.push((seats, wire::boards(seats.iter().filter_map(game))));
                written.len() - 1
            });
            viewer.send(&written[index].1);
            viewer.boards_at = now;
        }
        !written.is_empty()
    }

    /// Whether the race that viewers have been shown is the one that `live` is in.
    fn shows_live_race(&self) -> bool {
        self.stored.race().is_some() && self.stored.lobby().race == self.live.lobby().race
    }
}
