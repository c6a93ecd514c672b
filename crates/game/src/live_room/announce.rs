//! Telling viewers of what has been stored.

use decant_protocol::{Cause, ErrorCode, LeftReason, PlayerId, Refusal, Seat, ServerMessage};

use super::viewer::{Presence, Seats, Viewer};
use super::{LiveRoom, Mark, Notice, ViewerSink};
use crate::Time;
use crate::race::SeatEvent;
use crate::room::{Damaged, Event, Stage};

/// In a large room, the least time between snapshots of one phase. Each is several kilobytes for
/// every viewer, and fifty players may ask for a rematch at once.
const CHANGES_MS: u64 = 250;

/// What viewers have yet to hear. It is gathered, so that a burst of joins makes one snapshot.
#[derive(Debug, Default)]
pub(super) struct News {
    /// Whether a snapshot is due at once: the phase or the clock has changed.
    snapshot: bool,
    /// Whether one is due for a lesser change, which in a large room waits until `changes_at`.
    change: bool,
    changes_at: Time,
    statuses: Seats,
    /// Whether any viewer may be due to come in, go out, or be told that it is free.
    movements: bool,
    /// Whether viewers have been told that the store is failing.
    pub stalled: bool,
}

impl News {
    /// Something has changed that needs a snapshot, but not at once.
    pub(super) fn changed(&mut self) {
        self.change = true;
    }

    pub(super) fn deadline(&self) -> Option<Time> {
        self.change.then_some(self.changes_at)
    }
}

impl<P: ViewerSink> LiveRoom<P> {
    /// The journal can't be written just now. It will be tried again.
    pub fn stalled(&mut self) {
        if !std::mem::replace(&mut self.news.stalled, true) {
            let why =
                "the server can't reach its store: play goes on, and is saved when it is back";
            let notice = ServerMessage::Error(
                Refusal::new(ErrorCode::TryAgain, why).because(Cause::StoreAway),
            )
            .to_json();
            let racers = self.viewers.iter_mut().filter(|viewer| viewer.is_in() && viewer.racing);
            racers.for_each(|viewer| viewer.send(&notice));
        }
    }

    pub(super) fn announce(&mut self, now: Time, event: &Event) -> Result<(), Damaged> {
        let stage = self.stored.stage();
        let hidden_before = self.hidden_units(event);
        // Each phase gets its snapshot, even when one commit holds several.
        if matches!(event, Event::Started { .. } | Event::Closed { .. }) || stage == Stage::Finished
        {
            self.publish(now);
        }
        self.stored.apply(event)?;
        self.position += 1;
        match event {
            Event::Did { seat, seat_event, .. } => {
                self.announce_seat_event(now, *seat, seat_event, hidden_before)
            }
            Event::Left { seat } if stage != Stage::Finished => self.news.statuses.insert(*seat),
            Event::Ended { .. } => self.send_outstanding(now),
            Event::Settled { .. } => self.announce_results(now),
            Event::Closed { .. } | Event::Parked { .. } => {}
            Event::Lobby(_) if self.stored.stage() != stage => self.news.snapshot = true,
            Event::Started { .. }
            | Event::Paused { .. }
            | Event::Resumed { .. }
            | Event::Postponed { .. } => {
                self.news.snapshot = true;
                // A snapshot goes before the answers to commands that follow it.
                self.publish(now);
            }
            Event::Lobby(_)
            | Event::Ready { .. }
            | Event::Left { .. }
            | Event::Host { .. }
            | Event::Amended(_) => self.news.change = true,
        }
        if let Event::Started { .. } = event {
            self.saw_start = Seats::default();
            let present = self.viewers.iter().filter(|viewer| viewer.is_in());
            present.filter_map(|viewer| viewer.seat).for_each(|seat| self.saw_start.insert(seat));
        }
        self.news.movements |= !matches!(event, Event::Did { .. });
        Ok(())
    }

    pub(super) fn presence_changed(&mut self, player: &PlayerId) {
        self.reconsider();
        self.news.movements = true;
        match (self.stored.lobby().seat_of(player), self.stored.stage()) {
            (Some(seat), Stage::Racing | Stage::Settling) => self.news.statuses.insert(seat),
            (None, Stage::Racing | Stage::Settling) => {}
            (Some(_), _) => self.news.change = true,
            (None, _) if self.stored.lobby().is_host(player) => self.news.change = true,
            (None, _) => {}
        }
    }

    /// Sends the news, and lets viewers in and out.
    pub(super) fn publish(&mut self, now: Time) {
        let News { snapshot, change, changes_at, statuses, stalled, .. } = self.news;
        let snapshot = snapshot || change && (self.is_small() || now >= changes_at);
        let waiting = || self.viewers.iter().any(|viewer| !viewer.is_in());
        if !snapshot && statuses.is_empty() && !self.news.movements && !waiting() {
            return;
        }
        let changes_at = if snapshot { now.plus(CHANGES_MS) } else { changes_at };
        self.news = News { change: change && !snapshot, changes_at, stalled, ..News::default() };
        self.release(now);
        let statuses = statuses.iter().filter_map(|seat| self.stored.status(seat, &self.context));
        let statuses: Vec<_> =
            statuses.map(|status| ServerMessage::Racer(status).to_json()).collect();
        // Matched players stay in the queue, as far as they know, until all have shown up.
        let veiled = !self.stored.lobby().mode.rules().lobby
            && (self.stored.stage() == Stage::Lobby
                || self.stored.stage() == Stage::Countdown
                    && self.stored.lobby().members.len() == 1
                    && self.stored.lobby().mode.is_solo());
        let unstored_moves = self.unstored_moves();
        let mut for_spectators = None;
        for viewer in &mut self.viewers {
            let enters = matches!(viewer.presence, Presence::Entering(at) if at <= self.position);
            if enters {
                viewer.presence = Presence::In;
                viewer.sink.notify(Notice::Entered);
            }
            if !viewer.is_in() {
                continue;
            }
            viewer.seat = self.stored.lobby().seat_of(&viewer.player);
            let free = self.stored.is_free(&viewer.player);
            if viewer.free.replace(free) != Some(free) {
                viewer.sink.notify(Notice::Free(free));
            }
            if !(enters || snapshot) || veiled {
                statuses.iter().for_each(|status| viewer.send(status));
                continue;
            }
            viewer.send_ack(&self.stored.lobby().race);
            let player = viewer.player.clone();
            let view = || {
                let view = self.stored.view(now, &player, &self.context);
                ServerMessage::Room(Box::new(view)).to_json()
            };
            if viewer.seat.is_some() || self.stored.lobby().is_host(&player) {
                viewer.send(&view());
            } else {
                viewer.send(for_spectators.get_or_insert_with(view));
            }
            viewer.behind = unstored_moves;
            viewer.seat.inspect(|seat| viewer.behind.remove(*seat));
            if !enters {
                continue;
            }
            if let Some(results) = self.stored.results(&player, &self.context) {
                viewer
                    .send_results(&ServerMessage::Results(results).to_json(), self.stored.lobby());
            }
            // A move shows that the start arrived, and so did all that was sent before it.
            let moved = |seat| self.stored.race()?.racer(seat).map(|racer| racer.took_part);
            let heard_all = |seat| self.saw_start.contains(seat) && moved(seat) == Some(true);
            let lobby = self.stored.lobby();
            let follows_another = lobby.first_race.is_some() || lobby.mode.heat().is_some();
            if follows_another && !viewer.seat.is_some_and(heard_all) {
                viewer.sink.notify(Notice::MovedOn(lobby.race.clone()));
            }
        }
    }

    /// Lets out those who have left or been removed, and those whose room has closed or changed to
    /// a game that they can't draw.
    fn release(&mut self, now: Time) {
        let (room, position) = (&self.stored, self.position);
        let reason = |viewer: &Viewer<P>| match (viewer.presence, room.stage()) {
            (Presence::Leaving(_), Stage::Closed(_)) => Some(LeftReason::Asked),
            (_, Stage::Closed(reason)) => Some(reason),
            // The next attempt must find this one settled, so a solo player waits for the close.
            (Presence::Leaving(at), _) => {
                (at <= position && !room.lobby().mode.is_solo()).then_some(LeftReason::Asked)
            }
            (Presence::Entering(at), _) if at > position => None,
            _ if viewer.racing && room.lobby().seat_of(&viewer.player).is_none() => {
                Some(LeftReason::Removed)
            }
            _ if !viewer.sink.games().contains(room.lobby().game()) => {
                Some(LeftReason::UnsupportedGame)
            }
            _ => None,
        };
        let released: Vec<_> =
            self.viewers.extract_if(.., |viewer| reason(viewer).is_some()).collect();
        let released: Vec<_> =
            released.into_iter().filter_map(|v| Some((reason(&v)?, v))).collect();
        for (reason, mut viewer) in released {
            viewer.send_ack(&self.stored.lobby().race);
            viewer.sink.flush();
            viewer.sink.notify(Notice::Released(reason));
            self.gone(now, &viewer.player);
        }
    }

    fn announce_seat_event(
        &mut self,
        now: Time,
        seat: Seat,
        seat_event: &SeatEvent,
        hidden_before: usize,
    ) {
        let Some(racer) = self.stored.race().and_then(|race| race.racer(seat)) else { return };
        let (race, state, seq) = (&self.stored.lobby().race, &racer.state, racer.last_seq);
        if racer.is_done() && !matches!(seat_event, SeatEvent::Rejected(_) | SeatEvent::SatOut) {
            self.news.statuses.insert(seat);
        }
        let mut viewers = self.viewers.iter_mut();
        let Some(viewer) = viewers.find(|viewer| viewer.seat == Some(seat)) else { return };
        match seat_event {
            SeatEvent::Rejected(code) => {
                viewer.sink.mark(Mark::Rejected);
                viewer.tell(&ServerMessage::Reject(state.reject(race, seq, code)));
            }
            // A client that replays its line to undo would cover what it has uncovered.
            SeatEvent::Play(play)
                if state.hides() && (!play.is_forward() || state.hidden() < hidden_before) =>
            {
                viewer.tell(&ServerMessage::Board(state.own_board(race, seq)));
            }
            SeatEvent::Hint(advice) => {
                viewer.tell(&ServerMessage::Hint(state.explain(advice, race, seq)))
            }
            SeatEvent::ExtraTube | SeatEvent::Shuffle(_) => {
                let view = self.stored.view(now, &viewer.player, &self.context);
                viewer.tell(&ServerMessage::Room(Box::new(view)));
            }
            SeatEvent::Play(_) | SeatEvent::Forfeit | SeatEvent::SatOut => {}
        }
        if seat_event.is_command() {
            viewer.owe_ack(now, seq);
        } else if seat_event.is_help() {
            viewer.sink.notify(Notice::Answered);
        }
    }

    fn announce_results(&mut self, now: Time) {
        let already_in: Vec<_> = self.viewers.iter().filter(|v| v.is_in()).map(|v| v.id).collect();
        self.news.snapshot = true;
        self.publish(now);
        let (room, context, mut for_spectators) = (&self.stored, &self.context, None);
        let json =
            |player: &_| Some(ServerMessage::Results(room.results(player, context)?).to_json());
        for viewer in self.viewers.iter_mut().filter(|viewer| already_in.contains(&viewer.id)) {
            let raced = room.lobby().members.iter().any(|member| member.player.id == viewer.player);
            let results = if raced {
                &json(&viewer.player)
            } else {
                for_spectators.get_or_insert_with(|| json(&viewer.player))
            };
            results.iter().for_each(|results| viewer.send_results(results, room.lobby()));
        }
    }

    /// How many units are hidden from the seat that an event is about.
    fn hidden_units(&self, event: &Event) -> usize {
        let Event::Did { seat, .. } = event else { return 0 };
        let racer = self.stored.race().and_then(|race| race.racer(*seat));
        racer.filter(|racer| racer.state.hides()).map_or(0, |racer| racer.state.hidden())
    }

    /// The seats whose boards are newer than in a snapshot.
    fn unstored_moves(&self) -> Seats {
        let mut seats = Seats::default();
        for event in &self.unstored {
            if let Event::Did { seat, .. } = event {
                seats.insert(*seat);
            }
        }
        seats
    }
}
