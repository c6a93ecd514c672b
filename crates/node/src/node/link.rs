//! A link joins one session to a room, an event or the queue, on this node or on another.
//!
//! It is ordered and loses nothing. When either end goes, it breaks, and the other end sees that.

use std::sync::Arc;

use decant_cluster::link::Caller;
use decant_game::games::Games;
use decant_game::live_room::{Entrance, Mark, Notice, ViewerId, ViewerSink};
use decant_game::matchmaker::Ticket;
use decant_game::room::{Request, RoomId};
use decant_protocol::EventId;
use futures::StreamExt;
use futures::channel::mpsc::{Receiver, Sender, channel};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio::sync::mpsc::error::TrySendError;

use super::{EventCall, event, queue, relay, room};
use crate::connection::{OwnerEvent, Sink};
use crate::metrics::LinkMeter;

/// A room says a few events in a whole race. A session this far behind is stuck.
const EVENTS: usize = 32;

/// What a link is opened for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Opening {
    /// With the games that the client can draw.
    Room(RoomId, Entrance, Games),
    /// With the node that the player is connected to.
    Queue(Ticket, String),
    Event(EventId, EventCall),
}

/// The session's end of a link. Dropping it tells the far end.
#[derive(Debug)]
pub struct OwnerLink {
    pub up: Upstream,
    // Not tokio's channel, which takes 800 bytes when it is empty.
    pub(super) events: Receiver<OwnerEvent>,
}

impl OwnerLink {
    /// The next event, or `None` once the link is broken.
    pub async fn event(&mut self) -> Option<OwnerEvent> {
        self.split().1.await
    }

    /// The way up, for use while the next event is awaited.
    pub fn split(&mut self) -> (&Upstream, impl Future<Output = Option<OwnerEvent>>) {
        (&self.up, self.events.next())
    }

    /// Breaks the link, and gives any event that had come. If none had, none of the far end's
    /// messages has reached the client, or will.
    pub fn cut(&mut self) -> Option<OwnerEvent> {
        self.events.close();
        self.events.try_recv().ok()
    }
}

/// The way from a session to a room or the queue.
#[derive(Debug)]
pub struct Upstream(pub(super) Route);

#[derive(Debug)]
pub(super) enum Route {
    Room(Arc<room::Handle>, ViewerId),
    Queue(mpsc::Sender<queue::Input>, ViewerId),
    Event(mpsc::Sender<event::Input>, ViewerId),
    Relay(Caller),
}

impl Upstream {
    /// Waits while the far end is busy, which slows this client alone. If the link is broken the
    /// request is lost, and the session finds that out from its events.
    pub async fn ask(&self, request: Request) {
        match &self.0 {
            Route::Room(room, id) => room.ask(*id, request).await,
            Route::Relay(caller) => caller.request(&relay::encode(&request)).await,
            Route::Queue(..) | Route::Event(..) => {}
        }
    }
}

impl Drop for Upstream {
    fn drop(&mut self) {
        match &self.0 {
            Route::Room(room, id) => deliver(&room.inbox, room::Input::Detach(*id)),
            Route::Queue(queue, id) => deliver(queue, queue::Input::Remove(*id)),
            Route::Event(event, id) => deliver(event, event::Input::Detach(*id)),
            Route::Relay(_) => {}
        }
    }
}

/// Sends without waiting, and without losing it to a full inbox.
fn deliver<T: Send + 'static>(inbox: &mpsc::Sender<T>, input: T) {
    if let Err(TrySendError::Full(input)) = inbox.try_send(input) {
        let inbox = inbox.clone();
        tokio::spawn(async move { drop(inbox.send(input).await) });
    }
}

/// The far end of a link: a room's or the queue's way to a session and its client.
#[derive(Debug)]
pub struct Downstream {
    pub(super) id: ViewerId,
    sink: Arc<dyn Sink>,
    /// Whether its messages go beside those of the player's room, and don't replace them.
    pub(super) beside: bool,
    /// On a link to a room, those that the client can draw.
    pub(super) games: Games,
    events: Option<Sender<OwnerEvent>>,
    meter: LinkMeter,
}

impl Downstream {
    pub(super) fn new(
        id: ViewerId,
        sink: Arc<dyn Sink>,
        meter: LinkMeter,
    ) -> (Self, Receiver<OwnerEvent>) {
        let (events, receiver) = channel(EVENTS);
        (Self { id, sink, beside: false, games: Games::ALL, events: Some(events), meter }, receiver)
    }

    pub fn say(&mut self, event: OwnerEvent) {
        let Some(event) = self.sink.relay(event) else { return };
        // Losing an event would leave the session wrong, so the link breaks instead.
        self.events.take_if(|events| events.try_send(event).is_err());
    }
}

impl ViewerSink for Downstream {
    fn games(&self) -> Games {
        self.games
    }

    fn send(&mut self, json: &str) {
        // After an event that the session missed, the client would know what the session doesn't.
        match self.events {
            Some(_) if self.beside => self.sink.send(json),
            Some(_) => self.sink.send_on(self.id, json),
            None => {}
        }
    }

    fn flush(&mut self) {
        self.sink.flush();
    }

    fn is_congested(&self) -> bool {
        self.sink.is_congested()
    }

    fn warm(&self) {
        self.sink.warm();
    }

    fn notify(&mut self, notice: Notice) {
        self.say(OwnerEvent::Room(notice));
    }

    fn mark(&mut self, mark: Mark) {
        self.meter.mark(mark);
    }
}
