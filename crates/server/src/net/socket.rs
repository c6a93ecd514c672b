//! One WebSocket: reading its frames, its heartbeat, and closing it cleanly.

use std::io;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use decant_protocol::CloseCode;
use futures::future::BoxFuture;
use futures::{FutureExt, SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::net::tcp::OwnedReadHalf;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::outbox::Outbox;
use crate::clock::Clock;
use crate::guard::{Throttled, Visitor};
use crate::node::Node;
use crate::session::{self, Goodbye, Incoming, Transport};

/// tungstenite zero-fills this much at every read, and a pour is under 100 bytes.
const READ_BUFFER: usize = 512;
/// Beats without a word from the client: it is pinged at each, and dropped at the last.
const SILENT_BEATS: u8 = 3;
/// How long a closing client has to read the close frame, which a reset would destroy.
const LINGER: Duration = Duration::from_secs(1);

/// A WebSocket, after its handshake.
pub struct Socket {
    frames: WebSocketStream<Wire>,
    pub(super) outbox: Arc<Outbox>,
    clock: Clock,
    interval: Duration,
    beat: BoxFuture<'static, ()>,
    /// Counted, not timed, so that a server that was paused doesn't blame its clients.
    silent_beats: u8,
    /// Why the connection must close, if it is the client's fault.
    fault: Option<Goodbye>,
}

impl std::fmt::Debug for Socket {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Socket").finish_non_exhaustive()
    }
}

/// Serves a client's WebSocket to its end.
pub async fn serve(node: Arc<Node>, mut socket: Box<Socket>, visitor: Visitor) {
    let (stopped, outbox) = (node.stopped.clone(), socket.outbox.clone());
    let mut transport = Throttled::new(&mut *socket, outbox.clone(), visitor);
    let goodbye = tokio::select! {
        biased;
        goodbye = session::serve(node, outbox.clone(), &mut transport) => goodbye,
        () = stopped.cancelled() => Some(Goodbye::RECONNECT),
        () = outbox.dead.cancelled() => None,
    };
    drop(transport);
    Box::pin(socket.close(goodbye)).await;
}

impl Socket {
    /// `None` if the connection isn't one of this server's own TCP streams.
    pub async fn new(node: &Node, upgraded: Upgraded, max_message: usize) -> Option<Box<Self>> {
        let parts = upgraded.downcast::<TokioIo<TcpStream>>().ok()?;
        let (read, write) = parts.io.into_inner().into_split();
        let outbox = Outbox::new(write, node.config.limits.send_backlog);
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(0)
            .max_message_size(Some(max_message))
            .max_frame_size(Some(max_message));
        // Copied, so that hyper's much larger buffer is freed.
        let (wire, early) = (Wire { read, outbox: outbox.clone() }, parts.read_buf.to_vec());
        let frames =
            WebSocketStream::from_partially_read(wire, early, Role::Server, Some(config)).await;
        let (clock, interval) = (node.clock.clone(), *node.config.connection.heartbeat);
        let beat = beat(&clock, interval);
        Some(Box::new(Self { frames, outbox, clock, interval, beat, silent_beats: 0, fault: None }))
    }

    pub(super) async fn close(mut self: Box<Self>, goodbye: Option<Goodbye>) {
        if let Some(goodbye) = self.fault.or(goodbye) {
            self.outbox.close(goodbye);
            let discard = async {
                if self.fault.is_none() {
                    while let Some(Ok(message)) = self.frames.next().await
                        && !message.is_close()
                    {}
                } else {
                    // What follows a bad frame can't be read as frames.
                    let _ = socket2::SockRef::from(self.frames.get_ref().read.as_ref())
                        .shutdown(std::net::Shutdown::Write);
                    let _ =
                        tokio::io::copy(&mut self.frames.get_mut().read, &mut tokio::io::sink())
                            .await;
                }
            };
            let _ = tokio::time::timeout(LINGER, discard).await;
        }
        self.outbox.dead.cancel();
        // A room may hold the outbox, and so the descriptor, for a moment longer.
        let stream = self.frames.get_ref().read.as_ref();
        let _ = socket2::SockRef::from(stream).shutdown(std::net::Shutdown::Both);
    }

    /// Gives whether the client is still taken to be there.
    fn heartbeat(&mut self) -> bool {
        self.beat = beat(&self.clock, self.interval);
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
                frame = self.frames.next() => break frame?,
                () = &mut self.beat => if !self.heartbeat() {
                    return None;
                },
            }
        };
        self.silent_beats = 0;
        match frame {
            Ok(Message::Text(text)) => Some(Incoming::Text(text)),
            Ok(Message::Binary(_)) => Some(Incoming::Binary),
            Ok(Message::Close(_)) => {
                self.outbox.seal();
                let _ = pin!(self.frames.flush()).now_or_never();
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

fn beat(clock: &Clock, interval: Duration) -> BoxFuture<'static, ()> {
    let (clock, due) = (clock.steady(), clock.now() + interval);
    async move { clock.until(Some(due)).await }.boxed()
}

/// The close code for a read that failed, unless the client has simply gone.
fn blame(error: &Error) -> Option<Goodbye> {
    match error {
        Error::Capacity(_) => Some(Goodbye(1009, "the message is too large")),
        Error::Utf8(_) => Some(Goodbye(1007, "text must be UTF-8")),
        Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        Error::Protocol(_) => Some(Goodbye(1002, "that breaks the WebSocket protocol")),
        _ => None,
    }
}

/// What tungstenite reads from and writes to. Its writes join the others in the outbox.
struct Wire {
    read: OwnedReadHalf,
    outbox: Arc<Outbox>,
}

impl AsyncRead for Wire {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buf: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.read).poll_read(cx, buf)
    }
}

impl AsyncWrite for Wire {
    fn poll_write(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        frames: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.outbox.raw(frames);
        Poll::Ready(Ok(frames.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
