//! One client's conversation with the server, whatever carries it.
//!
//! A session handles its client's messages one at a time, so a player can't be in two places.

mod events;
mod greet;
mod limits;
mod place;
mod queue;
mod resume;
mod rooms;
mod solo;

use std::sync::Arc;
use std::time::Duration;

use decant_game::Time;
use decant_game::games::Games;
use decant_game::room::{HostRequest, Request, RoomId};
use decant_progress::records::Known;
use decant_protocol::{
    ClientMessage, DecodeError, ErrorCode, EventId, LeftReason, PlayerId, PowerUp, Refusal,
    ServerMessage,
};
use futures::FutureExt;
use tokio_util::sync::{CancellationToken, DropGuard};

use self::events::Followed;
use self::place::Place;
use crate::connection::{Goodbye, Incoming, OwnerEvent, Sink, Transport};
use crate::guard::Visitor;
use crate::node::{EventNews, Feed, Node, SessionHandle};
use crate::poll_when_woken::PollWhenWoken;
use crate::refusals::quoting;

/// The longest `type` that is echoed in a refusal.
const MAX_ECHO: usize = 64;

/// How handling a message can fail.
#[derive(Debug)]
enum Fault {
    /// The client is told, and the session goes on.
    Refused(Refusal),
    End(Goodbye),
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<decant_progress::Error> for Fault {
    fn from(error: decant_progress::Error) -> Self {
        Self::Refused(error.into())
    }
}

type Handled<T = ()> = Result<T, Fault>;

fn refuse<T>(code: ErrorCode, why: impl Into<String>) -> Handled<T> {
    Err(Refusal::new(code, why).into())
}

/// What a session acts on.
enum SessionInput {
    OwnerEvent(Option<OwnerEvent>),
    Leaderboard(Arc<str>),
    /// From the event at this place among those followed.
    Event(usize, EventNews),
    Frame(Incoming, Result<Option<ClientMessage>, Refusal>),
}

struct Session {
    node: Arc<Node>,
    sink: Arc<dyn Sink>,
    player: PlayerId,
    visitor: Option<Visitor>,
    handle: Arc<SessionHandle>,
    /// Those that the client can draw.
    games: Games,
    place: Place,
    whereabouts: Known,
    /// A room in which the player has a place, and whose game this client can't draw.
    undrawn: Option<RoomId>,
    /// The leaderboard that the client follows.
    feed: Option<Feed>,
    /// The events that the player is in, and any that the client watches.
    events: Vec<Followed>,
    /// Those whose end the client has been sent, and may not have received.
    ended_events: Vec<EventId>,
    /// When its device must sign in again, if it ever must.
    signed_in_until: Option<Time>,
}

/// Serves a client until it goes, or gives the reason to close its connection. Its acts count
/// against the `visitor`'s limits.
pub async fn serve(
    node: Arc<Node>,
    sink: Arc<dyn Sink>,
    visitor: Option<Visitor>,
    transport: &mut impl Transport,
) -> Option<Goodbye> {
    // Here and below, what is rare is boxed, so that an idle connection doesn't hold room for it.
    let mut session = match Box::pin(greet::greet(node, sink, visitor, transport)).await? {
        Ok(session) => session,
        Err(goodbye) => return Some(goodbye),
    };
    let handle = session.handle.clone();
    let _lapse = session.signed_in_until.map(|until| session.end_after_lapse(until));
    let goodbye = tokio::select! {
        biased;
        goodbye = handle.ended() => goodbye?,
        goodbye = session.run(transport) => goodbye?,
    };
    Some(Box::pin(handle.excuse(&session.node.progress, &session.player, goodbye)).await)
}

impl Session {
    /// A connection that never closes must not outlast a removal at the provider. It is left time
    /// to finish its game.
    fn end_after_lapse(&self, until: Time) -> DropGuard {
        const TO_FINISH: Duration = Duration::from_secs(3600);
        let (clock, handle, ended) =
            (self.node.progress.clock.clone(), self.handle.clone(), CancellationToken::new());
        let wait = Duration::from_millis(until.since(clock.now())) + TO_FINISH;
        let lapse = async move {
            clock.sleep(wait).await;
            handle.end(Goodbye::RECONNECT);
        };
        self.node.spawn(ended.clone().run_until_cancelled_owned(lapse).map(drop));
        ended.drop_guard()
    }

    async fn run(&mut self, transport: &mut impl Transport) -> Option<Goodbye> {
        loop {
            let handled = match self.next_input(transport).await? {
                SessionInput::OwnerEvent(event) => Box::pin(self.hear(event, transport)).await,
                SessionInput::Leaderboard(json) => {
                    self.sink.send(&json);
                    self.sink.flush();
                    Ok(())
                }
                SessionInput::Event(index, news) => {
                    Box::pin(self.hear_event(index, news, transport)).await
                }
                SessionInput::Frame(incoming, message) => {
                    Box::pin(self.receive(incoming, message)).await
                }
            };
            match handled {
                Ok(()) => {}
                Err(Fault::Refused(refusal)) => {
                    self.node.metrics.refused(refusal.code);
                    self.tell(&ServerMessage::Error(refusal));
                }
                Err(Fault::End(goodbye)) => return Some(goodbye),
            }
            if !self.events.is_empty()
                && let Err(goodbye) = Box::pin(self.take_seat()).await
            {
                return Some(goodbye);
            }
        }
    }

    /// Passes play on to the player's room until something else happens, or the client goes.
    async fn next_input(&mut self, transport: &mut impl Transport) -> Option<SessionInput> {
        let (room, event) = self.place.split();
        let mut aside = PollWhenWoken::new(Box::pin(async {
            tokio::select! {
                biased;
                event = event => SessionInput::OwnerEvent(event),
                (index, news) = events::next(&mut self.events) => SessionInput::Event(index, news),
                Some(json) = news(&mut self.feed) => SessionInput::Leaderboard(json),
            }
        }));
        loop {
            let (room, request) = {
                let incoming = tokio::select! {
                    biased;
                    input = &mut aside => return Some(input),
                    incoming = transport.next() => incoming?,
                };
                let message = read(&self.node, &incoming);
                match room.zip(message.iter().flatten().find_map(play)) {
                    Some(play) => play,
                    None => return Some(SessionInput::Frame(incoming, message)),
                }
            };
            room.ask(request).await;
        }
    }

    async fn receive(
        &mut self,
        incoming: Incoming,
        message: Result<Option<ClientMessage>, Refusal>,
    ) -> Handled {
        if matches!(self.place, Place::Confirming { .. })
            && !matches!(message, Ok(Some(ClientMessage::Leave)))
        {
            self.confirm().await?;
        }
        self.finish_closing(true).await?;
        if matches!(incoming, Incoming::Alive) {
            self.forget_ended_events().await;
        }
        let Some(message) = message? else { return Ok(()) };
        if let Some(request) = play(&message) {
            return self.ask(request).await;
        }
        let was_in_room = matches!(self.place, Place::Room(_));
        let handled = self.dispatch(message).await;
        let Err(Fault::Refused(refusal)) = handled else { return handled };
        // It left one game for another that then couldn't start, and must not play on in the first.
        if was_in_room && matches!(self.place, Place::Idle) {
            self.say_left(LeftReason::Asked, None);
        }
        Err(answering(refusal, &incoming).into())
    }

    async fn dispatch(&mut self, message: ClientMessage) -> Handled {
        self.check_limits(&message)?;
        match message {
            ClientMessage::Ping => {
                self.tell(&ServerMessage::Pong);
                Ok(())
            }
            ClientMessage::Hello(_) => {
                refuse(ErrorCode::AlreadyGreeted, "this connection has already said hello")
            }
            ClientMessage::Queue(wish) => self.queue(wish).await,
            ClientMessage::CreateRoom(create) => self.create_room(create).await,
            ClientMessage::JoinRoom(room) => self.join_room(&room.code).await,
            ClientMessage::Spectate(room) => self.spectate(&room.code).await,
            ClientMessage::ChangeSettings(change) => self.change_settings(change).await,
            ClientMessage::Ready => self.ask(Request::Ready).await,
            ClientMessage::Start => self.ask(Request::Start).await,
            ClientMessage::AddBot(bot) => self.ask_as_host(HostRequest::AddBot(bot.skill)).await,
            ClientMessage::RemovePlayer(whom) => {
                self.ask_as_host(HostRequest::Remove(whom.id)).await
            }
            ClientMessage::ReadmitPlayer(whom) => {
                self.ask_as_host(HostRequest::Readmit(whom.id)).await
            }
            ClientMessage::RenamePlayer(rename) => self.rename_player(rename).await,
            ClientMessage::LockRoom(lock) => self.ask_as_host(HostRequest::Lock(lock.locked)).await,
            ClientMessage::HandOver(heir) => self.ask_as_host(HostRequest::HandOver(heir.id)).await,
            ClientMessage::EndRace => self.ask_as_host(HostRequest::EndRace).await,
            ClientMessage::Leave => self.leave().await,
            ClientMessage::StartChallenge(start) => self.start_challenge(start).await,
            ClientMessage::StartLevel(start) => self.start_level(start.level).await,
            ClientMessage::StartPuzzle(start) => self.start_puzzle(start.id).await,
            ClientMessage::StartGhost(start) => self.start_ghost(start).await,
            ClientMessage::JoinEvent(event) => self.join_event(&event.code).await,
            ClientMessage::LeaveEvent(event) => self.leave_event(event.id).await,
            ClientMessage::WatchEvent(event) => self.watch_event(event.id).await,
            ClientMessage::UnwatchEvent => {
                self.unwatch_event();
                Ok(())
            }
            ClientMessage::Hint => self.help(PowerUp::Hint).await,
            ClientMessage::PowerUp(power_up) => self.help(power_up.kind).await,
            ClientMessage::WatchLeaderboard(wish) => {
                self.feed.insert(self.node.follow(wish).await?).mark_changed();
                Ok(())
            }
            ClientMessage::UnwatchLeaderboard => {
                self.feed = None;
                Ok(())
            }
            _ => Err(limits::unknown_type().into()),
        }
    }

    fn tell(&self, message: &ServerMessage) {
        tell(&*self.sink, message);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.node.sessions.remove(&self.player, &self.handle);
    }
}

/// The request in a numbered command.
fn play(message: &ClientMessage) -> Option<Request> {
    let (race, seq, action) = message.command()?;
    Some(Request::Play { race: race.cloned(), seq, action })
}

async fn news(feed: &mut Option<Feed>) -> Option<Arc<str>> {
    let feed = feed.as_mut()?;
    feed.changed().await.ok()?;
    Some(feed.borrow_and_update().clone())
}

fn tell(sink: &dyn Sink, message: &ServerMessage) {
    sink.send(&message.to_json());
    sink.flush();
}

/// The message in a frame, if it is one that holds a message.
fn read(node: &Node, incoming: &Incoming) -> Result<Option<ClientMessage>, Refusal> {
    let bad = |why: String| Refusal::new(ErrorCode::BadMessage, why);
    if let Incoming::Text(text) = incoming {
        limits::check_depth(text, node.config.limits.message_depth)?;
    }
    match incoming {
        Incoming::Alive => Ok(None),
        Incoming::Binary => Err(bad("send JSON in text frames, not binary ones".into())),
        Incoming::Text(text) => ClientMessage::from_json(text).map(Some).map_err(|error| {
            let refusal = quoting(ErrorCode::BadMessage, &error);
            if matches!(error, DecodeError::Syntax(_)) {
                refusal
            } else {
                answering(refusal, incoming)
            }
        }),
    }
}

/// Names the `type` that a refusal answers. Refusals are rare enough to read the frame again.
fn answering(refusal: Refusal, incoming: &Incoming) -> Refusal {
    #[derive(serde::Deserialize)]
    struct Tagged {
        r#type: String,
    }
    let Incoming::Text(text) = incoming else { return refusal };
    match serde_json::from_str::<Tagged>(text) {
        Ok(tagged) if tagged.r#type.len() <= MAX_ECHO => refusal.answering(&tagged.r#type),
        _ => refusal,
    }
}
