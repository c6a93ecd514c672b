//! A session on a WebSocket that keeps itself connected.

use std::fmt;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use decant_engine::Action;
use decant_protocol::{ClientMessage, CloseCode, ErrorCode, Move, Seq, ServerMessage};
use futures::FutureExt;
use futures::future::BoxFuture;
use tokio::time::{Instant, Sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::http::Uri;

use crate::backoff::Backoff;
use crate::dial::{self, Socket};
use crate::link::Link;
use crate::{ActError, ClientError, Config, Event, LinkError, Repair, Session};

/// The close code of a node that is handing over to another.
const SERVICE_RESTART: u16 = 1012;
/// A connection that lasted this long was sound, so the next failure starts the back-off afresh.
const SETTLED: Duration = Duration::from_secs(5);
/// Long enough for a busy server to recover, or for a late `board` to arrive.
const REPAIR_AFTER: Duration = Duration::from_secs(1);

/// A [`Session`] on a WebSocket that keeps itself connected.
///
/// Nothing is read or written except within [`Client::next`], so keep calling it. The
/// [crate's example](crate) shows how.
pub struct Client {
    uri: Uri,
    config: Config,
    session: Session,
    state: State,
    backoff: Backoff,
    /// Since when the client has been trying to get online.
    outage: Option<Instant>,
    /// The next step that no message will prompt.
    chore: Option<(Instant, Chore)>,
    /// One timer for every deadline, moved only when it must fire sooner.
    timer: Option<Pin<Box<Sleep>>>,
}

enum State {
    Idle,
    Dialling(BoxFuture<'static, Result<Socket, LinkError>>),
    Open(Box<Link>),
    Stopped(ClientError),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Chore {
    Dial,
    Greet,
    /// The dial, or the `hello` after it, has taken too long.
    Abandon,
    Repair(Repair),
}

impl Client {
    /// A client for a `ws://` or `wss://` URL. It connects when [`Client::next`] is first called.
    ///
    /// ```
    /// use decant_bot::{Client, ClientError, Config};
    ///
    /// assert!(Client::new("wss://example.org/ws", Config::default()).is_ok());
    /// let page = Client::new("https://example.org/", Config::default());
    /// assert_eq!(page.err(), Some(ClientError::InvalidUrl));
    /// ```
    pub fn new(url: &str, config: Config) -> Result<Self, ClientError> {
        Ok(Self {
            uri: dial::parse(url)?,
            session: Session::new(config.hello()),
            config,
            state: State::Idle,
            backoff: Backoff::default(),
            outage: None,
            chore: Some((Instant::now(), Chore::Dial)),
            timer: None,
        })
    }

    /// The player, the room and the predicted game.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// See [`Session::send`].
    pub fn send(&mut self, request: ClientMessage) {
        self.session.send(request);
    }

    /// See [`Session::act`].
    pub fn act(&mut self, action: Action) -> Result<Seq, ActError> {
        self.session.act(action)
    }

    /// See [`Session::play`].
    pub fn play(&mut self, play: impl Into<Move>) -> Result<Seq, ActError> {
        self.session.play(play)
    }

    /// Writes what is waiting, and gives the next event. After an error it gives that error again.
    ///
    /// It is safe to cancel, as in `tokio::select!`: nothing is lost or repeated.
    pub async fn next(&mut self) -> Result<Event, ClientError> {
        std::future::poll_fn(|cx| self.poll_event(cx)).await
    }

    /// Writes what is waiting and closes the connection. This is not `leave`: the seat is kept.
    pub async fn close(mut self) {
        if let State::Open(link) = &mut self.state {
            let _ = timeout(self.config.answer_within, link.close(&mut self.session)).await;
        }
    }

    fn poll_event(&mut self, cx: &mut Context<'_>) -> Poll<Result<Event, ClientError>> {
        loop {
            let mut silence = None;
            match &mut self.state {
                State::Stopped(error) => return Poll::Ready(Err(error.clone())),
                State::Idle => {}
                State::Dialling(dial) => match dial.poll_unpin(cx) {
                    Poll::Ready(Ok(socket)) => {
                        self.state = State::Open(Box::new(Link::new(socket)));
                        self.greet();
                        continue;
                    }
                    Poll::Ready(Err(cause)) => return Poll::Ready(self.lose(cause)),
                    Poll::Pending => {}
                },
                State::Open(link) => {
                    let _ = link.poll_write(&mut self.session, cx);
                    // A steady stream of messages must not put a chore off for ever.
                    let due = self.chore.is_some_and(|(at, chore)| {
                        chore == Chore::Repair(Repair::Resend) && at <= Instant::now()
                    });
                    if !due && let Poll::Ready(read) = link.poll_read(cx) {
                        return Poll::Ready(match read {
                            Ok(Ok(message)) => self.receive(message),
                            Ok(Err(error)) => Ok(Event::Unreadable(error)),
                            Err(cause) => self.lose(cause),
                        });
                    }
                    silence = link.silence_deadline(&self.config);
                    silence = silence.filter(|_| self.session.is_online());
                }
            }
            let Some(deadline) = self.chore.map(|(at, _)| at).into_iter().chain(silence).min()
            else {
                return Poll::Pending;
            };
            ready!(self.poll_timer(deadline, cx));
            if let Err(cause) = self.on_deadline() {
                return Poll::Ready(self.lose(cause));
            }
        }
    }

    fn poll_timer(&mut self, deadline: Instant, cx: &mut Context<'_>) -> Poll<()> {
        while Instant::now() < deadline {
            let timer = self.timer.get_or_insert_with(|| Box::pin(sleep_until(deadline)));
            if timer.is_elapsed() || deadline < timer.deadline() {
                timer.as_mut().reset(deadline);
            }
            ready!(timer.poll_unpin(cx));
        }
        Poll::Ready(())
    }

    fn on_deadline(&mut self) -> Result<(), LinkError> {
        match (self.chore.take_if(|(at, _)| *at <= Instant::now()), &mut self.state) {
            (Some((_, Chore::Dial)), _) => {
                self.outage.get_or_insert_with(Instant::now);
                self.state = State::Dialling(dial::dial(self.uri.clone()).boxed());
                self.plan(self.config.answer_within, Chore::Abandon);
            }
            (Some((_, Chore::Greet)), _) => self.greet(),
            (Some((_, Chore::Abandon)), _) => return Err(LinkError::Silent),
            (Some((_, Chore::Repair(Repair::Resend))), _) => self.session.resend(),
            (Some((_, Chore::Repair(Repair::Reconnect))), _) => return Err(LinkError::OutOfStep),
            (None, State::Open(link)) => link.probe()?,
            (None, _) => {}
        }
        Ok(())
    }

    fn greet(&mut self) {
        self.session.connected();
        self.plan(self.config.answer_within, Chore::Abandon);
    }

    fn plan(&mut self, wait: Duration, chore: Chore) {
        self.chore = Instant::now().checked_add(wait).map(|at| (at, chore));
    }

    fn receive(&mut self, message: ServerMessage) -> Result<Event, ClientError> {
        // Until then nothing but `hello` has been sent, so a refusal can answer nothing else.
        if !self.session.is_online()
            && let ServerMessage::Error(refusal) = message
        {
            return match refusal.code {
                ErrorCode::TryAgain | ErrorCode::Internal => {
                    self.retry(LinkError::Busy(refusal), Chore::Greet)
                }
                // A guest of its own making can be made again. A player that it was given can't.
                ErrorCode::UnknownToken if self.session.token() != self.config.token.as_ref() => {
                    self.session.forget_token();
                    self.config.token = None;
                    self.retry(LinkError::Busy(refusal), Chore::Greet)
                }
                // It was welcomed, and then the room could not be reached.
                ErrorCode::AlreadyGreeted => self.lose(LinkError::Busy(refusal)),
                ErrorCode::Banned => self.stop(ClientError::Banned),
                _ => self.stop(ClientError::Refused(refusal)),
            };
        }
        self.session.receive(&message);
        if self.session.is_online() {
            self.outage = None;
            match self.session.repair().map(Chore::Repair) {
                None => self.chore = None,
                Some(needed) if self.chore.is_some_and(|(_, planned)| planned == needed) => {}
                Some(needed) => self.plan(REPAIR_AFTER, needed),
            }
        }
        Ok(Event::Message(message))
    }

    fn lose(&mut self, cause: LinkError) -> Result<Event, ClientError> {
        if let State::Open(link) = std::mem::replace(&mut self.state, State::Idle)
            && self.session.is_online()
            && link.age() >= SETTLED
        {
            self.backoff = Backoff::default();
        }
        self.session.disconnected();
        // Once the address has worked, even these may be a proxy's passing state.
        let first = self.session.player().is_none();
        match cause {
            LinkError::Closed(code) if code == u16::from(CloseCode::Replaced) => {
                self.stop(ClientError::Replaced)
            }
            LinkError::Closed(code) if code == u16::from(CloseCode::Banned) => {
                self.stop(ClientError::Banned)
            }
            LinkError::Http(408 | 429 | 500..) => self.retry(cause, Chore::Dial),
            LinkError::Http(_) | LinkError::Tls(_) if first => {
                self.stop(ClientError::Connect(cause))
            }
            _ => self.retry(cause, Chore::Dial),
        }
    }

    fn retry(&mut self, cause: LinkError, chore: Chore) -> Result<Event, ClientError> {
        let waited = self.outage.get_or_insert_with(Instant::now).elapsed();
        let patience = match self.session.player() {
            None => self.config.connect_within,
            Some(_) => self.config.reconnect_within,
        };
        if waited >= patience {
            return self.stop(ClientError::Unreachable { waited, cause });
        }
        let delay = match cause {
            LinkError::Closed(SERVICE_RESTART) => self.backoff.hand_over(),
            _ => self.backoff.fail(),
        };
        let delay = delay.min(patience - waited);
        self.plan(delay, chore);
        Ok(Event::Reconnecting { cause, delay })
    }

    fn stop(&mut self, error: ClientError) -> Result<Event, ClientError> {
        self.session.disconnected();
        self.state = State::Stopped(error.clone());
        Err(error)
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut client = f.debug_struct("Client");
        client.field("uri", &self.uri).field("session", &self.session).finish_non_exhaustive()
    }
}
