//! One open connection: frames in and out, and the watch for silence.

use std::task::{Context, Poll, ready};
use std::time::Duration;

use decant_protocol::{ClientMessage, DecodeError, ServerMessage};
use futures::{SinkExt, StreamExt};
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Message;

use crate::dial::{Socket, cause};
use crate::{Config, LinkError, Session};

/// What RFC 6455 reports for a close frame with no code.
const NO_CODE: u16 = 1005;

#[derive(Debug)]
pub(crate) struct Link {
    socket: Socket,
    opened: Instant,
    heard: Instant,
    /// When an unanswered `ping` went out.
    pinged: Option<Instant>,
    owes_ping: bool,
    unflushed: bool,
}

impl Link {
    pub(crate) fn new(socket: Socket) -> Self {
        let now = Instant::now();
        Self { socket, opened: now, heard: now, pinged: None, owes_ping: false, unflushed: false }
    }

    pub(crate) fn age(&self) -> Duration {
        self.opened.elapsed()
    }

    /// Writes all that the session has to send. A failure is left for reading to find, because
    /// a close frame that says not to reconnect may still be waiting there.
    pub(crate) fn poll_write(&mut self, session: &mut Session, cx: &mut Context<'_>) -> Poll<()> {
        while ready!(self.socket.poll_ready_unpin(cx)).is_ok() {
            let ping = std::mem::take(&mut self.owes_ping).then_some(ClientMessage::Ping);
            let Some(message) = ping.or_else(|| session.next_outgoing()) else { break };
            self.unflushed = true;
            if self.socket.start_send_unpin(Message::text(message.to_json())).is_err() {
                break;
            }
        }
        if self.unflushed {
            let _ = ready!(self.socket.poll_flush_unpin(cx));
            self.unflushed = false;
        }
        Poll::Ready(())
    }

    pub(crate) fn poll_read(
        &mut self,
        cx: &mut Context<'_>,
    ) -> Poll<Result<Result<ServerMessage, DecodeError>, LinkError>> {
        loop {
            let frame = ready!(self.socket.poll_next_unpin(cx));
            (self.heard, self.pinged) = (Instant::now(), None);
            return Poll::Ready(match frame {
                Some(Ok(Message::Text(text))) => Ok(ServerMessage::from_json(&text)),
                Some(Ok(Message::Close(frame))) => {
                    // Sends the reply that is owed, if the socket will take it now.
                    let _ = self.socket.poll_flush_unpin(cx);
                    Err(LinkError::Closed(frame.map_or(NO_CODE, |frame| frame.code.into())))
                }
                Some(Ok(_)) => continue,
                Some(Err(error)) => Err(cause(error)),
                None => Err(LinkError::Network("the connection ended".into())),
            });
        }
    }

    /// When the silence calls for [`Link::probe`].
    pub(crate) fn silence_deadline(&self, config: &Config) -> Option<Instant> {
        match self.pinged {
            Some(pinged) => pinged.checked_add(config.answer_within),
            None => self.heard.checked_add(config.ping_after),
        }
    }

    /// Pings, or fails if the last ping got no answer.
    pub(crate) fn probe(&mut self) -> Result<(), LinkError> {
        self.owes_ping = true;
        self.pinged.replace(Instant::now()).map_or(Ok(()), |_| Err(LinkError::Silent))
    }

    /// Sends what is left and a close frame, then reads to the end: closing a socket with unread
    /// data resets it, which could discard what was just sent.
    pub(crate) async fn close(&mut self, session: &mut Session) {
        std::future::poll_fn(|cx| self.poll_write(session, cx)).await;
        if self.socket.close(None).await.is_ok() {
            while let Some(Ok(_)) = self.socket.next().await {}
        }
    }
}
