//! The client's connections, one at a time, and the frames on them.

use std::io::{self, Write};
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::{Context, bail};
use decant_protocol::ClientMessage;
use decant_term::plain;
use futures::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::{WebSocketStream, accept_async};

use super::program::Program;

/// How long a client has to read a close frame, which a reset would destroy.
const LINGER: Duration = Duration::from_secs(1);
/// A connection that never asks for a WebSocket, as browsers open, is passed over after this.
const HANDSHAKE: Duration = Duration::from_secs(10);

pub(super) struct Wire<'a> {
    listener: &'a TcpListener,
    socket: Option<WebSocketStream<TcpStream>>,
    program: Option<Program>,
    verbose: bool,
}

/// What came from the client.
pub(super) enum Heard {
    Message(ClientMessage),
    /// The answer to a WebSocket ping.
    Pong,
    Gone,
}

impl<'a> Wire<'a> {
    pub(super) fn new(listener: &'a TcpListener, program: Option<Program>, verbose: bool) -> Self {
        Self { listener, socket: None, program, verbose }
    }

    /// Whether a person starts the client, and so may take any time over it.
    pub(super) fn is_manual(&self) -> bool {
        self.program.is_none()
    }

    /// How the client's process ends. It never does, if it isn't ours.
    pub(super) async fn exit(&mut self) -> ExitStatus {
        match &mut self.program {
            Some(program) => program.exit().await,
            None => std::future::pending().await,
        }
    }

    /// Waits for the client's next connection.
    pub(super) async fn accept(&mut self) -> anyhow::Result<()> {
        let listener = self.listener;
        loop {
            let (stream, _) = tokio::select! {
                biased;
                accepted = listener.accept() => accepted.context("can't accept a connection")?,
                status = self.exit() => bail!("the client ended ({status})"),
            };
            let _ = stream.set_nodelay(true);
            if let Ok(Ok(socket)) = timeout(HANDSHAKE, accept_async(stream)).await {
                self.trace("  connected");
                self.socket = Some(socket);
                return Ok(());
            }
        }
    }

    /// Fails on a frame that the real server would refuse. It is safe to cancel.
    pub(super) async fn read(&mut self) -> anyhow::Result<Heard> {
        while let Some(socket) = &mut self.socket {
            match socket.next().await {
                Some(Ok(Message::Text(text))) => {
                    self.trace(&format!("→ {text}"));
                    let message = ClientMessage::from_json(&text);
                    return Ok(Heard::Message(message.context("the client sent a bad message")?));
                }
                Some(Ok(Message::Binary(_))) => bail!("the client sent a binary frame"),
                Some(Ok(Message::Pong(_))) => return Ok(Heard::Pong),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => self.cut(),
            }
        }
        Ok(Heard::Gone)
    }

    pub(super) async fn send(&mut self, message: &Value) {
        self.trace(&format!("← {message}"));
        self.send_frame(Message::text(message.to_string())).await;
    }

    /// A failure to send shows in the next read.
    pub(super) async fn send_frame(&mut self, frame: Message) {
        if let Some(socket) = &mut self.socket {
            let _ = socket.send(frame).await;
        }
    }

    /// Ends the connection as a failing network does, with no close frame.
    pub(super) fn cut(&mut self) {
        if self.socket.take().is_some() {
            self.trace("  disconnected");
        }
    }

    pub(super) async fn close(&mut self, code: u16) {
        let Some(mut socket) = self.socket.take() else { return };
        self.trace(&format!("← close code {code}"));
        let close = async {
            let _ = socket.close(Some(CloseFrame { code: code.into(), reason: "".into() })).await;
            while let Some(Ok(_)) = socket.next().await {}
        };
        let _ = timeout(LINGER, close).await;
    }

    fn trace(&self, line: &str) {
        if self.verbose {
            let _ = writeln!(io::stderr(), "{}", plain(line));
        }
    }
}
