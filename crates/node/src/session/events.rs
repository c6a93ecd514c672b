//! The events that a session follows, and taking its player to their heats.

use std::future::poll_fn;
use std::task::Poll;

use decant_game::live_room::Entrance;
use decant_game::room::{Request, RoomId};
use decant_progress::whereabouts::Whereabouts;
use decant_progress::{Error, events};
use decant_protocol::{Cause, ErrorCode, EventId, LeftReason, ServerMessage};
use tokio::sync::mpsc;

use super::place::{Place, RESUME_PATIENCE, Stay};
use super::{Fault, Handled, Session};
use crate::connection::{Goodbye, Transport};
use crate::node::{EventCall, EventNews, Follower, Opening, OwnerLink, Purpose};

/// The events that a player may be in at once. Each takes a link for as long as they are connected.
const MOST_ENTERED: usize = 8;

/// An event that a session follows, until this is dropped.
pub(super) struct Followed {
    id: EventId,
    /// If not, the client only watches it.
    entered: bool,
    news: mpsc::Receiver<EventNews>,
    /// The heat that the player should be in, and whether they have been taken there.
    seat: Option<(RoomId, bool)>,
}

/// The next news from any of them, with its place among them.
pub(super) async fn next(all: &mut [Followed]) -> (usize, EventNews) {
    poll_fn(|cx| {
        let polled = |(index, followed): (usize, &mut Followed)| match followed.news.poll_recv(cx) {
            Poll::Ready(Some(news)) => Some((index, news)),
            _ => None,
        };
        all.iter_mut().enumerate().find_map(polled).map_or(Poll::Pending, Poll::Ready)
    })
    .await
}

impl Session {
    pub(super) async fn join_event(&mut self, code: &str) -> Handled {
        let cx = self.node.progress.clone();
        let event = events::find(&cx, code).await?;
        events::require_reader(&cx, &event, Some(&self.player)).await?;
        self.forget_ended_events().await;
        // First, so that a new connection or a deletion finds an entry whose answer was lost.
        let is_new = self.note_event(&event.id, true).await?;
        events::note_part(&cx, &self.player, &event.id).await?;
        match self.follow(event.id.clone(), Purpose::Enter).await {
            Err(Fault::Refused(refusal)) if is_new && refusal.code != ErrorCode::TryAgain => {
                self.note_event(&event.id, false).await?;
                return Err(refusal.into());
            }
            followed => followed?,
        }
        // A removal from its group that came meanwhile has missed this entry.
        match events::require_reader(&cx, &event, Some(&self.player)).await {
            Err(error) if error.is(ErrorCode::NotMember) => {
                self.follow(event.id, Purpose::Leave).await
            }
            _ => Ok(()),
        }
    }

    pub(super) async fn leave_event(&mut self, id: EventId) -> Handled {
        self.require_reader(&id).await?;
        self.follow(id, Purpose::Leave).await
    }

    pub(super) async fn watch_event(&mut self, id: EventId) -> Handled {
        self.require_reader(&id).await?;
        self.follow(id, Purpose::Watch).await
    }

    pub(super) fn unwatch_event(&mut self) {
        self.events.retain(|followed| followed.entered);
    }

    /// Nothing waits for these, so an event whose owner is changing holds up no other game.
    pub(super) fn return_to_events(&mut self, ids: Vec<EventId>) {
        ids.into_iter().for_each(|id| self.keep_following(id, Purpose::Return, None));
    }

    pub(super) async fn hear_event(
        &mut self,
        index: usize,
        news: EventNews,
        transport: &mut impl Transport,
    ) -> Handled {
        let followed = &mut self.events[index];
        if let EventNews::Seated(room) = news {
            if followed.seat.as_ref().map(|(known, _)| known) != room.as_ref() {
                followed.seat = room.map(|room| (room, false));
            }
            return Ok(());
        }
        let Followed { id, entered, seat, .. } = self.events.swap_remove(index);
        // One who has left the event, or been removed, has no more to do in its heat.
        if matches!((&self.place, seat), (Place::Room(stay), Some((heat, _))) if stay.room == heat && !stay.free)
        {
            self.vacate(Request::StepOut).await?;
            self.say_left(LeftReason::Asked, None);
        }
        if entered {
            // The way back to it is kept until the client shows that it has heard of the end.
            self.ended_events.push(id);
            transport.probe();
        }
        Ok(())
    }

    pub(super) async fn forget_ended_events(&mut self) {
        for id in std::mem::take(&mut self.ended_events) {
            // If this fails, the next connection hears of the end once more.
            let _ = self.note_event(&id, false).await;
        }
    }

    /// Has the player taken to their heats again, if those still have their seats.
    pub(super) fn offer_seats_again(&mut self) {
        let seats = self.events.iter_mut().filter_map(|followed| followed.seat.as_mut());
        seats.for_each(|(_, taken)| *taken = false);
    }

    /// Takes the player to a heat that is waiting for them, unless that would forfeit something.
    pub(super) async fn take_seat(&mut self) -> Result<(), Goodbye> {
        let mut seats = self.events.iter_mut().filter_map(|followed| followed.seat.as_mut());
        let Some((heat, taken)) = seats.find(|(_, taken)| !taken) else { return Ok(()) };
        match &self.place {
            Place::Room(stay) if stay.room == *heat => {
                *taken = true;
                return Ok(());
            }
            Place::Room(Stay { room: RoomId::Heat(_), kept: true, heat_over: false, .. })
            | Place::Room(Stay { free: false, .. })
            | Place::Confirming { .. }
            | Place::Closing(_) => return Ok(()),
            Place::Idle | Place::Queued { .. } | Place::Room(_) => *taken = true,
        }
        let heat = heat.clone();
        match self.enter(heat, Entrance::Resume(self.player.clone())).await {
            Err(Fault::End(goodbye)) => Err(goodbye),
            Err(Fault::Refused(refusal)) if refusal.code == ErrorCode::TryAgain => {
                Err(Goodbye::TRY_LATER)
            }
            Err(Fault::Refused(refusal)) if refusal.code == ErrorCode::UnsupportedGame => {
                self.tell(&ServerMessage::Error(refusal));
                Ok(())
            }
            // It has been voided, or they left it on another connection.
            Ok(()) | Err(Fault::Refused(_)) => Ok(()),
        }
    }

    async fn require_reader(&self, id: &EventId) -> Handled {
        let cx = &self.node.progress;
        Ok(events::require_reader(cx, &events::heading(cx, id).await?, Some(&self.player)).await?)
    }

    async fn follow(&mut self, id: EventId, purpose: Purpose) -> Handled {
        let follower = self.follower(purpose);
        let opening = Opening::Event(id.clone(), EventCall::Follow(follower.clone()));
        let link = match self.connect(opening, RESUME_PATIENCE).await {
            // It has no owner once it has finished.
            Err(refusal) if refusal.code == ErrorCode::EventNotFound => {
                self.node.decide_finished(&id, follower.request()).await.map(|()| None)?
            }
            link => Some(link?),
        };
        self.keep_following(id, purpose, link);
        Ok(())
    }

    /// In place of any earlier link of its kind, whose seat it takes over.
    fn keep_following(&mut self, id: EventId, purpose: Purpose, link: Option<OwnerLink>) {
        let entered = purpose != Purpose::Watch;
        let replaced =
            |other: &mut Followed| other.entered == entered && (!entered || other.id == id);
        let seat = self.events.extract_if(.., replaced).last().and_then(|earlier| earlier.seat);
        let news =
            self.node.follow_event(id.clone(), self.follower(purpose), self.sink.clone(), link);
        self.events.push(Followed { id, entered, news, seat });
    }

    fn follower(&self, purpose: Purpose) -> Follower {
        Follower {
            player: self.player.clone(),
            node: self.node.id().into(),
            purpose,
            games: self.games,
        }
    }

    /// Notes whether a new connection should follow an event. Gives whether that is a change.
    async fn note_event(&self, id: &EventId, entered: bool) -> Handled<bool> {
        let note = |whereabouts: &mut Option<Whereabouts>| {
            let events = &mut whereabouts.get_or_insert_default().events;
            let was_entered = events.contains(id);
            events.retain(|other| other != id);
            if entered && events.len() >= MOST_ENTERED {
                let why =
                    format!("a player may be in {MOST_ENTERED} events at once: leave one first");
                return Err(
                    Error::refused(ErrorCode::Busy, why).because(Cause::TooManyEventsEntered)
                );
            }
            events.extend(entered.then(|| id.clone()));
            Ok(was_entered != entered)
        };
        Ok(self.node.progress.records.update(self.player.as_str(), note).await?)
    }
}
