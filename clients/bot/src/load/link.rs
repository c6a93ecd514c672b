//! What carries a player's messages. A benchmark brings its own, to load another server alike.

use decant_protocol::{Boards, ClientMessage, ServerMessage};
use futures::{SinkExt, StreamExt};
use tokio_tungstenite::tungstenite::Message;

use crate::dial;

/// Opens connections.
pub trait Dialler: 'static {
    type Link: Link;

    async fn dial(&self, url: &str) -> anyhow::Result<Self::Link>;
}

/// One open connection.
pub trait Link {
    async fn send(&mut self, message: &ClientMessage) -> anyhow::Result<()>;

    /// Safe to cancel.
    async fn receive(&mut self) -> Result<ServerMessage, Broken>;

    /// The length of the last message that was received, if the transport tells.
    fn last_length(&self) -> usize {
        0
    }

    /// Ends it without discarding what was sent.
    async fn close(self);
}

/// Why no message came.
#[derive(Debug)]
pub enum Broken {
    /// The connection has ended.
    Closed(String),
    /// A frame held no message. The connection goes on.
    Unreadable(String),
}

/// Decant's own transport.
#[derive(Debug)]
pub struct WebSockets;

/// One of its connections.
#[derive(Debug)]
pub struct WebSocket {
    socket: dial::Socket,
    last_length: usize,
}

impl Dialler for WebSockets {
    type Link = WebSocket;

    async fn dial(&self, url: &str) -> anyhow::Result<Self::Link> {
        Ok(WebSocket { socket: dial::dial(dial::parse(url)?).await?, last_length: 0 })
    }
}

impl Link for WebSocket {
    async fn send(&mut self, message: &ClientMessage) -> anyhow::Result<()> {
        Ok(self.socket.send(Message::text(message.to_json())).await.map_err(dial::cause)?)
    }

    async fn receive(&mut self) -> Result<ServerMessage, Broken> {
        loop {
            let why = match self.socket.next().await {
                Some(Ok(Message::Text(text))) => {
                    self.last_length = text.len();
                    return decode(&text);
                }
                Some(Ok(Message::Close(Some(frame)))) => {
                    format!("the server closed it with code {}: {}", frame.code, frame.reason)
                }
                Some(Ok(Message::Close(None))) | None => "the server closed it".into(),
                Some(Ok(_)) => continue,
                Some(Err(error)) => dial::cause(error).to_string(),
            };
            return Err(Broken::Closed(why));
        }
    }

    fn last_length(&self) -> usize {
        self.last_length
    }

    async fn close(mut self) {
        // Closing a socket with unread data resets it.
        if SinkExt::close(&mut self.socket).await.is_ok() {
            while let Some(Ok(_)) = self.socket.next().await {}
        }
    }
}

fn decode(text: &str) -> Result<ServerMessage, Broken> {
    // Most messages are these, and serde would buffer every number in them to look for the tag.
    if text.starts_with(r#"{"type":"boards","#)
        && let Ok(boards) = serde_json::from_str::<Boards>(text)
    {
        return Ok(ServerMessage::Boards(boards));
    }
    ServerMessage::from_json(text).map_err(|error| Broken::Unreadable(error.to_string()))
}
