//! A line joins one session to a room or to the queue, on this node or on another.
//!
//! It is ordered and loses nothing. When either end goes, it breaks, and the other end sees that.

use std::fmt::Debug;
use std::sync::Arc;

use async_trait::async_trait;
use decant_game::matchmaker::Ticket;
use decant_game::room::Request;
use decant_game::table::{Entrance, Mark, Notice, Peer, ViewerId};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio::sync::mpsc::error::TrySendError;

use super::{RoomId, queue, room};
use crate::metrics::LineMeter;

/// A room says a few words in a whole race. A session this far behind is stuck.
const WORDS: usize = 32;

/// Where messages for one client go. None of its methods may block.
pub trait Sink: Debug + Send + Sync {
    /// Queues a message from a line. Once a later line has sent one, an earlier line's are dropped,
    /// so that the last words of a room can't land among those of the next.
    fn send_on(&self, line: ViewerId, json: &str);
    /// Queues a message from the session itself.
    fn send(&self, json: &str);
    fn flush(&self);
    /// Whether earlier writes are still waiting for the client to read.
    fn is_congested(&self) -> bool;
    /// See [`Peer::warm`].
    fn warm(&self) {}
    /// Passes on a word at once, if this is the near end of a relay. Gives it back otherwise.
    fn relay(&self, word: Word) -> Option<Word> {
        Some(word)
    }
}

/// What a line is opened for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Opening {
    Room(RoomId, Entrance),
    /// With the node that the player is connected to.
    Queue(Ticket, String),
}

/// What comes down a line for the session.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Word {
    Room(Notice),
    /// The ticket is in the queue.
    Queued,
    /// The ticket has a seat in this room.
    Matched(RoomId),
}

/// Another node, and where it is.
#[derive(Clone, Debug)]
pub struct Peering {
    pub node: String,
    pub address: String,
}

/// Opens lines to other nodes.
#[async_trait]
pub trait Dialer: Debug + Send + Sync {
    /// Joins `down` to another node, and relays until either end goes. Requests for that
    /// node are read from `requests`.
    async fn relay(
        &self,
        to: &Peering,
        opening: Opening,
        down: Downstream,
        requests: mpsc::Receiver<Request>,
    );
}

/// The session's end of a line. Dropping it tells the far end.
#[derive(Debug)]
pub struct Line {
    pub up: Upstream,
    // Boxed, because a channel sets aside room for 32 at once.
    pub(super) words: mpsc::Receiver<Box<Word>>,
}

impl Line {
    /// The next word, or `None` once the line is broken.
    pub async fn word(&mut self) -> Option<Word> {
        self.split().1.await
    }

    /// The way up, for use while the next word is awaited.
    pub fn split(&mut self) -> (&Upstream, impl Future<Output = Option<Word>>) {
        (&self.up, async { self.words.recv().await.map(|word| *word) })
    }

    /// Breaks the line, and gives any word that had come. If none had, none of the far end's
    /// messages has reached the client, or will.
    pub fn cut(&mut self) -> Option<Word> {
        self.words.close();
        self.words.try_recv().ok().map(|word| *word)
    }
}

/// The way from a session to a room or the queue.
#[derive(Debug)]
pub struct Upstream(pub(super) Route);

#[derive(Debug)]
pub(super) enum Route {
    Room(Arc<room::Handle>, ViewerId),
    Queue(mpsc::Sender<queue::Input>, ViewerId),
    Relay(mpsc::Sender<Request>),
}

impl Upstream {
    /// Waits while the far end is busy, which slows this client alone. If the line is broken the
    /// request is lost, and the session finds that out from its words.
    pub async fn ask(&self, request: Request) {
        match &self.0 {
            Route::Room(room, id) => room.ask(*id, request).await,
            Route::Relay(relay) => drop(relay.send(request).await),
            Route::Queue(..) => {}
        }
    }
}

impl Drop for Upstream {
    fn drop(&mut self) {
        match &self.0 {
            Route::Room(room, id) => deliver(&room.inbox, room::Input::Detach(*id)),
            Route::Queue(queue, id) => deliver(queue, queue::Input::Remove(*id)),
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

/// The far end of a line: a room's or the queue's way to a session and its client.
#[derive(Debug)]
pub struct Downstream {
    pub(super) id: ViewerId,
    sink: Arc<dyn Sink>,
    words: Option<mpsc::Sender<Box<Word>>>,
    meter: LineMeter,
}

impl Downstream {
    pub(super) fn new(
        id: ViewerId,
        sink: Arc<dyn Sink>,
        meter: LineMeter,
    ) -> (Self, mpsc::Receiver<Box<Word>>) {
        let (words, receiver) = mpsc::channel(WORDS);
        (Self { id, sink, words: Some(words), meter }, receiver)
    }

    /// Waits until the session has dropped its end.
    pub async fn abandoned(&self) {
        if let Some(words) = &self.words {
            words.closed().await;
        }
    }

    pub fn say(&mut self, word: Word) {
        let Some(word) = self.sink.relay(word) else { return };
        // Losing a word would leave the session wrong, so the line breaks instead.
        self.words.take_if(|words| words.try_send(Box::new(word)).is_err());
    }
}

impl Peer for Downstream {
    fn send(&mut self, json: &str) {
        // After a word that the session missed, the client would know what the session doesn't.
        if self.words.is_some() {
            self.sink.send_on(self.id, json);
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
        self.say(Word::Room(notice));
    }

    fn mark(&mut self, mark: Mark) {
        self.meter.mark(mark);
    }
}
