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

impl Dialler for WebSockets {
    type Link = dial::Socket;

    async fn dial(&self, url: &str) -> anyhow::Result<Self::Link> {
        Ok(dial::dial(dial::parse(url)?).await?)
    }
}

impl Link for dial::Socket {
    async fn send(&mut self, message: &ClientMessage) -> anyhow::Result<()> {
        Ok(SinkExt::send(self, Message::text(message.to_json())).await.map_err(dial::cause)?)
    }

    async fn receive(&mut self) -> Result<ServerMessage, Broken> {
        loop {
            let why = match self.next().await {
                Some(Ok(Message::Text(text))) => return decode(&text),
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

    async fn close(mut self) {
        // Closing a socket with unread data resets it.
        if SinkExt::close(&mut self).await.is_ok() {
            while let Some(Ok(_)) = self.next().await {}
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
