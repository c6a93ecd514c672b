//! One WebSocket: reading its frames, its heartbeat, and closing it cleanly.

use std::future::poll_fn;
use std::io::ErrorKind;
use std::net::Shutdown;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use decant_game::Time;
use decant_progress::clock::Steady;
use decant_protocol::CloseCode;
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper_util::rt::TokioIo;
use socket2::SockRef;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, WebSocket};
use tokio_util::task::TaskTracker;

use super::deadline::WriteDeadline;
use super::outbox::Outbox;
use super::wire::Wire;
use crate::connection::{Goodbye, Incoming, Transport};
use crate::guard::{Pass, Throttled, Visitor};
use crate::node::Node;
use crate::poll_when_woken::{PollWhenWoken, share_wake_counter};
use crate::session;

/// Beats without a word from the client: it is pinged at each, and dropped at the last.
const SILENT_BEATS: u8 = 3;
/// How long a closing client has to read the close frame, which a reset would destroy.
const LINGER: Duration = Duration::from_secs(1);
/// What tungstenite holds for each connection. It grows for a longer message, and it reads from
/// memory, so a small one costs no system calls.
const FRAME_BUFFER: usize = 32;

type Beat = PollWhenWoken<dyn Future<Output = ()> + Send>;

/// A WebSocket, after its handshake.
struct Socket {
    frames: WebSocket<Wire>,
    outbox: Arc<Outbox>,
    clock: Steady,
    interval: Duration,
    beat: Beat,
    /// Counted, not timed, so that a server that was paused doesn't blame its clients.
    silent_beats: u8,
    /// When the client last sent a message, if it has since `beat` was set. That needs no ping.
    spoke_at: Option<Time>,
    /// Why the connection must close, if it is the client's fault.
    fault: Option<Goodbye>,
}

/// Serves a client's WebSocket to its end, on a task of its own that holds its passes.
pub fn spawn(
    node: Arc<Node>,
    tasks: &TaskTracker,
    upgraded: OnUpgrade,
    visitor: Visitor,
    passes: (Arc<Pass>, Option<Pass>),
) {
    tasks.spawn(share_wake_counter(async move {
        let open = async { Socket::new(&node, upgraded.await.ok()?) };
        if let Some(socket) = Box::pin(open).await {
            serve(node, socket, visitor).await;
        }
        drop(passes);
    }));
}

async fn serve(node: Arc<Node>, mut socket: Box<Socket>, visitor: Visitor) {
    let (stopped, outbox) = (node.cluster.tasks.stopped.clone(), socket.outbox.clone());
    let mut transport = Throttled::new(&mut *socket, outbox.clone(), visitor.clone());
    let cut_off = PollWhenWoken::new(Box::pin(async {
        tokio::select! {
            biased;
            () = stopped.cancelled() => Some(Goodbye::RECONNECT),
            () = outbox.dead.cancelled() => None,
        }
    }));
    let goodbye = tokio::select! {
        biased;
        goodbye = session::serve(node, outbox.clone(), Some(visitor), &mut transport) => goodbye,
        goodbye = cut_off => goodbye,
    };
    drop(transport);
    Box::pin(socket.close(goodbye)).await;
}

impl Socket {
    /// `None` if the connection isn't one of this server's own TCP streams.
    fn new(node: &Node, upgraded: Upgraded) -> Option<Box<Self>> {
        let max_message = node.config.limits.message_size;
        let parts = upgraded.downcast::<TokioIo<WriteDeadline>>().ok()?;
        let outbox = Outbox::new(parts.io.into_inner().stream, node.config.limits.send_backlog);
        let config = WebSocketConfig::default()
            .read_buffer_size(FRAME_BUFFER)
            .write_buffer_size(0)
            .max_message_size(Some(max_message))
            .max_frame_size(Some(max_message));
        let wire = Wire::new(outbox.clone(), &parts.read_buf);
        let frames = WebSocket::from_raw_socket(wire, Role::Server, Some(config));
        let (clock, interval) = (node.progress.clock.steady(), *node.config.connection.heartbeat);
        let beat = beat(&clock, clock.now() + interval);
        Some(Box::new(Self {
            frames,
            outbox,
            clock,
            interval,
            beat,
            silent_beats: 0,
            spoke_at: None,
            fault: None,
        }))
    }

    async fn close(mut self: Box<Self>, goodbye: Option<Goodbye>) {
        if let Some(goodbye) = self.fault.or(goodbye) {
            self.outbox.close(goodbye);
            let discard = async {
                if self.fault.is_none() {
                    while let Ok(message) = poll_fn(|cx| poll_frame(&mut self.frames, cx)).await
                        && !message.is_close()
                    {}
                } else {
                    // What follows a bad frame can't be read as frames.
                    let _ = SockRef::from(&self.outbox.socket).shutdown(Shutdown::Write);
                    let _ = self.frames.get_mut().discard().await;
                }
            };
            let _ = tokio::time::timeout(LINGER, discard).await;
        }
        self.outbox.write_now();
        self.outbox.dead.cancel();
        // A room may hold the outbox, and so the descriptor, for a moment longer.
        let _ = SockRef::from(&self.outbox.socket).shutdown(Shutdown::Both);
    }

    /// Gives whether the client is still taken to be there.
    fn heartbeat(&mut self) -> bool {
        let spoke_at = self.spoke_at.take();
        self.beat = beat(&self.clock, spoke_at.unwrap_or_else(|| self.clock.now()) + self.interval);
        if spoke_at.is_some() {
            return true;
        }
        self.silent_beats += 1;
        if self.silent_beats >= SILENT_BEATS {
            self.fault = Some(Goodbye(CloseCode::Silent.into(), "no answer to pings"));
            return false;
        }
        self.outbox.ping();
        true
    }
}

impl Transport for Socket {
    async fn next(&mut self) -> Option<Incoming> {
        let frame = loop {
            tokio::select! {
                biased;
                frame = poll_fn(|cx| poll_frame(&mut self.frames, cx)) => break frame,
                () = &mut self.beat => if !self.heartbeat() {
                    return None;
                },
            }
        };
        self.silent_beats = 0;
        match frame {
            Ok(Message::Text(text)) => {
                self.spoke_at = Some(self.clock.now());
                Some(Incoming::Text(text))
            }
            Ok(Message::Binary(_)) => Some(Incoming::Binary),
            Ok(Message::Close(_)) => {
                self.outbox.seal();
                let _ = self.frames.flush();
                None
            }
            Ok(_) => Some(Incoming::Alive),
            Err(error) => {
                self.fault = blame(&error);
                None
            }
        }
    }

    fn probe(&mut self) {
        self.outbox.ping();
    }
}

pub(super) fn poll_frame(
    frames: &mut WebSocket<Wire>,
    cx: &mut Context<'_>,
) -> Poll<Result<Message, Error>> {
    loop {
        if let Some(text) = ready!(frames.get_mut().poll_receive(cx))? {
            return Poll::Ready(Ok(Message::text(text)));
        }
        match frames.read() {
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {}
            frame => return Poll::Ready(frame),
        }
    }
}

fn beat(clock: &Steady, due: Time) -> Beat {
    let clock = clock.clone();
    PollWhenWoken::new(Box::pin(async move { clock.until(Some(due)).await }))
}

/// The close code for a read that failed, unless the client has simply gone.
pub(super) fn blame(error: &Error) -> Option<Goodbye> {
    match error {
        Error::Capacity(_) => Some(Goodbye(1009, "the message is too large")),
        Error::Utf8(_) => Some(Goodbye(1007, "text must be UTF-8")),
        Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        Error::Protocol(_) => Some(Goodbye(1002, "that breaks the WebSocket protocol")),
        _ => None,
    }
}
